#include "ui/figure/listing.h"

#include <QFile>
#include <QRegularExpression>

namespace stepboard {
namespace {

constexpr double padding = 9;
constexpr double leading = 1.42;

} // namespace

Listing Listing::load(const QString& resource, const std::vector<Change>& changes) {
    static const QRegularExpression markPattern(R"(\s*(?://|#) @(.*)$)");
    QFile file(resource);
    const QString source =
        file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
    Listing listing;
    bool showing = false;
    qsizetype indent = 0;
    for (const QString& line : source.split('\n')) {
        const QRegularExpressionMatch match = markPattern.match(line);
        const QString marks = match.captured(1);
        if (marks == "show" || marks == "hide") {
            showing = marks == "show";
            indent = line.size() - line.trimmed().size();
            continue;
        }
        QString text = match.hasMatch() ? line.left(match.capturedStart()) : line;
        for (const Change& change : changes) {
            if (marks.split(' ').contains(change.mark)) {
                text.replace(change.from, change.to);
            }
        }
        listing.program_ += text + '\n';
        if (showing) {
            listing.shown_.push_back({text.mid(indent), marks.split(' ', Qt::SkipEmptyParts)});
        }
    }
    return listing;
}

bool CodeFigure::isActive(const Listing::Line& line) const {
    return std::ranges::any_of(line.marks, [&](const QString& mark) { return marks_.contains(mark); });
}

int CodeFigure::sizeFor(double width) const {
    double widest = 1;
    for (const Listing::Line& line : listing_.shown()) {
        widest = std::max(widest, textWidth(line.text, {1, {}, Face::Mono}));
    }
    return std::clamp(static_cast<int>((width - 2 * padding) / widest), metrics::smallest, metrics::body);
}

void CodeFigure::paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const {
    const Theme& theme = canvas.theme();
    const Type type{sizeFor(area.width()), theme.ink, Face::Mono};
    canvas.box(area.adjusted(0.5, 0.5, -0.5, -0.5), theme.paper, metrics::radius, stroke(theme.line, 1));
    QRectF row(area.left() + 1, area.top() + padding, area.width() - 2, type.size * leading);
    for (const Listing::Line& line : listing_.shown()) {
        if (isActive(line)) {
            canvas.box(row, theme.highlight);
            canvas.box({row.topLeft(), QSizeF(3, row.height())}, theme.orange.full);
        }
        // Indentation is measured, not drawn: SVG viewers drop leading spaces.
        const QString code = line.text.trimmed();
        const double indent = textWidth(" ", type) * static_cast<double>(line.text.indexOf(code));
        canvas.text(row.adjusted(padding - 1 + indent, 0, 0, 0), code, type, Qt::AlignLeft);
        row.translate(0, row.height());
    }
}

double CodeFigure::heightFor(double width) const {
    return 2 * padding + countOf(listing_.shown()) * sizeFor(width) * leading;
}

} // namespace stepboard
