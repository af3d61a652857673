#include "ui/problems/coin/shading.h"

#include "ui/base/text.h"

#include <cmath>
#include <numbers>

namespace stepboard::coin {
namespace {

/// The colour scale spans this ratio of chances, evenly in the logarithm.
double chanceSpan(const Model& model) {
    return std::min(std::log(1e6), model.probabilities.maxLogProbability() -
                                       model.probabilities.logProbability({model.rounds, model.rounds}) +
                                       0.7);
}

QColor fadedColour(const Theme& theme) {
    return theme.faint;
}
QColor oneWayColour(const Theme& theme) {
    return theme.coolPeak;
}
QColor mirrorColour(const Theme& theme) {
    return theme.red.soft;
}
QColor inPlayColour(const Theme& theme) {
    return mix(theme.green.soft, theme.green.full, 0.35);
}
QColor finishedColour(const Theme& theme) {
    return mix(theme.faint, theme.neutral, 0.7);
}
QColor paperColour(const Theme& theme) {
    return theme.background;
}

template <typename ColourOfScore>
CellLayer::Shader eachScore(ColourOfScore colourOfScore) {
    return [colourOfScore](int n, std::span<const int> columns, std::span<QRgb> colours) {
        for (std::size_t at = 0; at < columns.size(); ++at) {
            colours[at] = colourOfScore(Score{columns[at], n});
        }
    };
}

CellLayer::Shader chanceShader(const Model& model, const Theme& theme) {
    const ColourRamp ramp(scaleLow(theme, false), scaleHigh(theme, false));
    const double span = chanceSpan(model);
    const double floor = model.probabilities.maxLogProbability() - span;
    const double reach = model.probabilities.radiusFor(floor);
    return eachScore([=, &model, paper = theme.background.rgb()](Score score) {
        if (!isPossible(model.rounds, score)) {
            return paper;
        }
        const double half = model.rounds / 2.0;
        if (std::abs(score.m - half) > reach || std::abs(score.n - half) > reach ||
            model.probabilities.roughLogProbability(score) + std::numbers::ln2 < floor) {
            return ramp[0];
        }
        return ramp.at((model.probabilities.logProbability(score) - floor) / span);
    });
}

} // namespace

QColor colourOf(const Theme& theme, Ending ending) {
    const std::array colours{theme.background, theme.blue.soft, theme.orange.soft, theme.neutral};
    return colours[static_cast<int>(ending)];
}

CellLayer::Shader shaderOf(const Model& model, const Theme& theme, const ViewState& view) {
    const int rounds = model.rounds;
    const QRgb paper = theme.background.rgb();

    const Overlay overlay = view.settings.display[overlayKey];
    if (overlay == Overlay::Chance) {
        return chanceShader(model, theme);
    }
    if (overlay == Overlay::Mirror) {
        const std::array colours{paper, mirrorColour(theme).rgb(), oneWayColour(theme).rgb(),
                                 fadedColour(theme).rgb()};
        return eachScore([=](Score s) {
            return colours[(isPossible(rounds, s) ? 2 : 0) + (isPossible(rounds, {s.n, s.m}) ? 1 : 0)];
        });
    }
    if (overlay == Overlay::InPlay) {
        const std::array colours{paper, inPlayColour(theme).rgb(), finishedColour(theme).rgb()};
        return eachScore([=, tosses = tossesOf(view)](Score s) {
            return colours[static_cast<int>(scoreStatusAfter(rounds, s, tosses))];
        });
    }
    std::array<QRgb, 4> colours{};
    for (int ending = 0; ending < countOf(colours); ++ending) {
        colours[ending] = colourOf(theme, static_cast<Ending>(ending)).rgb();
    }
    return eachScore([=](Score s) { return colours[static_cast<int>(endingOf(rounds, s))]; });
}

Legend shadingLegend(const Model& model, Overlay overlay) {
    const auto ending = [](const QString& label, Ending value) {
        return swatchEntry(label, [value](const Theme& theme) { return colourOf(theme, value); });
    };
    const bool allowsAll = model.rounds == 1;
    Legend legend;
    switch (overlay) {
    case Overlay::InPlay:
        return {.entries = {swatchEntry(Text::tr("Still in play"), inPlayColour),
                            swatchEntry(Text::tr("Ended or passed"), finishedColour),
                            swatchEntry(Text::tr("Not reached"), paperColour)}};
    case Overlay::Mirror:
        if (!allowsAll) {
            legend.entries = {swatchEntry(Text::tr("Only in this order"), oneWayColour),
                              swatchEntry(Text::tr("Swapped: impossible"), mirrorColour)};
        }
        legend.entries.push_back(swatchEntry(Text::tr("Possible both ways"), fadedColour));
        return legend;
    case Overlay::Chance:
        legend.scale = {Text::tr("Probability (log)"),
                        "≤ " + probabilityText(model.probabilities.maxLogProbability() - chanceSpan(model)),
                        probabilityText(model.probabilities.maxLogProbability())};
        break;
    case Overlay::None:
        legend.entries = {ending(Text::tr("Younghee wins"), Ending::YoungheeWins),
                          ending(Text::tr("Dongsu wins"), Ending::DongsuWins),
                          ending(Text::tr("Tie"), Ending::Tie)};
        break;
    }
    if (!allowsAll) {
        legend.entries.push_back(swatchEntry(Text::tr("Impossible"), paperColour));
    }
    return legend;
}

QString probabilityText(double logProbability) {
    if (std::isinf(logProbability)) {
        return "0";
    }
    const double percent = std::exp(logProbability) * 100;
    if (percent < 1e-3) {
        return scientificFromLog10(logProbability / std::numbers::ln10);
    }
    return QString::number(percent, 'g', percent < 1 ? 2 : 3) + " %";
}

} // namespace stepboard::coin
