#include "engine/card/memo_search.h"

#include <bit>
#include <ranges>

namespace stepboard::card {

void MemoSearch::StepSet::add(Step step) {
    while (countOf(words_) <= step / 64) {
        words_.push_back(0);
        before_.push_back(total_);
    }
    words_.back() |= std::uint64_t{1} << (step % 64);
    ++total_;
}

Step MemoSearch::StepSet::countUpTo(Step step) const {
    if (step / 64 >= countOf(words_)) {
        return total_;
    }
    return before_[step / 64] + std::popcount(words_[step / 64] << (63 - step % 64));
}

std::optional<Step> MemoSearch::StepSet::firstFrom(Step step) const {
    for (step = std::max<Step>(step, 0); step / 64 < countOf(words_); step = (step / 64 + 1) * 64) {
        if (const std::uint64_t rest = words_[step / 64] >> (step % 64); rest != 0) {
            return step + std::countr_zero(rest);
        }
    }
    return std::nullopt;
}

MemoSearch::MemoSearch(std::shared_ptr<const Input> input, const Progress& progress)
    : input_(std::move(input)), called_(static_cast<std::size_t>(input_->size()) * input_->size()),
      returned_(called_.size()) {
    struct Frame {
        Cell cell;
        int tried = 0;
    };
    std::vector<Frame> stack{{}};
    called_[offsetOf({})] = ++length_;
    while (!stack.empty()) {
        Frame& frame = stack.back();
        if (frame.tried == countOf(allMoves) || !isLegal(*input_, frame.cell, allMoves[frame.tried])) {
            returned_[offsetOf(frame.cell)] = ++length_;
            stores_.add(length_);
            if (frame.cell.column == 0) {
                progress.report(input_->size() - frame.cell.row, input_->size());
            }
            stack.pop_back();
            continue;
        }
        const Cell next = cellAfterMove(frame.cell, allMoves[frame.tried++]);
        ++length_;
        if (isOver(*input_, next)) {
            continue;
        }
        if (called_[offsetOf(next)] != 0) {
            hits_.add(length_);
        } else {
            called_[offsetOf(next)] = length_;
            stack.push_back({next});
        }
    }
}

Step MemoSearch::stepOfStore(Step count) const {
    return *std::ranges::partition_point(std::views::iota(0, length_),
                                         [&](int step) { return stores_.countUpTo(step) < count; });
}

MemoSearch::Call MemoSearch::callBy(Cell caller, Move move) const {
    Call call{called_[offsetOf(caller)] + 1};
    for (const Move tried : allMoves) {
        const Cell next = cellAfterMove(caller, tried);
        call.event = Event::Base;
        if (!isOver(*input_, next)) {
            call.event = called_[offsetOf(next)] == call.step ? Event::Call : Event::Hit;
        }
        if (tried == move) {
            break;
        }
        call.step = (call.event == Event::Call ? returned_[offsetOf(next)] : call.step) + 1;
    }
    return call;
}

Step MemoSearch::callsFrom(Cell cell) const {
    const Step first = called_[offsetOf(cell)];
    const Step last = returned_[offsetOf(cell)];
    return last - first + 1 - (stores_.countUpTo(last) - stores_.countUpTo(first));
}

MemoSearch::Snapshot MemoSearch::at(Step step) const {
    step = std::min(step, length());
    Snapshot snapshot;
    if (step <= 0) {
        return snapshot;
    }
    snapshot.hits = hits_.countUpTo(step);
    snapshot.stored = stores_.countUpTo(step);
    snapshot.stack.push_back(snapshot.cell);
    // Each round goes one call deeper, into the call whose steps include the one wanted.
    while (step != called_[offsetOf(snapshot.cell)] && step != returned_[offsetOf(snapshot.cell)]) {
        for (const Move move : allMoves) {
            const Call call = callBy(snapshot.cell, move);
            const Cell next = cellAfterMove(snapshot.cell, move);
            if (step > (call.event == Event::Call ? returned_[offsetOf(next)] : call.step)) {
                continue;
            }
            snapshot.cell = next;
            snapshot.via = move;
            snapshot.stack.push_back(next);
            if (call.event != Event::Call) {
                snapshot.event = call.event;
                return snapshot;
            }
            break;
        }
    }
    snapshot.event = step == called_[offsetOf(snapshot.cell)] ? Event::Call : Event::Return;
    return snapshot;
}

} // namespace stepboard::card
