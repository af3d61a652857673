#include "ui/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <atomic>

namespace stepboard {
namespace {

constexpr int englishIndex = 0;
constexpr int noOverride = -1;

std::atomic<int> programLanguage = englishIndex;
thread_local int threadLanguage = noOverride;

int indexOf(const QString& code) {
    return std::max(englishIndex, static_cast<int>(languageCodes().indexOf(code)));
}

int currentIndex() {
    return threadLanguage == noOverride ? programLanguage.load() : threadLanguage;
}

/// Empty in a build without Qt's Linguist tools, which then speaks English.
const QTranslator& korean() {
    static QTranslator translator;
    [[maybe_unused]] static const bool loaded = translator.load(":/translations/stepboard_ko.qm");
    return translator;
}

} // namespace

QStringList languageCodes() {
    return {"en", "ko"};
}

QString languageName(const QString& code) {
    return code == "ko" ? "한국어" : "English";
}

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (languageCodes().contains(name.left(2))) {
            return name.left(2);
        }
    }
    return "en";
}

void setLanguage(const QString& code) {
    programLanguage = indexOf(code);
    static QPointer<QTranslator> qtOwn;
    delete qtOwn;
    if (programLanguage != englishIndex && QCoreApplication::instance()) {
        qtOwn = new QTranslator(QCoreApplication::instance());
        if (qtOwn->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QCoreApplication::installTranslator(qtOwn);
        }
    }
}

QString currentLanguage() {
    return languageCodes()[currentIndex()];
}

LanguageScope::LanguageScope(const QString& code) : outer_(threadLanguage) {
    threadLanguage = code.isEmpty() ? outer_ : indexOf(code);
}

LanguageScope::~LanguageScope() {
    threadLanguage = outer_;
}

QString translate(const char* context, const char* source, const char* disambiguation) {
    const QString translation =
        currentIndex() == englishIndex ? QString() : korean().translate(context, source, disambiguation);
    return translation.isEmpty() ? QString::fromUtf8(source) : translation;
}

} // namespace stepboard
