#include "ui/widgets/lesson/lesson_view.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/segmented_tabs.h"
#include "ui/widgets/editor/input_panel.h"
#include "ui/widgets/lesson/lesson_widgets.h"
#include "ui/widgets/lesson/range_scrubber.h"
#include "ui/widgets/lesson/slide_picture.h"
#include "ui/widgets/lesson/slide_text_editor.h"
#include "ui/widgets/present/present_widgets.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace stepboard {

LessonView::LessonView(LessonDocument& lesson, Workspace& workspace)
    : DocumentView(lesson, workspace, new RangeScrubber(lesson)), lesson_(lesson),
      fields_(new SlideFields(lesson, this)), words_(new WordsEdit(lesson)),
      onSlide_(new SlideTextEditor(*fields_, figure())), sidebar_(makeSlideSidebar(lesson)),
      inspector_(makeInspector()), notes_(withLayout(columnOf({makeNotesForm(*fields_)}), {0, 14, 0, 0})),
      controls_(makeSettingButtons(lesson)), warning_(named(wrappingLabel(), "unknown-commands")) {
    figureColumn().addWidget(noticeBar({}, warning_));
    figureColumn().addWidget(controls_);
    figureColumn().addWidget(notes_, 1);
    middle()->setBackgroundRole(QPalette::Midlight);
    middle()->setAutoFillBackground(true);
    middle()->setFocusPolicy(Qt::ClickFocus); // A click beside the slide ends the typing on it.
    setBody(withLayout(rowOf({sidebar_, {middle(), 1}, inspector_}, 0)));

    connect(&lesson, &Document::contentChanged, this, &LessonView::arrange);
    connect(&workspace.presentation(), &Presentation::started, this, [this] { figure().setFocus(); });
    connect(onSlide_, &SlideTextEditor::optionClicked, this, &LessonView::editOption);
    fields_->refresh();
}

QWidget* LessonView::makeInspector() {
    const auto activeWords = [this]() -> WordsEdit& {
        return onSlide_->openWords() ? *onSlide_->openWords() : *words_;
    };
    auto* pages = new QStackedWidget;
    inputPanel()->editor().setMinimumHeight(130);
    for (QWidget* form : {makeWordsForm(*fields_, words_, activeWords),
                          makeFigureForm(*fields_, inputPanel()), makeClassForm(*fields_)}) {
        form->setContentsMargins(14, 2, 2, 12);
        pages->addWidget(inScrollArea(form));
    }
    auto* tabs = named(new SegmentedTabs({Text::tr("Words"), Text::tr("Figure"),
                                          Text::tr("Class", "what the class does on a slide")}),
                       "slide-forms", Text::tr("What to edit"));
    connect(tabs, &QTabBar::currentChanged, this, [this, pages](int index) {
        pages->setCurrentIndex(index);
        lesson_.setOpenForm(static_cast<SlideForm>(index));
    });
    fields_->onRefresh(
        [this, tabs](const Slide&) { tabs->setCurrentIndex(static_cast<int>(lesson_.openForm())); });
    return withLayout(columnOf({withLayout(rowOf({tabs}), {14, 10, 14, 8}), {pages, 1}}, 0));
}

void LessonView::arrange() {
    const Slide* slide = lesson_.slide();
    constexpr int minWidthForSidebar = 760;
    sidebar_->setFixedWidth(std::clamp(width() * 145 / 1000, 164, 300));
    sidebar_->setVisible(!isPresented() && width() >= minWidthForSidebar);
    inspector_->setFixedWidth(std::clamp(width() * 21 / 100, 272, 440));
    inspector_->setVisible(!isPresented() && slide);
    notes_->setVisible(!isPresented() && slide);
    setBarVisible(controls_, isPresented() && slide && !slide->controls.isEmpty());
    showUnknownCommands();
    sizeSlide();
    DocumentView::arrange();
}

