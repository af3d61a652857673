#pragma once

#include "ui/figure/figure.h"
#include "ui/figure/prose.h"

namespace stepboard {

/// The current state of a vote by show of hands.
struct Ballot {
    static constexpr Range optionCounts{2, 4};

    QStringList options;
    std::vector<int> right{}; ///< Indices into `options`. May be empty.
    std::vector<int> hands{}; ///< The option index of each vote, in the order counted.
    bool isRevealed = false;  ///< Whether the correct options are shown.

    int handsFor(int option) const { return static_cast<int>(std::ranges::count(hands, option)); }
};

/// Draws a slide's text, with the options of its vote below. Either may be absent.
class Aside final : public Figure {
public:
    Aside(std::shared_ptr<const Prose> words, int itemsShown, std::optional<Ballot> ballot)
        : words_(std::move(words)), itemsShown_(itemsShown), ballot_(std::move(ballot)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override;
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override;

    /// Returns the text, or null if there is only a vote.
    const Prose* words() const { return words_.get(); }
    /// Returns how many blocks of the text have been revealed.
    int itemsShown() const { return words_ ? std::min(itemsShown_, words_->items()) : 0; }
    const std::optional<Ballot>& ballot() const { return ballot_; }

private:
    int options() const { return ballot_ ? countOf(ballot_->options) : 0; }
    double pitchIn(const QRectF& area) const;
    QRectF roomForWords(const QRectF& area) const;
    double wordsHeightIn(const QRectF& area) const;
    double dropIn(const QRectF& area) const;
    QRectF rectOf(const QRectF& area, int option) const;

    std::shared_ptr<const Prose> words_;
    int itemsShown_;
    std::optional<Ballot> ballot_;
};

using AsidePtr = std::shared_ptr<const Aside>;

/// Creates a `SideText`. Returns null if there is no text (null or empty) and no vote.
AsidePtr asideOf(std::shared_ptr<const Prose> words, int itemsShown, std::optional<Ballot> ballot = {});

} // namespace stepboard
