#include "ui/widgets/dialogs/prompts.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>

namespace stepboard {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion) {
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (const QString extension = QFileInfo(suggestion).suffix(); !extension.isEmpty()) {
        dialog.setDefaultSuffix(extension);
        const QString kind = extension.startsWith("step") ? QString("Stepboard") : extension.toUpper();
        dialog.setNameFilter(fill(Text::tr("%1 files (*.%2);;All files (*)"), kind, extension));
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool mayReplace(QWidget* parent, const QStringList& files, const QString& asked) {
    constexpr int maxNamed = 8;
    QStringList names;
    for (const QString& file : files) {
        if (file != asked && QFileInfo::exists(file)) {
            names << QFileInfo(file).fileName();
        }
    }
    if (names.size() > maxNamed) {
        names = names.first(maxNamed - 1) << fill(Text::tr("and %1 more"), names.size() - (maxNamed - 1));
    }
    return names.isEmpty() || confirm(parent, fill(Text::tr("These files exist already. Replace them?\n\n%1"),
                                                   names.join('\n')));
}

bool confirm(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Question, "Stepboard", question, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

void showFailure(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Stepboard", message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QFormLayout* openFormDialog(QWidget* parent, const QString& name, const QString& title,
                            const std::function<void()>& onAccepted) {
    auto* dialog = named(new QDialog(parent), name);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout;
    auto* column = new QVBoxLayout(dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(form);
    QObject::connect(dialog, &QDialog::accepted, parent, onAccepted);
    // Queued until the caller has filled the form, so that its first field gets the focus.
    QMetaObject::invokeMethod(
        dialog,
        [dialog, column] {
            auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
            QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
            QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
            column->addWidget(buttons);
            dialog->open();
        },
        Qt::QueuedConnection);
    return form;
}

} // namespace stepboard
