#include "ui/scene/framed_scene.h"

#include "ui/base/text.h"
#include "ui/scene/problem_ui.h"

#include <ranges>

namespace stepboard {
namespace {

constexpr double bannerPadding = 14;
constexpr double noteIndent = 16;
constexpr int maxLines = 8;
/// On a narrower page, the answer has a row of its own.
constexpr double minWidthForBadge = 590;
/// The same for every page, so that all pages show the same panels. Every slide has this much height.
constexpr double maxPanelsHeight = 535;
constexpr TextStyle noteType{metrics::answerSize};
constexpr TextStyle labelType{metrics::labelSize};
constexpr TextStyle linkType{metrics::labelSize, {}, FontFace::Bold};
constexpr TextStyle badgeType{metrics::answerSize, {}, FontFace::Bold};

double heightOf(const QString& text, const TextStyle& style, double width) {
    return countOf(wrapText(text, style, width, maxLines)) * style.size * metrics::lineHeight;
}

/// Returns the rectangle at the right of `row` for the answer, or for the button that shows it.
QRectF badgeIn(const QRectF& row, const Scene& scene, const ViewState& view) {
    if (view.concealed || (!view.parts.answerButton && !scene.showsAnswer(view))) {
        return {row.topRight(), QSizeF(0, 0)};
    }
    const double text = scene.showsAnswer(view) ? textWidth(scene.headline(), badgeType)
                                                : textWidth(Text::tr("Answer?"), labelType);
    const double inset = (row.height() - titleHeight) / 2 + 1;
    return row.adjusted(std::max(0.0, row.width() - text - titleHeight), inset, 0, -inset);
}

void paintBadge(Canvas& canvas, const QRectF& badge, const Scene& scene, const ViewState& view) {
    const Theme& theme = canvas.theme();
    if (scene.showsAnswer(view)) {
        canvas.box(badge, theme.foreground, badge.height() / 2);
        canvas.text(badge, scene.headline(), {badgeType.size, theme.background, badgeType.face});
    } else if (canvas.isScreen() && !badge.isEmpty()) {
        canvas.box(badge, Qt::NoBrush, badge.height() / 2, roundPen(theme.neutral, 1.5));
        canvas.text(badge, Text::tr("Answer?"), {labelType.size, theme.muted});
    }
}

QString titleOr(const QString& title, const Scene& scene) {
    return title.isEmpty() ? scene.problem().title() : title;
}

/// Removes the area for a slide's text from `rest`: at the left, or at the top on a portrait page.
QRectF takeSideTextArea(QRectF& rest) {
    if (rest.width() < rest.height()) {
        return takeTop(rest, rest.height() * 0.38);
    }
    const QRectF left(rest.left(), rest.top() + 18, std::max(CodeFigure::fullWidth, rest.width() * 0.43),
                      rest.height() - 40);
    rest.setLeft(left.right() + metrics::pageMargin);
    return left;
}

using PlacedPanels = PageRegions::Panels;

class MagnifiedPanels final : public Figure {
public:
    MagnifiedPanels(PanelColumn column, double zoom) : column_(std::move(column)), zoom_(zoom) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        canvas.drawMagnified(area, zoom_,
                             [&](Canvas& on, const QRectF& rect) { column_.paint(on, rect, view); });
    }

private:
    PanelColumn column_;
    double zoom_;
};

FigurePtr columnWith(std::vector<Panel> panels) {
    return std::make_shared<PanelColumn>(std::move(panels));
}

/// Removes the area for magnified panels from the bottom of `rest`. They are as large as fits `maxHeight`,
/// and never smaller than usual.
PlacedPanels takeLargePanels(QRectF& rest, const std::vector<Panel>& panels, double maxHeight) {
    constexpr double flexibleWidth = 270;
    const double narrowest =
        std::ranges::all_of(panels, &Panel::isFlexible) ? flexibleWidth : CodeFigure::fullWidth;
    const PanelColumn column(panels);
    const double zoom =
        std::max(1.0, std::min({2.0, rest.width() / narrowest, maxHeight / column.heightFor(narrowest)}));
    const QRectF area = takeBottom(rest, zoom * column.heightFor(rest.width() / zoom));
    rest.setHeight(rest.height() - metrics::gap);
    return {std::make_shared<MagnifiedPanels>(column, zoom), area};
}

/// Removes a column at the left of `rest` for magnified panels, which stand in its middle.
PlacedPanels takeLargePanelColumn(QRectF& rest, const std::vector<Panel>& panels) {
    QRectF left(rest.left(), rest.top() + 6, std::max(CodeFigure::fullWidth, rest.width() * 0.46),
                rest.height() - 10);
    rest.setLeft(left.right() + metrics::pageMargin);
    PlacedPanels placed = takeLargePanels(left, panels, left.height());
    placed.area.translate(0, -(left.height() + metrics::gap) * 0.6);
    return placed;
}

/// Removes the area for the code and other panels from `rest`: at the right, or at the bottom if `isBelow`.
std::vector<PlacedPanels> takePanels(QRectF& rest, const std::vector<Panel>& panels, bool isBelow) {
    constexpr double width = CodeFigure::fullWidth;
    if (panels.empty()) {
        return {};
    }
    if (!isBelow) {
        const QRectF right = rest.adjusted(rest.width() - width, 0, 0, 0);
        rest.setRight(right.left() - metrics::gap);
        return {{columnWith(panels), right}};
    }
    std::vector<PlacedPanels> placed{{columnWith(panels), rest}};
    if (rest.width() >= 2 * width && panels.size() > 1) {
        const double half = std::max(width, (rest.width() - metrics::gap) / 2);
        placed = {
            {columnWith({panels.front()}), rest.adjusted(0, 0, half - rest.width(), 0)},
            {columnWith({panels.begin() + 1, panels.end()}), rest.adjusted(rest.width() - half, 0, 0, 0)}};
    }
    double height = 0;
    for (const PlacedPanels& each : placed) {
        height = std::max(height, each.figure->heightFor(each.area.width()));
    }
    for (PlacedPanels& each : placed) {
        each.area.setTop(rest.bottom() - height);
    }
    rest.setHeight(rest.height() - height - metrics::gap);
    return placed;
}

} // namespace

