#include "ui/problems/coin/exercises.h"

#include "engine/coin/generate.h"
#include "ui/problems/coin/captions.h"
#include "ui/problems/coin/play.h"

namespace stepboard::coin {
namespace {

constexpr int maxRoundsToShade = 12;
constexpr int maxPaperRounds = 15;
constexpr int maxPaperQueries = 4;

/// Returns the tosses in order, with a space between rounds.
QString tossesText(const TossSequence& game) {
    QString text;
    for (int toss = 1; toss <= game.length(); ++toss) {
        text += game.toss(toss).heads ? Text::tr("H", "heads") : Text::tr("T", "tails");
        text += playerOf(toss) == Player::Dongsu ? " " : "";
    }
    return text.trimmed();
}

class CoinExercises final : public Exercises {
public:
    explicit CoinExercises(ModelPtr model) : model_(std::move(model)), rounds_(model_->rounds) {}

    std::vector<Option> questionKinds() const override {
        std::vector<Option> kinds{{"possible", Text::tr("Is this score possible?")}};
        if (rounds_ <= maxRoundsToShade) {
            kinds.push_back({"shade", Text::tr("Shade the region")});
        }
        return kinds;
    }

    Question question(const QString& kind, const ViewState& view, Random* random) const override {
        Question question{.prompt = {}, .explanation = {}, .askedView = view, .revealedView = view};
        question.askedView.position = {};
        if (kind == "shade") {
            question.form = Question::Form::Cells;
            question.correctCells = possibleCells();
            question.explainCell = [rounds = rounds_](Cell cell) {
                const TossSequence game(rounds, scoreOf(cell));
                return game.reachesTarget() ? fill(Text::tr("%1 is possible, with the tosses %2."),
                                                   game.target(), tossesText(game))
                                            : informalExplanation(game);
            };
            question.prompt = fill(Text::tr("K = %1. Shade every score that a game can end on."), rounds_);
            question.explanation = fill(
                view.showsLayer(layers::bounds)
                    ? Text::tr("%1 of the %2 scores are possible: those with 2N − M ≤ %3 and 2M − N ≤ %4.")
                    : Text::tr("%1 of the %2 scores are possible."),
                question.correctCells.size(), chartShapeOf(*model_->input).cells.area(), dongsuBound(rounds_),
                youngheeBound(rounds_));
            question.askedView.selection.reset();
            question.askedView.setLayerVisible(layers::queries, false);
            question.askedView.settings.display = {};
            question.revealedView = question.askedView;
            question.revealedView.setLayerVisible(layers::path, false);
            question.revealedView.setLayerVisible(layers::region, true);
            return question;
        }
        const Score score = random ? anyScore(*random) : model_->gameOf(view).target();
        question.prompt = fill(Text::tr("K = %1. Can a game end with Younghee on %2 and Dongsu on %3?"),
                               rounds_, score.m, score.n);
        question.options = QStringList{Text::tr("Yes"), Text::tr("No")};
        question.correctNumbers = {isPossible(rounds_, score) ? 0 : 1};
        question.explanation = informalExplanation(TossSequence(rounds_, score));
        question.askedView.selection = question.revealedView.selection = cellOf(score);
        question.revealedView.position = {{}, lastStep};
        return question;
    }

    GameBoard play(const ViewState& /*view*/, std::span<const Moves> games) const override {
        return coin::play(rounds_, games);
    }

    Moves exampleGame() const override {
        const TossSequence game(rounds_, {rounds_, rounds_ - 1});
        Moves moves(game.length());
        for (int toss = 1; toss <= game.length(); ++toss) {
            moves[toss - 1] = game.toss(toss).heads ? 0 : 1;
        }
        return moves;
    }

    std::optional<AnyInput> similarInput(Random& random) const override {
        return AnyInput::of(boundaryQueries(rounds_, maxPaperQueries, random));
    }

    Outcome<Worksheet> worksheet(const ViewState& /*view*/) const override {
        if (rounds_ > maxPaperRounds) {
            return Failure{fill(Text::tr("this input is too large for a worksheet: the limit is %1 rounds"),
                                maxPaperRounds)};
        }
        ViewState plain;
        plain.setLayerVisible(layers::queries, false);
        plain.setLayerVisible(layers::path, false);
        Worksheet sheet{fill(Text::tr("K = %1. In each round Younghee tosses a coin and then Dongsu does, "
                                      "and heads scores a point. The game stops as soon as one of them can "
                                      "no longer catch up. Shade every score that a game can end on."),
                             rounds_),
                        {{Text::tr("How many scores are possible?"), toText(possibleCells().size())}},
                        plain,
                        plain};
        const std::vector<Score>& queries = model_->input->queries;
        for (const Score query : std::span(queries).first(std::min(maxPaperQueries, countOf(queries)))) {
            sheet.tasks.push_back({fill(Text::tr("Can a game end at (M, N) = %1?"), query),
                                   isPossible(rounds_, query) ? Text::tr("Yes") : Text::tr("No")});
        }
        return sheet;
    }

private:
    std::vector<Cell> possibleCells() const {
        std::vector<Cell> cells;
        for (int m = 0; m <= rounds_; ++m) {
            for (int n = 0; n <= rounds_; ++n) {
                if (isPossible(rounds_, {m, n})) {
                    cells.push_back(cellOf({m, n}));
                }
            }
        }
        return cells;
    }

    /// One of the file's queries, or a score next to the boundary, where the answer is not obvious.
    Score anyScore(Random& random) const {
        const std::vector<Score>& queries = model_->input->queries;
        if (!queries.empty() && random.oneIn(2)) {
            return queries[random.between(0, countOf(queries) - 1)];
        }
        return scoreOnBoundary(rounds_, random);
    }

    ModelPtr model_;
    int rounds_;
};

} // namespace

std::unique_ptr<const Exercises> makeExercises(ModelPtr model) {
    return std::make_unique<CoinExercises>(std::move(model));
}

} // namespace stepboard::coin
