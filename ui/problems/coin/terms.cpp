#include "ui/problems/coin/terms.h"

#include "ui/base/text.h"
#include "ui/problems/coin/captions.h"

#include <numeric>

namespace stepboard::coin {
namespace {

class FigureWithTerms final : public WrappedFigure {
public:
    FigureWithTerms(FigurePtr figure, int rounds, std::optional<Score> score)
        : WrappedFigure(std::move(figure)), rounds_(rounds), score_(score) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        WrappedFigure::paint(canvas, area, view);
        for (const auto& [text, rect] : layOut(area, view)) {
            canvas.box(rect, canvas.theme().faint, metrics::radius);
            canvas.text(rect, text, {type.size, canvas.theme().foreground, type.face});
        }
    }

private:
    static constexpr TextStyle type{metrics::answerSize, {}, FontFace::Bold};
    static constexpr double rowPitch = 36;
    static constexpr double spacing = 6;

    QRectF innerArea(const QRectF& area, const ViewState& view) const override {
        return {QPointF(area.left(), layOut(area, view).back().second.bottom() + spacing),
                area.bottomRight()};
    }

    QStringList termsIn(const ViewState& view) const {
        QStringList terms(fill("K = %1", rounds_));
        if (score_) {
            terms << fill("(M, N) = %1", *score_);
        }
        if (score_ && view.showsLayer(layers::terms)) {
            const FormulaResult formula = evaluateFormula(rounds_, *score_);
            terms << fill("gap = %1", formula.gap) << fill("left = %1", formula.roundsLeft);
        }
        return terms;
    }

    /// Places the terms in one centred row, or in two if that would be too wide.
    std::vector<std::pair<QString, QRectF>> layOut(const QRectF& area, const ViewState& view) const {
        const auto pitchOf = [](const QString& term) { return textWidth(term, type) + 16 + spacing; };
        const auto widthOf = [&](const QStringList& row) {
            return std::transform_reduce(row.begin(), row.end(), -spacing, std::plus(), pitchOf);
        };
        const QStringList terms = termsIn(view);
        const qsizetype split = widthOf(terms) <= area.width() ? terms.size() : 2;
        std::vector<std::pair<QString, QRectF>> placed;
        double y = area.top();
        for (const QStringList& row : {terms.mid(0, split), terms.mid(split)}) {
            double x = area.center().x() - widthOf(row) / 2;
            for (const QString& term : row) {
                placed.emplace_back(term, QRectF(x, y, pitchOf(term) - spacing, rowPitch - spacing));
                x += pitchOf(term);
            }
            y += rowPitch;
        }
        return placed;
    }

    int rounds_;
    std::optional<Score> score_;
};

} // namespace

FigurePtr withTerms(FigurePtr figure, int rounds, std::optional<Score> score) {
    return std::make_shared<FigureWithTerms>(std::move(figure), rounds, score);
}

} // namespace stepboard::coin
