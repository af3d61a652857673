#pragma once

#include "engine/api/include/stepboard/input.h"
#include "engine/core/problem.h"

#include <stdexcept>

namespace stepboard {

struct v1::Input::Data {
    const Problem* problem;
    AnyInput input;

    /// Returns the input as its real type. Throws `std::invalid_argument` unless it is an input of `wanted`.
    template <typename Own>
    std::shared_ptr<const Own> inputFor(const Problem& wanted) const {
        if (problem != &wanted) {
            throw std::invalid_argument("expected an input of " + std::string(wanted.id()));
        }
        return input.as<Own>();
    }
};

} // namespace stepboard
