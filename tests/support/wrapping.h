#pragma once

#include "tests/support/inputs.h"

#include <QStringList>

#include <functional>

// Seeded property tests for the text around a case, such as a program or a web page.
namespace stepboard::testing {

/// A function that turns a case in the judge's format into the text that the parser is given.
using Wrap = std::function<QString(QString)>;

using Rows = QList<QStringList>;

inline Rows rowsOf(const std::string& text) {
    Rows rows;
    for (const QString& line : QString::fromStdString(text).split('\n', Qt::SkipEmptyParts)) {
        rows << line.split(' ');
    }
    return rows;
}

inline std::string textOf(const Rows& rows) {
    QString text;
    for (const QStringList& row : rows) {
        text += row.isEmpty() ? QString() : row.join(' ') + '\n';
    }
    return text.toStdString();
}

/// Returns the text with one line or one number removed, repeated or added.
inline std::string corrupted(const std::string& text, Random& random) {
    Rows rows = rowsOf(text);
    const int row = random.between(0, countOf(rows) - 1);
    const int column = random.between(0, countOf(rows[row]) - 1);
    const QString number = QString::number(random.between(0, 5));
    switch (random.between(0, 5)) {
    case 0:
        rows.removeAt(row);
        break;
    case 1:
        rows.insert(row, QStringList(rows[row]));
        break;
    case 2:
        rows.insert(row + random.between(0, 1), QStringList(random.between(1, 2), number));
        break;
    case 3:
        rows[row].removeAt(column);
        break;
    case 4:
        rows[row].insert(column, QString(rows[row][column]));
        break;
    default:
        rows[row].insert(column + random.between(0, 1), number);
    }
    return textOf(rows);
}

inline ParsedText readWrapped(const Wrap& wrap, const std::string& text, const Problem& problem) {
    return readText(wrap(QString::fromStdString(text)).toStdString(),
                    {.fileName = std::string(problem.id())});
}

/// Wraps random cases, and returns the first text that is not read back as that one case with `stated` stated
/// answers. Returns an empty string if all are.
inline QString firstChangedBy(const Wrap& wrap, int rounds, int stated = 0) {
    Random random(4);
    for (int round = 0; round < rounds; ++round) {
        const Problem& problem = *problems()[round % problems().size()];
        const std::string text = problem.write(anySmallInput(problem, random));
        const ParsedText parsed = readWrapped(wrap, text, problem);
        if (parsed.firstError() || parsed.cases.size() != 1 ||
            parsed.problem->write(parsed.cases.front().input) != text ||
            countOf(parsed.cases.front().statedAnswers) != stated) {
            return wrap(QString::fromStdString(text));
        }
    }
    return {};
}

/// Wraps corrupted cases, and returns the first text that is silently read as something else. Each must give
/// an error or a note, or be another valid input. Returns an empty string if all do.
inline QString firstMisreadIn(const Wrap& wrap, int rounds) {
    Random random(9);
    for (int round = 0; round < rounds; ++round) {
        const Problem& problem = *problems()[round % problems().size()];
        const std::string text = corrupted(problem.write(anySmallInput(problem, random, 5)), random);
        const ParsedText parsed = readWrapped(wrap, text, problem);
        if (!parsed.firstError() && parsed.notes.empty() && parsed.cases.front().notes.empty() &&
            parsed.problem->write(parsed.cases.front().input) != text) {
            return wrap(QString::fromStdString(text));
        }
    }
    return {};
}

} // namespace stepboard::testing
