#pragma once

#include "ui/figure/text_block.h"

#include <QMap>

#include <functional>

namespace stepboard {

/// The contents of PNG or JPEG files, keyed by the names that the Markdown text uses for them.
using PictureFiles = QMap<QString, QByteArray>;

/// Parses a slide's text into blocks; docs/lesson-format.md describes the markup. Everything else stays as it
/// was typed. It opens no file or URL, and takes time proportional to the length of the text.
std::vector<TextBlock> parseMarkdown(const QString& text, const PictureFiles& pictures = {});

/// Returns the names of the pictures that the text refers to as `![description](name)`, each once. Unlike
/// `parseMarkdown`, it also finds this markup inside code.
QStringList picturesNamedIn(const QString& text);

/// Returns a line with the markup of one of its pictures, counted from 0, replaced by what `change` returns.
/// That is given the markup without any width.
QString withPictureChanged(QString line, int index, const std::function<QString(const QString&)>& change);

/// Decodes a PNG or JPEG file. Returns a null image for other data, or if a side exceeds 4096 pixels.
QImage decodePicture(const QByteArray& bytes);

} // namespace stepboard
