#include "ui/window/welcome.h"

#include "engine/problems.h"
#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/document/workspace.h"
#include "ui/problems/problems.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QFileInfo>
#include <QPainter>
#include <QScrollArea>

namespace stepboard {
namespace {

constexpr int examplesShown = 4;

/// Shows the problem's first example at a late step, drawn by the same code as in its tab.
class ProblemButton final : public QAbstractButton {
public:
    explicit ProblemButton(const ProblemUi& problem) : problem_(problem) {
        setAccessibleName(problem.name());
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::NoFocus);
        setMinimumSize(170, 190);
        setMaximumHeight(400);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!scene_) {
            const auto text =
                std::make_shared<const std::string>(problem_.exampleText(problem_.examples().front().id));
            scene_ =
                problem_.solve(read(text, problems(), {&problem_.engine()}).cases.front().input, {}, {}, {});
        }
        ViewState view{.parts = {.legend = false}};
        view.position.step = scene_->track(view).length * 5 / 6;
        QPainter painter(this);
        stepboard::render(painter, size(), *scene_->figure(view), view, currentTheme(),
                          {Medium::Image, std::min(width() / 500.0, height() / 440.0)});
    }

    const ProblemUi& problem_;
    ScenePtr scene_;
};

class Link final : public QAbstractButton {
public:
    explicit Link(const QString& text) {
        setText(text);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(27);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        Canvas canvas(painter, currentTheme(), 1, Medium::Screen);
        if (underMouse() || hasFocus()) {
            canvas.box(rect(), currentTheme().faint, 4);
        }
        canvas.text(rect().adjusted(4, 0, 0, 0), text(), {metrics::bodySize, currentTheme().blue.strong},
                    Qt::AlignLeft);
    }
};

class Card final : public QWidget {
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        Canvas(painter, currentTheme(), 1, Medium::Screen)
            .box(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), currentTheme().background, 10,
                 roundPen(currentTheme().border, 1));
    }
};

/// Lists the recent files. It is refilled each time that it is shown.
class RecentFiles final : public QWidget {
public:
    explicit RecentFiles(Workspace& workspace) : workspace_(workspace) { withLayout(rowOf({}), {}, this); }

private:
    void showEvent(QShowEvent* /*event*/) override {
        constexpr int maxShown = 4;
        constexpr int widest = 170;
        clearLayout(layout());
        layout()->setAlignment(Qt::AlignHCenter);
        const QStringList recent = preferences::recentFiles.get().mid(0, maxShown);
        if (!recent.isEmpty()) {
            layout()->addWidget(headingLabel(Text::tr("Recent")));
        }
        for (const QString& path : recent) {
            const QString name =
                fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, widest);
            QToolButton* button =
                textButton("recent-file", escapeMnemonics(name), [this, path] { workspace_.open(path); });
            button->setToolTip(plainTooltip(displayPath(path)));
            layout()->addWidget(button);
        }
    }

    Workspace& workspace_;
};

QWidget* cardOf(const ProblemUi& problem, Workspace& workspace) {
    auto* card = new Card;
    card->setMaximumWidth(480);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card->setMinimumWidth(230);
    QLabel* title = lineLabel(problem.title());
    setTextSize(title, metrics::answerSize, true);
    QLabel* summary = wrappingLabel(problem.statement().summary, QPalette::PlaceholderText);
    summary->setAlignment(Qt::AlignTop);
    summary->setFixedHeight(3 * summary->fontMetrics().lineSpacing() + 4);
    auto* picture = new ProblemButton(problem);
    QObject::connect(picture, &ProblemButton::clicked, &workspace,
                     [&] { workspace.openExample(problem, problem.examples().front()); });
    QToolButton* lesson = expandHorizontally(textButton(problem.id() + "/lesson", Text::tr("Open the lesson"),
                                                        [&] { workspace.openShippedLesson(problem); }));
    setTextSize(lesson, metrics::labelSize, true);
    QBoxLayout* column = columnOf({title, 4, lesson, 6, summary, {picture, 1}, 8}, 2);
    const std::vector<Option> examples = problem.examples();
    for (const Option& example : std::span(examples).first(std::min(examplesShown, countOf(examples)))) {
        auto* link = named(new Link(example.label), problem.id() + '/' + example.id);
        QObject::connect(link, &Link::clicked, &workspace,
                         [&workspace, &problem, example] { workspace.openExample(problem, example); });
        column->addWidget(link);
    }
    return withLayout(column, {18, 14, 18, 14}, card);
}

} // namespace

QWidget* makeWelcome(Workspace& workspace) {
    QLabel* title = wrappingLabel("Stepboard");
    setTextSize(title, metrics::titleSize, true);
    QLabel* hint = wrappingLabel(
        Text::tr("Start with a lesson or an example. Or open an input file, drop it here or paste its text."),
        QPalette::PlaceholderText);
    setTextSize(hint, metrics::labelSize);
    title->setAlignment(Qt::AlignCenter);
    hint->setAlignment(Qt::AlignCenter);
    QBoxLayout* cards = rowOf({nullptr}, 16);
    for (const ProblemUi* problem : problemUis()) {
        cards->addWidget(cardOf(*problem, workspace), 1000);
    }
    cards->addStretch(1);
    QLayout* column = columnOf({nullptr, title, hint, new RecentFiles(workspace), 6, {cards, 12}, nullptr});
    auto* page = named(new QScrollArea, "welcome");
    page->setWidget(withLayout(column, {24, 12, 24, 16}));
    page->setWidgetResizable(true);
    page->setFrameShape(QFrame::NoFrame);
    return page;
}

} // namespace stepboard
