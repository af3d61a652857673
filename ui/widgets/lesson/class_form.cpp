#include "ui/base/text.h"
#include "ui/scene/exercises.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"

#include <QLineEdit>

namespace stepboard {
namespace {

// No kind of question has these ids.
constexpr const char* playActivity = "*play";
constexpr const char* voteActivity = "*vote";
constexpr QLatin1String challengeActivity("*break:"); ///< The id of a mistake follows it.

std::vector<SlideFields::Field<bool>> controlFields(const LessonDocument& lesson) {
    std::vector<SlideFields::Field<bool>> fields;
    for (const Setting& setting : lesson.slide()->problem->settings()) {
        const QString id = setting.id();
        fields.push_back({id, setting.title, [id](const Slide& slide) { return slide.controls.contains(id); },
                          [id](Slide& slide, bool on) {
                              slide.controls.removeAll(id);
                              slide.controls += on ? QStringList(id) : QStringList();
                          }});
    }
    return fields;
}

QString activityOf(const Slide& slide) {
    if (!slide.challenge.isEmpty()) {
        return challengeActivity + slide.challenge;
    }
    if (slide.isGame || slide.hasOwnVote()) {
        return slide.isGame ? playActivity : voteActivity;
    }
    return slide.question;
}

void setActivity(Slide& slide, const QString& id) {
    slide.isGame = id == playActivity;
    slide.challenge = id.startsWith(challengeActivity) ? id.mid(challengeActivity.size()) : QString();
    slide.question = id.startsWith('*') ? QString() : id;
    slide.vote = id == voteActivity ? std::optional(Poll::blank()) : std::nullopt;
}

std::vector<Option> activitiesOf(const LessonDocument& lesson) {
    std::vector<Option> options{{{}, Text::tr("Watch only")}, {voteActivity, Text::tr("Vote")}};
    if (const ScenePtr& scene = lesson.solver().scene()) {
        options.push_back({playActivity, Text::tr("Play the game")});
        for (const Option& kind : scene->exercises()->questionKinds()) {
            options.push_back({kind.id, fill(Text::tr("Ask: %1"), kind.label)});
        }
        for (const QString& mistake : challengesOf(scene->problem())) {
            options.push_back(
                {challengeActivity + mistake,
                 fill(Text::tr("Break it: %1"), scene->problem().mistakeText(mistake.toStdString()).name)});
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

/// Makes the row of one option: its text, and a box that marks it as the correct one.
QLayout* makeOptionRow(SlideFields& fields, int index) {
    const auto text = [index](const Slide& slide) {
        return index < optionsOf(&slide) ? slide.vote->options[index].get() : QString();
    };
    QWidget* option = fields.makeLineEdit(
        {fill("slide-option-%1", index), fill(Text::tr("Option %1"), index + 1), text,
         [index](Slide& slide, const QString& typed) { setOption(*slide.vote, index, typed); }});
    QWidget* correct = fields.makeCheckBox(
        {fill("slide-right-%1", index), Text::tr("Correct", "option of a vote"),
         [index](const Slide& slide) { return slide.vote && slide.vote->correctOption == index; },
         [index](Slide& slide, bool on) {
             slide.vote->correctOption = on ? std::optional(index) : std::nullopt;
         }});
    correct->setAccessibleName(fill(Text::tr("Option %1 is correct"), index + 1));
    return rowOf(
        {{option, 1},
         fields.showOnlyIf([index](const Slide& slide) { return index < optionsOf(&slide); }, correct)});
}

QWidget* makeVoteFields(SlideFields& fields) {
    QBoxLayout* column = columnOf({headingLabel(Text::tr("Options"))}, 6);
    for (int index = 0; index < Ballot::allowedOptionCounts.high; ++index) {
        column->addLayout(makeOptionRow(fields, index));
    }
    column->addWidget(fields.makeLineEdit(
        {"slide-why", Text::tr("Reason, shown with the answer"),
         [](const Slide& slide) { return slide.vote ? slide.vote->explanation.get() : QString(); },
         [](Slide& slide, const QString& text) { slide.vote->explanation.set(text); }}));
    column->addWidget(
        wrappingLabel(Text::tr("Ask the question in the slide's title or words. While you present, "
                               "tap an option to count a hand."),
                      QPalette::PlaceholderText));
    QWidget* all = withLayout(column);
    // Tab and Enter go from one text to the next, and only then to the boxes.
    const QList<QLineEdit*> texts = all->findChildren<QLineEdit*>();
    for (int index = 1; index < texts.size(); ++index) {
        QWidget::setTabOrder(texts[index - 1], texts[index]);
        QObject::connect(texts[index - 1], &QLineEdit::returnPressed, texts[index],
                         qOverload<>(&QWidget::setFocus));
    }
    return all;
}

} // namespace

QWidget* makeClassForm(SlideFields& fields) {
    LessonDocument& lesson = fields.lesson();
    QWidget* activity =
        fields.makeComboBox({"slide-activity", Text::tr("Class activity"), activityOf, setActivity},
                            [&lesson] { return activitiesOf(lesson); });
    const auto hasOptions = [&lesson](const Slide& slide) {
        const Quiz* quiz = lesson.viewer().activity().quiz();
        return !slide.question.isEmpty() && (!quiz || !quiz->question().options.isEmpty());
    };
    QWidget* byHands = fields.makeCheckBox(
        {"slide-hands", Text::tr("By a show of hands"),
         [](const Slide& slide) { return slide.vote.has_value(); },
         [](Slide& slide, bool on) { slide.vote = on ? std::optional(Poll{}) : std::nullopt; }});
    return withLayout(
        columnOf({headingLabel(Text::tr("Class activity")), activity, fields.showOnlyIf(hasOptions, byHands),
                  fields.showOnlyIf(&Slide::hasOwnVote, makeVoteFields(fields)),
                  fields.makeCheckList("slide-controls", Text::tr("Settings while presenting"),
                                       [&lesson] { return controlFields(lesson); }),
                  nullptr},
                 8));
}

} // namespace stepboard
