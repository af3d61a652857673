#pragma once

#include "engine/core/progress.h"
#include "ui/export/sheets.h"

class QIODevice;

namespace stepboard {

using Encoder = Outcome<> (*)(const Sheets& sheets, QIODevice& device, const Progress& progress);

struct Format {
    QString suffix;
    Encoder encode = nullptr; ///< Null in a build without the library for it.
    bool holdsMany = false;
    bool isFilm = false;
};

std::span<const Format> formats();
/// By the file's ending.
Outcome<const Format*> formatOf(const QString& path);

// Each is a source file of its own. For the optional two, the build picks that or a stand-in.
Encoder pngEncoder();
Encoder pdfEncoder();
Encoder svgEncoder();
Encoder gifEncoder();

Outcome<> writePng(const QImage& image, QIODevice& device);
Failure outOfMemory();

} // namespace stepboard
