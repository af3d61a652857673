#include "ui/problems/card/captions.h"

#include "ui/base/text.h"

namespace stepboard::card {

QString mistakeSentence(const Model& model) {
    const MoveSequence& game = model.mistakenGame->game;
    const Input& input = *model.input;
    QStringList sentences;
    if (game.cells().front() != Cell{}) {
        sentences << fill(Text::tr("The wrong game starts at %1, which is unreachable."),
                          game.cells().front());
    }
    for (int move = 0; move < game.length() && sentences.isEmpty(); ++move) {
        if (const Cell cell = game.cells()[move]; !isLegal(input, cell, game.moves()[move])) {
            sentences << fill(Text::tr("With the mistake, move %1 takes right card %2 against left card %3, "
                                       "which is not allowed."),
                              move + 1, input.right[cell.column], input.left[cell.row]);
        }
    }
    if (sentences.isEmpty()) {
        const auto loss = model.table->firstLosingMove(game);
        sentences << (loss ? fill(Text::tr(
                                      "With the mistake, move %1, “%2” at %3, is the first to lose points."),
                                  *loss, nameOf(game.moves()[*loss - 1]), game.cells()[*loss - 1])
                           : Text::tr("On this input the mistake does not change the answer."));
    }
    if (const auto& difference = model.mistakenGame->firstDifference) {
        sentences << fill(Text::tr("The first cell to differ is %1: %2 instead of %3."),
                          dpEntryText(difference->cell), difference->value,
                          model.table->valueAt(difference->cell));
    }
    return sentences.join(' ');
}

QString nameOf(Algorithm algorithm) {
    const std::array names{Text::tr("Table, bottom up"), Text::tr("Memoized recursion"),
                           Text::tr("Brute force with a queue"), Text::tr("Table, forward")};
    return names[static_cast<int>(algorithm)];
}

QString nameOf(Pile pile) {
    return pile == Pile::Left ? Text::tr("left", "pile") : Text::tr("right", "pile");
}

QString nameOf(Move move) {
    const std::array names{Text::tr("discard left"), Text::tr("discard both"), Text::tr("take right")};
    return names[static_cast<int>(move)];
}

QString buttonLabelOf(Move move) {
    const QString name = nameOf(move);
    return name.left(1).toUpper() + name.mid(1);
}

QString dpEntryText(Cell cell) {
    return QString("dp[%1][%2]").arg(cell.row).arg(cell.column);
}

QString forwardEntryText(Cell cell) {
    return QString("f[%1][%2]").arg(cell.row).arg(cell.column);
}

QString illegalTakeText(const Input& input, Cell cell) {
    return fill(Text::tr("blocked: %1 ≥ %2"), input.right[cell.column], input.left[cell.row]);
}

QString toText(const Magnitude& count) {
    constexpr auto largestGrouped = static_cast<std::uint64_t>(std::numeric_limits<qint64>::max());
    return count.exact && *count.exact <= largestGrouped ? formatThousands(static_cast<qint64>(*count.exact))
                                                         : scientificFromLog10(count.log10);
}

QString choiceSentence(const Input& input, Cell cell, const MoveChoice& choice) {
    const int left = input.left[cell.row];
    const int right = input.right[cell.column];
    const QString lead = fill("%1 = %2. ", dpEntryText(cell), choice.value);
    const bool leftIsBest = choice.isBest(Move::DiscardLeft);
    const bool bothIsBest = choice.isBest(Move::DiscardBoth);
    if (!choice[Move::TakeRight].legal) {
        const QString barred =
            fill(Text::tr("Right card %1 is not smaller than left card %2, so it cannot be taken."), right,
                 left) +
            ' ';
        if (leftIsBest && bothIsBest) {
            return lead + barred + Text::tr("The two ways to discard tie.");
        }
        return lead + barred +
               (leftIsBest ? Text::tr("Discarding the left card is best.")
                           : Text::tr("Discarding both is best."));
    }
    // A card that may be taken is always among the best moves, and then beats discarding both.
    return lead + fill(leftIsBest ? Text::tr("Right card %1 is smaller than left card %2: taking it gives %1 "
                                             "+ %3 = %4, as good as discarding the left card.")
                                  : Text::tr("Right card %1 is smaller than left card %2: taking it gives %1 "
                                             "+ %3 = %4, better than discarding."),
                       right, left, choice[Move::TakeRight].rest, choice.value);
}

QString forwardStepSentence(const Input& input, Cell cell, int score) {
    return fill(input.mayTake(cell.row, cell.column)
                    ? Text::tr("%1 = %2 goes down and diagonally. Right card %3 is smaller than left card "
                               "%4, so %2 + %3 = %5 goes to the right.")
                    : Text::tr("%1 = %2 goes down and diagonally. Right card %3 is not smaller than left "
                               "card %4, so nothing goes to the right."),
                forwardEntryText(cell), score, input.right[cell.column], input.left[cell.row],
                score + input.right[cell.column]);
}

QString moveSentence(const Input& input, const MoveSequence& game, int moves) {
    const Cell from = game.cells()[moves - 1];
    const std::array patterns{
        Text::tr("Move %1: discard the left card, %2. The score stays %4."),
        Text::tr("Move %1: discard both cards, %2 and %3. The score stays %4."),
        Text::tr("Move %1: take the right card, %3, against the left card %2. The score is now %4.")};
    const QString sentence = fill(patterns[static_cast<int>(game.moves()[moves - 1])], moves,
                                  input.left[from.row], input.right[from.column], game.scoreAfter(moves));
    return isOver(input, game.cells()[moves])
               ? sentence + ' ' + Text::tr("A pile is empty, so the game is over.")
               : sentence;
}

} // namespace stepboard::card
