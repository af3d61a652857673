#include "ui/window/home_page.h"

#include "engine/problems.h"
#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/problems/problems.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/icon_button.h"
#include "ui/window/main_window.h"
#include "ui/window/pictures.h"
#include "ui/window/tab_strip.h"

#include <QFileInfo>
#include <QPainter>
#include <QScrollArea>

namespace stepboard {
namespace {

constexpr int sidebarWidth = 252;

/// Shows the problem's first example at a late step, drawn by the same code as in its tab.
class ProblemButton final : public QAbstractButton {
public:
    explicit ProblemButton(const ProblemUi& problem) : problem_(problem) {
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    int heightForWidth(int width) const override { return width * 9 / 10; }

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
        if (hasFocus()) {
            Canvas(painter, currentTheme(), 1, Medium::Screen)
                .box(rect().adjusted(1, 1, -1, -1), Qt::NoBrush, metrics::radius,
                     roundPen(currentTheme().foreground, 2));
        }
    }

    const ProblemUi& problem_;
    ScenePtr scene_;
};

/// A button in the sidebar with an icon, a title and perhaps a second line that explains it.
class SidebarButton final : public QAbstractButton {
public:
    SidebarButton(const QString& name, Icon icon, const QString& title, const QString& hint = {})
        : icon_(icon) {
        named(this, name, title);
        setText(title);
        setAccessibleDescription(hint);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(hint.isEmpty() ? 32 : 56);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        const QString hint = accessibleDescription();
        const bool isJob = !hint.isEmpty();
        const double side = isJob ? 24 : 18;
        QPainter painter(this);
        {
            Canvas canvas(painter, theme, 1, Medium::Screen);
            if (underMouse() || hasFocus()) {
                canvas.box(QRectF(rect()).adjusted(1, 1, -1, -1), theme.background, metrics::radius,
                           hasFocus() ? roundPen(theme.foreground, 2) : QPen(Qt::NoPen));
            }
            const QRectF line = QRectF(rect()).adjusted(hasIcons() ? side + 20 : 10, 0, -4, 0);
            const TextStyle style{metrics::bodySize, theme.foreground,
                                  isJob ? FontFace::Bold : FontFace::Regular};
            canvas.text(isJob ? line.adjusted(0, 6, 0, -26) : line, elideText(text(), style, line.width()),
                        style, Qt::AlignLeft);
            canvas.text(line.adjusted(0, 29, 0, -6), hint, {metrics::smallSize + 1, theme.muted},
                        Qt::AlignLeft);
        }
        paintIcon(painter, icon_, {10, 7, side, side}, isJob ? theme.blue.strong : theme.muted);
    }

    Icon icon_;
};

/// Lists the recent files. It is refilled each time that it is shown.
class RecentFiles final : public QWidget {
public:
    explicit RecentFiles(Workspace& workspace) : workspace_(workspace) {
        withLayout(columnOf({}, 0), {}, this);
    }

private:
    void showEvent(QShowEvent* /*event*/) override {
        constexpr int maxShown = 6;
        clearLayout(layout());
        const QStringList recent = preferences::recentFiles.get().mid(0, maxShown);
        if (!recent.isEmpty()) {
            QLabel* heading = headingLabel(Text::tr("Recent"));
            heading->setContentsMargins(10, 0, 0, 6);
            layout()->addWidget(heading);
        }
        for (const QString& path : recent) {
            auto* button = new SidebarButton(
                "recent-file", iconOf(languageOf(path) ? ContentKind::Program : kindOfFile(path)),
                QFileInfo(path).fileName());
            button->setShortcut({}); // An & in a file's name is no mnemonic.
            button->setToolTip(plainTooltip(displayPath(path)));
            connect(button, &QAbstractButton::clicked, this, [this, path] { workspace_.open(path); });
            layout()->addWidget(button);
        }
    }

