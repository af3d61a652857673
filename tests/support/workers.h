#pragma once

namespace stepboard::testing {

/// Waits until every worker's job has ended and its result has arrived, including the jobs that those start.
void settle();

} // namespace stepboard::testing
