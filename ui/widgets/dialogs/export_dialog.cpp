#include "ui/base/text.h"
#include "ui/base/worker.h"
#include "ui/files/messages.h"
#include "ui/files/saving.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/progress_strip.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/export_form.h"
#include "ui/widgets/dialogs/export_preview.h"
#include "ui/widgets/dialogs/printing.h"
#include "ui/widgets/dialogs/prompts.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>

namespace stepboard {
namespace {

class ExportDialog final : public QDialog {
public:
    ExportDialog(QWidget* parent, const ExportSource& source, QString stem,
                 std::function<void(const QStringList&)> saved)
        : QDialog(parent), stem_(std::move(stem)), sourcePath_(source.path), saved_(std::move(saved)),
          form_(new ExportForm(source)) {
        setObjectName("export-dialog");
        setWindowTitle(source.isForPrinter ? Text::tr("Print", "on paper") : Text::tr("Export"));
        setAttribute(Qt::WA_DeleteOnClose);
        status_->setMinimumHeight(2 * status_->fontMetrics().lineSpacing());
        auto* cancel = new QPushButton(Text::tr("Close"));
        auto* progress = new ProgressStrip(
            source.isForPrinter ? Text::tr("Printing…") : Text::tr("Exporting…"),
            [this] { return worker_.percent(); }, [this] { worker_.cancel(); });

        QScrollArea* choices = inScrollArea(form_);
        choices->setFixedWidth(380);
        choices->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        QLayout* body = rowOf({choices, {columnOf({{preview_, 1}, pages_, status_}), 1}}, 12);
        QWidget* purposes = purposeButtons(source);
        setLayout(columnOf({purposes, 6, {body, 1}, progress, rowOf({nullptr, cancel, actions_})}));
        if (source.isForPrinter) {
            printKeys_ = addButton("print-keys", Text::tr("Print the Answer Keys…"), [this] { print(true); });
            printKeys_->hide();
            addButton("print", Text::tr("Print…"), [this] { print(false); })->setDefault(true);
        } else {
            addButton("copy", Text::tr("Copy"), [this] { copy(); });
            addButton("save", Text::tr("Save…"), [this] { save(); })->setDefault(true);
        }
        resize(QSize(1080, 660).boundedTo(parent->size()));

        connect(form_, &ExportForm::changed, this, &ExportDialog::replan);
        connect(pages_, &QSlider::valueChanged, this, &ExportDialog::showPage);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(preview_, &ExportPreview::drawn, this, [this](const QStringList& notes) {
            const bool hasPages = sheets_->count > 1 && form_->format().use == Format::Use::Stills;
            const QStringList count(hasPages ? 1 : 0,
                                    fill(Text::tr("Page %1 of %2"), pages_->value() + 1, sheets_->count));
            status_->setText((count + sheets_->notes + notes).join('\n'));
        });
        connect(&worker_, &Worker::busyChanged, this, [this, progress, cancel, purposes] {
            // Otherwise Close would get the focus, and a stray key would cancel the export.
            cancel->setEnabled(!worker_.isBusy());
            progress->setBusy(worker_.isBusy());
            form_->setEnabled(!worker_.isBusy());
            purposes->setEnabled(!worker_.isBusy());
            replan();
        });
        replan();
    }

private:
    QPushButton* addButton(const QString& name, const QString& text, std::function<void()> onClick) {
        auto* button = named(new QPushButton(text), name);
        connect(button, &QPushButton::clicked, this, std::move(onClick));
        actions_->layout()->addWidget(button);
        return button;
    }

    QWidget* purposeButtons(const ExportSource& source) {
        QBoxLayout* row = rowOf({});
        QWidget* bar = withLayout(row);
        for (const ExportPurpose& purpose : purposesFor(source)) {
            QToolButton* button = textButton("purpose-" + purpose.id, purpose.label,
                                             [this, purpose] { form_->setPurpose(purpose); });
            button->setFocusPolicy(Qt::StrongFocus);
            button->setCheckable(true);
            button->setAutoExclusive(true);
            button->setMinimumHeight(42);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            setTextSize(button, metrics::bodySize + 1, true);
            row->addWidget(button, 1);
        }
        auto* first = bar->findChild<QToolButton*>("purpose-" + source.firstPurpose);
        (first ? first : bar->findChild<QToolButton*>())->click();
        return bar;
    }

