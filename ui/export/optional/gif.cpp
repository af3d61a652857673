#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/export/palette.h"

#include <QIODevice>

#include <gif_lib.h>
#include <ranges>

namespace stepboard {
namespace {

constexpr int colourBits = 8;
constexpr GifPixelType unchanged = Palette::maxColours;

QList<QRgb> coloursOf(const Sheets& sheets, const Progress& progress) {
    constexpr int maxSamples = 7;
    Palette palette;
    const int samples = std::min(maxSamples, sheets.count);
    for (int sample = 0; sample < samples; ++sample) {
        progress.report(0, sheets.count);
        palette.addImage(sheets.image(sheets.at(sample * (sheets.count - 1) / std::max(1, samples - 1))));
    }
    palette.chooseColours();
    return palette.colours();
}

bool putHeader(GifFileType* gif, QSize size, const QList<QRgb>& colours) {
    std::array<GifColorType, 1 << colourBits> table{};
    std::ranges::transform(colours, table.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{countOf(table), colourBits, false, table.data()};
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, size.width(), size.height(), colourBits, 0, &map) == GIF_OK &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif, countOf(looping), looping.data()) == GIF_OK &&
           EGifPutExtensionBlock(gif, countOf(forEver), forEver.data()) == GIF_OK &&
           EGifPutExtensionTrailer(gif) == GIF_OK;
}

/// Makes what `frame` has in common with the one before transparent, and gives the bounds of the rest.
QRect keepChanges(QImage& frame, const QImage& before) {
    QRect changed;
    for (int y = 0; y < frame.height(); ++y) {
        const std::span row(frame.scanLine(y), frame.width());
        std::ranges::transform(row, std::span(before.constScanLine(y), row.size()), row.begin(),
                               [](uchar now, uchar was) { return now == was ? unchanged : now; });
        const auto isNew = [](uchar index) { return index != unchanged; };
        if (const auto first = std::ranges::find_if(row, isNew); first != row.end()) {
            const auto end = std::ranges::find_if(row | std::views::reverse, isNew).base();
            changed |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

bool putFrame(GifFileType* gif, QImage frame, const QImage& before, int centiseconds) {
    const QRect box = before.isNull() ? frame.rect() : keepChanges(frame, before);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds,
                                       before.isNull() ? NO_TRANSPARENT_COLOR : unchanged};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    bool isFine =
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, countOf(bytes), bytes.data()) == GIF_OK &&
        EGifPutImageDesc(gif, box.x(), box.y(), box.width(), box.height(), false, nullptr) == GIF_OK;
    for (int y = box.top(); isFine && y <= box.bottom(); ++y) {
        isFine = EGifPutLine(gif, frame.scanLine(y) + box.x(), box.width()) == GIF_OK;
    }
    return isFine;
}

Outcome<> encodeGif(const Sheets& film, QIODevice& device, const Progress& progress) {
    Sheets sheets = film;
    sheets.transparent = false;
    const QList<QRgb> colours = coloursOf(sheets, progress);
    if (colours.isEmpty()) {
        return outOfMemory();
    }
    const OutputFunc write = [](GifFileType* file, const GifByteType* data, int size) {
        return static_cast<int>(
            static_cast<QIODevice*>(file->UserData)->write(reinterpret_cast<const char*>(data), size));
    };
    const auto close = [](GifFileType* file) { return EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&device, write, nullptr), close);
    bool isFine = gif && putHeader(gif.get(), sheets.size, colours);
    QImage before;
    for (int index = 0; isFine && index < sheets.count; ++index) {
        progress.report(index, sheets.count);
        const Sheet sheet = sheets.at(index);
        const QImage frame = sheets.image(sheet).convertToFormat(QImage::Format_Indexed8, colours);
        QImage copy = frame.copy();
        if (copy.isNull()) {
            return outOfMemory();
        }
        isFine = putFrame(gif.get(), std::move(copy), std::exchange(before, frame), sheet.centiseconds);
    }
    if (!isFine || close(gif.release()) != GIF_OK) {
        return Failure{Text::tr("the GIF could not be encoded"), Failure::Kind::System};
    }
    return Done{};
}

} // namespace

Encoder gifEncoder() {
    return encodeGif;
}

} // namespace stepboard
