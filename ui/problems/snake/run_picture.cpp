#include "ui/problems/snake/run_picture.h"

#include "ui/base/text.h"
#include "ui/problems/snake/artwork.h"
#include "ui/scene/trace_text.h"

#include <QJsonArray>

namespace stepboard::snake {
namespace {

/// A board with a margin around it, in which a head that has left it is still seen.
class RunBoard {
public:
    RunBoard(const QRectF& area, int size)
        : size_(size), unit_(std::min(area.width(), area.height()) / (size + 2)),
          corner_(area.center().x() - unit_ * (size + 1) / 2, area.top() + unit_ / 2) {}

    double unit() const { return std::max(unit_, 5.0); }
    QPointF centreOf(Cell cell) const {
        const Cell near = CellRect{{0, size_ + 1}, {0, size_ + 1}}.clamp(cell);
        return corner_ + QPointF(near.column, near.row) * unit_;
    }
    QRectF rectOf(Cell cell) const {
        return {centreOf(cell) - QPointF(unit_, unit_) / 2, QSizeF(unit_, unit_)};
    }

    void paint(Canvas& canvas) const {
        constexpr int largestChequered = 30;
        const Theme& theme = canvas.theme();
        for (int index = 0; size_ <= largestChequered && index < size_ * size_; ++index) {
            if (const Cell cell{index / size_ + 1, index % size_ + 1}; (cell.row + cell.column) % 2 == 0) {
                canvas.box(rectOf(cell), theme.faint);
            }
        }
        canvas.box(rectOf({1, 1}) | rectOf({size_, size_}), Qt::NoBrush, 0, roundPen(theme.foreground, 2));
        const TextStyle style{metrics::bodySize, theme.muted};
        const int stride = static_cast<int>(std::ceil(24 / unit_));
        for (int index = stride; index <= size_; index += stride) {
            const QPointF top = centreOf({1, index}) - QPointF(0, unit_ / 2 + 11);
            const QPointF left = centreOf({index, 1}) - QPointF(unit_ / 2 + 4, 0);
            canvas.text({top.x() - 16, top.y(), 32, 0}, QString::number(index), style);
            canvas.text({left.x() - 32, left.y(), 32, 0}, QString::number(index), style, Qt::AlignRight);
        }
    }

    /// Draws cells as a body. Neighbours in the list are joined only if they are neighbours on the board.
    void paintBody(Canvas& canvas, std::span<const Cell> cells) const {
        const QColor colour = bodyColour(canvas.theme(), 0.45);
        for (int index = 0; index < countOf(cells); ++index) {
            const Cell next = cells[std::min(index + 1, countOf(cells) - 1)];
            const bool touches =
                std::abs(next.row - cells[index].row) + std::abs(next.column - cells[index].column) == 1;
            canvas.disc(centreOf(cells[index]), unit() * 0.3, colour);
            if (touches) {
                canvas.line(centreOf(cells[index]), centreOf(next), roundPen(colour, unit() * 0.6));
            }
        }
    }

