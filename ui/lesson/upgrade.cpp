#include "ui/lesson/upgrade.h"

#include "engine/core/range.h"
#include "ui/figure/formula.h"
#include "ui/figure/inline_markup.h"
#include "ui/figure/markdown.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

#include <list>

namespace stepboard {
namespace {

// Private characters, which are taken out again after parsing.
constexpr QChar boldEnd(0xE001);
constexpr QChar numberTag(0xE002);

/// An ASCII character is hidden from the parser by adding this to it.
constexpr char16_t hiddenAscii = 0xE100;

/// Hides from the parser what looks like markup but is meant as code, so that it comes back as it was typed.
QString withCodeHidden(const QString& text) {
    static const std::array patterns{
        // A product, `a*b`. This is the only one that format 2 hid too.
        QRegularExpression(R"((?<=[A-Za-z0-9)\]])\*(?=[A-Za-z0-9(]))"),
        // A negative factor, `a[i]*-1`, unless the star ends emphasis.
        QRegularExpression(R"((?<![\w)\]*])\*[^\s*][^*\n]*+\*(*SKIP)(*FAIL)|(?<=[)\]])\*(?=-[\w(]))"),
        // A power, `2**10`.
        QRegularExpression(R"((?<=[A-Za-z0-9)])\*\*(?=\d)(?!\d\S*\*\*(?!\d)))"),
        // A Python name.
        QRegularExpression("__(?:name|main|init|len|str|repr|lt|eq)__"),
        // A date, `2015. 7. 11.`
        QRegularExpression(R"((?m)^ *\d+\K\.(?= +\d+\.))"),
        // The line breaks of a pasted sample.
        QRegularExpression(R"((?m)^\d[\d LD]*\K\n(?=\d[\d LD]*$))"),
        // A line that only looks like the address of a link, `[1]: x`.
        QRegularExpression(R"((?m)^(?=\[[^\]\n]+\]: *+(?!https?:|picture-))\[)"),
        // An index and a call, `dp[i][j](k)`, which is no link.
        QRegularExpression(R"((?<=[A-Za-z0-9)\]])\[(?=(?:[^\[\]\n]|\[[^\[\]\n]*+\])*+\]\((?!https?:)))"),
        // A comparison, `> 5`, unless it is a line of a longer quotation.
        QRegularExpression(R"((?m)(?:\A|^(?! *>).*\n) *\K>(?=(?:=| *-?\d++(?![.)] )).*+(?!\n *>)))"),
        // The backslashes of a Windows path, `C:\temp\*.txt`, unless they were doubled.
        QRegularExpression(R"((?:\b[A-Za-z]:(?=\\[^\\])|\G(?!\A))[^\s\\]*+\K\\(?:\*(?!\*)|_)?)")};
    QString hidden = text;
    for (const QRegularExpression& pattern : patterns) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at) {
                hidden[at] = QChar(hiddenAscii + text[at].unicode());
            }
        }
    }
    return hidden;
}

/// Repeats the number of each list item at the end of its line, since Qt 6.4 does not keep it.
QString withNumbersTagged(QString text) {
    static const QRegularExpression item(R"((?m)^([ \t>]*+(?:[-*+] +)?(\d{1,6})[.)] .*[^\s\\]))");
    return text.replace(item, QString("\\1 ") + numberTag + "\\2");
}

/// Matches what `withNumbersTagged` adds, and captures the number.
const QRegularExpression& taggedNumber() {
    static const QRegularExpression tagged(QString(" ?") + numberTag + R"((\d+))");
    return tagged;
}

/// Returns the CommonMark that format 2 handed to Qt for these words.
QString preparedForQt(QString text) {
    // As code, so that its stars and brackets stay what they are.
    static const QRegularExpression formula(R"(^( *)\$\$(.+)\$\$ *$)", QRegularExpression::MultilineOption);
    // Bold may not end between a bracket and a letter, where a Korean particle follows.
    static const QRegularExpression boldBeforeParticle(R"((?<=[)\]`”’%?!])\*\*(?=\p{Hangul}))");
    return text.replace(formula, "\\1```math\n\\1\\2\n\\1```")
        .replace(boldBeforeParticle, boldEnd + QString("**"))
        .replace("![](", "![…]("); // Qt 6.4 drops a picture that has no description.
}

