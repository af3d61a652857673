#include "ui/check/feedback.h"

#include "ui/base/text.h"
#include "ui/check/report.h"
#include "ui/export/export.h"
#include "ui/files/saving.h"
#include "ui/scene/framed_scene.h"

#include <QDir>

namespace stepboard {
namespace {

class FeedbackPage final : public Figure {
public:
    FeedbackPage(const CheckResult& result, std::vector<ReportParagraph> report, FigurePtr picture)
        : result_(result), report_(std::move(report)), picture_(std::move(picture)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        constexpr double paperMargin = 62;
        constexpr double minPicture = 260;
        const Theme& theme = canvas.theme();
        QRectF rest = area.adjusted(paperMargin, paperMargin, -paperMargin, -paperMargin);
        const QRectF top = takeTop(rest, titleHeight);
        canvas.text(top.adjusted(0, 0, -170, 0), printable(result_.file),
                    {metrics::titleSize, theme.foreground, FontFace::Bold}, Qt::AlignLeft);
        canvas.text(top, fill("%1 / 100", result_.report.score),
                    {metrics::titleSize, theme.foreground, FontFace::Bold}, Qt::AlignRight);
        canvas.line(rest.topLeft(), rest.topRight(), roundPen(theme.border, 1));
        takeTop(rest, 4);
        for (const ReportParagraph& paragraph : report_) {
            paintParagraph(canvas, rest, paragraph);
        }
        if (picture_ && rest.height() >= minPicture) {
            takeTop(rest, 4);
            rest.setHeight(std::min(rest.height(), rest.width() * 0.8));
            picture_->paint(canvas, rest, view);
        }
    }

private:
    /// Paints as much of the paragraph as fits at the top of `rest`, and takes that space from it.
    void paintParagraph(Canvas& canvas, QRectF& rest, const ReportParagraph& paragraph) const {
        const Theme& theme = canvas.theme();
        const std::array types{TextStyle{metrics::captionSize,
                                         (result_.passed() ? theme.green : theme.red).strong, FontFace::Bold},
                               TextStyle{metrics::bodySize + 1, theme.foreground, FontFace::Bold},
                               TextStyle{metrics::bodySize + 1, theme.foreground},
                               TextStyle{metrics::bodySize - 1, theme.muted},
                               TextStyle{metrics::bodySize - 1, theme.foreground, FontFace::Mono}};
        const TextStyle& type = types[static_cast<int>(paragraph.kind)];
        const bool isCode = paragraph.kind == ReportParagraph::Kind::Code;
        const double pitch = type.size * metrics::lineHeight;
        const double padding = isCode ? 8 : 0;
        const int visibleLines = std::max(0, static_cast<int>((rest.height() - 2 * padding) / pitch));
        const QStringList lines = isCode ? paragraph.text.split('\n').mid(0, visibleLines)
                                         : wrapText(paragraph.text, type, rest.width(), visibleLines);
        QRectF block(rest.topLeft(), QSizeF(rest.width(), pitch * countOf(lines) + 2 * padding));
        rest.setTop(block.bottom() + 7);
        if (isCode && visibleLines > 0) {
            canvas.box(block, theme.faint, metrics::radius);
        }
        QRectF row(block.left() + padding, block.top() + padding, block.width() - 2 * padding, pitch);
        for (const QString& line : lines) {
            canvas.text(row, line, type, Qt::AlignLeft);
            row.translate(0, pitch);
        }
    }

    const CheckResult& result_;
    std::vector<ReportParagraph> report_;
    FigurePtr picture_;
};

/// Writes one program's PDF. A failing input that has to be cut goes whole into a file beside it.
Outcome<> writePage(const CheckResult& result, const QString& path, const Progress& progress) {
    std::vector<ReportParagraph> report = reportOf(result);
    const auto input = std::ranges::find(report.rbegin(), report.rend(), ReportParagraph::Kind::Code,
                                         &ReportParagraph::kind);
    if (result.counterexample() && input->text.contains("…")) {
        const QString whole = path.section('.', 0, -2) + ".input.txt";
        if (Outcome<> saved = saveAtomically(whole, QByteArray::fromStdString(result.counterexample()->text));
            !saved) {
            return saved;
        }
        report.insert(input.base(),
                      {ReportParagraph::Kind::Muted,
                       fill(Text::tr("The whole input is in “%1”."), QFileInfo(whole).fileName())});
    }
    const auto page = [&](int /*index*/, const Progress& making) {
        const Sheet picture = counterexampleSheet(result, making);
        return Sheet{std::make_shared<FeedbackPage>(result, report, picture.figure), picture.view};
    };
    const Outcome<QStringList> written =
        writeSheets({.makeSheet = page, .size = a4Size, .isA4 = true, .title = result.file}, path, progress);
    return written ? Outcome<>(Done{}) : written.error();
}

} // namespace

Sheet counterexampleSheet(const CheckResult& result, const Progress& progress) {
    if (!result.algorithmReport().failure || (!result.habits.empty() && !result.reportWithoutHabits)) {
        return {};
    }
    const ViewRequest request = result.counterexampleView();
    const Settings& settings = request.base.settings;
    const ScenePtr scene = result.problem->solveWith(result.counterexample()->input, settings, progress);
    const ViewState view = request.resolveOrDefault(*scene);
    return {scene->figure(view), view};
}

QStringList feedbackFiles(const Roster& roster, const QString& folder) {
    QStringList paths;
    for (const Submission& mark : roster.submissions) {
        const QString stem = QDir(folder).filePath(safeFileName(QString(mark.file).replace('/', '-')));
        QString path = stem + ".pdf";
        for (int number = 2; paths.contains(path, Qt::CaseInsensitive); ++number) {
            path = fill("%1 (%2).pdf", stem, number);
        }
        if (mark.result()) {
            paths << path;
        }
    }
    return paths;
}

Outcome<> writeFeedback(const Roster& roster, const QString& folder, const Progress& progress) {
    if (!QDir().mkpath(folder)) {
        return writeError(folder, Text::tr("the folder could not be created"));
    }
    const QStringList paths = feedbackFiles(roster, folder);
    int done = 0;
    for (const Submission& mark : roster.submissions) {
        if (const CheckResult* result = mark.result()) {
            progress.report(done, paths.size());
            if (Outcome<> written = writePage(*result, paths[done++], Progress(&progress)); !written) {
                return written;
            }
        }
    }
    return Done{};
}

} // namespace stepboard
