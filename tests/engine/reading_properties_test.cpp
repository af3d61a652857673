#include "tests/support/registry.h"
#include "tests/support/wrapping.h"

using namespace stepboard;
using namespace stepboard::testing;

class ReadingPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyGeneratedInputReadsBackWithinTheJudgesLimits() {
        for (const Problem* problem : problems()) {
            for (const Generator& generator : problem->generators()) {
                for (const int size : {1, 2, 3, 5, 9, 30, 51, 100}) {
                    const std::string text = problem->write(
                        generated(*problem, generator.kind, generator.sizes.clamp(size), size));
                    const ParsedText parsed =
                        readText(text, {.fileName = std::string(problem->id()), .strict = true});
                    QVERIFY2(!parsed.firstError(), text.c_str());
                    QCOMPARE(parsed.problem, problem);
                    QCOMPARE(problem->write(parsed.cases.front().input), text);
                }
            }
        }
    }

    void noWrapperChangesAnInput() {
        const std::vector<Wrap> wrappers{
            [](QString text) { return text.replace('\n', "\r\n"); },
            [](QString text) { return text.replace('\n', " \n\n"); },
            [](QString text) { return text.replace('\n', " // note 12\n"); },
            [](QString text) { return text.replace(' ', '\t').toLower(); },
            [](QString text) { return text.replace(' ', ',').replace('\n', ",,\n"); },
            [](QString text) { return text.replace(' ', "\u00A0").replace('1', "１"); },
            [](QString text) { return text.replace('\n', ' ') + '\n'; },
        };
        const QStringList frames{"%1",       "Week 3\n%1\nby class 2",          "```\n%1```\n",
                                 "/*\n%1*/", "예제 입력 1\n%1예제 출력 1\n1\n", "%1-> 1\n"};
        Random random(2);
        for (int round = 0; round < 6000; ++round) {
            const Problem* problem = problems()[round % problems().size()];
            const std::string text = problem->write(anySmallInput(*problem, random));
            const QString typed =
                wrappers[random.between(0, countOf(wrappers) - 1)](QString::fromStdString(text));
            const std::string wrapped =
                frames[random.between(0, countOf(frames) - 1)].arg(typed).toStdString();
            const ParsedText parsed = readText(wrapped, {.fileName = std::string(problem->id())});
            QVERIFY2(!parsed.firstError(), wrapped.c_str());
            QVERIFY2(parsed.cases.size() == 1, wrapped.c_str());
            QCOMPARE(parsed.problem->write(parsed.cases.front().input), text);
        }
    }

    void aCorruptionIsRefusedNotedOrPlainlyAnotherInput() {
        QCOMPARE(firstMisreadIn(std::identity(), 60'000), "");
    }

    void generatorsGiveTheSameBytesEverywhere() {
        const auto textFor = [](const char* id) {
            const Problem& problem = *findProblem(id);
            return problem.write(generated(problem, problem.generators().front().kind, 4, 42));
        };
        QCOMPARE(textFor("card"), lines("4/7 3 6 1/6 7 6 7/"));
        QCOMPARE(textFor("coin"), lines("4/4/3 0/2 1/3 0/0 2/"));
        QCOMPARE(textFor("snake"),
                 lines("4/5/4 3/3 1/2 1/1 3/4 1/10/1 D/3 D/4 L/5 L/7 L/10 L/12 L/13 L/14 D/15 L/"));
    }
};

const RegisteredTest<ReadingPropertiesTest> readingPropertiesTest;
#include "reading_properties_test.moc"
