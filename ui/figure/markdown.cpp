#include "ui/figure/markdown.h"

#include "engine/core/range.h"
#include "ui/base/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

#include <cmath>

namespace stepboard {
namespace {

constexpr int longestPictureSide = 4096;
/// It captures the description and the name.
constexpr const char* pictureMarkup = R"(!\[([^\]\n]{0,500})\]\(([^()\n]{1,500})\))";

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

void appendRun(TextRuns& runs, QString text, FontFace face) {
    text.remove(markupBreaker);
    if (!runs.empty() && runs.back().face == face) {
        runs.back().text += text;
    } else if (!text.isEmpty()) {
        runs.push_back({text, face});
    }
}

/// Adds the runs of one line: `code`, **bold**, and the text of a link.
void appendInline(TextRuns& runs, const QString& line, FontFace face) {
    // `**` is bold only at the edges of a word, so that `2**10` and `f(**a)` stay. A Korean particle may
    // touch it.
    static const QRegularExpression markup(
        R"((?<!`)(`{1,3})(?![`\x{2060}])(?<code>.{1,2000}?)(?<!`)\1(?!`))"
        R"(|(?<![A-Za-z0-9_)\]*])\*\*(?![\s*])(?<bold>.{1,2000}?)(?<![\s*(])\*\*(?![A-Za-z0-9_*]))"
        R"(|＊＊(?<forced>.{1,2000}?)＊＊)"
        R"(|\[(?<link>[^\[\]]{1,500})\]\(https?://(?:[^\s()]++|\([^\s()]*\))*+\))");
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : markup.globalMatch(line)) {
        appendRun(runs, line.sliced(done, match.capturedStart() - done), face);
        if (match.hasCaptured(u"code")) {
            appendRun(runs, match.captured("code"), FontFace::Mono);
        } else if (match.hasCaptured(u"link")) {
            appendInline(runs, match.captured("link"), face);
        } else {
            appendInline(runs, match.captured("bold") + match.captured("forced"), FontFace::Bold);
        }
        done = match.capturedEnd();
    }
    appendRun(runs, line.sliced(done), face);
}

class MarkdownParser {
public:
    explicit MarkdownParser(PictureLoader loader) : loader_(std::move(loader)) {}

    std::vector<TextBlock> parse(const QString& text) {
        for (QString line : text.split('\n')) {
            takeLine(line.remove('\r').replace('\t', "    "));
        }
        std::erase_if(blocks_,
                      [](const TextBlock& each) { return each.runs.empty() && each.image.isNull(); });
        return std::move(blocks_);
    }

private:
    void takeLine(const QString& line) {
        static const QRegularExpression fence(R"(\A(`{3,}|~{3,})\s*([^`\s]*)\s*\z)");
        static const QRegularExpression formula(R"(\A\$\$((?:(?!\$\$).)+)\$\$\z)");
        static const QRegularExpression heading(R"(\A#{1,6} +)");
        // A number that another follows in the same way is a date, as in `2015. 7. 11.`
        static const QRegularExpression item(R"(\A(?:[-*+]|(\d{1,6}[.)])(?! +\d+\.)) +)");
        const QString text = line.trimmed();
        const qsizetype indent = text.isEmpty() ? line.size() : line.indexOf(text);
        if (!fence_.isEmpty()) {
            takeFenced(line.mid(std::min(indent, fenceIndent_)));
        } else if (text.isEmpty()) {
            isOpen_ = false;
        } else if (const auto opened = fence.match(text); opened.hasMatch()) {
            fence_ = opened.captured(1);
            fenceIndent_ = indent;
            isMath_ = opened.captured(2) == "math";
            start({isMath_ ? TextBlock::Kind::Paragraph : TextBlock::Kind::Code});
        } else if (const auto large = formula.match(text); large.hasMatch()) {
            addFormula(large.captured(1));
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

    void takeFenced(const QString& line) {
        if (line.trimmed().startsWith(fence_) &&
            line.trimmed().count(fence_.front()) == line.trimmed().size()) {
            fence_.clear();
        } else if (isMath_) {
            addFormula(line);
        } else {
            blocks_.back().runs.push_back({line, FontFace::Mono});
        }
    }

    void takeParagraphLine(const QString& text, qsizetype indent) {
        if (!isOpen_) {
            start({.listDepth = depthAt(indent)});
        } else if (!blocks_.back().runs.empty()) {
            // Indentation counts from that of the text above.
            const qsizetype above = itemIndents_.empty() ? 0 : itemIndents_.back() + 4;
            appendRun(blocks_.back().runs, '\n' + QString(std::max<qsizetype>(0, indent - above), ' '),
                      FontFace::Regular);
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
        blocks_.push_back(std::move(block));
        isOpen_ = false;
    }

    void addFormula(const QString& text) {
        if (!text.trimmed().isEmpty()) {
            start({TextBlock::Kind::Equation, {{text.trimmed(), FontFace::Bold}}});
        }
    }

    /// Adds text to the last block. A picture is a block of its own, so one line may become several blocks.
    void addText(const QString& text) {
        static const QRegularExpression picture("`[^`]{1,2000}`(*SKIP)(*FAIL)|" + QString(pictureMarkup));
        const TextBlock rest{.kind = blocks_.back().kind, .listDepth = blocks_.back().listDepth};
        const FontFace face = rest.kind == TextBlock::Kind::Heading ? FontFace::Bold : FontFace::Regular;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : picture.globalMatch(text)) {
            appendInline(blocks_.back().runs, text.sliced(done, match.capturedStart() - done).trimmed(),
                         face);
            blocks_.push_back(loader_.blockFor(match.captured(2), match.captured(1)));
            blocks_.push_back(rest);
            done = match.capturedEnd();
        }
        appendInline(blocks_.back().runs, text.sliced(done).trimmed(), face);
    }

    PictureLoader loader_;
    std::vector<TextBlock> blocks_;
    bool isOpen_ = false;                ///< The next line of text continues the last block.
    std::vector<qsizetype> itemIndents_; ///< Of the list items that are open, the outermost first.
    QString fence_; ///< The one that a block of code was opened with, until it is closed.
    qsizetype fenceIndent_ = 0;
    bool isMath_ = false;
};

} // namespace

std::vector<TextBlock> parseMarkdown(const QString& text, const PictureFiles& pictures) {
    return MarkdownParser({pictures, picturesNamedIn(text).size()}).parse(text);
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
