#pragma once

#include "ui/figure/figure.h"

#include <QStringList>

#include <vector>

namespace stepboard {

/// A complete program that students can copy. In its resource file, a comment that starts with `@` names
/// the steps that run a line, and the lines between `@show` and `@hide` are those that the panel shows.
class Listing {
public:
    struct Line {
        QString text;
        QStringList marks;
    };

    /// A change to the lines that have a mark, by which a listing follows a setting.
    struct Change {
        QString mark;
        QString from;
        QString to;
    };

    static Listing load(const QString& resource, const std::vector<Change>& changes = {});

    /// Without the marks.
    const QString& program() const { return program_; }
    /// Without their common indentation.
    const std::vector<Line>& shown() const { return shown_; }

private:
    QString program_;
    std::vector<Line> shown_;
};

/// The heart of a listing, with the lines of the current step highlighted.
class CodeFigure final : public Figure {
public:
    CodeFigure(Listing listing, QStringList marks) : listing_(std::move(listing)), marks_(std::move(marks)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    double heightFor(double width) const override;

private:
    bool isActive(const Listing::Line& line) const;
    int sizeFor(double width) const;

    Listing listing_;
    QStringList marks_;
};

} // namespace stepboard
