#include "engine/card/input.h"

namespace stepboard::card {
namespace {

constexpr int sizeAt = 0;

int cardAt(const Input& input, Pile pile, int index) {
    return sizeAt + 1 + (pile == Pile::Right ? input.size() : 0) + index;
}

std::vector<int> readPile(CaseReader& reader, const ItemCount& size, const Field& card) {
    std::vector<int> pile;
    reader.beginRow(size, card);
    while (reader.ok() && countOf(pile) < size.value) {
        pile.push_back(reader.number(card));
    }
    return pile;
}

std::string writePile(const std::vector<int>& pile) {
    std::string line;
    for (const int card : pile) {
        line += std::to_string(card) + ' ';
    }
    line.back() = '\n';
    return line;
}

} // namespace

Input read(CaseReader& reader) {
    const std::optional<ItemCount> implied = reader.listLength(fields::size);
    const ItemCount size = implied ? *implied : reader.count(fields::size);
    std::vector<int> left = readPile(reader, size, fields::left);
    return {std::move(left), readPile(reader, size, fields::right)};
}

std::string write(const Input& input) {
    return std::to_string(input.size()) + '\n' + writePile(input.left) + writePile(input.right);
}

ValueEdits setCard(const Input& input, Pile pile, int index, int number) {
    if (!fields::left.limits.contains(number) ||
        (pile == Pile::Left ? input.left : input.right)[index] == number) {
        return {};
    }
    return {ValueEdit::replace(cardAt(input, pile, index), number)};
}

ValueEdits duplicateCards(const Input& input, int i, int j) {
    if (input.size() == fields::size.limits.high) {
        return {};
    }
    return {ValueEdit::replace(sizeAt, input.size() + 1),
            ValueEdit::appendValue(cardAt(input, Pile::Left, i), input.left[i]),
            ValueEdit::appendValue(cardAt(input, Pile::Right, j), input.right[j])};
}

ValueEdits removeCards(const Input& input, int i, int j) {
    if (input.size() == fields::size.limits.low) {
        return {};
    }
    return {ValueEdit::replace(sizeAt, input.size() - 1), ValueEdit::remove(cardAt(input, Pile::Left, i), 1),
            ValueEdit::remove(cardAt(input, Pile::Right, j), 1)};
}

} // namespace stepboard::card
