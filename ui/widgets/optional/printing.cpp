#include "ui/widgets/dialogs/printing.h"

#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/widgets/dialogs/prompts.h"

#include <QPrintDialog>
#include <QPrinter>

namespace stepboard {

bool canPrint() {
    return true;
}

PrintJob askToPrint(QWidget* parent, const Sheets& sheets) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    // With no printer, the print dialog on Windows does not open. Linux's offers to print to a file.
    if (printer->outputFormat() != QPrinter::NativeFormat && QSysInfo::kernelType() != "linux") {
        showFailure(parent, Text::tr("No printer is installed. Add one, or save a PDF instead."));
        return nullptr;
    }
    printer->setDocName(sheets.title);
    printer->setCreator("Stepboard");
    printer->setPageOrientation(sheets.size.width() > sheets.size.height() ? QPageLayout::Landscape
                                                                           : QPageLayout::Portrait);
    if (sheets.isOneSided) {
        printer->setDuplex(QPrinter::DuplexNone);
    }
    QPrintDialog dialog(printer.get(), parent);
    dialog.setMinMax(1, sheets.count);
    if (dialog.exec() != QDialog::Accepted) {
        return nullptr;
    }
    return [printer, sheets](const Progress& progress) -> Outcome<> {
        const QRectF printable(QPointF(), printer->pageRect(QPrinter::DevicePixel).size());
        QRectF area(QPointF(), QSizeF(sheets.size).scaled(printable.size(), Qt::KeepAspectRatio));
        area.moveCenter(printable.center());
        try {
            return paintPages(sheets, *printer, area, progress);
        } catch (const Cancelled&) {
            printer->abort();
            throw;
        }
    };
}

} // namespace stepboard
