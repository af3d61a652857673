#include "ui/export/web/page_pictures.h"

namespace stepboard {
namespace {

/// A phone has room for this width at a size that can be read.
constexpr QSizeF narrowUnits(480, 600);
constexpr double narrowScale = 2;
constexpr int narrowFontSize = 16; ///< The script never shows it at under 0.7 CSS pixels per unit.

PagePicture wholePageOf(const SlideContent& content, const Sheets& sheets) {
    constexpr double longerSide = 1920;
    const QSizeF units = QSizeF(sheets.size) / figureScale(sheets.size);
    return {content.picture, content.view, units, longerSide / std::max(units.width(), units.height())};
}

} // namespace

PagePicture narrowPictureOf(const SlideContent& content, const Sheets& sheets) {
    return content.isWholePage
               ? wholePageOf(content, sheets)
               : PagePicture{content.picture, content.view, narrowUnits, narrowScale, narrowFontSize};
}

PagePicture widePictureOf(const SlideContent& content, const Sheets& sheets, bool isBesideText) {
    return content.isWholePage
               ? wholePageOf(content, sheets)
               : PagePicture{content.picture, content.view, {isBesideText ? 720.0 : 1080.0, 560}, 1.5, 14};
}

std::optional<PagePicture> panelsPictureOf(const SlideContent& content) {
    std::vector<Panel> panels = content.panels;
    std::erase_if(panels, [](const Panel& panel) { return panel.id == "code"; });
    if (panels.empty()) {
        return std::nullopt;
    }
    const FigurePtr column = withPadding(std::make_shared<PanelColumn>(panels));
    const QSizeF units(CodeFigure::fullWidth + 2 * figurePadding.left(),
                       column->heightFor(CodeFigure::fullWidth));
    return PagePicture{column, content.view, units, narrowScale, narrowFontSize};
}

} // namespace stepboard
