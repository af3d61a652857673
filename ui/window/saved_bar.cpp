#include "ui/window/saved_bar.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace stepboard {

QWidget* makeSavedBar(const QStringList& files) {
    const QFileInfo first(files.front());
    QString names = first.fileName();
    if (files.size() > 1) {
        names += (files.size() == 2 ? ", " : " … ") + QFileInfo(files.back()).fileName();
    }
    const auto opener = [](const QString& path) {
        return [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); };
    };
    QWidget* bar =
        noticeBar("saved", wrappingLabel(fill(Text::tr("Saved: %1"), names)),
                  {textButton("open-saved", Text::tr("Open"), opener(first.absoluteFilePath())),
                   textButton("show-folder", Text::tr("Open the folder"), opener(first.absolutePath())),
                   textButton("dismiss-saved", Text::tr("Close"))});
    for (const QToolButton* button : bar->findChildren<QToolButton*>()) {
        QObject::connect(button, &QToolButton::clicked, bar, &QObject::deleteLater);
    }
    return bar;
}

} // namespace stepboard
