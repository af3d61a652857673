#pragma once

#include "ui/figure/panels.h"
#include "ui/figure/text_block.h"

#include <span>

// Turns a slide's text and code into HTML. Whatever a user has typed is escaped.
namespace stepboard {

/// Returns an element that holds this plain text, or nothing if the text is empty. `tag` may have attributes.
QString htmlElement(const QString& tag, const QString& text);
/// Returns the blocks as paragraphs, lists, tables and pictures.
QString htmlOf(std::span<const TextBlock> blocks);
/// Returns the code panels among these as coloured text, with their highlighted and differing lines marked.
QString htmlOfCode(const std::vector<Panel>& panels);
/// Returns an `img` element that holds the image. `width` is in CSS pixels or percent, and may be empty.
QString htmlOfImage(const QImage& image, const char* format, const QString& description,
                    const QString& width);

} // namespace stepboard
