#pragma once

#include <QFormLayout>

#include <functional>

// The small questions and messages that several commands share.

namespace stepboard {

/// Asks for a path to save to, and returns it, or an empty string if the user cancels. A name typed with no
/// extension gets that of `suggestion`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion);
/// Returns whether `files` may be written. It asks the user if any of them exists, except for `asked`, which
/// the file dialog has asked about already.
bool mayReplace(QWidget* parent, const QStringList& files, const QString& asked);
/// Asks a yes-or-no question, and returns true for Yes.
bool confirm(QWidget* parent, const QString& question);

/// Shows an error message, and returns without waiting for the user.
void showFailure(QWidget* parent, const QString& message);

/// Makes a dialog with OK and Cancel, and returns its form, which the caller must fill at once: the dialog
/// opens when the event loop next runs. `name` is its object name. OK calls `onAccepted`. `parent` must not
/// be null. The dialog deletes itself when it closes.
QFormLayout* openFormDialog(QWidget* parent, const QString& name, const QString& title,
                            const std::function<void()>& onAccepted);

} // namespace stepboard
