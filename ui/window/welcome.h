#pragma once

class QWidget;

namespace stepboard {

class Workspace;

/// Makes the start screen, with a picture of each problem, links to its lesson and examples, and the recent
/// files.
QWidget* makeWelcome(Workspace& workspace);

} // namespace stepboard
