#include "ui/export/formats.h"

#include "ui/base/text.h"

#include <QFileInfo>

#include <array>

namespace stepboard {

std::span<const Format> formats() {
    static const std::array all{Format{"png", pngEncoder()},
                                Format{"svg", svgEncoder()},
                                Format{"pdf", pdfEncoder(), true},
                                Format{"gif", gifEncoder(), true, Format::Use::Animation},
                                Format{"html", htmlEncoder(), true, Format::Use::WebPage},
                                Format{"pptx", pptxEncoder(), true, Format::Use::Slides}};
    return all;
}

QString supportedExtensions() {
    QStringList endings;
    for (const Format& format : formats()) {
        if (format.encode) {
            endings << '.' + format.extension;
        }
    }
    return endings.join(", ");
}

Outcome<const Format*> formatOf(const QString& path) {
    const auto found = std::ranges::find(formats(), QFileInfo(path).suffix().toLower(), &Format::extension);
    if (found == formats().end()) {
        return Failure{
            fill(Text::tr("%1: expected a name that ends in one of %2"), path, supportedExtensions())};
    }
    if (!found->encode) {
        return Failure{fill(Text::tr("this build of Stepboard cannot write %1"), found->extension.toUpper())};
    }
    return &*found;
}

Failure outOfMemory() {
    return {Text::tr("there is not enough memory for a picture of this size"), Failure::Kind::System};
}

} // namespace stepboard
