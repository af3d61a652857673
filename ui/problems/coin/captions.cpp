#include "ui/problems/coin/captions.h"

#include "ui/base/text.h"
#include "ui/problems/coin/shading.h"

namespace stepboard::coin {
namespace {

QString tossesLeft(int count) {
    return count == 0 ? Text::tr("no tosses left")
                      : singularOrPlural(count, Text::tr("1 toss left"), Text::tr("%1 tosses left"));
}

/// The formula with the numbers put in.
QString formulaSentence(int rounds, Score score) {
    const FormulaResult verdict = evaluateFormula(rounds, score);
    if (verdict.gap == 0) {
        return fill(Text::tr("%1 is a tie, and every tie is possible."), score);
    }
    return fill(verdict.possible
                    ? Text::tr("%1 is possible: gap − left = %2 − %3, and %4's margin allows up to %5.")
                    : Text::tr("%1 is impossible: gap − left = %2 − %3, but %4's margin allows only %5."),
                score, verdict.gap, verdict.roundsLeft,
                nameOf(score.m > score.n ? Player::Younghee : Player::Dongsu), verdict.margin);
}

/// Says why the real game and the mistake's, which has `claimed` tosses, end at different tosses.
QString partingSentence(int rounds, const TossSequence& game, int claimed) {
    const int tosses = std::min(claimed, game.length());
    const Score score = game.scoreAfter(tosses);
    const Player trailer = trailingPlayer(game.target());
    const int points = trailer == Player::Younghee ? score.m : score.n;
    return fill(
        claimed < game.length()
            ? Text::tr("At %1, %2 has %3 with %4, and is not beaten yet. The mistake stops the game there, "
                       "and so refuses %5.")
            : Text::tr("At %1, %2 has %3 with %4, and is beaten. The mistake lets the game go on, and so "
                       "accepts %5."),
        score, nameOf(trailer), points, tossesLeft(rounds - tossesBy(trailer, tosses)), game.target());
}

} // namespace

QString nameOf(Player player) {
    return player == Player::Younghee ? Text::tr("Younghee") : Text::tr("Dongsu");
}

QString toText(Score score) {
    return pairText(score.m, score.n);
}

QString possibleText(bool possible) {
    return possible ? Text::tr("possible") : Text::tr("impossible");
}

QString tossSentence(int rounds, int tosses, bool heads, Score score) {
    const QString toss =
        fill(heads ? Text::tr("Round %1: %2 tosses heads.") : Text::tr("Round %1: %2 tosses tails."),
             roundOf(tosses), nameOf(playerOf(tosses)));
    if (!isOver(rounds, score, tosses)) {
        return toss + ' ' +
               fill(heads ? Text::tr("The score is now %1.") : Text::tr("The score stays %1."), score);
    }
    if (score.m == score.n) {
        return toss + ' ' +
               fill(Text::tr("That was the last toss, and the game ends in a tie at %1."), score);
    }
    const Player loser = trailingPlayer(score);
    return toss + ' ' +
           fill(Text::tr("%1 has %2 with %3 and cannot reach %4, so the game stops at %5."), nameOf(loser),
                std::min(score.m, score.n), tossesLeft(rounds - tossesBy(loser, tosses)),
                std::max(score.m, score.n), score);
}

QString captionOf(const Model& model, const ViewState& view) {
    const TossSequence game = model.gameOf(view);
    const int tosses = tossesOf(view);
    if (view.concealed) {
        return singularOrPlural(model.rounds, Text::tr("Which scores can a game of 1 round end on?"),
                                Text::tr("Which scores can a game of %1 rounds end on?"));
    }
    if (const int claimed = model.claimedLengthOf(game);
        model.showsTwoGames(view) && claimed != game.length() && tosses >= std::min(claimed, game.length())) {
        return partingSentence(model.rounds, game, claimed);
    }
    if (tosses == 0 && !model.showsAnswer(view)) {
        return fill(Text::tr("K = %1. Can a game end on %2? Younghee tosses first."), model.rounds,
                    game.target());
    }
    if (tosses == 0) {
        return fill(game.reachesTarget()
                        ? Text::tr("%1 is possible. This game will end there. Younghee tosses first.")
                        : Text::tr("%1 is impossible. This game comes closest: both toss their heads first."),
                    game.target());
    }
    QString sentence = tossSentence(model.rounds, tosses, game.toss(tosses).heads, game.scoreAfter(tosses));
    if (tosses == game.length() && !game.reachesTarget()) {
        return sentence + ' ' + fill(Text::tr("It never gets to %1."), game.target());
    }
    return sentence;
}

QString informalExplanation(const TossSequence& game) {
    if (game.reachesTarget()) {
        return fill(Text::tr("%1 is possible: the game that is drawn ends on it."), game.target());
    }
    const Score last = game.scoreAfter(game.length());
    return fill(
        Text::tr("%1 is impossible: even the closest game stops at %2, where %3 can no longer catch up."),
        game.target(), last, nameOf(trailingPlayer(last)));
}

QString tooltipOf(const Model& model, Score score, const ViewState& view) {
    QStringList lines{fill(Text::tr("Younghee %1, Dongsu %2"), score.m, score.n)};
    if (model.showsAnswer(view)) {
        lines << formulaSentence(model.rounds, score);
        if (isPossible(model.rounds, score)) {
            lines << fill(Text::tr("Probability with a fair coin: %1"),
                          probabilityText(model.probabilities.logProbability(score)));
        }
    }
    if (const auto queries = model.queries.at(cellOf(score)); !queries.empty()) {
        lines << fill(Text::tr("Query %1"), queries.front().item + 1);
    }
    return lines.join('\n');
}

} // namespace stepboard::coin