struct FramedScene::Layout : PageRegions {
    std::optional<Banner> notice;
    QString sentence;
    QRectF link;
};

void FramedScene::takeNoteAndBanner(QRectF& rest, Layout& layout) const {
    const bool hasNote = !pageText_.note.trimmed().isEmpty();
    if (pageText_.style == PageStyle::Slide && (hasNote || layout.notice)) {
        takeTop(rest, 0); // They must not touch the title's accent.
    }
    if (hasNote) {
        layout.note = takeTop(rest, heightOf(pageText_.note, noteType, rest.width() - noteIndent));
    }
    if (layout.notice) {
        const double link =
            layout.notice->link.isEmpty() ? 0 : textWidth(layout.notice->link, linkType) + bannerPadding;
        layout.banner =
            takeTop(rest, heightOf(layout.notice->text, labelType, rest.width() - 2 * bannerPadding - link) +
                              metrics::gap);
        layout.link = layout.banner.adjusted(rest.width() - bannerPadding - link, 0, -bannerPadding, 0);
    }
}

FramedScene::Layout FramedScene::layOut(const QRectF& area, const ViewState& view) const {
    Layout layout;
    QRectF rest = withinMargins(area, pageText_.style);
    const bool isUpright = area.width() < area.height();
    if (view.parts.title) {
        layout.title = takeTitle(rest, pageText_.style);
        const bool sharesRow = rest.width() >= minWidthForBadge || rest.height() < rest.width();
        layout.badge = badgeIn(sharesRow ? layout.title : takeTop(rest, titleHeight), *scene_, view);
        layout.title.setRight(sharesRow ? layout.badge.left() - metrics::gap : rest.right());
        layout.notice = view.parts.banner ? scene_->effectiveBanner(view) : std::nullopt;
    }
    if (pageText_.sideText) {
        layout.sideText = takeSideTextArea(rest);
    }
    const std::vector<Panel> panels = view.parts.code ? visiblePanels(*scene_, view) : std::vector<Panel>();
    const bool areLarge = view.parts.largePanels && !panels.empty();
    if (areLarge && !isUpright) {
        layout.panels = {pageText_.sideText
                             ? takeLargePanels(layout.sideText, panels, layout.sideText.height() / 2)
                             : takeLargePanelColumn(rest, panels)};
    }
    if (view.parts.caption || !view.prompt.isEmpty()) {
        // Reserve space for a typical caption, so that the picture does not move when the caption changes.
        constexpr double usualLength = 1500;
        const double width = rest.width() + 2 * metrics::gap;
        const double lines = std::clamp(std::ceil(usualLength / width), 2.0, 3.0);
        layout.sentence = captionOf(*scene_, view);
        const double height = std::max(lines * metrics::captionSize * metrics::lineHeight,
                                       heightOf(layout.sentence, labelType, width));
        layout.caption = rest.adjusted(-metrics::gap, rest.height() - height, metrics::gap, 0);
        rest.setBottom(layout.caption.top() - 4);
    } else {
        rest.setHeight(rest.height() - metrics::gap);
    }
    if (areLarge && isUpright) {
        layout.panels = {takeLargePanels(rest, panels, rest.height() * 0.4)};
    } else if (!areLarge) {
        // With side text there is no space for a third column, so the panels go below that text.
        const bool underWords = pageText_.sideText && !isUpright;
        layout.panels = takePanels(underWords ? layout.sideText : rest, panels, underWords || isUpright);
    }
    takeNoteAndBanner(rest, layout);
    layout.picture = rest;
    return layout;
}

