#include "ui/export/formats.h"

namespace stepboard {

Encoder svgEncoder() {
    return nullptr;
}

} // namespace stepboard
