#include "ui/problems/card/captions.h"
#include "ui/problems/card/panels.h"
#include "ui/problems/card/walkthrough.h"

namespace stepboard::card {
namespace {

/// The memo and the table, each working out one cell a step.
class CompareWalkthrough final : public Walkthrough {
public:
    CompareWalkthrough(const Model& solved, const ViewState& shown)
        : Walkthrough(solved, shown, FillOrder{solved.size}.length()),
          memoCells_(solved.memo()->totalStored()) {}

    Track track() const override {
        Track track = tableWalkthrough(model, view)->track();
        track.events.insert(track.events.begin(),
                            eventAt(memoCells_, EventSeries::Shape::Dot, Text::tr("Memoization ends")));
        return track;
    }

    std::vector<Panel> panels() const override {
        return {pilesPanel(model, view.selection.value_or(Cell{}))};
    }

    QString caption() const override {
        if (step == 0) {
            return Text::tr(
                "Each computes one cell per step: the memo as its calls return, and the table row by row.");
        }
        if (step < memoCells_) {
            const MemoSearch& memo = *model.memo();
            return fill(Text::tr("Cell %1: the memo stores %2, and the table fills %3."), step,
                        dpEntryText(memo.at(memo.stepOfStore(step)).cell),
                        dpEntryText(FillOrder{model.size}.cellAt(step)));
        }
        if (memoCells_ == length) {
            return Text::tr(
                "Every cell is reachable here, so both compute all of them, in different orders.");
        }
        return fill(
            Text::tr(
                "The memo needs only the %1 reachable cells. The table fills all %2, but makes no calls."),
            memoCells_, length);
    }

    QString explainFocus() const override { return tableWalkthrough(model, view)->explainFocus(); }
    bool isKnown(Cell cell) const override { return tableWalkthrough(model, view)->isKnown(cell); }

private:
    Step memoCells_;
};

} // namespace

WalkthroughPtr compareWalkthrough(const Model& model, const ViewState& view) {
    return std::make_unique<CompareWalkthrough>(model, view);
}

} // namespace stepboard::card
