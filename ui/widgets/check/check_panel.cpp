#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/widgets/check/check_form_fields.h"
#include "ui/widgets/check/check_widgets.h"
#include "ui/widgets/check/confinement_question.h"
#include "ui/widgets/check/result_views.h"
#include "ui/widgets/controls/progress_strip.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSplitter>

namespace stepboard {
namespace {

class CheckPanel final : public QWidget {
public:
    explicit CheckPanel(Workspace& workspace) : workspace_(workspace), check_(workspace.check()) {
        setObjectName("check-panel");
        setFixedWidth(420);
        setFocusProxy(program_);
        program_->setPlaceholderText(Text::tr("A source file, or a command"));
        showSource_->setCheckable(true);
        showOutput_->setCheckable(true);

        auto* split = new QSplitter(Qt::Vertical);
        split->addWidget(report_);
        split->addWidget(
            withLayout(columnOf({rowOf({showSource_, showOutput_, nullptr, try_}), source_}, 6)));
        split->setChildrenCollapsible(false);
        split->setSizes({3000, 2000});
        QWidget* close = textButton("close", Text::tr("Close"), [&] { workspace.setShowsCheck(false); });
        QWidget* choose = textButton("browse", Text::tr("Choose…"), [this] { browse(); });
        QLayout* head = rowOf({headingLabel(Text::tr("Check a Program")), nullptr, back_, close});
        setLayout(columnOf({head, rowOf({program_, choose, run_}), fields_, progress_, {split, 1}}));

        refresh();
        connect(&check_, &CheckRun::changed, this, &CheckPanel::refresh);
        connect(&workspace, &Workspace::currentChanged, this, &CheckPanel::refreshButtons);
        connect(&workspace, &Workspace::documentChanged, this, &CheckPanel::refreshButtons);
        connect(program_, &QLineEdit::textEdited, &check_, &CheckRun::setProgram);
        connect(program_, &QLineEdit::returnPressed, run_, &QToolButton::click);
    }

private:
    void refresh() {
        const CheckResult* result = check_.result();
        fields_->showForm(check_.form());
        if (program_->text() != check_.program()) {
            program_->setText(check_.program());
        }
        if (check_.outcome() && !result) {
            report_->showReport({{ReportParagraph::Kind::Plain, check_.outcome()->error().message}}, false);
        } else {
            report_->showReport(result ? reportOf(*result) : std::vector<ReportParagraph>(),
                                result && result->passed());
        }
        if (check_.showsOutput()) {
            source_->showOutput(check_.output());
        } else {
            source_->showSource(check_.source().text, syntaxNamed(check_.program().section('.', -1)),
                                result && result->source == check_.source() ? blamedLines(*result)
                                                                            : QList<int>());
        }
        showSource_->setChecked(!check_.showsOutput());
        showOutput_->setChecked(check_.showsOutput());
        run_->setText(check_.outcome() ? Text::tr("Check Again") : Text::tr("Check"));
        progress_->setBusy(check_.worker().isBusy());
        refreshButtons();
    }

    void refreshButtons() {
        const bool isReady = !check_.worker().isBusy() && !check_.program().trimmed().isEmpty();
        run_->setEnabled(isReady);
        back_->setVisible(workspace_.grading().isOpen());
        try_->setEnabled(isReady && workspace_.sceneDocument() && workspace_.sceneDocument()->hasText());
    }

    bool mayRun() {
        const std::optional<CheckForm> form = confirmIfNoSandbox(this, check_.form());
        if (form) {
            check_.setForm(*form);
        }
        return form.has_value();
    }

    void browse() {
        const QString path = QFileDialog::getOpenFileName(
            this, Text::tr("Program"), fileDialogFolder(),
            fill(Text::tr("Programs (%1);;All files (*)"), sourceFilePatterns()));
        if (!path.isEmpty()) {
            check_.setSource(path);
        }
    }

    /// Runs the program on the current case, in the judge's format. A text with no case is passed unchanged.
    void tryOnInput() {
        const SceneDocument& document = *workspace_.sceneDocument();
        const Case* shown = document.isReady() ? document.solver().currentCase() : nullptr;
        const bool suits = shown && document.solver().parsed()->problem == &check_.form().problem->engine();
        check_.runOnInput(shown ? document.solver().parsed()->problem->write(shown->input) : *document.text(),
                          suits ? std::optional(shown->input) : std::nullopt);
    }

    Workspace& workspace_;
    CheckRun& check_;
    QLineEdit* program_ = named(new QLineEdit, "program", Text::tr("Program"));
    CheckFormFields* fields_ = new CheckFormFields([this](const CheckForm& form) { check_.setForm(form); });
    QToolButton* run_ = textButton("run", {}, [this] {
        if (mayRun()) {
            check_.start();
        }
    });
    QToolButton* try_ = textButton("try", Text::tr("Run on This Input"), [this] {
        if (mayRun() && workspace_.sceneDocument()) {
            tryOnInput();
        }
    });
    QToolButton* showSource_ =
        textButton("show-source", Text::tr("Source"), [this] { check_.setShowsOutput(false); });
    QToolButton* showOutput_ =
        textButton("show-output", Text::tr("Raw output"), [this] { check_.setShowsOutput(true); });
    ProgressStrip* progress_ = new ProgressStrip(
        Text::tr("Checking…"), [this] { return check_.worker().percent(); }, [this] { check_.stop(); });
    QToolButton* back_ = textButton("back-to-class", Text::tr("Back to Class Scores"),
                                    [this] { workspace_.requestShowClass(); });
    ReportView* report_ = new ReportView;
    SourceView* source_ = new SourceView;
};

} // namespace

QWidget* makeCheckPanel(Workspace& workspace) {
    return new CheckPanel(workspace);
}

} // namespace stepboard
