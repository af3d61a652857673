#pragma once

#include <QCoreApplication>

#include <memory>

namespace stepboard {

/// Creates a Qt application that can draw and has fonts, but needs no display. Keep it alive while drawing.
std::unique_ptr<QCoreApplication> startOffscreen();
/// Creates a Qt application that can open windows. If there is no display, it prints why and ends the program
/// with `SystemFailure`, where Qt would abort.
std::unique_ptr<QCoreApplication> startWithWindows();

/// Prints a warning if the language is Korean and no font has Hangul. Qt would draw boxes, and say nothing.
void warnIfHangulIsMissing();

} // namespace stepboard
