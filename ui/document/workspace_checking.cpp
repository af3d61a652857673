#include "ui/base/text.h"
#include "ui/check/account.h"
#include "ui/document/workspace.h"

namespace stepboard {

void Workspace::showChecked(const CheckResult& result, const AnyInput& input, bool interrupts) {
    if (interrupts && checked_ && !checked_->isModified() && checked_->file().path().isEmpty()) {
        remove(checked_);
    }
    const Problem& problem = result.problem->engine();
    checked_ = &addText(result.passed() ? Text::tr("Passes now") : Text::tr("Failing input"),
                        problem.write(input), {.problem = &problem, .view = result.view()}, interrupts);
    checked_->setNote([result] {
        return result.passed() ? Text::tr("The program now gets this input right.") : comparisonOf(result);
    });
}

void Workspace::setShowsCheck(bool shows) {
    if (!shows) {
        check_.stop();
    }
    showsCheck_ = shows;
    Q_EMIT layoutChanged();
}

void Workspace::openClass(const QString& folder) {
    const auto list = [folder](const Progress&) { return Roster::of(folder); };
    Worker::runOnce(this, isQuickToRead(folder), list, std::bind_front(&Workspace::showClass, this));
}

void Workspace::showClass(const Outcome<Roster>& roster) {
    if (!roster) {
        Q_EMIT failed(roster.error().message);
    } else if (marking_.hasUnsavedMarks() && !marking_.isSameClass(*roster)) {
        Q_EMIT classWaiting(*roster);
    } else {
        replaceClass(*roster);
    }
}

void Workspace::replaceClass(const Roster& roster) {
    marking_.open(roster, scene() ? &scene()->problem() : nullptr);
    Q_EMIT classOpened();
}

void Workspace::openMarked() {
    if (const CheckResult* result = marking_.selectedResult()) {
        presentation_.present(nullptr);
        setShowsCheck(true);
        const Document* before = checked_;
        check_.adopt(marking_.roster().folder + '/' + result->file, marking_.form(), *result);
        if (checked_ && checked_ != before) {
            activate(checked_);
        }
    }
}

void Workspace::addSlidesOfClass() {
    setShowsCheck(false);
    addToLesson(marking_.slides());
    activate(lastLesson_);
}

} // namespace stepboard
