#include "ui/check/output_filter.h"

#include "ui/base/text.h"

#include <QRegularExpression>

namespace stepboard {

Run OutputFilter::appliedTo(Run run, int length) const {
    static const QString number = R"((?<![\d.])(-?\d++)(?!\.\d))";
    static const std::array patterns{QRegularExpression(number), QRegularExpression(number),
                                     QRegularExpression("(?m)" + number + R"((?=[^\d\n]*$))"),
                                     QRegularExpression(R"((?m)^[ \t]*)" + number + R"([ \t\r]*$)")};
    QStringList numbers;
    for (const QRegularExpressionMatch& match :
         patterns[static_cast<int>(selection)].globalMatch(toText(run.output))) {
        const QString word = match.captured(1);
        numbers << word.mid(word.startsWith(prefix) ? prefix.size() : 0);
    }
    const qsizetype first =
        selection == Selection::FirstNumbers ? 0 : std::max<qsizetype>(0, numbers.size() - length);
    run.output = numbers.mid(first, length).join('\n').toStdString();
    return run;
}

std::vector<OutputFilter> filtersFor(const Run& run, const Answer& expected) {
    using enum OutputFilter::Selection;
    std::vector<OutputFilter> filters{{LoneLines}, {LastNumbers}, {FirstNumbers}, {LineEnds}};
    const QString last = toText(run.output).simplified().section(' ', -1);
    if (const QString answer = QString::number(expected.back()); last != answer && last.endsWith(answer)) {
        filters.push_back({LastNumbers, last.chopped(answer.size())});
    }
    return filters;
}

bool endsLikeAnAnswer(const Run& run, int length) {
    static const QRegularExpression lone(R"(\A\s*-?\d+\s*\z)");
    const QStringList lines = toText(run.output).trimmed().split('\n');
    return lines.filter(lone).size() == length && lines.last(length).filter(lone).size() == length;
}

} // namespace stepboard
