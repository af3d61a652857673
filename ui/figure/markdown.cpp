#include "ui/figure/markdown.h"

#include "engine/core/range.h"
#include "ui/base/text.h"
#include "ui/figure/formula.h"
#include "ui/figure/inline_markup.h"
#include "ui/figure/syntax.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

#include <cmath>

namespace stepboard {
namespace {

constexpr int longestPictureSide = 4096;
/// It captures the description, the name and any width.
constexpr const char* pictureMarkup =
    R"(!\[([^\]\n]{0,500})\]\(([^()\n]{1,500})\)(?:\{width=(100|[1-9]\d?)%\})?)";

/// Decodes each of a slide's pictures once, and shrinks them so that together they take no more memory than
/// one of the largest size.
class PictureLoader {
public:
    PictureLoader(const PictureFiles& pictures, qsizetype count)
        : pictures_(pictures), maxPixels_(double{longestPictureSide} * longestPictureSide /
                                          static_cast<double>(std::max<qsizetype>(1, count))) {}

    TextBlock blockFor(const QString& name, const QString& description) {
        if (!decoded_.contains(name)) {
            const QImage image = decodePicture(pictures_.value(name));
            const double scale = std::sqrt(maxPixels_ / (1.0 * image.width() * image.height()));
            decoded_[name] = scale < 1 ? image.scaled((image.size() * scale).expandedTo({1, 1}),
                                                      Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                       : image;
        }
        if (!decoded_[name].isNull()) {
            return {.kind = TextBlock::Kind::Picture, .image = decoded_[name], .description = description};
        }
        const QString error =
            pictures_.contains(name)
                ? fill(Text::tr("the picture “%1” cannot be shown: it must be a PNG or JPEG file of up to %2 "
                                "pixels a side"),
                       name, longestPictureSide)
                : fill(Text::tr("the picture “%1” cannot be shown: the slide has no picture with that name"),
                       name);
        return {.runs = {{'[' + error + ']'}}, .pictureError = error};
    }

private:
    const PictureFiles& pictures_;
    double maxPixels_;
    QMap<QString, QImage> decoded_;
};

/// Returns the alignment of each column if this line is the one under a table's header, such as `|---|--:|`.
std::vector<Qt::Alignment> columnsRuledBy(const QString& line) {
    static const QRegularExpression rule(R"(\A:?-+:?\z)");
    const QStringList cells = line.contains('|') ? splitTableRow(line) : QStringList();
    if (cells.size() > TextTable::maxColumns || cells.filter(rule).size() != cells.size()) {
        return {};
    }
    return mapToList<std::vector<Qt::Alignment>>(cells, [](const QString& cell) {
        const Qt::Alignment other = cell.startsWith(':') ? Qt::AlignHCenter : Qt::AlignRight;
        return cell.endsWith(':') ? other : Qt::AlignLeft;
    });
}

class MarkdownParser {
public:
    MarkdownParser(QString text, PictureLoader loader)
        : lines_(text.remove('\r').replace('\t', "    ").split('\n')), loader_(std::move(loader)) {}

    std::vector<TextBlock> parse() {
        for (; at_ < lines_.size(); ++at_) {
            takeLine(lines_[at_]);
        }
        std::erase_if(blocks_, [](const TextBlock& each) {
            return each.runs.empty() && each.image.isNull() && each.table.rows.empty();
        });
        return std::move(blocks_);
    }

private:
    void takeLine(const QString& line) {
        static const QRegularExpression fence(R"(\A(?|(`{3,}|~{3,})\s*([^`\s]*)|(\$\$))\z)");
        static const QRegularExpression formula(R"(\A(?|\$\$((?:[^$]++|\$(?!\$))++)\$\$|\\\[(.+)\\\])\z)");
        static const QRegularExpression heading(R"(\A#{1,6} +)");
        // A number that another follows in the same way is a date, as in `2015. 7. 11.`
        static const QRegularExpression item(R"(\A(?:[-*+]|(\d{1,6}[.)])(?! +\d+\.)) +)");
        const QString text = line.trimmed();
        const qsizetype indent = line.indexOf(text);
        if (text.isEmpty() || (text == "-" && line.endsWith(' '))) { // Or an item with nothing typed yet.
            isOpen_ = false;
        } else if (const auto opened = fence.match(text); opened.hasMatch()) {
            takeFenced(opened.captured(1), opened.captured(2), indent);
        } else if (const auto large = formula.match(text); large.hasMatch()) {
            start({TextBlock::Kind::Equation});
            addFormula(large.captured(1));
        } else if (startsTable()) {
            takeTable();
        } else if (const auto title = heading.match(text); title.hasMatch()) {
            start({.kind = TextBlock::Kind::Heading, .listDepth = depthAt(indent)});
            addText(text.sliced(title.capturedEnd()));
        } else if (const auto marked = item.match(text); marked.hasMatch()) {
            start({.listDepth = depthAt(indent) + 1,
                   .listMarker = marked.hasCaptured(1) ? marked.captured(1) : "•"});
            itemIndents_.push_back(indent);
            isOpen_ = true;
            addText(text.sliced(marked.capturedEnd()));
        } else {
            takeParagraphLine(text, indent);
        }
    }

