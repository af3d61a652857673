#include "engine/problems.h"

#include "engine/card/problem.h"
#include "engine/coin/problem.h"
#include "engine/snake/problem.h"

#include <array>

namespace stepboard {

Problems problems() {
    static const std::array all{&snake::problem(), &coin::problem(), &card::problem()};
    return all;
}

const Problem* findProblem(std::string_view name) {
    for (const Problem* problem : problems()) {
        if (name == problem->id() || name == std::to_string(problem->judgeNumber())) {
            return problem;
        }
    }
    return nullptr;
}

} // namespace stepboard