    void replan() {
        actions_->setEnabled(false);
        planner_.start(form_->planner(), [this](const Outcome<Sheets>& planned) { showPlan(planned); });
    }

    void showPlan(const Outcome<Sheets>& planned) {
        sheets_ = planned ? std::optional(*planned) : std::nullopt;
        status_->setForegroundRole(planned ? QPalette::PlaceholderText : QPalette::BrightText);
        status_->setText(planned ? planned->notes.join('\n') : planned.error().message);
        actions_->setEnabled(sheets_ && !worker_.isBusy());
        if (printKeys_) {
            printKeys_->setVisible(sheets_ && sheets_->firstAnswerKey > 0);
        }
        const int count = sheets_ ? sheets_->count : 1;
        pages_->setVisible(count > 1);
        pages_->setMaximum(count - 1);
        showPage();
    }

    void showPage() { preview_->showSheet(sheets_, pages_->value()); }

    void copy() {
        copyToClipboard(
            this, [sheets = *sheets_, index = pages_->value()] { return sheets.image(sheets.at(index)); },
            [this](const QString& text) { status_->setText(text); });
    }

    /// Prints the answer keys, or else all but them, so that a key never ends up behind a worksheet.
    void print(bool keys) {
        const int firstKey = sheets_->firstAnswerKey > 0 ? sheets_->firstAnswerKey : sheets_->count;
        const bool closes = firstKey == sheets_->count;
        const Sheets chosen =
            keys ? sheets_->slice(firstKey, sheets_->count - firstKey) : sheets_->slice(0, firstKey);
        if (PrintJob job = askToPrint(this, chosen)) {
            worker_.start(std::move(job), [this, closes](const Outcome<>& printed) {
                if (!printed) {
                    showFailure(this, printed.error().message);
                } else if (closes) {
                    accept();
                }
            });
        }
    }

    void save() {
        const Format& chosen = form_->format();
        const QString asked = askWhereToSave(this, Text::tr("Export"), stem_ + '.' + chosen.extension);
        // Typing another extension chooses that format, if it suits these sheets.
        const Outcome<const Format*> typed = formatOf(asked);
        const QString path = typed && (*typed)->use == chosen.use ? asked : asked + '.' + chosen.extension;
        if (asked.isEmpty()) {
            return;
        }
        const QStringList targets = outputFilesFor(*sheets_, **formatOf(path), path);
        if (const Outcome<> apart = checkNotAnInput(targets, {sourcePath_}); !apart) {
            showFailure(this, apart.error().message);
            return;
        }
        if (!mayReplace(this, targets, asked)) {
            return;
        }
        worker_.start([sheets = *sheets_,
                       path](const Progress& progress) { return writeSheets(sheets, path, progress); },
                      [this, path](const Outcome<QStringList>& files) {
                          if (!files) {
                              showFailure(this, files.error().message);
                              return;
                          }
                          if (const QString note = leftoverFilesNote(path, *files); !note.isEmpty()) {
                              showFailure(parentWidget(), InputMessage{{}, note}.withLine());
                          }
                          saved_(*files);
                          accept();
                      });
    }

    QString stem_;
    QString sourcePath_;
    std::function<void(const QStringList&)> saved_;
    ExportForm* form_;
    ExportPreview* preview_ = new ExportPreview;
    QSlider* pages_ = named(new QSlider(Qt::Horizontal), {}, Text::tr("Preview page"));
    QLabel* status_ = named(wrappingLabel(), "status");
    QWidget* actions_ = withLayout(rowOf({}));
    QPushButton* printKeys_ = nullptr;
    std::optional<Sheets> sheets_;
    Worker planner_;
    Worker worker_;
};

} // namespace

void showExportDialog(QWidget* parent, const ExportSource& source, const QString& stem,
                      std::function<void(const QStringList&)> saved) {
    (new ExportDialog(parent, source, stem, std::move(saved)))->open();
}

void copyToClipboard(QObject* owner, std::function<QImage()> draw,
                     std::function<void(const QString&)> report) {
    Worker::runOnce(
        owner, [draw = std::move(draw)](const Progress&) { return Outcome<QImage>(draw()); },
        [report = std::move(report)](const Outcome<QImage>& image) {
            if (!image || image->isNull()) {
                report(outOfMemory().message);
                return;
            }
            QGuiApplication::clipboard()->setImage(*image);
            report(Text::tr("The picture is on the clipboard."));
        });
}

} // namespace stepboard
