#include "ui/marks/marks_text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/icons.h"
#include "ui/widgets/marks/marks_widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace stepboard {
namespace {

constexpr int sortRole = Qt::UserRole;
constexpr int rowRole = Qt::UserRole + 1;
/// The columns are the number, the name, one for each test group, the score and the finding.
constexpr int firstGroupColumn = 2;

/// All that the table shows of a student.
struct MarksRow {
    int id = 0;
    QStringList texts; ///< For each column.
    std::vector<RunVerdict> groups{};
    QString note{};
    bool isQuestion = false;
    bool isQuiet = false;
    bool isAdjusted = false;
    bool hasComment = false;

    bool operator==(const MarksRow&) const = default;
};

MarksRow marksRowOf(const Marks& marks, const Student& student, int groupCount) {
    const Mark* mark = student.isInClass() ? marks.checkedMarkOf(student) : nullptr;
    const std::optional<int> score = student.isInClass() ? marks.scoreOf(student) : std::nullopt;
    const QString question = questionAbout(student);
    QStringList texts{student.identity.number, student.name()};
    for (int group = 0; group < groupCount; ++group) {
        texts << (mark ? mark->verdictOf(group) : QString());
    }
    texts << (score ? QString::number(*score) : "–")
          << (question.isEmpty() ? findingOf(marks, student) : question);
    return {student.id,
            texts,
            mark ? mark->groups : std::vector<RunVerdict>(),
            noteOn(student),
            !question.isEmpty(),
            !mark || mark->passed,
            student.adjustedScore.has_value(),
            !student.comment.isEmpty()};
}

class MarksModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& /*parent*/) const override { return countOf(rows_); }
    int columnCount(const QModelIndex& /*parent*/) const override { return countOf(titles_); }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            const bool isGroup = column >= firstGroupColumn && column < countOf(titles_) - 2;
            return QVariant::fromValue((isGroup ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter);
        }
        return role == Qt::DisplayRole ? titles_.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const MarksRow& row = rows_[cell.row()];
        const QString& text = row.texts[cell.column()];
        switch (role) {
        case Qt::DisplayRole:
            return text;
        case Qt::ToolTipRole:
            return text.isEmpty() ? QVariant() : plainTooltip(text);
        case rowRole:
            return QVariant::fromValue(row);
        case sortRole:
            if (cell.column() == countOf(titles_) - 2) {
                return text.front().isDigit() ? text.toInt() : -1;
            }
            return cell.column() == 0 ? QVariant(cell.row())
                                      : text; // The marks are in the order of their numbers.
        default:
            return {};
        }
    }

    /// Shows these marks, and returns whether other rows or columns came of it.
    bool show(const Marks& marks) {
        const QStringList groups = groupNames(*marks.form.problem);
        const QStringList titles = QStringList{Text::tr("Number", "of a student"), Text::tr("Name")} +
                                   groups + QStringList{Text::tr("Score"), Text::tr("Finding")};
        std::vector<MarksRow> rows;
        for (const Student& student : marks.students) {
            if (student.standing != Student::Standing::Stray) {
                rows.push_back(marksRowOf(marks, student, countOf(groups)));
            }
        }
        const auto identityOf = [](const MarksRow& row) {
            return std::pair(row.id, row.texts.first(firstGroupColumn));
        };
        if (titles != titles_ || !std::ranges::equal(rows, rows_, {}, identityOf, identityOf)) {
            beginResetModel();
            titles_ = titles;
            rows_ = std::move(rows);
            endResetModel();
            return true;
        }
        for (int row = 0; row < countOf(rows); ++row) {
            if (std::exchange(rows_[row], rows[row]) != rows[row]) {
                Q_EMIT dataChanged(index(row, 0), index(row, countOf(titles_) - 1));
            }
        }
        return false;
    }

    /// Returns the first cell of the student's row, which is invalid if there is none.
    QModelIndex indexOf(int id) const {
        return index(static_cast<int>(std::ranges::find(rows_, id, &MarksRow::id) - rows_.begin()), 0);
    }

private:
    QStringList titles_;
    std::vector<MarksRow> rows_;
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

/// Draws a text on one line, or on two smaller ones if it is too long.
void paintCellText(Canvas& canvas, const QRectF& area, const QString& text, const QColor& colour) {
    TextStyle style{metrics::bodySize, colour};
    QStringList lines(text);
    if (textWidth(text, style) > area.width()) {
        style.size = metrics::smallSize;
        lines = wrapText(text, style, area.width(), 1);
        lines << text.mid(lines.value(0).size()).trimmed();
        lines.removeAll(QString());
    }
    QRectF row(area.topLeft(), QSizeF(area.width(), area.height() / std::max(1, countOf(lines))));
    for (const QString& line : std::as_const(lines)) {
        canvas.text(row, elideText(line, style, row.width()), style, Qt::AlignLeft);
        row.translate(0, row.height());
    }
}

class MarkDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        constexpr double iconSize = 17;
        const Theme& theme = currentTheme();
        const QRectF rect = option.rect;
        const auto row = cell.data(rowRole).value<MarksRow>();
        const QString text = row.texts[cell.column()].simplified();
        const int scoreColumn = cell.model()->columnCount() - 2;
        Canvas canvas(*painter, theme, 1, Medium::Screen);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        canvas.box(rect.adjusted(-1, 0, 0, 0),
                   isSelected ? mix(theme.background, theme.blue.soft, 0.55) : theme.background);
        canvas.box(rect.adjusted(-1, rect.height() - 1, 0, 0), theme.faint);
        QRectF area = rect.adjusted(cell.column() == 0 ? 8 : 7, 1, -4, -2);
        const auto paintIconAt = [&](Icon icon, double left) {
            paintIcon(*painter, icon, {left, rect.center().y() - iconSize / 2, iconSize, iconSize},
                      theme.muted);
        };
        if (cell.column() < firstGroupColumn) {
            paintCellText(canvas, area, text, theme.foreground);
        } else if (cell.column() < scoreColumn) {
            if (!row.groups.empty()) {
                paintBadge(canvas, rect.center(), row.groups[cell.column() - firstGroupColumn]);
            }
        } else if (cell.column() == scoreColumn) {
            const TextStyle style{metrics::bodySize, theme.foreground, FontFace::Bold};
            canvas.text(area, text, style, Qt::AlignLeft);
            if (row.isAdjusted) {
                paintIconAt(Icon::Edit, area.left() + textWidth(text, style) + 2);
            }
        } else {
            if (row.hasComment) {
                area.setRight(area.right() - iconSize - 12);
                paintIconAt(Icon::Comment, area.right() + 6);
            }
            const TextStyle noteStyle{metrics::smallSize, theme.muted};
            const double noteWidth = row.note.isEmpty() ? 0 : textWidth(row.note, noteStyle) + 12;
            // In a narrow window the finding matters more, unless the note is about the teacher's own edit.
            if (row.isAdjusted || row.hasComment ||
                textWidth(text, noteStyle) < 1.6 * (area.width() - noteWidth)) {
                canvas.text(area.adjusted(0, 0, -4, 0), row.note, noteStyle, Qt::AlignRight);
                area.setRight(area.right() - noteWidth);
            }
            const QColor usual = row.isQuiet ? theme.muted : theme.foreground;
            paintCellText(canvas, area, text, row.isQuestion ? theme.blue.strong : usual);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& cell) const override {
        return {std::min(150, static_cast<int>(textWidth(cell.data().toString(), {metrics::bodySize})) + 22),
                0};
    }
};

class MarksTable final : public QTableView {
public:
    explicit MarksTable(MarksDocument& document) : document_(document) {
        named(this, "marks", Text::tr("Scores"));
        sorted_->setSourceModel(marks_);
        sorted_->setSortRole(sortRole);
        sorted_->setDynamicSortFilter(false); // A row must not jump away while its score is typed.
        setModel(sorted_);
        setItemDelegate(new MarkDelegate(this));
        setSelectionBehavior(SelectRows);
        setSelectionMode(SingleSelection);
        setTabKeyNavigation(false);
        setShowGrid(false);
        setFrameShape(NoFrame);
        sortByColumn(0, Qt::AscendingOrder);
        setSortingEnabled(true);
        horizontalHeader()->setSortIndicatorShown(false); // It would cover the end of a narrow heading.
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(40);
        setTextSize(horizontalHeader(), metrics::smallSize + 1, true);
        horizontalHeader()->setStretchLastSection(true);
        horizontalHeader()->setHighlightSections(false);

        connect(&document, &Document::contentChanged, this, &MarksTable::refresh);
        connect(&document, &MarksDocument::selectionChanged, this, &MarksTable::followSelection);
        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this](const QItemSelection& now) {
                    if (!now.isEmpty()) {
                        document_.select(now.front().topLeft().data(rowRole).value<MarksRow>().id);
                    }
                });
        refresh();
    }

private:
    void refresh() {
        if (marks_->show(document_.marks())) {
            // The finding gets all the width that the other columns do not need.
            const QHeaderView* titles = horizontalHeader();
            for (int column = 0; column + 1 < titles->count(); ++column) {
                const int title = titles->fontMetrics().horizontalAdvance(
                    marks_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
                setColumnWidth(
                    column, std::max(title + 20, column < firstGroupColumn ? sizeHintForColumn(column) : 52));
            }
            sortByColumn(titles->sortIndicatorSection(), titles->sortIndicatorOrder());
            followSelection();
        }
    }

    void followSelection() {
        const Student* student = document_.selected();
        if (const QModelIndex cell = sorted_->mapFromSource(marks_->indexOf(student ? student->id : 0));
            cell.isValid() && !selectionModel()->isRowSelected(cell.row())) {
            selectRow(cell.row());
        }
    }

    MarksDocument& document_;
    MarksModel* marks_ = new MarksModel(this);
    QSortFilterProxyModel* sorted_ = new QSortFilterProxyModel(this);
};

} // namespace

QTableView* makeMarksTable(MarksDocument& document) {
    return new MarksTable(document);
}

} // namespace stepboard
