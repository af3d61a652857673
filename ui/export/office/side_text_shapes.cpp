#include "ui/export/office/side_text_shapes.h"

namespace stepboard::office {
namespace {

using Kind = TextBlock::Kind;

/// Returns the first click at which the side text is as `isReached` says, or the number of clicks if it never
/// is.
int firstClickWhere(const std::vector<SideTextPtr>& byClick,
                    const std::function<bool(const SideText&)>& isReached) {
    return static_cast<int>(
        std::ranges::find_if(byClick, [&](const SideTextPtr& text) { return text && isReached(*text); }) -
        byClick.begin());
}

bool flows(const TextBlock& block) {
    return block.kind == Kind::Paragraph || block.kind == Kind::Heading;
}

/// Adds a formula, a block of code, a table or a picture, each of which is a shape of its own.
Animation::Target addBlock(SlideXml& xml, const TextBlock& block, const PlacedBlock& placed,
                           const QRectF& box, bool leadsOn) {
    if (block.kind == Kind::Table) {
        return {xml.shapes.addTable(box, tableOf(block.table, placed.table, placed.size, xml.relationships)),
                false};
    }
    if (block.kind == Kind::Picture) {
        const QSize pixels = (2 * box.size()).toSize().boundedTo(block.image.size()).expandedTo({1, 1});
        const QString link =
            xml.linkTo(block.image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        return {xml.shapes.addPicture({}, box, link, block.description), false};
    }
    const ShapeStyle style =
        block.kind == Kind::Code
            ? ShapeStyle{.outline = "accent5", .radius = metrics::radius, .leftInset = codePadding}
            : ShapeStyle{.fill = leadsOn ? "bg2" : "accent6", .radius = metrics::radius + 2};
    return {xml.shapes.addShape(
        box, style, paragraphsOf({&block, 1}, {&placed, 1}, placed.rect.left(), xml.relationships))};
}

void addWords(SlideXml& xml, const std::vector<SideTextPtr>& byClick, const QRectF& area) {
    const FormattedText& text = *byClick.back()->text();
    const auto layout = text.layoutIn(area.size());
    const std::span<const PlacedBlock> placed =
        std::span(layout->blocks).first(std::min(byClick.back()->itemsShown(), countOf(layout->blocks)));
    const std::span<const TextBlock> blocks = std::span(text.blocks()).first(placed.size());
    const auto clickOf = [&](int index) {
        return firstClickWhere(byClick, [index](const SideText& side) { return side.itemsShown() > index; });
    };
    bool hasBody = false;
    for (int first = 0, end = 1; first < countOf(blocks); first = end++) {
        if (!flows(blocks[first])) {
            const bool leadsOn = end < countOf(blocks) && blocks[end].kind == Kind::Equation;
            xml.animation.show(clickOf(first),
                               addBlock(xml, blocks[first], placed[first],
                                        placed[first].rect.translated(area.topLeft()), leadsOn));
            continue;
        }
        // Paragraphs that follow each other share a shape, and the first of those is the layout's
        // placeholder.
        QRectF box;
        for (end = first; end < countOf(blocks) && flows(blocks[end]); ++end) {
            box |= placed[end].rect.adjusted(
                blocks[end].listDepth > 0 ? -markerWidth(blocks[end], placed[end].size) : 0, 0, 0, 0);
        }
        XmlElements paragraphs =
            paragraphsOf(blocks.subspan(first, end - first), placed.subspan(first, end - first), box.left(),
                         xml.relationships);
        box.translate(area.topLeft());
        const int shape = std::exchange(hasBody, true)
                              ? xml.shapes.addShape(box, {.anchor = "t"}, std::move(paragraphs))
                              : xml.shapes.addText(Placeholder::Body, box, std::move(paragraphs));
        for (int index = first; index < end; ++index) {
            xml.animation.show(clickOf(index), {shape, true, index - first});
        }
    }
}

void addOptions(SlideXml& xml, const std::vector<SideTextPtr>& byClick, const SideText::Regions& regions) {
    constexpr double radius = 10;
    const Ballot& ballot = *byClick.back()->ballot();
    const int asked =
        firstClickWhere(byClick, [](const SideText& side) { return side.ballot().has_value(); });
    const int revealed = firstClickWhere(
        byClick, [](const SideText& side) { return side.ballot() && side.ballot()->isRevealed; });
    for (int option = 0; option < countOf(regions.options); ++option) {
        const QRectF box = regions.options[option];
        const int size = SideText::optionFontSize(box);
        const auto badge = [&](double share) {
            const QPointF reach(size * share, size * share);
            const QPointF centre(box.left() + size * 1.25, box.center().y());
            return QRectF(centre - reach, centre + reach);
        };
        const QString& label = ballot.options[option];
        const int labelSize = sizeThatFits(label, {size}, box.size() - QSizeF(3.1 * size, 0));
        xml.animation.show(asked, {xml.shapes.addShape(box, {nullptr, "accent1", 2, radius, 2.5 * size},
                                                       paragraphsOf(label, {labelSize, "l", "tx1"}))});
        xml.animation.show(asked,
                           {xml.shapes.addShape(badge(0.8), {.fill = "accent1", .radius = 1.0 * size},
                                                paragraphsOf(QString::number(option + 1),
                                                             {size * 4 / 5, "ctr", "bg1", FontFace::Bold}))});
        if (ballot.isRevealed && std::ranges::count(ballot.correctOptions, option) > 0) {
            xml.animation.show(revealed, {xml.shapes.addShape(box, {nullptr, "accent3", 5, radius})});
            xml.animation.show(revealed,
                               {xml.shapes.addShape(badge(0.82), {.fill = "accent3", .radius = 1.0 * size})});
            xml.animation.show(revealed,
                               {xml.shapes.addShape(badge(0.42), {nullptr, "bg1", 3.5, 1.0 * size})});
        }
    }
    if (!regions.reason.isEmpty()) {
        const int size = sizeThatFits(ballot.reason, {metrics::captionSize}, regions.reason.size());
        xml.animation.show(revealed, {xml.shapes.addShape(regions.reason, {.anchor = "t"},
                                                          paragraphsOf(ballot.reason, {size, "l", "tx1"}))});
    }
}

} // namespace

void addSideText(SlideXml& xml, const std::vector<SideTextPtr>& byClick, const QRectF& area) {
    const SideText::Regions regions = byClick.back()->regionsIn(area);
    if (byClick.back()->text()) {
        addWords(xml, byClick, regions.text);
    }
    if (byClick.back()->ballot()) {
        addOptions(xml, byClick, regions);
    }
}

} // namespace stepboard::office
