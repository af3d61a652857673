#include "ui/widgets/check/report_view.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/appearance.h"

#include <QTextBlock>

namespace stepboard {

ReportView::ReportView() {
    setObjectName("account");
    setAccessibleName(Text::tr("Result"));
    setReadOnly(true);
    document()->setDocumentMargin(10);
    connect(&Appearance::instance(), &Appearance::changed, this, &ReportView::rebuildText);
}

void ReportView::showReport(std::vector<ReportParagraph> report, bool passed) {
    if (report != report_ || passed != passed_) {
        report_ = std::move(report);
        passed_ = passed;
        rebuildText();
    }
}

void ReportView::rebuildText() {
    using Kind = ReportParagraph::Kind;
    const Theme& theme = currentTheme();
    const std::array types{
        TextStyle{metrics::answerSize, (passed_ ? theme.green : theme.red).strong, FontFace::Bold},
        TextStyle{metrics::bodySize, theme.foreground, FontFace::Bold},
        TextStyle{metrics::bodySize, theme.foreground}, TextStyle{metrics::smallSize, theme.muted},
        TextStyle{metrics::smallSize, theme.foreground, FontFace::Mono}};
    clear();
    QTextCursor cursor(document());
    for (const auto& [kind, text] : report_) {
        const TextStyle& type = types[static_cast<int>(kind)];
        QTextCharFormat letters;
        letters.setFont(fontOf(type.face, type.size));
        letters.setForeground(type.colour);
        QTextBlockFormat block;
        block.setTopMargin(kind == Kind::Subheading ? 8 : 4);
        block.setBackground(kind == Kind::Code ? QBrush(theme.faint) : QBrush());
        if (cursor.atStart()) {
            cursor.setBlockFormat(block);
        } else {
            cursor.insertBlock(block);
        }
        cursor.insertText(normalizeText(text).replace('\n', QChar::LineSeparator), letters);
    }
    moveCursor(QTextCursor::Start);
}

} // namespace stepboard
