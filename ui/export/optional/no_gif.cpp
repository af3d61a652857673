#include "ui/export/formats.h"

namespace stepboard {

Encoder gifEncoder() {
    return nullptr;
}

} // namespace stepboard
