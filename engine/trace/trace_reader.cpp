#include "engine/trace/trace_reader.h"

#include <array>
#include <charconv>
#include <limits>

namespace stepboard {
namespace {

constexpr std::size_t maxRecordBytes = 256 << 10;
/// An estimate of the memory that a trace may take.
constexpr std::size_t maxTraceBytes = 48 << 20;
constexpr std::size_t maxTraceTextBytes = 200;
constexpr Range traceRows{0, 400};
constexpr int maxVariablesOfFrame = 300;

template <typename Number>
std::optional<Number> wholeNumberIn(std::string_view field, Number low, Number high, int base = 10) {
    Number number = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number, base);
    const bool isValid =
        error == std::errc() && end == field.data() + field.size() && low <= number && number <= high;
    return isValid ? std::optional(number) : std::nullopt;
}

std::string percentDecoded(std::string_view field) {
    std::string text;
    for (std::size_t at = 0; at < field.size() && text.size() < maxTraceTextBytes; ++at) {
        const auto code =
            field[at] == '%' ? wholeNumberIn(field.substr(at + 1, 2), 0, 255, 16) : std::nullopt;
        text += code ? static_cast<char>(*code) : field[at];
        at += code ? 2 : 0;
    }
    return text;
}

std::optional<ValueShape::Kind> containerKindOf(std::string_view name) {
    constexpr std::array<std::string_view, 5> names{"list", "record", "records", "grid", "shared"};
    const auto index = std::ranges::find(names, name) - names.begin();
    if (index == std::ssize(names)) {
        return std::nullopt;
    }
    return static_cast<ValueShape::Kind>(static_cast<int>(ValueShape::Kind::List) + index);
}

} // namespace

void TraceReader::read(std::string_view bytes) {
    while (!hasStopped_ && !bytes.empty()) {
        const std::size_t end = bytes.find('\n');
        unfinishedLine_ += bytes.substr(0, std::min(end, maxRecordBytes + 1));
        hasStopped_ = unfinishedLine_.size() > maxRecordBytes;
        if (end == std::string_view::npos || hasStopped_) {
            return;
        }
        hasStopped_ = !readRecord(unfinishedLine_);
        unfinishedLine_.clear();
        bytes.remove_prefix(end + 1);
    }
}

Trace TraceReader::finish(int outputBytes) {
    if (trace_.reachedEnd) {
        trace_.steps.back().outputBytes = outputBytes;
    }
    return std::move(trace_);
}

bool TraceReader::spend(std::size_t bytes) {
    bytesSpent_ += bytes;
    return bytesSpent_ <= maxTraceBytes;
}

