#include "ui/widgets/dialogs/printing.h"

namespace stepboard {

bool canPrint() {
    return false;
}

PrintJob askToPrint(QWidget* /*parent*/, const Sheets& /*sheets*/) {
    return nullptr;
}

} // namespace stepboard
