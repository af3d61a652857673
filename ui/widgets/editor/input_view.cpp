#include "ui/widgets/editor/document_view.h"
#include "ui/widgets/editor/input_panel.h"
#include "ui/widgets/editor/scrubber.h"
#include "ui/widgets/editor/view_parts.h"

#include <QScrollArea>
#include <QSplitter>

namespace stepboard {
namespace {

/// Shows the problem's statement in whatever height the input panel has left, and nothing if that is little.
class RulesBox final : public QWidget {
public:
    explicit RulesBox(SceneDocument& document) {
        QLabel* text = wrappingLabel({}, QPalette::PlaceholderText);
        text->setAlignment(Qt::AlignTop);
        setTextSize(text, metrics::smallSize + 1);
        content_ = withLayout(columnOf({headingLabel(Text::tr("The problem")), inScrollArea(text)}, 4),
                              {0, 12, 0, 0}, new QWidget(this));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        const auto refresh = [this, text, &document] {
            const ProblemStatement statement =
                document.problem() ? document.problem()->statement() : ProblemStatement{};
            text->setText((QStringList(statement.summary) + statement.rules).join("\n\n"));
            hasRules_ = document.problem() != nullptr;
            place();
        };
        connect(&document.viewer(), &Viewer::sceneChanged, this, refresh);
        refresh();
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override { place(); }
    void place() {
        constexpr int leastHeight = 220;
        content_->setGeometry(rect());
        content_->setVisible(hasRules_ && height() >= leastHeight);
    }

    QWidget* content_ = nullptr;
    bool hasRules_ = false;
};

class InputView final : public DocumentView {
public:
    InputView(SceneDocument& document, Workspace& workspace)
        : DocumentView(document, workspace, new Scrubber(document.viewer().player())),
          left_(inScrollArea(inputPanel())), right_(inScrollArea(makeSidePanel(document))) {
        inputPanel()->setContentsMargins(12, 10, 0, 10);
        static_cast<QBoxLayout*>(inputPanel()->layout())->addWidget(new RulesBox(document), 1);
        leftColumn_->addWidget(left_);
        for (QWidget* pane : std::initializer_list<QWidget*>{leftColumn_, middle(), right_}) {
            splitter_->addWidget(pane);
        }
        leftColumn_->setChildrenCollapsible(false);
        splitter_->setChildrenCollapsible(false);
        splitter_->setStretchFactor(1, 1);
        connect(splitter_, &QSplitter::splitterMoved, this, [this] { splitterMoved_ = true; });
        setBody(splitter_);
    }

    void focusInput() override {
        workspace().setPanels({true, workspace().panels().side});
        DocumentView::focusInput();
    }

private:
    void arrange() override {
        constexpr int minHeightToStack = 1300;
        // Break It has an input and a program of its own.
        const bool showsPanels = showsInput() && !document().viewer().activity().challenge();
        PanelsShown shown = showsPanels ? workspace().panels() : PanelsShown{false, false};
        // In a very tall window, each panel alone would leave most of its column empty.
        const bool stacks = shown.input && shown.side && height() >= minHeightToStack;
        if (QSplitter* column = stacks ? leftColumn_ : splitter_; right_->parentWidget() != column) {
            column->addWidget(right_);
            leftColumn_->setSizes({height(), height()});
        }
        leftColumn_->setVisible(shown.input);
        right_->setVisible(shown.side);
        shown.side = shown.side && !stacks;
        if (!splitterMoved_) {
            const int all = width();
            // The figure gets at least half of the window, as long as a panel keeps a third of the rest.
            const int spare = std::max(all / 3, all - window()->width() / 2 - 2 * splitter_->handleWidth());
            int left = shown.input ? std::clamp(all * 17 / 100, 224, stacks ? 440 : 320) : 0;
            int right = shown.side ? std::clamp(all * 23 / 100, 276, 400) : 0;
            if (left + right > spare) {
                left = left * spare / (left + right);
                right = spare - left;
            }
            splitter_->setSizes({left, all - left - right - 2 * splitter_->handleWidth(), right});
        }
        DocumentView::arrange();
    }

    QWidget* left_;
    QWidget* right_;
    QSplitter* leftColumn_ = new QSplitter(Qt::Vertical);
    QSplitter* splitter_ = new QSplitter;
    bool splitterMoved_ = false;
};

} // namespace

DocumentView* makeInputView(SceneDocument& document, Workspace& workspace) {
    return new InputView(document, workspace);
}

} // namespace stepboard
