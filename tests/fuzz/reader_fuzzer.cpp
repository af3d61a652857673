#include "engine/input/parsed_text.h"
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
    ParsedText parsed = read(text, problems());
    require(parsed.error.has_value() == parsed.cases.empty());
    if (const Diagnostic* error = parsed.firstError()) {
        require(error->span.offset >= 0 && error->span.end() <= countOf(*text) && error->position.line >= 1);
    }
    for (const Case& c : parsed.cases) {
        if (c.error) {
            continue;
        }
        const int last = c.values.lines.high;
        require(parsed.firstValueOn(c, last) + parsed.source->lines()[last].tokenCount == c.values.count);
        const auto written = std::make_shared<const std::string>(parsed.problem->write(c.input));
        const ParsedText again = read(written, problems(), {.problem = parsed.problem});
        require(again.firstError() == nullptr &&
                parsed.problem->write(again.cases.front().input) == *written);
    }
    attachAnswers(parsed, *text);
    return 0;
}
