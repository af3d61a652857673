#pragma once

#include "engine/input/labels.h"
#include "engine/input/lexer.h"
#include "engine/input/page_tables.h"

namespace stepboard {

/// Lines whose kind only the rest of the text can settle. The lexer collects them, as indices into its lines.
struct Hindsight {
    struct NumberedLabel {
        int line;
        Label::Kind kind;
    };

    std::vector<NumberedLabel> numberedLabels;
    std::vector<int> breaks;    ///< Fences, which end a case without words.
    std::vector<int> codeLines; ///< Data outside any fence, with the punctuation of a program.
    bool hasFencedData = false;
    PageTables tables;

    void settle(Lexed& lexed) const;
};

} // namespace stepboard
