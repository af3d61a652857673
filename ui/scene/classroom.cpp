#include "ui/scene/classroom.h"

namespace stepboard {
namespace {

class PlayedScene final : public Scene {
public:
    PlayedScene(ScenePtr base, GameBoard board) : base_(std::move(base)), board_(std::move(board)) {}

    const ProblemUi& problem() const override { return base_->problem(); }
    AnyInput input() const override { return base_->input(); }
    GridShape grid() const override { return base_->grid(); }
    Track track(const ViewState& /*view*/) const override { return {}; }
    FigurePtr figure(const ViewState& /*view*/) const override { return std::make_shared<Fixed>(board_); }
    std::vector<int> answer() const override { return base_->answer(); }
    QString headline() const override { return board_.headline; }
    std::optional<Banner> banner(const ViewState& /*view*/) const override { return std::nullopt; }
    std::string_view mistake() const override { return {}; }
    QString caption(const ViewState& /*view*/) const override { return board_.caption; }
    QString tooltip(Cell /*cell*/, const ViewState& /*view*/) const override { return {}; }
    QString lineNote(const Field& role, int value, const ViewState& view) const override {
        return base_->lineNote(role, value, view);
    }
    Listing listing(const ViewState& view) const override {
        return (board_.code ? board_.code : base_)->listing(view);
    }
    QStringList codeMarks(const ViewState& /*view*/) const override { return {}; }
    std::vector<Panel> panels(const ViewState& /*view*/) const override { return board_.panels; }
    Editing editing(const ViewState& view) const override { return base_->editing(view); }
    std::unique_ptr<const Classroom> classroom() const override { return base_->classroom(); }

private:
    /// Draws the game's figure with the game's own view. Only the camera and parts come from the outer view.
    class Fixed final : public WrappedFigure {
    public:
        explicit Fixed(const GameBoard& board) : WrappedFigure(board.figure), view_(board.view) {}

    private:
        ViewState innerView(const ViewState& outer) const override {
            ViewState view = view_;
            view.camera = outer.camera;
            view.parts = outer.parts;
            return view;
        }

        ViewState view_;
    };

    ScenePtr base_;
    GameBoard board_;
};

} // namespace

ViewState Question::revealedAfter(const std::vector<Cell>& chosen) const {
    // A region that nobody shaded is plain from its colours, and outlines would only clutter it.
    constexpr std::size_t allMarkedUpTo = 3;
    ViewState view = revealed;
    view.prompt = explanation;
    for (const Cell cell : chosen) {
        view.marks.push_back(
            {cell, std::ranges::count(rightCells, cell) > 0 ? CellMark::Kind::Right : CellMark::Kind::Wrong});
    }
    for (const Cell cell : rightCells) {
        if (std::ranges::count(chosen, cell) == 0 &&
            (!chosen.empty() || rightCells.size() <= allMarkedUpTo)) {
            view.marks.push_back({cell, chosen.empty() ? CellMark::Kind::Right : CellMark::Kind::Missed});
        }
    }
    return view;
}

ScenePtr playedScene(ScenePtr base, GameBoard board) {
    return std::make_shared<PlayedScene>(std::move(base), std::move(board));
}

QString Classroom::kindOrFirst(const QString& kind) const {
    const QStringList kinds = idsOf(questionKinds());
    return kinds.contains(kind) ? kind : kinds.front();
}

} // namespace stepboard
