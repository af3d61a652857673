#include "ui/widgets/controls/appearance.h"

#include "ui/base/language.h"
#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/figure/text_style.h"
#include "ui/widgets/controls/flat_style.h"
#include "ui/widgets/controls/wheel_guard.h"

#include <QApplication>
#include <QToolTip>

namespace stepboard {
namespace {

constexpr int interfaceTextSize = 14;

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.background, theme.panel);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.foreground);
        palette.setColor(QPalette::Disabled, role, mix(theme.muted, theme.panel, 0.45));
    }
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::ToolTipBase, theme.background);
    palette.setColor(QPalette::AlternateBase, theme.highlight);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Midlight, mix(theme.panel, theme.border, 0.4)); // Behind the menus and tabs.
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Highlight, theme.blue.strong);
    palette.setColor(QPalette::HighlightedText, theme.background);
    palette.setColor(QPalette::Link, theme.blue.strong);
    palette.setColor(QPalette::BrightText, theme.red.strong);
    return palette;
}

} // namespace

std::vector<Option> themeOptions() {
    return {{"light", Text::tr("Light")}, {"dark", Text::tr("Dark")}, {"print", Text::tr("Print")}};
}

std::vector<Option> languageOptions() {
    return mapToList<std::vector<Option>>(languageCodes(), [](const QString& code) {
        return Option{code, languageName(code)};
    });
}

Appearance& Appearance::instance() {
    static Appearance appearance;
    return appearance;
}

void Appearance::start(const QString& themeFlag, const QString& languageFlag) {
    if (!std::exchange(started_, true)) {
        // In Qt 6.4 only the palette shows whether the system is dark, so read it before replacing it.
        systemIsDark_ = QApplication::palette().window().color().lightness() <
                        QApplication::palette().windowText().color().lightness();
        QApplication::setStyle(makeFlatStyle());
        installWheelGuard();
        QFont font = fontOf(FontFace::Regular, interfaceTextSize);
        font.setHintingPreference(QFont::PreferVerticalHinting);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        QApplication::setFont(font);
    }

    themeChoice_ = themeFlag.isEmpty() ? preferences::theme.get() : themeFlag;
    languageChoice_ = languageFlag.isEmpty() ? preferences::language.get() : languageFlag;
    reducesMotion_ = preferences::reducesMotion.get();
    setLanguage(languageChoice_.isEmpty() ? systemLanguage() : languageChoice_);
    applyTheme();
}

void Appearance::chooseTheme(const QString& id) {
    preferences::theme.set(themeChoice_ = id);
    applyTheme();
}

void Appearance::chooseLanguage(const QString& code) {
    preferences::language.set(languageChoice_ = code);
    setLanguage(code.isEmpty() ? systemLanguage() : code);
    Q_EMIT languageChanged();
}

void Appearance::setReducesMotion(bool reduces) {
    preferences::reducesMotion.set(reducesMotion_ = reduces);
    Q_EMIT changed();
}

void Appearance::applyTheme() {
    const Theme* chosen = findTheme(themeChoice_);
    theme_ = chosen ? chosen : findTheme(systemIsDark_ ? "dark" : "light");
    QApplication::setPalette(paletteOf(*theme_));
    QToolTip::setPalette(paletteOf(*theme_));
    Q_EMIT changed();
}

} // namespace stepboard
