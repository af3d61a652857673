#include "ui/base/text.h"
#include "ui/export/formats.h"

#include <QPainter>
#include <QPdfWriter>

namespace stepboard {

Outcome<> paintPages(const Sheets& sheets, QPagedPaintDevice& device, const QRectF& area,
                     const Progress& progress) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return Failure{Text::tr("the first page could not be started"), Failure::Kind::System};
    }
    const QPageRanges wanted = device.pageRanges();
    const double scale = area.width() / sheets.size.width();
    bool isFirst = true;
    for (int index = 0; index < sheets.count; ++index) {
        progress.report(index, sheets.count);
        if (!wanted.isEmpty() && !wanted.contains(index + 1)) {
            continue;
        }
        if (!std::exchange(isFirst, false)) {
            device.newPage();
        }
        painter.save();
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        sheets.paint(painter, sheets.at(index), Medium::Pdf);
        painter.restore();
    }
    painter.end(); // It may run out of memory, which a destructor must not.
    return Done{};
}

Encoder pdfEncoder() {
    return [](const Sheets& sheets, QIODevice& device, const Progress& progress) -> Outcome<> {
        constexpr int pixelsPerInch = 96;
        constexpr double pointsPerPixel = 72.0 / pixelsPerInch;
        QPdfWriter writer(&device);
        writer.setResolution(pixelsPerInch);
        writer.setTitle(sheets.title);
        writer.setCreator("Stepboard");
        const QPageSize page = sheets.isA4 ? QPageSize(QPageSize::A4)
                                           : QPageSize(QSizeF(sheets.size) * pointsPerPixel, QPageSize::Point,
                                                       {}, QPageSize::ExactMatch);
        const bool turned = sheets.isA4 && sheets.size.width() > sheets.size.height();
        writer.setPageLayout({page, turned ? QPageLayout::Landscape : QPageLayout::Portrait, {}});

        const QSizeF paper = writer.pageLayout().fullRect(QPageLayout::Point).size() / pointsPerPixel;
        return paintPages(sheets, writer, {{}, sheets.isA4 ? paper : sheets.size}, progress);
    };
}

} // namespace stepboard
