#pragma once

#include "ui/figure/figure.h"
#include "ui/figure/syntax.h"

#include <QStringList>

#include <set>

namespace stepboard {

/// A complete example program that students can copy, loaded from a resource file.
/// In that file, a comment that starts with `@` lists the line's tags, which name the steps that run it. The
/// code panel shows only the lines between `@show` and `@hide`. A line tagged `+name` is only in the variant
/// `name` of the program, and a line tagged `-name` is in all other variants.
class Listing {
public:
    struct Line {
        QString text;
        QStringList tags;
        int number = 0;       ///< The line number in the resource file, from 1.
        bool differs = false; ///< Set by `focusOnDifferences` if the other variant lacks this line.
    };
    /// Replaces `from` with `to` in the lines that have `tag`, so that a listing can follow a setting.
    struct Substitution {
        QString tag;
        QString from;
        QString to;
    };

    /// Loads the given variants of a program. If the resource is missing, the listing has no code.
    static Listing load(const QString& resource, const QStringList& variants = {},
                        const std::vector<Substitution>& changes = {});
    /// Makes two variants of one program show an excerpt around their differences, and sets `Line::differs`.
    static void focusOnDifferences(Listing& one, Listing& other);

    /// Returns this listing with an excerpt that holds every difference from `correct`, and marks none.
    Listing hidingDifferencesFrom(Listing correct) const;
    /// Returns the whole program, without the `@` comments.
    QString fullSource() const;
    /// Returns the lines for the code panel, without their common indentation. A line `…` replaces each gap.
    std::vector<Line> shownLines() const;
    /// Returns whether `focusOnDifferences` ended the excerpt before the last line that is normally shown.
    bool isTruncated() const { return isTruncated_; }
    Syntax syntax() const { return syntax_; }

private:
    std::vector<Line> lines_;
    std::set<int> shown_; ///< Line numbers.
    bool isTruncated_ = false;
    Syntax syntax_ = Syntax::None;
};

/// Draws the shown lines of a listing, and highlights those that have one of the given tags.
class CodeFigure final : public Figure {
public:
    /// The width that fits 42 characters at `metrics::labelSize`.
    static constexpr double fullWidth = 396;

    CodeFigure(const Listing& listing, QStringList tags)
        : lines_(listing.shownLines()), activeTags_(std::move(tags)), isTruncated_(listing.isTruncated()),
          syntax_(listing.syntax()) {}
    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    double heightFor(double width) const override;

    const std::vector<Listing::Line>& lines() const { return lines_; }
    Syntax syntax() const { return syntax_; }
    /// Returns whether the line is highlighted.
    bool isActive(const Listing::Line& line) const;

private:
    int fontSizeFor(double width) const;

    std::vector<Listing::Line> lines_;
    QStringList activeTags_;
    bool isTruncated_;
    Syntax syntax_;
};

} // namespace stepboard