QString withCodeRestored(QString text) {
    text.remove(taggedNumber());
    for (QChar& letter : text) {
        letter = (letter.unicode() & 0xFF80) == hiddenAscii ? QChar(letter.unicode() - hiddenAscii) : letter;
    }
    return text.remove(boldEnd).replace(QChar::LineSeparator, '\n');
}

FontFace faceOf(const QTextCharFormat& format) {
    if (format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
        return FontFace::Mono;
    }
    return format.fontWeight() > QFont::Normal || format.fontItalic() ? FontFace::Bold : FontFace::Regular;
}

/// Parses the words as format 2 did. Qt's time grows with the square of a list's length, so a long text is
/// parsed in parts, which each start at an outermost item.
std::list<QTextDocument> parsedInParts(const QString& commonMark) {
    constexpr int linesOfAPart = 200;
    static const QRegularExpression item(R"(\A(?:[-*+]|1[.)]|\d+\.) +\S)");
    QList<QStringList> parts(1);
    bool isInFence = false;
    for (const QString& line : preparedForQt(withNumbersTagged(withCodeHidden(commonMark))).split('\n')) {
        if (parts.back().size() >= linesOfAPart && !isInFence && line.contains(item)) {
            parts.emplace_back();
        }
        isInFence = isInFence != (line.trimmed().startsWith("```") || line.trimmed().startsWith("~~~"));
        parts.back() << line;
    }
    std::list<QTextDocument> documents;
    for (const QStringList& lines : parts) {
        documents.emplace_back().setMarkdown(lines.join('\n'), QTextDocument::MarkdownNoHTML);
    }
    return documents;
}

/// Writes what Qt made of format 2's words in the markup of format 3.
class MarkupWriter {
public:
    /// With `escapesAll`, it escapes all that could be taken for markup. That is exact, but hard to edit.
    explicit MarkupWriter(bool escapesAll) : escapesAll_(escapesAll) {}

