#include "ui/problems/card/run_picture.h"

#include "ui/base/text.h"
#include "ui/figure/value_grid.h"
#include "ui/problems/card/artwork.h"
#include "ui/scene/trace_text.h"

#include <QJsonArray>

namespace stepboard::card {
namespace {

/// A tracer reads no more of a table than a game of this size needs.
constexpr int largestTracedGame = 100;

class TableRunPicture final : public RunPicture {
public:
    TableRunPicture(const RecordedRun& run, const TableReading& reading)
        : run_(run), input_(*run.input.as<Input>()), table_(*run.trace, reading, input_),
          difference_(run.isRight ? std::nullopt : table_.firstDifference()), writes_(table_.writingSteps()) {
    }

    void paint(Canvas& canvas, const QRectF& area, int step) const override {
        using enum ValueCell::Look;
        const auto [left, right] =
            paintRunTitles(canvas, area, fill(Text::tr("Your %1"), nameOf(*table_.variable())));
        const auto isWritten = [&](Cell cell) {
            return table_.firstWriteTo(cell).value_or(step + 1) <= step;
        };
        const auto isWrong = [&](Cell cell) {
            return difference_ && table_.wrongFrom(cell).value_or(step + 1) <= step;
        };
        const auto rightCell = [&](Cell cell) -> ValueCell {
            const std::optional<int> value = table_.right().at(cell);
            const bool isKnownAtOnce = table_.reading().meaning == TableMeaning::ToCome && value == 0;
            if (!isWritten(cell) && !isKnownAtOnce) {
                return {};
            }
            return {value ? QString::number(*value) : "–", value > 0 ? Written : Quiet};
        };
        const auto ownCell = [&](Cell cell) -> ValueCell {
            const Atom value = table_.historyOf(cell).at(step);
            const bool isNew =
                table_.historyOf(cell).changesAt(step) && step > table_.variable()->firstStep();
            const ValueCell::Look unlessNew = isWritten(cell) ? Written : Quiet;
            const ValueCell::Look unlessWrong = isNew ? Changed : unlessNew;
            return value.isMissing()
                       ? ValueCell{}
                       : ValueCell{textOf(*run_.trace, value), isWrong(cell) ? Wrong : unlessWrong};
        };
        const std::optional<Cell> focus = focusAt(step);
        gridOf(rightCell, focus).paint(canvas, left);
        gridOf(ownCell, focus).paint(canvas, right);
    }

    QString captionAt(int step) const override {
        return severalCellsText(*run_.trace, *table_.variable(), step);
    }

    std::vector<int> moments() const override { return writes_; }
    QString momentsName() const override { return Text::tr("By cell"); }

    std::optional<RunDifference> difference() const override {
        if (!difference_) {
            return std::nullopt;
        }
        const auto text = [trace = run_.trace, variable = table_.variable(), found = *difference_,
                           own = table_.reading().indicesOf(difference_->cell, input_.size())] {
            const QString cell = nameOf(*variable, own);
            const QString value = QString::number(found.value);
            const QString first =
                found.right
                    ? fill(Text::tr("Your %1 becomes %2. It should be %3."), cell, value,
                           QString::number(*found.right))
                    : fill(Text::tr("Your %1 becomes %2, but no game reaches that cell."), cell, value);
            return (first + ' ' + severalCellsText(*trace, *variable, found.step)).trimmed();
        };
        return RunDifference{
            difference_->step, {{"cell", QJsonArray{difference_->cell.row, difference_->cell.column}}}, text};
    }

private:
    /// Returns the cell that was written last by this step, or the wrong one at the step of the difference.
    std::optional<Cell> focusAt(int step) const {
        const auto later = std::ranges::upper_bound(writes_, step);
        if (later == writes_.begin()) {
            return std::nullopt;
        }
        if (difference_ && difference_->step == *std::prev(later)) {
            return difference_->cell;
        }
        const int side = input_.size() + 1;
        for (int index = 0; index < side * side; ++index) {
            if (table_.historyOf({index / side, index % side}).changesAt(*std::prev(later))) {
                return Cell{index / side, index % side};
            }
        }
        return std::nullopt;
    }

    ValueGrid gridOf(std::function<ValueCell(Cell)> cellAt, std::optional<Cell> focus) const {
        const auto headerOf = [this](Pile pile) {
            return [this, pile](Canvas& canvas, const QRectF& rect, int index) {
                QRectF card({}, QSizeF(4, 5).scaled(rect.size(), Qt::KeepAspectRatio));
                card.moveCenter(rect.center());
                if (index < input_.size()) {
                    paintCard(canvas, card, pile, (pile == Pile::Left ? input_.left : input_.right)[index]);
                }
            };
        };
        const Range indices{0, input_.size()};
        return {{indices, indices}, std::move(cellAt), focus, headerOf(Pile::Left), headerOf(Pile::Right)};
    }

    RecordedRun run_;
    const Input& input_;
    TracedTable table_;
    std::optional<TableDifference> difference_;
    std::vector<int> writes_;
};

class TableRunReading final : public RunReading {
public:
    explicit TableRunReading(TableReading reading) : reading_(std::move(reading)) {}

    QString label() const override {
        const std::array meanings{Text::tr("score to come"), Text::tr("score so far"),
                                  Text::tr("score so far, always taking")};
        QStringList parts{meanings[static_cast<int>(reading_.meaning)]};
        parts << (reading_.isReversed ? fill(Text::tr("by the cards left, down to %1"), reading_.offset)
                                      : fill(Text::tr("from %1"), reading_.offset));
        parts += reading_.isTransposed ? QStringList(Text::tr("right pile first")) : QStringList();
        return fill(Text::tr("The table is %1: %2"), name(), parts.join(", "));
    }

    QJsonObject roles() const override { return {{"table", QJsonArray{name()}}}; }

    std::shared_ptr<const RunPicture> pictureOf(const RecordedRun& run,
                                                const Method& /*rules*/) const override {
        const bool canBeDrawn = run.input.as<Input>()->size() <= largestTracedGame &&
                                !variablesOf(*run.trace, reading_.table).empty();
        return canBeDrawn ? std::make_shared<const TableRunPicture>(run, reading_) : nullptr;
    }

private:
    QString name() const { return variableName(reading_.table.name); }

    TableReading reading_;
};

} // namespace

RunReadings runReadingsOf(const Readings<TableReading>& found) {
    return wrapReadings<TableRunReading>(found);
}

} // namespace stepboard::card
