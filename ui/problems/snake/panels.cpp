#include "ui/problems/snake/panels.h"

#include "ui/base/text.h"
#include "ui/problems/snake/captions.h"

namespace stepboard::snake {
namespace {

QString turnText(Turn turn) {
    return QString("%1 %2").arg(turn.second).arg(letterOf(turn.side));
}

/// Shows the body, with the cell that this step has popped. While the board moves between two steps, it shows
/// a cell on its way in or out.
FigurePtr dequeOf(const ModelPtr& model, const ViewState& view) {
    const double fraction = view.position.fraction;
    const Range now = snapshotOf(model->game, view).body;
    const Range next = fraction > 0 ? snapshotOf(model->game, view, 1).body : now;
    const Range before =
        fraction == 0 && view.position.step > 0 ? snapshotOf(model->game, view, -1).body : now;
    const Range shown{before.low, next.high};
    const auto chipAt = [=](int index) {
        const int at = shown.low + index;
        const Cell cell = model->game.path()[at];
        double opacity = at > now.high ? fraction : 1;
        opacity = at < next.low ? 1 - fraction : opacity;
        return ChipList::Chip{QString("%1,%2").arg(cell.row).arg(cell.column), (index + 1.0) / shown.size(),
                              opacity, at < now.low};
    };
    const QString widest = QString("%1,%1").arg(model->input->size);
    const auto chips = std::make_shared<ChipList>(shown.size(), chipAt, widest, &Theme::green,
                                                  model->game.meals().size() < 4 ? 1 : 2);
    chips->labelEnds(next.low > before.low ? Text::tr("← popped") : QString(),
                     next.high > before.high ? Text::tr("pushed ←") : QString());
    return chips;
}

/// Shows the turns that have been made as outlines, and the next one in full colour.
FigurePtr turnsOf(const ModelPtr& model, int made) {
    const std::vector<Turn>& turns = model->input->turns;
    const auto chipAt = [model, made](int index) {
        return ChipList::Chip{.text = turnText(model->input->turns[index]),
                              .shade = index == made ? 1 : 0.4,
                              .isGone = index < made};
    };
    return std::make_shared<ChipList>(
        countOf(turns), chipAt, turns.empty() ? QString() : turnText({turns.back().second, Side::Right}),
        &Theme::blue, turns.size() <= 5 ? 1 : 2);
}

} // namespace

std::vector<Panel> panelsOf(const ModelPtr& model, const ViewState& view) {
    const Snapshot snapshot = snapshotOf(model->game, view);
    const std::vector<Turn>& turns = model->input->turns;
    const bool turnsLeft = snapshot.turnsMade < countOf(turns);
    std::vector<NameValueTable::Row> facts{
        {Text::tr("second"), formatThousands(snapshot.second)},
        {Text::tr("direction"), nameOf(snapshot.direction)},
        {Text::tr("length"), formatThousands(snapshot.body.size())},
        {Text::tr("next turn"), turnsLeft ? turnText(turns[snapshot.turnsMade]) : Text::tr("none")},
    };
    return {{Text::tr("Body (deque), tail to head"), dequeOf(model, view), "deque", true},
            {.title = Text::tr("Turns"),
             .figure = turnsOf(model, snapshot.turnsMade),
             .id = "turns",
             .isFlexible = true,
             .showsInput = true},
            {Text::tr("State"), std::make_shared<NameValueTable>(std::move(facts)), "state"}};
}

ItemList turnList(const ModelPtr& model, const ViewState& view, bool showsFuture) {
    const int made = snapshotOf(model->game, view).turnsMade;
    const int count = countOf(model->input->turns);
    const int reached = showsFuture ? countOf(model->game.turnsMade()) : count;
    const auto itemAt = [=](int row) {
        const Turn turn = model->input->turns[row];
        ItemList::Item item{turnText(turn) + " · " + nameOf(turn.side), {}, row >= reached};
        if (row >= reached) {
            item.status = Text::tr("never reached");
        } else if (row <= made) {
            item.status = row < made ? Text::tr("done") : Text::tr("next");
        }
        return item;
    };
    const auto activate = [model](int row, ViewState& target) {
        target.position.step = stepOf(model->game, target, model->input->turns[row].second, Phase::Turn);
    };
    return {Text::tr("Turns"), count, made < reached ? made : -1, itemAt, activate};
}

QStringList codeTagsOf(const Solution& game, const Snapshot& snapshot) {
    if (snapshot.ended) {
        return {game.ending() == Ending::Wall ? "wall" : "body"};
    }
    const QString feed = game.eatsAt(snapshot.second) ? "eat" : "pop";
    const bool turns = game.turnAt(snapshot.second).has_value();
    switch (snapshot.phase) {
    case Phase::Move:
        return {"move"};
    case Phase::Test:
        return {"wall", "body", "push"};
    case Phase::Eat:
        return {feed};
    case Phase::Turn:
        return {turns ? "turn" : "no-turn"};
    case Phase::Whole:
        return turns ? QStringList{"push", feed, "turn"} : QStringList{"push", feed};
    case Phase::Start:
        break;
    }
    return {};
}

} // namespace stepboard::snake
