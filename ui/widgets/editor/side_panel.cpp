#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/figure_box.h"
#include "ui/widgets/editor/view_parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

namespace stepboard {
namespace {

class ListModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const ItemList& list() const { return list_; }

    void setList(ItemList list) {
        if (list.count == list_.count) {
            list_ = std::move(list);
            return;
        }
        beginResetModel();
        list_ = std::move(list);
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return list_.count; }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Theme& theme = currentTheme();
        const bool isStatus = index.column() == 1;
        switch (role) {
        case Qt::DisplayRole:
            return isStatus ? list_.itemAt(index.row()).status : list_.itemAt(index.row()).text;
        case Qt::ForegroundRole:
            return isStatus || list_.itemAt(index.row()).faded ? theme.muted : theme.foreground;
        case Qt::BackgroundRole:
            return index.row() == list_.current ? QVariant(theme.highlight) : QVariant();
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignVCenter | (isStatus ? Qt::AlignRight : Qt::AlignLeft));
        default:
            return {};
        }
    }

private:
    ItemList list_;
};

class SidePanel final : public QWidget {
public:
    explicit SidePanel(SceneDocument& document) : document_(document) {
        QBoxLayout* header = rowOf({}, 4);
        for (const Option& language : codeLanguages()) {
            QToolButton* button = textButton("code-" + language.id, language.label, [this, id = language.id] {
                document_.viewer().changeView([&](ViewState& view) { view.codeLanguage = id; });
                refresh();
            });
            button->setCheckable(true);
            setTextSize(button, metrics::smallSize - 1);
            header->addWidget(languages_[language.id] = button);
        }
        QToolButton* copy = textButton("copy-code", Text::tr("Copy"), [this] { copyProgram(document_); });
        copy->setToolTip(Text::tr("Copy the whole program, with its input and output"));
        setTextSize(copy, metrics::smallSize - 1);
        header->addStretch(1);
        header->addWidget(copy);

        // A table and not a list view: only a table lays out a million rows at no cost.
        list_->setModel(model_);
        list_->horizontalHeader()->hide();
        list_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        list_->verticalHeader()->hide();
        list_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        list_->verticalHeader()->setMinimumSectionSize(1);
        list_->verticalHeader()->setDefaultSectionSize(25);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setShowGrid(false);
        list_->setWordWrap(false);
        list_->setSelectionMode(QAbstractItemView::NoSelection);
        list_->setFocusPolicy(Qt::TabFocus);
        list_->setTabKeyNavigation(false);
        list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
            connect(list_, signal, this, [this](const QModelIndex& index) {
                document_.viewer().changeView(
                    [&](ViewState& view) { model_->list().activate(index.row(), view); });
            });
        }

        withLayout(columnOf({header, code_, 6, panels_, 6, listTitle_, {list_, 1000}, nullptr}, 6),
                   {8, 10, 0, 10}, this);
        connect(&document.viewer(), &Viewer::viewChanged, this, &SidePanel::refresh);
    }

private:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const ScenePtr& scene = document_.scene();
        const ViewState& view = document_.view();
        for (const auto& [id, button] : languages_) {
            button->setChecked(id == view.codeLanguage);
        }
        setEnabled(scene != nullptr);
        const std::vector<Panel> code = scene ? scene->codePanels(view) : std::vector<Panel>();
        code_->setFigure(code.size() == 1 ? code.front().figure : std::make_shared<PanelColumn>(code), view);
        std::vector<Panel> panels = scene ? scene->panels(view) : std::vector<Panel>();
        std::erase_if(panels, [](const Panel& panel) { return panel.showsInput; });
        panels_->setFigure(scene ? std::make_shared<PanelColumn>(panels) : nullptr, view);
        refreshList();
    }

    void refreshList() {
        const int before = model_->list().current;
        model_->setList(document_.scene() ? document_.scene()->itemList(document_.view()).value_or(ItemList{})
                                          : ItemList{});
        const ItemList& list = model_->list();
        listTitle_->setText(list.title);
        listTitle_->setVisible(list.count > 0);
        list_->setAccessibleName(list.title);
        list_->setVisible(list.count > 0);
        list_->setEnabled(!document_.view().concealed);
        const auto heightOf = [&](int rows) {
            return std::min(list.count, rows) * list_->verticalHeader()->defaultSectionSize() +
                   2 * list_->frameWidth();
        };
        list_->setMinimumHeight(heightOf(3));
        list_->setMaximumHeight(heightOf(100));
        if (list.current >= 0 && list.current != before) {
            list_->scrollTo(model_->index(list.current, 0));
        }
        list_->viewport()->update();
    }

    SceneDocument& document_;
    FigureBox* code_ = named(new FigureBox, "code", Text::tr("Code"));
    FigureBox* panels_ = named(new FigureBox, "panels", Text::tr("State"));
    QLabel* listTitle_ = headingLabel({});
    QTableView* list_ = named(new QTableView, "list");
    ListModel* model_ = new ListModel(this);
    std::map<QString, QToolButton*> languages_;
};

} // namespace

QWidget* makeSidePanel(SceneDocument& document) {
    return new SidePanel(document);
}

void copyProgram(const SceneDocument& document) {
    if (document.scene()) {
        QGuiApplication::clipboard()->setText(document.scene()->listing(document.view()).fullSource());
    }
}

} // namespace stepboard
