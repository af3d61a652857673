#include "ui/export/formats.h"

#include <QBuffer>
#include <QImageWriter>

namespace stepboard {

Outcome<> writePng(const QImage& image, QIODevice& device) {
    if (image.isNull()) {
        return outOfMemory();
    }
    QImageWriter writer(&device, "png");
    // zlib's level 1. The default is several times slower on a dense chart, for a somewhat smaller file.
    writer.setCompression(15);
    if (!writer.write(image)) {
        return Failure{writer.errorString(), Failure::Kind::System};
    }
    return Done{};
}

QByteArray encodeImage(const QImage& image, const char* format) {
    QBuffer buffer;
    if (!image.save(&buffer, format)) {
        throw std::bad_alloc();
    }
    return buffer.data();
}

Encoder pngEncoder() {
    return [](const Sheets& sheets, QIODevice& device, const Progress& /*progress*/) {
        return writePng(sheets.image(sheets.at(0)), device);
    };
}

} // namespace stepboard
