#pragma once

#include <utility>
#include <variant>

namespace stepboard {

/// Holds either a value or an error, like `std::expected`. It converts to true if it holds a value.
template <typename Value, typename Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    Value& operator*() { return std::get<0>(state_); }
    const Value& operator*() const { return std::get<0>(state_); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<Value, Error> state_;
};

} // namespace stepboard
