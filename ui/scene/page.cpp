#include "ui/scene/page.h"

#include "ui/figure/ink.h"
#include "ui/figure/markdown.h"

namespace stepboard {
namespace {

/// A page whose subject is its text: one with no scene, or a cover, which shows only the scene's picture.
class TextPage final : public Figure {
public:
    TextPage(ScenePtr scene, PageText text) : scene_(std::move(scene)), text_(std::move(text)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        if (text_.style == PageStyle::Cover) {
            canvas.box({area.topLeft(), QSizeF(coverStripeWidth, area.height())}, canvas.theme().blue.strong);
        }
        const PageRegions places = regions(area);
        paintTitle(canvas, places.title, text_.title, text_.style);
        if (text_.sideText) {
            text_.sideText->paint(canvas, places.sideText, view);
        }
        if (scene_) {
            scene_->figure(view)->paint(canvas, pictureIn(area), view);
        }
    }

    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override {
        if (scene_ && pictureIn(area).contains(point)) {
            return scene_->figure(view)->pick(pictureIn(area), point, view);
        }
        return text_.sideText ? text_.sideText->pick(regions(area).sideText, point, view) : Pick{};
    }

    std::optional<Viewport> viewport(const QRectF& area, QPointF point,
                                     const ViewState& view) const override {
        return scene_ ? scene_->figure(view)->viewport(pictureIn(area), point, view) : std::nullopt;
    }

    PageRegions regions(const QRectF& area) const {
        constexpr double widest = 1176; // Longer lines are hard to read.
        QRectF rest = withinMargins(area, text_.style);
        if (scene_ && area.width() >= area.height()) {
            rest.setRight(pictureIn(area).left() - metrics::pageMargin);
        } else if (scene_) {
            rest.setBottom(pictureIn(area).top());
        }
        const QRectF title = takeTitle(rest, text_.style);
        return {title, rest.adjusted(0, 18, std::min(0.0, widest - rest.width()), -metrics::pageMargin),
                scene_ ? pictureIn(area) : QRectF()};
    }

private:
    /// Returns the right half of the page, or the lower half of a portrait one.
    static QRectF pictureIn(const QRectF& area) {
        const QRectF inner = withinMargins(area, PageStyle::Slide).adjusted(0, 40, 0, -56);
        return area.width() >= area.height() ? inner.adjusted(inner.width() * 0.53, 0, 0, 0)
                                             : inner.adjusted(0, inner.height() / 2, 0, 0);
    }

    ScenePtr scene_;
    PageText text_;
};

bool isTextPage(const ScenePtr& scene, const PageText& text) {
    return !scene || text.style == PageStyle::Cover;
}

} // namespace

FigurePtr makePage(ScenePtr scene, PageText text) {
    if (isTextPage(scene, text)) {
        return withInk(std::make_shared<TextPage>(std::move(scene), std::move(text)));
    }
    return withInk(std::make_shared<FramedScene>(std::move(scene), std::move(text)));
}

FigurePtr makePage(const QString& title, const QString& markdown) {
    const auto text = std::make_shared<FormattedText>(parseMarkdown(markdown));
    return makePage(nullptr, {title, {}, makeSideText(text, text->itemCount()), PageStyle::Slide});
}

PageRegions regionsOf(const ScenePtr& scene, const PageText& text, const QRectF& area,
                      const ViewState& view) {
    return isTextPage(scene, text) ? TextPage(scene, text).regions(area)
                                   : FramedScene(scene, text).regions(area, view);
}

} // namespace stepboard
