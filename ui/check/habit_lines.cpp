#include "ui/check/habit_lines.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

constexpr const char* windowsHeader =
    R"(#[ \t]*include[ \t]*[<"]((?i:windows|stdafx|pch|conio|tchar|crtdbg)\.h)[>"])";
constexpr const char* pauseCall = R"(\bsystem\s*\(\s*"(?i:pause|cls))";
/// It captures the call, the quotation mark, the file's name, and the rest of the line.
constexpr const char* openCall =
    R"(\b(f?open|freopen(?:_s)?|fopen_s|File\w*|PrintWriter|[io]?fstream[ \t]+\w+|readFile\w*|writeFile\w*|create\w+Stream))"
    R"([ \t]*\([ \t]*(?:&\w+,[ \t]*)?r?(["'`])(?!/dev/std)([^"'`\n]+)\2(.*))";
constexpr const char* printing =
    R"((?<![\w.:])(?:(?:std::)?(?:cout(?=\s*<<)|printf|puts|putchar)|print(?:ln)?|pprint|(?:sys\.|process\.)?stdout\.write|)"
    R"(System\.out\.print\w*|console\.(?:log|table))(?=\s*[(<]))";

int lineIn(const SourceFile& source, const QStringList& endings, const QString& pattern) {
    return source.language && endings.contains(source.language->extensions.front())
               ? source.firstLineMatching(pattern)
               : 0;
}

/// Returns a line that prints words which stand in the output.
int lineThatSays(const SourceFile& source, const QString& output) {
    static const QRegularExpression literal(R"((["'`])((?:\\.|(?!\1)[^\\\n])*)\1)");
    static const QRegularExpression blank(R"(%[-\d.l]*[a-z]|\$?\{[^}]*\}|\\.|\d)");
    static const QRegularExpression speaks(QString(printing) + R"(|\binput\(|\.(?:append|write)\()");
    const QStringList lines = source.withoutComments().split('\n');
    for (int index = 0; index < lines.size(); ++index) {
        for (const QRegularExpressionMatch& match :
             literal.globalMatch(lines[index].contains(speaks) ? lines[index] : QString())) {
            const auto isSaid = [&](const QString& words) {
                return !words.trimmed().isEmpty() && output.contains(words.trimmed());
            };
            if (std::ranges::any_of(match.captured(2).split(blank), isSaid)) {
                return index + 1;
            }
        }
    }
    return 0;
}

} // namespace

int lineThatNeedsWindows(const SourceFile& source) {
    return lineIn(source, {"c", "cpp"},
                  QStringList{windowsHeader, pauseCall, R"(\b(?:f?scanf|f?printf|freopen|fopen)_s\b)",
                              R"(\bvoid[ \t]+main\b)", R"(\b__int64\b)"}
                      .join('|'));
}

QStringList windowsHeadersIn(const SourceFile& source) {
    QStringList headers;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(windowsHeader).globalMatch(source.withoutComments())) {
        headers << match.captured(1);
    }
    headers.removeDuplicates();
    return headers;
}

int lineThatPauses(const SourceFile& source) {
    return lineIn(source, {"c", "cpp"}, pauseCall);
}

int lineThatSplitsAtCrLf(const SourceFile& source) {
    return lineIn(source, {"js"}, R"(\bsplit\((["'`])\\r\\n\1\))");
}

int lineInPython2(const SourceFile& source) {
    return lineIn(source, {"py"},
                  R"((?<![\w.])print[ \t]+[^ \t(=\n]|\braw_input\b|\bxrange\b|\bsys\.maxint\b)");
}

int lineThatReadsACount(const SourceFile& source) {
    const QString reads = R"((?=.*(?:\bcin\b|scanf|input\b|[rR]eadl?[lL]?i?ne?\b|nextInt)))";
    const QString bound =
        R"(.*\b([tT][cC]?|[tT]est\w*|\w*[cC]ases?)\b(?=[\s\S]*(?:\b\1\s*--|(?:--|<=?|range\((?:1, *)?)\s*\1\b)))";
    for (const QString& pattern :
         {'^' + reads + bound, "^for " + reads, '^' + reads + R"(.*\b(?:TC?|tc)\b)"}) {
        if (const int line = source.firstLineMatching(pattern); line > 0) {
            return line;
        }
    }
    return 0;
}

int lineThatOpensAFile(const SourceFile& source) {
    const int named = source.firstLineMatching(openCall);
    return named > 0 ? named
                     : source.firstLineMatching(R"(\b(?:f?open|freopen|File\w*|readFile\w*)[ \t]*\()");
}

QString missingFileIn(const QString& errors) {
    static const QRegularExpression missing(
        R"((?|FileNotFoundError: .*: '(.*)'|FileNotFoundException: (.*) \(|NoSuchFileException: (.*)|ENOENT: .* open '(.*)'))");
    return missing.match(errors).captured(1).replace(R"(\\)", R"(\)");
}

ProvidedFiles filesOpenedBy(const SourceFile& source, const QString& errors) {
    constexpr int maxFiles = 4;
    static const QRegularExpression call(openCall);
    static const QRegularExpression writer("Writer|Output|ofstream|[wW]rite");
    static const QRegularExpression writeMode(R"(\A\s*,\s*(?:mode\s*=\s*)?["'][wa])");
    ProvidedFiles files;
    for (const QRegularExpressionMatch& match :
         call.globalMatch(source.withoutComments().replace(';', '\n'))) {
        const bool writes = match.captured(1).contains(writer) || match.captured(4).contains(writeMode);
        (writes ? files.outputs : files.inputs) << match.captured(3).replace(R"(\\)", R"(\)");
    }
    if (const QString missing = missingFileIn(errors);
        !missing.isEmpty() && !files.outputs.contains(missing)) {
        files.inputs.prepend(missing);
    }
    return {files.inputs.mid(0, maxFiles), files.outputs.mid(0, maxFiles)};
}

int lineThatPrintsExtra(const SourceFile& source, const QString& output,
                        std::optional<bool> answerComesFirst) {
    if (const int line = lineThatSays(source, output); line > 0) {
        return line;
    }
    // An answer is one value, so a call that prints several is the likeliest.
    const QString several =
        R"((?:\s*\((?:\s*\*|.*%\w.*%\w|\s*[^"'(),]+,\s*(?!end\b|sep\b)\w)|\s*<<.*<<\s*["'] ["']\s*<<))";
    if (const int line = source.firstLineMatching(printing + several); line > 0) {
        return line;
    }
    QList<int> lines;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(printing).globalMatch(source.withoutComments())) {
        lines << source.lineAt(match.capturedStart());
    }
    return lines.size() == 2 && answerComesFirst ? lines[*answerComesFirst ? 1 : 0] : 0;
}

} // namespace stepboard
