#pragma once

namespace stepboard {

/// Makes the mouse wheel change a combo box, spin box, slider or tab bar only while it has the keyboard
/// focus. Otherwise the wheel scrolls what is behind the control. This applies to the whole program.
void installWheelGuard();

} // namespace stepboard
