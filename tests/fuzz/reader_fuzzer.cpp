#include "engine/input/reading.h"
#include "engine/problems.h"

#include <cstdlib>

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

} // namespace

/// Any bytes give cases or an error that points into the text, and every case survives being written and
/// read.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace stepboard;
    const auto text = std::make_shared<const std::string>(data, size);
    Reading reading = read(text, problems());
    require(reading.error.has_value() == reading.cases.empty());
    if (const Diagnostic* error = reading.firstError()) {
        require(error->span.offset >= 0 && error->span.end() <= countOf(*text) && error->place.line >= 1);
    }
    for (const Case& c : reading.cases) {
        if (c.error) {
            continue;
        }
        const int last = c.values.lines.high;
        require(reading.firstValueOn(c, last) + reading.source->lines()[last].tokenCount == c.values.count);
        const auto written = std::make_shared<const std::string>(reading.problem->write(c.input));
        const Reading again = read(written, problems(), {.problem = reading.problem});
        require(again.firstError() == nullptr &&
                reading.problem->write(again.cases.front().input) == *written);
    }
    attachAnswers(reading, *text);
    return 0;
}
