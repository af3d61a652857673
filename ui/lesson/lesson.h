#pragma once

#include "ui/figure/markdown.h"
#include "ui/scene/page_title.h"
#include "ui/scene/view_request.h"

#include <QMap>

namespace stepboard {

/// A text that is either the same for all languages, or given once for each language.
class LocalizedText {
public:
    LocalizedText() = default;
    explicit LocalizedText(QMap<QString, QString> byLanguage) : byLanguage_(std::move(byLanguage)) {}

    /// Returns the text in the current language. If it has none in that language, it returns the text for all
    /// languages, or else the one whose language code is first in alphabetical order.
    QString get() const;
    /// Replaces the text. If it is given per language, only the current language changes.
    void set(const QString& text);

    /// Returns the texts by language code. The empty code stands for all languages.
    const QMap<QString, QString>& byLanguage() const { return byLanguage_; }
    bool operator==(const LocalizedText&) const = default;

private:
    QMap<QString, QString> byLanguage_;
};

/// The vote that a slide holds in class.
struct Poll {
    std::vector<LocalizedText> options{}; ///< Empty to use the options of the slide's question.
    std::optional<int> correctOption{};   ///< From 0. Empty if no option is the correct one.
    LocalizedText explanation{};          ///< For students who vote with no teacher to explain.

    /// Returns a vote on two options of its own, which are still empty.
    static Poll blank() { return {std::vector<LocalizedText>(2)}; }
    bool operator==(const Poll&) const = default;
};

/// One slide of a lesson, as it is stored.
struct Slide {
    LocalizedText title{};
    LocalizedText note{};               ///< Plain text, above the figure.
    const ProblemUi* problem = nullptr; ///< Null for a slide with no figure.
    /// One test case, in the judge's format or any other that can be read. It may be invalid only while it is
    /// being edited.
    std::shared_ptr<const std::string> input = std::make_shared<const std::string>();
    ViewRequest view{};
    QString question{};  ///< The kind of question to ask. Empty for none.
    bool isGame = false; ///< Whether the class plays the game on this slide.
    /// The id of the mistake in the program that the class must break, or empty. A slide with one has no
    /// question, vote or game.
    QString challenge{};
    /// Settings in the file that this problem does not have. They have no effect, and are saved again.
    QMap<QString, QString> unusedSettings{};

    std::optional<Step> endStep{}; ///< If set, clicks advance from the view's step to this one.
    Step stride = 1;               ///< Steps per click.
    QStringList controls{};        ///< The settings that can be changed while presenting.

    LocalizedText bodyText{}; ///< Markdown.
    bool revealsByItem = false;
    bool isCover = false; ///< Whether it opens the lesson or a part of it, with a very large title.
    PictureFiles pictures{};
    std::optional<Poll> vote{};
    Ink ink{};
    LocalizedText speakerNotes{};
    int minutes = 0;  ///< The planned duration.
    int id = newId(); ///< Distinguishes a slide from its duplicates. It is not saved.

    static constexpr int maxMinutes = 600;
    static int newId();
    bool operator==(const Slide&) const = default;

    /// Returns whether the slide holds a vote on its own options, rather than on a problem's question.
    bool hasOwnVote() const { return vote && !vote->options.empty() && question.isEmpty() && !isGame; }
    /// Returns whether the slide ends with an answer to reveal. A challenge counts as a question.
    bool hasQuestionOrVote() const {
        return hasOwnVote() || !challenge.isEmpty() || (!question.isEmpty() && !isGame);
    }
    /// Returns whether the class drives the figure, so that the slide's own steps do not apply.
    bool isHandsOn() const { return isGame || !challenge.isEmpty(); }
    /// Returns whether one of its `controls` is a constant of the formula.
    bool controlsFormula() const;
    /// Returns how its page is laid out. A question or a game needs its caption, so it is never a cover.
    PageStyle pageStyle() const {
        return isCover && !hasQuestionOrVote() && !isGame ? PageStyle::Cover : PageStyle::Slide;
    }
    /// Returns this slide with the problem's first sample as its figure, or with none if `other` is null.
    Slide withSampleOf(const ProblemUi* other) const;
    /// Returns this slide with another problem and input (`text`), or with no figure if `other` is null,
    /// which also drops `note`. Its texts, layout, pictures, ink, own vote, minutes and id are kept. Its
    /// view, range of steps, question, game, challenge, controls and unused settings are reset.
    Slide withFigure(const ProblemUi* other, std::shared_ptr<const std::string> text) const;

    /// Parses `input`, which must be exactly one valid case. Returns an empty input for a slide with no
    /// figure.
    Outcome<AnyInput> readInput() const;
    /// Returns a warning for each of `unusedSettings` that no problem has. The warnings call this slide
    /// `number`.
    QStringList settingWarnings(int number) const;
};

/// A titled list of slides. It is only data: a lesson has no way to name a program or another file.
struct Lesson {
    LocalizedText title;
    std::vector<Slide> slides;

    /// Returns its title, or else that of its cover. It may be empty.
    QString name() const;
    /// Parses the input of every slide. The error names the first slide whose input is invalid.
    Outcome<std::vector<AnyInput>> readInputs() const;
};

} // namespace stepboard
