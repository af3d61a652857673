#include "tests/bench/measure.h"
#include "tests/support/scenes.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>

#include <cmath>

namespace stepboard::bench {
namespace {

constexpr int frames = 200;

class Numbers final : public QAbstractTableModel {
    int rowCount(const QModelIndex& /*parent*/) const override { return 2000; }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2000; }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? QVariant(index.row() * 2000 + index.column()) : QVariant();
    }
};

} // namespace

/// The table's cells have 60 by 24 pixels: about as many as Stepboard shows when its numbers first appear.
FrameTimes timeFrames(const std::function<void(double)>& draw) {
    QImage screen(slideSize, QImage::Format_RGB32);
    Numbers numbers;
    QTableView table;
    table.setModel(&numbers);
    table.horizontalHeader()->setDefaultSectionSize(60);
    table.verticalHeader()->setDefaultSectionSize(24);
    table.resize(screen.size());
    const auto ours = [&](int frame) { draw(static_cast<double>(frame) / frames); };
    const auto theirs = [&](int frame) {
        table.verticalScrollBar()->setValue(frame * 3);
        table.render(&screen);
    };
    const std::vector<double> times = quantilesInTurn(0.95, frames, {ours, theirs});
    return {times[0], times[1]};
}

namespace {

/// Every layer but the `hidden` one is on.
struct Subject {
    const char* problem;
    int size;
    std::string name{};
    testing::SettingValues words{};
    const char* track = "";
    const char* hidden = "";
};

void measureSubject(const Subject& subject) {
    QImage screen(slideSize, QImage::Format_RGB32);
    const ProblemUi& problem = *findProblemUi(subject.problem);
    const Problem& engine = problem.engine();
    const int size = subject.size;
    const bool isMax = std::ranges::find(engine.generators(), "max", &Generator::kind)->sizes.contains(size);
    ViewState all{.settings = testing::settingsOf(problem, subject.words), .position = {subject.track}};
    for (const LayerOption& option : problem.layers()) {
        all.setLayerVisible(option.layer, option.layer.id != subject.hidden);
    }
    const ScenePtr scene = testing::sceneOf(
        problem, testing::generated(engine, isMax ? "max" : engine.generators().front().kind, size),
        all.settings);
    const Step length = scene->track(all).length;
    const auto draw = [&](double share, double zoom, double place, bool follows = false) {
        QPainter painter(&screen);
        ViewState view = all;
        view.position = {subject.track, static_cast<Step>(share * static_cast<double>(length)), 0.5};
        view.camera = {zoom, QPointF(place, place) * size, follows};
        render(painter, screen.size(), FramedScene(scene), scene->clamped(view), lightTheme(),
               {Medium::Screen});
    };
    const double near = size / 25.0;
    const std::map<std::string, std::function<void(double)>> gestures{
        {"zooming", [&](double t) { draw(1, std::pow(2 * near, t), 0.4); }},
        {"panning far out", [&](double t) { draw(1, 5, t); }},
        {"panning close up", [&](double t) { draw(1, near, 0.4 + t * 10 / near); }},
        {"scrubbing", [&](double t) { draw(t, 1, 0); }}};
    const auto measured = mapToList<std::vector<std::pair<FrameTimes, std::string>>>(
        gestures, [](const auto& gesture) { return std::pair(timeFrames(gesture.second), gesture.first); });
    const auto [times, worstGesture] =
        std::ranges::max(measured, {}, [](const auto& each) { return each.first.ratio(); });
    reportAtMost("A frame of " + subject.name + " (" + worstGesture + "), against `QTableView`", times.ours,
                 times.tableView, 0.5);
    if (subject.words.empty()) {
        reportAtMost("Seeking to the end of " + subject.name + ", against an early step",
                     median(frames, [&](int) { draw(1, near, 0, true); }),
                     median(frames, [&](int) { draw(0.05, near, 0, true); }), 2);
    }
}

} // namespace

void measureFrames() {
    const std::vector<Subject> subjects{
        {"snake", 1000, "the snake"},
        {"coin", 10'000, "the coin chart"},
        {"coin", 10'000, "the chances", {{"overlay", "chance"}}},
        {"coin", 10'000, "the coins and the race", {{"figure", "game"}}},
        {"card", 20'000, "the card table"},
        {"card", 20'000, "the piles", {{"figure", "piles"}}, "game"},
        {"card", 2500, "the memo beside the table", {{"algorithm", "memo"}}},
        {"card", 2500, "the forward table", {{"algorithm", "forward"}}, "", "compare"},
        {"card", 2500, "the memo's tree", {{"algorithm", "memo"}, {"figure", "tree"}}},
        {"card", 2500, "brute force's tree", {{"algorithm", "brute"}, {"figure", "tree"}}}};
    for (const Subject& subject : subjects) {
        measureSubject(subject);
    }
}

} // namespace stepboard::bench
