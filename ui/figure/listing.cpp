#include "ui/figure/listing.h"

#include "ui/figure/text_lines.h"

#include <QFile>
#include <QRegularExpression>

#include <ranges>

namespace stepboard {
namespace {

constexpr double listingPadding = 8;
constexpr double leading = 1.27;
/// Two such excerpts fit a page, one above the other.
constexpr int excerptLines = 9;

bool belongs(const QStringList& tags, const QStringList& variants) {
    return std::ranges::none_of(tags, [&](const QString& mark) {
        return mark.startsWith(variants.contains(mark.mid(1)) ? '-' : '+');
    });
}

int indentOf(const QString& line) {
    return static_cast<int>(line.indexOf(line.trimmed()));
}

} // namespace

Listing Listing::load(const QString& resource, const QStringList& variants,
                      const std::vector<Substitution>& changes) {
    static const QRegularExpression markPattern(R"(\s*(?://|#) @(.*)$)");
    QFile file(resource);
    const QString source =
        file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
    Listing listing;
    listing.syntax_ = syntaxNamed(resource.section('.', -1));
    int number = 0;
    bool showing = false;
    for (const QString& line : source.split('\n')) {
        ++number;
        const QRegularExpressionMatch match = markPattern.match(line);
        const QStringList tags = match.captured(1).split(' ', Qt::SkipEmptyParts);
        if (tags.contains("show") || tags.contains("hide")) {
            showing = tags.contains("show");
        } else if (belongs(tags, variants)) {
            QString text = match.hasMatch() ? line.left(match.capturedStart()) : line;
            for (const Substitution& change : changes) {
                if (tags.contains(change.tag)) {
                    text.replace(change.from, change.to);
                }
            }
            listing.lines_.push_back({text, tags, number});
            if (showing) {
                listing.shown_.insert(number);
            }
        }
    }
    return listing;
}

void Listing::focusOnDifferences(Listing& one, Listing& other) {
    std::set<int> differing;
    for (const auto& [own, theirs] : {std::pair(&one, &other), std::pair(&other, &one)}) {
        for (Line& line : own->lines_) {
            line.differs = !std::ranges::binary_search(theirs->lines_, line.number, {}, &Line::number);
            if (line.differs) {
                differing.insert(line.number);
            }
        }
    }
    if (differing.empty()) {
        return;
    }
    const int lastShown = *one.shown_.rbegin();
    // The lines around them, as far as those are short enough to show and no paragraph ends.
    const auto fits = [&](const std::set<int>& numbers) {
        return std::ranges::all_of(std::array{&one, &other}, [&](Listing* listing) {
            listing->shown_ = numbers;
            const std::vector<Line> lines = listing->shownLines();
            return countOf(lines) <= excerptLines && std::ranges::all_of(lines, [](const Line& line) {
                       return Range{1, 42}.contains(line.text.size());
                   });
        });
    };
    const auto between = std::views::iota(*differing.begin(), *differing.rbegin() + 1);
    std::set<int> excerpt(between.begin(), between.end());
    if (!fits(excerpt)) {
        excerpt = differing;
    }
    for (int turn = 0; turn < 4 * excerptLines; ++turn) {
        for (const int number : std::set(excerpt)) {
            std::set<int> grown = excerpt;
            if (grown.insert(number + (turn % 2 == 0 ? -1 : 1)).second && fits(grown)) {
                excerpt = std::move(grown);
            }
        }
    }
    // An `if` or a loop at the very end would be cut off from its body.
    const auto opensBlock = [&](int number) {
        const auto line = std::ranges::find(one.lines_, number, &Line::number);
        return one.lines_.end() - line > 1 && indentOf(std::next(line)->text) > indentOf(line->text);
    };
    while (!differing.contains(*excerpt.rbegin()) && opensBlock(*excerpt.rbegin())) {
        excerpt.erase(*excerpt.rbegin());
    }
    one.shown_ = other.shown_ = excerpt;
    one.isTruncated_ = other.isTruncated_ = *excerpt.rbegin() < lastShown;
}

Listing Listing::hidingDifferencesFrom(Listing correct) const {
    Listing faulty = *this;
    // The usual excerpt gives less away, if the differences are in it.
    if (std::ranges::equal(shownLines(), correct.shownLines(), {}, &Line::text, &Line::text)) {
        focusOnDifferences(correct, faulty);
        constexpr std::size_t maxLines = 14;
        std::set<int> both = shown_;
        both.insert(faulty.shown_.begin(), faulty.shown_.end());
        if (both.size() <= maxLines) {
            faulty.shown_ = both;
            faulty.isTruncated_ = false;
        }
        std::ranges::for_each(faulty.lines_, [](Line& line) { line.differs = false; });
    }
    return faulty;
}

QString Listing::fullSource() const {
    QString text;
    for (const Line& line : lines_) {
        text += line.text + '\n';
    }
    return text;
}

std::vector<Listing::Line> Listing::shownLines() const {
    std::vector<Line> lines;
    int indent = std::numeric_limits<int>::max();
    for (const Line& line : lines_) {
        indent = shown_.contains(line.number) ? std::min(indent, indentOf(line.text)) : indent;
    }
    bool skips = false;
    for (const Line& line : lines_) {
        if (!shown_.contains(line.number)) {
            skips = !lines.empty();
            continue;
        }
        if (std::exchange(skips, false)) {
            lines.push_back({"…", {}});
        }
        lines.emplace_back(line).text.remove(0, indent);
    }
    return lines;
}

bool CodeFigure::isActive(const Listing::Line& line) const {
    return std::ranges::any_of(line.tags, [&](const QString& mark) { return activeTags_.contains(mark); });
}

int CodeFigure::fontSizeFor(double width) const {
    double widest = 1;
    for (const Listing::Line& line : lines_) {
        widest = std::max(widest, textWidth(line.text, {1, {}, FontFace::Mono}));
    }
    return std::clamp(static_cast<int>((width - 2 * listingPadding) / widest), metrics::minFontSize,
                      metrics::labelSize);
}

void CodeFigure::paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const {
    const Theme& theme = canvas.theme();
    const int size = fontSizeFor(area.width());
    canvas.box(area.adjusted(0.5, 0.5, -0.5, -0.5), theme.background, metrics::radius,
               roundPen(theme.border, 1));
    QRectF row(area.left() + 1, area.top() + listingPadding, area.width() - 2, size * leading);
    for (const Listing::Line& line : lines_) {
        if (isActive(line)) {
            canvas.box(row, theme.highlight);
            canvas.box({row.topLeft(), QSizeF(3, row.height())}, theme.orange.full);
        }
        if (line.differs) {
            canvas.box(row.adjusted(4, 1, -3, -1), Qt::NoBrush, 3, roundPen(theme.red.full, 1.6));
        }
        paintLine(canvas, row.adjusted(listingPadding, 0, -size, 0), highlightCode(line.text, syntax_),
                  {size, {}, theme.foreground});
        row.translate(0, row.height());
    }
    for (int dot = 0; isTruncated_ && dot < 3; ++dot) {
        canvas.disc(
            {area.left() + 3 * listingPadding + dot * listingPadding, area.bottom() - listingPadding * 0.6},
            1.7, theme.muted);
    }
}

double CodeFigure::heightFor(double width) const {
    return 2 * listingPadding + countOf(lines_) * fontSizeFor(width) * leading;
}

} // namespace stepboard
