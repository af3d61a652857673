#include "ui/document/program_tabs.h"
#include "ui/marks/marks_text.h"
#include "ui/widgets/check/confinement_question.h"
#include "ui/widgets/check/report_view.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/icon_button.h"
#include "ui/widgets/marks/marks_widgets.h"

#include <QDateTime>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>

namespace stepboard {
namespace {

class MarkPicture final : public QWidget {
public:
    explicit MarkPicture(const MarksDocument& document) : document_(document) {}

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (Sheet sheet = document_.picture(); sheet.figure) {
            sheet.view.parts.legend = false;
            QPainter painter(this);
            stepboard::render(
                painter, size(), *sheet.figure, sheet.view, currentTheme(),
                {Medium::Image, std::max(0.3, std::min(width() / 700.0, height() / 330.0)), true});
        }
    }

    const MarksDocument& document_;
};

/// Returns an option for each of a student's programs, with its time and its score.
std::vector<Option> programOptionsOf(const Marks& marks, const Student& student) {
    std::vector<Option> options;
    if (student.needsChoice()) {
        options.push_back({{}, Text::tr("Choose the program that counts…")});
    }
    std::vector<const Submission*> programs = student.programs();
    std::ranges::stable_sort(
        programs, {}, [](const Submission* each) { return std::pair(each->upload, each->modified / 60); });
    for (const Submission* program : programs) {
        QStringList parts{program->ownPath,
                          QDateTime::fromSecsSinceEpoch(program->modified).toString("yyyy-MM-dd hh:mm")};
        if (const Mark* mark = marks.markOf(program); mark && mark->error.isEmpty()) {
            parts.prepend(fill(Text::tr("%1 points"), mark->score));
        }
        options.push_back({program->path, parts.join(" · ")});
    }
    return options;
}

/// Returns what to say about a student: why there is no result, or else the check's report.
std::vector<ReportParagraph> reportOn(const Marks& marks, const Student& student) {
    constexpr int previewLines = 14;
    using enum ReportParagraph::Kind;
    const Submission* program = student.counted();
    const Mark* mark = marks.checkedMarkOf(student);
    std::vector<ReportParagraph> report;
    if (student.standing == Student::Standing::Unclear) {
        report = {{Subheading, Text::tr("It is not clear which student handed this in.")},
                  {Plain, mapToList<QStringList>(student.files, &Submission::path).mid(0, 4).join('\n')}};
        // Students often write their name in a comment at the top.
        report.push_back({Code, program
                                    ? printable(program->source.text).section('\n', 0, previewLines).left(800)
                                    : QString()});
    } else if (mark) {
        report = mark->text().report;
        if (mark->passed || report.empty()) {
            report.insert(report.begin(), {Subheading, mark->text().finding});
        }
        report.push_back({Muted, mark->text().answers});
    } else {
        report = {{Plain, findingOf(marks, student)},
                  {Muted, mapToList<QStringList>(student.files, &Submission::path).mid(0, 12).join('\n')}};
    }
    if (student.hasOutdatedEdits) {
        report.insert(
            report.begin(),
            {Subheading,
             Text::tr(
                 "A program has come since your score, comment or choice. See whether they still hold.")});
    }
    std::erase_if(report, [](const ReportParagraph& paragraph) { return paragraph.text.isEmpty(); });
    return report;
}

class StudentPanel final : public QWidget {
public:
    StudentPanel(MarksDocument& document, Workspace& workspace) : document_(document) {
        heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        programs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        report_->setFrameShape(QFrame::NoFrame);
        report_->document()->setDocumentMargin(0);
        report_->setMinimumHeight(44);
        score_->setValidator(new QRegularExpressionValidator(QRegularExpression(R"(100|\d\d?)"), this));
        score_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        comment_->setTabChangesFocus(true);
        comment_->setFixedHeight(3 * comment_->fontMetrics().lineSpacing() + 12);
        leaveUndoToTheMenu(comment_);
        auto* edits = new QGridLayout;
        edits->setVerticalSpacing(2);
        edits->setHorizontalSpacing(12);
        edits->addWidget(scoreLabel_, 0, 0);
        edits->addWidget(headingLabel(Text::tr("Your comment")), 0, 1);
        edits->addLayout(columnOf({score_, nullptr, watch_}, 4), 1, 0);
        edits->addWidget(comment_, 1, 1);
        edits->setColumnStretch(1, 1);
        edits->setColumnMinimumWidth(0, 110);
        body_ = withLayout(columnOf({rowOf({{heading_, 1}, whose_}),
                                     programs_,
                                     {report_, 1},
                                     {picture_, 1},

                                     edits},
                                    6));
        hint_->setAlignment(Qt::AlignCenter);
        withLayout(columnOf({body_, hint_}), {}, this);

        auto* menu = new QMenu(this);
        whose_->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            fillStudentMenu(*menu, document_, this);
        });
        connect(watch_, &IconButton::clicked, this,
                [this, &workspace] { watchSelectedStudent(this, document_, workspace); });
        connectEdits();
        connect(&document, &Document::contentChanged, this, &StudentPanel::refresh);
        connect(&document, &MarksDocument::selectionChanged, this, &StudentPanel::refresh);
        refresh();
    }

