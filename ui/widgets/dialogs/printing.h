#pragma once

#include "ui/export/sheets.h"

class QWidget;

namespace stepboard {

/// A function that sends sheets to the printer that the user has chosen. It may run on a worker.
using PrintJob = std::function<Outcome<>(const Progress&)>;

/// Returns false in a build without Qt Print Support.
bool canPrint();
/// Shows the system's print dialog, and returns the job that prints these sheets. It is null if the user
/// cancels.
PrintJob askToPrint(QWidget* parent, const Sheets& sheets);

} // namespace stepboard