/// Makes the figure as large a 16:9 slide as fits. It leaves space for the timeline even while that is
/// hidden, so that all slides have one size.
void LessonView::sizeSlide() {
    if (isPresented()) {
        figureColumn().setContentsMargins({});
        figure().setMaximumHeight(QWIDGETSIZE_MAX);
        return;
    }
    const int margin = width() < 1200 ? 14 : 24;
    const auto widthOf = [](const QWidget* side) { return side->isHidden() ? 0 : side->minimumWidth(); };
    const int across = width() - widthOf(sidebar_) - widthOf(inspector_);
    const QSize available(across - 2 * margin,
                          height() - footerHeight() - notes_->minimumSizeHint().height() - 2 * margin);
    const QSize slide =
        QSize(16, 9).scaled(available.expandedTo(figure().minimumSize()), Qt::KeepAspectRatio);
    const int side = std::max(0, across - slide.width()) / 2;
    figureColumn().setContentsMargins(side, margin, side, margin);
    figure().setMaximumHeight(std::max(slide.height(), figure().minimumHeight()));
}

void LessonView::showUnknownCommands() {
    const QStringList unknown = lesson_.slide() ? lesson_.slideText().unknownCommands() : QStringList();
    warning_->setText(fill(Text::tr("Stepboard does not know %1, so the formula shows it as it is typed."),
                           unknown.mid(0, 5).join(", ").left(100)));
    warning_->parentWidget()->setVisible(!unknown.isEmpty() && !isPresented());
}

bool LessonView::keepsFocus() const {
    // Editing a slide restarts its tool with every key, and choosing one in the sidebar starts it.
    const QWidget* focus = window()->focusWidget();
    return !isPresented() && isAncestorOf(focus) && focus->isVisible() && !tool().isAncestorOf(focus);
}

std::optional<int> LessonView::cursorInWords() const {
    const WordsEdit* words = words_->hasFocus() ? words_ : onSlide_->openWords();
    return words ? std::optional(words->textCursor().position()) : std::nullopt;
}

void LessonView::addSlide(Slide slide) {
    if (lesson_.addSlides({std::move(slide)})) {
        const SlideForm unlessVote = lesson_.slide()->problem ? SlideForm::Figure : SlideForm::Words;
        lesson_.setOpenForm(lesson_.slide()->vote ? SlideForm::Class : unlessVote);
        editTitle();
    }
}

void LessonView::editTitle() {
    onSlide_->editTitle();
}

void LessonView::insertPicture() {
    const std::optional<int> position = cursorInWords();
    figure().setFocus();
    askForPictures(this, lesson_, position);
}

void LessonView::insertTable() {
    const std::optional<int> position = cursorInWords();
    figure().setFocus();
    showTableDialog(this, lesson_, position);
}

/// A formula is typed in the form, so that the slide shows it meanwhile.
void LessonView::insertFormula() {
    if (!words_->hasFocus()) {
        QTextCursor cursor = words_->textCursor();
        cursor.movePosition(QTextCursor::End);
        if (const WordsEdit* open = onSlide_->openWords()) {
            cursor.setPosition(open->textCursor().anchor());
            cursor.setPosition(open->textCursor().position(), QTextCursor::KeepAnchor);
        }
        words_->setTextCursor(cursor);
    }
    lesson_.setOpenForm(SlideForm::Words);
    words_->insertFormula();
}

void LessonView::editQuestion() {
    if (!lesson_.slide()->hasQuestionOrVote() && !lesson_.slide()->isGame) {
        lesson_.changeSlide([](Slide& slide) { slide.vote = Poll::blank(); });
    }
    editOption(0);
}

void LessonView::editOption(int option) {
    lesson_.setOpenForm(SlideForm::Class);
    findChild<QWidget*>(lesson_.slide()->hasOwnVote() ? fill("slide-option-%1", option) : "slide-activity")
        ->setFocus();
}

void LessonView::focusInput() {
    lesson_.setOpenForm(SlideForm::Figure);
    DocumentView::focusInput();
}

} // namespace stepboard
