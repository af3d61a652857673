#pragma once

#include "ui/replay/recorder.h"

namespace stepboard {

/// A recording with one reading of its variables: all that is needed to show it. It is immutable.
class Replay {
public:
    /// `reading` is an index into the recording's readings, or −1 for plain variables. By default it is the
    /// first if that is sure, and otherwise none.
    explicit Replay(Recording recording, std::optional<int> reading = {});

    const Recording& recording() const { return recording_; }
    const Trace& trace() const { return *recording_.trace; }
    int readingIndex() const { return readingIndex_; }
    /// Returns the problem's picture of the run, or null if only the plain variables are shown.
    const RunPicture* picture() const { return picture_.get(); }
    const std::optional<RunDifference>& difference() const { return difference_; }
    /// Returns the steps that end the picture's seconds or cells, with the start and the end of the run.
    const std::vector<int>& moments() const { return moments_; }

    /// Returns the step at which to open: the first difference, or the first write to shared rows in a run
    /// that gives a wrong answer, or else the end.
    int openingStep() const { return openingStep_; }
    /// Returns what there is to say about the opening step, unless that is only the end.
    QString finding() const;
    /// Returns the grid that the opening step writes to, if all its rows are one list. Otherwise null.
    const TraceVariable* sharedRows() const { return sharedRows_; }
    /// Returns the sentence under the picture, in the current language.
    QString captionAt(int step) const;
    /// Returns a sentence on how the recording ends.
    QString endingText() const;
    /// Returns what the program has printed by the end of a step.
    QString outputAt(int step) const;

    /// Returns the `firstDifference` of JSON output, which is null if there is none.
    QJsonValue differenceJson() const;
    /// Returns the fields that `trace --json` prints.
    QJsonObject toJson() const;

private:
    void findOpeningStep();
    QString changeAt(int step) const;

    Recording recording_;
    int readingIndex_;
    std::shared_ptr<const RunPicture> picture_;
    std::optional<RunDifference> difference_;
    const TraceVariable* sharedRows_ = nullptr;
    int openingStep_ = 0;
    std::vector<int> moments_{0};
};

using ReplayPtr = std::shared_ptr<const Replay>;

} // namespace stepboard
