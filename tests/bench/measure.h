#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

namespace stepboard::bench {

/// Returns the time, in milliseconds, within which `share` (0 to 1) of the runs finish. `work` is given the
/// run's number.
inline double quantile(double share, int runs, const std::function<void(int)>& work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work(run);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(share * (runs - 1))];
}

inline double median(int runs, const std::function<void(int)>& work) {
    return quantile(0.5, runs, work);
}

/// Returns the median time of each function, in milliseconds. They take turns, so that a change in the
/// machine's speed affects all of them equally.
inline std::vector<double> mediansInTurn(int runs, const std::vector<std::function<void()>>& works) {
    std::vector<std::vector<double>> times(works.size());
    for (int run = 0; run < runs; ++run) {
        for (std::size_t index = 0; index < works.size(); ++index) {
            times[index].push_back(median(1, [&](int) { works[index](); }));
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& each : times) {
        std::ranges::sort(each);
        medians.push_back(each[each.size() / 2]);
    }
    return medians;
}

/// Prints one row of a Markdown table, for a time that may be at most `limit` times its baseline.
inline void reportAtMost(const std::string& what, double time, double baseline, double limit) {
    std::printf("| %s | %.2f ms | %.2f ms | %.2f× | at most %g× | %s |\n", what.c_str(), time, baseline,
                time / baseline, limit, time <= limit * baseline ? "met" : "MISSED");
}

/// Prints such a row for a time that must be at least `factor` times faster than its baseline.
inline void reportFaster(const std::string& what, double time, double baseline, double factor) {
    std::printf("| %s | %.2f ms | %.2f ms | %.1f× faster | %g× faster | %s |\n", what.c_str(), time, baseline,
                baseline / time, factor, time * factor <= baseline ? "met" : "MISSED");
}

inline void reportMemory(const std::string& what, double megabytes, double limit) {
    std::printf("| %s | %.0f MB | | | at most %g MB | %s |\n", what.c_str(), megabytes, limit,
                megabytes > 0 && megabytes <= limit ? "met" : "MISSED");
}

/// Runs Stepboard with these arguments, and returns its peak memory.
double peakMegabytes(const QStringList& arguments);

/// Returns the milliseconds that a `QTableView` takes to draw a frame, at the 95th percentile. It is the
/// baseline for everything on screen.
double tableViewFrame();

void measureKernel();
void measureReading();
void measureExports();
void measureFrames();
void measureStalls();
void measureLessons();
void measureMarking();
void measureReplays();

} // namespace stepboard::bench
