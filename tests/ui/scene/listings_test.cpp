#include "engine/check/shrink.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/figure/syntax.h"

#include <QStandardPaths>
#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

struct Sample {
    const ProblemUi* problem;
    Settings settings;
    Listing listing;
    std::vector<AnyInput> inputs;
};

/// Each listing that any setting or mistake shows, with the mistake that it claims to make.
std::vector<Sample> samplesIn(const QString& language) {
    std::vector<Sample> samples;
    for (const ProblemUi* problem : problemUis()) {
        const Problem& engine = problem->engine();
        const auto add = [&](const Settings& settings, AnyInput telling, bool isChallenge = false) {
            const ScenePtr scene = sceneOf(*problem, telling, settings);
            const ViewState view{.settings = settings, .codeLanguage = language};
            const std::vector<ComparedListing> rivals = scene->comparedListings(view);
            Sample sample{problem,
                          settings,
                          rivals.empty() ? scene->listing(view) : rivals.back().listing,
                          {std::move(telling)}};
            if (isChallenge) {
                sample.listing = problem->faultyListing(settings.comparison.mistake, language);
            }
            Random random(4);
            std::generate_n(std::back_inserter(sample.inputs), 8,
                            [&] { return anySmallInput(engine, random, 6); });
            if (std::ranges::none_of(samples, [&](const Sample& seen) {
                    return seen.listing.fullSource() == sample.listing.fullSource();
                })) {
                samples.push_back(sample);
            }
        };
        for (const SettingValues& variant : variantsOf(*problem)) {
            if (const Settings settings = settingsOf(*problem, variant);
                settings.comparison == Comparison{}) {
                add(settings, firstExample(*problem)->input());
            }
        }
        for (const KnownMistake& mistake : engine.checking().mistakes({})) {
            add(problem->settingsForMistake(mistake.id), exampleOfMistake(engine, mistake),
                mistake.symptom == KnownMistake::Symptom::WrongAnswer);
        }
    }
    return samples;
}

QStringList differingLines(const Listing& listing) {
    QStringList lines;
    for (const Listing::Line& line : listing.shownLines()) {
        if (line.differs) {
            lines << line.text.trimmed();
        }
    }
    return lines;
}

} // namespace

class ListingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyListingIsACompleteProgramThatDoesWhatItClaims_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("compile");
        QTest::addColumn<QStringList>("run");
        QTest::newRow("cpp") << "main.cpp"
                             << QStringList{"c++", "-std=c++17", "-Wall", "-Werror", "main.cpp", "-o", "main"}
                             << QStringList{"./main"};
        const QString python = isUnix() ? "python3" : "python";
        QTest::newRow("py") << "main.py" << QStringList{python, "-m", "py_compile", "main.py"}
                            << QStringList{python, "main.py"};
        // These runs are too short to gain from the optimising compiler.
        QTest::newRow("java") << "Main.java"
                              << QStringList{"javac", "-J-XX:TieredStopAtLevel=1", "-Xlint:all", "-Werror",
                                             "Main.java"}
                              << QStringList{"java", "-XX:TieredStopAtLevel=1", "-cp", ".", "Main"};
        QCOMPARE(idsOf(codeLanguages()), (QStringList{"cpp", "py", "java"}));
    }

    void everyListingIsACompleteProgramThatDoesWhatItClaims() {
        QFETCH(QString, source);
        QFETCH(QStringList, compile);
        QFETCH(QStringList, run);
        if (QStandardPaths::findExecutable(compile.front()).isEmpty()) {
            QSKIP("needs this language's tools");
        }
        const QTemporaryDir folder;
        QDir::setCurrent(folder.path());
        const std::vector<Sample> samples = samplesIn(QFileInfo(source).suffix());
        QVERIFY(samples.size() >= 25);
        for (const Sample& sample : samples) {
            writeTestFile(source, sample.listing.fullSource().toUtf8());
            const Output compiled = execute(compile.front(), compile.mid(1));
            QVERIFY2(compiled.status == 0, qPrintable(compiled.errors));
            const Problem& engine = sample.problem->engine();
            for (const AnyInput& input : sample.inputs) {
                const std::string& mistake = sample.settings.comparison.mistake;
                const Output output =
                    execute(run.front(), run.mid(1), QByteArray::fromStdString(engine.write(input)));
                QCOMPARE(mistake + QString(output.out).remove('\r').toStdString(),
                         mistake +
                             formatAnswer(engine.answerWithMistake(mistake, input, sample.settings.method)));
            }
        }
        QDir::setCurrent(QDir::tempPath());
    }

    void aComparisonMarksTheLinesThatDiffer() {
        const std::vector<ComparedListing> rules =
            sceneOf(snakeSample3)->comparedListings({.layers = {{"compare", true}}});
        const QStringList moved{"if (used[r][c]) break;", "body.push_back({r, c});", "used[r][c] = true;"};
        QCOMPARE(differingLines(rules.at(0).listing), moved);
        QCOMPARE(differingLines(rules.at(1).listing), moved);
        QCOMPARE(rules[0].listing.shownLines().front().text, moved.front());
        QCOMPARE(rules[1].listing.shownLines().front().differs, false);

        const std::vector<ComparedListing> axes =
            sceneOf(snakeSample1, {{"mistake", "swapped-axes"}})->comparedListings({});
        QCOMPARE(differingLines(axes.at(0).listing), QStringList("cin >> r >> c;"));
        QCOMPARE(differingLines(axes.at(1).listing), QStringList("cin >> c >> r;"));
    }

    void codeIsColouredByItsOwnLanguage() {
        const auto coloured = [](const QString& code, Syntax syntax) {
            return mapToList<QStringList>(highlightCode(code, syntax),
                                          [](const TextRun& run) {
                                              return QString::number(static_cast<int>(run.token)) + run.text;
                                          })
                .join('|');
        };
        QCOMPARE(coloured("if (print2 == 'D') return 12; // if not", Syntax::Cpp),
                 "1if|0 (print2 == |2'D'|0) |1return|0 |212|0; |3// if not");
        QCOMPARE(coloured("a // b #half", Syntax::Python), "0a // b |3#half");
        QCOMPARE(coloured("#include <x>\n/* a\nb */ def", Syntax::Cpp),
                 "1#include|0 <x>\n|3/* a\nb */|0 def");
        QCOMPARE(coloured("s = \"a\\\"#\" + None", Syntax::Python), "0s = |2\"a\\\"#\"|0 + |2None");
        QCOMPARE(coloured("final auto", Syntax::Java), "1final|0 auto");
        QCOMPARE(coloured("if 3 // x", syntaxNamed("text")), "0if 3 // x");
        QCOMPARE(guessSyntax("mid = (a + b) // 2"), Syntax::Python);
        QCOMPARE(guessSyntax("int mid = 2; // half"), Syntax::Cpp);
    }
};

const RegisteredTest<ListingsTest> listingsTest;
#include "listings_test.moc"
