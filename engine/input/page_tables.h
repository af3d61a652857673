#pragma once

#include "engine/input/source.h"

namespace stepboard {

/// Finds the tables of a pasted problem page. Subtasks and worked examples have rows of bare numbers, which
/// are no data. To be sure of never dropping a case, all of this must hold: the text has a sample's heading;
/// the rows stand in its statement, and not below a label; and each has two or three values, whereas a case
/// starts with a lone number, is a longer line, or has lists.
class PageTables {
public:
    /// A line of text. `next` is the index that the next of the source's lines will get.
    void see(std::string_view raw, std::string_view folded, int next);

    /// Indices into `lines`.
    std::vector<Range> findIn(const std::vector<Line>& lines) const;

private:
    std::vector<int> starts_; ///< Where a table may start.
    bool inStatement_ = false;
    bool hasSample_ = false;
};

} // namespace stepboard
