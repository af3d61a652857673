#pragma once

#include "ui/scene/view_request.h"

namespace stepboard {

/// Which problem to read a text as, which of its cases to show, and in which view.
struct OpenRequest {
    const Problem* problem = nullptr; ///< Null to detect it.
    int caseIndex = 0;
    ViewRequest view{};
};

} // namespace stepboard
