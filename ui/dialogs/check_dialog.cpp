#include "ui/dialogs/check_dialog.h"

#include "ui/check/checkup.h"
#include "ui/check/program.h"
#include "ui/controls/progress_strip.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/problems.h"
#include "ui/text/text.h"
#include "ui/window/main_window.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>

namespace stepboard {
namespace {

class CheckDialog final : public QDialog {
public:
    explicit CheckDialog(MainWindow& window)
        : QDialog(&window), window_(window),
          problem_(optionBox("problem", Text::tr("Problem"), problemOptions())), program_(new QLineEdit),
          seconds_(spinBox("seconds", 0, 600, 0)),
          seed_(spinBox("seed", 0, std::numeric_limits<int>::max(), 1)), account_(new QPlainTextEdit),
          run_(new QPushButton(Text::tr("Check"))) {
        setObjectName("check-dialog");
        setWindowTitle(Text::tr("Check a Program"));
        setAttribute(Qt::WA_DeleteOnClose);
        program_->setObjectName("program");
        program_->setAccessibleName(Text::tr("Program"));
        program_->setPlaceholderText(Text::tr("A .c, .cpp, .py or .java file, or a command"));
        seconds_->setSpecialValueText(Text::tr("To suit the language"));
        account_->setObjectName("account");
        account_->setAccessibleName(Text::tr("Result"));
        account_->setReadOnly(true);
        account_->setFont(fontOf(Face::Mono, metrics::small + 1));
        run_->setObjectName("run");
        auto* close = new QPushButton(Text::tr("Close"));
        auto* progress = new ProgressStrip(
            Text::tr("Checking…"), [this] { return worker_.percent(); }, [this] { worker_.cancel(); });

        auto* form = new QFormLayout;
        form->addRow(Text::tr("Problem"), problem_);
        form->addRow(Text::tr("Program"),
                     rowOf({program_, textButton("browse", Text::tr("Choose…"), [this] { browse(); })}));
        form->addRow(Text::tr("Seconds for a run"), seconds_);
        form->addRow(Text::tr("Seed"), seed_);
        QWidget* warning = noticeBar();
        warning->layout()->addWidget(plainLabel(Text::tr("This runs the program with your own rights. It is "
                                                         "no sandbox: check only code that you trust.")));
        auto* column = new QVBoxLayout(this);
        column->addLayout(form);
        column->addWidget(warning);
        column->addWidget(account_, 1);
        column->addWidget(progress);
        column->addLayout(rowOf({nullptr, close, run_}));
        run_->setDefault(true);
        resize(390, 600);
        move(window.geometry().right() - width() - 8, window.geometry().top() + 70);

        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        connect(run_, &QPushButton::clicked, this, &CheckDialog::start);
        connect(&worker_, &Worker::failed, this,
                [this] { account_->setPlainText(Text::tr("there is not enough memory")); });
        connect(&worker_, &Worker::busyChanged, this, [this, progress] {
            progress->setBusy(worker_.isBusy());
            run_->setEnabled(!worker_.isBusy());
        });
        if (const DocumentPage* page = window.workspace().page()) {
            selectOption(problem_, page->document().scene()->problem().id());
        }
    }

    void setSource(const QString& path) {
        program_->setText(QDir::toNativeSeparators(path));
        for (const ProblemUi* problem : problemUis()) {
            if (isNamedIn(problem->engine(), hintIn(path))) {
                selectOption(problem_, problem->id());
            }
        }
    }

private:
    void browse() {
        const QString path =
            QFileDialog::getOpenFileName(this, Text::tr("Program"), FileKeeper::lastFolder(),
                                         Text::tr("Programs (*.c *.cpp *.cc *.py *.java);;All files (*)"));
        if (!path.isEmpty()) {
            setSource(path);
        }
    }

    void start() {
        CheckRequest request{problemUis()[problem_->currentIndex()]};
        const QString typed = program_->text().trimmed();
        if (isProgramPath(typed) && (QFileInfo::exists(typed) || !typed.contains(' '))) {
            request.source = typed;
        } else {
            request.command = QFileInfo::exists(typed) ? QStringList{typed} : QProcess::splitCommand(typed);
        }
        request.seconds = seconds_->value() > 0 ? std::optional<double>(seconds_->value()) : std::nullopt;
        request.options.seed = seed_->value();
        if (const DocumentPage* page = window_.workspace().page();
            page && &page->document().scene()->problem() == request.problem) {
            request.options.reference = request.problem->rulesOf(page->document().view().variant);
        }
        if (last_ && last_->problem == request.problem && last_->report.failure) {
            request.options.tryFirst = last_->report.failure->input;
        }
        account_->clear();
        worker_.start([request](const Progress& progress) { return checkProgram(request, progress); },
                      [this](const Outcome<Checkup>& checkup) {
                          account_->setPlainText(checkup ? checkup->account() : checkup.error().message);
                          run_->setText(Text::tr("Check Again"));
                          if (checkup && !checkup->compileErrors) {
                              last_ = *checkup;
                              showFailingInput();
                          }
                      });
    }

    /// In place of the last check's tab, unless the user has edited that.
    void showFailingInput() {
        if (shown_ && !shown_->isModified()) {
            window_.workspace().remove(shown_);
        }
        if (!last_->report.failure) {
            return;
        }
        shown_ = window_.workspace().addText(Text::tr("Failing input"), last_->report.failure->text,
                                             {&last_->problem->engine(), 0, {{.variant = last_->shownWith}}});
        shown_->setStaging({.note = last_->headline() + ' ' + last_->comparison()});
        connect(&shown_->document().buffer(), &TextBuffer::changed, shown_, [tab = shown_.get()] {
            tab->setStaging({.presenting = tab->page().figure().staging().presenting});
        });
    }

    MainWindow& window_;
    QComboBox* problem_;
    QLineEdit* program_;
    QSpinBox* seconds_;
    QSpinBox* seed_;
    QPlainTextEdit* account_;
    QPushButton* run_;
    std::optional<Checkup> last_;
    QPointer<Tab> shown_;
    Worker worker_;
};

} // namespace

void showCheckDialog(MainWindow& window, const QString& source) {
    auto* dialog = dynamic_cast<CheckDialog*>(window.findChild<QDialog*>("check-dialog"));
    dialog = dialog && dialog->isVisible() ? dialog : new CheckDialog(window);
    if (!source.isEmpty()) {
        dialog->setSource(source);
    }
    dialog->show();
    dialog->raise();
}

void openMistake(Workspace& workspace, const ProblemUi& problem, const KnownMistake& mistake) {
    const Problem& engine = problem.engine();
    workspace.addText(problem.mistakeWords(mistake.id).name, engine.write(exampleOf(engine, mistake)),
                      {&engine, 0, {{.variant = problem.variantShowing(mistake.id)}}});
}

} // namespace stepboard
