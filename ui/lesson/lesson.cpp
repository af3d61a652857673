#include "ui/lesson/lesson.h"

#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/files/messages.h"
#include "ui/problems/problems.h"

#include <atomic>

namespace stepboard {

QString LocalizedText::get() const {
    return byLanguage_.isEmpty() ? QString() : byLanguage_.value(currentLanguage(), byLanguage_.first());
}

void LocalizedText::set(const QString& text) {
    const bool forEveryone = byLanguage_.isEmpty() || byLanguage_.contains(QString());
    byLanguage_[forEveryone ? QString() : currentLanguage()] = text;
}

int Slide::newId() {
    static std::atomic<int> last = 0;
    return ++last;
}

Slide Slide::withFigure(const ProblemUi* other, std::shared_ptr<const std::string> text) const {
    return {.title = title,
            .note = other ? note : LocalizedText(),
            .problem = other,
            .input = std::move(text),
            .bodyText = bodyText,
            .revealsByItem = revealsByItem,
            .isCover = isCover,
            .pictures = pictures,
            .vote = hasOwnVote() ? vote : std::nullopt,
            .ink = ink,
            .speakerNotes = speakerNotes,
            .minutes = minutes,
            .id = id};
}

Slide Slide::withSampleOf(const ProblemUi* other) const {
    return withFigure(other,
                      std::make_shared<const std::string>(other ? other->exampleText("sample-1") : ""));
}

bool Slide::controlsFormula() const {
    return !controls.isEmpty() && std::ranges::any_of(problem->settings(), [this](const Setting& setting) {
        return controls.contains(setting.id()) && std::holds_alternative<const Formula::AnyKey*>(setting.key);
    });
}

Outcome<AnyInput> Slide::readInput() const {
    return problem ? readOneCase(input, problem->engine()) : AnyInput();
}

QStringList Slide::settingWarnings(int number) const {
    QStringList found;
    for (const auto& [key, value] : unusedSettings.asKeyValueRange()) {
        // Release 1 stored every flag that the window was opened with, another problem's too.
        const auto hasIt = [&key = key](const ProblemUi* other) {
            return std::ranges::count(other->settings(), key, &Setting::id) > 0;
        };
        Settings settings = view.base.settings;
        if (const Outcome<> chosen = problem->applySetting(key, value, settings);
            !chosen && std::ranges::none_of(problemUis(), hasIt)) {
            found << fill(Text::tr("slide %1 is shown without its “%2”: %3"), number, key,
                          chosen.error().message);
        }
    }
    return found;
}

QString Lesson::name() const {
    return title.get().isEmpty() && !slides.empty() && slides.front().isCover ? slides.front().title.get()
                                                                              : title.get();
}

Outcome<std::vector<AnyInput>> Lesson::readInputs() const {
    std::vector<AnyInput> inputs;
    for (const Slide& slide : slides) {
        const Outcome<AnyInput> input = slide.readInput();
        if (!input) {
            return Failure{
                fill(Text::tr("slide %1 is damaged: %2"), inputs.size() + 1, input.error().message)};
        }
        inputs.push_back(*input);
    }
    return inputs;
}

} // namespace stepboard
