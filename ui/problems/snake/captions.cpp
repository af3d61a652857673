#include "ui/problems/snake/captions.h"

#include "ui/base/text.h"

namespace stepboard::snake {
namespace {

QString crashSentence(const Solution& game) {
    const int second = game.lastSecond();
    const Cell fatal = game.path().back();
    if (game.ending() == Ending::TurnsRanOut) {
        return fill(Text::tr("Second %1: there are no more turns, and the program stops counting."), second);
    }
    if (game.ending() == Ending::Wall) {
        return fill(Text::tr("Second %1: the head moves to %2, beyond the wall, so the game ends."), second,
                    fatal);
    }
    if (game.crashesIntoTail()) {
        return fill(
            Text::tr("Second %1: the head moves into %2. The tail has not left it yet, so the game ends."),
            second, fatal);
    }
    return fill(Text::tr("Second %1: the head moves into %2, which is part of the body, so the game ends."),
                second, fatal);
}

QString secondSentence(const Solution& game, int second) {
    const Cell head = game.path()[second];
    const Cell oldTail = game.path()[game.tailAt(second - 1)];
    QString sentence;
    if (game.eatsAt(second)) {
        sentence = fill(
            Text::tr("Second %1: the head eats the apple on %2, so the tail stays and the length is %3."),
            second, head, game.lengthAt(second));
    } else if (head == oldTail) {
        sentence = fill(Text::tr("Second %1: the tail leaves %2 first, so the head may move into it."),
                        second, head);
    } else {
        sentence =
            fill(Text::tr("Second %1: the head moves to %2, and the tail leaves %3."), second, head, oldTail);
    }
    if (const auto side = game.turnAt(second)) {
        sentence += ' ' + fill(*side == Side::Left ? Text::tr("Then it turns left (L) and faces %1.")
                                                   : Text::tr("Then it turns right (D) and faces %1."),
                               nameOf(game.directionAt(second)));
    }
    return sentence;
}

QString phaseSentence(const Solution& game, const Snapshot& snapshot) {
    const int second = snapshot.second;
    const Cell next = game.path()[second];
    if (snapshot.phase == Phase::Move) {
        return fill(Text::tr("Second %1, move: the snake faces %2, so the cell ahead is %3."), second,
                    nameOf(snapshot.direction), next);
    }
    if (snapshot.phase == Phase::Test) {
        return fill(
            Text::tr("Second %1, test: %2 is on the board and not body, so it is pushed as the new head."),
            second, next);
    }
    if (snapshot.phase == Phase::Eat) {
        if (game.eatsAt(second)) {
            return fill(Text::tr("Second %1, eat: %2 has an apple, so the snake eats it and the tail stays."),
                        second, next);
        }
        return fill(Text::tr("Second %1, tail: there is no apple on %2, so the tail %3 is popped."), second,
                    next, game.path()[snapshot.body.low - 1]);
    }
    const auto side = game.turnAt(second);
    if (!side) {
        return fill(Text::tr("Second %1, turn: none is set for this second, so the snake still faces %2."),
                    second, nameOf(snapshot.direction));
    }
    return fill(*side == Side::Left
                    ? Text::tr("Second %1, turn: L is a left turn, so the snake now faces %2.")
                    : Text::tr("Second %1, turn: D is a right turn, so the snake now faces %2."),
                second, nameOf(snapshot.direction));
}

QString divergenceSentence(const Model& model) {
    const auto [left, right] = model.comparedGames();
    const int second = model.divergence->second;
    switch (model.divergence->kind) {
    case Divergence::Kind::Heads:
        return fill(Text::tr("They differ in second %1: the head moves to %2 in A, but to %3 in B."), second,
                    left->path()[second], right->path()[second]);
    case Divergence::Kind::Lengths:
        return fill(Text::tr("They differ in second %1: only snake %3 finds an apple on %2 and grows."),
                    second, left->path()[second], QString(left->eatsAt(second) ? "A" : "B"));
    case Divergence::Kind::Count:
        return fill(Text::tr("Both games end in second %1, but B answers %2: it does not count "
                             "the last move."),
                    second, right->answer());
    case Divergence::Kind::OneEnds:
        break;
    }
    const Solution& ended = left->lastSecond() == second && left->crashes() ? *left : *right;
    if (ended.crashesIntoTail() && left->rules().tail != right->rules().tail) {
        return fill(Text::tr("They differ in second %1: the head enters %2, the tail's cell. Head first, the "
                             "tail is still there; tail first, it has left."),
                    second, ended.path().back());
    }
    return fill(Text::tr("Only game %1 ends. %2"), QString(&ended == left ? "A" : "B"), crashSentence(ended));
}

} // namespace

QString nameOf(Direction direction) {
    const std::array names{Text::tr("right", "heading"), Text::tr("down"), Text::tr("left", "heading"),
                           Text::tr("up")};
    return names[static_cast<int>(direction)];
}

QString nameOf(TailRule rule) {
    return rule == TailRule::HeadFirst ? Text::tr("Head first (original)") : Text::tr("Tail first");
}

QString nameOf(Side side) {
    return side == Side::Left ? Text::tr("turn left") : Text::tr("turn right");
}

QString captionOf(const Solution& game, const Snapshot& snapshot) {
    if (snapshot.phase == Phase::Start) {
        return Text::tr("The snake starts on (1, 1), one cell long, facing right.");
    }
    if (snapshot.ended) {
        return crashSentence(game);
    }
    return snapshot.phase == Phase::Whole ? secondSentence(game, snapshot.second)
                                          : phaseSentence(game, snapshot);
}

QString boardTitle(const Model& model, int index) {
    QString name = nameOf(model.comparedGames()[index]->rules().tail);
    if (model.showsMistake && model.otherGame.rules().mistake != Mistake::TailFirst) {
        name = index == 0 ? Text::tr("Correct") : Text::tr("With the mistake");
    }
    return (index == 0 ? "A: " : "B: ") + name;
}

QString comparisonCaption(const Model& model, const ViewState& view) {
    const auto [left, right] = model.comparedGames();
    const Snapshot onLeft = snapshotOf(*left, view);
    const Snapshot onRight = snapshotOf(*right, view);
    const int second = std::max(onLeft.second, onRight.second);
    if (model.divergence && second == model.divergence->second &&
        (!isFineTrack(view) || onLeft.ended || onLeft.phase == Phase::Turn)) {
        return divergenceSentence(model);
    }
    const QString leftSays = captionOf(*left, onLeft);
    const QString rightSays = captionOf(*right, onRight);
    if (leftSays == rightSays) {
        return model.divergence || !onLeft.ended ? leftSays
                                                 : leftSays + ' ' + Text::tr("The two games are the same.");
    }
    const QString leftLine = "A: " + leftSays;
    const QString rightLine = "B: " + rightSays;
    if (onLeft.second != onRight.second) {
        return onLeft.second > onRight.second ? leftLine : rightLine;
    }
    return leftLine + '\n' + rightLine;
}

QString statusOf(const Solution& game, const Snapshot& snapshot) {
    if (snapshot.ended) {
        return fill(Text::tr("ended: answer %1"), game.answer());
    }
    return fill(Text::tr("second %1, length %2"), snapshot.second, snapshot.body.size());
}

QString tooltipOf(const Solution& game, Cell cell, const ViewState& view, bool showsFuture) {
    const Snapshot snapshot = snapshotOf(game, view);
    QStringList lines{fill(Text::tr("Row %1, column %2"), cell.row, cell.column)};
    const auto body = std::span(game.path()).subspan(snapshot.body.low, snapshot.body.size());
    if (const auto found = std::ranges::find(body, cell); found != body.end()) {
        const auto fromHead = body.end() - found;
        if (fromHead == 1) {
            lines << Text::tr("The head");
        } else {
            lines << (found == body.begin() ? Text::tr("The tail")
                                            : fill(Text::tr("Body, cell %1 from the head"), fromHead));
        }
    }
    if (const auto apples = game.appleIndex().at(cell); !apples.empty()) {
        const auto eaten = game.eatenAt(apples.front().item);
        if (!showsFuture && game.isOnBoard(apples.front().item, snapshot.eatenThrough)) {
            lines << Text::tr("An apple");
        } else {
            lines << (eaten ? fill(Text::tr("An apple, eaten in second %1"), *eaten)
                            : Text::tr("An apple that is never eaten"));
        }
    }
    if (showsFuture && game.crashes() && cell == game.path().back()) {
        lines << fill(Text::tr("The game ends here in second %1"), game.lastSecond());
    }
    return lines.join('\n');
}

QString ruleWarning(const Solution& game, const Solution& underOtherRule) {
    if (game.answer() == underOtherRule.answer()) {
        return {};
    }
    const bool headFirst = game.rules().tail == TailRule::HeadFirst;
    return fill(Text::tr("The rule matters here: %1 head first (original), but %2 tail first."),
                (headFirst ? game : underOtherRule).answer(), (headFirst ? underOtherRule : game).answer());
}

} // namespace stepboard::snake
