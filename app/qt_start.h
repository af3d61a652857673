#pragma once

#include <QCoreApplication>

#include <memory>

namespace stepboard {

/// Enough of Qt to draw, with no display.
std::unique_ptr<QCoreApplication> startOffscreen();
/// With no display to be had, says so and ends the program, where Qt would abort.
std::unique_ptr<QCoreApplication> startWithWindows();

/// Qt draws a missing character as a box, and says nothing.
void warnIfHangulIsMissing();

} // namespace stepboard
