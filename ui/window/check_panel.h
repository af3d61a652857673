#pragma once

#include "engine/check/checking.h"

#include <QString>

namespace stepboard {

class MainWindow;
class ProblemUi;
class Workspace;

/// There is one at a time, beside the tabs. Nothing runs until the user presses Check.
void showCheckPanel(MainWindow& window, const QString& source = {});

/// Opens a tab with the mistake on its smallest example.
void openMistake(Workspace& workspace, const ProblemUi& problem, const KnownMistake& mistake);

} // namespace stepboard
