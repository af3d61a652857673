#include "ui/marks/marks_text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/figure_box.h"
#include "ui/widgets/controls/icon_button.h"
#include "ui/widgets/controls/progress_strip.h"
#include "ui/widgets/editor/view_parts.h"
#include "ui/widgets/marks/marks_widgets.h"

#include <QMenu>

namespace stepboard {
namespace {

class TopicsBarChart final : public Figure {
public:
    explicit TopicsBarChart(std::vector<CommonTopic> topics) : topics_(std::move(topics)) {
        topics_.resize(std::min(countOf(topics_), maxRows));
    }

    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        const Theme& theme = canvas.theme();
        QRectF row(area.topLeft(), QSizeF(nameWidthIn(area.width()), 0));
        for (const CommonTopic& common : topics_) {
            row.setHeight(heightOf(common, area.width()));
            const double share =
                1.0 * common.count / std::ranges::max(topics_, {}, &CommonTopic::count).count;
            const QRectF bar(row.right() + metrics::gap, row.center().y() - 9, longestBar * share, 18);
            canvas.paragraph(row, common.topic.name.get(), {metrics::labelSize, theme.foreground},
                             Qt::AlignLeft);
            canvas.box(bar, theme.blue.strong, 3);
            canvas.text({bar.right() + 8, row.top(), numberWidth, row.height()},
                        QString::number(common.count), {metrics::labelSize, theme.foreground, FontFace::Bold},
                        Qt::AlignLeft);
            row.moveTop(row.bottom());
        }
    }

    double heightFor(double width) const override {
        double height = 0;
        for (const CommonTopic& common : topics_) {
            height += heightOf(common, width);
        }
        return height;
    }

private:
    static constexpr int maxRows = 5;
    static constexpr int maxLines = 6;
    static constexpr double longestBar = 80;
    static constexpr double numberWidth = 40;

    static double nameWidthIn(double width) { return width - metrics::gap - longestBar - numberWidth; }
    static double heightOf(const CommonTopic& common, double width) {
        const int lines =
            countOf(wrapText(common.topic.name.get(), {metrics::labelSize}, nameWidthIn(width), maxLines));
        return lines * metrics::labelSize * metrics::lineHeight + 5;
    }

    std::vector<CommonTopic> topics_;
};

class MarksView final : public QWidget {
public:
    MarksView(MarksDocument& document, Workspace& workspace) : document_(document) {
        constexpr QMargins cardMargins(16, 10, 14, 10);
        setTextSize(title_, metrics::captionSize, true);
        for (QLabel* label : {summary_, footnote_}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        QTableView* table = makeMarksTable(document);
        setFocusProxy(table);
        QLayout* head = columnOf({rowOf({{title_, 1}, nextQuestion_}), summary_}, 0);
        head->setContentsMargins(8, 10, 8, 2);
        footnote_->setContentsMargins(8, 0, 8, 4);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QWidget* list = withLayout(columnOf({head, checking_, writing_, {table, 1}, footnote_}, 2),
                                   {8, 0, 4, 6}, makeCard());
        topicsCard_ = withLayout(
            columnOf({rowOf({headingLabel(Text::tr("What to teach again")), nullptr, teach_}), topics_}, 0),
            cardMargins, makeCard());
        QWidget* student =
            withLayout(columnOf({makeStudentPanel(document, workspace)}), cardMargins, makeCard());
        QWidget* side = withLayout(columnOf({topicsCard_, {student, 1}}, 12));
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QLayout* body = rowOf({{list, 62}, {side, 38}}, 12);
        body->setContentsMargins(12, 12, 12, 12);
        withLayout(columnOf({makeFileNotices(document), {body, 1}}, 0), {}, this);

        connect(&document, &Document::statusChanged, this, &MarksView::refresh);
        connect(nextQuestion_, &IconButton::clicked, &document, &MarksDocument::selectNextQuestion);
        connect(teach_, &IconButton::clicked, this,
                [&] { workspace.addLesson(reviewLessonOf(document.marks())); });
        connect(table, &QTableView::activated, this,
                [&, this] { watchSelectedStudent(this, document, workspace); });
        table->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(table, &QWidget::customContextMenuRequested, this, [this, table](QPoint place) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            fillStudentMenu(*menu, document_, this);
            menu->popup(table->viewport()->mapToGlobal(place));
        });
        refresh();
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

    void refresh() {
        constexpr int heightForFiveTopics = 720;
        const Marks& marks = document_.marks();
        title_->setText(normalizeText(document_.title()));
        summary_->setText(summaryOf(marks));
        nextQuestion_->setVisible(!std::ranges::all_of(marks.students, &QString::isEmpty, questionAbout));
        checking_->setBusy(document_.checker().isBusy());
        writing_->setBusy(document_.writer().isBusy());

        std::vector<CommonTopic> topics = commonTopicsOf(marks);
        teach_->setVisible(std::ranges::any_of(topics, &CommonTopic::canBeTaught));
        topicsCard_->setVisible(!topics.empty());
        if (height() < heightForFiveTopics) {
            topics.resize(std::min(countOf(topics), 3));
        }
        topics_->setFigure(topicsBarChart(std::move(topics)), {});

        const QString skipped = skippedFilesNote(marks).left(2000);
        const bool hasOwnGroups = !marks.form.problem->engine().checking().hasOfficialGroups();
        const QString note =
            (hasOwnGroups ? Text::tr("These test groups are Stepboard's own, not the judge's.") + "  "
                          : QString()) +
            skipped;
        footnote_->setText(footnote_->fontMetrics().elidedText(note, Qt::ElideRight, width() * 6 / 10 - 50));
        footnote_->setToolTip(plainTooltip(skipped));
        footnote_->setVisible(!note.isEmpty());
    }

    MarksDocument& document_;
    QLabel* title_ = lineLabel();
    QLabel* summary_ = named(lineLabel({}, QPalette::PlaceholderText), "marks-summary");
    QLabel* footnote_ = lineLabel({}, QPalette::PlaceholderText);
    IconButton* teach_ =
        new IconButton("teach-again", Icon::None, Text::tr("Make a lesson of these"), IconButton::Look::Link);
    IconButton* nextQuestion_ = new IconButton("next-question", Icon::None,
                                               Text::tr("Go to the next question"), IconButton::Look::Link);
    ProgressStrip* checking_ = new ProgressStrip(
        Text::tr("Checking…"), [this] { return document_.checker().percent(); },
        [this] { document_.stop(); });
    ProgressStrip* writing_ = new ProgressStrip(
        Text::tr("Creating the feedback…"), [this] { return document_.writer().percent(); },
        [this] { document_.writer().cancel(); });
    FigureBox* topics_ = new FigureBox;
    QWidget* topicsCard_ = nullptr;
};

} // namespace

FigurePtr topicsBarChart(std::vector<CommonTopic> topics) {
    return std::make_shared<TopicsBarChart>(std::move(topics));
}

QWidget* makeMarksView(MarksDocument& document, Workspace& workspace) {
    return new MarksView(document, workspace);
}

} // namespace stepboard
