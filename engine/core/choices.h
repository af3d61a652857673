#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string_view>

namespace stepboard {

/// A map from keys to typed values, in which a key has its default value until it is set. A problem declares
/// its own keys as constants, so shared code can carry the values without knowing them. `Role` is a tag type
/// that keeps different kinds of choices apart.
template <typename Role>
class Choices {
public:
    /// A key without its value type. Keys are compared by address, so two problems may use the same `id`.
    struct AnyKey {
        std::string_view id; ///< The name used in flags and lessons.
        int defaultValue = 0;
    };

    template <typename Value>
    struct Key : AnyKey {};

    template <typename Value>
    Value operator[](const Key<Value>& key) const {
        return static_cast<Value>(number(key));
    }
    template <typename Value>
    void set(const Key<Value>& key, Value value) {
        setNumber(key, static_cast<int>(value));
    }

    /// Returns the key's value as an `int`, for code that does not know its type.
    int number(const AnyKey& key) const {
        return values_.contains(&key) ? values_.at(&key) : key.defaultValue;
    }
    void setNumber(const AnyKey& key, int number) {
        values_.erase(&key);
        if (number != key.defaultValue) {
            values_[&key] = number;
        }
    }

    /// Returns the values that differ from their defaults.
    const std::map<const AnyKey*, int>& changed() const { return values_; }

    bool operator==(const Choices&) const = default;

private:
    std::map<const AnyKey*, int> values_;
};

/// The choices that say what to solve: under which rule, and by which algorithm.
using Method = Choices<struct MethodRole>;

/// Returns the index of `id` in `ids`, or nothing if it is not there.
inline std::optional<int> indexOf(std::string_view id, std::span<const std::string_view> ids) {
    const auto found = std::ranges::find(ids, id);
    return found == ids.end() ? std::nullopt : std::optional(static_cast<int>(found - ids.begin()));
}

} // namespace stepboard
