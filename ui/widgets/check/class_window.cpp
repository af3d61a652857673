#include "ui/base/text.h"
#include "ui/check/feedback.h"
#include "ui/check/marks_text.h"
#include "ui/widgets/check/check_form_fields.h"
#include "ui/widgets/check/check_widgets.h"
#include "ui/widgets/check/class_figures.h"
#include "ui/widgets/check/confinement_question.h"
#include "ui/widgets/controls/figure_box.h"
#include "ui/widgets/controls/progress_strip.h"
#include "ui/widgets/dialogs/prompts.h"

#include <QFileDialog>
#include <QScreen>

namespace stepboard {
namespace {

QWidget* card(QLabel* title, QWidget* button, QWidget* body) {
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    return withLayout(columnOf({rowOf({{title, 1}, button}), {body, 1}}), {14, 10, 14, 10}, frame);
}

class ClassWindow final : public QWidget {
public:
    ClassWindow(Workspace& workspace, QWidget* parent)
        : QWidget(parent, Qt::Window), workspace_(workspace), grading_(workspace.grading()) {
        setObjectName("class-window");
        resize(QSize(1360, 800).boundedTo(screen()->availableSize() * 0.95));
        setTextSize(title_, 24, true);
        for (QLabel* label : {title_, summary_, footnote_, selected_}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        QTableView* table = makeMarksTable(grading_);
        setFocusProxy(table);
        QLayout* side = columnOf({card(headingLabel(Text::tr("Topics to review")), teach_, tally_),
                                  {card(selected_, open_, preview_), 1}});
        QLayout* head = rowOf({{title_, 1}, fields_, start_, csv_, feedback_});
        QLayout* body = rowOf({{table, 64}, {side, 36}}, 12);
        withLayout(columnOf({head, summary_, progress_, writing_, {body, 1}, footnote_}), {20, 14, 20, 10},
                   this);

        refresh();
        connect(&grading_, &ClassRun::changed, this, &ClassWindow::refresh);
        connect(&grading_, &ClassRun::failed, this, [this, parent](const QString& message) {
            showFailure(isVisible() ? this : parent, message);
        });
        connect(&grading_, &ClassRun::reported, footnote_, &QLabel::setText, Qt::QueuedConnection);
        connect(table, &QTableView::activated, open_, &QToolButton::click);
    }

private:
    void closeEvent(QCloseEvent* /*event*/) override { grading_.stop(); }

    void refresh() {
        const Roster& roster = grading_.roster();
        const bool isBusy = grading_.worker().isBusy();
        setWindowTitle(roster.name().replace("[*]", "[*][*]") + " – Stepboard");
        title_->setText(normalizeText(roster.name()));
        summary_->setText(roster.summary());
        fields_->showForm(grading_.form());
        fields_->setEnabled(!isBusy);
        start_->setText(grading_.hasMarks() ? Text::tr("Check Again") : Text::tr("Check"));
        start_->setEnabled(!isBusy);
        csv_->setEnabled(!isBusy && grading_.hasMarks());
        feedback_->setEnabled(csv_->isEnabled() && !grading_.writer().isBusy());
        writing_->setBusy(grading_.writer().isBusy());
        progress_->setBusy(isBusy);

        const std::vector<ReviewTopic> topics = roster.commonTopics();
        tally_->setFigure(topicsBarChart(topics), {});
        teach_->setEnabled(
            std::ranges::any_of(topics, [](const ReviewTopic& topic) { return !topic.advice.isEmpty(); }));
        const CheckResult* result = grading_.selectedResult();
        selected_->setText(result ? normalizeText(result->file) : QString());
        open_->setEnabled(result != nullptr);
        preview_->showResult(result, grading_.picture());

        const bool hasOwnGroups = !grading_.form().problem->engine().checking().hasOfficialGroups();
        footnote_->setText((hasOwnGroups
                                ? Text::tr("These test groups are Stepboard's own, not the judge's.") + "  "
                                : QString()) +
                           skippedFilesNote(roster).left(400));
        footnote_->setToolTip(plainTooltip(roster.skipped.mid(0, 40).join('\n')));
    }

    void changeForm(const CheckForm& form) {
        if (form != grading_.form() && mayDiscardMarks(this, grading_)) {
            grading_.setForm(form);
        }
        refresh();
    }

    void start() {
        if (const std::optional<CheckForm> form = confirmIfNoSandbox(this, grading_.form())) {
            grading_.setForm(*form);
            grading_.start();
        }
    }

    void turnToMainWindow() {
        parentWidget()->raise();
        parentWidget()->activateWindow();
        hide();
    }

    void saveCsv() {
        if (const QString path =
                askWhereToSave(this, Text::tr("Save CSV"), grading_.roster().folder + ".csv");
            !path.isEmpty()) {
            grading_.saveCsv(path);
        }
    }

    void saveFeedback() {
        const QString folder = QFileDialog::getExistingDirectory(
            this, Text::tr("Choose a folder for the feedback"), QFileInfo(grading_.roster().folder).path());
        if (!folder.isEmpty() && mayReplace(this, feedbackFiles(grading_.roster(), folder), {})) {
            grading_.saveFeedback(folder);
        }
    }

    Workspace& workspace_;
    ClassRun& grading_;
    QLabel* title_ = lineLabel();
    QLabel* summary_ = lineLabel({}, QPalette::PlaceholderText);
    QLabel* selected_ = headingLabel({});
    QLabel* footnote_ = lineLabel({}, QPalette::PlaceholderText);
    CheckFormFields* fields_ = new CheckFormFields([this](const CheckForm& form) { changeForm(form); });
    QToolButton* start_ = textButton("mark-all", {}, [this] { start(); });
    QToolButton* csv_ = textButton("save-csv", Text::tr("Save CSV"), [this] { saveCsv(); });
    QToolButton* feedback_ = textButton("save-feedback", Text::tr("Feedback"), [this] { saveFeedback(); });
    QToolButton* teach_ = textButton("teach-again", Text::tr("Add to the Lesson"), [this] {
        turnToMainWindow();
        workspace_.addMistakeSlides();
    });
    QToolButton* open_ = textButton("open-marked", Text::tr("Open"), [this] {
        turnToMainWindow();
        workspace_.checkSelectedSubmission();
    });
    ProgressStrip* progress_ = new ProgressStrip(
        Text::tr("Checking…"), [this] { return grading_.worker().percent(); }, [this] { grading_.stop(); });
    ProgressStrip* writing_ = new ProgressStrip(
        Text::tr("Creating the feedback…"), [this] { return grading_.writer().percent(); },
        [this] { grading_.writer().cancel(); });
    FigureBox* tally_ = new FigureBox;
    SubmissionPreview* preview_ = new SubmissionPreview;
};

} // namespace

bool mayDiscardMarks(QWidget* parent, const ClassRun& grading) {
    return !grading.hasUnsavedMarks() ||
           confirm(parent, fill(Text::tr("The scores of “%1” have not been saved as CSV. Discard them?"),
                                grading.roster().name()));
}

QWidget* makeClassWindow(Workspace& workspace, QWidget* parent) {
    return new ClassWindow(workspace, parent);
}

} // namespace stepboard
