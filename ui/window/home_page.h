#pragma once

class QWidget;

namespace stepboard {

class MainWindow;

/// Makes the page of the home tab: the four main jobs, the recent files, and a card for each problem with its
/// lesson, examples and worksheets.
QWidget* makeHomePage(MainWindow& window);

} // namespace stepboard
