#pragma once

#include "ui/figure/type.h"

#include <QImage>
#include <QMap>

namespace stepboard {

/// The bytes of PNG or JPEG files, by the names that a text gives them.
using Pictures = QMap<QString, QByteArray>;

/// One item of a slide's words.
struct Passage {
    enum class Kind : std::uint8_t { Paragraph, Heading, Code, Equation, Picture };

    Kind kind = Kind::Paragraph;
    TextRuns runs{}; ///< Of code, one for each line.
    int depth = 0;   ///< In lists.
    QString marker{};
    QImage image{};
    QString description{};  ///< Of the image.
    QString pictureError{}; ///< If it stands in for a picture, why that cannot be shown.
};

/// Breaks up what would otherwise be markup, and is not shown.
inline constexpr QChar markupBreaker(0x2060);
/// Starts or ends bold text anywhere, even where `**` would be taken for a power.
inline constexpr QStringView boldAnywhere = u"＊＊";

/// Parses a slide's words; docs/lesson-format.md gives the markup. Whatever is not markup stays as it was
/// typed. It opens no file and no address, and takes time in proportion to the text.
std::vector<Passage> parseMarkdown(const QString& text, const Pictures& pictures = {});

/// Returns the names of the pictures that the words show.
QStringList picturesNamedIn(const QString& text);

/// Null unless it is a PNG or JPEG file of a size fit for a slide.
QImage decodePicture(const QByteArray& bytes);

} // namespace stepboard