    void paintTrail(Canvas& canvas, std::span<const Cell> cells) const {
        canvas.polyline(mapToList<QPolygonF>(cells, [this](Cell cell) { return centreOf(cell); }),
                        roundPen(canvas.theme().green.full, std::max(1.5, unit_ / 14), {0.1, 2.5}));
    }

private:
    int size_;
    double unit_;
    QPointF corner_;
};

Direction headingOf(std::span<const Cell> trail) {
    if (trail.size() < 2) {
        return Direction::Right;
    }
    const int down = trail.back().row - trail[trail.size() - 2].row;
    const int across = trail.back().column - trail[trail.size() - 2].column;
    if (std::abs(down) > std::abs(across)) {
        return down > 0 ? Direction::Down : Direction::Up;
    }
    return across < 0 ? Direction::Left : Direction::Right;
}

QString nameOf(const Symbol& symbol) {
    return variableName(symbol.name);
}

QStringList headNamesOf(const SnakeReading& reading) {
    QStringList names{nameOf(reading.head.first.symbol), nameOf(reading.head.second.symbol)};
    names.removeDuplicates();
    return names;
}

QString differenceText(const SnakeDifference& difference, const Solution& right,
                       const SnakeReading& reading) {
    using enum SnakeDifference::Kind;
    const int second = difference.second;
    const Cell due = right.path()[second];
    if (difference.kind == Head) {
        const QString own = reading.orientation == Orientation{}
                                ? QString()
                                : ' ' + fill(Text::tr("Your program writes these cells as %1 and %2."),
                                             reading.orientation.fromBoard(difference.head),
                                             reading.orientation.fromBoard(due));
        return fill(Text::tr("In second %1 your head is at %2. It should be at %3."), second, difference.head,
                    due) +
               own;
    }
    if (difference.kind == GoesOn) {
        return fill(right.ending() == Ending::Wall
                        ? Text::tr("In second %1 the snake hits the wall at %2, and the game should end. "
                                   "Yours goes on to %3.")
                        : Text::tr("In second %1 the snake hits its body at %2, and the game should end. "
                                   "Yours goes on to %3."),
                    second, due, difference.head);
    }
    if (difference.kind == StopsEarly) {
        return fill(
            Text::tr(
                "Your head gets no further than %1, in second %2. The game should go on until second %3."),
            difference.head, second - 1, right.lastSecond());
    }
    const QString body = nameOf(reading.body.value_or(Symbol{}));
    return difference.length == right.lengthAt(second)
               ? fill(Text::tr("After second %1, %2 does not hold the cells that the snake is on."), second,
                      body)
               : fill(Text::tr("After second %1, “%2” has a length of %3. The snake should be %4 long."),
                      second, body, difference.length, right.lengthAt(second));
}

class SnakeRunPicture final : public RunPicture {
public:
    SnakeRunPicture(const RecordedRun& run, const SnakeReading& reading, const Method& rules)
        : run_(run), right_(*run.input.as<Input>(), Rules::of(rules)), game_(*run.trace, reading),
          difference_(run.isRight ? std::nullopt : game_.firstDifferenceFrom(right_)) {
        std::ranges::transform(game_.moves(), std::back_inserter(ownPath_), &TimedCell::cell);
    }

    bool hasMoves() const { return !game_.moves().empty(); }

    void paint(Canvas& canvas, const QRectF& area, int step) const override {
        const auto [left, right] = paintRunTitles(canvas, area, Text::tr("Your snake"));
        const int size = run_.input.as<Input>()->size;
        const int second = game_.secondAt(step);
        const bool differs = difference_ && step >= difference_->step;
        const bool hasStopped = differs && difference_->kind == SnakeDifference::Kind::StopsEarly;
        paintRightGame(canvas, {left, size}, std::min(second + (hasStopped ? 1 : 0), right_.lastSecond()));

        const RunBoard board(right, size);
        const std::span<const Cell> trail = lastOf(ownPath_, second);
        board.paint(canvas);
        paintApples(canvas, board, [&](int apple) {
            return std::ranges::count(std::span(ownPath_).first(second + 1), right_.setup().apples[apple]) ==
                   0;
        });
        board.paintTrail(canvas, trail);
        board.paintBody(canvas, game_.bodyAt(step));
        const bool crashesRightly =
            !differs && second == right_.lastSecond() && trail.back() == right_.path().back();
        paintHead(canvas, board.centreOf(crashesRightly ? ownPath_[second - 1] : trail.back()), board.unit(),
                  headingOf(trail));
        if (crashesRightly) {
            paintCrash(canvas, board.centreOf(trail.back()), std::max(7.0, board.unit() * 0.3));
        }
        for (const Cell cell : differs ? cellsToRing(step) : std::vector<Cell>()) {
            canvas.disc(board.centreOf(cell), std::max(10.0, board.unit() * 0.58), Qt::NoBrush,
                        roundPen(canvas.theme().red.full, 3));
        }
    }

    QString captionAt(int step) const override {
        const int second = game_.secondAt(step);
        return second == 0 ? QString()
                           : fill(Text::tr("In second %1 your head is at %2."), second, game_.headAt(step));
    }

    std::vector<int> moments() const override {
        std::vector<int> ends;
        for (int second = 0; second <= countOf(game_.moves()); ++second) {
            ends.push_back(game_.endOfSecond(second));
        }
        return ends;
    }

    QString momentsName() const override { return Text::tr("By second"); }

