#include "engine/coin/input.h"

namespace stepboard::coin {
namespace {

constexpr int roundsAt = 0;
constexpr PairList queryList{1};

} // namespace

Input read(CaseReader& reader) {
    Input input{reader.numberOnOwnLine(fields::rounds), {}};
    const ItemCount queries = reader.count(fields::queryCount);
    for (int i = 0; i < queries.value && reader.beginPair(queries, i, fields::younghee, fields::dongsu);
         ++i) {
        const int m = reader.number(fields::younghee, {0, input.rounds});
        const int n = reader.number(fields::dongsu, {0, input.rounds});
        input.queries.push_back({m, n});
    }
    return input;
}

std::string write(const Input& input) {
    std::string text = std::to_string(input.rounds) + '\n' + std::to_string(input.queries.size()) + '\n';
    for (const Score query : input.queries) {
        text += std::to_string(query.m) + ' ' + std::to_string(query.n) + '\n';
    }
    return text;
}

std::optional<Score> queryAt(const Input& input, int value) {
    return queryList.itemAt(input.queries, value);
}

ValueEdits toggleQuery(const Input& input, Score score) {
    ValueEdits edits = queryList.removeIf(input.queries, [&](Score query) { return query == score; });
    const int count = countOf(input.queries);
    if (!edits.empty() || !score.isWithin(input.rounds) || count == fields::queryCount.limits.high) {
        return edits;
    }
    return queryList.insert(count, count, std::to_string(score.m), std::to_string(score.n));
}

ValueEdits setRounds(const Input& input, int rounds) {
    if (rounds == input.rounds || !fields::rounds.limits.contains(rounds)) {
        return {};
    }
    ValueEdits edits =
        queryList.removeIf(input.queries, [&](Score query) { return !query.isWithin(rounds); });
    edits.push_back(ValueEdit::replace(roundsAt, rounds));
    return edits;
}

} // namespace stepboard::coin
