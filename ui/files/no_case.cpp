#include "ui/files/no_case.h"

#include "ui/base/text.h"
#include "ui/files/input_file.h"
#include "ui/problems/problems.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

bool hasNoGoodCase(const ParsedText& parsed) {
    return std::ranges::all_of(parsed.cases, [](const Case& c) { return c.error.has_value(); });
}

} // namespace

const ProblemUi* problemNamedIn(const QString& path, std::string_view text) {
    constexpr std::size_t longestOpening = 4000;
    const QString opening = toText(normalizedFileName(path)) + '\n' + toText(text.substr(0, longestOpening));
    // A judge's number is surer than a word, and an earlier word than a later one.
    const ProblemUi* named = nullptr;
    qsizetype best = 2 * opening.size();
    for (const ProblemUi* problem : problemUis()) {
        QString pattern = "(?<![a-z])" + problem->id();
        for (const std::string_view nickname : problem->engine().fileNameKeywords()) {
            pattern += '|' + toText(nickname);
        }
        const qsizetype number = opening.indexOf(
            QRegularExpression(QString(R"((?<!\d)%1(?!\d))").arg(problem->engine().judgeNumber())));
        const qsizetype word =
            opening.indexOf(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
        if (const qsizetype rank = number >= 0 ? number : opening.size() + word;
            (number >= 0 || word >= 0) && rank < best) {
            best = rank;
            named = problem;
        }
    }
    return named;
}

bool isProgramWithoutCase(const ParsedText& parsed) {
    return parsed.source->container().isProgram && hasNoGoodCase(parsed);
}

bool isUnknownLayout(const ParsedText& parsed) {
    const Source& source = *parsed.source;
    return !source.container().isProgram &&
           (parsed.error ? parsed.error->code == DiagnosticCode::NoData
                         : hasNoGoodCase(parsed) && !source.skippedLines().empty());
}

QString expectedLayouts(const ProblemUi* problem) {
    QStringList lines;
    for (const ProblemUi* each : problemUis()) {
        if (!problem || each == problem) {
            lines << fill("%1: %2", each->name(), each->statement().input);
        }
    }
    return lines.join('\n');
}

} // namespace stepboard
