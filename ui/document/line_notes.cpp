#include "ui/document/line_notes.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

/// Indices into `Source::lines`: a line with two lists is two of them.
Range partsOf(const ParsedText& parsed, int line) {
    const auto lines = parsed.source->lines();
    const auto found = std::ranges::equal_range(lines, line, {}, &Line::number);
    return {static_cast<int>(found.begin() - lines.begin()),
            static_cast<int>(found.end() - lines.begin()) - 1};
}

/// The good case that has this part as data, or -1.
int caseOf(const ParsedText& parsed, int part) {
    const auto found =
        std::ranges::lower_bound(parsed.cases, part, {}, [](const Case& c) { return c.values.lines.high; });
    const bool holds = found != parsed.cases.end() && !found->error && found->values.lines.contains(part) &&
                       parsed.source->lines()[part].isData();
    return holds ? static_cast<int>(found - parsed.cases.begin()) : -1;
}

bool isFresh(const SceneDocument& document) {
    return document.isReady() && document.solver().currentCase();
}

} // namespace

QString noteForLine(const SceneDocument& document, int line) {
    if (!isFresh(document)) {
        return {};
    }
    const ParsedText& parsed = *document.solver().parsed();
    const Case& current = *document.solver().currentCase();
    for (const StatedAnswer& stated : current.statedAnswers) {
        if (stated.line == line && document.scene()->showsAnswer(document.view())) {
            return stated.values == document.scene()->answer() ? Text::tr("✓ matches")
                                                               : Text::tr("≠ differs");
        }
    }
    QStringList notes;
    const Range parts = partsOf(parsed, line);
    for (int part = parts.low; part <= std::min(parts.high, parts.low + 2); ++part) {
        const int index = caseOf(parsed, part);
        if (index == document.solver().caseIndex() && current.values.layout != CaseLayout::OneLine) {
            const int value = parsed.firstValueOn(current, part);
            notes << document.scene()->lineNote(*current.values.fieldOf(value), value, document.view());
        } else if (index >= 0 && part == parsed.cases[index].values.lines.low) {
            notes << fill(Text::tr("case %1"), index + 1);
        }
    }
    return notes.join(", ");
}

void showLine(SceneDocument& document, int line) {
    if (!document.solver().parsed() || document.isBusy() || document.view().concealed) {
        return;
    }
    const Range parts = partsOf(*document.solver().parsed(), line);
    const int index = parts.empty() ? -1 : caseOf(*document.solver().parsed(), parts.low);
    if (index < 0) {
        return;
    }
    document.chooseCase(index);
    if (isFresh(document)) {
        if (const auto cell = document.scene()->cellOfValue(
                document.solver().parsed()->firstValueOn(*document.solver().currentCase(), parts.low))) {
            document.viewer().changeView([&](ViewState& view) {
                const bool showedAnswer = document.scene()->showsAnswer(view);
                document.scene()->select(*cell, view);
                view.position.step =
                    showedAnswer ? view.position.step : 0; // A click to edit must not tell the answer.
            });
        }
    }
}

} // namespace stepboard
