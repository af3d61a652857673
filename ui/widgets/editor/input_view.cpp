#include "ui/widgets/editor/document_view.h"
#include "ui/widgets/editor/input_panel.h"
#include "ui/widgets/editor/scrubber.h"
#include "ui/widgets/editor/view_parts.h"

#include <QScrollArea>
#include <QSplitter>

namespace stepboard {
namespace {

class InputView final : public DocumentView {
public:
    InputView(SceneDocument& document, Workspace& workspace)
        : DocumentView(document, workspace, new Scrubber(document)), left_(inScrollArea(inputPanel())),
          right_(inScrollArea(makeSidePanel(document))) {
        inputPanel()->setContentsMargins(12, 10, 0, 10);
        for (QWidget* pane : {left_, middle(), right_}) {
            splitter_->addWidget(pane);
        }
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
    /// Returns the panels that the user has turned on and that fit.
    PanelsShown panels() const {
        constexpr int minWidthBesideCheck = 1120;
        const bool checks = workspace().showsCheck();
        return {workspace().panels().input && (!checks || window()->width() >= minWidthBesideCheck),
                workspace().panels().side && !checks};
    }

    void arrange() override {
        const PanelsShown shown = showsInput() ? panels() : PanelsShown{false, false};
        left_->setVisible(shown.input);
        right_->setVisible(shown.side);
        if (!splitterMoved_) {
            const int all = width();
            // The figure gets at least half of the window, as long as a panel keeps a third of the rest.
            const int spare = std::max(all / 3, all - window()->width() / 2 - 2 * splitter_->handleWidth());
            int left = shown.input ? std::clamp(all * 17 / 100, 224, 320) : 0;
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
    QSplitter* splitter_ = new QSplitter;
    bool splitterMoved_ = false;
};

} // namespace

DocumentView* makeInputView(SceneDocument& document, Workspace& workspace) {
    return new InputView(document, workspace);
}

} // namespace stepboard
