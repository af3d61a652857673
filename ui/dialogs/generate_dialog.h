#pragma once

class QWidget;

namespace stepboard {

class Workspace;

void showGenerateDialog(QWidget* parent, Workspace& workspace);

} // namespace stepboard
