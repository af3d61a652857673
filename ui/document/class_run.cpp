#include "ui/document/class_run.h"

#include "ui/base/text.h"
#include "ui/check/feedback.h"
#include "ui/check/marks_text.h"
#include "ui/files/input_file.h"
#include "ui/files/saving.h"
#include "ui/problems/problems.h"

#include <QCoreApplication>
#include <QDir>
#include <QPointer>

namespace stepboard {

ClassRun::ClassRun() : form_{problemUis().front()} {
    connect(&worker_, &Worker::busyChanged, this, &ClassRun::changed);
    connect(&writer_, &Worker::busyChanged, this, &ClassRun::changed);
}

void ClassRun::open(Roster roster, const ProblemUi* problem) {
    if (isSameClass(roster)) {
        if (!worker_.isBusy() && !std::ranges::equal(roster.submissions, roster_.submissions, {},
                                                     &Submission::file, &Submission::file)) {
            replaceRoster(std::move(roster), roster_.submissions);
            stop();
        }
        return;
    }
    if (const ProblemUi* named = roster.likelyProblem()) {
        problem = named;
    }
    form_ = {.problem = problem ? problem : form_.problem};
    replaceRoster(std::move(roster));
}

void ClassRun::replaceRoster(Roster roster, std::vector<Submission> earlier) {
    ++runId_;
    selected_ = -1;
    roster_ = std::move(roster);
    for (Submission& mark : roster_.submissions) {
        mark.outcome.reset();
    }
    earlier_ = std::move(earlier);
    Q_EMIT rosterReplaced();
    worker_.cancel();
    drawSelected();
}

void ClassRun::stop() {
    for (const Submission& old : std::exchange(earlier_, {})) {
        const auto mark = std::ranges::find(roster_.submissions, old.file, &Submission::file);
        if (mark == roster_.submissions.end() || mark->outcome || !old.result()) {
            continue;
        }
        if (const Outcome<SourceFile> now = SourceFile::load(roster_.folder + '/' + old.file);
            now && *now == old.result()->source) {
            setOutcome(static_cast<int>(mark - roster_.submissions.begin()), *old.outcome);
        }
    }
    worker_.cancel();
}

void ClassRun::setOutcome(int index, const Outcome<CheckResult>& outcome) {
    roster_.submissions[index].outcome = outcome;
    hasUnsavedMarks_ = true;
    Q_EMIT graded(index);
    if (index == selected_) {
        drawSelected();
    } else {
        Q_EMIT changed();
    }
}

void ClassRun::setForm(const CheckForm& form) {
    if (form != form_) {
        form_ = form;
        replaceRoster(roster_);
    }
}

void ClassRun::start() {
    const Outcome<Roster> fresh = Roster::fromFolder(roster_.folder);
    if (!fresh) {
        Q_EMIT failed(fresh.error().message);
        return;
    }
    replaceRoster(*fresh, roster_.submissions);
    const auto deliver = [self = QPointer<ClassRun>(this),
                          round = runId_](int index, const Outcome<CheckResult>& outcome) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
            if (self && self->runId_ == round) {
                self->setOutcome(index, outcome);
            }
        });
    };
    worker_.start(
        [roster = roster_, request = form_.request(), deliver](const Progress& progress) -> Outcome<> {
            checkAll(roster, request, defaultJobCount(), progress, deliver);
            return Done{};
        },
        [this](const Outcome<>& /*outcome*/) {
            const auto first = std::ranges::find_if(roster_.submissions, [](const Submission& mark) {
                return mark.result() && !mark.result()->passed();
            });
            if (selected_ < 0 && first != roster_.submissions.end()) {
                select(static_cast<int>(first - roster_.submissions.begin()));
            }
        });
}

void ClassRun::updateResult(const CheckForm& form, const CheckResult& result) {
    const auto mark = std::ranges::find(
        roster_.submissions, QDir(roster_.folder).relativeFilePath(result.file), &Submission::file);
    if (form == form_ && mark != roster_.submissions.end() && mark->result() &&
        mark->result()->source != result.source) {
        CheckResult newer = result;
        newer.file = mark->file;
        setOutcome(static_cast<int>(mark - roster_.submissions.begin()), newer);
    }
}

void ClassRun::saveCsv(const QString& path) {
    const Outcome<> saved = saveAtomically(path, marksAsCsv(roster_, form_.request()));
    hasUnsavedMarks_ = hasUnsavedMarks_ && !saved;
    reportSaved(path, saved);
}

void ClassRun::saveFeedback(const QString& folder) {
    writer_.start(std::bind_front(writeFeedback, roster_, folder),
                  std::bind_front(&ClassRun::reportSaved, this, folder));
}

void ClassRun::reportSaved(const QString& path, const Outcome<>& saved) {
    if (saved) {
        Q_EMIT reported(fill(Text::tr("Saved in %1"), displayPath(path)));
    } else {
        Q_EMIT failed(saved.error().message);
    }
}

bool ClassRun::hasMarks() const {
    return std::ranges::any_of(roster_.submissions, &Submission::result);
}

void ClassRun::select(int index) {
    if (std::exchange(selected_, index) != index) {
        drawSelected();
    }
}

void ClassRun::drawSelected() {
    picture_ = {};
    pictureWorker_.cancel();
    if (const CheckResult* result = selectedResult()) {
        pictureWorker_.start(
            [result = *result](const Progress& progress) {
                return Outcome<Sheet>(counterexampleSheet(result, progress));
            },
            [this](const Outcome<Sheet>& sheet) {
                picture_ = sheet ? *sheet : Sheet{};
                Q_EMIT changed();
            });
    }
    Q_EMIT changed();
}

std::vector<Slide> ClassRun::reviewSlides() const {
    constexpr int maxSlides = 5;
    std::vector<Slide> slides;
    for (const ReviewTopic& topic : roster_.commonTopics()) {
        if (topic.advice.isEmpty() || countOf(slides) == maxSlides) {
            continue;
        }
        Slide& slide = slides.emplace_back();
        const QString share =
            fill(Text::tr("In %1 of %2 programs."), topic.count, roster_.submissions.size());
        slide.title.set(topic.name);
        if (topic.example) {
            slide.note.set(share);
            slide.problem = form_.problem;
            slide.input = std::make_shared<const std::string>(topic.example->counterexample()->text);
            slide.view = topic.example->counterexampleView();
        } else {
            slide.bodyText.set(share + "\n\n" + topic.advice);
        }
    }
    return slides;
}

} // namespace stepboard
