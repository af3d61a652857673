#include "engine/input/edits.h"

#include "engine/input/characters.h"

#include <algorithm>

namespace stepboard {
namespace {

class Rewriter {
public:
    Rewriter(const ParsedText& parsed, const Case& inputCase)
        : text_(parsed.source->text()), implied_(inputCase.values.impliedCount),
          layout_(inputCase.values.layout) {
        for (int at = inputCase.values.lines.low; at <= inputCase.values.lines.high; ++at) {
            const Line line = parsed.source->lines()[at];
            if (line.isData()) {
                for (const Token& token : parsed.source->tokensOf(line)) {
                    values_.push_back({token.span(), at});
                }
                separator_ = line.isList ? ", " : separator_;
            }
        }
        adoptSeparator();
    }

    std::optional<TextEdit> rewrite(const ValueEdit& edit) const {
        const int at = edit.at - implied_;
        if (at < 0) {
            return std::nullopt;
        }
        const Span span = values_[at].span;
        switch (edit.kind) {
        case ValueEdit::Kind::Replace:
            return TextEdit{span, edit.values.front()};
        case ValueEdit::Kind::AppendLine:
            if (layout_ != CaseLayout::OneLine && !sharesLine(at, at + 1)) {
                return TextEdit{{lineEnd(span.end()), 0}, "\n" + joined(edit.values)};
            }
            [[fallthrough]];
        case ValueEdit::Kind::AppendValue:
            return TextEdit{{span.end(), 0}, separator_ + joined(edit.values)};
        case ValueEdit::Kind::Remove:
            break;
        }
        return TextEdit{removal(at, at + edit.count - 1), {}};
    }

private:
    struct Value {
        Span span;
        int line;
    };

    bool sharesLine(int a, int b) const {
        return a >= 0 && b < countOf(values_) && values_[a].line == values_[b].line;
    }

    void adoptSeparator() {
        for (int at = 0; at + 1 < countOf(values_); ++at) {
            const int from = values_[at].span.end();
            std::string gap(text_.substr(from, values_[at + 1].span.offset - from));
            std::erase(gap, '"');
            if (sharesLine(at, at + 1) && !gap.empty() &&
                gap.find_first_not_of(" \t,;") == std::string::npos) {
                separator_ = gap;
                return;
            }
        }
    }

    std::string joined(const std::vector<std::string>& values) const {
        std::string result;
        for (const std::string& value : values) {
            result += (result.empty() ? "" : separator_) + value;
        }
        return result;
    }

    /// Past a comment, but before a mark that closes the fence around the case.
    int lineEnd(int from) const {
        const std::string_view rest = text_.substr(from, text_.find_first_of("\r\n", from) - from);
        const bool closesFence =
            rest.find("/*") == std::string_view::npos &&
            std::ranges::any_of(
                std::initializer_list<std::string_view>{"*/", "'''", R"(""")", "-->", "</", "`", ")\""},
                [&](auto mark) { return rest.find(mark) != std::string_view::npos; });
        return closesFence ? from : from + countOf(rest);
    }

    Span removal(int first, int last) const {
        int from = values_[first].span.offset;
        int to = values_[last].span.end();
        if (sharesLine(first - 1, first)) {
            from = values_[first - 1].span.end();
        } else if (sharesLine(last, last + 1)) {
            to = values_[last + 1].span.offset;
        } else if (const std::size_t above = text_.find_last_of('\n', from);
                   above != std::string_view::npos) {
            // The whole line goes, unless a comment would go with it.
            const int end = lineEnd(to);
            const auto isBlank = [&](int a, int b) {
                return text_.substr(a, b - a).find_first_not_of(" \t,;\"[]") == std::string_view::npos;
            };
            if (isBlank(static_cast<int>(above) + 1, from) && isBlank(to, end)) {
                from = static_cast<int>(above);
                to = end;
            }
        }
        return {from, to - from};
    }

    std::string_view text_;
    int implied_;
    CaseLayout layout_;
    std::vector<Value> values_;
    std::string separator_ = " ";
};

} // namespace

TextEdit toTextEdit(const ParsedText& parsed, const Case& inputCase, const ValueEdits& edits) {
    const Rewriter rewriter(parsed, inputCase);
    std::vector<TextEdit> parts;
    for (const ValueEdit& edit : edits) {
        if (auto part = rewriter.rewrite(edit)) {
            parts.push_back(std::move(*part));
        }
    }
    if (parts.empty()) {
        return {};
    }
    std::ranges::stable_sort(parts, {}, [](const TextEdit& part) { return part.span.offset; });
    TextEdit whole{{parts.front().span.offset, 0}, {}};
    for (const TextEdit& part : parts) {
        // Neighbouring removals may both claim the separator between them.
        const int kept = std::max(0, part.span.offset - whole.span.end());
        whole.text += parsed.source->text().substr(whole.span.end(), kept);
        whole.text += part.text;
        whole.span.length = std::max(whole.span.end(), part.span.end()) - whole.span.offset;
    }
    return whole;
}

bool needsPlainText(const ParsedText& parsed, const ValueEdits& edits) {
    return parsed.source->container().isReplaceOnly && std::ranges::any_of(edits, [](const ValueEdit& edit) {
               return edit.kind != ValueEdit::Kind::Replace;
           });
}

TextEdit minimalEdit(std::string_view before, std::string_view after) {
    const auto splits = [](std::string_view text, std::size_t at) {
        return at < text.size() && isContinuationByte(text[at]);
    };
    std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (head > 0 && (splits(before, head) || splits(after, head))) {
        --head;
    }
    before.remove_prefix(head);
    after.remove_prefix(head);
    std::size_t tail =
        std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1 -
        before.rbegin();
    while (tail > 0 && splits(before, before.size() - tail)) {
        --tail;
    }
    return {{static_cast<int>(head), static_cast<int>(before.size() - tail)},
            std::string(after.substr(0, after.size() - tail))};
}

} // namespace stepboard
