#pragma once

#include "ui/base/worker.h"
#include "ui/export/sheets.h"

#include <QWidget>

namespace stepboard {

/// Shows one sheet, scaled to fit. It is drawn on a worker, by the same code as the export.
class ExportPreview final : public QWidget {
    Q_OBJECT

public:
    ExportPreview();

    /// Starts to draw the sheet with this index, counted from 0. The old picture stays until `drawn` is
    /// emitted. If `sheets` has no value, the preview becomes empty and `drawn` is not emitted.
    void showSheet(std::optional<Sheets> sheets, int index);

Q_SIGNALS:
    /// Drawing has ended. `notes` tells the user how the sheet differs from what was asked for
    /// (`Sheet::notes`, not the speaker notes), or why it could not be drawn.
    void drawn(const QStringList& notes);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void draw();

    std::optional<Sheets> sheets_;
    int index_ = 0;
    QImage image_;
    Worker worker_;
};

} // namespace stepboard
