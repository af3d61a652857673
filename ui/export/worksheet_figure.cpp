#include "ui/export/worksheet_figure.h"

#include "ui/base/text.h"
#include "ui/scene/framed_scene.h"

namespace stepboard {
namespace {

using Side = WorksheetPage::Side;

constexpr double a4Width = 860 - 2 * paperMargin;
constexpr double taskPitch = 46;
constexpr double writingHeight = 34;
constexpr int linesForOwnAnswer = 3;
constexpr double tracePitch = 29;
constexpr int maxLines = 20;

double heightOf(const QString& text, double width) {
    return countOf(wrapText(text, {metrics::labelSize}, width, maxLines)) * metrics::labelSize *
           metrics::lineHeight;
}

double heightOf(const QStringList& questions, double width) {
    double height = 0;
    for (const QString& question : questions) {
        height += heightOf("10. " + question, width) + linesForOwnAnswer * writingHeight + metrics::gap / 2;
    }
    return height;
}

void paintWrappedText(Canvas& canvas, QRectF& rest, const QString& text) {
    const double height = heightOf(text, rest.width());
    canvas.paragraph({rest.topLeft(), QSizeF(rest.width(), height + 1)}, text,
                     {metrics::labelSize, canvas.theme().foreground}, Qt::AlignLeft);
    rest.setTop(rest.top() + height);
}

void paintLineToWriteOn(Canvas& canvas, const QRectF& row, const QString& answer = {}) {
    const double y = row.center().y() + metrics::labelSize * 0.75;
    canvas.line({row.left(), y}, {row.right(), y}, roundPen(canvas.theme().muted, 1));
    canvas.text(row, answer, {metrics::labelSize, canvas.theme().foreground, FontFace::Bold});
}

/// Draws a label, and beside it a line to write on.
void paintTask(Canvas& canvas, const QRectF& row, const QString& text, const QString& answer, double split) {
    canvas.text({row.topLeft(), QSizeF(split - metrics::gap / 2, row.height())}, text,
                {metrics::labelSize, canvas.theme().foreground}, Qt::AlignLeft);
    paintLineToWriteOn(canvas, row.adjusted(split, 0, 0, 0), answer);
}

/// Draws a question, and below it as many lines to write on as fit.
void paintQuestion(Canvas& canvas, QRectF area, const QString& text, const QString& answer, int maxRules) {
    paintWrappedText(canvas, area, text);
    for (int rule = 0; rule < maxRules && (rule == 0 || area.height() >= writingHeight); ++rule) {
        paintLineToWriteOn(canvas, {area.topLeft(), QSizeF(area.width(), writingHeight)}, answer);
        area.setTop(area.top() + writingHeight);
    }
}

void paintFields(Canvas& canvas, QRectF row) {
    const double unit = row.width() / 5.2;
    for (const QString& field :
         {Text::tr("Grade"), Text::tr("Class", "on a worksheet"), Text::tr("Number", "on a worksheet")}) {
        paintTask(canvas, {row.topLeft(), QSizeF(unit - 2 * metrics::gap, row.height())}, field, {},
                  textWidth(field, {metrics::labelSize}) + metrics::gap);
        row.setLeft(row.left() + unit);
    }
    paintTask(canvas, row, Text::tr("Name"), {},
              textWidth(Text::tr("Name"), {metrics::labelSize}) + metrics::gap);
}

class WorksheetFigure final : public Figure {
public:
    explicit WorksheetFigure(WorksheetPage page) : page_(std::move(page)), tasks_(page_.content.tasks) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        QRectF rest = area.adjusted(paperMargin, paperMargin, -paperMargin, -paperMargin);
        paintHeading(canvas, rest);
        if (page_.side == Side::Back) {
            paintOwnQuestions(canvas, rest, questionPagesOf(page_.questions)[page_.backIndex]);
            return;
        }
        paintWrappedText(canvas, rest, page_.content.instructions);
        takeTop(rest, metrics::gap / 2);
        if (questionPagesOf(page_.questions).empty()) {
            paintOwnQuestions(canvas, takeBottom(rest, heightOf(page_.questions, rest.width())),
                              {0, countOf(page_.questions) - 1});
            takeBottom(rest, page_.questions.isEmpty() ? 0 : metrics::gap);
        }
        if (page_.content.trace.empty()) {
            paintTasksBelow(canvas, rest, view);
        } else {
            paintTasksBeside(canvas, rest, view);
        }
    }

private:
    QString numbered(int index) const {
        return fill("%1. %2", index + 1,
                    index < countOf(tasks_) ? tasks_[index].question
                                            : page_.questions[index - countOf(tasks_)]);
    }
    QString answerTo(int index) const {
        return page_.side == Side::AnswerKey ? tasks_[index].answer : QString();
    }

