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
        for (int option = 0; option < countOf(vote().ballot().options); ++option) {
            bar->addWidget(lineLabel("  " + QString(QChar(u'①' + option))));
            for (const auto& [text, count] : {std::pair("−1", -1), std::pair("+1", 1), std::pair("+5", 5)}) {
                bar->addWidget(textButton(QString("hands-%1/%2").arg(option).arg(count), text,
                                          [this, option, by = count] { addHands(option, by); }));
            }
        }
        QToolButton* reveal = textButton("reveal", Text::tr("Show answer"),
                                         [&document] { document.viewer().setRevealed(true); });
        bar->addWidget(reveal);
        const auto refresh = [this, reveal] { reveal->setEnabled(!vote().isRevealed()); };
        connect(&document.viewer(), &Viewer::viewChanged, this, refresh);
        refresh();
    }

    void click(const Pick& pick) override {
        if (takesTap(pick)) {
            addHands(pick.cell.row, 1);
        }
    }

    bool takesTap(const Pick& pick) const override { return pick.part == Pick::Part::VoteOption; }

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
            addHands(event.key() - Qt::Key_1, 1);
        }
    }

    void moveSelection(int /*right*/, int /*down*/) override {}

private:
    const Vote& vote() const { return *document().viewer().activity().vote(); }
    void addHands(int option, int count) {
        document().viewer().changeVote([&](Vote& changed) { changed.addHands(option, count); });
    }
};

} // namespace

Tool* makeVoteTool(SceneDocument& document) {
    return new VoteTool(document);
}

} // namespace stepboard
