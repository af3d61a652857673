#include "engine/snake/input.h"

#include <algorithm>
#include <unordered_set>

namespace stepboard::snake {
namespace {

constexpr int sizeAt = 0;
constexpr PairList appleList{1};

PairList turnListOf(const Input& input) {
    return {appleList.at(countOf(input.apples))};
}

} // namespace

Input read(CaseReader& reader) {
    Input input{reader.numberOnOwnLine(fields::size), {}, {}};

    const ItemCount apples = reader.count(fields::appleCount);
    std::unordered_set<int> taken;
    for (int i = 0; i < apples.value && reader.beginPair(apples, i, fields::appleRow, fields::appleColumn);
         ++i) {
        const int row = reader.number(fields::appleRow, {1, input.size});
        const int column = reader.number(fields::appleColumn, {1, input.size});
        input.apples.push_back({row, column});
        if (input.apples.back() == startCell) {
            reader.reject(diagnosticIds::appleOnStart);
        } else if (!taken.insert(row * input.size + column).second) {
            reader.noteQuirk(diagnosticIds::appleTwice);
        }
    }

    const ItemCount turns = reader.count(fields::turnCount);
    for (int i = 0; i < turns.value && reader.beginPair(turns, i, fields::turnTime, fields::turnSide); ++i) {
        const int second = reader.number(fields::turnTime);
        const Side side = reader.letter(fields::turnSide, "LD") == 'L' ? Side::Left : Side::Right;
        if (i > 0 && second <= input.turns.back().second) {
            reader.reject(diagnosticIds::turnNotLater, input.turns.back().second);
        }
        input.turns.push_back({second, side});
    }
    return input;
}

std::string write(const Input& input) {
    std::string text = std::to_string(input.size) + '\n' + std::to_string(input.apples.size()) + '\n';
    for (const Cell apple : input.apples) {
        text += std::to_string(apple.row) + ' ' + std::to_string(apple.column) + '\n';
    }
    text += std::to_string(input.turns.size()) + '\n';
    for (const Turn turn : input.turns) {
        text += std::to_string(turn.second) + ' ' + letterOf(turn.side) + '\n';
    }
    return text;
}

std::optional<Cell> appleAt(const Input& input, int value) {
    return appleList.itemAt(input.apples, value);
}

std::optional<Turn> turnAt(const Input& input, int value) {
    return turnListOf(input).itemAt(input.turns, value);
}

ValueEdits toggleApple(const Input& input, Cell cell) {
    ValueEdits edits = appleList.removeIf(input.apples, [&](Cell apple) { return apple == cell; });
    const int count = countOf(input.apples);
    if (!edits.empty() || cell == startCell || !input.board().contains(cell) ||
        count == fields::appleCount.limits.high) {
        return edits;
    }
    return appleList.insert(count, count, std::to_string(cell.row), std::to_string(cell.column));
}

ValueEdits resize(const Input& input, int size) {
    if (size == input.size || !fields::size.limits.contains(size)) {
        return {};
    }
    ValueEdits edits = appleList.removeIf(
        input.apples, [&](Cell apple) { return std::max(apple.row, apple.column) > size; });
    edits.push_back(ValueEdit::replace(sizeAt, size));
    return edits;
}

ValueEdits setTurn(const Input& input, int second, std::optional<Side> side) {
    const auto found = std::ranges::lower_bound(input.turns, second, {}, &Turn::second);
    const int count = countOf(input.turns);
    const PairList turnList = turnListOf(input);
    const int index = static_cast<int>(found - input.turns.begin());
    const std::string letter(1, letterOf(side.value_or(Side::Left)));
    if (found != input.turns.end() && found->second == second) {
        if (!side) {
            return turnList.removeIf(input.turns, [&](Turn turn) { return turn.second == second; });
        }
        return side == found->side ? ValueEdits{}
                                   : ValueEdits{ValueEdit::replace(turnList.at(index) + 1, letter)};
    }
    if (!side || !fields::turnTime.limits.contains(second) || count == fields::turnCount.limits.high) {
        return {};
    }
    return turnList.insert(index, count, std::to_string(second), letter);
}

ValueEdits moveLastTurn(const Input& input, int second) {
    const int last = countOf(input.turns) - 1;
    if (last < 0 || !fields::turnTime.limits.contains(second) ||
        (last > 0 && second <= input.turns[last - 1].second)) {
        return {};
    }
    return {ValueEdit::replace(turnListOf(input).at(last), second)};
}

} // namespace stepboard::snake
