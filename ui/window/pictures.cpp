#include "ui/window/pictures.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/export/export.h"
#include "ui/files/saving.h"
#include "ui/replay/replay_page.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/prompts.h"
#include "ui/window/main_window.h"

#include <QClipboard>
#include <QDir>

namespace stepboard {
namespace {

/// A function that draws an image, and may run on a worker.
using Picture = std::function<QImage()>;

QString stemOf(const Document& document) {
    return QFileInfo(document.suggestedFileName()).completeBaseName();
}

Picture pictureOf(const FigureView& figure) {
    const Sheet sheet{figure.page(), figure.shownView()};
    // Ink that is on no grid keeps its place only on a page of the same shape.
    const QSize size =
        sheet.view.ink.isEmpty() ? slideSize : figure.pageSize().scaled(slideSize, Qt::KeepAspectRatio);
    return [sheet, size, theme = &currentTheme()] {
        return Sheets{.makeSheet = {}, .size = size, .theme = theme}.image(sheet);
    };
}

Outcome<QString> writeUnderNewName(const QImage& image, const QString& stem) {
    // Creating the file reserves its name, in case the key is pressed again at once.
    QString path = stem + ".png";
    for (int number = 2; !QFile(path).open(QFile::NewOnly) && QFileInfo::exists(path); ++number) {
        path = stem + QString(" (%1).png").arg(number);
    }
    if (const Outcome<> saved = saveAtomically(path, [&](QIODevice& out) { return writePng(image, out); });
        !saved) {
        QFile::remove(path);
        return saved.error();
    }
    return path;
}

void saveUnderNewName(MainWindow& window, const Picture& picture, const QString& name) {
    Worker::runOnce(
        &window,
        [picture, stem = QDir(defaultExportFolder()).filePath(name)](const Progress&) {
            return writeUnderNewName(picture(), stem);
        },
        [&window](const Outcome<QString>& path) {
            if (path) {
                window.showToast(fill(Text::tr("Saved: %1"), displayPath(*path)));
            } else {
                showFailure(&window, path.error().message);
            }
        });
}

ExportSource currentSourceOf(MainWindow& window) {
    SceneDocument& document = *window.workspace().sceneDocument();
    document.viewer().player().pause();
    const LessonDocument* lesson = window.workspace().lesson();
    ExportSource source{document.scene(), document.pageView(), document.pageText(),
                        lesson ? std::optional(lesson->lesson()) : std::nullopt};
    source.firstPurpose = lesson ? "slides" : "picture";
    source.path = document.file().path();
    if (const auto& parsed = document.solver().parsed();
        parsed && document.isReady() && !parsed->firstError()) {
        std::ranges::transform(parsed->cases, std::back_inserter(source.cases), &Case::input);
    }
    return source;
}

} // namespace

void exportByDialog(MainWindow& window, const QString& purpose) {
    ExportSource source = currentSourceOf(window);
    source.firstPurpose = purpose.isEmpty() ? source.firstPurpose : purpose;
    showExportDialog(&window, source,
                     QDir(defaultExportFolder()).filePath(stemOf(*window.workspace().current())),
                     [&window](const QStringList& files) {
                         preferences::exportFolder.set(QFileInfo(files.front()).absolutePath());
                         window.showSaved(files);
                     });
}

void printByDialog(MainWindow& window) {
    ExportSource source = currentSourceOf(window);
    source.isForPrinter = true;
    source.firstPurpose = source.lesson ? "slides" : "picture";
    showExportDialog(&window, source, {}, {});
}

void exportRun(MainWindow& window, const QString& extension) {
    ProgramDocument& program = *window.workspace().program();
    const ReplayPtr replay = program.runs().replay();
    const Step step = program.runs().cursor().step();
    const QString path =
        askWhereToSave(&window, Text::tr("Export"),
                       QDir(defaultExportFolder()).filePath(stemOf(program) + "-run." + extension));
    const auto write = [=, theme = &currentTheme()](const Progress& progress) -> Outcome<QStringList> {
        const Outcome<const Format*> format = formatOf(path);
        if (!format) {
            return format.error();
        }
        const ExportOptions options{.steps = (*format)->isAnimation() ? std::nullopt
                                                                      : std::optional(StepRange{step, step}),
                                    .size = (*format)->isAnimation() ? slideSize * 2 / 3 : slideSize,
                                    .theme = theme};
        const Outcome<Sheets> sheets = planReplayExport(replay, options, **format);
        return sheets ? writeSheets(*sheets, path, progress) : sheets.error();
    };
    if (!path.isEmpty()) {
        Worker::runOnce(&window, write, [&window](const Outcome<QStringList>& files) {
            if (files) {
                window.showSaved(*files);
            } else {
                showFailure(&window, files.error().message);
            }
        });
    }
}

void copyPicture(MainWindow& window) {
    copyToClipboard(&window, pictureOf(window.view()->figure()),
                    [&window](const QString& text) { window.showToast(text); });
}

void savePicture(MainWindow& window) {
    const SceneDocument& document = *window.workspace().sceneDocument();
    saveUnderNewName(window, pictureOf(window.view()->figure()),
                     stemOf(document) + '-' + QString::number(document.view().position.step));
}

void saveScreenshot(MainWindow& window) {
    const Document* document = window.workspace().current();
    window.findChild<QWidget*>("toast")->hide();
    // With two screens, this window holds the speaker notes and the hidden answer.
    auto* audience = window.findChild<QWidget*>("audience", Qt::FindDirectChildrenOnly);
    QWidget& seen = audience && audience->isVisible() ? *audience : window;
    saveUnderNewName(
        window, [image = seen.grab().toImage()] { return image; },
        (document ? stemOf(*document) : "stepboard") + "-window");
}

} // namespace stepboard
