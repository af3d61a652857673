#include "engine/input/characters.h"
#include "engine/input/labels.h"
#include "engine/input/line_shapes.h"
#include "engine/input/mask.h"
#include "engine/input/tokens.h"

#include <algorithm>
#include <functional>

namespace stepboard {
namespace {

class Lexer {
public:
    explicit Lexer(std::string_view text) : text_(text) {}

    LexedText run() {
        while (start_ < countOf(text_)) {
            int end = takePlainLine();
            if (end < 0) {
                end = endOfRun(std::not_fn(endsLine));
                takeLine(text_.substr(start_, end - start_));
            }
            start_ = end;
            takeLineEnd();
        }
        resolveAmbiguousLabels();
        return std::move(out_);
    }

private:
    /// A label with one number, which only the lines below can tell from a heading.
    struct AmbiguousLabel {
        int line = 0;
        enum Why : std::uint8_t { Output, Solution, Rule } why = Output;
    };

    static bool endsLine(char c) {
        return isLineEnd(c) || c == escapedNewlineByte || c == hiddenByte || c == fenceByte;
    }

    int endOfRun(auto belongs) const {
        return static_cast<int>(std::find_if_not(text_.begin() + start_, text_.end(), belongs) -
                                text_.begin());
    }

    void takeLineEnd() {
        const std::string_view rest = text_.substr(start_);
        if (rest.starts_with(hiddenByte) || rest.starts_with(fenceByte)) {
            const int end = endOfRun([&](char c) { return c == rest.front(); });
            addText(wholeToken(rest.substr(0, rest.front() == hiddenByte ? end - start_ : 0), start_));
            if (rest.front() == hiddenByte) {
                out_.skip(number_);
            }
            start_ = end;
        } else {
            number_ += rest.starts_with(escapedNewlineByte) ? 0 : 1;
            start_ += rest.starts_with("\r\n") ? 2 : 1;
        }
    }

    /// Reads a line of only short numbers and spaces, fast. Returns its end, or -1 for any other line.
    int takePlainLine() {
        constexpr int maxDigits = 9;
        const int first = countOf(out_.tokens);
        const int size = countOf(text_);
        int at = start_;
        bool plain = !inList_;
        while (plain && at < size && !endsLine(text_[at])) {
            if (text_[at] == ' ' || text_[at] == '\t') {
                ++at;
                continue;
            }
            const int begin = at;
            unsigned value = 0;
            for (; at < size && isDigit(text_[at]); ++at) {
                value = value * 10 + static_cast<unsigned>(text_[at] - '0');
            }
            plain = at > begin && at - begin <= maxDigits;
            out_.tokens.append(
                {begin, static_cast<int>(value), TokenKind::Number, static_cast<std::uint16_t>(at - begin)});
        }
        if (!plain) {
            out_.tokens.truncate(first);
            return -1;
        }
        gap_ = !addLine(LineKind::Data, first);

        return at;
    }

    void takeLine(std::string_view raw) {
        line_ = foldToAscii(raw);
        if (line_ == ">" || line_.starts_with("> ")) {
            line_.front() = ' '; // A quoted line.
        }
        const int before = countOf(out_.lines);
        const bool isHeading = trimmed(line_).starts_with("##");
        const CodeAndComment parts = splitComment(line_);
        takeCode(parts.code);
        if (parts.hasComment && !hasWord(parts.code)) {
            takeComment(parts, isHeading);
        }
        if (countOf(out_.lines) == before && !inList_) {
            gap_ = true;
        }
    }

    void takeCode(std::string_view code) {
        if (code.empty() || takeDataBeforeAnswer(code) || takeAnswer(code, LineKind::LabelledAnswer)) {
            return;
        }
        if (!isBelowData() && isCopyButton(code)) {
            out_.skip(number_);
            return;
        }
        const Label label = labelOf(code);
        const int ordinal = label.kind == Label::Kind::Input ? label.ordinal : 0;
        if (label.kind == Label::Kind::Input && label.hasColon && !label.values.empty()) {
            addText(code.substr(0, 0));
            setOrdinal(ordinal);
            code = label.values;
        }
        const bool isCode = code.find_first_of("=(){}[]+*") != notFound;
        const std::string_view whole = code;
        blankListNames(line_);
        code = trimmed(code);
        const bool isMistyped = isBelowData() && startsWithNumbers(code) && !isCode;
        if (hasWord(code) ? !isMistyped : isNonDataLine(code)) {
            addText(whole);
            setOrdinal(ordinal);
            out_.skip(number_);
        } else if (std::ranges::any_of(code, isDigit) || continuesData(code)) {
            takeData(code);
        } else if (code.find_first_not_of(",;\" ") != std::string_view::npos) {
            addText(whole);
        }
    }

