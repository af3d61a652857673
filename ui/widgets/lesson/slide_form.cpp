#include "ui/base/text.h"
#include "ui/problems/problems.h"
#include "ui/scene/exercises.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"
#include "ui/widgets/lesson/slide_fields.h"
#include "ui/widgets/lesson/slide_picture.h"

#include <QScrollArea>

namespace stepboard {
namespace {

using Tick = SlideFields::Field<bool>;

// No kind of question has these ids.
constexpr const char* playActivity = "*play";
constexpr const char* voteActivity = "*vote";

bool hasFigure(const Slide& slide) {
    return slide.problem != nullptr;
}

QBoxLayout* textColumn(SlideFields& fields) {
    const auto text = &SlideFields::textField;
    QWidget* title = fields.makeLineEdit(text("slide-title", Text::tr("Title of the slide"), &Slide::title));
    QWidget* words = fields.makeTextEdit(
        text("slide-words", Text::tr("Text: - a list, **bold**, `code`, $$ a formula $$"), &Slide::bodyText),
        6);
    QWidget* byItem =
        fields.makeCheckBox({"slide-by-item", Text::tr("One item at a time"), &Slide::revealsByItem,
                             [](Slide& slide, bool on) { slide.revealsByItem = on; }});
    QWidget* picture = textButton("slide-picture", Text::tr("Picture…"),
                                  [&fields, byItem] { askForPicture(byItem, fields.lesson()); });
    QWidget* note =
        fields.makeTextEdit(text("slide-note", Text::tr("Note above the figure"), &Slide::note), 2);
    return columnOf(
        {title, {words, 6}, rowOf({byItem, nullptr, picture}), {fields.showOnlyIf(hasFigure, note), 1}});
}

std::vector<Tick> partTicks(const LessonDocument& lesson) {
    std::vector<Tick> ticks;
    const auto addPart = [&](const QString& name, const QString& label, bool VisibleParts::*part) {
        ticks.push_back({name, label, [part](const Slide& slide) { return slide.view.base.parts.*part; },
                         [part](Slide& slide, bool on) { slide.view.base.parts.*part = on; }});
    };
    addPart("caption", Text::tr("Caption"), &VisibleParts::caption);
    addPart("legend", Text::tr("Legend"), &VisibleParts::legend);
    addPart("banner", Text::tr("Banner"), &VisibleParts::banner);
    std::vector<Option> panels{{"code", Text::tr("Code")}};
    for (const Panel& panel : lesson.scene()->panels(lesson.view())) {
        panels.push_back({panel.id, panel.title});
    }
    const auto shownBy = [all = idsOf(panels)](const VisibleParts& parts) {
        return parts.code ? parts.panels.value_or(all) : QStringList();
    };
    for (const Option& panel : panels) {
        ticks.push_back(
            {panel.id, panel.label,
             [=](const Slide& slide) { return shownBy(slide.view.base.parts).contains(panel.id); },
             [=](Slide& slide, bool on) {
                 VisibleParts& parts = slide.view.base.parts;
                 QStringList ids = shownBy(parts);
                 ids.removeAll(panel.id);
                 ids += on ? QStringList(panel.id) : QStringList();
                 parts.code = !ids.isEmpty();
                 parts.panels = parts.code ? std::optional(ids) : std::nullopt;
             }});
    }
    return ticks;
}

std::vector<Tick> controlTicks(const LessonDocument& lesson) {
    std::vector<Tick> ticks;
    for (const Setting& setting : lesson.slide()->problem->settings()) {
        const QString id = setting.id();
        ticks.push_back({id, setting.title, [id](const Slide& slide) { return slide.controls.contains(id); },
                         [id](Slide& slide, bool on) {
                             slide.controls.removeAll(id);
                             slide.controls += on ? QStringList(id) : QStringList();
                         }});
    }
    return ticks;
}

void addFigure(SlideFields& fields, QBoxLayout& column) {
    LessonDocument& lesson = fields.lesson();
    column.addWidget(fields.makeComboBox(
        {"slide-figure", Text::tr("Figure"),
         [](const Slide& slide) { return slide.problem ? slide.problem->id() : QString(); },
         [](Slide& slide, const QString& id) {
             const ProblemUi* problem = findProblemUi(id);
             slide = slide.withFigure(problem, std::make_shared<const std::string>(
                                                   problem ? problem->exampleText("sample-1") : ""));
         }},
        [] {
            std::vector<Option> options = problemOptions();
            options.insert(options.begin(), {{}, Text::tr("No figure")});
            return options;
        }));
    const auto add = [&](QWidget* widget) { column.addWidget(fields.showOnlyIf(hasFigure, widget)); };
    add(fields.makeCheckMenu("slide-parts", Text::tr("Show"), [&lesson] { return partTicks(lesson); }));
    add(fields.makeCheckMenu("slide-controls", Text::tr("Settings while presenting"),
                             [&lesson] { return controlTicks(lesson); }));
    const auto steps = [&lesson] {
        const bool isKnown = lesson.isReady() && !lesson.viewer().activity().game();
        return Range{0, isKnown ? static_cast<int>(lesson.scene()->track(lesson.view()).length)
                                : std::numeric_limits<int>::max()};
    };
    add(fields.makeSpinBox(
        {"slide-until", Text::tr("End at step"),
         [](const Slide& slide) { return static_cast<int>(slide.endStep.value_or(0)); },
         [](Slide& slide, int step) { slide.endStep = step > 0 ? std::optional<Step>(step) : std::nullopt; }},
        steps, Text::tr("None")));
    column.addWidget(fields.showOnlyIf(
        [](const Slide& slide) { return slide.endStep.has_value(); },
        fields.makeSpinBox({"slide-stride", Text::tr("Steps per click"),
                            [](const Slide& slide) { return static_cast<int>(slide.stride); },
                            [](Slide& slide, int stride) { slide.stride = stride; }},
                           [steps] {
                               return Range{1, std::max(1, steps().high)};
                           })));
}

QString activityOf(const Slide& slide) {
    if (slide.isGame || slide.hasOwnVote()) {
        return slide.isGame ? playActivity : voteActivity;
    }
    return slide.question;
}

void setActivity(Slide& slide, const QString& id) {
    slide.isGame = id == playActivity;
    slide.question = id.startsWith('*') ? QString() : id;
    slide.vote = id == voteActivity
                     ? std::optional(Poll{std::vector<LocalizedText>(Ballot::allowedOptionCounts.low)})
                     : std::nullopt;
}

std::vector<Option> activitiesOf(const LessonDocument& lesson) {
    std::vector<Option> options{{{}, Text::tr("Watch only")}, {voteActivity, Text::tr("Vote")}};
    if (const ScenePtr& scene = lesson.scene()) {
        options.push_back({playActivity, Text::tr("Play the game")});
        for (const Option& kind : scene->exercises()->questionKinds()) {
            options.push_back({kind.id, fill(Text::tr("Ask: %1"), kind.label)});
        }
    }
    return options;
}

int optionsOf(const Slide* slide) {
    return slide && slide->vote ? countOf(slide->vote->options) : 0;
}

/// Sets one option's text, and removes empty options from the end.
void setOption(Poll& poll, int index, const QString& text) {
    poll.options.resize(Ballot::allowedOptionCounts.high);
    poll.options[index].set(text);
    while (countOf(poll.options) > Ballot::allowedOptionCounts.low && poll.options.back().get().isEmpty()) {
        poll.options.pop_back();
    }
    if (poll.correctOption >= countOf(poll.options)) {
        poll.correctOption.reset();
    }
}

void addActivity(SlideFields& fields, QBoxLayout& column) {
    LessonDocument& lesson = fields.lesson();
    column.addWidget(
        fields.makeComboBox({"slide-activity", Text::tr("Class activity"), activityOf, setActivity},
                            [&lesson] { return activitiesOf(lesson); }));
    column.addWidget(fields.showOnlyIf(
        [&lesson](const Slide& slide) {
            const Quiz* quiz = lesson.viewer().activity().quiz();
            return !slide.question.isEmpty() && (!quiz || !quiz->question().options.isEmpty());
        },
        fields.makeCheckBox(
            {"slide-hands", Text::tr("By a show of hands"),
             [](const Slide& slide) { return slide.vote.has_value(); },
             [](Slide& slide, bool on) { slide.vote = on ? std::optional(Poll{}) : std::nullopt; }})));
    const auto add = [&](QWidget* widget) {
        column.addWidget(fields.showOnlyIf(&Slide::hasOwnVote, widget));
    };
    for (int index = 0; index < Ballot::allowedOptionCounts.high; ++index) {
        const auto words = [index](const Slide& slide) {
            return index < optionsOf(&slide) ? slide.vote->options[index].get() : QString();
        };
        add(fields.makeLineEdit(
            {QString("slide-option-%1").arg(index), fill(Text::tr("Option %1"), index + 1), words,
             [index](Slide& slide, const QString& text) { setOption(*slide.vote, index, text); }}));
    }
    const auto numbers = [&lesson] { return Range{0, optionsOf(lesson.slide())}; };
    add(fields.makeSpinBox(
        {"slide-right", Text::tr("Correct option"),
         [](const Slide& slide) { return slide.vote ? slide.vote->correctOption.value_or(-1) + 1 : 0; },
         [](Slide& slide, int number) {
             slide.vote->correctOption = number > 0 ? std::optional(number - 1) : std::nullopt;
         }},
        numbers, Text::tr("None")));
    add(fields.makeLineEdit(
        {"slide-why", Text::tr("Explanation (for exports)"),
         [](const Slide& slide) { return slide.vote ? slide.vote->explanation.get() : QString(); },
         [](Slide& slide, const QString& text) { slide.vote->explanation.set(text); }}));
}

void addNotes(SlideFields& fields, QBoxLayout& column) {
    column.addWidget(
        fields.makeTextEdit(SlideFields::textField("slide-speaker-notes", Text::tr("Only you can see these"),
                                                   &Slide::speakerNotes),
                            4),
        4);
    column.addWidget(fields.makeSpinBox(
        {"slide-minutes", Text::tr("Minutes"), &Slide::minutes,
         [](Slide& slide, int minutes) { slide.minutes = minutes; }},
        [] {
            return Range{0, Slide::maxMinutes};
        },
        Text::tr("None")));
}

} // namespace

QWidget* makeSlideForm(LessonDocument& lesson) {
    auto* form = new QWidget;
    auto* fields = new SlideFields(lesson, form);
    QBoxLayout* column = textColumn(*fields);
    withLayout(column, {10, 8, 0, 8}, form);
    for (const auto& [title, add] :
         {std::pair(Text::tr("Figure"), &addFigure), std::pair(Text::tr("Class activity"), &addActivity),
          std::pair(Text::tr("Speaker notes"), &addNotes)}) {
        column->addSpacing(4);
        column->addWidget(headingLabel(title));
        add(*fields, *column);
    }
    fields->refresh();
    QScrollArea* area = inScrollArea(form);
    area->setFixedWidth(300);
    return area;
}

} // namespace stepboard
