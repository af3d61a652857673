#include "ui/document/class_run.h"

#include "ui/base/text.h"
#include "ui/check/feedback.h"
#include "ui/check/mark_sheet.h"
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
        if (!worker_.isBusy() &&
            !std::ranges::equal(roster.marks, roster_.marks, {}, &Mark::file, &Mark::file)) {
            replace(std::move(roster), roster_.marks);
            stop();
        }
        return;
    }
    if (const ProblemUi* named = roster.likelyProblem()) {
        problem = named;
    }
    form_ = {.problem = problem ? problem : form_.problem};
    replace(std::move(roster));
}

void ClassRun::replace(Roster roster, std::vector<Mark> earlier) {
    ++round_;
    selected_ = -1;
    roster_ = std::move(roster);
    for (Mark& mark : roster_.marks) {
        mark.outcome.reset();
    }
    earlier_ = std::move(earlier);
    Q_EMIT replaced();
    worker_.cancel();
    drawSelected();
}

void ClassRun::stop() {
    for (const Mark& old : std::exchange(earlier_, {})) {
        const auto mark = std::ranges::find(roster_.marks, old.file, &Mark::file);
        if (mark == roster_.marks.end() || mark->outcome || !old.result()) {
            continue;
        }
        if (const Outcome<SourceFile> now = SourceFile::load(roster_.folder + '/' + old.file);
            now && *now == old.result()->source) {
            setMark(static_cast<int>(mark - roster_.marks.begin()), *old.outcome);
        }
    }
    worker_.cancel();
}

void ClassRun::setMark(int index, const Outcome<CheckResult>& outcome) {
    roster_.marks[index].outcome = outcome;
    hasUnsavedMarks_ = true;
    Q_EMIT marked(index);
    if (index == selected_) {
        drawSelected();
    } else {
        Q_EMIT changed();
    }
}

void ClassRun::setForm(const CheckForm& form) {
    if (form != form_) {
        form_ = form;
        replace(roster_);
    }
}

void ClassRun::start() {
    const Outcome<Roster> fresh = Roster::of(roster_.folder);
    if (!fresh) {
        Q_EMIT failed(fresh.error().message);
        return;
    }
    replace(*fresh, roster_.marks);
    const auto deliver = [self = QPointer<ClassRun>(this),
                          round = round_](int index, const Outcome<CheckResult>& outcome) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
            if (self && self->round_ == round) {
                self->setMark(index, outcome);
            }
        });
    };
    worker_.start(
        [roster = roster_, request = form_.request(), deliver](const Progress& progress) -> Outcome<> {
            checkAll(roster, request, usualJobs(), progress, deliver);
            return Done{};
        },
        [this](const Outcome<>& /*outcome*/) {
            const auto first = std::ranges::find_if(
                roster_.marks, [](const Mark& mark) { return mark.result() && !mark.result()->passed(); });
            if (selected_ < 0 && first != roster_.marks.end()) {
                select(static_cast<int>(first - roster_.marks.begin()));
            }
        });
}

void ClassRun::update(const CheckForm& form, const CheckResult& result) {
    const auto mark =
        std::ranges::find(roster_.marks, QDir(roster_.folder).relativeFilePath(result.file), &Mark::file);
    if (form == form_ && mark != roster_.marks.end() && mark->result() &&
        mark->result()->source != result.source) {
        CheckResult newer = result;
        newer.file = mark->file;
        setMark(static_cast<int>(mark - roster_.marks.begin()), newer);
    }
}

void ClassRun::saveCsv(const QString& path) {
    const Outcome<> saved = saveAtomically(path, csvOf(roster_, form_.request()));
    hasUnsavedMarks_ = hasUnsavedMarks_ && !saved;
    reportSaved(path, saved);
}

void ClassRun::saveFeedback(const QString& folder) {
    writer_.start(std::bind_front(writeFeedback, roster_, folder),
                  std::bind_front(&ClassRun::reportSaved, this, folder));
}

void ClassRun::reportSaved(const QString& path, const Outcome<>& saved) {
    if (saved) {
        Q_EMIT reported(fill(Text::tr("Saved in %1"), displayName(path)));
    } else {
        Q_EMIT failed(saved.error().message);
    }
}

bool ClassRun::hasMarks() const {
    return std::ranges::any_of(roster_.marks, &Mark::result);
}

void ClassRun::select(int index) {
    if (std::exchange(selected_, index) != index) {
        drawSelected();
    }
}

void ClassRun::drawSelected() {
    picture_ = {};
    drawer_.cancel();
    if (const CheckResult* result = selectedResult()) {
        drawer_.start([result = *result](
                          const Progress& progress) { return Outcome<Sheet>(pictureOf(result, progress)); },
                      [this](const Outcome<Sheet>& sheet) {
                          picture_ = sheet ? *sheet : Sheet{};
                          Q_EMIT changed();
                      });
    }
    Q_EMIT changed();
}

std::vector<Slide> ClassRun::slides() const {
    constexpr int mostSlides = 5;
    std::vector<Slide> slides;
    for (const Topic& topic : roster_.tally()) {
        if (topic.advice.isEmpty() || countOf(slides) == mostSlides) {
            continue;
        }
        Slide& slide = slides.emplace_back();
        const QString share = fill(Text::tr("In %1 of %2 programs."), topic.count, roster_.marks.size());
        slide.title.set(topic.name);
        if (topic.example) {
            slide.note.set(share);
            slide.problem = form_.problem;
            slide.input = std::make_shared<const std::string>(topic.example->counterexample()->text);
            slide.view = topic.example->view();
        } else {
            slide.words.set(share + "\n\n" + topic.advice);
        }
    }
    return slides;
}

} // namespace stepboard
