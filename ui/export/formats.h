#pragma once

#include "engine/core/progress.h"
#include "ui/export/sheets.h"

class QIODevice;
class QPagedPaintDevice;

namespace stepboard {

/// A function that writes the sheets to `device` in one file format.
using Encoder = Outcome<> (*)(const Sheets& sheets, QIODevice& device, const Progress& progress);

/// A file format that Stepboard can export to.
struct Format {
    /// What a file is for, which decides what goes into it.
    enum class Use : std::uint8_t { Stills, Animation, Slides, WebPage };

    QString extension;            ///< In lower case, without the dot.
    Encoder encode = nullptr;     ///< Null if this build lacks the library for the format.
    bool holdsManySheets = false; ///< If false, each sheet becomes a file of its own.
    Use use = Use::Stills;

    bool isAnimation() const { return use == Use::Animation; }
    /// Returns whether the format stores titles and captions as text, and lays them out itself.
    bool keepsText() const { return use == Use::Slides || use == Use::WebPage; }
};

/// Returns all formats, including those that this build cannot write.
std::span<const Format> formats();
/// Returns the extensions that this build can write, as in `.png, .pdf`.
QString supportedExtensions();
/// Returns the format that the path's extension names. Fails if it is unknown, or this build cannot write it.
Outcome<const Format*> formatOf(const QString& path);

// Each encoder has its own source file. If its library is missing, the build uses a stub that returns null.
Encoder pngEncoder();
Encoder pdfEncoder();
Encoder svgEncoder();
Encoder gifEncoder();
Encoder htmlEncoder();
Encoder pptxEncoder();

/// Paints each sheet into `area` of a page of a PDF or a printer, in that device's pixels. It leaves out the
/// pages that are not in the device's page ranges, if it has any.
Outcome<> paintPages(const Sheets& sheets, QPagedPaintDevice& device, const QRectF& area,
                     const Progress& progress);

/// Writes an image as PNG, with fast compression. A null image is reported as a lack of memory.
Outcome<> writePng(const QImage& image, QIODevice& device);
/// Returns the bytes of an image file, compressed better but more slowly than by `writePng`. May throw
/// `std::bad_alloc`.
QByteArray encodeImage(const QImage& image, const char* format = "png");
/// Returns the error for an image that is too large to allocate.
Failure outOfMemory();

} // namespace stepboard
