#pragma once

#include "engine/core/range.h"
#include "ui/figure/settings.h"

#include <QStringList>

#include <variant>
#include <vector>

namespace stepboard {

/// One choice in a list: a stable id for files and flags, and a label for the user.
struct Option {
    QString id;
    QString label;
};

QStringList idsOf(const std::vector<Option>& options);

/// Describes one key of `Settings`. Its control, menu, command-line flag and field in a lesson are all
/// generated from this.
struct Setting {
    std::variant<const Method::AnyKey*, const Display::AnyKey*, const Formula::AnyKey*> key;
    QString title;
    std::vector<Option> options{}; ///< In the order of the key's values. Empty for a number.
    Range range{};                 ///< The allowed values of a number.
    bool isRule = false;           ///< Whether it decides which answer is correct.

    QString id() const;
    bool isMethod() const { return std::holds_alternative<const Method::AnyKey*>(key); }
    /// Returns the allowed values for a message, as `a|b|c` or `0..9`.
    QString legalValues() const;

    /// Returns this setting's value in `settings`: an option's id, or a number.
    QString valueIn(const Settings& settings) const;
    /// Parses `value` and stores it in `settings`. Returns false, and changes nothing, if it is not allowed.
    /// Storing a `Formula` value also clears the comparison's mistake and program output.
    bool store(const QString& value, Settings& settings) const;
};

} // namespace stepboard
