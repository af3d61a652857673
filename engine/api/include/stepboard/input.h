#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The installed interface of the engine. Everything in this namespace keeps working in every later release.
/// All its objects are immutable, cheap to copy, and safe to share between threads.
namespace stepboard::v1 {

/// One valid case of one problem.
class Input {
public:
    struct Data;
    /// For the library's own use: `Data` is not defined in the installed headers. To get an `Input`, call
    /// `read`.
    explicit Input(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    /// Returns the problem's id, such as `snake`.
    std::string problem() const;
    /// Returns the input as text, in the judge's format.
    std::string text() const;
    /// Returns the numbers that the judge expects, under the judge's rules.
    std::vector<int> answer() const;

    /// Returns the internal form of the case, for the library's own use.
    const Data& data() const { return *data_; }

private:
    std::shared_ptr<const Data> data_;
};

/// The first error that `read` found in a text.
struct Error {
    int line = 0;         ///< From 1, or 0 for the text as a whole.
    int column = 0;       ///< From 1, in characters.
    std::string expected; ///< The id of the field or rule, such as `apple-row`. It may be empty.
    std::string found;    ///< The text at that place, shortened.
};

struct ReadResult {
    std::vector<Input> cases; ///< Empty if there is an error.
    std::optional<Error> error;
};

/// Reads the cases in UTF-8 text: plain cases, or a program or web page that contains them. JSON is not read,
/// and of HTML only `<pre>` blocks are. `problem` is an id or a BOJ number; if it is empty, the problem is
/// detected from the content. Throws `std::invalid_argument` for an unknown problem.
ReadResult read(std::string_view text, std::string_view problem = {});

} // namespace stepboard::v1