    std::optional<RunDifference> difference() const override {
        if (!difference_) {
            return std::nullopt;
        }
        return RunDifference{difference_->step,
                             {{"second", difference_->second}},
                             [difference = *difference_, right = right_, reading = game_.reading()] {
                                 return differenceText(difference, right, reading);
                             }};
    }

private:
    /// Returns the end of a path up to a second, short enough to draw on every frame.
    static std::span<const Cell> lastOf(const std::vector<Cell>& path, int second) {
        constexpr int longestTrail = 40;
        return std::span(path).first(second + 1).last(std::min(second + 1, longestTrail));
    }

    /// Returns the cells that only one of the two bodies has, in the second in which they differ. Otherwise
    /// it returns the head, if that is what differs.
    std::vector<Cell> cellsToRing(int step) const {
        if (!difference_ || difference_->kind != SnakeDifference::Kind::Body) {
            return {game_.headAt(step)};
        }
        std::vector<Cell> cells;
        if (game_.secondAt(step) == difference_->second) {
            const std::vector<Cell> own = game_.bodyAt(step);
            const auto due = right_.bodyAt(difference_->second);
            std::ranges::copy_if(own, std::back_inserter(cells),
                                 [&](Cell cell) { return std::ranges::count(due, cell) == 0; });
            std::ranges::copy_if(due, std::back_inserter(cells),
                                 [&](Cell cell) { return std::ranges::count(own, cell) == 0; });
        }
        return cells;
    }

    void paintApples(Canvas& canvas, const RunBoard& board, const std::function<bool(int)>& isThere) const {
        constexpr int mostApples = 200;
        for (int apple = 0; apple < std::min(countOf(right_.setup().apples), mostApples); ++apple) {
            if (isThere(apple)) {
                paintApple(canvas, board.centreOf(right_.setup().apples[apple]), board.unit());
            }
        }
    }

    void paintRightGame(Canvas& canvas, const RunBoard& board, int second) const {
        const std::span<const Cell> trail = lastOf(right_.path(), std::min(second, right_.lastSafeSecond()));
        board.paint(canvas);
        paintApples(canvas, board, [&](int apple) { return right_.isOnBoard(apple, second); });
        board.paintTrail(canvas, trail);
        board.paintBody(canvas, right_.bodyAt(second));
        paintHead(canvas, board.centreOf(trail.back()), board.unit(),
                  headingOf(lastOf(right_.path(), second)));
        if (second == right_.lastSecond()) {
            paintCrash(canvas, board.centreOf(right_.path().back()), std::max(7.0, board.unit() * 0.3));
        }
    }

    RecordedRun run_;
    Solution right_;
    TracedGame game_;
    std::optional<SnakeDifference> difference_;
    std::vector<Cell> ownPath_{startCell};
};

class SnakeRunReading final : public RunReading {
public:
    explicit SnakeRunReading(SnakeReading reading) : reading_(std::move(reading)) {}

    QString label() const override {
        const std::array ends{Text::tr("the first of %1"), Text::tr("the last of %1"),
                              Text::tr("the newest of %1")};
        const NumberSource& first = reading_.head.first;
        const QString names = headNamesOf(reading_).join(", ");
        const bool isPlain = first.element == NumberSource::Element::First && reading_.body != first.symbol;
        const QString head =
            fill(reading_.orientation.isColumnFirst ? Text::tr("The head is %1: column first, from %2")
                                                    : Text::tr("The head is %1: row first, from %2"),
                 isPlain ? names : fill(ends[static_cast<int>(first.element)], names),
                 reading_.orientation.origin);
        return reading_.body ? fill(Text::tr("%1. The body is in “%2”"), head, nameOf(*reading_.body)) : head;
    }

    QJsonObject roles() const override {
        QJsonObject roles{{"head", QJsonArray::fromStringList(headNamesOf(reading_))}};
        for (const auto& [role, symbol] :
             {std::pair("body", reading_.body), {"board", reading_.board}, {"clock", reading_.clock}}) {
            if (symbol) {
                roles[role] = QJsonArray{nameOf(*symbol)};
            }
        }
        return roles;
    }

    std::shared_ptr<const RunPicture> pictureOf(const RecordedRun& run, const Method& rules) const override {
        auto picture = std::make_shared<const SnakeRunPicture>(run, reading_, rules);
        return picture->hasMoves() ? picture : nullptr;
    }

private:
    SnakeReading reading_;
};

} // namespace

RunReadings runReadingsOf(const Readings<SnakeReading>& found) {
    return wrapReadings<SnakeRunReading>(found);
}

} // namespace stepboard::snake
