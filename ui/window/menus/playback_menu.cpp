#include "ui/window/menus/menus.h"

namespace stepboard {
namespace {

/// Moves one step. While presenting it advances instead, since presentation remotes send arrow keys.
void step(Workspace& workspace, int direction) {
    if (workspace.presentation().document()) {
        workspace.presentation().advance(*workspace.sceneDocument(), direction);
    } else {
        workspace.player()->stepBy(direction);
    }
}

void fillTracks(QMenu& menu, SceneDocument& document) {
    const std::vector<Option> tracks = document.scene()->problem().tracks();
    const QString chosen = document.view().position.track;
    for (const Option& track : tracks) {
        addChoice(menu, track.label, track.id == (chosen.isEmpty() ? tracks.front().id : chosen),
                  [&document, track] { document.viewer().chooseTrack(track.id); });
    }
}

} // namespace

void fillPlaybackMenu(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    const auto player = [&] { return workspace.player(); };
    const MenuBuilder open = menu.enabledWhen([&] { return workspace.player(); });
    const MenuBuilder solved = menu.enabledWhen([&] { return workspace.scene() || workspace.program(); });
    const auto addArrow = [&](const QString& id, const QString& text, Qt::Key key, int direction) {
        open.add(id, text, {key}, [&workspace, direction] { step(workspace, direction); });
        solved.shortcutOnly().add(id + "-only", text, {Qt::ALT | key}, [=] { player()->stepBy(direction); });
    };

    solved.add("play-pause", Text::tr("&Play or Pause"), {Qt::Key_Space}, [=] { player()->toggle(); });
    addArrow("step-forward", Text::tr("Step &Forward"), Qt::Key_Right, 1);
    addArrow("step-back", Text::tr("Step &Back"), Qt::Key_Left, -1);
    solved.add("next-event", Text::tr("&Next Event"), {Qt::CTRL | Qt::Key_Right},
               [=] { player()->seekEvent(1); });
    solved.add("previous-event", Text::tr("Pre&vious Event"), {Qt::CTRL | Qt::Key_Left},
               [=] { player()->seekEvent(-1); });
    solved.add("to-start", Text::tr("Go to &Start"), {Qt::Key_Home}, [=] { player()->seek(0); });
    solved.add("to-end", Text::tr("Go to &End"), {Qt::Key_End}, [=] { player()->seek(lastStep); });
    menu.enabledWhen([&] { return workspace.scene(); })
        .add("go-to-step", Text::tr("&Go to Step"), {Qt::CTRL | Qt::Key_L},
             [&] { window.view()->focusStepField(); });
    menu.addSeparator();
    solved.add("faster", Text::tr("F&aster"), {Qt::Key_Up}, [=] { player()->changeSpeed(1); });
    solved.add("slower", Text::tr("S&lower"), {Qt::Key_Down}, [=] { player()->changeSpeed(-1); });
    menu.enabledWhen([&, player] { return workspace.scene() && player()->isEnabled(); })
        .addDynamicMenu("tracks", Text::tr("&Timeline"),
                        [&](QMenu& live) { fillTracks(live, *workspace.sceneDocument()); });
}

} // namespace stepboard
