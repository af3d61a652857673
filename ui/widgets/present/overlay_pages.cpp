#include "ui/widgets/present/overlay_pages.h"

#include "ui/base/text.h"
#include "ui/scene/page.h"

namespace stepboard {

FigurePtr keysPage() {
    const std::vector<std::pair<QString, QString>> rows{
        {"→, Page Down", Text::tr("Forward. Or tap the slide, or swipe to the left")},
        {"←, Page Up", Text::tr("Back. Or tap the left edge, or swipe to the right")},
        {"Space, Alt+←, Alt+→", Text::tr("Play the timeline, or move one step on it")},
        {"Ctrl+P, Ctrl+I, E", Text::tr("Pen, highlighter, eraser. Ctrl+Z undoes")},
        {"S, P", Text::tr("Select cells by tapping; highlight the pointer")},
        {"A, C, B", Text::tr("The answer, the code, a blank screen")},
        {"1, 2, 3, 4", Text::tr("Count a hand in a vote")},
        {"G, Ctrl+R", Text::tr("All slides; the rules")},
        {"O, F6", Text::tr("Open the slide as an input; go back to the lesson")},
        {"Esc", Text::tr("Put down the pen, or end")},
    };
    QString markdown;
    for (const auto& [keys, meaning] : rows) {
        markdown += "- **" + keys + "**: " + meaning + '\n';
    }
    return makePage(Text::tr("Keys"), markdown);
}

FigurePtr rulesPage(const ProblemUi& problem) {
    const ProblemStatement statement = problem.statement();
    QString text = statement.summary + '\n';
    for (int index = 0; index < statement.rules.size(); ++index) {
        text += fill("\n%1. %2", index + 1, statement.rules[index]);
    }
    return makePage(problem.title(), text);
}

} // namespace stepboard
