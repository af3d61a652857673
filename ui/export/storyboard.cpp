#include "ui/export/storyboard.h"

#include "ui/base/text.h"
#include "ui/scene/framed_scene.h"

namespace stepboard {
namespace {

constexpr double headingHeight = 22;
constexpr double captionHeight = 58;
/// A picture is laid out at least this high, and then shrunk, so that its axes leave room for the grid.
constexpr double roomyHeight = 330;

class Storyboard final : public Figure {
public:
    Storyboard(ScenePtr scene, std::vector<Step> steps, QString title)
        : scene_(std::move(scene)), steps_(std::move(steps)), title_(std::move(title)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        QRectF rest =
            area.adjusted(metrics::pageMargin, metrics::gap + 4, -metrics::pageMargin, -metrics::gap);
        if (view.parts.title) {
            ViewState last = view;
            last.position.step = steps_.back();
            paintTitleRow(canvas, takeTop(rest, titleHeight), *scene_, title_, last);
        }
        const int columns = columnsFor(rest.size());
        const QSizeF slot(rest.width() / columns, rest.height() / rowsFor(columns));
        for (int index = 0; index < countOf(steps_); ++index) {
            const int row = index / columns;
            const QRectF frame(rest.topLeft() + QPointF(index % columns * slot.width(), row * slot.height()),
                               slot);
            paintMoment(canvas, frame.adjusted(4, 4, -4, -4), view, steps_[index]);
        }
    }

private:
    int rowsFor(int columns) const { return (countOf(steps_) + columns - 1) / columns; }

    /// As many as make the pictures largest.
    int columnsFor(QSizeF size) const {
        const auto pictureSide = [&](int columns) {
            return std::min(size.width() / columns / 1.2,
                            size.height() / rowsFor(columns) - headingHeight - captionHeight);
        };
        int best = 1;
        for (int columns = 2; columns <= countOf(steps_); ++columns) {
            best = pictureSide(columns) > pictureSide(best) ? columns : best;
        }
        return best;
    }

    void paintMoment(Canvas& canvas, const QRectF& frame, ViewState view, Step step) const {
        const Theme& theme = canvas.theme();
        view.position = {view.position.track, step};
        view.parts.legend = false;
        if (!scene_->keepsSelection()) {
            view.selection.reset();
        }
        canvas.box(frame, Qt::NoBrush, metrics::radius, roundPen(theme.border, 1));
        QRectF rest = frame.adjusted(10, 5, -10, -4);
        canvas.text({rest.topLeft(), QSizeF(rest.width(), headingHeight)},
                    fill("%1 %2", scene_->track(view).unit, step),
                    {metrics::smallSize, theme.muted, FontFace::Bold}, Qt::AlignLeft);
        rest.setTop(rest.top() + headingHeight - 4);
        if (view.parts.caption) {
            canvas.paragraph(rest.adjusted(0, rest.height() - captionHeight, 0, 0), scene_->caption(view),
                             {metrics::smallSize + 1, theme.foreground});
            rest.setHeight(rest.height() - captionHeight);
        }
        canvas.drawMagnified(
            rest, std::clamp(rest.height() / roomyHeight, 0.1, 1.0),
            [&](Canvas& inner, const QRectF& area) { scene_->figure(view)->paint(inner, area, view); });
    }

    ScenePtr scene_;
    std::vector<Step> steps_;
    QString title_;
};

} // namespace

FigurePtr makeStoryboard(ScenePtr scene, std::vector<Step> steps, QString title) {
    return std::make_shared<Storyboard>(std::move(scene), std::move(steps), std::move(title));
}

} // namespace stepboard
