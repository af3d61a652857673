#pragma once

#include "ui/export/office/slide_writer.h"

namespace stepboard::office {

/// Adds a slide's words and options as they are drawn in `area`, and makes each appear at its click.
/// `byClick` has the side text at each click, which is null where there is none. The last must not be null.
void addSideText(SlideXml& xml, const std::vector<SideTextPtr>& byClick, const QRectF& area);

} // namespace stepboard::office
