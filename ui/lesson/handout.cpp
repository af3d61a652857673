#include "ui/lesson/handout.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

class HandoutPage final : public Figure {
public:
    HandoutPage(std::vector<Sheet> slides, HandoutKind kind, QString title, int number)
        : slides_(std::move(slides)), kind_(kind), title_(std::move(title)), number_(number) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        constexpr double margin = 44;
        constexpr double rowHeight = 24;
        const TextStyle small{metrics::smallSize, canvas.theme().muted};
        QRectF rest = area.adjusted(margin, margin, -margin, -margin);
        const QRectF header = takeTop(rest, rowHeight);
        canvas.text(header.adjusted(0, 0, -margin, 0), title_, small, Qt::AlignLeft);
        canvas.text(header, QString::number(number_), small, Qt::AlignRight);
        const bool hasNotes = kind_ == HandoutKind::WithNotes;
        const QSize ofSix = area.width() < area.height() ? QSize(2, 3) : QSize(3, 2);
        const QSize grid = hasNotes ? QSize(1, 1) : ofSix;
        const QSizeF pitch((rest.width() + metrics::gap) / grid.width(), rest.height() / grid.height());
        for (int index = 0; index < countOf(slides_); ++index) {
            const int row = index / grid.width();
            QRectF cell(rest.topLeft() + QPointF(index % grid.width() * pitch.width(), row * pitch.height()),
                        pitch - QSizeF(metrics::gap, 0));
            const SlideParts& parts = slides_[index].slideParts;
            canvas.text(takeTop(cell, rowHeight), fill(Text::tr("Slide %1"), parts.slideIndex + 1), small,
                        Qt::AlignLeft);
            const QSizeF size =
                QSizeF(16, 9).scaled(cell.width(), cell.height() * (hasNotes ? 0.6 : 1), Qt::KeepAspectRatio);
            paintSlide(canvas, {takeTop(cell, size.height()).topLeft(), size}, slides_[index]);
            if (hasNotes) {
                canvas.paragraph(cell.adjusted(0, metrics::gap, 0, 0), parts.speakerNotes,
                                 {metrics::labelSize, canvas.theme().foreground},
                                 Qt::AlignLeft | Qt::AlignTop);
            }
        }
    }

private:
    static void paintSlide(Canvas& canvas, const QRectF& rect, const Sheet& slide) {
        canvas.drawMagnified(rect, figureScale(rect.size()), [&](Canvas& inner, const QRectF& page) {
            slide.figure->paint(inner, page, slide.view);
        });
        canvas.box(rect, Qt::NoBrush, 0, QPen(canvas.theme().neutral, 1));
    }

    std::vector<Sheet> slides_;
    HandoutKind kind_;
    QString title_;
    int number_;
};

} // namespace

Outcome<Sheets> planHandout(const Lesson& lesson, ExportOptions options, HandoutKind kind,
                            const Progress& progress) {
    options.skipsStages = true;
    Outcome<Sheets> pages = planLessonExport(lesson, options, Format::Use::Stills, progress);
    if (!pages) {
        return pages;
    }
    const Sheets slides = *pages;
    const int perPage = kind == HandoutKind::ForStudents ? 6 : 1;
    pages->count = (slides.count + perPage - 1) / perPage;
    pages->fileSuffixes = numberedSuffixes(pages->count);
    pages->makeSheet = [=](int page, const Progress& watch) {
        std::vector<Sheet> shown;
        QStringList notes;
        for (int index = page * perPage; index < std::min(slides.count, (page + 1) * perPage); ++index) {
            notes << shown.emplace_back(slides.makeSheet(index, watch)).notes;
        }
        return Sheet{.figure = std::make_shared<HandoutPage>(std::move(shown), kind, slides.title, page + 1),
                     .view = {},
                     .notes = notes};
    };
    return pages;
}

} // namespace stepboard
