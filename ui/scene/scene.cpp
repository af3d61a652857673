#include "ui/scene/scene.h"

#include "ui/base/text.h"
#include "ui/scene/problem_ui.h"

namespace stepboard {

ViewState Scene::clamped(ViewState view) const {
    if (view.selection && !grid().cells.contains(*view.selection)) {
        view.selection.reset();
    }
    const Track timeline = track(view);
    view.position.step = std::clamp<Step>(view.position.step, 0, timeline.length);
    if (view.position.step == timeline.length || !timeline.isAnimated) {
        view.position.fraction = 0;
    }
    return view;
}

std::optional<Banner> Scene::effectiveBanner(const ViewState& view) const {
    if (!view.notice.isEmpty()) {
        return Banner{view.notice};
    }
    if (view.concealed) {
        return std::nullopt;
    }
    if (mistake().empty()) {
        return banner(view);
    }
    const MistakeText text = problem().mistakeText(mistake());
    return Banner{text.name + ". " + text.fix, Text::tr("Hide"),
                  [](ViewState& target) { target.settings.comparison = {}; }};
}

void Scene::toggleAnswer(ViewState& view) const {
    const bool wanted = !showsAnswer(view);
    view.layers.erase(std::string(answerLayer.id));
    if (showsAnswer(view) != wanted) {
        view.setLayerVisible(answerLayer, wanted);
    }
}

QString Scene::lengthText(const ViewState& view) const {
    const Track timeline = track(view);
    return view.concealed || (timeline.lengthIsAnswer && !showsAnswer(view))
               ? "?"
               : formatThousands(timeline.length);
}

std::vector<Panel> Scene::codePanels(const ViewState& view) const {
    std::vector<ComparedListing> listings = comparedListings(view);
    if (!view.hiddenMistake.empty()) {
        listings = {{Text::tr("A program with one mistake"),
                     problem().faultyListing(view.hiddenMistake, view.codeLanguage),
                     {}}};
    } else if (listings.empty()) {
        listings.push_back(
            {Text::tr("Code"), listing(view), view.concealed ? QStringList() : codeTags(view)});
    }
    return mapToList<std::vector<Panel>>(listings, [](const ComparedListing& code) {
        const bool hasBoxes = std::ranges::any_of(code.listing.shownLines(), &Listing::Line::differs);
        return Panel{.title = code.title,
                     .figure = std::make_shared<CodeFigure>(code.listing, code.tags),
                     .id = "code",
                     .boxKey = hasBoxes ? Text::tr("differs", "a line of code") : QString()};
    });
}

} // namespace stepboard
