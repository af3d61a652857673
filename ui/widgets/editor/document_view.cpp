#include "ui/widgets/editor/document_view.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/progress_strip.h"
#include "ui/widgets/editor/input_panel.h"
#include "ui/widgets/editor/view_parts.h"
#include "ui/widgets/tools/tool.h"

namespace stepboard {
namespace {

Tool* makeTool(SceneDocument& document, Workspace& workspace, QWidget& figure) {
    switch (document.viewer().activity().tool()) {
    case ToolKind::Edit:
        return makeEditTool(document);
    case ToolKind::Quiz:
        return makeQuizTool(document);
    case ToolKind::Play:
        return makePlayTool(document, workspace);
    case ToolKind::Vote:
        return makeVoteTool(document);
    case ToolKind::Challenge:
        return makeChallengeTool(document, figure);
    case ToolKind::Inspect:
        break;
    }
    return new Tool(document);
}

} // namespace

DocumentView::DocumentView(SceneDocument& document, Workspace& workspace, Scrubber* scrubber)
    : document_(document), workspace_(workspace), figure_(new FigureView(document, workspace.presentation())),
      input_(new InputPanel(document)), timeline_(makeTimelineBar(document, scrubber, *figure_)),
      footer_(withLayout(columnOf({hairline(), timeline_}, 0))),
      figureColumn_(columnOf({{figure_, 1000}}, 0)) {
    auto* progress = new ProgressStrip(
        Text::tr("Solving…"), [&document] { return document.solver().percent(); },
        [&document] { document.cancel(); });
    const auto showProgress = [&document, progress] { progress->setBusy(document.isBusy()); };
    connect(&document, &SceneDocument::busyChanged, progress, showProgress);
    showProgress();
    middle_ = withLayout(columnOf({makeNotices(document, workspace), {figureColumn_, 1}, progress}, 0));
    setFocusProxy(figure_);

    const auto followAppearance = [&document] {
        document.viewer().player().setGliding(!Appearance::instance().reducesMotion());
    };
    connect(&Appearance::instance(), &Appearance::changed, this, followAppearance);
    connect(&input_->editor(), &InputEditor::openSelectionRequested, this, &DocumentView::openSelectedText);
    followAppearance();
}

void DocumentView::setBody(QWidget* body) {
    withLayout(columnOf({{body, 1}, footer_}, 0), {}, this);
    connect(&document_.viewer(), &Viewer::toolChanged, this, &DocumentView::showTool);
    connect(&document_.viewer(), &Viewer::sceneChanged, this, &DocumentView::arrange);
    connect(&workspace_, &Workspace::layoutChanged, this, &DocumentView::arrange);
    showTool();
}

void DocumentView::setBarVisible(QWidget* bar, bool shown) const {
    const Presentation& presentation = workspace_.presentation();
    const bool facesClass = isPresented() && !presentation.audienceSize().isValid();
    const Presentation::Switches switches = presentation.switchesFor(document_);
    bar->setVisible(shown && !switches.blank && switches.overlay == Presentation::Overlay::None);
    setTextSize(bar, facesClass ? (window()->height() + 39) / 40 : font().pixelSize());
}

void DocumentView::showTool() {
    const bool takesFocus = isVisible() && !keepsFocus();
    if (tool_) {
        document_.viewer().disconnect(tool_);
        tool_->hide();
        figureColumn_->removeWidget(tool_);
        tool_->deleteLater(); // It may be emitting a signal right now.
    }
    tool_ = makeTool(document_, workspace_, *figure_);
    figureColumn_->insertWidget(1, tool_);
    figure_->setTool(tool_);
    if (document_.viewer().activity().tool() != ToolKind::Inspect && takesFocus) {
        figure_->setFocus();
    }
    arrange();
}

void DocumentView::escape() {
    if (document_.viewer().activity().tool() != ToolKind::Inspect) {
        document_.viewer().start({});
    } else if (figure_->hasFocus()) {
        document_.viewer().changeView([](ViewState& view) { view.selection.reset(); });
    }
    figure_->setFocus();
}

void DocumentView::arrange() {
    footer_->setVisible(showsInput());
    // On a slide, the options take the clicks, and going forward shows the answer.
    const bool isVoteOnASlide =
        (document_.isSlidePreview() || isPresented()) && document_.viewer().activity().vote();
    setBarVisible(tool_, tool_->layout() && !isVoteOnASlide);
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

} // namespace stepboard
