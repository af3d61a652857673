#pragma once

#include "engine/core/random.h"
#include "ui/scene/problem_ui.h"

namespace stepboard {

/// A question that asks students to predict something about the open input.
struct Question {
    /// How students answer: with one cell, a set of cells, a number, or one of `options`.
    enum class Form : std::uint8_t { OneCell, Cells, Number, Options };

    Form form = Form::Options;
    QString prompt;
    QString explanation;
    /// Shown with the question. Leave `concealed` unset: whoever shows the question, such as `Quiz`, sets it.
    ViewState askedView;
    ViewState revealedView; ///< Shown with the explanation.
    QStringList options{};
    std::vector<int> correctNumbers{}; ///< Any one of these numbers or option indices is correct.
    std::vector<Cell> correctCells{};  ///< A correct answer has exactly these cells.
    /// Says why a cell is or is not one of them. It may be empty.
    std::function<QString(Cell)> explainCell{};

    /// Returns `revealedView` with the explanation as its prompt, and markers on right, wrong and missed
    /// cells.
    ViewState revealedViewFor(const std::vector<Cell>& chosen) const;
};

/// The moves of one game, as indices into `GameBoard::actions`. Each was enabled when it was made.
using Moves = std::vector<int>;

/// What to show of a game that a student is playing, after the moves made so far.
struct GameBoard {
    struct Action {
        QString label;
        int key = 0; ///< A `Qt::Key`.
        bool enabled = true;
    };

    std::vector<Action> actions{}; ///< The same list throughout a game. A move is an index into it.
    FigurePtr figure{};
    ViewState view{};
    /// Whether the last move can be animated: the view's step counts the moves, and the figure uses its
    /// fraction.
    bool isAnimated = false;
    QString headline{};
    QString caption{};
    std::vector<Panel> panels{};
    /// The scene whose code listing is shown. If null, it is the scene that was shown before the game.
    ScenePtr codeScene{};
    /// The game in the judge's input format. Set only for a problem whose input describes a game.
    std::optional<std::string> input{};
    /// For a game that has ended on a cell of its figure's grid, and leaves a mark there: that cell.
    std::optional<Cell> finalCell{};
};

/// Wraps a game in progress as a scene, so that it is shown, presented and exported like any other. The
/// problem, input and answer come from `base`.
ScenePtr makeGameScene(ScenePtr base, GameBoard board);

/// The content of a printed exercise and its answer key.
struct Worksheet {
    struct Task {
        QString question;
        QString answer;
    };

    QString instructions;
    std::vector<Task> tasks;
    ViewState blankView;
    ViewState answerKeyView;
    /// A table for tracing the algorithm by hand: the headings, one given row, then the rows to fill in.
    /// Empty if the worksheet has no table.
    std::vector<QStringList> trace{};
};

/// Creates the activities for one solved input: questions, playable games and worksheets.
class Exercises {
public:
    virtual ~Exercises() = default;

    /// Returns the kinds of question that suit this input. There is always at least one.
    virtual std::vector<Option> questionKinds() const = 0;
    /// Returns `kind` if it is the id of one of `questionKinds`, and otherwise the id of the first.
    QString kindOrFirst(const QString& kind) const;
    /// Returns the id of the kind that best suits the picture in this view. Empty means the first kind.
    virtual QString preferredKind(const ViewState& /*view*/) const { return {}; }
    /// Creates a question of this kind. If `random` is null, it is about the view's own step or selection
    /// wherever that makes sense.
    virtual Question question(const QString& kind, const ViewState& view, Random* random) const = 0;
    /// Returns the board of the last of `games`, which is in progress. The others were played before it.
    /// `games` must not be empty.
    virtual GameBoard play(const ViewState& view, std::span<const Moves> games) const = 0;
    /// Returns the moves of a complete game on this input, to show where nobody can play, such as in an
    /// export.
    virtual Moves exampleGame() const = 0;
    /// Creates a worksheet. Fails if the input is too large to print, with a message that gives the limit.
    virtual Outcome<Worksheet> worksheet(const ViewState& view) const = 0;
    /// Returns a random input of the same size and difficulty, or nothing if none was found. This input must
    /// be small enough for a worksheet.
    virtual std::optional<AnyInput> similarInput(Random& random) const = 0;
};

} // namespace stepboard
