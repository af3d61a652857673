#pragma once

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace stepboard {

/// Named choices, spelled as the command line spells them: `rule` = `tail-first`. A problem reads the
/// names it knows, and takes its default for one that is absent.
class Variant {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Variant() = default;
    Variant(std::initializer_list<Values::value_type> values) : values_(values) {}

    std::string_view get(std::string_view name) const {
        const auto found = values_.find(name);
        return found == values_.end() ? std::string_view() : found->second;
    }
    /// Which of `ids` is chosen for `name`, if any is.
    std::optional<int> indexOf(std::string_view name, std::span<const std::string_view> ids) const {
        const auto found = std::ranges::find(ids, get(name));
        return found == ids.end() ? std::nullopt : std::optional(static_cast<int>(found - ids.begin()));
    }
    int number(std::string_view name, int fallback) const {
        const std::string_view text = get(name);
        std::from_chars(text.data(), text.data() + text.size(), fallback);
        return fallback;
    }
    void set(std::string_view name, std::string_view value) { values_[std::string(name)] = value; }
    /// Where both have a name, `other` wins.
    void merge(const Variant& other) {
        for (const auto& [name, value] : other.values_) {
            values_[name] = value;
        }
    }
    const Values& values() const { return values_; }
    bool operator==(const Variant&) const = default;

private:
    Values values_;
};

} // namespace stepboard
