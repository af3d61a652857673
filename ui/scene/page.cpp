#include "ui/scene/page.h"

#include "ui/figure/ink.h"

namespace stepboard {
namespace {

class TextOnlyPage final : public Figure {
public:
    explicit TextOnlyPage(PageText heading) : pageText_(std::move(heading)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        QRectF rest = withinMargins(area);
        paintTitleText(canvas, takeTop(rest, titleHeight), pageText_.title);
        if (pageText_.sideText) {
            pageText_.sideText->paint(canvas, columnIn(area), view);
        }
    }

    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override {
        return pageText_.sideText ? pageText_.sideText->pick(columnIn(area), point, view) : Pick{};
    }

private:
    /// No wider than is easy to read.
    static QRectF columnIn(const QRectF& area) {
        constexpr double widest = 1040;
        const QRectF rest = withinMargins(area).adjusted(0, titleHeight + 30, 0, -metrics::pageMargin);
        const double slack = std::max(0.0, rest.width() - widest) / 2;
        return rest.adjusted(slack, 0, -slack, 0);
    }

    PageText pageText_;
};

} // namespace

FigurePtr makePage(ScenePtr scene, PageText heading) {
    if (!scene) {
        return withInk(std::make_shared<TextOnlyPage>(std::move(heading)));
    }
    return withInk(std::make_shared<FramedScene>(std::move(scene), std::move(heading)));
}

FigurePtr makePage(const QString& title, const QString& markdown) {
    const auto text = std::make_shared<FormattedText>(parseMarkdown(markdown));
    return makePage(nullptr, {.title = title, .sideText = makeSideText(text, text->itemCount())});
}

} // namespace stepboard
