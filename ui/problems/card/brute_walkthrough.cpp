#include "ui/problems/card/captions.h"
#include "ui/problems/card/panels.h"

#include <cmath>
#include <numeric>

namespace stepboard::card {
namespace {

/// Its cells hold how often each was visited, and no values.
class BruteWalkthrough final : public Walkthrough {
public:
    BruteWalkthrough(const Model& solved, const ViewState& shown)
        : Walkthrough(solved, shown, solved.brute->length()), brute_(*solved.brute),
          handled_(static_cast<int>(step)) {
        if (step > 0) {
            current = brute_.handledAt(handled_).cell;
        }
    }

    Track track() const override { return {.length = length, .unit = Text::tr("state")}; }
    Algorithm listingAlgorithm() const override { return Algorithm::Brute; }

    QStringList codeTags() const override {
        if (!current) {
            return {};
        }
        if (isOver(input, *current)) {
            return {"pop", "over"};
        }
        return isLegal(input, *current, Move::TakeRight) ? QStringList{"pop", "discard", "take"}
                                                         : QStringList{"pop", "discard"};
    }

    std::vector<Panel> panels() const override {
        const auto queue = brute_.queueAfter(handled_);
        const auto chipAt = [owner = model.brute, queue](int at) {
            return ChipList::Chip{chipText(queue[at]), at == 0 ? 1 : 0.4};
        };
        const Cell furthest{brute_.visited().rows.high + 1, brute_.visited().columns.high + 1};
        const QString widest = chipText(
            {furthest, std::accumulate(input.right.begin(),
                                       input.right.begin() + std::min(model.size, furthest.column), 0)});
        return {{Text::tr("Queue (i, j: score), front first"),
                 std::make_shared<ChipList>(countOf(queue), chipAt, widest, &Theme::orange, 2), "queue"},
                statePanel({{Text::tr("states visited"), formatThousands(step)},
                            {Text::tr("total states"), view.concealed ? "?" : toText(statesInAll())},
                            {Text::tr("best score so far"), formatThousands(brute_.bestAfter(handled_))}}),
                pilesPanel(model, focus().value_or(Cell{}))};
    }

    std::optional<Banner> banner() const override {
        if (brute_.isComplete()) {
            return std::nullopt;
        }
        return Banner{fill(Text::tr("Brute force would visit %1 states. The timeline shows the first %2."),
                           statesInAll(), BruteForce::maxSteps),
                      Text::tr("Compare the costs"),
                      [](ViewState& target) { target.settings.display.set(pictureKey, Picture::Cost); }};
    }

    QString caption() const override {
        if (step == 0) {
            return Text::tr("The queue starts with one state: no cards gone, and a score of 0.");
        }
        const BruteForce::State& state = brute_.handledAt(handled_);
        QString sentence = fill(
            isOver(input, state.cell)
                ? Text::tr("State %1 is %2 with score %3. A pile is empty, so this game is over.")
                : Text::tr(
                      "State %1 is %2 with score %3, visit %4 to this cell. It adds %5 states to the queue."),
            step, state.cell, state.score, visitsTo(state.cell), brute_.addedAt(handled_).size());
        if (isFinished()) {
            sentence +=
                ' ' + (brute_.isComplete() ? fill(Text::tr("The queue is empty, and the best score is %1."),
                                                  brute_.bestAfter(handled_))
                                           : Text::tr("The timeline stops here, before the search ends."));
        }
        return sentence;
    }

    QString explainFocus() const override {
        return fill(Text::tr("Visits to %1 so far: %2, one for each sequence of moves that leads there."),
                    *focus(), visitsTo(*focus()));
    }

    QString tooltip(Cell cell) const override {
        return dpEntryText(cell) + '\n' + fill(Text::tr("Visits so far: %1"), visitsTo(cell));
    }

    bool isKnown(Cell /*cell*/) const override { return false; }

    CellLayer::Shader shader(const TileSet& /*tiles*/, const Theme& theme) const override {
        const ColourRamp ramp(scaleLow(theme, true), scaleHigh(theme, true));
        return [this, ramp, &theme](int row, std::span<const int> columns, std::span<QRgb> colours) {
            std::ranges::fill(colours, theme.background.rgb());
            for (std::size_t at = 0; at < columns.size() && brute_.visited().contains({row, columns[at]});
                 ++at) {
                if (const int visits = visitsTo({row, columns[at]}); visits > 0) {
                    colours[at] = ramp.at(std::log(visits) / std::log(std::max(2, brute_.maxVisits())));
                }
            }
        };
    }

    std::optional<int> numberAt(Cell cell, const TileSet& /*tiles*/) const override {
        return visitsTo(cell) > 0 ? std::optional(visitsTo(cell)) : std::nullopt;
    }

    int largestNumber() const override { return brute_.maxVisits(); }

    QString valuesTitle() const override { return Text::tr("Visits"); }

    Legend legend() const override {
        Legend legend{Legend::Scale{valuesTitle(), "1", formatThousands(brute_.maxVisits()), true}};
        addArrowEntries(legend, {{ArrowStyle::Plain, Text::tr("Added to the queue")}});
        return legend;
    }

    std::optional<ArrowStyle> arrowOf(Move /*move*/) const override { return ArrowStyle::Plain; }

    CallVisit firstCall() const override { return {1}; }

    CallVisit callBy(Cell /*cell*/, CallVisit caller, Move move) const override {
        return {caller.step <= length ? brute_.stepAfter(static_cast<int>(caller.step), move) : lastStep};
    }

    std::vector<Cell> callPath() const override { return brute_.pathTo(handled_); }

    std::optional<double> movesTraced() const override { return std::nullopt; }
    bool flowsOutwards() const override { return true; }

private:
    static QString chipText(const BruteForce::State& state) {
        return QString("%1,%2: %3").arg(state.cell.row).arg(state.cell.column).arg(state.score);
    }

    int visitsTo(Cell cell) const { return brute_.visitsAfter(cell, handled_); }
    /// The model has waited for them.
    const Magnitude& statesInAll() const { return model.costs->ifReady()->back().brute; }

    const BruteForce& brute_;
    int handled_;
};

} // namespace

WalkthroughPtr bruteWalkthrough(const Model& model, const ViewState& view) {
    return std::make_unique<BruteWalkthrough>(model, view);
}

} // namespace stepboard::card
