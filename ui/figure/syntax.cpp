#include "ui/figure/syntax.h"

#include <QMap>
#include <QRegularExpression>

#include <array>

namespace stepboard {
namespace {

/// Returns a pattern with a group for each `CodeToken` after `Plain`, in their order.
QRegularExpression tokenPattern(QString keywords, const QString& literals, const QString& comments) {
    return QRegularExpression(R"(((?<!\w)(?:)" + keywords.replace(' ', '|') + R"()\b)|()" + literals +
                              R"(|\b\d[\w.]*+|'(?:[^'\\\n]++|\\.)*+'|"(?:[^"\\\n]++|\\.)*+")|()" + comments +
                              ')');
}

const QRegularExpression& tokenPatternOf(Syntax syntax) {
    static const QString likeC =
        "break case catch char class continue default do double else enum float for if "
        "int long new private public return short static switch this throw try void while ";
    static const QString slashes = R"(//.*|/\*(?s:.*?)(?:\*/|\z))";
    static const std::array patterns{
        QRegularExpression("(*FAIL)"),
        tokenPattern(
            likeC + "#define #include auto bool const constexpr namespace sizeof struct template typedef "
                    "typename unsigned using",
            R"(\b(?:true|false|nullptr|NULL)\b)", slashes),
        tokenPattern(likeC + "boolean byte extends final implements import interface package throws var",
                     R"(\b(?:true|false|null)\b)", slashes),
        tokenPattern("and as assert break class continue def del elif else except finally for from global if "
                     "import in is lambda nonlocal not or pass raise return try while with yield",
                     R"(\b(?:True|False|None)\b|"{3}(?s:.*?)(?:"{3}|\z)|'{3}(?s:.*?)(?:'{3}|\z))", "#.*")};
    return patterns[static_cast<int>(syntax)];
}

} // namespace

Syntax syntaxNamed(const QString& name) {
    static const QMap<QString, Syntax> names{
        {"c", Syntax::Cpp},         {"c++", Syntax::Cpp},       {"cc", Syntax::Cpp},
        {"cpp", Syntax::Cpp},       {"cxx", Syntax::Cpp},       {"java", Syntax::Java},
        {"py", Syntax::Python},     {"pypy", Syntax::Python},   {"py3", Syntax::Python},
        {"python", Syntax::Python}, {"python3", Syntax::Python}};
    return names.value(name.toLower(), Syntax::None);
}

Syntax guessSyntax(const QString& code) {
    static const QRegularExpression likeC(R"((?m);[ }]*+(?:/[/*].*)?$|^#include\b)");
    return code.contains(likeC) ? Syntax::Cpp : Syntax::Python;
}

TextRuns highlightCode(const QString& code, Syntax syntax) {
    TextRuns runs;
    qsizetype done = 0;
    const auto addUpTo = [&](qsizetype end, CodeToken token) {
        appendRun(runs, {.text = code.sliced(done, end - done), .face = FontFace::Mono, .token = token});
        done = end;
    };
    for (const QRegularExpressionMatch& match : tokenPatternOf(syntax).globalMatch(code)) {
        addUpTo(match.capturedStart(), CodeToken::Plain);
        addUpTo(match.capturedEnd(), static_cast<CodeToken>(match.lastCapturedIndex()));
    }
    addUpTo(code.size(), CodeToken::Plain);
    return runs;
}

QColor colourOf(const Theme& theme, CodeToken token) {
    const std::array colours{theme.foreground, theme.blue.strong, theme.orange.strong, theme.muted};
    return colours[static_cast<int>(token)];
}

} // namespace stepboard
