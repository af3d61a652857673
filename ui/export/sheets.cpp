#include "ui/export/sheets.h"

#include "ui/base/language.h"
#include "ui/scene/page.h"

#include <QPainter>

namespace stepboard {

Sheet sheetOf(SlideParts parts, ViewState view) {
    return {.figure = makePage(parts.scene, parts.pageText),
            .view = std::move(view),
            .slideParts = std::move(parts)};
}

Sheet Sheets::at(int index) const {
    const LanguageScope scope(language);
    Sheet sheet =
        makeSheet(index, Progress(progress)); // How far one sheet has got is not how far the export has.
    if (onNotes) {
        onNotes(sheet.notes);
    }
    return sheet;
}

void Sheets::paint(QPainter& painter, const Sheet& sheet, Medium medium) const {
    const LanguageScope scope(language);
    const QRect page = uncroppedPage.value_or(QRect({}, size));
    painter.translate(page.topLeft());
    render(painter, page.size(), *sheet.figure, sheet.view, *theme,
           {.medium = medium, .transparent = transparent, .progress = progress});
    painter.translate(-page.topLeft());
}

QImage Sheets::image(const Sheet& sheet) const {
    QImage image(size, transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (!image.isNull()) {
        if (transparent) {
            image.fill(Qt::transparent);
        }
        QPainter painter(&image);
        paint(painter, sheet, Medium::Image);
    }
    return image;
}

QImage Sheets::image(const Figure& figure, const ViewState& view, QSizeF units, double scale,
                     TextOptions text) const {
    const LanguageScope scope(language);
    QImage image((units * scale).toSize(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    QPainter painter(&image);
    render(painter, image.size(), figure, view, *theme,
           {.scale = scale, .progress = progress, .textOptions = text});
    return image;
}

Sheets Sheets::slice(int first, int length) const {
    Sheets some = *this;
    some.count = length;
    some.makeSheet = [all = makeSheet, first](int index, const Progress& watch) {
        return all(first + index, watch);
    };
    return some;
}

} // namespace stepboard