private:
    void connectEdits() {
        connect(programs_, &QComboBox::activated, this, [this] {
            document_.changeStudent(shownId_, [path = programs_->currentData().toString()](Student& student) {
                student.countedPath = path;
                student.isChosen = true;
                student.hasOutdatedEdits = student.hasOutdatedEdits && student.hasEdits();
            });
        });
        connect(score_, &QLineEdit::textEdited, this, [this](const QString& text) {
            document_.setScore(shownId_, text.isEmpty() ? std::nullopt : std::optional(text.toInt()));
        });
        connect(comment_, &QPlainTextEdit::textChanged, this, [this] {
            if (comment_->document()->isModified()) {
                comment_->document()->setModified(false);
                document_.setComment(shownId_, comment_->toPlainText());
            }
        });
    }

    void refresh() {
        const Marks& marks = document_.marks();
        const Student* student = document_.selected();
        body_->setVisible(student != nullptr);
        hint_->setVisible(student == nullptr);
        hint_->setText(
            marks.hasResults()
                ? Text::tr("Choose a student to see their result, and to write a comment.")
                : Text::tr("Make sure that the problem at the top is the right one, and press Check."));
        if (!student) {
            return;
        }
        shownId_ = student->id;
        const Submission* program = student->counted();
        const bool hasSeveral = student->programs().size() > 1;
        const bool namesFile = program && !hasSeveral && !student->identity.isEmpty();
        heading_->setText(student->label() +
                          (namesFile ? " · " + program->ownPath.section('/', -1) : QString()));
        whose_->setText(student->standing == Student::Standing::Unclear ? Text::tr("Whose is this?")
                                                                        : Text::tr("Student"));
        setOptions(programs_, programOptionsOf(marks, *student));
        selectOption(programs_, student->countedPath);
        programs_->setVisible(hasSeveral);
        report_->showReport(reportOn(marks, *student), false);
        const Mark* mark = marks.markOf(program);
        picture_->setVisible(mark && mark->example && student->standing != Student::Standing::Unclear);
        picture_->update();
        watch_->setVisible(program != nullptr);
        showEdits(*student);
    }

    void showEdits(const Student& student) {
        const std::optional<int> checked = document_.marks().checkedScoreOf(student);
        scoreLabel_->setText(checked ? fill(Text::tr("Score (checked: %1)"), *checked) : Text::tr("Score"));
        score_->setPlaceholderText(checked ? QString::number(*checked) : QString());
        if (score_->text().isEmpty() != !student.adjustedScore ||
            score_->text().toInt() != student.adjustedScore.value_or(0)) {
            score_->setText(student.adjustedScore ? QString::number(*student.adjustedScore) : QString());
        }
        if (comment_->toPlainText() != student.comment) {
            const QSignalBlocker quiet(comment_);
            comment_->setPlainText(student.comment);
            comment_->moveCursor(QTextCursor::End);
        }
    }

    MarksDocument& document_;
    int shownId_ = 0;
    QWidget* body_ = nullptr;
    QLabel* hint_ = wrappingLabel({}, QPalette::PlaceholderText);
    QLabel* heading_ = headingLabel({});
    IconButton* whose_ =
        new IconButton("student-button", Icon::None, Text::tr("Student"), IconButton::Look::Link);
    QComboBox* programs_ = optionBox("counted-program", Text::tr("The program that counts"), {});
    ReportView* report_ = new ReportView;
    QWidget* picture_ = new MarkPicture(document_);
    IconButton* watch_ = new IconButton("watch-student-button", Icon::Run, Text::tr("Watch it run"),
                                        IconButton::Look::Outlined);
    QLabel* scoreLabel_ = headingLabel({});
    QLineEdit* score_ = lineEditWithMenuUndo("student-score", Text::tr("Score"));
    QPlainTextEdit* comment_ = named(new QPlainTextEdit, "student-comment", Text::tr("Your comment"));
};

} // namespace

QWidget* makeStudentPanel(MarksDocument& document, Workspace& workspace) {
    return new StudentPanel(document, workspace);
}

void watchSelectedStudent(QWidget* parent, MarksDocument& document, Workspace& workspace) {
    if (!document.selected() || !document.selected()->counted()) {
        return;
    }
    const QPointer program(&openStudentProgram(workspace, document.marks(), *document.selected()));
    if (program->runs().replay() || program->runs().worker().isBusy()) {
        return;
    }
    if (const std::optional<CheckForm> form = confirmIfNoSandbox(parent, program->form()); form && program) {
        program->setForm(*form);
        program->run();
    }
}

} // namespace stepboard
