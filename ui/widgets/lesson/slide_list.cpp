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
    if (slide.isHandsOn() || !slide.question.isEmpty()) {
        what = slide.isHandsOn() ? Text::tr("a game") : Text::tr("a question");
    }
    return slide.problem->name() + " · " + what;
}

class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    ThumbnailDelegate(SlideList& list, SlideList::Labels labels)
        : QStyledItemDelegate(&list), list_(list), hasTitles_(labels == SlideList::Labels::Titles) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return option.decorationSize + (hasTitles_
                                            ? QSize(2 * padding, 2 * padding + option.fontMetrics.height())
                                            : QSize(SlideList::numberWidth, 2 * padding));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const QRect picture(option.rect.topLeft() +
                                QPoint(hasTitles_ ? padding : SlideList::numberWidth, padding),
                            option.decorationSize);
        const bool isCurrent = index.row() == list_.currentRow();
        painter->fillRect(picture, theme.background);
        painter->drawPixmap(picture, list_.thumbnailAt(index.row()));
        Canvas canvas(*painter, theme, 1, Medium::Screen, nullptr, {option.font.pixelSize()});
        canvas.box(picture, Qt::NoBrush, 4,
                   isCurrent ? roundPen(list_.hasFocus() ? theme.blue.strong : theme.blue.full, 3.5)
                             : roundPen(theme.border, 1.2));
        const TextStyle type{option.font.pixelSize(), theme.foreground,
                             isCurrent ? FontFace::Bold : FontFace::Regular};
        const int height = option.fontMetrics.height();
        if (hasTitles_) {
            canvas.text(QRect(picture.bottomLeft() + QPoint(0, 3), QSize(picture.width(), height)),
                        index.data().toString(), type, Qt::AlignLeft);
        } else {
            canvas.text(QRect(option.rect.left(), picture.top(), SlideList::numberWidth - 2, height),
                        QString::number(index.row() + 1), type);
        }
    }

private:
    SlideList& list_;
    bool hasTitles_;
};

} // namespace

SlideList::SlideList(LessonDocument& lesson, Labels labels) : lesson_(lesson) {
    setAccessibleName(Text::tr("Slides"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setUniformItemSizes(true);
    setItemDelegate(new ThumbnailDelegate(*this, labels));
    connect(&lesson, &Document::contentChanged, this, &SlideList::refresh);
    connect(&lesson.viewer(), &Viewer::sceneChanged, this, &SlideList::refresh);
    connect(&Appearance::instance(), &Appearance::changed, this, &SlideList::refresh);
    refresh();
}

QPixmap SlideList::thumbnailAt(int row) const {
    const std::vector<Slide>& slides = lesson_.lesson().slides;
    const auto found = row < countOf(slides) ? thumbnails_.find(slides[row].id) : thumbnails_.end();
    return found == thumbnails_.end() ? QPixmap() : found->second.picture;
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
    while (count() > countOf(slides)) {
        delete takeItem(0);
    }
    for (int index = 0; index < countOf(slides); ++index) {
        QListWidgetItem* row = index < count() ? item(index) : new QListWidgetItem(this);
        const QString title = slides[index].title.get();
        row->setText(QString::number(index + 1) + ". " + (title.isEmpty() ? describe(slides[index]) : title));
    }
    setCurrentRow(lesson_.slideIndex());
    viewport()->update();
}

void SlideList::drawNext() {
    const Theme* theme = &currentTheme();
    const QSize size = iconSize() * devicePixelRatio();
    const std::vector<Slide>& slides = lesson_.lesson().slides;
    const auto stale = std::ranges::find_if(slides, [&](const Slide& slide) {
        const QListWidgetItem* row = item(static_cast<int>(&slide - slides.data()));
        return row && visualItemRect(row).intersects(viewport()->rect()) &&
               (thumbnails_[slide.id].theme != theme || thumbnails_[slide.id].size != size ||
                thumbnails_[slide.id].slide != slide);
    });
    if (stale == slides.end()) {
        return;
    }
    thumbnailWorker_.start(
        [slide = *stale, size, theme](const Progress& progress) {
            return Outcome<QImage>(thumbnailOf(
                slide, {slide.revealsByItem ? allItems : 1, SlideSequence(slide).firstStage().step}, size,
                *theme, progress));
        },
        [this, slide = *stale, size, theme](const Outcome<QImage>& image) {
            thumbnails_[slide.id] = {slide, theme, size, QPixmap::fromImage(image ? *image : QImage())};
            viewport()->update();
        });
}

} // namespace stepboard
