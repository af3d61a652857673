#include "engine/card/input.h"
#include "engine/coin/input.h"
#include "engine/snake/input.h"
#include "tests/support/inputs.h"
#include "tests/support/registry.h"

using namespace stepboard;
using namespace stepboard::testing;

namespace {

template <typename Input, typename Make>
std::string edited(std::string text, Make make, int caseIndex = 0) {
    const ParsedText parsed = readText(text);
    const Case& target = parsed.cases.at(caseIndex);
    const TextEdit edit = toTextEdit(parsed, target, make(*target.input.as<Input>()));
    return text.replace(edit.span.offset, edit.span.length, edit.text);
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void applesKeepCommentsAndSeparators() {
        const std::string text = "Title\n6 # size\n2\n2,3 # first\n4,4\n1\n2,D\n";
        const auto toggled = [&](Cell cell) {
            return edited<snake::Input>(text,
                                        [&](const auto& input) { return snake::toggleApple(input, cell); });
        };
        QCOMPARE(toggled({5, 6}), "Title\n6 # size\n3\n2,3 # first\n4,4\n5,6\n1\n2,D\n");
        QCOMPARE(toggled({4, 4}), "Title\n6 # size\n1\n2,3 # first\n1\n2,D\n");
        QCOMPARE(toggled({2, 3}), "Title\n6 # size\n1\n # first\n4,4\n1\n2,D\n");
        QCOMPARE(toggled({1, 1}), text);
    }

    void turnsStayInOrder() {
        const auto set = [&](const std::string& text, int second, std::optional<snake::Side> side) {
            return edited<snake::Input>(
                text, [&](const auto& input) { return snake::setTurn(input, second, side); });
        };
        const std::string text = lines("6/0/2/2 D/5 L/");
        QCOMPARE(set(text, 3, snake::Side::Left), lines("6/0/3/2 D/3 L/5 L/"));
        QCOMPARE(set(text, 1, snake::Side::Right), lines("6/0/3/1 D/2 D/5 L/"));
        QCOMPARE(set(text, 5, snake::Side::Right), lines("6/0/2/2 D/5 D/"));
        QCOMPARE(set(text, 2, std::nullopt), lines("6/0/1/5 L/"));
        QCOMPARE(set(text, 0, snake::Side::Left), text);
        QCOMPARE(set("6 0 1 2 D", 4, snake::Side::Left), "6 0 2 2 D 4 L");
        QCOMPARE(set("'''6\n0\n1\n2 D'''", 4, snake::Side::Left), "'''6\n0\n2\n2 D\n4 L'''");
    }

    void shrinkingDropsWhatNoLongerFits() {
        QCOMPARE(edited<snake::Input>("6 3 6 1 2 2 1 5 1 2 D",
                                      [](const auto& input) { return snake::resize(input, 4); }),
                 "4 1 2 2 1 2 D");
        QCOMPARE(edited<coin::Input>(lines(coinSample),
                                     [](const auto& input) { return coin::setRounds(input, 4); }),
                 lines("4/2/0 3/1 4/"));
    }

    void otherCasesAreLeftAlone() {
        const std::string first = lines(coinSample) + "ans: 1 0 1 0\n---\n";
        QCOMPARE(edited<coin::Input>(
                     first + lines("2/1/0 2/") + first.substr(first.size() - 4),
                     [](const auto& input) {
                         return coin::toggleQuery(input, {2, 0});
                     },
                     1),
                 first + lines("2/2/0 2/2 0/---/"));
    }

    void cardsChangeInEveryLayout() {
        const auto duplicate = [](const auto& input) { return card::duplicateCards(input, 0, 1); };
        const auto remove = [](const auto& input) { return card::removeCards(input, 0, 1); };
        QCOMPARE(edited<card::Input>("[3, 2], [2, 4]", duplicate), "[3, 3, 2], [2, 4, 4]");
        QCOMPARE(edited<card::Input>("[3, 2], [2, 4]", remove), "[2], [2]");
        QCOMPARE(edited<card::Input>(lines("2/3 2/2 4/"), remove), lines("1/2/2/"));
        QCOMPARE(edited<card::Input>("2 3 2 2 4", duplicate), "3 3 3 2 2 4 4");
        QCOMPARE(edited<card::Input>(
                     "２\n３ ２\n２ ４",
                     [](const auto& input) { return card::setCard(input, card::Pile::Right, 0, 17); }),
                 "２\n３ ２\n17 ４");
    }

    void aDifferenceNeverSplitsACharacter() {
        const TextEdit edit = minimalEdit("a가b", "a각b");
        QVERIFY((edit.span == Span{1, 3}));
        QCOMPARE(edit.text, "각");
        QVERIFY((minimalEdit("aa", "aaa").span == Span{2, 0}));
    }
};

const RegisteredTest<EditsTest> editsTest;
#include "edits_test.moc"
