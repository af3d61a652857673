#pragma once

#include "ui/widgets/dialogs/export_purposes.h"
#include "ui/widgets/editor/document_view.h"

namespace stepboard {

/// Opens a dialog that asks for a cell, and returns without waiting. OK moves the camera there, and selects
/// the cell unless the view is concealed. The document must have a scene.
void showCellDialog(DocumentView& shown);

/// Shows the dialog that generates an input and opens it. It starts with the current problem chosen.
void showGenerateDialog(QWidget* parent, Workspace& workspace);

/// Opens the Export dialog, which is also the preview for printing, and returns at once. `stem` is the path
/// to suggest, without an extension. `saved` is called with the files that were written, and never for
/// printing.
void showExportDialog(QWidget* parent, const ExportSource& source, const QString& stem,
                      std::function<void(const QStringList&)> saved);

/// Calls `draw` on a worker, so it must own its data, and copies the image to the clipboard. It then calls
/// `report` on the main thread with a short message of success or failure. If `owner` is destroyed first,
/// nothing is copied or reported.
void copyToClipboard(QObject* owner, std::function<QImage()> draw,
                     std::function<void(const QString&)> report);

/// Shows our own statement of the problem, with its limits, its method of solution and a credit to the
/// original problem. The window is not modal, and replaces any that this function opened for `parent` before.
void showRules(QWidget* parent, const ProblemUi& problem);
/// Shows the manual: the files of docs/ that are compiled into the program.
void showManual(QWidget* parent);

} // namespace stepboard
