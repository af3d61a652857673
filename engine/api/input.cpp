#include "engine/api/input_data.h"
#include "engine/input/parsed_text.h"
#include "engine/problems.h"

namespace stepboard::v1 {

std::string Input::problem() const {
    return std::string(data_->problem->id());
}

std::string Input::text() const {
    return data_->problem->write(data_->input);
}

std::vector<int> Input::answer() const {
    return data_->problem->answer(data_->input, {});
}

ReadResult read(std::string_view text, std::string_view problem) {
    const Problem* chosen = findProblem(problem);
    if (!chosen && !problem.empty()) {
        throw std::invalid_argument("no such problem: " + std::string(problem));
    }
    const ParsedText reading =
        stepboard::read(std::make_shared<const std::string>(text), problems(), {chosen});
    if (const Diagnostic* error = reading.firstError()) {
        return {
            {},
            Error{error->position.line, error->position.column, std::string(error->subject), error->found}};
    }
    ReadResult result;
    for (const Case& each : reading.cases) {
        result.cases.emplace_back(
            std::make_shared<const Input::Data>(Input::Data{reading.problem, each.input}));
    }
    return result;
}

} // namespace stepboard::v1
