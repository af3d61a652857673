#pragma once

#include "ui/widgets/dialogs/export_purposes.h"
#include "ui/widgets/editor/document_view.h"

namespace stepboard {

/// Asks for a cell, selects it and moves the camera there.
void showCellDialog(DocumentView& shown);

/// Shows the dialog that generates an input and opens it. It starts with the current problem chosen.
void showGenerateDialog(QWidget* parent, Workspace& workspace);

/// Shows the Export dialog, which is also the preview for printing. `stem` is the path to suggest, without an
/// extension. `saved` is called with the files that were written.
void showExportDialog(QWidget* parent, const ExportSource& source, const QString& stem,
                      std::function<void(const QStringList&)> saved);

/// Calls `draw` on a worker and copies the image to the clipboard. It then calls `report` with a short
/// message of success or failure.
void copyToClipboard(QObject* owner, std::function<QImage()> draw,
                     std::function<void(const QString&)> report);

/// Shows our own statement of the problem, with its limits and its source.
void showRules(QWidget* parent, const ProblemUi& problem);
/// Shows the manual: the files of docs/ that are compiled into the program.
void showManual(QWidget* parent);

} // namespace stepboard
