#pragma once

#include "ui/figure/figure.h"
#include "ui/figure/formatted_text.h"

namespace stepboard {

/// The current state of a vote by show of hands.
struct Ballot {
    static constexpr Range allowedOptionCounts{2, 5};

    QStringList options;
    std::vector<int> correctOptions{}; ///< Indices into `options`. May be empty.
    std::vector<int> votes{};          ///< The option index of each vote, in the order counted.
    bool isRevealed = false;           ///< Whether the correct options are shown.
    QString reason{};                  ///< Why they are correct. It is shown with them.
    std::optional<int> answer{};       ///< The option that one reader has chosen, outside a vote.

    int votesFor(int option) const { return static_cast<int>(std::ranges::count(votes, option)); }
};

/// Draws a slide's text, with the options of its vote below. Either may be absent.
class SideText final : public Figure {
public:
    SideText(std::shared_ptr<const FormattedText> text, int itemsShown, std::optional<Ballot> ballot)
        : text_(std::move(text)), itemsShown_(itemsShown), ballot_(std::move(ballot)) {}

    void paint(Canvas& canvas, const QRectF& whole, const ViewState& view) const override;
    Pick pick(const QRectF& area, QPointF point, const ViewState& view) const override;

    /// Returns the text, or null if there is only a vote.
    const FormattedText* text() const { return text_.get(); }
    /// Returns how many blocks of the text have been revealed.
    int itemsShown() const { return text_ ? std::min(itemsShown_, text_->itemCount()) : 0; }
    const std::optional<Ballot>& ballot() const { return ballot_; }
    /// Returns the block of the text that is drawn at `point`, or null.
    const TextBlock* blockAt(const QRectF& whole, QPointF point) const;

    /// Where the text, each option and the reason are drawn.
    struct Regions {
        QRectF text; ///< The area in which the text is laid out.
        std::vector<QRectF> options;
        QRectF reason; ///< Empty while it is not shown.
    };
    Regions regionsIn(const QRectF& whole) const;
    /// Returns the font size of an option that is drawn in this rectangle.
    static int optionFontSize(const QRectF& rect);

private:
    int optionCount() const { return ballot_ ? countOf(ballot_->options) : 0; }
    /// Returns the area without the strip at its foot in which the reason is shown.
    QRectF aboveReason(const QRectF& area) const;
    double optionPitchIn(const QRectF& area) const;
    QRectF textAreaIn(const QRectF& area) const;
    double textHeightIn(const QRectF& area) const;
    double topOffsetIn(const QRectF& area) const;
    QRectF optionRect(const QRectF& area, int option) const;

    std::shared_ptr<const FormattedText> text_;
    int itemsShown_;
    std::optional<Ballot> ballot_;
};

using SideTextPtr = std::shared_ptr<const SideText>;

/// Creates a `SideText`. Returns null if there is no text (null or empty) and no vote.
SideTextPtr makeSideText(std::shared_ptr<const FormattedText> text, int itemsShown,
                         std::optional<Ballot> ballot = {});

} // namespace stepboard
