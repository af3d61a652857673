#include "ui/widgets/lesson/slide_list.h"

#include "ui/base/text.h"
#include "ui/lesson/slide_sheet.h"
#include "ui/widgets/controls/appearance.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace stepboard {
namespace {

constexpr int padding = 6;

/// Returns a short description of a slide that has no title.
QString describe(const Slide& slide) {
    if (!slide.problem) {
        return Text::tr("Text");
    }
    const Step step = slide.view.step.value_or(0);
    QString what = step == lastStep ? Text::tr("the end") : fill(Text::tr("step %1"), step);
    if (slide.isGame || !slide.question.isEmpty()) {
        what = slide.isGame ? Text::tr("a game") : Text::tr("a question");
    }
    return slide.problem->name() + " · " + what;
}

/// Draws a thumbnail above its title.
class Tile final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return option.decorationSize + QSize(2 * padding, 2 * padding + option.fontMetrics.height());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const QRect picture(option.rect.topLeft() + QPoint(padding, padding), option.decorationSize);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
        Canvas canvas(*painter, theme, 1, Medium::Screen, nullptr, {option.font.pixelSize()});
        canvas.box(picture, Qt::NoBrush, 3,
                   isCurrent ? roundPen(theme.blue.full, 3.5) : roundPen(theme.neutral, 1));
        canvas.text(
            QRect(picture.bottomLeft() + QPoint(0, 3), QSize(picture.width(), option.fontMetrics.height())),
            index.data().toString(),
            {option.font.pixelSize(), theme.foreground, isCurrent ? FontFace::Bold : FontFace::Regular},
            Qt::AlignLeft);
    }
};

} // namespace

std::vector<Option> slideOptions(const Lesson& lesson) {
    std::vector<Option> options;
    for (const Slide& slide : lesson.slides) {
        const QString title = slide.title.get();
        options.push_back(
            {{}, fill("%1. %2", options.size() + 1, title.isEmpty() ? describe(slide) : title)});
    }
    return options;
}

SlideList::SlideList(LessonDocument& lesson, QSize thumbnail) : lesson_(lesson) {
    setAccessibleName(Text::tr("Slides"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize(thumbnail);
    setUniformItemSizes(true);
    setItemDelegate(new Tile(this));
    connect(&lesson, &Document::contentChanged, this, &SlideList::refresh);
    connect(&lesson.viewer(), &Viewer::sceneChanged, this, &SlideList::refresh);
    connect(&Appearance::instance(), &Appearance::changed, this, &SlideList::refresh);
    refresh();
}

void SlideList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (!thumbnailWorker_.isBusy()) {
        drawNext();
    }
}

void SlideList::refresh() {
    const QScopedValueRollback quiet(refreshing_, true);
    const std::vector<Slide>& slides = lesson_.lesson().slides;
    const std::vector<Option> titles = slideOptions(lesson_.lesson());
    while (count() > countOf(slides)) {
        delete takeItem(0);
    }
    for (int index = 0; index < countOf(slides); ++index) {
        QListWidgetItem* row = index < count() ? item(index) : new QListWidgetItem(this);
        row->setText(titles[index].label);
        row->setIcon(thumbnails_[slides[index].id].icon);
    }
    setCurrentRow(lesson_.slideIndex());
    viewport()->update();
}

void SlideList::drawNext() {
    const Theme* theme = &currentTheme();
    const std::vector<Slide>& slides = lesson_.lesson().slides;
    const auto stale = std::ranges::find_if(slides, [&](const Slide& slide) {
        const QListWidgetItem* row = item(static_cast<int>(&slide - slides.data()));
        return row && visualItemRect(row).intersects(viewport()->rect()) &&
               (thumbnails_[slide.id].theme != theme || thumbnails_[slide.id].slide != slide);
    });
    if (stale == slides.end()) {
        return;
    }
    thumbnailWorker_.start(
        [slide = *stale, size = iconSize() * devicePixelRatio(), theme](const Progress& progress) {
            return Outcome<QImage>(thumbnailOf(
                slide, {slide.revealsByItem ? allItems : 1, SlideSequence(slide).firstStage().step}, size,
                *theme, progress));
        },
        [this, slide = *stale, theme](const Outcome<QImage>& image) {
            thumbnails_[slide.id] = {slide, theme, QPixmap::fromImage(image ? *image : QImage())};
            refresh();
        });
}

} // namespace stepboard
