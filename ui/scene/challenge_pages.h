#pragma once

#include "ui/scene/problem_ui.h"

// The pages of Break It, in which the class looks for an input on which a faulty program gives a wrong
// answer. The problem's default rules always apply.
namespace stepboard {

/// A scene, and the view to draw it in.
struct ChallengePage {
    ScenePtr scene;
    ViewState view;

    /// Takes over the code's language and the layers from the user's view, except the answer's layer.
    void adoptChoicesOf(const ViewState& user);
};

/// Returns the ids of the mistakes that Break It offers: those that give a wrong answer.
QStringList challengesOf(const ProblemUi& problem);

/// Returns an input's size for the score, which is the sum of its numbers in the judge's format.
qint64 challengeSizeOf(const ProblemUi& problem, const AnyInput& input);
/// Returns the smallest input that Stepboard finds for one of `challengesOf`. Each is searched for only once.
AnyInput smallestExposingInput(const ProblemUi& problem, const QString& mistake);
/// Returns whether a program with the mistake gives a wrong answer on this input.
bool exposes(const ProblemUi& problem, const AnyInput& input, const QString& mistake);

/// Returns the page that shows the faulty program beside the input, and hides the answer and the mistake's
/// name.
ChallengePage askingPage(const ProblemUi& problem, const AnyInput& input, const QString& mistake);
/// Returns the page that says what the program does on the input, at the last step. If that exposes the
/// mistake, it names it, and shows both runs. `verdict` goes in front of its notice.
ChallengePage resultPage(const ProblemUi& problem, const AnyInput& input, const QString& mistake,
                         const QString& verdict);
/// Returns the `resultPage` of the `smallestExposingInput`.
ChallengePage solutionPage(const ProblemUi& problem, const QString& mistake);

/// Returns a text of several lines as one, with a slash for each line break.
QString onOneLine(std::string_view text);
/// Returns an answer's numbers with spaces between them.
QString answerOnOneLine(const Answer& answer);

} // namespace stepboard