bool TraceReader::readRecord(std::string_view line) {
    if (line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    std::vector<std::string_view> all;
    for (std::size_t start = 0; start < line.size();) {
        all.push_back(line.substr(start, line.find(' ', start) - start));
        start += all.back().size() + 1;
    }
    if (all.size() < 2 || all.front().size() != 1) {
        return false;
    }
    const Fields fields = Fields(all).subspan(1);
    switch (line.front()) {
    case 'f':
        return readCall(fields);
    case 's':
        return readStep(fields);
    case 'e':
        trace_.reachedEnd = fields.front() == "end";
        return false;
    default:
        return readVariable(line.front(), fields);
    }
}

bool TraceReader::readCall(Fields fields) {
    const auto depth = wholeNumberIn(fields[0], 1, countOf(stack_));
    if (fields.size() != 2 || !depth ||
        !spend(2 * sizeof(TraceFrame) + sizeof(OpenFrame) + fields[1].size())) {
        return false;
    }
    stack_.resize(*depth);
    trace_.frames.push_back({percentDecoded(fields[1]), stack_.back().index, stack_.back().line});
    stack_.push_back({countOf(trace_.frames) - 1});
    return true;
}

bool TraceReader::readStep(Fields fields) {
    if (fields.size() != 3 || trace_.lastStep() >= maxSteps_) {
        return false;
    }
    const auto line = wholeNumberIn(fields[0], 1, sourceLines_);
    const auto depth = wholeNumberIn(fields[1], 0, countOf(stack_) - 1);
    const auto output = wholeNumberIn(fields[2], 0, std::numeric_limits<int>::max());
    if (!line || !depth || !output) {
        return false;
    }
    stack_.resize(*depth + 1);
    stack_.back().line = *line;
    trace_.steps.back().outputBytes = *output;
    trace_.steps.push_back({*line, stack_.back().index, *output});
    return true;
}

TraceVariable* TraceReader::variableOf(std::string_view depth, std::string_view name) {
    const auto at = wholeNumberIn(depth, 0, countOf(stack_) - 1);
    if (!at || name.size() > 3 * maxTraceTextBytes) {
        return nullptr;
    }
    OpenFrame& frame = stack_[*at];
    auto found = frame.variables.find(name);
    if (found == frame.variables.end()) {
        if (countOf(frame.variables) >= maxVariablesOfFrame ||
            !spend(2 * (sizeof(TraceVariable) + name.size()))) {
            return nullptr;
        }
        found = frame.variables.emplace(name, countOf(trace_.variables)).first;
        trace_.frames[frame.index].variables.push_back(found->second);
        trace_.variables.push_back({percentDecoded(name), frame.index});
    }
    return &trace_.variables[found->second];
}

bool TraceReader::readVariable(char type, Fields fields) {
    TraceVariable* variable = fields.size() < 2 ? nullptr : variableOf(fields[0], fields[1]);
    if (!variable) {
        return false;
    }
    const Fields rest = fields.subspan(2);
    if (type == 'x') {
        return setShape(*variable, ValueShape::Kind::Absent, 0);
    }
    if (type == 'v' && rest.size() == 1) {
        return setShape(*variable, ValueShape::Kind::Scalar, 1) && setRow(*variable, 0, rest);
    }
    if (type == 'a' && rest.size() == 2) {
        const auto kind = containerKindOf(rest[0]);
        const auto rows = wholeNumberIn(rest[1], traceRows.low, traceRows.high);
        return kind && rows && setShape(*variable, *kind, *rows);
    }
    const auto row =
        rest.empty() ? std::nullopt : wholeNumberIn(rest[0], 0, variable->shape.latest().rows - 1);
    return type == 'r' && row && countOf(rest) <= traceRows.high + 1 &&
           setRow(*variable, *row, rest.subspan(1));
}

bool TraceReader::setShape(TraceVariable& variable, ValueShape::Kind kind, int rows) {
    const ValueShape before = variable.shape.latest();
    for (int row = rows; row < before.rows; ++row) {
        if (!setRow(variable, row, {})) {
            return false;
        }
    }
    const int added = std::max(0, rows - countOf(variable.cells));
    variable.cells.resize(variable.cells.size() + added);
    const bool isNew =
        variable.shape.set(trace_.lastStep(), {kind, rows, rows > 0 ? variable.shape.latest().columns : 0});
    return spend(added * sizeof(std::vector<History<Atom>>) +
                 (isNew ? 2 * sizeof(History<ValueShape>::Entry) : 0));
}

bool TraceReader::setRow(TraceVariable& variable, int row, Fields atoms) {
    std::vector<History<Atom>>& cells = variable.cells[row];
    std::size_t bytes = (std::max(cells.size(), atoms.size()) - cells.size()) * sizeof(History<Atom>);
    cells.resize(std::max(cells.size(), atoms.size()));
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::optional<Atom> atom = column < atoms.size() ? atomOf(atoms[column]) : Atom();
        if (!atom) {
            return false;
        }
        bytes += cells[column].set(trace_.lastStep(), *atom) ? 2 * sizeof(History<Atom>::Entry) : 0;
    }
    ValueShape shape = variable.shape.latest();
    shape.columns = std::max(shape.rows > 1 ? shape.columns : 0, countOf(atoms));
    bytes += variable.shape.set(trace_.lastStep(), shape) ? 2 * sizeof(History<ValueShape>::Entry) : 0;
    return spend(bytes);
}

std::optional<Atom> TraceReader::atomOf(std::string_view field) {
    if (field == "_") {
        return Atom();
    }
    if (!field.starts_with('\'')) {
        const auto number = wholeNumberIn(field, -Atom::maxNumber, Atom::maxNumber);
        return number ? std::optional(Atom::ofNumber(*number)) : std::nullopt;
    }
    auto found = textIndices_.find(field);
    if (found == textIndices_.end()) {
        if (!spend(2 * (field.size() + 2 * sizeof(std::string)))) {
            return std::nullopt;
        }
        found = textIndices_.emplace(field, countOf(trace_.texts)).first;
        trace_.texts.push_back(percentDecoded(field.substr(1)));
    }
    return Atom::ofText(found->second);
}

} // namespace stepboard
