#pragma once

#include <any>
#include <memory>
#include <utility>

namespace stepboard {

/// Holds an immutable input of any problem, so that shared code can pass it on without knowing its type.
/// Copies share the value.
class AnyInput {
public:
    template <typename Input>
    static AnyInput of(Input input) {
        return fromShared(std::make_shared<const Input>(std::move(input)));
    }

    template <typename Input>
    static AnyInput fromShared(std::shared_ptr<const Input> input) {
        AnyInput result;
        result.value_ = std::move(input);
        return result;
    }

    bool isEmpty() const { return !value_.has_value(); }

    /// Returns the input as its real type. Throws `std::bad_any_cast` if it is another problem's, or empty.
    template <typename Input>
    std::shared_ptr<const Input> as() const {
        return std::any_cast<std::shared_ptr<const Input>>(value_);
    }

private:
    std::any value_;
};

} // namespace stepboard
