#pragma once

#include <QString>
#include <QStringList>

namespace stepboard {

/// Returns the codes of the interface's languages: `en` and `ko`.
QStringList languageCodes();
/// Returns a language's name, written in that language.
QString languageName(const QString& code);
/// Returns the code of the first of the system's languages that we have, or else `en`.
QString systemLanguage();

/// Sets the language of the whole program, Qt's own dialogs included. An unknown or empty code means English.
/// It does not store the preference. Call it on the main thread.
void setLanguage(const QString& code);
/// Returns the code of this thread's language: that of its `LanguageScope`, or else the program's.
QString currentLanguage();

/// Overrides the language on this thread for as long as it lives, so that an export can differ from the
/// window. An empty code changes nothing.
class LanguageScope {
public:
    explicit LanguageScope(const QString& code);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    int outer_;
};

/// Returns an English text in the current language, or as it is if it has no translation. Call `Text::tr`
/// instead, whose strings Qt Linguist collects.
QString translate(const char* context, const char* source, const char* disambiguation);

} // namespace stepboard
