#include "ui/widgets/lesson/slide_text_editor.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QTextBlock>

namespace stepboard {

SlideTextEditor::SlideTextEditor(SlideFields& fields, FigureView& figure)
    : QWidget(&figure), lesson_(fields.lesson()), figure_(figure),
      title_(fields.makeLineEdit(SlideFields::titleField("title-on-slide"))), words_(new WordsEdit(lesson_)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    fields.bind(words_, SlideFields::wordsField("words-on-slide"), 0);
    for (QWidget* field : std::initializer_list<QWidget*>{title_, words_}) {
        field->setParent(&figure);
        field->hide();
        field->installEventFilter(this);
    }
    figure.installEventFilter(this);
    connect(words_, &WordsEdit::blockPasted, &figure, qOverload<>(&QWidget::setFocus));
    fields.onRefresh([this](const Slide& slide) {
        if (slide.id != editedSlide_ && (title_->hasFocus() || words_->hasFocus())) {
            figure_.setFocus();
        }
    });
}

PageRegions SlideTextEditor::regions() const {
    if (!lesson_.isSlidePreview() || !lesson_.hasPage()) {
        return {};
    }
    const PageRegions units =
        regionsOf(lesson_.scene(), lesson_.pageText(), figure_.area(), figure_.shownView());
    const QTransform toPixels = QTransform::fromScale(figure_.scale(), figure_.scale());
    return {toPixels.mapRect(units.title), toPixels.mapRect(units.sideText)};
}

void SlideTextEditor::placeFields() {
    constexpr int wordsSize = 28;
    const PageRegions places = regions();
    const auto inPixels = [this](int size) {
        return std::max(metrics::bodySize, qRound(size * figure_.scale()));
    };
    setTextSize(title_, inPixels(titleFontSize(lesson_.pageText().style)), true);
    title_->setGeometry(places.title.toRect().adjusted(-5, -2, 0, 2));
    setTextSize(words_, inPixels(wordsSize));
    // Words that are still to come go to the left of a figure.
    const QRectF leftHalf(places.title.bottomLeft() + QPointF(0, 16), QSizeF(width() * 0.4, height() * 0.7));
    words_->setGeometry(
        (places.sideText.isEmpty() ? leftHalf : places.sideText).toRect().adjusted(-5, 0, 5, 0));
}

void SlideTextEditor::open(QWidget* field) {
    if (!regions().title.isEmpty()) {
        editedSlide_ = lesson_.slide()->id;
        placeFields();
        field->show();
        field->setFocus();
    }
}

void SlideTextEditor::editTitle() {
    open(title_);
    title_->end(false);
}

void SlideTextEditor::editWordsAt(std::optional<QPointF> point) {
    const SideTextPtr text = lesson_.pageText().sideText;
    const QRectF area =
        regionsOf(lesson_.scene(), lesson_.pageText(), figure_.area(), figure_.shownView()).sideText;
    const TextBlock* block = text && point ? text->blockAt(area, *point / figure_.scale()) : nullptr;
    QTextCursor cursor(block ? words_->document()->findBlockByNumber(block->line)
                             : words_->document()->lastBlock());
    cursor.movePosition(QTextCursor::EndOfBlock);
    if (block && block->kind == TextBlock::Kind::Table) {
        showTableDialog(&figure_, lesson_, cursor.position());
    } else if (block && block->kind == TextBlock::Kind::Picture) {
        showPictureMenu(*text->text(), *block, figure_.mapToGlobal(point->toPoint()));
    } else {
        open(words_);
        words_->setTextCursor(cursor);
    }
}

void SlideTextEditor::showPictureMenu(const FormattedText& text, const TextBlock& picture, QPoint at) {
    const int line = picture.line;
    const auto index =
        static_cast<int>(std::count_if(text.blocks().data(), &picture, [line](const TextBlock& other) {
            return other.line == line &&
                   (other.kind == TextBlock::Kind::Picture || !other.pictureError.isEmpty());
        }));
    auto* menu = named(new QMenu(this), "picture-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // `edit` returns what replaces the picture's markup, and may add lines that go before all the words.
    const auto add = [&](const QString& label, std::function<QString(const QString&, QStringList&)> edit) {
        return menu->addAction(label, this, [=, this] {
            lesson_.changeSlide([&](Slide& slide) {
                QStringList lines = slide.bodyText.get().split('\n');
                QStringList first;
                if (line < lines.size()) {
                    lines[line] = withPictureChanged(
                        lines[line], index, [&](const QString& markup) { return edit(markup, first); });
                }
                slide.bodyText.set((first + lines).join('\n').trimmed());
            });
        });
    };
    const auto withWidth = [](const QString& markup, int percent) {
        return percent > 0 ? markup + fill("{width=%1%}", percent) : markup;
    };
    for (const int percent : {0, 20, 30, 40, 50, 60, 70, 100}) {
        QAction* size = add(percent > 0 ? fill(Text::tr("Width %1%"), percent) : Text::tr("Automatic Size"),
                            [=](const QString& markup, QStringList&) { return withWidth(markup, percent); });
        size->setCheckable(true);
        size->setChecked(percent == picture.widthPercent);
    }
    menu->addSeparator();
    add(Text::tr("Put Before the Words"),
        [=, percent = picture.widthPercent](const QString& markup, QStringList& first) {
            first << withWidth(markup, percent) << QString();
            return QString();
        });
    add(Text::tr("Delete"), [](const QString&, QStringList&) { return QString(); });
    menu->popup(at);
}

bool SlideTextEditor::eventFilter(QObject* watched, QEvent* event) {
    return watched == &figure_ ? filterFigure(*event) : filterField(*static_cast<QWidget*>(watched), *event);
}

bool SlideTextEditor::filterFigure(const QEvent& event) {
    if (event.type() == QEvent::Resize) {
        resize(figure_.size());
        if (title_->isVisible() || words_->isVisible()) {
            placeFields();
        }
    }
    if (event.type() != QEvent::MouseButtonPress && event.type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    const auto& click = static_cast<const QMouseEvent&>(event);
    const PageRegions places = regions();
    const bool isOnTitle = places.title.contains(click.position());
    if (!isOnTitle && !places.sideText.contains(click.position())) {
        return false;
    }
    if (const Pick pick = figure_.pickAt(click.position()); pick.part == Pick::Part::VoteOption) {
        // One click answers, unless the option has yet to be written.
        const bool isWritten = !lesson_.viewer().activity().ballot()->options[pick.cell.row].isEmpty();
        if (isWritten && event.type() == QEvent::MouseButtonPress) {
            return false;
        }
        Q_EMIT optionClicked(pick.cell.row);
    } else if (pick.part == Pick::Part::VoteMinus) {
        return false;
    } else if (isOnTitle) {
        editTitle();
    } else {
        editWordsAt(click.position());
    }
    return true;
}

bool SlideTextEditor::filterField(QWidget& field, QEvent& event) {
    if (event.type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent&>(event).reason();
        field.setVisible(reason == Qt::PopupFocusReason || reason == Qt::ActiveWindowFocusReason);
    }
    if (event.type() != QEvent::ShortcutOverride && event.type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(event);
    const bool goesOn =
        &field == title_ && (key.matches(QKeySequence::InsertParagraphSeparator) || key.key() == Qt::Key_Tab);
    if (!goesOn && key.key() != Qt::Key_Escape) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::KeyPress && goesOn) {
        editWordsAt(std::nullopt);
    } else if (event.type() == QEvent::KeyPress) {
        figure_.setFocus();
    }
    return true;
}

void SlideTextEditor::paintEvent(QPaintEvent* /*event*/) {
    const Slide* slide = lesson_.slide();
    if (!slide || (!slide->title.get().isEmpty() && !slide->bodyText.get().isEmpty())) {
        return;
    }
    const Theme& theme = currentTheme();
    QPainter painter(this);
    Canvas canvas(painter, theme, 1, Medium::Screen);
    const auto paintHint = [&](QRectF rect, const QString& hint, int size) {
        canvas.box(rect.adjusted(-5, 0, 0, 0), Qt::NoBrush, 4, roundPen(theme.neutral, 1, {4, 4}));
        rect.setHeight(std::min(rect.height(), 2.2 * size * figure_.scale()));
        canvas.text(rect.adjusted(4, 0, 0, 0), hint, {qRound(size * figure_.scale()), theme.muted},
                    Qt::AlignLeft);
    };
    const PageRegions places = regions();
    // With a figure, an empty title is that of the problem.
    if (slide->title.get().isEmpty() && !places.title.isEmpty() && (!slide->problem || slide->isCover)) {
        paintHint(places.title, Text::tr("Click to add a title"), titleFontSize(slide->pageStyle()));
    }
    if (!lesson_.pageText().sideText && !places.sideText.isEmpty()) {
        paintHint(places.sideText, Text::tr("Click to add words"), metrics::titleSize);
    }
}

} // namespace stepboard
