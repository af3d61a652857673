#include "ui/check/feedback.h"

#include "ui/base/text.h"
#include "ui/check/account.h"
#include "ui/export/export.h"
#include "ui/files/saving.h"
#include "ui/scene/framed_scene.h"

#include <QDir>

namespace stepboard {
namespace {

class FeedbackPage final : public Figure {
public:
    FeedbackPage(const CheckResult& result, std::vector<Paragraph> account, FigurePtr picture)
        : result_(result), account_(std::move(account)), picture_(std::move(picture)) {}

    void paint(Canvas& canvas, const QRectF& area, const ViewState& view) const override {
        constexpr double paperMargin = 62;
        constexpr double leastPicture = 260;
        const Theme& theme = canvas.theme();
        QRectF rest = area.adjusted(paperMargin, paperMargin, -paperMargin, -paperMargin);
        const QRectF top = takeTop(rest, titleHeight);
        canvas.text(top.adjusted(0, 0, -170, 0), printable(result_.file),
                    {metrics::title, theme.ink, Face::Bold}, Qt::AlignLeft);
        canvas.text(top, fill("%1 / 100", result_.report.score), {metrics::title, theme.ink, Face::Bold},
                    Qt::AlignRight);
        canvas.line(rest.topLeft(), rest.topRight(), stroke(theme.line, 1));
        takeTop(rest, 4);
        for (const Paragraph& paragraph : account_) {
            paintParagraph(canvas, rest, paragraph);
        }
        if (picture_ && rest.height() >= leastPicture) {
            takeTop(rest, 4);
            rest.setHeight(std::min(rest.height(), rest.width() * 0.8));
            picture_->paint(canvas, rest, view);
        }
    }

private:
    /// Paints as much of the paragraph as fits at the top of `rest`, and takes that space from it.
    void paintParagraph(Canvas& canvas, QRectF& rest, const Paragraph& paragraph) const {
        const Theme& theme = canvas.theme();
        const std::array types{
            Type{metrics::caption, (result_.passed() ? theme.green : theme.red).strong, Face::Bold},
            Type{metrics::body + 1, theme.ink, Face::Bold}, Type{metrics::body + 1, theme.ink},
            Type{metrics::body - 1, theme.muted}, Type{metrics::body - 1, theme.ink, Face::Mono}};
        const Type& type = types[static_cast<int>(paragraph.kind)];
        const bool isCode = paragraph.kind == Paragraph::Kind::Code;
        const double pitch = type.size * metrics::lineHeight;
        const double padding = isCode ? 8 : 0;
        const int room = std::max(0, static_cast<int>((rest.height() - 2 * padding) / pitch));
        const QStringList lines = isCode ? paragraph.text.split('\n').mid(0, room)
                                         : wrapped(paragraph.text, type, rest.width(), room);
        QRectF block(rest.topLeft(), QSizeF(rest.width(), pitch * countOf(lines) + 2 * padding));
        rest.setTop(block.bottom() + 7);
        if (isCode && room > 0) {
            canvas.box(block, theme.faint, metrics::radius);
        }
        QRectF row(block.left() + padding, block.top() + padding, block.width() - 2 * padding, pitch);
        for (const QString& line : lines) {
            canvas.text(row, line, type, Qt::AlignLeft);
            row.translate(0, pitch);
        }
    }

    const CheckResult& result_;
    std::vector<Paragraph> account_;
    FigurePtr picture_;
};

/// Writes one program's PDF. A failing input that has to be cut goes whole into a file beside it.
Outcome<> writePage(const CheckResult& result, const QString& path, const Progress& progress) {
    std::vector<Paragraph> account = accountOf(result);
    const auto input =
        std::ranges::find(account.rbegin(), account.rend(), Paragraph::Kind::Code, &Paragraph::kind);
    if (result.counterexample() && input->text.contains("…")) {
        const QString whole = path.section('.', 0, -2) + ".input.txt";
        if (Outcome<> saved = saveAtomically(whole, QByteArray::fromStdString(result.counterexample()->text));
            !saved) {
            return saved;
        }
        account.insert(input.base(), {Paragraph::Kind::Quiet, fill(Text::tr("The whole input is in “%1”."),
                                                                   QFileInfo(whole).fileName())});
    }
    const auto page = [&](int /*index*/, const Progress& making) {
        const Sheet picture = pictureOf(result, making);
        return Sheet{std::make_shared<FeedbackPage>(result, account, picture.figure), picture.view};
    };
    const Outcome<QStringList> written =
        writeSheets({.make = page, .size = a4Size, .isA4 = true, .title = result.file}, path, progress);
    return written ? Outcome<>(Done{}) : written.error();
}

} // namespace

Sheet pictureOf(const CheckResult& result, const Progress& progress) {
    if (!result.algorithm().failure || (!result.habits.empty() && !result.pastHabits)) {
        return {};
    }
    const ViewRequest request = result.view();
    const Settings& settings = request.base.settings;
    const ScenePtr scene = result.problem->solveAs(result.counterexample()->input, settings, progress);
    const ViewState view = request.resolveOrPlain(*scene);
    return {scene->figure(view), view};
}

QStringList feedbackFiles(const Roster& roster, const QString& folder) {
    QStringList paths;
    for (const Mark& mark : roster.marks) {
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
        return cannotWrite(folder, Text::tr("the folder could not be made"));
    }
    const QStringList paths = feedbackFiles(roster, folder);
    int done = 0;
    for (const Mark& mark : roster.marks) {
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
