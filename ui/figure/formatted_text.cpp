#include "ui/figure/formatted_text.h"

#include "ui/figure/syntax.h"

#include <span>

namespace stepboard {
namespace {

using Kind = TextBlock::Kind;

constexpr int smallestSize = 12;
/// Pages are broken for a usual slide. In a smaller room the type shrinks further, so that no word is lost.
constexpr int lastResortSize = 3;
constexpr int sizeOfPages = 20;
constexpr int usualSize = 26;
constexpr int largestSize = 34;
constexpr double codePadding = 12;
// In multiples of the type's size.
constexpr double listIndent = 1.15;
constexpr double spacing = 0.62;
constexpr double formulaSize = 1.25;
constexpr double codeSize = 0.9;
constexpr double smallestPicture = 6;

/// Returns the width of a list item's marker. Each digit after the first adds to the indent.
double markerWidth(const TextBlock& block, int size) {
    const int moreDigits = countOf(block.listMarker) - 2;
    return listIndent * size + (moreDigits > 0 ? digitsWidth(moreDigits, size) : 0);
}

/// Returns how far each passage is indented. The items of a list all leave space for its widest marker.
std::vector<double> indentsOf(const std::vector<TextBlock>& blocks, int size, double width) {
    struct List {
        int parent = 0;
        double indent = 0;
    };
    std::vector<List> lists(1); // The first stands for the text outside any list.
    std::vector<int> open{0};
    std::vector<int> listOfBlock;
    for (const TextBlock& block : blocks) {
        while (countOf(open) <= block.listDepth) {
            lists.push_back({open.back(), listIndent * size});
            open.push_back(countOf(lists) - 1);
        }
        open.resize(block.listDepth + 1);
        if (!block.listMarker.isEmpty()) {
            List& list = lists[open.back()];
            list.indent = std::max(list.indent, markerWidth(block, size));
        }
        listOfBlock.push_back(open.back());
    }
    for (List& list : lists) {
        list.indent = std::min(lists[list.parent].indent + list.indent, width / 2);
    }
    std::vector<double> indents(blocks.size());
    std::ranges::transform(listOfBlock, indents.begin(), [&](int list) { return lists[list].indent; });
    return indents;
}

/// Returns the blank passage that ends each of several pages, with an empty run for each line of `unused`
/// height. It makes a short page as high as a full one, so that both are set in the same size.
TextBlock paddingFor(const std::vector<TextBlock>& page, double unused) {
    const bool hasPicture =
        std::ranges::count(page, Kind::Picture, &TextBlock::kind) > 0; // It fills the page.
    const int lines = hasPicture ? 0 : static_cast<int>(unused / (sizeOfPages * metrics::lineHeight));
    return {.runs = TextRuns(std::max(0, lines))};
}

bool isPadding(const TextBlock& block) {
    return block.kind == Kind::Paragraph &&
           std::ranges::all_of(block.runs, &QString::isEmpty, &TextRun::text);
}

void paintLines(Canvas& canvas, QRectF row, const std::vector<TextRuns>& lines, int size,
                const QColor& colour) {
    row.setHeight(size * metrics::lineHeight);
    for (const TextRuns& line : lines) {
        double x = 0;
        for (const TextRun& run : line) {
            const TextStyle style{size, run.face == FontFace::Mono ? canvas.theme().blue.strong : colour,
                                  run.face};
            // Spaces are measured, not drawn: SVG viewers drop those that lead.
            const QString text = run.text.trimmed();
            const double before = textWidth(run.text.left(run.text.indexOf(text)), style);
            canvas.text(row.adjusted(x + before, 0, size, 0), text, style, Qt::AlignLeft);
            x += textWidth(run.text, style);
        }
        row.translate(0, row.height());
    }
}

void paintCode(Canvas& canvas, const QRectF& rect, const std::vector<TextRuns>& lines, int size) {
    canvas.box(rect, canvas.theme().background, metrics::radius, roundPen(canvas.theme().border, 1.2));
    QRectF row = rect.adjusted(codePadding, codePadding, 0, 0);
    row.setHeight(size * metrics::lineHeight);
    for (const TextRuns& line : lines) {
        paintCodeLine(canvas, row, line.empty() ? QString() : line.front().text, size);
        row.translate(0, row.height());
    }
}

/// Breaks the text into lines however long it is. Measuring takes it a part at a time, which keeps that
/// linear.
std::vector<TextRuns> allLinesOf(const TextRuns& runs, int size, double width) {
    constexpr int partLength = 2000;
    std::vector<TextRuns> lines;
    TextRuns part;
    qsizetype length = 0;
    const auto wrapPart = [&](bool isLast) {
        std::vector<TextRuns> more = wrapText(part, size, width, 2 * partLength);
        part = isLast || more.size() < 2 ? TextRuns() : more.back(); // It may go on.
        more.resize(more.size() - (part.empty() ? 0 : 1));
        lines.insert(lines.end(), more.begin(), more.end());
        length = 0;
    };
    for (const TextRun& run : runs) {
        for (qsizetype at = 0; at < run.text.size();) {
            if (length >= partLength) {
                wrapPart(false);
            }
            const bool endsInPair =
                run.text[std::min(at + partLength, run.text.size()) - 1].isHighSurrogate();
            const QString text = run.text.mid(at, partLength + (endsInPair ? 1 : 0));
            if (!part.empty() && part.back().face == run.face) {
                part.back().text += text;
            } else {
                part.push_back({text, run.face});
            }
            length += text.size();
            at += text.size();
        }
    }
    wrapPart(true);
    return lines;
}

/// Returns the part of a passage that these of its lines hold.
TextBlock partOf(TextBlock block, std::span<const TextRuns> lines, bool isFirst) {
    block.runs.clear();
    block.listMarker = isFirst ? block.listMarker : QString();
    for (const TextRuns& line : lines) {
        if (block.kind == Kind::Code && line.empty()) {
            block.runs.push_back({{}, FontFace::Mono});
        }
        for (const TextRun& run : line) {
            QString text = QString(run.text).replace(QChar::LineSeparator, '\n');
            while (block.kind == Kind::Code && text.endsWith(' ')) {
                text.chop(1); // The space at a break may hang over the edge.
            }
            if (block.kind != Kind::Code && !block.runs.empty() && block.runs.back().face == run.face) {
                block.runs.back().text += text;
            } else {
                block.runs.push_back({text, run.face});
            }
        }
    }
    return block;
}

} // namespace

FormattedText::PlacedBlock FormattedText::place(const TextBlock& block, int size, QSizeF area) {
    PlacedBlock placed{{0, 0, area.width(), 0}, size};
    if (isPadding(block)) {
        placed.rect.setHeight((countOf(block.runs) * metrics::lineHeight - spacing) * size);
    } else if (block.kind == Kind::Picture) {
        placed.rect.setHeight(std::min(smallestPicture * size, area.height()));
    } else if (block.kind == Kind::Code) {
        double widest = 1;
        for (const TextRun& line : block.runs) {
            widest = std::max(widest, textWidth(line.text.left(200), {1, {}, FontFace::Mono}));
        }
        const int wanted = std::max(std::min(size, metrics::labelSize), static_cast<int>(size * codeSize));
        const double width = placed.rect.width() - 2 * codePadding;
        placed.size = std::clamp(static_cast<int>(width / widest), std::min(smallestSize, wanted), wanted);
        for (const TextRun& line : block.runs) {
            const bool fits = line.text.size() <= 200 &&
                              textWidth(line.text, {placed.size, {}, FontFace::Mono}) <= width + 1;
            std::ranges::move(fits ? std::vector<TextRuns>{{line}} : allLinesOf({line}, placed.size, width),
                              std::back_inserter(placed.lines));
        }
        placed.rect.setHeight(countOf(placed.lines) * placed.size * metrics::lineHeight + 2 * codePadding);
    } else if (block.kind == Kind::Equation) {
        // On one line, if that is no smaller than the text around it.
        const double width = placed.rect.width() - size;
        const double fitting = width / textWidth(block.runs.front().text.left(200), {1, {}, FontFace::Bold});
        placed.size = static_cast<int>(std::clamp<double>(fitting, size, size * formulaSize));
        placed.lines = allLinesOf(block.runs, placed.size, width);
        placed.rect.setHeight(countOf(placed.lines) * placed.size * metrics::lineHeight + size * 0.8);
    } else {
        placed.lines = allLinesOf(block.runs, size, placed.rect.width());
        placed.rect.setHeight(countOf(placed.lines) * size * metrics::lineHeight);
    }
    return placed;
}

FormattedText::TextLayout FormattedText::layoutAt(int size, QSizeF area) const {
    TextLayout set{area, size};
    double used = -spacing * size;
    const std::vector<double> indents = indentsOf(blocks_, size, area.width());
    for (int index = 0; index < itemCount() && used <= area.height(); ++index) {
        PlacedBlock& placed =
            set.blocks.emplace_back(place(blocks_[index], size, area - QSizeF(indents[index], 0)));
        placed.rect.moveLeft(indents[index]);
        used += spacing * size + placed.rect.height();
    }
    // Pictures share what the words leave.
    const auto pictures = static_cast<double>(std::ranges::count(blocks_, Kind::Picture, &TextBlock::kind));
    double y = 0;
    for (int index = 0; index < countOf(set.blocks); ++index) {
        QRectF& rect = set.blocks[index].rect;
        if (const QImage& image = blocks_[index].image; !image.isNull()) {
            const double height = rect.height() + std::max(0.0, area.height() - used - 1) / pictures;
            rect.setSize(QSizeF(image.size()).scaled(area.width(), height, Qt::KeepAspectRatio));
            rect.moveLeft((area.width() - rect.width()) / 2);
        }
        rect.moveTop(y);
        set.height = rect.bottom();
        y = set.height + spacing * size;
    }
    return set;
}

std::shared_ptr<const FormattedText::TextLayout> FormattedText::layoutIn(QSizeF area) const {
    const std::scoped_lock lock(mutex_);
    if (!cachedLayout_ || cachedLayout_->area != area) {
        int size = std::ranges::any_of(blocks_, isPadding)
                       ? sizeOfPages
                       : std::clamp(static_cast<int>(area.width() / 18), usualSize, largestSize);
        TextLayout set = layoutAt(size, area);
        while (set.height > area.height() && size > lastResortSize) {
            set = layoutAt(--size, area);
        }
        cachedLayout_ = std::make_shared<const TextLayout>(std::move(set));
    }
    return cachedLayout_;
}

void FormattedText::paint(Canvas& canvas, const QRectF& area, int itemsShown) const {
    const Theme& theme = canvas.theme();
    const auto set = layoutIn(area.size());
    const Canvas::Clip clip(canvas, area.adjusted(-2, -2, metrics::gap, 2));
    for (int index = 0; index < std::min(itemsShown, countOf(set->blocks)); ++index) {
        const TextBlock& block = blocks_[index];
        const auto& [box, size, lines] = set->blocks[index];
        const QRectF rect = box.translated(area.topLeft());
        if (block.kind == Kind::Picture) {
            canvas.picture(rect, block.image);
        } else if (block.kind == Kind::Code) {
            paintCode(canvas, rect, lines, size);
        } else if (block.kind == Kind::Equation) {
            const bool leadsOn = index + 1 < itemCount() && blocks_[index + 1].kind == Kind::Equation;
            canvas.box(rect, leadsOn ? theme.faint : theme.highlight, metrics::radius + 2);
            QRectF row(rect.left(), rect.center().y() - countOf(lines) * size * metrics::lineHeight / 2,
                       rect.width(), size * metrics::lineHeight);
            for (const TextRuns& line : lines) {
                canvas.text(row, line.empty() ? QString() : line.front().text.trimmed(),
                            {size, theme.foreground, FontFace::Bold});
                row.translate(0, row.height());
            }
        } else {
            const QRectF before(rect.left() - markerWidth(block, size), rect.top(), markerWidth(block, size),
                                size * metrics::lineHeight);
            if (block.listMarker == "•") {
                canvas.disc(before.center() - QPointF(size * 0.2, 0), size * 0.16, theme.blue.full);
            } else {
                canvas.text(before, block.listMarker, {size, theme.blue.strong, FontFace::Bold},
                            Qt::AlignLeft);
            }
            paintLines(canvas, rect, lines, size,
                       block.kind == Kind::Heading ? theme.blue.strong : theme.foreground);
        }
    }
}

std::vector<std::vector<TextBlock>> FormattedText::splitIntoPages(QSizeF area) const {
    if (layoutAt(smallestSize, area).height <= area.height()) {
        return {blocks_};
    }
    std::vector<std::vector<TextBlock>> pages(1);
    double left = area.height();
    const auto endPage = [&] {
        pages.back().push_back(paddingFor(pages.back(), left + spacing * sizeOfPages));
    };
    const std::vector<double> indents = indentsOf(blocks_, sizeOfPages, area.width());
    for (int index = 0; index < itemCount(); ++index) {
        const TextBlock& block = blocks_[index];
        const PlacedBlock placed = place(block, sizeOfPages, area - QSizeF(indents[index], 0));
        const double lineHeight = placed.size * metrics::lineHeight;
        const double frame = placed.rect.height() - countOf(placed.lines) * lineHeight;
        const bool mustBreak = placed.rect.height() > area.height();
        std::span<const TextRuns> rest = placed.lines;
        for (bool isFirst = true; isFirst || !rest.empty(); isFirst = false) {
            if (!pages.back().empty() && (mustBreak ? frame + 2 * lineHeight : placed.rect.height()) > left) {
                endPage();
                pages.emplace_back();
                left = area.height();
            }
            const int count =
                mustBreak ? std::clamp(static_cast<int>((left - frame) / lineHeight), 1, countOf(rest))
                          : countOf(rest);
            pages.back().push_back(mustBreak ? partOf(block, rest.first(count), isFirst) : block);
            rest = rest.subspan(count);
            left -= frame + count * lineHeight + spacing * sizeOfPages;
        }
    }
    if (pages.size() > 1) {
        endPage();
    }
    return pages;
}

} // namespace stepboard
