#include "engine/check/checking.h"

namespace stepboard {

std::vector<KnownMistake> wrongAnswerMistakes(std::span<const std::string_view> ids) {
    return mapToList<std::vector<KnownMistake>>(ids, [](std::string_view id) { return KnownMistake{id}; });
}

std::vector<std::string_view> splitCombination(std::string_view combination) {
    std::vector<std::string_view> parts;
    while (!combination.empty()) {
        parts.push_back(combination.substr(0, combination.find('+')));
        combination.remove_prefix(std::min(parts.back().size() + 1, combination.size()));
    }
    return parts;
}

std::vector<std::string> Checking::wrongAnswerIds(const Method& reference) const {
    std::vector<KnownMistake> all = mistakes(reference);
    std::erase_if(all, [](const KnownMistake& m) { return m.symptom != KnownMistake::Symptom::WrongAnswer; });
    return mapToList<std::vector<std::string>>(all, [](const KnownMistake& m) { return std::string(m.id); });
}

std::vector<std::string> Checking::combinations(const Method& reference) const {
    const std::vector<std::string> all = wrongAnswerIds(reference);
    std::vector<std::string> pairs;
    std::vector<std::string> triples;
    for (auto first = all.begin(); first != all.end(); ++first) {
        for (auto second = first + 1; second != all.end(); ++second) {
            pairs.push_back(*first + '+' + *second);
            for (auto third = second + 1; third != all.end(); ++third) {
                triples.push_back(pairs.back() + '+' + *third);
            }
        }
    }
    pairs.insert(pairs.end(), triples.begin(), triples.end());
    return pairs;
}

} // namespace stepboard
