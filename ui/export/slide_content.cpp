#include "ui/export/slide_content.h"

#include "ui/base/text.h"
#include "ui/figure/ink.h"

#include <QPainter>

namespace stepboard {
namespace {

class PaddedFigure final : public WrappedFigure {
public:
    using WrappedFigure::WrappedFigure;
    double heightFor(double width) const override {
        return inner().heightFor(width) + 2 * figurePadding.top();
    }
    QRectF innerArea(const QRectF& area, const ViewState& /*view*/) const override {
        return area - figurePadding;
    }
};

/// With the input, where that is short enough to listen to.
QString descriptionOf(const Scene& scene, const ViewState& view) {
    constexpr int largestGrid = 400;
    constexpr int longestInput = 160;
    const std::string input = scene.grid().cells.area() <= largestGrid
                                  ? scene.problem().engine().write(scene.input())
                                  : std::string();
    // A caption that the slide hides may give its answer away.
    const QString caption = view.parts.caption || !view.prompt.isEmpty() ? captionOf(scene, view) : QString();
    const QString text = fill(Text::tr("A picture for %1. %2"), scene.problem().name(), caption).trimmed();
    return input.empty() || countOf(input) > longestInput
               ? text
               : text + ' ' + fill(Text::tr("The input: %1"), toText(input).trimmed().replace('\n', " / "));
}

void addScene(SlideContent& content, const Scene& scene) {
    const ViewState& view = content.view;
    content.picture = withInk(withPadding(scene.figure(view)));
    content.description = descriptionOf(scene, view);
    if (content.isCover) {
        return;
    }
    if (view.parts.title) {
        content.title = content.title.isEmpty() ? scene.problem().title() : content.title;
        content.answer = scene.showsAnswer(view) ? scene.headline() : QString();
        if (const std::optional<Banner> banner =
                view.parts.banner ? scene.effectiveBanner(view) : std::nullopt) {
            content.banner = banner->text;
        }
    }
    if (view.parts.caption || !view.prompt.isEmpty()) {
        content.caption = captionOf(scene, view);
    }
    if (view.parts.code) {
        content.panels = visiblePanels(scene, view);
    }
}

} // namespace

QString textDrawnBy(const Figure& figure, const ViewState& view, QSizeF units) {
    std::vector<DrawnText> texts;
    QImage pixel(1, 1, QImage::Format_RGB32);
    QPainter painter(&pixel);
    render(painter, 2 * units, figure, view, lightTheme(), {.scale = 2, .textOptions = {.record = &texts}});
    return mapToList<QStringList>(texts, &DrawnText::text).join(' ').simplified();
}

FigurePtr withPadding(FigurePtr figure) {
    return std::make_shared<PaddedFigure>(std::move(figure));
}

SlideContent slideContentOf(const Sheet& sheet) {
    const SlideParts& parts = sheet.slideParts;
    SlideContent content{.title = parts.pageText.title,
                         .isCover = parts.pageText.style == PageStyle::Cover,
                         .view = sheet.view};
    if (!content.isCover && !parts.pageText.note.trimmed().isEmpty()) {
        content.note = parts.pageText.note;
    }
    if (const SideTextPtr& sideText = parts.pageText.sideText) {
        content.ballot = sideText->ballot();
        if (sideText->text()) {
            content.textBlocks = std::span(sideText->text()->blocks()).first(sideText->itemsShown());
        }
    }
    if (const auto& question = parts.question; question && !question->options.isEmpty()) {
        content.ballot = Ballot{question->options, question->correctNumbers, {}, parts.isRevealed};
    }
    if (parts.scene) {
        addScene(content, *parts.scene);
    }
    if (parts.isRevealed && content.ballot && !content.ballot->reason.isEmpty()) {
        content.caption = content.ballot->reason;
    }
    if (std::ranges::count(sheet.view.ink, InkStroke::Anchor::Page, &InkStroke::anchor) > 0) {
        constexpr QSizeF slideUnits(1280, 720);
        content.isWholePage = true;
        content.picture = sheet.figure;
        content.description = textDrawnBy(*sheet.figure, sheet.view, slideUnits);
    }
    return content;
}

} // namespace stepboard
