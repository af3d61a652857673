#pragma once

#include "ui/export/office/shapes.h"
#include "ui/figure/theme.h"

#include <map>

// What all the slides share: the theme, the masters and the layouts.
namespace stepboard::office {

inline constexpr double slideHeight = 720; ///< In figure units, as all lengths here are.
inline constexpr QSizeF notesPageSize(720, 960);
inline constexpr const char* slideMasterPart = "ppt/slideMasters/slideMaster1.xml";
inline constexpr const char* notesMasterPart = "ppt/notesMasters/notesMaster1.xml";
/// The specification requires the ids of masters and layouts to start here.
inline constexpr qint64 firstMasterId = qint64{1} << 31;

enum class SlideLayout : std::uint8_t { Picture, TextAndPicture, TextOnly, Cover, CoverAndPicture };

/// Returns the name of the layout's XML part in the package.
QString layoutPartName(SlideLayout layout);
/// Returns the placeholders that a layout has, each with its rectangle in figure units.
std::map<Placeholder, QRectF> placeholderRects(SlideLayout layout, double slideWidth);
/// Returns a placeholder's font size, in figure units.
int defaultFontSize(Placeholder slot);

/// Adds the themes, the slide master, the notes master and all layouts to the package.
void addMasters(Package& package, const Theme& theme, double slideWidth);

} // namespace stepboard::office
