#include "ui/export/answer_table.h"

#include "ui/base/text.h"
#include "ui/scene/page_title.h"

namespace stepboard {
namespace {

class AnswerTable final : public Figure {
public:
    AnswerTable(QString title, std::vector<AnswerRow> rows)
        : title_(std::move(title)), rows_(std::move(rows)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        constexpr double headerHeight = 84;
        const Theme& theme = canvas.theme();
        QRectF rest = area.adjusted(paperMargin, paperMargin, -paperMargin, -paperMargin);
        const TextStyle corner{metrics::captionSize, theme.foreground, FontFace::Bold};
        const QRectF top = takeTop(rest, titleHeight);
        canvas.text(top, Text::tr("Answer key"), corner, Qt::AlignRight);
        paintTitle(canvas, top.adjusted(0, 0, -textWidth(Text::tr("Answer key"), corner) - metrics::gap, 0),
                   title_);

        const QStringList headings = headingsOfColumns();
        QRectF row(rest.topLeft(), QSizeF(rest.width(), headerHeight));
        paintRow(canvas, row, headings, theme.faint, {metrics::smallSize, theme.foreground, FontFace::Bold});
        row = {row.bottomLeft(), QSizeF(row.width(), (rest.height() - headerHeight) / answerTableRows)};
        for (const AnswerRow& sheet : rows_) {
            QStringList cells =
                QStringList(sheet.sheetCode) + mapToList<QStringList>(sheet.tasks, &Worksheet::Task::answer);
            cells.resize(headings.size());
            paintRow(canvas, row, cells, theme.background, {metrics::bodySize, theme.foreground});
            row.translate(0, row.height());
        }
    }

private:
    /// Returns the headings. A task's has its question if all the sheets ask the same, and else only its
    /// number.
    QStringList headingsOfColumns() const {
        const auto& longest =
            std::ranges::max_element(rows_, {}, [](const AnswerRow& row) { return row.tasks.size(); })->tasks;
        QStringList headings(Text::tr("Sheet", "a worksheet's code"));
        for (int task = 0; task < countOf(longest); ++task) {
            const bool isShared = std::ranges::all_of(rows_, [&](const AnswerRow& row) {
                return task < countOf(row.tasks) && row.tasks[task].question == longest[task].question;
            });
            headings << (isShared ? fill("%1. %2", task + 1, longest[task].question) : toText(task + 1));
        }
        return headings;
    }

    static void paintRow(Canvas& canvas, const QRectF& row, const QStringList& cells, const QColor& colour,
                         const TextStyle& style) {
        constexpr double codeWidth = 110;
        QRectF cell(row.topLeft(), QSizeF(codeWidth, row.height()));
        for (const QString& text : cells) {
            canvas.box(cell, colour, 0, roundPen(canvas.theme().muted, 1));
            canvas.paragraph(cell.adjusted(5, 1, -5, -1), text, style);
            cell = {cell.topRight(), QSizeF((row.width() - codeWidth) / (countOf(cells) - 1), row.height())};
        }
    }

    QString title_;
    std::vector<AnswerRow> rows_;
};

} // namespace

FigurePtr answerTableFigure(QString title, std::vector<AnswerRow> rows) {
    return std::make_shared<AnswerTable>(std::move(title), std::move(rows));
}

} // namespace stepboard
