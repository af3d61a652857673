#include "ui/widgets/editor/document_view.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/progress_strip.h"
#include "ui/widgets/editor/input_panel.h"
#include "ui/widgets/editor/view_parts.h"
#include "ui/widgets/tools/tool.h"

#include <QScrollArea>
#include <QSplitter>

namespace stepboard {
namespace {

enum Pane : std::uint8_t { Left, Middle, Right };

Tool* makeTool(SceneDocument& document, Workspace& workspace) {
    switch (document.viewer().activity().tool()) {
    case ToolKind::Edit:
        return makeEditTool(document);
    case ToolKind::Quiz:
        return makeQuizTool(document);
    case ToolKind::Play:
        return makePlayTool(document, workspace);
    case ToolKind::Vote:
        return makeVoteTool(document);
    case ToolKind::Inspect:
        break;
    }
    return new Tool(document);
}

} // namespace

DocumentView::DocumentView(SceneDocument& document, Workspace& workspace)
    : document_(document), workspace_(workspace), figure_(new FigureView(document, workspace.presentation())),
      input_(new InputPanel(document)), timeline_(makeTimelineBar(document, *figure_)),
      splitter_(new QSplitter), footer_(withLayout(columnOf({hairline(), timeline_}, 0))),
      row_(rowOf({{splitter_, 1}}, 0)) {
    splitter_->addWidget(inScrollArea(input_));
    splitter_->addWidget(makeMiddle());
    splitter_->addWidget(inScrollArea(makeSidePanel(document)));
    splitter_->setChildrenCollapsible(false);
    splitter_->setStretchFactor(Middle, 1);
    withLayout(columnOf({{row_, 1}, footer_}, 0), {}, this);
    setFocusProxy(figure_);

    const auto followAppearance = [&document] {
        document.viewer().player().setGliding(!Appearance::instance().reducesMotion());
    };
    connect(&Appearance::instance(), &Appearance::changed, this, followAppearance);
    connect(splitter_, &QSplitter::splitterMoved, this, [this] { splitterMoved_ = true; });
    connect(&document.viewer(), &Viewer::toolChanged, this, &DocumentView::showTool);
    connect(&input_->editor(), &InputEditor::openSelectionRequested, this, &DocumentView::openSelectedText);
    connect(&document.viewer(), &Viewer::sceneChanged, this, &DocumentView::arrange);
    connect(&workspace, &Workspace::layoutChanged, this, &DocumentView::arrange);
    followAppearance();
    showTool();
}

QWidget* DocumentView::makeMiddle() {
    auto* progress = new ProgressStrip(
        Text::tr("Solving…"), [this] { return document_.solver().percent(); },
        [this] { document_.cancel(); });
    const auto showProgress = [this, progress] { progress->setBusy(document_.isBusy()); };
    connect(&document_, &SceneDocument::busyChanged, progress, showProgress);
    showProgress();
    middle_ = columnOf({makeNotices(document_, workspace_), {figure_, 1}, progress}, 0);
    return withLayout(middle_);
}

void DocumentView::addBars(QWidget* above, QWidget* left, QWidget* right, QWidget* belowFigure) {
    static_cast<QBoxLayout*>(layout())->insertWidget(0, above);
    row_->insertWidget(0, left);
    row_->addWidget(right);
    middle_->addWidget(belowFigure);
    sides_ = {left, right};
}

void DocumentView::setBarVisible(QWidget* bar, bool shown) const {
    const Presentation& presentation = workspace_.presentation();
    const bool facesClass = isPresented() && !presentation.audienceSize().isValid();
    const Presentation::Switches switches = presentation.switchesFor(document_);
    bar->setVisible(shown && !switches.blank && switches.overlay == Presentation::Overlay::None);
    setTextSize(bar, facesClass ? (window()->height() + 39) / 40 : font().pixelSize());
}

void DocumentView::showTool() {
    if (tool_) {
        document_.viewer().disconnect(tool_);
        tool_->hide();
        middle_->removeWidget(tool_);
        tool_->deleteLater(); // It may be emitting a signal right now.
    }
    tool_ = makeTool(document_, workspace_);
    middle_->insertWidget(middle_->indexOf(figure_) + 1, tool_);
    figure_->setTool(tool_);
    // Editing a slide restarts its tool with every key, which must not take the focus from the field.
    const bool isEditing = std::ranges::any_of(sides_, [this](const QWidget* side) {
        return side->isVisible() && side->isAncestorOf(window()->focusWidget());
    });
    if (document_.viewer().activity().tool() != ToolKind::Inspect && isVisible() && !isEditing) {
        figure_->setFocus();
    }
    DocumentView::arrange();
}

void DocumentView::escape() {
    if (document_.viewer().activity().tool() != ToolKind::Inspect) {
        document_.viewer().start({});
    } else if (figure_->hasFocus()) {
        document_.viewer().changeView([](ViewState& view) { view.selection.reset(); });
    }
    figure_->setFocus();
}

PanelsShown DocumentView::panels() const {
    constexpr int minWidthBesideCheck = 1120;
    const bool checks = workspace_.showsCheck();
    return {workspace_.panels().input && (!checks || window()->width() >= minWidthBesideCheck),
            workspace_.panels().side && !checks};
}

void DocumentView::arrange() {
    const bool bare = isPresented() || !(document_.hasText() || document_.isLoading());
    const PanelsShown shown = bare ? PanelsShown{false, false} : panels();
    splitter_->widget(Left)->setVisible(shown.input);
    splitter_->widget(Right)->setVisible(shown.side);
    footer_->setVisible(!bare);
    if (!splitterMoved_) {
        int all = width();
        for (const QWidget* side : std::as_const(sides_)) {
            all = std::max(0, all - (side->isHidden() ? 0 : side->minimumWidth()));
        }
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
    setBarVisible(tool_, tool_->layout() != nullptr);
}

void DocumentView::focusStepField() {
    timeline_->setFocus(Qt::ShortcutFocusReason); // With this focus reason, a field selects its text.
}

void DocumentView::openSelectedText() {
    workspace_.openSelection(document_, input_->editor().selectedSpan());
}

void DocumentView::focusInput() {
    input_->editor().setFocus();
}

void DocumentView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace stepboard
