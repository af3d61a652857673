#pragma once

#include "engine/core/result.h"

#include <QString>

#include <cstdint>
#include <variant>

namespace stepboard {

/// Says why something could not be done, in a message for the user.
struct Failure {
    enum class Kind : std::uint8_t {
        InvalidRequest, ///< The request or the input is wrong.
        System,         ///< A file could not be read or written, or a program could not be started.
    };

    QString message;
    Kind kind = Kind::InvalidRequest;
};

/// The value of a success that has nothing to return.
using Done = std::monostate;

/// The result of something that can fail: a value or a `Failure`. It converts to true on success.
template <typename Value = Done>
using Outcome = Result<Value, Failure>;

} // namespace stepboard
