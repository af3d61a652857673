#include "ui/figure/prose.h"

#include "ui/figure/syntax.h"

#include <span>

namespace stepboard {
namespace {

using Kind = Passage::Kind;

constexpr int smallestSize = 12;
/// Pages are broken for a usual slide. In a smaller room the type shrinks further, so that no word is lost.
constexpr int lastResortSize = 3;
constexpr int sizeOfPages = 20;
constexpr int usualSize = 26;
constexpr int largestSize = 34;
constexpr double codePadding = 12;
// In multiples of the type's size.
constexpr double indent = 1.15;
constexpr double spacing = 0.62;
constexpr double formulaSize = 1.25;
constexpr double codeSize = 0.9;
constexpr double smallestPicture = 6;

/// Returns the width of a list item's marker. Each digit after the first adds to the indent.
double markerWidth(const Passage& passage, int size) {
    const int moreDigits = countOf(passage.marker) - 2;
    return indent * size + (moreDigits > 0 ? digitsWidth(moreDigits, size) : 0);
}

/// Returns how far each passage is indented. The items of a list all leave space for its widest marker.
std::vector<double> indentsOf(const std::vector<Passage>& passages, int size, double width) {
    struct List {
        int parent = 0;
        double indent = 0;
    };
    std::vector<List> lists(1); // The first stands for the text outside any list.
    std::vector<int> open{0};
    std::vector<int> listOfPassage;
    for (const Passage& passage : passages) {
        while (countOf(open) <= passage.depth) {
            lists.push_back({open.back(), indent * size});
            open.push_back(countOf(lists) - 1);
        }
        open.resize(passage.depth + 1);
        if (!passage.marker.isEmpty()) {
            List& list = lists[open.back()];
            list.indent = std::max(list.indent, markerWidth(passage, size));
        }
        listOfPassage.push_back(open.back());
    }
    for (List& list : lists) {
        list.indent = std::min(lists[list.parent].indent + list.indent, width / 2);
    }
    std::vector<double> indents(passages.size());
    std::ranges::transform(listOfPassage, indents.begin(), [&](int list) { return lists[list].indent; });
    return indents;
}

/// Returns the blank passage that ends each of several pages, with an empty run for each line of `unused`
/// height. It makes a short page as high as a full one, so that both are set in the same size.
Passage paddingFor(const std::vector<Passage>& page, double unused) {
    const bool hasPicture = std::ranges::count(page, Kind::Picture, &Passage::kind) > 0; // It fills the page.
    const int lines = hasPicture ? 0 : static_cast<int>(unused / (sizeOfPages * metrics::lineHeight));
    return {.runs = TextRuns(std::max(0, lines))};
}

bool isPadding(const Passage& passage) {
    return passage.kind == Kind::Paragraph &&
           std::ranges::all_of(passage.runs, &QString::isEmpty, &TextRun::text);
}

void paintLines(Canvas& canvas, QRectF row, const std::vector<TextRuns>& lines, int size,
                const QColor& colour) {
    row.setHeight(size * metrics::lineHeight);
    for (const TextRuns& line : lines) {
        double x = 0;
        for (const TextRun& run : line) {
            const Type type{size, run.face == Face::Mono ? canvas.theme().blue.strong : colour, run.face};
            // Spaces are measured, not drawn: SVG viewers drop those that lead.
            const QString words = run.text.trimmed();
            const double before = textWidth(run.text.left(run.text.indexOf(words)), type);
            canvas.text(row.adjusted(x + before, 0, size, 0), words, type, Qt::AlignLeft);
            x += textWidth(run.text, type);
        }
        row.translate(0, row.height());
    }
}

void paintCode(Canvas& canvas, const QRectF& rect, const std::vector<TextRuns>& lines, int size) {
    canvas.box(rect, canvas.theme().paper, metrics::radius, stroke(canvas.theme().line, 1.2));
    QRectF row = rect.adjusted(codePadding, codePadding, 0, 0);
    row.setHeight(size * metrics::lineHeight);
    for (const TextRuns& line : lines) {
        paintSource(canvas, row, line.empty() ? QString() : line.front().text, size);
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
        std::vector<TextRuns> more = wrapped(part, size, width, 2 * partLength);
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
Passage partOf(Passage passage, std::span<const TextRuns> lines, bool isFirst) {
    passage.runs.clear();
    passage.marker = isFirst ? passage.marker : QString();
    for (const TextRuns& line : lines) {
        if (passage.kind == Kind::Code && line.empty()) {
            passage.runs.push_back({{}, Face::Mono});
        }
        for (const TextRun& run : line) {
            QString text = QString(run.text).replace(QChar::LineSeparator, '\n');
            while (passage.kind == Kind::Code && text.endsWith(' ')) {
                text.chop(1); // The space at a break may hang over the edge.
            }
            if (passage.kind != Kind::Code && !passage.runs.empty() && passage.runs.back().face == run.face) {
                passage.runs.back().text += text;
            } else {
                passage.runs.push_back({text, run.face});
            }
        }
    }
    return passage;
}

} // namespace

Prose::Placed Prose::place(const Passage& passage, int size, QSizeF room) {
    Placed placed{{0, 0, room.width(), 0}, size};
    if (isPadding(passage)) {
        placed.rect.setHeight((countOf(passage.runs) * metrics::lineHeight - spacing) * size);
    } else if (passage.kind == Kind::Picture) {
        placed.rect.setHeight(std::min(smallestPicture * size, room.height()));
    } else if (passage.kind == Kind::Code) {
        double widest = 1;
        for (const TextRun& line : passage.runs) {
            widest = std::max(widest, textWidth(line.text.left(200), {1, {}, Face::Mono}));
        }
        const int wanted = std::max(std::min(size, metrics::label), static_cast<int>(size * codeSize));
        const double width = placed.rect.width() - 2 * codePadding;
        placed.size = std::clamp(static_cast<int>(width / widest), std::min(smallestSize, wanted), wanted);
        for (const TextRun& line : passage.runs) {
            const bool fits =
                line.text.size() <= 200 && textWidth(line.text, {placed.size, {}, Face::Mono}) <= width + 1;
            std::ranges::move(fits ? std::vector<TextRuns>{{line}} : allLinesOf({line}, placed.size, width),
                              std::back_inserter(placed.lines));
        }
        placed.rect.setHeight(countOf(placed.lines) * placed.size * metrics::lineHeight + 2 * codePadding);
    } else if (passage.kind == Kind::Equation) {
        // On one line, if that is no smaller than the text around it.
        const double width = placed.rect.width() - size;
        const double fitting = width / textWidth(passage.runs.front().text.left(200), {1, {}, Face::Bold});
        placed.size = static_cast<int>(std::clamp<double>(fitting, size, size * formulaSize));
        placed.lines = allLinesOf(passage.runs, placed.size, width);
        placed.rect.setHeight(countOf(placed.lines) * placed.size * metrics::lineHeight + size * 0.8);
    } else {
        placed.lines = allLinesOf(passage.runs, size, placed.rect.width());
        placed.rect.setHeight(countOf(placed.lines) * size * metrics::lineHeight);
    }
    return placed;
}

Prose::Typeset Prose::setAt(int size, QSizeF room) const {
    Typeset set{room, size};
    double used = -spacing * size;
    const std::vector<double> indents = indentsOf(passages_, size, room.width());
    for (int index = 0; index < items() && used <= room.height(); ++index) {
        Placed& placed =
            set.passages.emplace_back(place(passages_[index], size, room - QSizeF(indents[index], 0)));
        placed.rect.moveLeft(indents[index]);
        used += spacing * size + placed.rect.height();
    }
    // Pictures share what the words leave.
    const auto pictures = static_cast<double>(std::ranges::count(passages_, Kind::Picture, &Passage::kind));
    double y = 0;
    for (int index = 0; index < countOf(set.passages); ++index) {
        QRectF& rect = set.passages[index].rect;
        if (const QImage& image = passages_[index].image; !image.isNull()) {
            const double height = rect.height() + std::max(0.0, room.height() - used - 1) / pictures;
            rect.setSize(QSizeF(image.size()).scaled(room.width(), height, Qt::KeepAspectRatio));
            rect.moveLeft((room.width() - rect.width()) / 2);
        }
        rect.moveTop(y);
        set.height = rect.bottom();
        y = set.height + spacing * size;
    }
    return set;
}

std::shared_ptr<const Prose::Typeset> Prose::setIn(QSizeF room) const {
    const std::scoped_lock lock(mutex_);
    if (!last_ || last_->room != room) {
        int size = std::ranges::any_of(passages_, isPadding)
                       ? sizeOfPages
                       : std::clamp(static_cast<int>(room.width() / 18), usualSize, largestSize);
        Typeset set = setAt(size, room);
        while (set.height > room.height() && size > lastResortSize) {
            set = setAt(--size, room);
        }
        last_ = std::make_shared<const Typeset>(std::move(set));
    }
    return last_;
}

void Prose::paint(Canvas& canvas, const QRectF& area, int itemsShown) const {
    const Theme& theme = canvas.theme();
    const auto set = setIn(area.size());
    const Canvas::Clip clip(canvas, area.adjusted(-2, -2, metrics::gap, 2));
    for (int index = 0; index < std::min(itemsShown, countOf(set->passages)); ++index) {
        const Passage& passage = passages_[index];
        const auto& [box, size, lines] = set->passages[index];
        const QRectF rect = box.translated(area.topLeft());
        if (passage.kind == Kind::Picture) {
            canvas.picture(rect, passage.image);
        } else if (passage.kind == Kind::Code) {
            paintCode(canvas, rect, lines, size);
        } else if (passage.kind == Kind::Equation) {
            const bool leadsOn = index + 1 < items() && passages_[index + 1].kind == Kind::Equation;
            canvas.box(rect, leadsOn ? theme.faint : theme.highlight, metrics::radius + 2);
            QRectF row(rect.left(), rect.center().y() - countOf(lines) * size * metrics::lineHeight / 2,
                       rect.width(), size * metrics::lineHeight);
            for (const TextRuns& line : lines) {
                canvas.text(row, line.empty() ? QString() : line.front().text.trimmed(),
                            {size, theme.ink, Face::Bold});
                row.translate(0, row.height());
            }
        } else {
            const QRectF before(rect.left() - markerWidth(passage, size), rect.top(),
                                markerWidth(passage, size), size * metrics::lineHeight);
            if (passage.marker == "•") {
                canvas.disc(before.center() - QPointF(size * 0.2, 0), size * 0.16, theme.blue.full);
            } else {
                canvas.text(before, passage.marker, {size, theme.blue.strong, Face::Bold}, Qt::AlignLeft);
            }
            paintLines(canvas, rect, lines, size,
                       passage.kind == Kind::Heading ? theme.blue.strong : theme.ink);
        }
    }
}

std::vector<std::vector<Passage>> Prose::pagesIn(QSizeF room) const {
    if (setAt(smallestSize, room).height <= room.height()) {
        return {passages_};
    }
    std::vector<std::vector<Passage>> pages(1);
    double left = room.height();
    const auto endPage = [&] {
        pages.back().push_back(paddingFor(pages.back(), left + spacing * sizeOfPages));
    };
    const std::vector<double> indents = indentsOf(passages_, sizeOfPages, room.width());
    for (int index = 0; index < items(); ++index) {
        const Passage& passage = passages_[index];
        const Placed placed = place(passage, sizeOfPages, room - QSizeF(indents[index], 0));
        const double lineHeight = placed.size * metrics::lineHeight;
        const double frame = placed.rect.height() - countOf(placed.lines) * lineHeight;
        const bool mustBreak = placed.rect.height() > room.height();
        std::span<const TextRuns> rest = placed.lines;
        for (bool isFirst = true; isFirst || !rest.empty(); isFirst = false) {
            if (!pages.back().empty() && (mustBreak ? frame + 2 * lineHeight : placed.rect.height()) > left) {
                endPage();
                pages.emplace_back();
                left = room.height();
            }
            const int count =
                mustBreak ? std::clamp(static_cast<int>((left - frame) / lineHeight), 1, countOf(rest))
                          : countOf(rest);
            pages.back().push_back(mustBreak ? partOf(passage, rest.first(count), isFirst) : passage);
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