    Workspace& workspace_;
};

QWidget* makeSidebar(MainWindow& window) {
    QLabel* title = lineLabel("Stepboard");
    setTextSize(title, metrics::titleSize, true);
    QLabel* motto = wrappingLabel(Text::tr("Algorithms, step by step."), QPalette::PlaceholderText);
    QBoxLayout* name = columnOf({title, motto}, 0);
    name->setContentsMargins(10, 0, 0, 18);
    const auto job = [&](const QString& command, Icon icon, const QString& text, const QString& hint) {
        auto* button = new SidebarButton(command + "-button", icon, text, hint);
        QObject::connect(button, &QAbstractButton::clicked, &window, [&window, command, button] {
            if (QAction* action = window.commands().find(command)) {
                action->trigger();
            } else {
                window.findChild<QMenu*>(command)->popup(button->mapToGlobal(button->rect().bottomLeft()));
            }
        });
        return button;
    };
    QWidget* sidebar = withLayout(
        columnOf({name,
                  job("open", Icon::Folder, Text::tr("Open a file"), Text::tr("Or drop or paste an input")),
                  job("open-program", Icon::Program, Text::tr("Check a program"),
                      Text::tr("See where it goes wrong")),
                  job("mark-class", Icon::Class, Text::tr("Grade a class"), Text::tr("A folder or a zip")),
                  job("new-lesson", Icon::NewLesson, Text::tr("Make a lesson"),
                      Text::tr("Slides with live figures")),
                  22, new RecentFiles(window.workspace()), nullptr},
                 2),
        {14, 26, 12, 12});
    sidebar->setFixedWidth(sidebarWidth);
    sidebar->setBackgroundRole(QPalette::Window);
    sidebar->setAutoFillBackground(true);
    return sidebar;
}

QLayout* actionsFor(const ProblemUi& problem, MainWindow& window) {
    using Look = IconButton::Look;
    Workspace& workspace = window.workspace();
    auto* lesson = new IconButton(problem.id() + "/lesson", Icon::Lesson, Text::tr("Lesson"), Look::Primary);
    QObject::connect(lesson, &IconButton::clicked, &workspace, [&] { workspace.openShippedLesson(problem); });
    auto* examples =
        new IconButton(problem.id() + "/examples-button", Icon::None, Text::tr("Examples"), Look::Outlined);
    examples->setMenu(window.findChild<QMenu*>(problem.id() + "/examples"));
    auto* worksheets =
        new IconButton(problem.id() + "/worksheets", Icon::None, Text::tr("Worksheets"), Look::Link);
    QObject::connect(worksheets, &IconButton::clicked, &workspace, [&] {
        workspace.openExample(problem, problem.examples().front());
        exportByDialog(window, "worksheets");
    });
    auto* solve = new IconButton(problem.id() + "/solve-button", Icon::Program, Text::tr("Solve it yourself"),
                                 Look::Outlined);
    solve->setMenu(window.findChild<QMenu*>(problem.id() + "/solve"));
    return columnOf(
        {rowOf({lesson, examples, nullptr}), rowOf({solve, nullptr}), rowOf({worksheets, nullptr})}, 8);
}

QWidget* cardOf(const ProblemUi& problem, MainWindow& window) {
    auto* picture = named(new ProblemButton(problem), problem.id() + "/picture", problem.name());
    QObject::connect(picture, &ProblemButton::clicked, &window,
                     [&] { window.workspace().openExample(problem, problem.examples().front()); });
    QLabel* name = lineLabel(problem.name());
    setTextSize(name, metrics::answerSize + 2, true);
    QLabel* number = lineLabel(problem.title().section(" · ", -1), QPalette::PlaceholderText);
    number->setContentsMargins(0, 6, 0, 0);
    QLabel* summary = wrappingLabel(problem.statement().summary, QPalette::PlaceholderText);
    summary->setAlignment(Qt::AlignTop);
    QWidget* card = makeCard();
    card->setMaximumWidth(520);
    withLayout(
        columnOf({picture, 8, rowOf({name, number, nullptr}), {summary, 1}, 10, actionsFor(problem, window)},
                 4),
        {14, 16, 10, 12}, card);
    return card;
}

} // namespace

QWidget* makeHomePage(MainWindow& window) {
    QBoxLayout* cards = rowOf({nullptr}, 12);
    for (const ProblemUi* problem : problemUis()) {
        cards->addWidget(cardOf(*problem, window), 1000);
    }
    cards->addStretch(1);
    QLayout* problems = columnOf({nullptr, cards, nullptr});
    problems->setContentsMargins(14, 14, 14, 14);
    QWidget* content = withLayout(rowOf({makeSidebar(window), {problems, 1}}, 0));
    content->setBackgroundRole(QPalette::Base);
    auto* page = named(new QScrollArea, "home-page");
    page->setWidget(content);
    page->setWidgetResizable(true);
    page->setFrameShape(QFrame::NoFrame);
    return page;
}

} // namespace stepboard
