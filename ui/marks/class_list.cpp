#include "ui/marks/class_list.h"

#include "ui/base/text.h"
#include "ui/files/input_file.h"

#include <QRegularExpression>
#include <QSet>

namespace stepboard {
namespace {

constexpr int maxListLength = 1 << 20;

struct ListRow {
    int line = 0; ///< From 1.
    QStringList cells;
};
using ListTable = std::vector<ListRow>;

/// Returns a cell without the separators or the decimals that a spreadsheet's format gives a whole number.
QString withoutNumberFormat(const QString& cell) {
    static const QRegularExpression formatted(R"(^(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:[.,]00?)?$)");
    const QRegularExpressionMatch match = formatted.match(cell.normalized(QString::NormalizationForm_KC));
    return match.hasMatch() ? match.captured(1).remove(QRegularExpression(R"(\D)")) : cell;
}

/// Splits a text into its rows that are not empty. A cell in quotes may hold the separator or a line break.
ListTable tableWith(QChar separator, const QString& text) {
    const QRegularExpression cell(
        QString(R"re(\G(?:[ =]*"((?:[^"]++|"")*+)" *|([^%1\n]*))(%1|\n))re").arg(separator));
    ListTable table{{1, {}}};
    int line = 1;
    for (const QRegularExpressionMatch& match : cell.globalMatch(text + '\n')) {
        table.back().cells << withoutNumberFormat(
            (match.captured(1).replace("\"\"", "\"") + match.captured(2)).simplified());
        line += static_cast<int>(match.capturedView().count('\n'));
        if (match.captured(3) == "\n") {
            table.push_back({line, {}});
        }
    }
    std::erase_if(table, [](const ListRow& row) { return row.cells.join(QString()).isEmpty(); });
    return table;
}

ListTable listTableOf(const QString& text) {
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    for (const QChar separator : {'\t', ';', ',', '|'}) {
        if (2 * lines.filter(separator).size() >= lines.size()) {
            return tableWith(separator, text);
        }
    }
    // Only the spaces beside a number separate cells, since a name may have some too.
    static const QRegularExpression besideNumber(
        R"((?<=\d)[.)]?\h+|\h+(?=\d)|\h{2,}|(?<=번호|학번|이름|성명|학년|반|umber)\h+|(?<=ame)\h+(?=[Nn]umber))");
    return tableWith('\t', QString(text).replace(besideNumber, "\t"));
}

/// The index of each column, or −1 for one that the table does not have.
struct Columns {
    int number = -1;
    int name = -1;
    int familyName = -1;
    int year = -1; ///< With `form`, it is part of a Korean student number.
    int form = -1;
};

int columnHeaded(const ListRow& row, const QString& pattern) {
    const QRegularExpression heading("^(" + pattern + R"()(\(.*\))?$)",
                                     QRegularExpression::CaseInsensitiveOption);
    const auto found =
        std::ranges::find_if(row.cells, [&](QString cell) { return cell.remove(' ').contains(heading); });
    return found == row.cells.end() ? -1 : static_cast<int>(found - row.cells.begin());
}

/// Returns the columns that this row names. Its `name` is −1 if the row is no header.
Columns columnsHeadedBy(const ListRow& row) {
    Columns columns{
        .number = columnHeaded(row, R"(학번|(student|sis(user)?)(id|no\.?|number)|idnumber)"),
        .name = columnHeaded(row, "(학생)?(이름|성명)|학생명?|(student|full|first|given)?name|student"),
        .familyName = columnHeaded(row, "성|(last|family|sur)name")};
    if (columns.number < 0) {
        columns.number = columnHeaded(row, "(출석)?번호|number|id");
        columns.year = columnHeaded(row, "학년");
        columns.form = columnHeaded(row, "반|학급");
    }
    if (columns.number < 0) {
        columns.number = columnHeaded(row, R"(no\.?|#)");
    }
    return columns;
}

/// Returns the column of the longest numbers that nearly all differ, and the first of words that mostly do.
Columns columnsByContent(const ListTable& table) {
    static const QRegularExpression number(R"(^\p{Latin}{0,2}\d[\d-]*$)");
    static const QRegularExpression words(R"(^[^@]*\p{L}[^@]*$)");
    Columns columns;
    qsizetype mostDigits = 0;
    const int width =
        countOf(std::ranges::max(table, {}, [](const ListRow& row) { return row.cells.size(); }).cells);
    for (int column = width - 1; column >= 0; --column) {
        auto cells =
            mapToList<QStringList>(table, [&](const ListRow& row) { return row.cells.value(column); });
        cells.removeDuplicates();
        const QStringList numbers = cells.filter(number);
        if (2 * numbers.size() >= countOf(table) && numbers.join(QString()).size() >= mostDigits) {
            mostDigits = numbers.join(QString()).size();
            columns.number = column;
        } else if (2 * (cells.filter(words).size() - numbers.size()) >= countOf(table)) {
            columns.name = column;
        }
    }
    return columns;
}

Identity studentIn(const ListRow& row, const Columns& columns) {
    const auto cell = [&](int column) { return row.cells.value(column); };
    const auto digitsIn = [&](int column) {
        return cell(column).remove(QRegularExpression(R"(\D)")).toInt();
    };
    Identity student = identityInPersonName(cell(columns.name) + ' ' + cell(columns.familyName));
    if (digitsIn(columns.year) > 0 && digitsIn(columns.form) > 0 && digitsIn(columns.number) < 100) {
        student.number =
            koreanStudentNumber(digitsIn(columns.year), digitsIn(columns.form), digitsIn(columns.number));
    } else if (digitsIn(columns.form) > 0 && digitsIn(columns.number) < 100) {
        student.number = fill("%1-%2", digitsIn(columns.form), cell(columns.number));
    } else if (cell(columns.number).contains(QRegularExpression(R"(\d)"))) {
        student.number = cell(columns.number);
    }
    return student;
}

} // namespace

Outcome<ClassList> parseClassList(const QString& text) {
    static const QRegularExpression total("^(합계|총원|계|총 ?\\d.*|total|points possible)$",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rounded(R"(^[\d.,]+[eE]\+\d+$)");
    if (text.size() > maxListLength) {
        return Failure{Text::tr("a class list can have at most a million characters")};
    }
    ListTable table =
        listTableOf(printable(toText(normalizeLineEnds(text.toUtf8()))).replace(QChar::Nbsp, ' '));
    if (table.empty()) {
        return ClassList();
    }
    const auto isHeader = [](const ListRow& row) { return columnsHeadedBy(row).name >= 0; };
    constexpr int mostTitleRows = 20;
    const auto titlesEnd = table.begin() + std::min(countOf(table), mostTitleRows);
    const auto header = std::find_if(table.begin(), titlesEnd, isHeader);
    const Columns columns = header == titlesEnd ? columnsByContent(table) : columnsHeadedBy(*header);
    const QStringList headings = header == titlesEnd ? QStringList() : header->cells;
    // With no header, whatever stands above the first number with a name is a title.
    const auto first =
        header != titlesEnd ? header + 1 : std::ranges::find_if(table, [&](const ListRow& row) {
            const Identity student = studentIn(row, columns);
            return columns.number < 0 ||
                   (!student.number.isEmpty() && (columns.name < 0 || !student.name.isEmpty()));
        });
    ClassList list;
    QHash<QString, int> lineOfNumber;
    for (const ListRow& row : std::span(first, table.end())) {
        const Identity student = studentIn(row, columns);
        if (student.isEmpty() || row.cells == headings || !row.cells.filter(total).isEmpty()) {
            continue;
        }
        if (student.number.contains(rounded)) {
            return Failure{fill(
                Text::tr("line %1: the spreadsheet has shortened a number to %2. Format that column as text"),
                row.line, student.number)};
        }
        const int earlier = std::exchange(lineOfNumber[numberKey(student.number)], row.line);
        if (earlier > 0 && !student.number.isEmpty()) {
            return Failure{fill(Text::tr("line %1: the number %2 is on line %3 too"), row.line,
                                student.number, earlier)};
        }
        list.push_back(student);
    }
    if (list.empty()) {
        return Failure{Text::tr("expected a row for each student, with a number and a name")};
    }
    return list;
}

Outcome<QString> readClassListText(const QString& path) {
    const Outcome<QByteArray> bytes = readBytes(path);
    if (!bytes) {
        return bytes.error();
    }
    const Outcome<DecodedText> decoded = decode(*bytes);
    if (!decoded) {
        return fileError(path,
                         {Text::tr("expected a CSV file. Save the spreadsheet as CSV, or copy its cells")});
    }
    return toText(decoded->text);
}

} // namespace stepboard
