#pragma once

namespace stepboard {

/// From now on the wheel changes a combo box, a number, a slider or a tab bar only while that has the
/// keyboard. Otherwise it scrolls what lies behind the control.
void installWheelGuard();

} // namespace stepboard
