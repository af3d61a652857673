// Qt's own parser needs fonts, and so a `QGuiApplication`, which `solve` does without.
#include "engine/input/characters.h"
#include "ui/base/text.h"
#include "ui/files/web_page.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>
#include <memory>
#include <mutex>

namespace stepboard {
namespace {

bool looksLikeHtml(std::string_view text) {
    static const QRegularExpression opening(
        R"(\A\s*(<!--.*?-->\s*)*<(\?xml|!doctype|html|(head|meta|body|main|)"
        R"(article|section|div|span|p|pre|code|h\d|table|ul|ol|textarea)[\s>]))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    constexpr std::size_t longestOpening = 2000;
    return opening.match(toText(text.substr(0, longestOpening))).hasMatch() &&
           text[text.find_last_not_of(" \t\n")] == '>' && text.find("\n```") == std::string_view::npos;
}

std::string_view viewOf(const xmlChar* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

bool isOneOf(const xmlNode& node, std::initializer_list<std::string_view> names) {
    return node.type == XML_ELEMENT_NODE && std::ranges::count(names, viewOf(node.name)) > 0;
}

bool countsUp(std::string_view text) {
    int count = 0;
    for (const QString& line : toText(text).remove('`').split('\n', Qt::SkipEmptyParts)) {
        if (!line.trimmed().isEmpty() && line.toInt() != ++count) {
            return false;
        }
    }
    return count > 1;
}

class TextExtractor {
public:
    /// Without recursion, since a page may nest as deep as it likes.
    std::string textOf(const xmlDoc& page) {
        for (const xmlNode* node = page.children; node;) {
            if (enter(*node) && node->children) {
                node = node->children;
                continue;
            }
            for (leave(*node); !node->next && node->parent->type == XML_ELEMENT_NODE; leave(*node)) {
                node = node->parent;
            }
            node = node->next;
        }
        endLine();
        return std::move(text_);
    }

private:
    /// False if nothing inside it is shown.
    bool enter(const xmlNode& node) {
        const std::string_view content = node.type == XML_DTD_NODE ? "" : viewOf(node.content);
        const bool isBlank = content.find_first_not_of(" \t\n") == std::string_view::npos;
        if (node.type == XML_TEXT_NODE && !(isBlank && text_.ends_with("\n\n"))) {
            text_ += content;
        } else if (node.type == XML_COMMENT_NODE && !isBlank &&
                   content.find_first_not_of("0123456789LD, \t\n") == std::string_view::npos) {
            text_ += "<!--" + std::string(content) + "-->";
        } else if (isOneOf(node, {"br"})) {
            text_ += '\n';
        }
        markEdge(node);
        if (isOneOf(node, {"a", "td"})) {
            innermost_ = {&node, text_.size()};
        }
        return node.type == XML_ELEMENT_NODE &&
               !isOneOf(node, {"script", "style", "svg", "select", "nav", "footer"});
    }

    /// A link's number leads to another page, and a cell that counts up numbers the lines of the next.
    void leave(const xmlNode& node) {
        if (const auto [opened, start] = innermost_; opened == &node && start < text_.size()) {
            const std::string_view inside = std::string_view(text_).substr(start);
            if (isOneOf(node, {"a"}) ? std::ranges::all_of(inside, isDigit) : node.next && countsUp(inside)) {
                text_.resize(start);
            }
        }
        markEdge(node);
    }

    void markEdge(const xmlNode& node) {
        if (isOneOf(node, {"pre", "textarea"})) {
            endLine();
            text_ += "```\n";
        } else if (isOneOf(node, {"title", "h1",  "h2",      "h3",         "h4",      "h5",  "h6",
                                  "p",     "div", "section", "li",         "dt",      "dd",  "td",
                                  "th",    "hr",  "button",  "blockquote", "summary", "samp"})) {
            endLine();
        }
    }

    void endLine() {
        text_.resize(text_.find_last_not_of(" \t") + 1);
        text_ += text_.empty() || text_.ends_with('\n') ? "" : "\n";
    }

    std::string text_;
    std::pair<const xmlNode*, std::size_t> innermost_; ///< The last link or cell, and where its text starts.
};

} // namespace

std::optional<std::string> textOfHtml(const std::string& text) {
    if (!looksLikeHtml(text)) {
        return std::nullopt;
    }
    static std::once_flag once;
    std::call_once(once, xmlInitParser);
    constexpr int quietly =
        HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> page(
        htmlReadMemory(text.data(), static_cast<int>(text.size()), nullptr, "UTF-8",
                       quietly | int{XML_PARSE_HUGE}),
        xmlFreeDoc);
    return page ? std::optional(TextExtractor().textOf(*page)) : std::nullopt;
}

} // namespace stepboard
