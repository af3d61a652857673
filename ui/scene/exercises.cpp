#include "ui/scene/exercises.h"

namespace stepboard {
namespace {

class GameScene final : public Scene {
public:
    GameScene(ScenePtr base, GameBoard board) : base_(std::move(base)), board_(std::move(board)) {}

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
        return (board_.codeScene ? board_.codeScene : base_)->listing(view);
    }
    QStringList codeTags(const ViewState& /*view*/) const override { return {}; }
    std::vector<Panel> panels(const ViewState& /*view*/) const override { return board_.panels; }
    EditActions editActions(const ViewState& view) const override { return base_->editActions(view); }
    std::unique_ptr<const Exercises> exercises() const override { return base_->exercises(); }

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

ViewState Question::revealedViewFor(const std::vector<Cell>& chosen) const {
    // A region that nobody shaded is plain from its colours, and outlines would only clutter it.
    constexpr std::size_t allMarkedUpTo = 3;
    ViewState view = revealedView;
    view.prompt = explanation;
    for (const Cell cell : chosen) {
        view.cellMarkers.push_back({cell, std::ranges::count(correctCells, cell) > 0
                                              ? CellMarker::Kind::Right
                                              : CellMarker::Kind::Wrong});
    }
    for (const Cell cell : correctCells) {
        if (std::ranges::count(chosen, cell) == 0 &&
            (!chosen.empty() || correctCells.size() <= allMarkedUpTo)) {
            view.cellMarkers.push_back(
                {cell, chosen.empty() ? CellMarker::Kind::Right : CellMarker::Kind::Missed});
        }
    }
    return view;
}

ScenePtr makeGameScene(ScenePtr base, GameBoard board) {
    return std::make_shared<GameScene>(std::move(base), std::move(board));
}

QString Exercises::kindOrFirst(const QString& kind) const {
    const QStringList kinds = idsOf(questionKinds());
    return kinds.contains(kind) ? kind : kinds.front();
}

} // namespace stepboard
