#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

#include <functional>

namespace stepboard {

/// Opens a dialog with OK and Cancel, and gives the form to fill. It deletes itself.
QFormLayout* openForm(QWidget* parent, const QString& name, const QString& title,
                      const std::function<void()>& onAccepted);

QSpinBox* spinBox(const QString& name, int low, int high, int value);

} // namespace stepboard
