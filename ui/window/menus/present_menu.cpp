#include "ui/widgets/program/program_view.h"
#include "ui/window/menus/menus.h"

namespace stepboard {
namespace {

using Overlay = Presentation::Overlay;
using Pointer = Presentation::Pointer;
using Switches = Presentation::Switches;

void addInk(Workspace& workspace, const MenuBuilder& menu) {
    Presentation& presentation = workspace.presentation();
    const auto addPointer = [&](const QString& id, const QString& text, const QKeySequence& key,
                                Pointer pointer) {
        const auto isInHand = [&presentation, pointer] { return presentation.switches().pointer == pointer; };
        menu.add(
            id, text, {key}, [&presentation, pointer] { presentation.toggle(pointer); }, isInHand);
    };
    addPointer("select", Text::tr("Select by Tapping"), Qt::Key_S, Pointer::Select);
    addPointer("pen", Text::tr("Pen"), Qt::CTRL | Qt::Key_P, Pointer::Pen);
    for (const auto& [id, text, colour] :
         {std::tuple("pen-purple", Text::tr("Purple Pen"), InkStroke::Colour::Purple),
          {"pen-blue", Text::tr("Blue Pen"), InkStroke::Colour::Blue},
          {"pen-black", Text::tr("Black or White Pen"), InkStroke::Colour::Black}}) {
        const auto isInHand = [&presentation, colour = colour] {
            return presentation.switches().pointer == Pointer::Pen &&
                   presentation.switches().penColour == colour;
        };
        menu.add(
            id, text, {}, [&presentation, colour = colour] { presentation.togglePen(colour); }, isInHand);
    }
    addPointer("highlighter", Text::tr("Highlighter"), Qt::CTRL | Qt::Key_I, Pointer::Highlighter);
    addPointer("eraser", Text::tr("Eraser"), Qt::Key_E, Pointer::Eraser);
    // It is a slide, so that what is written on it stays with the lesson.
    const auto addBlankPage = [&] {
        if (workspace.lesson()->addSlides({Slide{}}) && presentation.switches().pointer != Pointer::Pen) {
            presentation.toggle(Pointer::Pen);
        }
        presentation.toggle(Overlay::None);
    };
    menu.enabledWhen([&] { return presentation.document() && workspace.lesson(); })
        .add("blank-page", Text::tr("Blank Page to Write On"), {Qt::Key_W}, addBlankPage);
    menu.enabledWhen([&] { return workspace.sceneDocument() && workspace.sceneDocument()->canUndoInk(); })
        .add("undo-ink", Text::tr("Undo Ink"), {}, [&] { workspace.sceneDocument()->undoInk(); });
    menu.enabledWhen([&] { return workspace.sceneDocument() && !workspace.sceneDocument()->ink().isEmpty(); })
        .add("erase-ink", Text::tr("Erase Ink on This Page"), {},
             [&] { workspace.sceneDocument()->setInk({}, false); });
    menu.enabledWhen(
            [&] { return workspace.sceneDocument() && workspace.sceneDocument()->hasInkOnAnyPage(); })
        .add("erase-all-ink", Text::tr("Erase All Ink"), {},
             [&] { workspace.sceneDocument()->eraseAllInk(); });
}

void addSwitches(Workspace& workspace, const MenuBuilder& menu) {
    Presentation& presentation = workspace.presentation();
    const auto addSwitch = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                               bool Switches::*flag) {
        const auto isOn = [&presentation, flag] { return presentation.switches().*flag; };
        menu.add(
            id, text, keys, [&presentation, flag] { presentation.toggle(flag); }, isOn);
    };
    addSwitch("blank", Text::tr("Blank the Screen"), {Qt::Key_B, Qt::Key_Period}, &Switches::blank);
    addSwitch("show-code", Text::tr("Show the Code"), {Qt::Key_C}, &Switches::showsCode);
    addSwitch("spotlight", Text::tr("Highlight the Pointer"), {Qt::Key_P}, &Switches::spotlight);
    menu.enabledWhen([&] { return presentation.document() && workspace.lesson(); })
        .add("overview", Text::tr("All Slides"), {Qt::Key_G},
             [&] { presentation.toggle(Overlay::Overview); });
    menu.add("keys", Text::tr("Shortcuts"), {Qt::Key_Question}, [&] { presentation.toggle(Overlay::Keys); });
    menu.enabledWhen([&] { return presentation.audienceSize().isValid(); })
        .add("swap-screens", Text::tr("Swap the Screens"), {},
             [&] { presentation.toggle(&Switches::swapsScreens); });
    menu.enabledWhen([&] { return workspace.lesson() && workspace.scene(); })
        .add("open-slide", Text::tr("Open the Slide as an Input"), {Qt::Key_O},
             [&] { workspace.openSlideAsInput(); });
    menu.enabledWhen([&] { return workspace.interrupted(); })
        .add("resume", Text::tr("Back to the Lesson"), {Qt::Key_F6}, [&] { workspace.resume(); });
    menu.add("end-presentation", Text::tr("End the Presentation"), {},
             [&] { presentation.present(nullptr); });
}

} // namespace

void addPresentCommands(MainWindow& window, const MenuBuilder& menu) {
    Workspace& workspace = window.workspace();
    Presentation& presentation = workspace.presentation();
    const auto isPresenting = [&] { return window.isPresenting(); };
    const auto hasSlide = [&] { return workspace.lesson() && workspace.lesson()->slide(); };
    const auto toggle = [&] {
        if (window.programView()) {
            window.programView()->present();
        } else {
            presentation.present(window.isPresenting() ? nullptr : workspace.sceneDocument());
        }
    };
    const auto advance = [&](int direction) { presentation.advance(*workspace.sceneDocument(), direction); };
    const auto fromStart = [&, toggle] {
        if (workspace.lesson() && !window.isPresenting()) {
            workspace.lesson()->showSlide(0);
        }
        toggle();
    };
    const auto canPresent = [&, hasSlide] {
        return workspace.hasPage() || window.isPresenting() || hasSlide();
    };
    menu.enabledWhen(canPresent)
        .add("present-from-start", Text::tr("Present from the &Beginning"), {Qt::Key_F5}, fromStart);
    menu.enabledWhen([&, canPresent] {
            return canPresent() || (workspace.program() && workspace.player()->isEnabled());
        })
        .add("present", Text::tr("&Present"), {Qt::SHIFT | Qt::Key_F5}, toggle, isPresenting);
    const MenuBuilder open = menu.enabledWhen([&] { return workspace.sceneDocument(); });
    open.add("advance", Text::tr("&Next Slide or Step"), {Qt::Key_PageDown}, [=] { advance(1); });
    open.add("retreat", Text::tr("Pre&vious Slide or Step"), {Qt::Key_PageUp}, [=] { advance(-1); });
    const MenuBuilder during =
        menu.enabledWhen(isPresenting).addMenu("while-presenting", Text::tr("&While Presenting"));
    addSwitches(workspace, during);
    during.addSeparator();
    addInk(workspace, during);
}

} // namespace stepboard
