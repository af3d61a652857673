#pragma once

#include "ui/figure/markdown.h"
#include "ui/scene/view_request.h"

#include <QMap>

namespace stepboard {

/// Words for every reader, or for each language.
class LocalText {
public:
    LocalText() = default;
    explicit LocalText(QMap<QString, QString> byLanguage) : byLanguage_(std::move(byLanguage)) {}

    /// In the current language, or else in any.
    QString get() const;
    /// Where there are several languages, only the current one changes.
    void set(const QString& text);

    /// The empty code stands for every language.
    const QMap<QString, QString>& byLanguage() const { return byLanguage_; }
    bool operator==(const LocalText&) const = default;

private:
    QMap<QString, QString> byLanguage_;
};

/// What a slide puts to the vote.
struct Poll {
    std::vector<LocalText> options{}; ///< None for those of the slide's question.
    std::optional<int> right{};
    LocalText why{}; ///< For those who vote with no teacher to explain.

    bool operator==(const Poll&) const = default;
};

struct Slide {
    LocalText title{};
    LocalText note{};                   ///< Plain text, above the figure.
    const ProblemUi* problem = nullptr; ///< Null for a slide with no figure.
    /// One case, in the judge's format or any that reads as it. Only while it is being typed may it be
    /// broken.
    std::shared_ptr<const std::string> input = std::make_shared<const std::string>();
    ViewRequest view{};
    QString question{}; ///< The kind to ask, if any.
    bool plays = false; ///< The class plays the game.
    /// Settings of the file that this problem does not have. They do nothing, and are saved again.
    QMap<QString, QString> unusedSettings{};

    std::optional<Step> until{}; ///< The clicker walks from the view's step to this one,
    Step stride = 1;             ///< so many steps a click.
    QStringList controls{};      ///< The settings that can be changed from Present.

    LocalText words{}; ///< Markdown.
    bool revealsItems = false;
    Pictures pictures{};
    std::optional<Poll> vote{};
    Ink ink{};
    LocalText speakerNotes{};
    int minutes = 0;
    int id = newId(); ///< It tells a slide from its copies for as long as the program runs.

    static constexpr int mostMinutes = 600;
    static int newId();
    bool operator==(const Slide&) const = default;

    bool hasOwnVote() const { return vote && !vote->options.empty() && question.isEmpty() && !plays; }
    bool asks() const { return hasOwnVote() || (!question.isEmpty() && !plays); }
    /// The same words with another problem's figure, or with none.
    Slide withFigure(const ProblemUi* other, std::shared_ptr<const std::string> text) const;

    /// Empty for a slide with no figure.
    Outcome<AnyInput> readInput() const;
    /// What it asks for that its problem does not have. It is slide `number`.
    QStringList notes(int number) const;
};

/// Data and nothing else: there is no way for a lesson to name a program or another file.
struct Lesson {
    LocalText title;
    std::vector<Slide> slides;

    /// Gives a slide each picture that its words name and that only another slide has, as after a cut and
    /// paste.
    void bringPicturesTo(Slide& slide) const;
    /// Renames pictures so that one name means one picture in the whole lesson.
    void separatePictureNames();
    /// Returns a name that no picture of the lesson has.
    QString unusedPictureName() const;

    /// A failure names the first slide whose input is broken.
    Outcome<std::vector<AnyInput>> readInputs() const;
};

} // namespace stepboard