    /// Takes a case's last line that goes on with its labelled answer, as in `1 D ans 4`.
    bool takeDataBeforeAnswer(std::string_view code) {
        if (!isBelowData() || !isDigit(code.front()) || !hasWord(code)) {
            return false;
        }
        constexpr int maxWordsOfAnAnswer = 4;
        std::size_t at = code.size();
        for (int word = 0; word < maxWordsOfAnAnswer && (at = code.rfind(' ', at - 1)) != notFound; ++word) {
            const std::string_view rest = code.substr(at + 1);
            const Label label = labelOf(rest);
            if ((label.kind == Label::Kind::Output || label.kind == Label::Kind::AnswerWord) &&
                hasWord(rest) && !label.values.empty() &&
                std::ranges::all_of(trimmed(label.values), isDigit) && !hasWord(code.substr(0, at))) {
                takeData(code.substr(0, at));
                return takeAnswer(rest, LineKind::LabelledAnswer, false);
            }
        }
        return false;
    }

    Line& lastLine() { return out_.lines.edit(countOf(out_.lines) - 1); }
    bool endsInText() const { return !out_.lines.empty() && out_.lines.back().kind == LineKind::Text; }
    bool isBelowData() const { return !out_.lines.empty() && out_.lines.back().isData() && !gap_; }

    /// Brackets alone on a line, or a letter alone below data.
    bool continuesData(std::string_view code) const {
        const bool onlyBrackets = code.find_first_not_of("[], ") == std::string_view::npos;
        return onlyBrackets || (isBelowData() && std::ranges::any_of(code, isLatin));
    }

    void takeData(std::string_view code) {
        while (true) {
            const std::size_t bracket = code.find_first_of("[]");
            const int first = tokenize(code.substr(0, bracket));
            if (listHasLine_) {
                lastLine().tokenCount += countOf(out_.tokens) - first;
            } else {
                listHasLine_ = addLine(LineKind::Data, first) && inList_;
            }
            if (bracket == std::string_view::npos) {
                return;
            }
            if (code[bracket] == ']' && listHasLine_) {
                lastLine().isList = true;
            }
            inList_ = code[bracket] == '[';
            listHasLine_ = false;
            code.remove_prefix(bracket + 1);
        }
    }

    void takeComment(const CodeAndComment& parts, bool isHeading) {
        const bool alone = parts.code.empty();
        if (inList_ || takeAnswer(parts.comment, LineKind::AnswerComment, alone) || !alone) {
            return;
        }
        const Label label = labelOf(parts.comment);
        const int ordinal = label.kind == Label::Kind::Input && !label.hasColon ? label.ordinal : 0;
        if (isHeading || (ordinal > 0 && !isBelowData())) {
            addText(trimmed(line_));
            setOrdinal(ordinal);
        } else if (!hasWord(parts.comment) && std::ranges::any_of(parts.comment, isDigit)) {
            addLine(LineKind::CommentedData, tokenize(parts.comment));
            return;
        }
        out_.skip(number_);
    }

    /// Takes a labelled answer, or an output heading if the label has the line to itself.
    bool takeAnswer(std::string_view text, LineKind kind, bool alone = true) {
        const Label label = labelOf(text);
        if (label.kind != Label::Kind::Output && label.kind != Label::Kind::AnswerWord) {
            return false;
        }
        inList_ = listHasLine_ = false;
        std::string_view values = label.values;
        if (values.starts_with('[') && values.ends_with(']')) {
            values = values.substr(1, values.size() - 2);
        }
        const int first = tokenize(values);
        const auto tokens = out_.tokens.slice(first, countOf(out_.tokens) - first);
        if (!tokens.empty() && std::ranges::all_of(tokens, &Token::isNumber)) {
            if (tokens.size() == 1 && alone && (!label.hasColon || isNonDataLine(text))) {
                const AmbiguousLabel::Why why =
                    label.kind == Label::Kind::Output ? AmbiguousLabel::Output : AmbiguousLabel::Solution;
                ambiguousLabels_.push_back(
                    {countOf(out_.lines), label.hasColon ? AmbiguousLabel::Rule : why});
            }
            return addLine(kind, first);
        }
        out_.tokens.truncate(first);
        if (!alone || (label.hasColon && (hasWord(values) || std::ranges::any_of(values, isDigit)))) {
            return false;
        }
        out_.tokens.append(wholeToken(text, offsetOf(text)));
        setOrdinal(label.ordinal);
        return addLine(LineKind::OutputHeading, first);
    }

