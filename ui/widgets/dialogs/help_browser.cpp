#include "ui/base/language.h"
#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/dialogs/dialogs.h"

#include <QDialog>
#include <QImageReader>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace stepboard {
namespace {

constexpr int pictureWidth = 700;

class Browser final : public QTextBrowser {
    /// Qt shows a picture at its full size, however narrow the window.
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        QImage image = QImageReader(':' + source().resolved(name).path()).read();
        if (image.width() > pictureWidth * devicePixelRatio()) {
            image = image.scaledToWidth(static_cast<int>(pictureWidth * devicePixelRatio()),
                                        Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatio());
        }
        return image;
    }
};

/// Adds the space that Qt's Markdown import omits in tables, above headings and between paragraphs.
void addMarkdownSpacing(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setTopMargin(10);
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        const auto isCode = [](const QTextBlock& b) {
            return b.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        };
        QTextCursor cursor(block);
        if (cursor.currentTable()) {
            continue;
        }
        QTextBlockFormat format = block.blockFormat();
        const bool continuesCode = isCode(block) && isCode(block.previous());
        format.setTopMargin(format.headingLevel() > 0 ? 22 : 10 * static_cast<int>(!continuesCode));
        format.setBottomMargin(0);
        if (isCode(block)) {
            format.setBackground(currentTheme().faint);
        }
        cursor.setBlockFormat(format);
    }
}

QTextBrowser* openReader(QWidget* parent, const QString& name, const QString& title, bool navigates) {
    delete parent->findChild<QDialog*>(name);
    auto* dialog = named(new QDialog(parent), name);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* browser = named(new Browser, {}, title);
    browser->document()->setDocumentMargin(22);
    setTextSize(browser, metrics::bodySize + 1);
    QToolButton* back = textButton("back", Text::tr("Back"), [browser] { browser->backward(); });
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QWidget* close = textButton("close", Text::tr("Close"), [dialog] { dialog->close(); });
    dialog->setLayout(columnOf({browser, rowOf({back, nullptr, close})}));
    back->setVisible(navigates);
    dialog->resize(QSize(820, 760).boundedTo(parent->size()));
    dialog->show();
    return browser;
}

QString tagged(const QString& tag, const QString& text) {
    return fill("<%1>%2</%1>", tag, text.toHtmlEscaped());
}

QString rangeText(Range range) {
    return fill("%1 – %2", range.low, range.high);
}

} // namespace

void showRules(QWidget* parent, const ProblemUi& problem) {
    const ProblemStatement statement = problem.statement();
    QString html = tagged("h2", problem.title()) + tagged("p", statement.summary) +
                   tagged("h3", Text::tr("Rules")) + "<ol>";
    for (const QString& rule : statement.rules) {
        html += tagged("li", rule);
    }
    html += "</ol>" + tagged("h3", Text::tr("Input")) + tagged("p", statement.input) +
            tagged("h3", Text::tr("Output")) + tagged("p", statement.output);
    html += tagged("h3", Text::tr("Limits")) + "<table cellpadding=5><tr><td></td>" +
            tagged("td", Text::tr("Original problem")) + tagged("td", "Stepboard") + "</tr>";
    for (const Field* field : statement.limits) {
        html += "<tr>" + tagged("td", problem.fieldNames(field->id).name) +
                tagged("td", rangeText(field->judgeLimits)) + tagged("td", rangeText(field->limits)) +
                "</tr>";
    }
    html += "</table>" + tagged("h3", Text::tr("The solution")) + tagged("p", statement.method) +
            tagged("p", statement.credit);
    openReader(parent, "rules-dialog", problem.title(), false)->setHtml(html);
}

void showManual(QWidget* parent) {
    QTextBrowser* browser = openReader(parent, "manual-dialog", Text::tr("Manual"), true);
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser,
                     [browser] { addMarkdownSpacing(*browser->document()); });
    browser->setSource(QUrl(currentLanguage() == "ko" ? "qrc:/docs/manual.ko.md" : "qrc:/docs/README.md"));
}

} // namespace stepboard