    /// Takes the lines up to the closing fence, as code or as a formula.
    void takeFenced(const QString& fence, const QString& language, qsizetype fenceIndent) {
        const bool isFormula = fence == "$$" || language == "math";
        start({isFormula ? TextBlock::Kind::Equation : TextBlock::Kind::Code});
        QStringList inside;
        while (++at_ < lines_.size()) {
            const QString text = lines_[at_].trimmed();
            if (text.startsWith(fence) && text.count(fence.front()) == text.size()) {
                break;
            }
            inside << lines_[at_].mid(text.isEmpty() ? fenceIndent
                                                     : std::min(lines_[at_].indexOf(text), fenceIndent));
        }
        if (isFormula) {
            addFormula(inside.join(' '));
        } else {
            const QString code = inside.join('\n');
            blocks_.back().runs =
                highlightCode(code, language.isEmpty() ? guessSyntax(code) : syntaxNamed(language));
        }
    }

    bool isTableRow(qsizetype index) const {
        return lines_.value(index).contains('|') &&
               splitTableRow(lines_[index]).size() <= TextTable::maxColumns;
    }
    bool startsTable() const { return isTableRow(at_) && !columnsRuledBy(lines_.value(at_ + 1)).empty(); }

    void takeTable() {
        start({.kind = TextBlock::Kind::Table, .table = {.alignments = columnsRuledBy(lines_[at_ + 1])}});
        addTableRow(lines_[at_++], FontFace::Bold);
        while (isTableRow(at_ + 1)) {
            addTableRow(lines_[++at_], FontFace::Regular);
        }
        TextTable& table = blocks_.back().table;
        for (std::vector<TextRuns>& row : table.rows) {
            row.resize(table.alignments.size());
        }
    }

    /// Adds a row to the last block. A row with more cells than the header adds columns.
    void addTableRow(const QString& line, FontFace face) {
        TextBlock& block = blocks_.back();
        std::vector<TextRuns>& row = block.table.rows.emplace_back();
        for (const QString& cell : splitTableRow(line)) {
            appendInline(row.emplace_back(), cell, {{}, face}, block.unknownCommands);
        }
        block.table.alignments.resize(std::max(block.table.alignments.size(), row.size()), Qt::AlignLeft);
    }

    void takeParagraphLine(const QString& text, qsizetype indent) {
        if (!isOpen_) {
            start({.listDepth = depthAt(indent)});
        } else if (!blocks_.back().runs.empty()) {
            // Indentation counts from that of the text above.
            const qsizetype above = itemIndents_.empty() ? 0 : itemIndents_.back() + 4;
            appendRun(blocks_.back().runs, {'\n' + QString(std::max<qsizetype>(0, indent - above), ' ')});
        }
        isOpen_ = true;
        addText(text);
    }

    /// Closes the lists that this indentation lies outside of, and returns how many stay open.
    int depthAt(qsizetype indent) {
        while (!itemIndents_.empty() && indent < itemIndents_.back() + 2) {
            itemIndents_.pop_back();
        }
        return countOf(itemIndents_);
    }

    void start(TextBlock block) {
        add(std::move(block));
        isOpen_ = false;
    }

    void add(TextBlock block) { blocks_.emplace_back(std::move(block)).line = at_; }

    void addFormula(const QString& tex) {
        ParsedFormula formula = parseFormula(tex.trimmed(), true);
        blocks_.back().runs = std::move(formula.runs);
        blocks_.back().unknownCommands = formula.unknownCommands;
    }

    /// Adds text to the last block. A picture is a block of its own, so one line may become several blocks.
    void addText(const QString& text) {
        static const QRegularExpression picture("`[^`]{1,2000}`(*SKIP)(*FAIL)|" + QString(pictureMarkup));
        const TextBlock rest{.kind = blocks_.back().kind, .listDepth = blocks_.back().listDepth};
        const FontFace face = rest.kind == TextBlock::Kind::Heading ? FontFace::Bold : FontFace::Regular;
        const auto addInline = [&](const QString& part) {
            appendInline(blocks_.back().runs, part.trimmed(), {{}, face}, blocks_.back().unknownCommands);
        };
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : picture.globalMatch(text)) {
            addInline(text.sliced(done, match.capturedStart() - done));
            add(loader_.blockFor(match.captured(2), match.captured(1)));
            blocks_.back().widthPercent = match.captured(3).toInt();
            add(rest);
            done = match.capturedEnd();
        }
        addInline(text.sliced(done));
    }

    QStringList lines_;
    int at_ = 0; ///< The index of the line that is being read.
    PictureLoader loader_;
    std::vector<TextBlock> blocks_;
    bool isOpen_ = false;                ///< The next line of text continues the last block.
    std::vector<qsizetype> itemIndents_; ///< Of the list items that are open, the outermost first.
};

} // namespace

std::vector<TextBlock> parseMarkdown(const QString& text, const PictureFiles& pictures) {
    return MarkdownParser(text, {pictures, picturesNamedIn(text).size()}).parse();
}

QStringList picturesNamedIn(const QString& text) {
    static const QRegularExpression picture(pictureMarkup);
    QStringList names;
    for (const QRegularExpressionMatch& match : picture.globalMatch(text)) {
        names << match.captured(2);
    }
    names.removeDuplicates();
    return names;
}

QString withPictureChanged(QString line, int index, const std::function<QString(const QString&)>& change) {
    static const QRegularExpression picture(pictureMarkup);
    for (const QRegularExpressionMatch& match : picture.globalMatch(line)) {
        if (index-- == 0) {
            const QString bare = fill("![%1](%2)", match.captured(1), match.captured(2));
            return line.replace(match.capturedStart(), match.capturedLength(), change(bare));
        }
    }
    return line;
}

QImage decodePicture(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    const bool fits =
        !bytes.isEmpty() && std::max(reader.size().width(), reader.size().height()) <= longestPictureSide;
    return fits ? reader.read() : QImage();
}

} // namespace stepboard
