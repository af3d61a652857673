#pragma once

#include "ui/document/player.h"

class QWidget;

namespace stepboard {

/// Makes the row of buttons that play a timeline, step along it and go to its ends.
QWidget* makeTransportButtons(Player& player);

} // namespace stepboard
