#pragma once

#include "engine/trace/trace.h"

#include <map>
#include <span>
#include <string_view>

namespace stepboard {

/// Builds a `Trace` from a tracer's stream, as it arrives; docs/tracing.md describes the stream. The traced
/// program can write there too, so nothing in it is trusted: the first record that is invalid or passes a
/// limit ends the reading, and the steps before it are kept.
class TraceReader {
public:
    /// `sourceLines` is the number of lines in the program.
    TraceReader(int maxSteps, int sourceLines) : maxSteps_(maxSteps), sourceLines_(sourceLines) {}

    /// Reads the next bytes, which may end anywhere in a record.
    void read(std::string_view bytes);
    /// Returns whether it ignores all further bytes.
    bool hasStopped() const { return hasStopped_; }
    const Trace& trace() const { return trace_; }
    /// Returns the trace, whose last step gets all of the `outputBytes` that the program printed.
    Trace finish(int outputBytes);

private:
    using Fields = std::span<const std::string_view>;
    struct OpenFrame {
        int index = 0;
        int line = 0;
        std::map<std::string, int, std::less<>> variables{};
    };

    // These return false to end the reading.
    bool readRecord(std::string_view line);
    bool readCall(Fields fields);
    bool readStep(Fields fields);
    bool readVariable(char type, Fields fields);
    bool setShape(TraceVariable& variable, ValueShape::Kind kind, int rows);
    bool setRow(TraceVariable& variable, int row, Fields atoms);

    std::optional<Atom> atomOf(std::string_view field);
    TraceVariable* variableOf(std::string_view depth, std::string_view name);
    /// Counts memory against the limit, and returns whether it is still within it.
    bool spend(std::size_t bytes);

    int maxSteps_;
    int sourceLines_;
    Trace trace_;
    std::vector<OpenFrame> stack_{1};
    std::map<std::string, int, std::less<>> textIndices_;
    std::string unfinishedLine_;
    std::size_t bytesSpent_ = 0;
    bool hasStopped_ = false;
};

} // namespace stepboard