void FramedScene::paint(Canvas& canvas, const QRectF& area, const ViewState& view) const {
    const Layout layout = layOut(area, view);
    const Theme& theme = canvas.theme();
    scene_->figure(view)->paint(canvas, layout.picture, view);
    if (view.parts.title) {
        paintTitle(canvas, layout.title, titleOr(pageText_.title, *scene_), pageText_.style);
        paintBadge(canvas, layout.badge, *scene_, view);
    }
    if (!pageText_.note.trimmed().isEmpty()) {
        canvas.box({layout.note.topLeft(), QSizeF(4, layout.note.height())}, theme.blue.full, 2);
        canvas.paragraph(layout.note.adjusted(noteIndent, 0, 0, 0), pageText_.note,
                         {noteType.size, theme.foreground}, Qt::AlignLeft);
    }
    if (layout.notice) {
        canvas.box(layout.banner, theme.highlight, metrics::radius + 1);
        const QRectF text(layout.banner.topLeft() + QPointF(bannerPadding, 0), layout.link.bottomLeft());
        canvas.paragraph(text, layout.notice->text, {labelType.size, theme.foreground}, Qt::AlignLeft);
        if (canvas.isScreen()) {
            canvas.text(layout.link, layout.notice->link, {linkType.size, theme.blue.strong, linkType.face},
                        Qt::AlignRight);
        }
    }
    for (const PlacedPanels& placed : layout.panels) {
        placed.figure->paint(canvas, placed.area, view);
    }
    if (layout.sideText.height() > titleHeight) {
        pageText_.sideText->paint(canvas, layout.sideText, view);
    }
    if (!layout.sentence.isEmpty()) {
        canvas.paragraph(layout.caption, layout.sentence, {metrics::captionSize, theme.foreground});
    }
}

void paintTitleRow(Canvas& canvas, const QRectF& row, const Scene& scene, const QString& title,
                   const ViewState& view) {
    const QRectF badge = badgeIn(row, scene, view);
    paintTitle(canvas, {row.topLeft(), QPointF(badge.left() - metrics::gap, row.bottom())},
               titleOr(title, scene));
    paintBadge(canvas, badge, scene, view);
}

PageRegions FramedScene::regions(const QRectF& area, const ViewState& view) const {
    const Layout layout = layOut(area, view);
    return static_cast<const PageRegions&>(layout);
}

Pick FramedScene::pick(const QRectF& area, QPointF point, const ViewState& view) const {
    const Layout layout = layOut(area, view);
    if (layout.link.contains(point) || layout.badge.contains(point)) {
        return {layout.link.contains(point) ? Pick::Part::BannerLink : Pick::Part::AnswerBadge};
    }
    return layout.sideText.contains(point) ? pageText_.sideText->pick(layout.sideText, point, view)
                                           : scene_->figure(view)->pick(layout.picture, point, view);
}

std::optional<Viewport> FramedScene::viewport(const QRectF& area, QPointF point,
                                              const ViewState& view) const {
    return scene_->figure(view)->viewport(layOut(area, view).picture, point, view);
}

std::vector<Panel> visiblePanels(const Scene& scene, const ViewState& view) {
    const auto isChosen = [&](const Panel& panel) {
        return view.parts.panels ? view.parts.panels->contains(panel.id) : !panel.showsInput;
    };
    std::vector<Panel> panels;
    std::ranges::copy_if(scene.codePanels(view), std::back_inserter(panels), isChosen);
    const std::vector<Panel> others = scene.panels(view);
    for (const Panel& panel : others | std::views::filter(isChosen)) {
        panels.push_back(panel);
        if (PanelColumn(panels).heightFor(CodeFigure::fullWidth) > maxPanelsHeight) {
            panels.pop_back();
            break;
        }
    }
    return panels;
}

QString captionOf(const Scene& scene, const ViewState& view) {
    return view.prompt.isEmpty() ? scene.caption(view) : view.prompt;
}

} // namespace stepboard
