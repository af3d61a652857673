#include "ui/base/text.h"
#include "ui/check/report.h"
#include "ui/widgets/check/check_widgets.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace stepboard {
namespace {

constexpr int sortRole = Qt::UserRole;
constexpr int findingRole = Qt::UserRole + 1;

class MarksModel final : public QAbstractTableModel {
public:
    MarksModel(ClassRun& grading, QObject* parent) : QAbstractTableModel(parent), grading_(grading) {
        reload();
        connect(&grading, &ClassRun::rosterReplaced, this, &MarksModel::reload);
        connect(&grading, &ClassRun::graded, this, [this](int row) {
            findings_[row] = grading_.roster().submissions[row].summaryLine();
            Q_EMIT dataChanged(index(row, 0), index(row, countOf(titles_) - 1));
        });
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return countOf(findings_); }
    int columnCount(const QModelIndex& /*parent*/) const override { return countOf(titles_); }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return QVariant::fromValue(isWords(column) ? Qt::AlignLeft | Qt::AlignVCenter
                                                       : Qt::Alignment(Qt::AlignCenter));
        }
        return role == Qt::DisplayRole ? titles_.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const Submission& mark = grading_.roster().submissions[cell.row()];
        const CheckResult* result = mark.result();
        const bool isText = role == Qt::DisplayRole || role == sortRole;
        if (isWords(cell.column())) {
            const QString text =
                cell.column() == 0 ? normalizeText(printable(mark.file)) : findings_[cell.row()];
            return role == Qt::ToolTipRole || isText ? QVariant(isText ? text : plainTooltip(text))
                                                     : QVariant();
        }
        if (!result) {
            return role == sortRole ? -1 : QVariant();
        }
        if (cell.column() == countOf(titles_) - 2) {
            return isText ? result->report.score : QVariant();
        }
        const RunVerdict verdict = result->groupVerdicts()[cell.column() - 1];
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
            return verdictOf(*result, cell.column() - 1);
        }
        return role == sortRole || role == findingRole ? static_cast<int>(verdict) : QVariant();
    }

private:
    bool isWords(int column) const { return column == 0 || column == countOf(titles_) - 1; }

    void reload() {
        beginResetModel();
        titles_ = QStringList(Text::tr("Program")) + groupNames(*grading_.form().problem) +
                  QStringList{Text::tr("Score"), Text::tr("Finding")};
        findings_ = mapToList<QStringList>(grading_.roster().submissions, &Submission::summaryLine);
        endResetModel();
    }

    ClassRun& grading_;
    QStringList titles_;
    QStringList findings_; ///< Cached, since these texts are slow to build.
};

/// Draws the verdict's icon. Verdicts differ in shape as well as in colour.
void paintBadge(Canvas& canvas, QPointF centre, RunVerdict verdict) {
    const Theme& theme = canvas.theme();
    const Hue& hue =
        *std::array{&theme.green, &theme.red, &theme.orange, &theme.red}[static_cast<int>(verdict)];
    const QPen pen = roundPen(hue.strong, 2);
    const auto through = [&](std::initializer_list<QPointF> points) {
        canvas.polyline(QPolygonF(points).translated(centre), pen);
    };
    canvas.box(QRectF(centre - QPointF(15, 12), QSizeF(30, 24)), hue.soft, metrics::radius);
    switch (verdict) {
    case RunVerdict::Passed:
        through({{-6, 0}, {-2, 5}, {6, -5}});
        break;
    case RunVerdict::Wrong:
        canvas.cross(centre, 5, pen);
        break;
    case RunVerdict::Timeout:
        canvas.disc(centre, 7, Qt::NoBrush, pen);
        through({{0, -3.5}, {0, 0.5}, {3, 0.5}});
        break;
    case RunVerdict::Crash:
        through({{0, -6}, {0, 1.5}});
        canvas.disc(centre + QPointF(0, 5.5), 1.4, hue.strong);
        break;
    }
}

class MarkDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        const Theme& theme = currentTheme();
        const QRectF rect = option.rect;
        Canvas canvas(*painter, theme, 1, Medium::Screen);
        canvas.box(rect, option.state.testFlag(QStyle::State_Selected) ? theme.highlight : theme.background);
        canvas.box(rect.adjusted(0, rect.height() - 1, 0, 0), theme.faint);
        const int scoreColumn = cell.model()->columnCount() - 2;
        if (const QVariant verdict = cell.data(findingRole); verdict.isValid()) {
            paintBadge(canvas, rect.center(), static_cast<RunVerdict>(verdict.toInt()));
        } else if (cell.column() == scoreColumn) {
            canvas.text(rect.adjusted(0, 0, -rect.width() / 2 + 14, 0), cell.data().toString(),
                        {metrics::bodySize, theme.foreground, FontFace::Bold}, Qt::AlignRight);
        } else {
            const bool isQuiet = cell.column() > 0 && cell.siblingAtColumn(scoreColumn).data().toInt() == 100;
            const QString text = cell.data().toString().simplified();
            const QRectF area = rect.adjusted(8, 1, -4, -2);
            TextStyle type{metrics::bodySize, isQuiet ? theme.muted : theme.foreground};
            QStringList lines(text);
            if (textWidth(text, type) > area.width()) {
                type.size = metrics::smallSize;
                lines = wrapText(text, type, area.width(), 1);
                lines << text.mid(lines.value(0).size()).trimmed();
                lines.removeAll(QString());
            }
            QRectF row(area.topLeft(), QSizeF(area.width(), area.height() / std::max(1, countOf(lines))));
            for (const QString& line : std::as_const(lines)) {
                canvas.text(row, elideText(line, type, row.width()), type, Qt::AlignLeft);
                row.translate(0, row.height());
            }
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& cell) const override {
        return {std::min(170, static_cast<int>(textWidth(cell.data().toString(), {metrics::bodySize})) + 24),
                0};
    }
};

} // namespace

QTableView* makeMarksTable(ClassRun& grading) {
    auto* table = named(new QTableView, "marks", Text::tr("Scores"));
    auto* sorted = new QSortFilterProxyModel(table);
    sorted->setSourceModel(new MarksModel(grading, table));
    sorted->setSortRole(sortRole);
    table->setModel(sorted);
    table->setItemDelegate(new MarkDelegate(table));
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->sortByColumn(0, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(40);
    QHeaderView* titles = table->horizontalHeader();
    setTextSize(titles, metrics::smallSize + 1, true);
    titles->setStretchLastSection(true);
    titles->setHighlightSections(false);
    // The summary column gets all the width that the others do not need.
    const auto fitColumns = [table, titles] {
        table->resizeColumnToContents(0);
        for (int column = 1; column + 1 < titles->count(); ++column) {
            titles->resizeSection(column, titles->fontMetrics().horizontalAdvance(
                                              table->model()->headerData(column, Qt::Horizontal).toString()) +
                                              22);
        }
    };
    fitColumns();
    QObject::connect(&grading, &ClassRun::rosterReplaced, table, fitColumns);

    const auto follow = [table, sorted, &grading] {
        if (grading.selected() >= 0) {
            table->selectRow(
                sorted->mapFromSource(sorted->sourceModel()->index(grading.selected(), 0)).row());
        }
    };
    follow();
    QObject::connect(&grading, &ClassRun::changed, table, [=] {
        if (!table->selectionModel()->hasSelection()) {
            follow();
        }
    });
    QObject::connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, table,
                     [sorted, &grading](const QItemSelection& now) {
                         if (!now.isEmpty()) {
                             grading.select(sorted->mapToSource(now.front().topLeft()).row());
                         }
                     });
    return table;
}

} // namespace stepboard
