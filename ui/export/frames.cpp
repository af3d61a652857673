#include "ui/export/frames.h"

#include "ui/base/text.h"

#include <QRegularExpression>

#include <set>

namespace stepboard {
namespace {

/// Adds the middle of the widest gap until there are `count`. Gaps end up within a factor of two.
void fillGaps(std::set<Step>& steps, int count) {
    std::set<std::pair<Step, Step>> gaps; // By width, widest first, and then by start.
    for (auto at = steps.begin(); std::next(at) != steps.end(); ++at) {
        gaps.emplace(*at - *std::next(at), *at);
    }
    while (countOf(steps) < count) {
        const auto [negativeWidth, start] = gaps.extract(gaps.begin()).value();
        const Step half = -negativeWidth / 2;
        steps.insert(start + half);
        gaps.emplace(-half, start);
        gaps.emplace(negativeWidth + half, start + half);
    }
}

} // namespace

QString SampledSteps::note(StepRange range) const {
    return fill(keepsEveryEvent
                    ? Text::tr("%1 steps were reduced to %2 frames, keeping every event")
                    : Text::tr("%1 steps were reduced to %2 frames, keeping as many events as fit"),
                range.size(), steps.size());
}

int readingTime(const QString& caption, const QString& before) {
    // About the pace of subtitles: 17 letters a second, or 11 Hangul syllables.
    constexpr int perLetter = 6;
    constexpr int perSyllable = 9;
    constexpr Range times{150, 900};
    static const QRegularExpression number(R"(\d[\d,]*)");
    int time = 50;
    for (const QChar letter : caption) {
        time += letter.script() == QChar::Script_Hangul ? perSyllable : perLetter;
    }
    const bool isFamiliar = QString(caption).remove(number) == QString(before).remove(number);
    return std::clamp(isFamiliar ? time / 2 : time, times.low, times.high);
}

SampledSteps sampleSteps(const Track& track, StepRange range, int maxCount) {
    const int count = static_cast<int>(std::min<Step>(range.size(), maxCount));
    std::set<Step> steps{range.first, range.last};
    for (auto event = track.eventAfter(range.first); event && *event < range.last && countOf(steps) <= count;
         event = track.eventAfter(*event)) {
        steps.insert(*event);
    }
    const bool eventsFit = countOf(steps) <= count;
    if (!eventsFit) {
        // Evenly spaced, each moved on to an event if there is one before the next.
        steps = {range.first, range.last};
        const auto slot = [&](int index) { return range.first + (range.size() - 1) * index / (count - 1); };
        for (int index = 1; index < count - 1; ++index) {
            const Step event = track.eventAfter(slot(index) - 1).value_or(range.last);
            steps.insert(event < slot(index + 1) ? event : slot(index));
        }
    }
    fillGaps(steps, count);
    return {{steps.begin(), steps.end()}, eventsFit};
}

} // namespace stepboard
