#include "ui/problems/snake/editing.h"

#include "ui/base/text.h"

namespace stepboard::snake {
namespace {

EditControl turnAtControl(const std::shared_ptr<const Input>& input, int second) {
    const auto turn = std::ranges::find(input->turns, second, &Turn::second);
    const auto setTurnTo = [=](int option) {
        return setTurn(*input, second,
                       option == 0 ? std::nullopt : std::optional(static_cast<Side>(option - 1)));
    };
    return {.kind = EditControl::Kind::Options,
            .label = fill(Text::tr("Turn at second %1"), second),
            .apply = setTurnTo,
            .value = turn == input->turns.end() ? 0 : 1 + static_cast<int>(turn->side),
            .options = {Text::tr("None"), Text::tr("Left (L)"), Text::tr("Right (D)")},
            .enabled = second > 0};
}

std::vector<EditControl> lastTurnControls(const std::shared_ptr<const Input>& input) {
    using Kind = EditControl::Kind;
    const int last = input->turns.empty() ? 0 : input->turns.back().second;
    return {{Kind::Button, Text::tr("Add L"), [=](int) { return setTurn(*input, last + 1, Side::Left); }},
            {Kind::Button, Text::tr("Add D"), [=](int) { return setTurn(*input, last + 1, Side::Right); }},
            {.kind = Kind::Number,
             .label = Text::tr("Last turn at"),
             .apply = [=](int second) { return moveLastTurn(*input, second); },
             .value = last,
             .range = fields::turnTime.judgeLimits,
             .enabled = last > 0},
            {.kind = Kind::Button,
             .label = Text::tr("Remove it"),
             .apply = [=](int) { return setTurn(*input, last, std::nullopt); },
             .enabled = last > 0}};
}

} // namespace

EditActions editActionsOf(const std::shared_ptr<const Input>& input, std::optional<int> second) {
    std::vector<EditControl> controls =
        second ? std::vector{turnAtControl(input, *second)} : lastTurnControls(input);
    controls.insert(controls.begin(),
                    {EditControl::Kind::Number, Text::tr("Board size"),
                     [=](int size) { return resize(*input, size); }, input->size, fields::size.limits});
    return {Text::tr("Click a cell to place or remove an apple."), controls,
            [=](Cell cell) { return toggleApple(*input, cell); }};
}

} // namespace stepboard::snake
