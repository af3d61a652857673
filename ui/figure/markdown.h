#pragma once

#include "ui/figure/text_style.h"

#include <QImage>
#include <QMap>

namespace stepboard {

/// The contents of PNG or JPEG files, keyed by the names that the Markdown text uses for them.
using PictureFiles = QMap<QString, QByteArray>;

/// One block of a slide's text: a paragraph, list item, heading, code block, equation or picture.
struct TextBlock {
    enum class Kind : std::uint8_t { Paragraph, Heading, Code, Equation, Picture };

    Kind kind = Kind::Paragraph;
    TextRuns runs{};      ///< For code, one run for each line.
    int listDepth = 0;    ///< 0 outside a list.
    QString listMarker{}; ///< `•` or a number such as `1.`; empty unless it starts a list item.
    QImage image{};
    QString description{};  ///< The image's alternative text.
    QString pictureError{}; ///< Set if this block replaces a picture that cannot be shown.
};

/// An invisible character. Inserted into text that looks like markup, it makes the parser keep that text.
inline constexpr QChar markupBreaker(0x2060);
/// A delimiter that starts or ends bold text anywhere, even where `**` would be read as a power.
inline constexpr QStringView boldAnywhere = u"＊＊";

/// Parses a slide's text into blocks; docs/lesson-format.md describes the markup. Everything else stays as it
/// was typed. It opens no file or URL, and takes time proportional to the length of the text.
std::vector<TextBlock> parseMarkdown(const QString& text, const PictureFiles& pictures = {});

/// Returns the names of the pictures that the text refers to as `![description](name)`, each once. Unlike
/// `parseMarkdown`, it also finds this markup inside code.
QStringList picturesNamedIn(const QString& text);

/// Decodes a PNG or JPEG file. Returns a null image for other data, or if a side exceeds 4096 pixels.
QImage decodePicture(const QByteArray& bytes);

} // namespace stepboard
