#include "ui/lesson/slide_words.h"

#include "ui/figure/inline_markup.h"

#include <QRegularExpression>

namespace stepboard {

WordsExcerpt excerptOf(const Slide& slide, const QString& markup) {
    WordsExcerpt excerpt{markup};
    for (const QString& name : picturesNamedIn(markup)) {
        if (slide.pictures.contains(name)) {
            excerpt.pictures[name] = slide.pictures[name];
        }
    }
    return excerpt;
}

WordsExcerpt excerptOfPicture(const QByteArray& bytes) {
    return {"![](picture-1)", {{"picture-1", bytes}}};
}

QString adoptPictures(Slide& slide, const WordsExcerpt& excerpt) {
    QString markup = excerpt.markup;
    for (const auto& [name, bytes] : excerpt.pictures.asKeyValueRange()) {
        QString unused = name;
        for (int number = 1; slide.pictures.value(unused, bytes) != bytes ||
                             (unused != name && excerpt.pictures.contains(unused));
             ++number) {
            unused = "picture-" + QString::number(number);
        }
        slide.pictures[unused] = bytes;
        markup.replace("](" + name + ')', "](" + unused + ')');
    }
    return markup;
}

void insertParagraph(Slide& slide, const WordsExcerpt& excerpt, std::optional<int> position) {
    static const QRegularExpression outerBreaks(R"(\A\n+|\n+\z)");
    const QString text = slide.bodyText.get();
    const qsizetype lineEnd = position ? text.indexOf('\n', *position) : -1;
    const qsizetype at = lineEnd < 0 ? text.size() : lineEnd;
    QStringList parts{text.first(at), adoptPictures(slide, excerpt), text.sliced(at)};
    parts.replaceInStrings(outerBreaks, QString()).removeAll(QString());
    slide.bodyText.set(parts.join("\n\n"));
}

QString tableMarkup(TableCells cells, const QStringList& rules) {
    qsizetype columns = 0;
    for (QStringList& row : cells) {
        while (!row.isEmpty() && row.back().trimmed().isEmpty()) {
            row.removeLast();
        }
        columns = std::max(columns, row.size());
    }
    while (!cells.empty() && cells.back().isEmpty()) {
        cells.pop_back();
    }
    QStringList lines;
    const auto addLine = [&](const QStringList& row, const QString& missing) {
        QString line = "|";
        for (int column = 0; column < columns; ++column) {
            line += ' ' + row.value(column, missing).simplified().replace('|', "\\|") + " |";
        }
        lines << line;
    };
    for (const QStringList& row : cells) {
        addLine(row, {});
        if (lines.size() == 1) {
            addLine(rules, "---");
        }
    }
    return lines.join('\n');
}

TableCells cellsOfSpreadsheetText(const QString& text) {
    TableCells cells;
    for (const QString& line : QString(text).remove('\r').split('\n', Qt::SkipEmptyParts)) {
        cells.push_back(line.split('\t'));
        // Code that is indented with tabs has lines with different numbers of them.
        if (cells.back().size() != cells.front().size()) {
            return {};
        }
    }
    const bool isTable =
        cells.size() > 1 && Range{2, TextTable::maxColumns}.contains(cells.front().size()) &&
        std::ranges::any_of(cells, [](const QStringList& row) { return !row.front().isEmpty(); });
    return isTable ? cells : TableCells();
}

QString markupOfPastedText(const QString& text) {
    const TableCells cells = cellsOfSpreadsheetText(text);
    return cells.empty() ? QString(text).remove('\r') : tableMarkup(cells);
}

std::optional<TableInText> tableAtLine(const QString& markup, int line) {
    for (const TextBlock& block : parseMarkdown(markup)) {
        TableInText table{{block.line, block.line + countOf(block.table.rows)}};
        if (block.kind == TextBlock::Kind::Table && table.lines.contains(line)) {
            table.cells = mapToList<TableCells>(markup.split('\n').sliced(block.line, table.lines.size()),
                                                splitTableRow);
            table.rules = table.cells[1];
            table.cells.erase(table.cells.begin() + 1);
            return table;
        }
    }
    return std::nullopt;
}

} // namespace stepboard