    void paintHeading(Canvas& canvas, QRectF& rest) const {
        QStringList corner{page_.side == Side::AnswerKey ? Text::tr("Answer key") : QString(),
                           page_.sheetCode.isEmpty() ? QString()
                                                     : fill(Text::tr("Sheet %1"), page_.sheetCode)};
        corner.removeAll(QString());
        const TextStyle type{metrics::captionSize, canvas.theme().foreground, FontFace::Bold};
        const QRectF top = takeTop(rest, titleHeight);
        canvas.text(top, corner.join(" · "), type, Qt::AlignRight);
        paintTitle(canvas, top.adjusted(0, 0, -textWidth(corner.join(" · "), type) - metrics::gap, 0),
                   page_.title.isEmpty() ? page_.scene->problem().title() : page_.title);
        if (page_.side != Side::AnswerKey) {
            paintFields(canvas, takeTop(rest, taskPitch - 6));
        }
    }

    void paintOwnQuestions(Canvas& canvas, QRectF rest, Range shown) const {
        const double spare =
            (rest.height() - heightOf(page_.questions.mid(shown.low, shown.size()), rest.width())) /
            std::max(1, shown.size());
        for (int index = shown.low; index <= shown.high; ++index) {
            const double height = heightOf(QStringList(page_.questions[index]), rest.width()) +
                                  std::min(spare, 3 * writingHeight);
            paintQuestion(canvas, {rest.topLeft(), QSizeF(rest.width(), height)},
                          numbered(countOf(tasks_) + index), {}, maxLines);
            rest.setTop(rest.top() + height);
        }
    }

    void paintTasksBelow(Canvas& canvas, QRectF rest, const ViewState& view) const {
        QRectF row = takeBottom(rest, taskPitch * countOf(tasks_));
        page_.scene->figure(view)->paint(canvas, rest.adjusted(0, 0, 0, -metrics::gap), view);
        row.setHeight(taskPitch);
        for (int index = 0; index < countOf(tasks_); ++index, row.translate(0, taskPitch)) {
            paintTask(canvas, row, numbered(index), answerTo(index), row.width() * 0.6);
        }
    }

    /// The table of the trace takes what the picture can spare.
    void paintTasksBeside(Canvas& canvas, QRectF rest, ViewState view) const {
        constexpr double minPicture = 370;
        constexpr int minRows = 5;
        const int rows = std::clamp(static_cast<int>((rest.height() - minPicture) / tracePitch), minRows,
                                    countOf(page_.content.trace));
        paintTrace(canvas, takeBottom(rest, rows * tracePitch), rows);
        takeBottom(rest, metrics::gap);
        const double split = rest.width() * 0.58;
        view.parts.legend = false;
        page_.scene->figure(view)->paint(canvas, {rest.topLeft(), QSizeF(split, rest.height())}, view);
        QRectF area(rest.left() + split + metrics::gap, rest.top(), rest.width() - split - metrics::gap,
                    rest.height() / countOf(tasks_));
        for (int index = 0; index < countOf(tasks_); ++index, area.translate(0, area.height())) {
            paintQuestion(canvas, area, numbered(index), answerTo(index), 1);
        }
    }

    void paintTrace(Canvas& canvas, const QRectF& area, int rows) const {
        constexpr double narrow = 90;
        const Theme& theme = canvas.theme();
        for (int row = 0; row < rows; ++row) {
            const QStringList& cells = page_.content.trace[row];
            for (int column = 0; column < countOf(cells); ++column) {
                const bool isLast = column + 1 == countOf(cells);
                const QRectF cell(area.left() + column * narrow, area.top() + row * tracePitch,
                                  isLast ? area.width() - column * narrow : narrow, tracePitch);
                canvas.box(cell, row == 0 ? theme.faint : theme.background, 0, roundPen(theme.muted, 1));
                if (row <= 1 || column == 0 || page_.side == Side::AnswerKey) {
                    canvas.text(cell.adjusted(8, 0, -8, 0), cells[column],
                                {metrics::bodySize + 1, theme.foreground,
                                 row == 0 ? FontFace::Bold : FontFace::Regular},
                                isLast ? Qt::AlignLeft : Qt::AlignHCenter);
                }
            }
        }
    }

    WorksheetPage page_;
    const std::vector<Worksheet::Task>& tasks_;
};

} // namespace

std::vector<Range> questionPagesOf(const QStringList& questions) {
    constexpr double roomOnFront = 200;
    constexpr double roomOnBack = 985;
    std::vector<Range> pages;
    for (int index = 0; index < countOf(questions) && heightOf(questions, a4Width) > roomOnFront; ++index) {
        if (pages.empty() ||
            heightOf(questions.mid(pages.back().low, pages.back().size() + 1), a4Width) > roomOnBack) {
            pages.push_back({index, index});
        }
        pages.back().high = index;
    }
    return pages;
}

FigurePtr worksheetFigure(WorksheetPage page) {
    return std::make_shared<WorksheetFigure>(std::move(page));
}

} // namespace stepboard
