#pragma once

class QWidget;

namespace stepboard {

class FileKeeper;

/// A picture of each problem, with its lesson and examples to click.
QWidget* makeWelcomePage(FileKeeper& files);

} // namespace stepboard
