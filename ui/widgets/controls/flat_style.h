#pragma once

class QStyle;

namespace stepboard {

/// Makes the widget style: Qt's Fusion, with flat buttons, fields and tabs in the current theme.
QStyle* makeFlatStyle();

} // namespace stepboard
