#include "ui/widgets/present/overlay_pages.h"

#include "ui/base/text.h"
#include "ui/scene/page.h"

namespace stepboard {

FigurePtr keysPage() {
    const std::vector<std::pair<QString, QString>> rows{
        {"→, Page Down", Text::tr("Next (or tap the slide, or swipe left)")},
        {"←, Page Up", Text::tr("Previous (or tap the left edge, or swipe right)")},
        {"Space, Alt+←, Alt+→", Text::tr("Play the timeline, or move one step")},
        {"Ctrl+P, Ctrl+I, E", Text::tr("Pen, highlighter, eraser. Ctrl+Z undoes")},
        {"W", Text::tr("Add a blank page to write on")},
        {"S, P", Text::tr("Select cells by tapping; highlight the pointer")},
        {"A, C, B", Text::tr("Show the answer or the code; blank the screen")},
        {"1, 2, 3, 4, 5", Text::tr("Add one vote to an option")},
        {"G, Ctrl+R", Text::tr("All slides; the rules")},
        {"O, F6", Text::tr("Open the slide as an input; go back to the lesson")},
        {"Esc", Text::tr("Turn off the pen, or stop presenting")},
    };
    QString markdown;
    for (const auto& [keys, meaning] : rows) {
        markdown += "- **" + keys + "**: " + meaning + '\n';
    }
    return makePage(Text::tr("Shortcuts"), markdown);
}

FigurePtr closingPage() {
    return makePage(nullptr, {.title = Text::tr("The end"), .style = PageStyle::Cover});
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
