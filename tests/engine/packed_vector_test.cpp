#include "engine/input/packed_vector.h"
#include "tests/support/inputs.h"
#include "tests/support/registry.h"

#include <limits>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

struct Sample {
    int rising = 0;
    int wild = 0;
    TokenKind kind = TokenKind::Number;
    bool flag = false;

    bool operator==(const Sample&) const = default;
};

using Samples = PackedVector<Sample, &Sample::rising, &Sample::wild, &Sample::kind, &Sample::flag>;

constexpr int longEnough = maxUnpackedItems + 10'000;

/// Runs of a thousand, in which `wild` takes from 0 to 32 bits, or only the ends of `int`.
Sample sampleAt(int index) {
    const std::uint64_t noise = static_cast<std::uint32_t>(index * 2'654'435'761U);
    const int bits = index / 1000 % 34;
    const int end = noise % 3 == 0 ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();
    return {3 * index + bits % 2 * (index % 3), bits > 32 ? end : static_cast<int>(noise >> (32 - bits)),
            static_cast<TokenKind>(noise % 4), noise % 7 == 0};
}

std::string repeated(const std::string& text, int count) {
    std::string result;
    for (int index = 0; index < count; ++index) {
        result += text;
    }
    return result;
}

/// All that is known of the lines from `from` on, counted from the first of them.
std::vector<int> factsOf(const Source& source, int from) {
    const Line first = source.lines()[from];
    std::vector<int> facts;
    for (const Line line : source.lines() | std::views::drop(from)) {
        facts.insert(facts.end(),
                     {line.firstToken - first.firstToken, line.number - first.number, line.commentedTokens,
                      static_cast<int>(line.kind), line.afterGap, line.isList});
        for (const Token token : source.tokensOf(line)) {
            facts.insert(facts.end(), {token.offset - source.spanOf(first).offset, token.length, token.value,
                                       static_cast<int>(token.kind)});
        }
    }
    return facts;
}

} // namespace

// A new member must also be listed in `LexedText` or `PackedTokens`, or a long text would lose it.
static_assert(sizeof(Token) == 12 && sizeof(Line) == 20);

class PackedVectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithAPlainVector() {
        Samples packed;
        std::vector<Sample> plain;
        const auto append = [&](int from, int count) {
            for (int index = from; index < from + count; ++index) {
                packed.append(plain.emplace_back(sampleAt(index)));
            }
        };
        const auto agree = [&] { return std::ranges::equal(packed.slice(0, packed.size()), plain); };
        append(0, longEnough);
        QVERIFY(agree());

        for (int index = 0; index < longEnough; index += 997) {
            packed.edit(index).rising = plain[index].rising = -index;
        }
        QVERIFY(agree());

        for (const int size : {longEnough - 1, maxUnpackedItems + 1, maxUnpackedItems, 1000}) {
            packed.truncate(size);
            plain.resize(size);
            append(size + 77, 9000);
            QVERIFY(agree());
        }
    }

    void aLongTextIsLexedLikeAShortOne() {
        const std::string part =
            lines("Input 2/x = [0, 1]/'''/-2147483647 99999999999 2.5 d １ 1O/# 4 5//[1,/2]/'''/"
                  "Output 2/7/ans: 1 x/ans: 7/Problem/1 2/Example/") +
            std::string(70'000, 'a') + "\n1" + std::string(70'000, '\n');
        const std::string tail = part + repeated("1\n", 10'000);
        const Source shortOne(std::make_shared<const std::string>(tail));
        const Source longOne(std::make_shared<const std::string>(repeated("1\n", longEnough) + tail));
        QVERIFY(factsOf(longOne, longEnough) == factsOf(shortOne, 0));
        QCOMPARE(longOne.skippedLines().size(), shortOne.skippedLines().size());
    }

    void aCaseMayHoldMillionsOfComments() {
        const ParsedText parsed = readText(lines("5/2/5 5/") + repeated("#1\n", longEnough) + "5 1\n");
        QCOMPARE(answersOf(parsed), "1 0");
        const Case& only = parsed.cases.front();
        QCOMPARE(parsed.firstValueOn(only, only.values.lines.high), 4);
    }
};

const RegisteredTest<PackedVectorTest> packedVectorTest;
#include "packed_vector_test.moc"
