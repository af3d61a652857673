#include "ui/base/text.h"
#include "ui/document/program_tabs.h"
#include "ui/widgets/check/report_view.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/icon_button.h"
#include "ui/widgets/program/program_widgets.h"

#include <QGridLayout>
#include <QPlainTextEdit>

namespace stepboard {
namespace {

QPlainTextEdit* makeTextBox(const QString& name, const QString& title, bool isReadOnly) {
    auto* box = named(new QPlainTextEdit, name, title);
    box->setFont(fontOf(FontFace::Mono, metrics::bodySize));
    box->setReadOnly(isReadOnly);
    box->setTabChangesFocus(true);
    box->setFixedHeight(4 * box->fontMetrics().lineSpacing() + 12);
    box->document()->setDocumentMargin(2);
    box->setMinimumWidth(60);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

void showInBox(QPlainTextEdit* box, const QString& text) {
    if (box->toPlainText() != text) {
        const QSignalBlocker quiet(box);
        box->setPlainText(text);
    }
}

QString abridged(const std::string& text) {
    return abridgedLines(toText(text), 200, 200).join('\n');
}

class ResultPanel final : public QWidget {
public:
    ResultPanel(ProgramDocument& program, Workspace& workspace) : program_(program) {
        report_->setFrameShape(QFrame::NoFrame);
        report_->viewport()->setBackgroundRole(QPalette::Window);
        report_->document()->setDocumentMargin(0);
        // The label sets its column's width, and the Korean one is narrower than the largest answer.
        answerLabel_->setMinimumWidth(std::max(answerLabel_->sizeHint().width(),
                                               answer_->fontMetrics().horizontalAdvance("000000000")));
        auto* boxes = new QGridLayout;
        boxes->setVerticalSpacing(2);
        boxes->addLayout(rowOf({headingLabel(Text::tr("Input")), nullptr, openInput_}), 0, 0);
        boxes->addWidget(answerLabel_, 0, 1);
        boxes->addWidget(headingLabel(Text::tr("Your output")), 0, 2);
        boxes->addWidget(input_, 1, 0);
        boxes->addWidget(answer_, 1, 1);
        boxes->addWidget(output_, 1, 2);
        boxes->setColumnStretch(0, 2);
        boxes->setColumnStretch(2, 1);
        boxes->setHorizontalSpacing(12);
        withLayout(columnOf({boxes, inputError_, outdated_, {report_, 1}}, 6), {14, 6, 10, 6}, this);

        connect(openInput_, &IconButton::clicked, &workspace, [&] { openProgramInput(workspace, program); });
        connect(input_, &QPlainTextEdit::textChanged, this,
                [this] { program_.setInput(input_->toPlainText()); });
        connect(&program, &Document::statusChanged, this, &ResultPanel::refresh);
        refresh();
    }

private:
    void refresh() {
        const ProblemUi* problem = program_.form().problem;
        const ReplayPtr& replay = program_.runs().replay();
        const Recording* recording =
            replay && !replay->recording().isPartial ? &replay->recording() : nullptr;
        const bool isOfThisInput = recording && recording->request.input == program_.inputToRun();
        showInBox(input_, program_.input());
        showInBox(answer_, isOfThisInput && recording->expected ? abridged(formatAnswer(*recording->expected))
                                                                : QString());
        showInBox(output_, isOfThisInput ? abridged(recording->run.output) : QString());
        answer_->setVisible(problem != nullptr);
        answerLabel_->setVisible(problem != nullptr);
        openInput_->setVisible(!program_.parsedInput().isEmpty());
        inputError_->setText(program_.inputError());
        inputError_->setVisible(!program_.inputError().isEmpty());
        showReport(replay.get());
    }

    void showReport(const Replay* replay) {
        const CheckResult* result = program_.runs().result();
        const SourceFile* judged = replay ? &replay->recording().request.source : nullptr;
        judged = result ? &result->source : judged;
        outdated_->setVisible(judged && judged->text != program_.source().text);
        if (const QString& error = program_.runs().error(); !error.isEmpty()) {
            report_->showReport({{ReportParagraph::Kind::Plain, error}}, false);
        } else if (result) {
            const bool isInTheBox =
                result->counterexample() && toText(result->counterexample()->text) == program_.input();
            std::vector<ReportParagraph> report = reportOf(*result, !isInTheBox);
            // The line that names the file and the tool goes last, so that the advice is in sight.
            std::rotate(report.begin() + 1, report.begin() + 2, report.end());
            report.front().text = fill(Text::tr("%1 · %2 of 100"), report.front().text, result->report.score);
            std::ranges::move(errorOutputOf(*result), std::back_inserter(report));
            report_->showReport(report, result->passed());
        } else if (replay) {
            report_->showReport(reportOf(*replay), replay->recording().verdict() == RunVerdict::Passed);
        } else {
            const QString hint = program_.form().problem
                                     ? Text::tr("Run shows your program at work on this input. Check tries "
                                                "it on many inputs, and gives a score.")
                                     : Text::tr("Run shows the program at work on this input. Choose a "
                                                "problem at the top to check it.");
            report_->showReport(
                {{ReportParagraph::Kind::Muted, program_.runs().worker().isBusy() ? QString() : hint}},
                false);
        }
    }

    ProgramDocument& program_;
    QPlainTextEdit* input_ = makeTextBox("program-input", Text::tr("Input"), false);
    QPlainTextEdit* answer_ = makeTextBox("right-answer", Text::tr("Right answer"), true);
    QPlainTextEdit* output_ = makeTextBox("program-output", Text::tr("Your output"), true);
    QLabel* answerLabel_ = headingLabel(Text::tr("Right answer"));
    IconButton* openInput_ =
        new IconButton("open-input", Icon::None, Text::tr("Open in a tab"), IconButton::Look::Link);
    QLabel* inputError_ = named(wrappingLabel({}, QPalette::BrightText), "input-error");
    QLabel* outdated_ = named(
        wrappingLabel(Text::tr("The program has changed since this result."), QPalette::Link), "outdated");
    ReportView* report_ = new ReportView;
};

} // namespace

QWidget* makeResultPanel(ProgramDocument& program, Workspace& workspace) {
    return new ResultPanel(program, workspace);
}

} // namespace stepboard
