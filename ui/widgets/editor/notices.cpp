#include "ui/base/text.h"
#include "ui/document/program_tabs.h"
#include "ui/files/messages.h"
#include "ui/files/no_case.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/editor/view_parts.h"

#include <QTimer>

namespace stepboard {
namespace {

QString sentencesOf(const QStringList& notices) {
    constexpr int maxShown = 4;
    QStringList sentences;
    for (const QString& text : notices.mid(0, maxShown)) {
        sentences << InputMessage{{}, text}.withLine();
    }
    return sentences.join('\n') + (notices.size() > maxShown ? "\n…" : "");
}

/// Makes the bar for a text with no case. It offers to check it as a program, or to open its problem's
/// samples.
QWidget* makeOffers(SceneDocument& document, Workspace& workspace) {
    const auto named = [&document] { return problemNamedIn(document.title(), *document.text()); };
    QLabel* text = wrappingLabel();
    QToolButton* check = textButton("check-this", Text::tr("Check this program"),
                                    [&] { reopenAsProgram(workspace, document); });
    QToolButton* samples = textButton("open-samples", Text::tr("Open its samples"), [named, &workspace] {
        if (const ProblemUi* problem = named()) {
            workspace.openSamples(*problem);
        }
    });
    QWidget* strip = noticeBar("offers", text, {check, samples});
    const auto refresh = [=, &document] {
        const Diagnostic* error =
            document.scene() || document.needsSingleCase() ? nullptr : document.solver().error();
        const bool isProgram = error && isProgramWithoutCase(*document.solver().parsed());
        const ProblemUi* problem =
            isProgram || (error && isUnknownLayout(*document.solver().parsed())) ? named() : nullptr;
        text->setText(problem ? fill(Text::tr("This seems to be about %1."), problem->title())
                              : Text::tr("This is a program."));
        check->setVisible(isProgram);
        samples->setVisible(problem != nullptr);
        strip->setVisible(isProgram || problem);
    };
    QObject::connect(&document.viewer(), &Viewer::sceneChanged, strip, refresh);
    QTimer::singleShot(0, strip, refresh); // Wait for a parent, or it would be shown as a window.
    return strip;
}

} // namespace

QWidget* makeFileNotices(Document& document) {
    const TrackedFile& file = document.file();
    QLabel* error = wrappingLabel();
    QLabel* text = wrappingLabel();
    QWidget* conflict = noticeBar(
        "conflict", wrappingLabel(Text::tr("The file has changed on disk, and you have unsaved edits.")),
        {textButton("take-file", Text::tr("Reload the file"), [&document] { document.takeFileVersion(); }),
         textButton("keep-edits", Text::tr("Keep my edits"), [&document] { document.keepOwnVersion(); })});
    QWidget* missing = noticeBar(
        "missing", wrappingLabel(Text::tr("The file is no longer on disk. Save to create it again.")));
    QWidget* unreadable = noticeBar("unreadable", error);
    QWidget* refusal =
        noticeBar("refusal", text,
                  {textButton("dismiss", Text::tr("Close"), [&document] { document.setNotices({}); })});
    QWidget* all = withLayout(columnOf({conflict, missing, unreadable, refusal}, 0));
    const auto refresh = [=, &document, &file] {
        conflict->setVisible(file.status() == TrackedFile::Status::Changed);
        missing->setVisible(file.status() == TrackedFile::Status::Missing);
        error->setText(fill(Text::tr("The file can no longer be read, so this may be your only copy. %1"),
                            file.error()));
        unreadable->setVisible(file.status() == TrackedFile::Status::Unreadable);
        text->setText(sentencesOf(document.notices()));
        refusal->setVisible(!document.notices().isEmpty());
    };
    QObject::connect(&document, &Document::statusChanged, all, refresh);
    QObject::connect(&document, &Document::noticesChanged, all, refresh);
    refresh();
    return all;
}

QWidget* makeNotices(SceneDocument& document, Workspace& workspace) {
    QWidget* cancelled =
        noticeBar("cancelled", wrappingLabel(Text::tr("Solving was stopped.")),
                  {textButton("retry", Text::tr("Try again"), [&document] { document.viewer().solve(); })});
    QWidget* interrupted = noticeBar(
        "interrupted", wrappingLabel(Text::tr("The lesson is paused where you left it.")),
        {textButton("resume", Text::tr("Back to the Lesson"), [&workspace] { workspace.resume(); })});
    QWidget* all = withLayout(
        columnOf({makeFileNotices(document), cancelled, interrupted, makeOffers(document, workspace)}, 0));
    const auto refresh = [=, &document, &workspace] {
        interrupted->setVisible(workspace.interrupted() && !workspace.presentation().document());
        cancelled->setVisible(document.solver().state() == Solver::State::Cancelled);
    };
    QObject::connect(&document, &Document::statusChanged, all, refresh);
    QObject::connect(&workspace, &Workspace::layoutChanged, all, refresh);
    QObject::connect(&workspace, &Workspace::removed, all, refresh);
    refresh();
    return all;
}

} // namespace stepboard
