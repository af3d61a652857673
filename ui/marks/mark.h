#pragma once

#include "ui/check/report.h"
#include "ui/export/sheets.h"
#include "ui/lesson/lesson.h"

namespace stepboard {

/// A mistake, a habit or a kind of failure that may need teaching again.
struct ReviewTopic {
    LocalizedText name{};
    LocalizedText advice{};  ///< Empty if there is nothing particular to teach.
    bool hasExample = false; ///< The mark's `example` shows this mistake and no other.
};

/// What a check says about a program, in one language.
struct MarkText {
    QString finding{}; ///< One line, for a table.
    QString answers{}; ///< The right answer and the program's, on the failing input.
    std::vector<ReportParagraph>
        report{};       ///< Only the paragraphs that explain, without the verdict or the score.
    QJsonObject json{}; ///< As `check --json` prints it.
};

/// The result of checking one program, in the form in which it is saved. It holds its text in every language,
/// and all that its picture needs, so showing it runs nothing. It is immutable once it is made.
struct Mark {
    QString error{}; ///< Why the program could not be checked. If it is set, nothing else is.
    int score = 0;
    bool passed = false;
    bool compiles = true;
    std::vector<RunVerdict> groups{};
    QMap<QString, MarkText> texts{}; ///< By language code.
    std::vector<ReviewTopic> topics{};
    QList<int> lines{};                    ///< The lines of the source, from 1, that the report points at.
    std::string input{};                   ///< The failing input. Empty if there is none.
    std::optional<Slide> example{};        ///< The figure of that input, if it is small.
    std::vector<TracerOutput> recording{}; ///< The run on that input. Empty if it was not recorded.

    /// Returns the verdict of a scoring group, from 0, as in "Wrong answer".
    QString verdictOf(int group) const;
    /// Returns the text in the current language.
    const MarkText& text() const;
    /// Returns the recorded run, or null if there is none. `source` must be the program that was checked.
    ReplayPtr replay(const SourceFile& source, const Method& rules) const;
    /// Returns the picture that best shows what went wrong. Its figure is null if there is none.
    Sheet picture(const SourceFile& source, const Method& rules, const Progress& progress = {}) const;
};

using MarkPtr = std::shared_ptr<const Mark>;

Mark markOf(const Outcome<CheckResult>& outcome);

/// Returns the text that `make` gives in each of the program's languages.
LocalizedText inEachLanguage(const std::function<QString()>& make);

/// Returns the name of the topic for wrong answers that nothing explains.
QString otherWrongAnswers();

} // namespace stepboard
