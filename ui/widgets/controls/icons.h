#pragma once

#include <QIcon>

namespace stepboard {

/// The icons of the interface. Each value is the icon's code point in the Material Icons font.
enum class Icon : char16_t {
    None = 0,
    Add = 0xe145,
    AddToLesson = 0xe02e,
    Back = 0xe5c4,
    Bold = 0xe238,
    Bug = 0xe868,
    Check = 0xe86c,
    Class = 0xf0c5,
    Close = 0xe5cd,
    Comment = 0xe0b9,
    Edit = 0xe3c9,
    Eraser = 0xe664,
    Examples = 0xea19,
    Export = 0xe6b8,
    Flag = 0xe153,
    Folder = 0xe2c8,
    Forward = 0xe5c8,
    Game = 0xea28,
    Generate = 0xeb40,
    Highlighter = 0xe22b,
    Home = 0xe88a,
    Input = 0xe3ec,
    Layers = 0xe53b,
    Lesson = 0xe41b,
    Link = 0xe157,
    List = 0xe241,
    More = 0xe5d3,
    NewLesson = 0xe89c,
    Overview = 0xe9b0,
    Pause = 0xe034,
    People = 0xf233,
    Picture = 0xe3f4,
    Print = 0xe8ad,
    Program = 0xe86f,
    Quiz = 0xf04c,
    Refresh = 0xe5d5,
    Run = 0xe037,
    Select = 0xe569,
    Sigma = 0xe24a,
    Table = 0xe265,
    Undo = 0xe166,
    Vote = 0xe175,
};

/// Returns false in a build without the icon font, where controls show only their text.
bool hasIcons();
/// Paints an icon so that it fills a square.
void paintIcon(QPainter& painter, Icon icon, const QRectF& square, const QColor& colour);
/// Returns an icon for Qt's own widgets. It follows the theme, and is sharp at any size.
QIcon toQIcon(Icon icon);

} // namespace stepboard
