#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/window/menus/menus.h"
#include "ui/window/tab_strip.h"

#include <QDir>

namespace stepboard {
namespace {

constexpr double zoomPerKey = 1.6;

void fillLayers(QMenu& menu, SceneDocument& document) {
    for (const LayerOption& option : document.scene()->problem().layers()) {
        const bool shown = document.scene()->showsLayer(option.layer, document.view());
        addChoice(menu, option.label, shown, [&document, option, shown] {
            document.viewer().changeView(
                [&](ViewState& view) { view.setLayerVisible(option.layer, !shown); });
        });
    }
}

void fillSettings(QMenu& menu, SceneDocument& document) {
    for (const Setting& setting : document.scene()->problem().settings()) {
        std::vector<Option> options = setting.options;
        for (int value = setting.range.low; value <= setting.range.high; ++value) {
            options.push_back({QString::number(value), QString::number(value)});
        }
        QMenu* values = menu.addMenu(setting.title);
        for (const Option& option : options) {
            addChoice(*values, option.label, setting.valueIn(document.view().settings) == option.id,
                      [&document, setting, option] { document.chooseSetting(setting, option.id); });
        }
    }
}

void fillCodeLanguages(QMenu& menu, SceneDocument& document) {
    for (const Option& language : codeLanguages()) {
        addChoice(menu, language.label, document.view().codeLanguage == language.id, [&document, language] {
            document.viewer().changeView([&](ViewState& view) { view.codeLanguage = language.id; });
        });
    }
}

void addCamera(MainWindow& window, const MenuBuilder& menu) {
    const auto figure = [&] { return &window.view()->figure(); };
    const auto follows = [&] { return window.workspace().sceneDocument()->view().camera.follows; };
    menu.add("zoom-in", Text::tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
             [=] { figure()->zoomBy(zoomPerKey); });
    menu.add("zoom-out", Text::tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus},
             [=] { figure()->zoomBy(1 / zoomPerKey); });
    menu.add("fit", Text::tr("&Fit to Window"), {Qt::CTRL | Qt::Key_0}, [=] { figure()->fit(); });
    menu.add("go-to-cell", Text::tr("&Go to Cell…"), {Qt::CTRL | Qt::Key_G},
             [&] { showCellDialog(*window.view()); });
    const auto toggle = [=] { figure()->toggleFollowing(); };
    menu.add("follow", Text::tr("Follow the Current &Step"), {Qt::CTRL | Qt::Key_F}, toggle, follows);

    const MenuBuilder selection = menu.addMenu({}, Text::tr("&Move the Selection"));
    const auto addMove = [&](const QString& id, const QString& text, Qt::Key key, int right, int down) {
        selection.add(id, text, {Qt::SHIFT | key},
                      [=, &window] { window.view()->tool().moveSelection(right, down); });
    };
    addMove("select-left", Text::tr("Left"), Qt::Key_Left, -1, 0);
    addMove("select-right", Text::tr("Right"), Qt::Key_Right, 1, 0);
    addMove("select-up", Text::tr("Up"), Qt::Key_Up, 0, -1);
    addMove("select-down", Text::tr("Down"), Qt::Key_Down, 0, 1);
}

void addPanelsAndTabs(Workspace& workspace, const MenuBuilder& menu) {
    const auto addPanel = [&](const QString& id, const QString& text, const QKeySequence& key,
                              bool PanelsShown::*panel) {
        const auto toggle = [&workspace, panel] {
            PanelsShown panels = workspace.panels();
            panels.*panel = !(panels.*panel);
            workspace.setPanels(panels);
        };
        menu.enabledWhen([&] { return !workspace.lesson() && !workspace.program(); })
            .add(id, text, {key}, toggle, [&workspace, panel] { return workspace.panels().*panel; });
    };
    addPanel("input-panel", Text::tr("Input Panel"), Qt::Key_F9, &PanelsShown::input);
    addPanel("side-panel", Text::tr("Code and State Panel"), Qt::SHIFT | Qt::Key_F9, &PanelsShown::side);
    menu.add("home", Text::tr("&Home"), {Qt::ALT | Qt::Key_Home}, [&] { workspace.activate(nullptr); });
    menu.add("next-tab", Text::tr("Next Tab"),
             {Qt::CTRL | Qt::Key_PageDown, QKeySequence(QKeySequence::NextChild)},
             [&] { workspace.cycle(1); });
    menu.add("previous-tab", Text::tr("Previous Tab"),
             {Qt::CTRL | Qt::Key_PageUp, QKeySequence(QKeySequence::PreviousChild)},
             [&] { workspace.cycle(-1); });
    menu.addDynamicMenu("open-tabs", Text::tr("Open tabs"), [&](QMenu& live) {
        for (Document* document : workspace.documents()) {
            const QString& path = document->file().path();
            const QString folder = path.isEmpty() ? QString() : '\t' + QFileInfo(path).dir().dirName();
            addChoice(live, withModifiedMark(document->title(), *document) + folder,
                      document == workspace.current(),
                      [&workspace, document] { workspace.activate(document); });
        }
    });
}

void addAppearance(const MenuBuilder& menu) {
    Appearance& appearance = Appearance::instance();
    const auto addOptions = [&](QMenu& live, std::vector<Option> options, const QString& chosen,
                                auto choose) {
        options.insert(options.begin(), {{}, Text::tr("System Default")});
        for (const Option& option : options) {
            addChoice(live, option.label, option.id == chosen,
                      [=, &appearance] { (appearance.*choose)(option.id); });
        }
    };
    menu.addDynamicMenu("theme", Text::tr("&Theme"), [&, addOptions](QMenu& live) {
        addOptions(live, themeOptions(), appearance.themeChoice(), &Appearance::chooseTheme);
    });
    // In both languages, so that it can be found from either.
    menu.addDynamicMenu("language", "Language / 언어", [&, addOptions](QMenu& live) {
        addOptions(live, languageOptions(), appearance.languageChoice(), &Appearance::chooseLanguage);
    });
    const auto toggle = [&] { appearance.setReducesMotion(!appearance.reducesMotion()); };
    menu.add("reduce-motion", Text::tr("&Reduce Motion"), {}, toggle,
             [&] { return appearance.reducesMotion(); });
}

} // namespace

void fillViewMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    // While the future is concealed, a layer or a setting could give it away.
    const MenuBuilder unconcealed =
        menu.enabledWhen([&] { return workspace.scene() && !workspace.sceneDocument()->view().concealed; });
    const auto addLive = [&](const QString& id, const QString& text, void (*fill)(QMenu&, SceneDocument&)) {
        unconcealed.addDynamicMenu(
            id, text, [&workspace, fill](QMenu& live) { fill(live, *workspace.sceneDocument()); });
    };
    const auto isAnswerShown = [&] {
        return workspace.scene()->showsAnswer(workspace.sceneDocument()->view());
    };

    unconcealed.add(
        "answer", Text::tr("&Answer"), {Qt::Key_A}, [&] { workspace.viewer()->toggleAnswer(); },
        isAnswerShown);
    menu.addSeparator();
    addCamera(window, menu.enabledWhen([&] { return workspace.scene(); }));
    menu.addSeparator();
    addLive("layers", Text::tr("&Layers"), fillLayers);
    addLive("settings", Text::tr("Problem S&ettings"), fillSettings);
    addLive("code-language", Text::tr("&Code Language"), fillCodeLanguages);
    menu.addSeparator();
    addPanelsAndTabs(workspace, menu);
    menu.addSeparator();
    addAppearance(menu);
}

} // namespace stepboard
