#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/tools/tool.h"

#include <QKeyEvent>

namespace stepboard {
namespace {

class PlayTool final : public Tool {
public:
    PlayTool(SceneDocument& document, Workspace& workspace) : Tool(document) {
        QLayout* bar = makeBar();
        const auto addButton = [&](QToolButton* button, const std::function<bool()>& isEnabled) {
            bar->addWidget(button);
            button->setEnabled(isEnabled());
            connect(&game(), &GameSession::changed, button,
                    [button, isEnabled] { button->setEnabled(isEnabled()); });
        };
        for (int index = 0; index < countOf(game().board().actions); ++index) {
            addButton(textButton(QString("play-%1").arg(index), game().board().actions[index].label,
                                 [this, index] { game().play(index); }),
                      [this, index] { return game().board().actions[index].enabled; });
        }
        addButton(textButton("play-undo", Text::tr("Undo"), [this] { game().undo(); }),
                  [this] { return game().hasBegun(); });
        bar->addWidget(textButton("play-again", Text::tr("Start again"), [this] { game().restart(); }));
        if (game().board().input) {
            bar->addWidget(textButton("play-open", Text::tr("Open as an input"), [this, &workspace] {
                workspace.addText(Text::tr("Your game"), *game().board().input).history().resetClean();
            }));
        }
    }

    void click(const Pick& /*pick*/) override {}
    /// A stray touch must not end a game.
    bool takesTap(const Pick& /*pick*/) const override { return game().hasBegun(); }

    bool takesKey(const QKeyEvent& event) const override {
        const bool plain = (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
        const std::vector<GameBoard::Action>& actions = game().board().actions;
        const auto found = std::ranges::find(actions, event.key(), &GameBoard::Action::key);
        // Before and after the game, a key that makes no move is left for a presentation remote's arrows.
        const bool isUnderWay =
            game().hasBegun() && std::ranges::any_of(actions, &GameBoard::Action::enabled);
        return plain && (event.key() == Qt::Key_Backspace ||
                         (found != actions.end() && (found->enabled || isUnderWay)));
    }

    void pressKey(const QKeyEvent& event) override {
        const std::vector<GameBoard::Action>& actions = game().board().actions;
        if (const auto found = std::ranges::find(actions, event.key(), &GameBoard::Action::key);
            found != actions.end()) {
            game().play(static_cast<int>(found - actions.begin()));
        } else {
            game().undo();
        }
    }

    void moveSelection(int /*right*/, int /*down*/) override {}

private:
    GameSession& game() const { return *document().viewer().game(); }
};

} // namespace

Tool* makePlayTool(SceneDocument& document, Workspace& workspace) {
    return new PlayTool(document, workspace);
}

} // namespace stepboard
