#include "ui/figure/paths.h"
#include "ui/problems/card/captions.h"
#include "ui/problems/card/panels.h"

namespace stepboard::card {
namespace {

class MemoWalkthrough final : public Walkthrough {
public:
    MemoWalkthrough(const Model& solved, const ViewState& shown, std::optional<Step> at)
        : Walkthrough(solved, shown, solved.memo()->length(), at), memo_(solved.memo()) {
        if (step > 0) {
            call_ = memo_->at(step);
            current = call_.cell;
        }
    }

    Track track() const override {
        const auto hit = [memo = memo_](Step from) { return memo->firstHitFrom(from); };
        return {.length = length,
                .unit = Text::tr("step"),
                .events = {{EventSeries::Shape::Tick, Text::tr("A memo hit"), hit}}};
    }

    Algorithm listingAlgorithm() const override { return Algorithm::Memo; }

    QStringList codeTags() const override {
        const std::array<QString, 3> moves{"left", "both", "take"};
        const std::array<QString, 5> events{"", call_.via ? moves[static_cast<int>(*call_.via)] : "enter",
                                            "over", "hit", "store"};
        return current ? QStringList(events[static_cast<int>(call_.event)]) : QStringList();
    }

    std::vector<Panel> panels() const override {
        const int depth = countOf(call_.stack);
        const auto chipAt = [stack = call_.stack, depth](int at) {
            return ChipList::Chip{QString("%1,%2").arg(stack[at].row).arg(stack[at].column),
                                  (at + 1.0) / depth};
        };
        const Cell cell = focus().value_or(Cell{});
        return {
            {Text::tr("Call stack, outermost first"),
             std::make_shared<ChipList>(depth, chipAt, QString("%1,%1").arg(model.size), &Theme::green, 2),
             "stack"},
            statePanel({{Text::tr("cells stored"), formatThousands(call_.stored)},
                        {Text::tr("memo hits"), formatThousands(call_.hits)}}),
            movesPanel(*this, cell),
            pilesPanel(model, cell)};
    }

    QString caption() const override {
        if (call_.event == MemoSearch::Event::Start) {
            return Text::tr("The recursion starts at solve(0, 0), and computes only the reachable cells.");
        }
        if (call_.event == MemoSearch::Event::Return) {
            return choiceSentence(input, call_.cell, model.table->choiceAt(call_.cell));
        }
        const QString name = "solve" + toText(call_.cell);
        const QString lead = call_.via ? fill(Text::tr("Try “%1”."), nameOf(*call_.via)) + ' ' : QString();
        if (call_.event == MemoSearch::Event::Call) {
            return lead + fill(Text::tr("%1 is not known yet, so it goes on the stack, at depth %2."), name,
                               call_.stack.size());
        }
        if (call_.event == MemoSearch::Event::Base) {
            return lead + fill(Text::tr("%1 finds a pile empty, and returns 0 at once."), name);
        }
        return lead + fill(Text::tr("%1 is known already: the memo returns %2 with no more work."), name,
                           model.table->valueAt(call_.cell));
    }

    QString explainFocus() const override {
        if (isOver(input, *focus()) || model.isReachable(*focus())) {
            return Walkthrough::explainFocus();
        }
        return fill(Text::tr("No game reaches %1, so the recursion never computes it."), *focus());
    }

    bool isKnown(Cell cell) const override {
        return isOver(input, cell) || (memo_->storedAt(cell) > 0 && memo_->storedAt(cell) <= step);
    }

    void paintTrail(Canvas& canvas, const Viewport& viewport, double width) const override {
        if (!call_.stack.empty()) {
            paintMonotonePath(
                canvas, viewport, countOf(call_.stack) - 1, [&](int at) { return centreOf(call_.stack[at]); },
                {roundPen(canvas.theme().green.full, width + 2), roundPen(canvas.theme().green.soft, width)});
        }
    }

    Legend legend() const override {
        Legend legend = Walkthrough::legend();
        legend.entries.insert(
            legend.entries.begin(),
            swatchEntry(Text::tr("Call stack"), [](const Theme& theme) { return theme.green.soft; }));
        return legend;
    }

    CallVisit firstCall() const override { return {1}; }

    CallVisit callBy(Cell cell, CallVisit caller, Move move) const override {
        if (caller.kind != CallVisit::Kind::Made) {
            return {caller.step, CallVisit::Kind::Skipped};
        }
        const MemoSearch::Call call = memo_->callBy(cell, move);
        return {call.step,
                call.event == MemoSearch::Event::Hit ? CallVisit::Kind::Hit : CallVisit::Kind::Made};
    }

    std::vector<Cell> callPath() const override { return call_.stack; }

    Magnitude callsFrom(Cell cell, CallVisit visit) const override {
        if (visit.kind != CallVisit::Kind::Made) {
            return Walkthrough::callsFrom(cell, visit);
        }
        const Step calls = memo_->callsFrom(cell);
        return {std::log10(static_cast<double>(calls)), calls};
    }

private:
    bool hasUndecidedMoves() const override { return true; }

    void hideUnknown(int row, std::span<const int> columns, std::span<QRgb> colours,
                     QRgb paper) const override {
        for (std::size_t at = 0; at < columns.size(); ++at) {
            colours[at] = isKnown({row, columns[at]}) ? colours[at] : paper;
        }
    }

    std::shared_ptr<const MemoSearch> memo_;
    MemoSearch::Snapshot call_;
};

} // namespace

WalkthroughPtr memoWalkthrough(const Model& model, const ViewState& view, std::optional<Step> at) {
    return std::make_unique<MemoWalkthrough>(model, view, at);
}

} // namespace stepboard::card
