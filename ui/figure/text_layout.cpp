#include "ui/figure/text_layout.h"

#include "engine/core/range.h"

namespace stepboard {
namespace {

using Kind = TextBlock::Kind;

constexpr int smallestSize = 12;
/// Pages are broken for a usual slide. In a smaller area the font shrinks further, so that no word is lost.
constexpr int lastResortSize = 3;
constexpr int usualSize = 26;
// In multiples of the font size.
constexpr double listIndent = 1.15;
constexpr double spacing = 0.62;
constexpr double formulaSize = 1.25;
constexpr double codeSize = 0.9;
constexpr double tableSize = 0.9;
constexpr double smallestPicture = 6;

/// Returns how far each block is indented. The items of a list all leave space for its widest marker.
std::vector<double> indentsOf(std::span<const TextBlock> blocks, int size, double width) {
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

/// Returns a fraction of the font size, but no less than can be read from the back of a classroom.
int reduced(int size, double fraction) {
    return std::max(std::min(size, metrics::labelSize), static_cast<int>(size * fraction));
}

void placeCode(PlacedBlock& placed, const TextRuns& code) {
    const double width = placed.rect.width() - 2 * codePadding;
    const int wanted = reduced(placed.size, codeSize);
    placed.size = std::clamp(static_cast<int>(width / std::max(1.0, unwrappedWidth(code, 1))),
                             std::min(smallestSize, wanted), wanted);
    for (const TextRuns& line : splitAtLineBreaks(code)) {
        const bool fits = lineWidth(line, placed.size) <= width + 1;
        std::ranges::move(fits ? TextLines{line} : wrapAll(line, placed.size, width),
                          std::back_inserter(placed.lines));
    }
    placed.rect.setHeight(countOf(placed.lines) * placed.size * metrics::lineHeight + 2 * codePadding);
}

PlacedBlock place(const TextBlock& block, int size, QSizeF area) {
    PlacedBlock placed{{0, 0, area.width(), 0}, size};
    if (block.kind == Kind::Picture) {
        placed.rect.setHeight(std::min(smallestPicture * size, area.height()));
    } else if (block.kind == Kind::Code) {
        placeCode(placed, block.runs);
    } else if (block.kind == Kind::Table) {
        placed.size = reduced(size, tableSize);
        placed.table = layOutTable(block.table, placed.size, area.width());
        placed.rect.setSize(placed.table.size());
    } else if (block.kind == Kind::Equation) {
        // On one line, if that is no smaller than the text around it.
        const double width = area.width() - size;
        const double fitting = size * (width - 2) / std::max(1.0, unwrappedWidth(block.runs, size));
        placed.size = static_cast<int>(std::clamp<double>(fitting, size, size * formulaSize));
        placed.lines = wrapAll(block.runs, placed.size, width);
        placed.rect.setHeight(countOf(placed.lines) * placed.size * metrics::lineHeight + size * 0.8);
    } else {
        placed.lines = wrapAll(block.runs, size, area.width());
        placed.rect.setHeight(countOf(placed.lines) * size * metrics::lineHeight);
    }
    return placed;
}

double widthShareOf(const TextBlock& picture, double automatic) {
    return picture.widthPercent > 0 ? picture.widthPercent / 100.0 : automatic;
}

/// Places the blocks one below the other. It stops early once they are higher than the area.
TextLayout stackAt(std::span<const TextBlock> blocks, int size, QSizeF area) {
    TextLayout layout{area, size};
    double used = -spacing * size;
    const std::vector<double> indents = indentsOf(blocks, size, area.width());
    for (int index = 0; index < countOf(blocks) && used <= area.height(); ++index) {
        PlacedBlock& placed =
            layout.blocks.emplace_back(place(blocks[index], size, area - QSizeF(indents[index], 0)));
        placed.rect.moveLeft(indents[index]);
        used += spacing * size + placed.rect.height();
    }
    // Pictures share what the words leave.
    const auto pictures = static_cast<double>(std::ranges::count(blocks, Kind::Picture, &TextBlock::kind));
    double y = 0;
    for (int index = 0; index < countOf(layout.blocks); ++index) {
        QRectF& rect = layout.blocks[index].rect;
        if (const QImage& image = blocks[index].image; !image.isNull()) {
            const double height = rect.height() + std::max(0.0, area.height() - used - 1) / pictures;
            rect.setSize(
                QSizeF(image.size())
                    .scaled(area.width() * widthShareOf(blocks[index], 1), height, Qt::KeepAspectRatio));
            rect.moveLeft((area.width() - rect.width()) / 2);
        }
        rect.moveTop(y);
        layout.height = rect.bottom();
        y = layout.height + spacing * size;
    }
    return layout;
}

TextLayout stackToFit(std::span<const TextBlock> blocks, QSizeF area, int largestSize) {
    int size = std::min(std::max(static_cast<int>(area.width() / 18), usualSize), largestSize);
    TextLayout layout = stackAt(blocks, size, area);
    while (layout.height > area.height() && size > lastResortSize) {
        layout = stackAt(blocks, --size, area);
    }
    return layout;
}

/// Returns the layout with the picture beside the words, or nothing if they are better one below the other.
std::optional<TextLayout> withPictureBeside(std::span<const TextBlock> blocks, QSizeF area, int largestSize) {
    constexpr double gutter = 36;
    if (area.width() < 1.4 * area.height() || blocks.size() < 3 ||
        std::ranges::count(blocks, Kind::Picture, &TextBlock::kind) != 1) {
        return std::nullopt;
    }
    const bool isFirst = blocks.front().kind == Kind::Picture;
    const TextBlock& block = isFirst ? blocks.front() : blocks.back();
    const QSizeF image = block.image.size();
    const double share = widthShareOf(block, image.width() > 2.5 * image.height() ? 1 : 0.48);
    if (image.isEmpty() || share > 0.7) {
        return std::nullopt;
    }
    QRectF picture({}, image.scaled(area.width() * share, area.height(), Qt::KeepAspectRatio));
    TextLayout layout = stackToFit(blocks.subspan(isFirst ? 1 : 0, blocks.size() - 1),
                                   area - QSizeF(picture.width() + gutter, 0), largestSize);
    for (PlacedBlock& placed : layout.blocks) {
        placed.rect.translate(isFirst ? picture.width() + gutter : 0, 0);
    }
    picture.moveLeft(isFirst ? 0 : area.width() - picture.width());
    layout.blocks.insert(isFirst ? layout.blocks.begin() : layout.blocks.end(), {picture, layout.size});
    layout.area = area;
    layout.height = std::max(layout.height, picture.height());
    return layout.size >= std::min(largestSize, metrics::labelSize) ? std::optional(layout) : std::nullopt;
}

/// Fills pages with blocks, and breaks a block that is higher than a page.
class PageFiller {
public:
    explicit PageFiller(double height) : height_(height), left_(height) {}

    void add(const TextBlock& block, const PlacedBlock& placed) {
        if (placed.rect.height() <= height_) {
            addPart(block, placed.rect.height());
        } else if (block.kind == Kind::Table) {
            addByRows(block, placed.table.rowHeights);
        } else {
            addByLines(block, placed);
        }
    }

    std::vector<std::vector<TextBlock>> takePages() { return std::move(pages_); }

private:
    void makeRoomFor(double height) {
        if (!pages_.back().empty() && height > left_) {
            pages_.emplace_back();
            left_ = height_;
        }
    }

    void addPart(TextBlock block, double height) {
        makeRoomFor(height);
        pages_.back().push_back(std::move(block));
        left_ -= height + spacing * fontSizeOfPages;
    }

    /// Adds a table in parts, each of which repeats the header.
    void addByRows(const TextBlock& block, const std::vector<double>& heights) {
        const TextBlock header{.kind = Kind::Table,
                               .table = {{block.table.rows.front()}, block.table.alignments},
                               .line = block.line};
        int row = 1;
        do {
            makeRoomFor(heights.front() + (row < countOf(heights) ? heights[row] : 0));
            TextBlock part = header;
            double height = heights.front();
            for (; row < countOf(heights) && (part.table.rows.size() == 1 || height + heights[row] <= left_);
                 ++row) {
                part.table.rows.push_back(block.table.rows[row]);
                height += heights[row];
            }
            addPart(std::move(part), height);
        } while (row < countOf(heights));
    }

    void addByLines(const TextBlock& block, const PlacedBlock& placed) {
        const double pitch = placed.size * metrics::lineHeight;
        const double frame = placed.rect.height() - countOf(placed.lines) * pitch;
        QString marker = block.listMarker;
        for (std::span<const TextRuns> rest = placed.lines; !rest.empty();) {
            makeRoomFor(frame + 2 * pitch);
            const int count = std::clamp(static_cast<int>((left_ - frame) / pitch), 1, countOf(rest));
            addPart({.kind = block.kind,
                     .runs = joined(rest.first(count), block.kind == Kind::Code),
                     .listDepth = block.listDepth,
                     .listMarker = std::exchange(marker, {}),
                     .line = block.line},
                    frame + count * pitch);
            rest = rest.subspan(count);
        }
    }

    /// Joins wrapped lines into one text again. The lines of code stay apart.
    static TextRuns joined(std::span<const TextRuns> lines, bool isCode) {
        TextRuns runs;
        for (const TextRuns& line : lines) {
            appendRun(runs, {isCode && &line != &lines.front() ? "\n" : "", FontFace::Mono});
            for (const TextRun& run : line) {
                appendRun(runs, run.withText(QString(run.text).replace(QChar::LineSeparator, '\n')));
            }
        }
        return runs;
    }

    double height_;
    double left_;
    std::vector<std::vector<TextBlock>> pages_{1};
};

} // namespace

double markerWidth(const TextBlock& block, int size) {
    const int moreDigits = countOf(block.listMarker) - 2;
    return listIndent * size + (moreDigits > 0 ? digitsWidth(moreDigits, size) : 0);
}

TextLayout layOutText(const std::vector<TextBlock>& blocks, QSizeF area, int largestSize) {
    std::optional<TextLayout> beside = withPictureBeside(blocks, area, largestSize);
    return beside ? std::move(*beside) : stackToFit(blocks, area, largestSize);
}

std::vector<std::vector<TextBlock>> splitIntoPages(const std::vector<TextBlock>& blocks, QSizeF area) {
    if (stackAt(blocks, smallestSize, area).height <= area.height()) {
        return {blocks};
    }
    PageFiller filler(area.height());
    const std::vector<double> indents = indentsOf(blocks, fontSizeOfPages, area.width());
    for (int index = 0; index < countOf(blocks); ++index) {
        filler.add(blocks[index], place(blocks[index], fontSizeOfPages, area - QSizeF(indents[index], 0)));
    }
    return filler.takePages();
}

} // namespace stepboard