    QString write(const std::list<QTextDocument>& parts) {
        for (const QTextDocument& part : parts) {
            // A part starts at an item, so its list may go on from the one before.
            if (const QTextList* list = part.begin().textList(); list && outerItems_ > 0) {
                itemCounts_[list] = outerItems_;
            }
            writePart(part);
        }
        endCode();
        return text_;
    }

private:
    void writePart(const QTextDocument& document) {
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            const QTextBlockFormat format = block.blockFormat();
            const bool isMath = format.stringProperty(QTextFormat::BlockCodeLanguage) == "math";
            if (format.hasProperty(QTextFormat::BlockCodeLanguage) && !isMath) {
                language_ = code_.isEmpty()
                                ? withCodeRestored(format.stringProperty(QTextFormat::BlockCodeLanguage))
                                : language_;
                code_ << withCodeRestored(block.text());
                continue;
            }
            endCode();
            if (isMath) {
                addFormula(escapeFormula(withCodeRestored(block.text()).trimmed()));
            } else if (const QString text = markupOf(block); !text.isEmpty()) {
                add(linePrefixOf(block), text, block.textList() != nullptr);
            }
            if (const QTextList* list = block.textList();
                list ? list->format().indent() == 1 : format.indent() == 0) {
                outerItems_ = itemCounts_.value(list);
            }
        }
    }

    void add(const QString& lead, const QString& text, bool isItem = false) {
        text_ +=
            QString(text_.isEmpty() ? 0 : 2 - static_cast<int>(isItem && endsInItem_), '\n') + lead + text;
        endsInItem_ = isItem;
    }

    void addFormula(const QString& formula) {
        if (!formula.isEmpty()) {
            add({}, formula.contains('$') ? "```math\n" + formula + "\n```" : "$$ " + formula + " $$");
        }
    }

    void endCode() {
        if (!code_.isEmpty()) {
            const QString lines = std::exchange(code_, {}).join('\n');
            const QString fence = lines.contains("```") ? "~~~~~~~~" : "```";
            add({}, fence + language_ + '\n' + lines + '\n' + fence);
        }
    }

    /// Returns the indentation, and the marker of a list item or a heading.
    QString linePrefixOf(const QTextBlock& block) {
        constexpr int step = 4;
        const QTextList* list = block.textList();
        if (!list) {
            return QString(step * block.blockFormat().indent(), ' ') +
                   (block.blockFormat().headingLevel() > 0 ? "# " : "");
        }
        const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
        return QString(step * (list->format().indent() - 1), ' ') +
               (isNumbered ? QString::number(numberOf(block)) + ". " : QString("- "));
    }

    /// Returns the number of a list item. A list starts at the number that was typed, and counts on from it.
    int numberOf(const QTextBlock& item) {
        if (itemCounts_.contains(item.textList())) {
            return ++itemCounts_[item.textList()];
        }
        const QRegularExpressionMatch typed = taggedNumber().match(item.text());
        return itemCounts_[item.textList()] = typed.hasMatch() ? typed.captured(1).toInt() : 1;
    }

    QString literal(QString text) const {
        static const QRegularExpression special(R"((?m)(?=[*＊`(|{])|(?<=[*＊`$\\])|^(?=[-+#$~\d]))");
        return escapesAll_ ? text.replace(special, markupBreaker) : text;
    }

    QString markupOf(const QTextBlock& block) const {
        static const QRegularExpression plainAddress(R"(\Ahttps?://(?:[^\s()]++|\([^\s()]*\))*+\z)");
        QString markup;
        for (auto at = block.begin(); !at.atEnd(); ++at) {
            const QTextCharFormat format = at.fragment().charFormat();
            if (format.isImageFormat()) {
                const QString description =
                    withCodeRestored(format.stringProperty(QTextFormat::ImageAltText)).remove(']');
                markup += "![" + (description == "…" ? "" : description) + "](" +
                          withCodeRestored(format.toImageFormat().name()) + ')';
                continue;
            }
            const QString text = withCodeRestored(at.fragment().text());
            const FontFace face = block.blockFormat().headingLevel() > 0 ? FontFace::Regular : faceOf(format);
            const QString bold = escapesAll_ ? boldAnywhere.toString() : "**";
            const QString mark = face == FontFace::Bold ? bold : QString(face == FontFace::Mono ? 1 : 0, '`');
            const QString marked =
                mark + (face == FontFace::Mono && !text.contains('`') ? text : literal(text)) + mark;
            const QString address = withCodeRestored(format.anchorHref());
            markup += address.contains(plainAddress) && !text.contains('[') && !text.contains(']')
                          ? '[' + marked + "](" + address + ')'
                          : marked;
        }
        return markup;
    }

    bool escapesAll_;
    QString text_;
    bool endsInItem_ = false;
    QStringList code_;
    QString language_;
    QHash<const QTextList*, int> itemCounts_;
    /// How far the outermost list has counted, if the text so far ends in a numbered one.
    int outerItems_ = 0;
};

bool lookAlike(const std::vector<TextBlock>& some, const std::vector<TextBlock>& others) {
    return std::ranges::equal(some, others, [](const TextBlock& one, const TextBlock& other) {
        return one.kind == other.kind && one.listDepth == other.listDepth &&
               one.listMarker == other.listMarker && one.runs == other.runs;
    });
}

QJsonValue upgradedText(const QJsonValue& text) {
    if (!text.isObject()) {
        return text.isString() ? upgradedMarkdown(text.toString()) : text;
    }
    QJsonObject languages = text.toObject();
    for (QJsonValueRef markup : languages) {
        markup = markup.isString() ? QJsonValue(upgradedMarkdown(markup.toString())) : QJsonValue(markup);
    }
    return languages;
}

} // namespace

QString upgradedMarkdown(const QString& commonMark) {
    const std::list<QTextDocument> parts = parsedInParts(commonMark);
    QString exact = MarkupWriter(true).write(parts);
    const std::vector<TextBlock> look = parseMarkdown(exact);
    for (const QString& plainer : {commonMark, MarkupWriter(false).write(parts)}) {
        if (lookAlike(parseMarkdown(plainer), look)) {
            return plainer;
        }
    }
    return exact;
}

QJsonObject upgradedSlide(QJsonObject slide, int version) {
    // In version 1 every slide had a figure, so one that names no problem is damaged.
    if (version < 2 && !slide.contains("problem")) {
        slide["problem"] = "";
    }
    if (version < 3 && slide.contains("words")) {
        slide["words"] = upgradedText(slide["words"]);
    }
    return slide;
}

} // namespace stepboard
