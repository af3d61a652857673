#include "ui/scene/setting.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

auto& choicesFor(const Method::AnyKey* /*key*/, auto& settings) {
    return settings.method;
}

auto& choicesFor(const Display::AnyKey* /*key*/, auto& settings) {
    return settings.display;
}

auto& choicesFor(const Formula::AnyKey* /*key*/, auto& settings) {
    return settings.comparison.formula;
}

} // namespace

QStringList idsOf(const std::vector<Option>& options) {
    return mapToList<QStringList>(options, &Option::id);
}

QString Setting::id() const {
    return std::visit([](auto* own) { return toText(own->id); }, key);
}

QString Setting::legalValues() const {
    return options.empty() ? QString("%1..%2").arg(range.low).arg(range.high) : idsOf(options).join('|');
}

QString Setting::valueIn(const Settings& settings) const {
    const int number = std::visit([&](auto* own) { return choicesFor(own, settings).number(*own); }, key);
    return options.empty() ? QString::number(number) : options[number].id;
}

bool Setting::store(const QString& value, Settings& settings) const {
    const int number = options.empty() ? value.toInt() : static_cast<int>(idsOf(options).indexOf(value));
    if (options.empty() ? !range.contains(number) || QString::number(number) != value : number < 0) {
        return false;
    }
    std::visit([&](auto* own) { choicesFor(own, settings).setNumber(*own, number); }, key);
    if (std::holds_alternative<const Formula::AnyKey*>(key)) {
        settings.comparison = {.formula = settings.comparison.formula}; // The others would hide it.
    }
    return true;
}

} // namespace stepboard
