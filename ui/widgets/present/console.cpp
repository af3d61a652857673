#include "ui/base/text.h"
#include "ui/document/lesson_document.h"
#include "ui/lesson/slide_sheet.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/present/present_widgets.h"

#include <QPlainTextEdit>

namespace stepboard {
namespace {

QString hiddenAnswerOf(const SceneDocument& document) {
    const Activity& activity = document.viewer().activity();
    if (const Quiz* quiz = activity.quiz()) {
        return quiz->question().explanation;
    }
    if (const Challenge* challenge = activity.challenge()) {
        return solutionPage(challenge->scene()->problem(), challenge->attempt().mistake).view.notice;
    }
    if (const auto ballot = activity.ballot(); ballot && !ballot->correctOptions.empty()) {
        return fill("%1. %2", ballot->correctOptions.front() + 1,
                    ballot->options[ballot->correctOptions.front()]);
    }
    const ScenePtr& scene = activity.game() ? activity.game()->base() : document.scene();
    return scene ? scene->headline() : QString();
}

QString plannedTimeOf(const LessonDocument& lesson) {
    int start = 0;
    for (const Slide& slide : std::span(lesson.lesson().slides).first(lesson.slideIndex())) {
        start += slide.minutes;
    }
    const int minutes = lesson.slide() ? lesson.slide()->minutes : 0;
    return minutes > 0 ? fill(Text::tr("This slide: minute %1 to %2"), start, start + minutes) : QString();
}

class Console final : public QWidget {
public:
    Console(SceneDocument& document, const LessonDocument* lesson, Presentation& presentation)
        : document_(document), lesson_(lesson) {
        setObjectName("console");
        next_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        next_->setAlignment(Qt::AlignCenter);
        notes_->setReadOnly(true);
        notes_->setFocusPolicy(Qt::NoFocus);
        setTextSize(clock_, metrics::titleSize, true);
        setTextSize(answer_, metrics::labelSize);
        setTextSize(notes_, metrics::answerSize);
        const auto showTime = [this, &presentation] {
            const qint64 seconds = presentation.seconds();
            clock_->setText(QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
        };
        QWidget* reset =
            textButton("reset-clock", Text::tr("Reset timer"), [&] { presentation.resetClock(); });
        QWidget* nextTitle = headingLabel(Text::tr("Next"));
        QWidget* answerTitle = headingLabel(Text::tr("The answer"));
        setLayout(columnOf({rowOf({clock_, nullptr, reset}),
                            planned_,
                            answerTitle,
                            answer_,
                            6,
                            nextTitle,
                            next_,
                            {notes_, 1}}));
        nextTitle->setVisible(lesson_ != nullptr);

        auto* ticker = new QTimer(this);
        connect(ticker, &QTimer::timeout, this, showTime);
        ticker->start(250);
        connect(&document, &SceneDocument::pageChanged, this, &Console::refresh);
        showTime();
        refresh();
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

    void refresh() {
        const QString answer = hiddenAnswerOf(document_);
        answer_->setText(answer.isEmpty() ? "–" : answer);
        const QString notes = lesson_ && lesson_->slide() ? lesson_->slide()->speakerNotes.get() : QString();
        if (notes_->toPlainText() != notes) {
            notes_->setPlainText(notes);
        }
        if (lesson_) {
            planned_->setText(plannedTimeOf(*lesson_));
            showNext(lesson_->neighbour(1));
        }
    }

    void showNext(const std::optional<LessonPosition>& next) {
        const QSize size = QSize(16, 9).scaled(std::max(64, width() - 24),
                                               std::max(36, window()->height() / 4), Qt::KeepAspectRatio);
        if (next == shownNext_ && size == shownSize_) {
            return;
        }
        shownNext_ = next;
        shownSize_ = size;
        next_->setFixedHeight(size.height());
        if (!next) {
            painter_.cancel();
            next_->setText(Text::tr("The lesson ends here."));
            return;
        }
        painter_.start(
            [slide = lesson_->lesson().slides[next->slide], stage = next->stage,
             pixels = size * devicePixelRatio(), &theme = currentTheme()](const Progress& progress) {
                return Outcome<QImage>(thumbnailOf(slide, stage, pixels, theme, progress));
            },
            [this](const Outcome<QImage>& image) {
                QPixmap picture = QPixmap::fromImage(image ? *image : QImage());
                picture.setDevicePixelRatio(devicePixelRatio());
                next_->setPixmap(picture);
            });
    }

    SceneDocument& document_;
    const LessonDocument* lesson_;
    QLabel* clock_ = named(lineLabel(), "clock");
    QLabel* planned_ = wrappingLabel({}, QPalette::PlaceholderText);
    QLabel* answer_ = named(wrappingLabel(), "hidden-answer");
    QLabel* next_ = named(wrappingLabel(), "next");
    QPlainTextEdit* notes_ = named(new QPlainTextEdit, "speaker-notes", Text::tr("Speaker notes"));
    std::optional<LessonPosition> shownNext_;
    QSize shownSize_;
    Worker painter_;
};

} // namespace

QWidget* makePresenterConsole(SceneDocument& document, const LessonDocument* lesson,
                              Presentation& presentation) {
    return new Console(document, lesson, presentation);
}

} // namespace stepboard
