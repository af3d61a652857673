#include "engine/snake/rules.h"

#include "engine/check/checking.h"

namespace stepboard::snake {

Rules Rules::of(const Method& method, std::string_view mistake) {
    Rules rules{method[ruleKey]};
    for (const std::string_view id : splitCombination(mistake)) {
        const auto otherRule = indexOf(id, tailRuleIds);
        rules.tail = otherRule ? static_cast<TailRule>(*otherRule) : rules.tail;
        const Mistake made =
            otherRule ? Mistake::TailFirst : static_cast<Mistake>(indexOf(id, mistakeIds).value_or(-1) + 1);
        if (rules.mistake == Mistake::None) {
            rules.mistake = made;
        } else {
            rules.otherMistakes |= 1U << static_cast<int>(made);
        }
    }
    return rules;
}

Rules Rules::withOtherTail() const {
    return {tail == TailRule::HeadFirst ? TailRule::TailFirst : TailRule::HeadFirst, mistake};
}

Setup setUp(const Input& input, Rules rules) {
    Range side{1, input.size};
    side.low -= rules.hasMistake(Mistake::WallAtZero) ? 1 : 0;
    side.high += rules.hasMistake(Mistake::WallTooFar) ? 1 : 0;
    side.high -= rules.hasMistake(Mistake::WallTooNear) && input.size > 1 ? 1 : 0;
    Setup setup{{side, side}, {}, {}};

    for (Cell apple : input.apples) {
        if (rules.hasMistake(Mistake::SwappedAxes)) {
            apple = {apple.column, apple.row};
        }
        if (rules.hasMistake(Mistake::ApplesFromZero)) {
            apple = {apple.row + 1, apple.column + 1};
        }
        if (setup.board.contains(apple)) {
            setup.apples.push_back(apple);
        }
    }

    int elapsed = 0;
    for (Turn turn : input.turns) {
        if (rules.hasMistake(Mistake::RelativeTimes)) {
            elapsed += turn.second;
            turn.second = elapsed;
        }
        if (rules.hasMistake(Mistake::TurnBeforeMove)) {
            --turn.second;
        }
        if (rules.hasMistake(Mistake::SwappedTurns)) {
            turn.side = opposite(turn.side);
        }
        if (elapsed > 2 * fields::turnTime.limits.high) {
            break; // The snake has hit a wall long before.
        }
        setup.turns.push_back(turn);
    }
    return setup;
}

} // namespace stepboard::snake
