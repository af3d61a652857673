#pragma once

#include "engine/core/range.h"

#include <QElapsedTimer>
#include <QStringList>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

namespace stepboard::bench {

/// Returns for each function the time, in milliseconds, within which `share` (0 to 1) of its runs finish.
/// Each is given the run's number. They take turns, so that a change in the machine's speed affects all of
/// them equally.
inline std::vector<double> quantilesInTurn(double share, int runs,
                                           const std::vector<std::function<void(int)>>& works) {
    std::vector<std::vector<double>> times(works.size());
    for (int run = 0; run < runs; ++run) {
        for (std::size_t index = 0; index < works.size(); ++index) {
            QElapsedTimer timer;
            timer.start();
            works[index](run);
            times[index].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::vector<double> quantiles;
    for (std::vector<double>& each : times) {
        std::ranges::sort(each);
        quantiles.push_back(each[static_cast<std::size_t>(share * (runs - 1))]);
    }
    return quantiles;
}

inline double median(int runs, const std::function<void(int)>& work) {
    return quantilesInTurn(0.5, runs, {work}).front();
}

inline std::vector<double> mediansInTurn(int runs, const std::vector<std::function<void()>>& works) {
    const auto numbered = mapToList<std::vector<std::function<void(int)>>>(
        works, [](const std::function<void()>& work) { return [&work](int /*run*/) { work(); }; });
    return quantilesInTurn(0.5, runs, numbered);
}

inline std::string timeText(double milliseconds) {
    return (milliseconds < 1000 ? QString::asprintf("%.2f ms", milliseconds)
                                : QString::asprintf("%.1f s", milliseconds / 1000))
        .toStdString();
}

/// Prints one row of a Markdown table, for a time that may be at most `limit` times its baseline.
inline void reportAtMost(const std::string& what, double time, double baseline, double limit) {
    std::printf("| %s | %s | %s | %.*f× | at most %g× | %s |\n", what.c_str(), timeText(time).c_str(),
                timeText(baseline).c_str(), time < baseline / 100 ? 4 : 2, time / baseline, limit,
                time <= limit * baseline ? "met" : "MISSED");
}

/// Prints such a row for a time that must be at least `factor` times faster than its baseline.
inline void reportFaster(const std::string& what, double time, double baseline, double factor) {
    std::printf("| %s | %s | %s | %.1f× faster | %g× faster | %s |\n", what.c_str(), timeText(time).c_str(),
                timeText(baseline).c_str(), baseline / time, factor,
                time * factor <= baseline ? "met" : "MISSED");
}

inline void reportMemory(const std::string& what, double megabytes, double limit) {
    std::printf("| %s | %.0f MB | | | at most %g MB | %s |\n", what.c_str(), megabytes, limit,
                megabytes > 0 && megabytes <= limit ? "met" : "MISSED");
}

/// Runs Stepboard with these arguments, and returns its peak memory.
double peakMegabytes(const QStringList& arguments);

/// The milliseconds that a frame takes, at the 95th percentile.
struct FrameTimes {
    double ours;
    double tableView; ///< The baseline for everything on screen.

    double ratio() const { return ours / tableView; }
};

/// Draws 200 frames in turn with those of a `QTableView`. `draw` is given the share of them that is done.
FrameTimes timeFrames(const std::function<void(double)>& draw);

/// Returns the baseline alone.
inline double tableViewFrame() {
    return timeFrames([](double /*share*/) {}).tableView;
}

void measureKernel();
void measureReading();
void measureExports();
void measureFrames();
void measureStalls();
void measureLessons();
void measureMarking();
void measureReplays();

} // namespace stepboard::bench
