#include "tests/support/scenes.h"

#include <QDir>
#include <QPainter>

namespace stepboard::testing {

std::vector<DrawnText> textsOn(const Figure& figure, const ViewState& view, QSize size, int smallest) {
    std::vector<DrawnText> texts;
    QImage pixel(1, 1, QImage::Format_RGB32);
    QPainter painter(&pixel);
    render(painter, size, figure, view, lightTheme(), {.textOptions = {smallest, &texts}});
    return texts;
}

QString allTextOn(const ScenePtr& scene, const ViewState& view, QSize size) {
    QString words = "\n";
    for (const DrawnText& text : textsOn(FramedScene(scene), scene->clamped(view), size)) {
        words += text.text + '\n';
    }
    return words;
}

Output execute(const QString& program, const QStringList& arguments, const QByteArray& input,
               const QString& path) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", path);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(900'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

QString pathWithout(const QString& tool) {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf(
        [&](const QString& folder) { return !QStandardPaths::findExecutable(tool, {folder}).isEmpty(); });
    // With an empty PATH, the system would search its usual folders.
    return (folders + QStringList(QDir::rootPath())).join(QDir::listSeparator());
}

} // namespace stepboard::testing
