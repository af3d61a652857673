#include "ui/base/text.h"
#include "ui/lesson/slide_words.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableWidget>

namespace stepboard {
namespace {

/// A grid of cells to type in, which always has an empty row and column to grow into.
class CellGrid final : public QTableWidget {
public:
    explicit CellGrid(const TableCells& cells) : QTableWidget(5, 4) {
        named(this, "table-cells", Text::tr("Table", "in a slide's text"));
        horizontalHeader()->hide();
        horizontalHeader()->setDefaultSectionSize(150);
        verticalHeader()->hide();
        connect(this, &QTableWidget::itemChanged, this, [this](QTableWidgetItem* cell) {
            setRowCount(std::max(rowCount(), cell->row() + 2));
            setColumnCount(std::clamp(cell->column() + 2, columnCount(), TextTable::maxColumns));
        });
        setContextMenuPolicy(Qt::ActionsContextMenu);
        addAction(Text::tr("Insert a Row Above"), this, [this] { insertRow(currentRow()); });
        addAction(Text::tr("Insert a Column to the Left"), this, [this] {
            if (columnCount() < TextTable::maxColumns) {
                insertColumn(currentColumn());
            }
        });
        addAction(Text::tr("Delete the Row"), this, [this] {
            insertRow(rowCount());
            removeRow(currentRow());
        });
        addAction(Text::tr("Delete the Column"), this, [this] {
            const int count = columnCount();
            removeColumn(currentColumn());
            setColumnCount(count);
        });
        setCurrentCell(0, 0);
        fillFromCurrentCell(cells);
    }

    TableCells cells() {
        setCurrentIndex({}); // This stores the cell that is being typed in.
        TableCells all(rowCount());
        for (int index = 0; index < rowCount() * columnCount(); ++index) {
            const QTableWidgetItem* cell = item(index / columnCount(), index % columnCount());
            all[index / columnCount()] << (cell ? cell->text() : QString());
        }
        return all;
    }

private:
    void fillFromCurrentCell(const TableCells& cells) {
        const Cell first{currentRow(), currentColumn()};
        for (int row = 0; row < countOf(cells); ++row) {
            for (int column = 0; column < cells[row].size() && first.column + column < columnCount();
                 ++column) {
                setItem(first.row + row, first.column + column, new QTableWidgetItem(cells[row][column]));
            }
        }
    }

    /// Enter goes to the start of the next row, so that a table is typed row by row, as in a spreadsheet.
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        QTableWidget::closeEditor(editor, hint);
        if (hint == QAbstractItemDelegate::SubmitModelCache) {
            setCurrentCell(std::min(currentRow() + 1, rowCount() - 1), 0);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Paste)) {
            const QString text = QGuiApplication::clipboard()->text();
            const TableCells pasted = cellsOfSpreadsheetText(text);
            fillFromCurrentCell(pasted.empty() ? TableCells{text.trimmed().split('\t')} : pasted);
        } else if (event->matches(QKeySequence::Delete)) {
            qDeleteAll(selectedItems());
        } else {
            QTableWidget::keyPressEvent(event);
        }
    }
};

void storeTable(Slide& slide, const QString& markup, const std::optional<TableInText>& old,
                std::optional<int> position) {
    if (!old) {
        insertParagraph(slide, {markup}, position);
        return;
    }
    const QStringList lines = slide.bodyText.get().split('\n');
    slide.bodyText.set(
        (lines.mid(0, old->lines.low) + QStringList(markup) + lines.mid(old->lines.high + 1)).join('\n'));
}

} // namespace

void showTableDialog(QWidget* parent, LessonDocument& lesson, std::optional<int> position) {
    const QString words = lesson.slide()->bodyText.get();
    const std::optional<TableInText> old =
        position ? tableAtLine(words, static_cast<int>(words.left(*position).count('\n'))) : std::nullopt;
    auto* dialog = named(new QDialog(parent), "table-dialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Table", "in a slide's text"));
    auto* grid = new CellGrid(old ? old->cells : TableCells());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QLabel* hint = wrappingLabel(
        Text::tr("The first row is the header. Tab goes to the next cell and Enter to the next row. "
                 "Right-click to insert or delete. Put a formula between dollar signs: $O(N^2)$"),
        QPalette::PlaceholderText);
    withLayout(columnOf({hint, {grid, 1}, buttons}), {14, 14, 14, 14}, dialog);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &lesson, [=, &lesson] {
        const QString markup = tableMarkup(grid->cells(), old ? old->rules : QStringList());
        // The file may have been reloaded meanwhile, and then the old table's lines are unknown.
        const bool isSameText = lesson.slide() && lesson.slide()->bodyText.get() == words;
        if (old || !markup.isEmpty()) {
            lesson.changeSlide(
                [&](Slide& slide) { storeTable(slide, markup, isSameText ? old : std::nullopt, position); });
        }
    });
    dialog->resize(660, 360);
    grid->setFocus();
    dialog->open();
}

} // namespace stepboard
