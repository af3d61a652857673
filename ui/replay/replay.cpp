#include "ui/replay/replay.h"

#include "ui/base/text.h"
#include "ui/scene/trace_text.h"

namespace stepboard {

Replay::Replay(Recording recording, std::optional<int> reading)
    : recording_(std::move(recording)), readingIndex_(reading.value_or(recording_.readings.isSure ? 0 : -1)) {
    if (readingIndex_ >= 0) {
        const RecordedRun run{recording_.request.parsed, recording_.trace,
                              recording_.verdict() == RunVerdict::Passed};
        picture_ = recording_.readings.all[readingIndex_]->pictureOf(run, recording_.request.rules);
    }
    findOpeningStep();
    if (picture_) {
        std::ranges::copy(picture_->moments(), std::back_inserter(moments_));
        moments_.push_back(openingStep());
        moments_.push_back(trace().lastStep());
        std::ranges::sort(moments_);
        moments_.erase(std::ranges::unique(moments_).begin(), moments_.end());
    }
}

void Replay::findOpeningStep() {
    difference_ = picture_ ? picture_->difference() : std::nullopt;
    openingStep_ = difference_ ? difference_->step : trace().lastStep();
    if (!difference_ && recording_.verdict() != RunVerdict::Wrong) {
        return;
    }
    for (const TraceVariable& grid : trace().variables) {
        const auto isShared = [&](int step) {
            return grid.shape.at(step).kind == ValueShape::Kind::SharedRows;
        };
        for (const int step : isShared(grid.firstStep()) ? stepsChanging({&grid}) : std::vector<int>()) {
            const bool mayOpenHere = difference_ ? step == openingStep_ : step < openingStep_;
            if (mayOpenHere && isShared(step) && !severalCellsText(trace(), grid, step).isEmpty()) {
                openingStep_ = step;
                sharedRows_ = &grid;
            }
        }
    }
}

QString Replay::finding() const {
    if (difference_) {
        return difference_->text();
    }
    return sharedRows_ ? severalCellsText(trace(), *sharedRows_, openingStep_) : QString();
}

QString Replay::changeAt(int step) const {
    const QString line = QString::number(trace().steps[step].line);
    QStringList changes;
    for (const TraceVariable* variable : trace().variablesAt(step)) {
        const ValueShape shape = variable->shape.at(step);
        const std::vector<Cell> cells = variable->cellsChangedAt(step);
        if (shape.isGrid() && cells.size() > 1 && step > variable->firstStep()) {
            return severalCellsText(trace(), *variable, step);
        }
        if (cells.size() == 1 && (shape.isGrid() || shape.kind == ValueShape::Kind::Scalar)) {
            changes << (shape.isGrid() ? nameOf(*variable, cells.front()) : nameOf(*variable)) + " = " +
                           textOf(trace(), variable->at(cells.front(), step));
        }
    }
    return changes.isEmpty() ? fill(Text::tr("Line %1 has run."), line)
                             : fill(Text::tr("Line %1 sets %2."), line, changes.mid(0, 3).join(", "));
}

QString Replay::endingText() const {
    const QString line = QString::number(trace().steps.back().line);
    if (recording_.isPartial) {
        return fill(Text::tr("%1 steps have been recorded so far."), trace().lastStep());
    }
    if (recording_.isTruncated()) {
        return fill(
            recording_.run.end == Run::End::TimedOut
                ? Text::tr(
                      "The recording stops here, after %1 steps. The program runs on past its time limit.")
                : Text::tr("The recording stops here, after %1 steps. A smaller input may fit whole."),
            trace().lastStep());
    }
    return recording_.run.end == Run::End::Crashed
               ? fill(Text::tr("The program crashes after reaching line %1."), line)
               : Text::tr("The program has ended.");
}

QString Replay::captionAt(int step) const {
    if (difference_ && step == difference_->step) {
        return difference_->text();
    }
    if (step == trace().lastStep() && step > 0) {
        return endingText();
    }
    if (step == 0) {
        return Text::tr("No line has run yet.");
    }
    const QString own = picture_ ? picture_->captionAt(step) : QString();
    return own.isEmpty() ? changeAt(step) : own;
}

QString Replay::outputAt(int step) const {
    constexpr std::size_t longest = 2000;
    const std::string_view all =
        std::string_view(recording_.run.output).substr(0, trace().steps[step].outputBytes);
    return printable(toText(all.substr(all.size() - std::min(all.size(), longest))).remove('\r'));
}

QJsonValue Replay::differenceJson() const {
    if (!difference_) {
        return QJsonValue::Null;
    }
    QJsonObject json = difference_->place;
    json["line"] = trace().steps[difference_->step].line;
    json["step"] = difference_->step;
    json["text"] = difference_->text();
    return json;
}

QJsonObject Replay::toJson() const {
    return {{"steps", trace().lastStep()},
            {"truncated", recording_.isTruncated()},
            {"output", toText(recording_.run.output)},
            {"errors", toText(recording_.run.errors)},
            {"roles", readingIndex_ < 0 ? QJsonObject() : recording_.readings.all[readingIndex_]->roles()},
            {"firstDifference", differenceJson()}};
}

} // namespace stepboard