    int offsetOf(std::string_view part) const {
        return start_ + static_cast<int>(part.data() - line_.data());
    }

    /// Appends the tokens of `part`, and returns the index of the first.
    int tokenize(std::string_view part) {
        const int first = countOf(out_.tokens);
        appendTokens(part, part.empty() ? 0 : offsetOf(part), out_.tokens);
        return first;
    }

    /// Makes a line of the tokens from `first` on, if there are any.
    bool addLine(LineKind kind, int first) {
        if (first == countOf(out_.tokens)) {
            return false;
        }
        const Line line{first, countOf(out_.tokens) - first, commentedTokens_, number_, kind, gap_};
        out_.lines.append(line);
        commentedTokens_ += line.isComment() ? line.tokenCount : 0;
        gap_ = false;
        return true;
    }

    /// A run of text ends a case just as one line does, so only its first line is kept.
    void addText(Token text) {
        inList_ = listHasLine_ = false;
        if (!endsInText()) {
            out_.tokens.append(text);
            addLine(LineKind::Text, countOf(out_.tokens) - 1);
        }
    }
    void addText(std::string_view text) { addText(wholeToken(text, offsetOf(text))); }

    /// Gives the heading just added its number, if it has one.
    void setOrdinal(int ordinal) {
        if (ordinal > 0) {
            out_.tokens.edit(countOf(out_.tokens) - 1).value = ordinal;
        }
    }

    /// The data lines that start below a label, perhaps inside a fence, up to a gap.
    Range dataBelow(int label) const {
        const auto& lines = out_.lines;
        const bool fenced =
            label + 1 < countOf(lines) && out_.tokens[lines[label + 1].firstToken].length == 0;
        Range data{label + (fenced ? 2 : 1), label + (fenced ? 1 : 0)};
        while (data.high + 1 < countOf(lines) && lines[data.high + 1].isData() &&
               (data.empty() || !lines[data.high + 1].afterGap)) {
            ++data.high;
        }
        return data;
    }

    /// `Output 2` above an answer is a heading. `--- 2` is a title, unless one like it ends the data.
    void resolveAmbiguousLabels() {
        const auto lastRule = std::ranges::find(ambiguousLabels_.rbegin(), ambiguousLabels_.rend(),
                                                AmbiguousLabel::Rule, &AmbiguousLabel::why);
        const bool rulesAreTitles =
            lastRule != ambiguousLabels_.rend() &&
            std::ranges::any_of(out_.lines.all() | std::views::drop(lastRule->line), &Line::isData);
        for (const auto [at, why] : ambiguousLabels_) {
            const Range data = dataBelow(at);
            const bool singles = std::ranges::all_of(out_.lines.slice(data.low, data.size()),
                                                     [](const Line& l) { return l.tokenCount == 1; });
            if (why == AmbiguousLabel::Rule && rulesAreTitles) {
                out_.lines.edit(at).kind =
                    out_.lines[at].isComment() ? LineKind::CommentedData : LineKind::Text;
            } else if (why != AmbiguousLabel::Rule && !data.empty() &&
                       (singles || (data.size() == 1 && why == AmbiguousLabel::Output))) {
                out_.lines.edit(at).kind = LineKind::OutputHeading;
            }
        }
    }

    std::string_view text_;
    LexedText out_;
    int commentedTokens_ = 0;
    int start_ = 0;
    int number_ = 1;
    std::string line_; ///< The current line, folded.

    bool gap_ = false;

    bool inList_ = false;
    bool listHasLine_ = false;
    std::vector<AmbiguousLabel> ambiguousLabels_;
};

} // namespace

LexedText lex(std::string_view text) {
    return Lexer(text).run();
}

} // namespace stepboard
