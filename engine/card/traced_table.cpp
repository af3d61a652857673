#include "engine/card/traced_table.h"

namespace stepboard::card {

ScoreTable::ScoreTable(const Input& input, TableMeaning meaning, FillingRules rules)
    : size_(input.size()), sharesRows_(rules.sharesRows),
      values_(static_cast<std::size_t>(size_ + 1) * (size_ + 1),
              meaning == TableMeaning::ToCome || rules.startsAnywhere ? 0 : -1) {
    values_.front() = 0;
    for (int index = 0; index < size_ * size_; ++index) {
        const int place = meaning == TableMeaning::ToCome ? size_ * size_ - 1 - index : index;
        fillCell(input, {place / size_, place % size_}, meaning, rules);
    }
}

void ScoreTable::fillCell(const Input& input, Cell cell, TableMeaning meaning, FillingRules rules) {
    const int left = input.left[cell.row];
    const int right = input.right[cell.column];
    const bool mayTake = left == right ? rules.takesEqual : (right < left) != rules.takesLarger;
    int& here = values_[offsetOf(cell)];
    const auto move = [&](int down, int across, int gain) {
        int& there = values_[offsetOf({cell.row + down, cell.column + across})];
        if (meaning == TableMeaning::ToCome) {
            here = std::max(here, there + gain);
        } else if (here >= 0) {
            there = std::max(there, here + gain);
        }
    };
    if (mayTake) {
        move(0, 1, right);
    }
    if (!mayTake || meaning != TableMeaning::SoFarGreedy) {
        move(1, 0, 0);
        if (rules.discardsBoth) {
            move(1, 1, 0);
        }
    }
}

TracedTable::TracedTable(const Trace& trace, TableReading reading, const Input& input)
    : trace_(trace), reading_(std::move(reading)), size_(input.size()), right_(input, reading_.meaning) {
    const std::vector<const TraceVariable*> all = variablesOf(trace, reading_.table);
    variable_ = all.empty() ? nullptr : all.front();
}

const History<Atom>& TracedTable::historyOf(Cell cell) const {
    static const History<Atom> none;
    return variable_ ? variable_->historyOf(reading_.indicesOf(cell, size_)) : none;
}

bool TracedTable::isScore(const History<Atom>& history, int index) const {
    constexpr std::int64_t largestScore = 100'000'000; // More is a mark for "not yet", or was never set.
    const auto& [step, value] = history.entries()[index];
    const std::optional<std::int64_t> number = value.number();
    if (!number || *number < 0 || *number > largestScore || (index == 0 && step == variable_->firstStep())) {
        return false;
    }
    // A 0 is a score only in place of such a mark, and if it is not written to a whole row.
    const bool replacesMark = index > 0 && history.entries()[index - 1].value.number().value_or(-1) == -1;
    return *number > 0 || (replacesMark && variable_->cellsChangedAt(step).size() == 1);
}

std::optional<int> TracedTable::firstWriteTo(Cell cell) const {
    const History<Atom>& history = historyOf(cell);
    for (int index = 0; index < countOf(history.entries()); ++index) {
        if (isScore(history, index)) {
            return history.entries()[index].step;
        }
    }
    return std::nullopt;
}

std::optional<int> TracedTable::wrongFrom(Cell cell) const {
    // Programs differ in what they do with a score so far once a pile is empty.
    if (reading_.meaning != TableMeaning::ToCome && std::max(cell.row, cell.column) == size_) {
        return std::nullopt;
    }
    const History<Atom>& history = historyOf(cell);
    int last = countOf(history.entries()) - 1;
    while (last >= 0 && history.entries()[last].value.isMissing()) {
        --last; // The table has gone out of scope.
    }
    if (last < 0 || !isScore(history, last)) {
        return std::nullopt;
    }
    const std::int64_t right = right_.at(cell).value_or(0);
    const auto numberAt = [&](int index) { return history.entries()[index].value.number().value_or(0); };
    if (numberAt(last) <= right) {
        return numberAt(last) < right && trace_.reachedEnd ? std::optional(history.entries()[last].step)
                                                           : std::nullopt;
    }
    while (last > 0 && numberAt(last - 1) > right && isScore(history, last - 1)) {
        --last;
    }
    return history.entries()[last].step;
}

std::vector<int> TracedTable::writingSteps() const {
    std::vector<int> steps = variable_ ? stepsChanging({variable_}) : std::vector<int>();
    int first = trace_.lastStep() + 1;
    for (int index = 0; index < (size_ + 1) * (size_ + 1); ++index) {
        first = std::min(first, firstWriteTo({index / (size_ + 1), index % (size_ + 1)}).value_or(first));
    }
    std::erase_if(steps, [first](int step) { return step < first; });
    return steps;
}

std::optional<TableDifference> TracedTable::firstDifference() const {
    std::optional<TableDifference> first;
    for (int index = 0; index < (size_ + 1) * (size_ + 1); ++index) {
        const Cell cell{index / (size_ + 1), index % (size_ + 1)};
        if (const std::optional<int> step = wrongFrom(cell); step && (!first || *step < first->step)) {
            first = {*step, cell, historyOf(cell).at(*step).number().value_or(0), right_.at(cell)};
        }
    }
    return first;
}

} // namespace stepboard::card
