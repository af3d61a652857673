#include "ui/export/web/html_text.h"

#include "ui/base/text.h"
#include "ui/export/formats.h"
#include "ui/figure/listing.h"

namespace stepboard {
namespace {

QString escaped(const QString& text) {
    return printable(text).toHtmlEscaped();
}

QString wrapped(const QString& tag, const QString& html) {
    return tag.isEmpty() ? html : '<' + tag + '>' + html + "</" + tag.section(' ', 0, 0) + '>';
}

QString withClass(const QString& tag, const QString& name) {
    return name.isEmpty() ? tag : fill(R"(%1 class="%2")", tag, name);
}

QString htmlOfRuns(const TextRuns& runs) {
    constexpr std::array scripts{"", "sup", "sub"};
    constexpr std::array tokens{"", "keyword", "literal", "comment"};
    QString html;
    for (const TextRun& run : runs) {
        const bool isBold = run.face == FontFace::Bold || run.face == FontFace::BoldItalic;
        const bool isItalic = run.face == FontFace::Italic || run.face == FontFace::BoldItalic;
        QString part = escaped(run.text);
        part = wrapped(
            run.face == FontFace::Mono ? withClass("code", tokens[static_cast<int>(run.token)]) : "", part);
        part = wrapped(isBold ? "strong" : "", wrapped(isItalic ? "i" : "", part));
        part = wrapped(scripts[static_cast<int>(run.script)], part);
        html += wrapped(run.link.isEmpty()
                            ? ""
                            : fill(R"(a href="%1" target="_blank" rel="noreferrer")", escaped(run.link)),
                        part);
    }
    return html;
}

QString htmlOfTable(const TextTable& table) {
    QString rows;
    for (const std::vector<TextRuns>& row : table.rows) {
        QString cells;
        for (int column = 0; column < countOf(row); ++column) {
            const Qt::Alignment alignment = table.alignments[column];
            const char* unlessLeft = alignment == Qt::AlignRight ? "right" : "center";
            cells += wrapped(
                withClass(rows.isEmpty() ? "th" : "td", alignment == Qt::AlignLeft ? "left" : unlessLeft),
                htmlOfRuns(row[column]));
        }
        rows += wrapped("tr", cells);
    }
    return wrapped(withClass("div", "table"), wrapped("table", rows));
}

QString htmlOfBlock(const TextBlock& block) {
    constexpr int widestPicture = 1200;
    if (const QImage& image = block.image; !image.isNull()) {
        return htmlOfImage(
            image.scaledToWidth(std::min(image.width(), widestPicture), Qt::SmoothTransformation),
            image.hasAlphaChannel() ? "png" : "jpeg", block.description,
            block.widthPercent > 0 ? QString::number(block.widthPercent) + '%' : QString());
    }
    if (block.kind == TextBlock::Kind::Table) {
        return htmlOfTable(block.table);
    }
    constexpr std::array tags{"p", "h2", "pre", R"(p class="formula")", "p"}; // By kind.
    return wrapped(tags[static_cast<int>(block.kind)], htmlOfRuns(block.runs));
}

} // namespace

QString htmlElement(const QString& tag, const QString& text) {
    return text.isEmpty() ? QString() : wrapped(tag, escaped(text));
}

QString htmlOf(std::span<const TextBlock> blocks) {
    QString html;
    QStringList open; // The tag of the list at each depth. Each has an open item.
    const auto closeTo = [&](int depth) {
        while (open.size() > depth) {
            html += "</li></" + open.takeLast() + '>';
        }
    };
    for (const TextBlock& block : blocks) {
        closeTo(block.listDepth);
        if (!block.listMarker.isEmpty()) {
            const bool isBullet = block.listMarker == "•";
            const QString tag = isBullet ? "ul" : "ol";
            if (open.size() == block.listDepth && open.endsWith(tag)) {
                html += "</li>";
            } else {
                closeTo(block.listDepth - 1);
                html += '<' + tag + '>';
                open << tag;
            }
            html +=
                isBullet ? "<li>" : QString(R"(<li value="%1">)").arg(block.listMarker.chopped(1).toInt());
        }
        html += htmlOfBlock(block);
    }
    closeTo(0);
    return html;
}

QString htmlOfCode(const std::vector<Panel>& panels) {
    QString html;
    for (const Panel& panel : panels) {
        if (const auto code = std::dynamic_pointer_cast<const CodeFigure>(panel.figure)) {
            QString lines;
            for (const Listing::Line& line : code->lines()) {
                const QString marks =
                    QString(code->isActive(line) ? "active " : "") + (line.differs ? "differs" : "");
                lines += wrapped(withClass("span", marks.trimmed()),
                                 htmlOfRuns(highlightCode(line.text, code->syntax())) + '\n');
            }
            html += wrapped("h2",
                            escaped(panel.title) + htmlElement(withClass("span", "differs"), panel.boxKey)) +
                    wrapped(R"(pre class="listing" tabindex="0")", lines);
        }
    }
    return html;
}

QString htmlOfImage(const QImage& image, const char* format, const QString& description,
                    const QString& width) {
    return fill(R"(<img alt="%1"%2 src="data:image/%3;base64,%4">)", escaped(description),
                width.isEmpty() ? QString() : fill(R"( width="%1")", width), QString(format),
                QString::fromLatin1(encodeImage(image, format).toBase64()));
}

} // namespace stepboard
