#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/tools/tool.h"

#include <QKeyEvent>

namespace stepboard {
namespace {

class VoteTool final : public Tool {
public:
    explicit VoteTool(SceneDocument& document) : Tool(document) {
        QLayout* bar = makeBar();
        QToolButton* reveal = textButton("reveal", Text::tr("Show answer"),
                                         [&document] { document.viewer().setRevealed(true); });
        bar->addWidget(reveal);
        const auto refresh = [this, reveal] { reveal->setEnabled(!vote().isRevealed()); };
        connect(&document.viewer(), &Viewer::viewChanged, this, refresh);
        refresh();
    }

    void click(const Pick& pick) override {
        Viewer& viewer = document().viewer();
        const int option = pick.cell.row;
        if (pick.part == Pick::Part::VoteMinus) {
            viewer.changeVote([option](Vote& changed) { changed.removeHand(option); });
        } else if (pick.isOnVote() && document().isSlidePreview()) {
            // One reader answers for themselves. Another click takes the answer back.
            viewer.changeVote([option](Vote& changed) { changed.choose(option); });
            viewer.setRevealed(!vote().isRevealed());
        } else if (pick.isOnVote()) {
            addHand(option);
        }
    }

    bool takesTap(const Pick& pick) const override { return pick.isOnVote(); }

    bool takesKey(const QKeyEvent& event) const override {
        // No class votes on a slide that is being written.
        const bool counts =
            (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier && !document().isSlidePreview();
        const Range numbers{1, Ballot::allowedOptionCounts.high};
        return counts && (event.key() == Qt::Key_Backspace || numbers.contains(event.key() - Qt::Key_0));
    }

    void pressKey(const QKeyEvent& event) override {
        if (event.key() == Qt::Key_Backspace) {
            document().viewer().changeVote(&Vote::removeLastHand);
        } else {
            addHand(event.key() - Qt::Key_1);
        }
    }

    void moveSelection(int /*right*/, int /*down*/) override {}

private:
    const Vote& vote() const { return *document().viewer().activity().vote(); }
    void addHand(int option) {
        document().viewer().changeVote([&](Vote& changed) { changed.addHand(option); });
    }
};

} // namespace

Tool* makeVoteTool(SceneDocument& document) {
    return new VoteTool(document);
}

} // namespace stepboard
