#pragma once

#include "ui/scene/problem_ui.h"

#include <QObject>

namespace stepboard {

/// Holds the program's theme, language and Reduce Motion setting, and remembers them between runs.
class Appearance : public QObject {
    Q_OBJECT

public:
    static Appearance& instance();

    /// Installs the widget style and applies the remembered choices. A command-line flag that is not empty
    /// overrides its choice for this run only.
    void start(const QString& themeFlag = {}, const QString& languageFlag = {});

    /// Returns the theme in use. If the choice is empty or unknown, that is the light or the dark theme,
    /// whichever matched the system when the program started.
    const Theme& theme() const { return *theme_; }
    /// Returns the chosen theme's id, which is empty for the system's theme.
    const QString& themeChoice() const { return themeChoice_; }
    /// Returns the chosen language's code, which is empty for the system's language.
    const QString& languageChoice() const { return languageChoice_; }
    bool reducesMotion() const { return reducesMotion_; }

    /// Applies the theme with this id, remembers it for later runs, and emits `changed`. An empty id means
    /// the system's theme.
    void chooseTheme(const QString& id);
    /// Switches to the language with this code, remembers it for later runs, and emits `languageChanged`. An
    /// empty code means the system's language.
    void chooseLanguage(const QString& code);
    void setReducesMotion(bool reduces);

Q_SIGNALS:
    /// The theme or the Reduce Motion setting has changed.
    void changed();
    /// The language has changed, so all text on screen must be translated again.
    void languageChanged();

private:
    void applyTheme();

    const Theme* theme_ = &lightTheme();
    QString themeChoice_;
    QString languageChoice_;
    bool systemIsDark_ = false;
    bool reducesMotion_ = false;
    bool started_ = false;
};

/// Returns an option for each theme. The list has no option for the system's theme.
std::vector<Option> themeOptions();
/// Returns an option for each language, with the language's code as its id. The list has no option for the
/// system's language.
std::vector<Option> languageOptions();

inline const Theme& currentTheme() {
    return Appearance::instance().theme();
}

} // namespace stepboard
