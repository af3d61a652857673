#include "engine/check/shrink.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "ui/base/language.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_sheets.h"
#include "ui/scene/challenge_pages.h"
#include "ui/scene/exercises.h"

#include <QRegularExpression>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

struct Page {
    QSize size;
    int smallest; ///< As Present sets it, or as an export does.
    double minPixels;
};

constexpr std::array<Page, 6> pages{{{{390, 844}, metrics::labelSize, 12},
                                     {{900, 1200}, metrics::labelSize, 18},
                                     {{1024, 768}, metrics::labelSize, 768 / 40.0},
                                     {{1920, 1080}, metrics::labelSize, 1080 / 40.0},
                                     {{3840, 2160}, metrics::labelSize, 2160 / 40.0},
                                     {{1200, 900}, metrics::minFontSize, 12}}};

QStringList numbersIn(QString text) {
    static const QRegularExpression separator(R"((?<=\d),(?=\d{3}))");
    static const QRegularExpression other(R"(\D+)");
    return text.remove(separator).split(other, Qt::SkipEmptyParts);
}

/// Draws pages, and keeps the first place where each fault was seen.
class Proofreader {
public:
    QString place;

    void read(const Figure& figure, const ViewState& view, const QString& secret = {}) {
        for (const Page& page : pages) {
            const std::vector<DrawnText> texts = textsOn(figure, view, page.size, page.smallest);
            const auto report = [&](const QString& fault) {
                if (!faults_.contains(fault)) {
                    faults_[fault] = fill("%1, step %2, %3×%4, code %5", place, view.position.step,
                                          page.size.width(), page.size.height(), view.parts.code);
                }
            };
            for (auto text = texts.begin(); text != texts.end(); ++text) {
                if (text->isElided || !QRectF({}, page.size).contains(text->bounds)) {
                    report("cut off: " + text->text);
                }
                if (text->size < page.minPixels - 0.01) {
                    report("too small: " + text->text);
                }
                if (!secret.isEmpty() && numbersIn(text->text).contains(secret)) {
                    report("gives the answer away: " + text->text);
                }
                const QRectF inner = text->bounds.adjusted(0.5, 0.5, -0.5, -0.5);
                if (const auto other =
                        std::find_if(texts.begin(), text,
                                     [&](const DrawnText& each) { return each.bounds.intersects(inner); });
                    other != text) {
                    report("overlap: " + other->text + " | " + text->text);
                }
            }
            lines_ += countOf(texts);
        }
    }

    void readWithAndWithoutCode(const ScenePtr& scene, ViewState view, const QString& secret = {}) {
        for (const bool code : {false, true}) {
            view.parts.code = code;
            read(FramedScene(scene), scene->clamped(view), secret);
        }
    }

    void verify() const {
        QVERIFY(lines_ > 0);
        for (const QString& fault : faults_.keys().mid(0, 60)) {
            qWarning().noquote() << fault << "@" << faults_[fault];
        }
        QCOMPARE(faults_.size(), 0);
    }

    QStringList faults() const { return faults_.keys(); }

private:
    QMap<QString, QString> faults_;
    qint64 lines_ = 0;
};

/// The answer, where it is one number that has no other reason to be on the page.
QString secretOf(const Scene& scene, const ViewState& view) {
    const std::vector<int> answer = scene.answer();
    const QString number = QString::number(answer.front());
    const bool isPlain =
        answer.size() == 1 && answer.front() > scene.grid().cells.rows.high &&
        !numbersIn(toText(scene.problem().engine().write(scene.input())) + scene.listing(view).fullSource())
             .contains(number);
    return isPlain ? number : QString();
}

/// Every figure with every other setting.
std::vector<SettingValues> combinationsOf(const ProblemUi& problem) {
    std::vector<SettingValues> figures(1);
    std::vector<SettingValues> others;
    for (const SettingValues& variant : variantsOf(problem)) {
        (!variant.empty() && variant.front().first == "figure" ? figures : others).push_back(variant);
    }
    std::vector<SettingValues> all;
    for (const SettingValues& figure : figures) {
        for (const SettingValues& other : others) {
            std::ranges::copy(other, std::back_inserter(all.emplace_back(figure)));
        }
    }
    return all;
}

/// The examples, and the judge's largest.
std::vector<Option> inputsOf(const ProblemUi& problem) {
    const Problem& engine = problem.engine();
    const int size = std::ranges::find(engine.generators(), "max", &Generator::kind)->defaultSize;
    std::vector<Option> inputs{{"max", toText(engine.write(generated(engine, "max", size)))}};
    for (const Option& example : problem.examples()) {
        inputs.push_back({example.id, toText(problem.exampleText(example.id))});
    }
    return inputs;
}

void readTimeline(Proofreader& reader, const ScenePtr& scene, ViewState view) {
    const Step length = scene->track(view).length;
    // The best game is traced on the finished table, which holds the answer.
    const bool holdsAnswer = view.position.track == "game" &&
                             scene->problem().serializeSettings(view.settings)["figure"] != "piles";
    reader.readWithAndWithoutCode(scene, view, holdsAnswer ? QString() : secretOf(*scene, view));
    for (const Step step : {length * 2 / 3, length}) {
        view.position.step = step;
        reader.readWithAndWithoutCode(scene, view);
    }
}

void readClassroom(Proofreader& reader, const ScenePtr& scene, const ViewState& view) {
    const auto classroom = scene->exercises();
    for (const Option& kind : classroom->questionKinds()) {
        const Question question = classroom->question(kind.id, view, nullptr);
        const ScenePtr asked = sceneOf(scene->problem(), scene->input(), question.askedView.settings);
        ViewState concealed = question.askedView;
        concealed.concealed = true;
        concealed.prompt = question.prompt;
        reader.readWithAndWithoutCode(asked, concealed,
                                      concealed.position.step == 0 ? secretOf(*scene, view) : QString());
        reader.readWithAndWithoutCode(asked, question.revealedViewFor(question.correctCells.empty()
                                                                          ? std::vector<Cell>()
                                                                          : std::vector{Cell{1, 1}}));
    }
    std::array<Moves, 1> games;
    for (int move = 0; move < 5; ++move) {
        const GameBoard board = classroom->play(view, games);
        reader.readWithAndWithoutCode(makeGameScene(scene, board), {});
        if (const auto next = std::ranges::find(board.actions, true, &GameBoard::Action::enabled);
            next != board.actions.end()) {
            games[0].push_back(static_cast<int>(next - board.actions.begin()));
        }
    }
}

class Faulty final : public Figure {
    void paint(Canvas& canvas, const QRectF& area, const ViewState& /*view*/) const override {
        canvas.text({0, 0, 200, 30}, "one", {metrics::labelSize});
        canvas.text({10, 5, 200, 30}, "two", {metrics::labelSize});
        canvas.text({0, 50, 200, 30}, "tiny", {8});
        canvas.text({0, 100, 200, 30}, "is 7", {metrics::labelSize});
        canvas.text({area.right() - 10, 150, 200, 30}, "outside", {metrics::labelSize});
        canvas.paragraph({0, 200, 30, 30}, "a b c d e f g h i j k l m n o p q r", {metrics::labelSize});
    }
};

} // namespace

class LegibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theProofreaderFindsEachKindOfFault() {
        Proofreader reader;
        reader.read(Faulty(), {}, "7");
        for (const char* fault :
             {"overlap: one | two", "too small: tiny", "gives the answer away: is 7", "cut off: outside"}) {
            QVERIFY2(reader.faults().contains(fault), fault);
        }
        QVERIFY(!reader.faults().filter("cut off: a").isEmpty());
    }

    void everyPageCanBeRead_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("id");
        for (const QString& language : languageCodes()) {
            for (const ProblemUi* problem : problemUis()) {
                QTest::newRow(qPrintable(problem->id() + '-' + language)) << language << problem->id();
            }
        }
    }

    void everyPageCanBeRead() {
        QFETCH(QString, language);
        QFETCH(QString, id);
        if (language != "en" && !hasKoreanTranslation()) {
            QSKIP("needs Qt's Linguist tools");
        }
        const LanguageScope scope(language);
        const ProblemUi& problem = *findProblemUi(id);
        Proofreader reader;
        int turn = 0;
        for (const Option& input : inputsOf(problem)) {
            const AnyInput read =
                readText(input.label.toStdString(), {&problem.engine()}).cases.front().input;
            for (const SettingValues& words : combinationsOf(problem)) {
                ViewState view{.settings = settingsOf(problem, words),
                               .codeLanguage = codeLanguages()[turn++ % 3].id};
                const ScenePtr scene = sceneOf(problem, read, view.settings);
                reader.place = input.id + ' ' + problem.serializeSettings(view.settings).values().join(' ');
                if (view.settings.method == Method{} && view.settings.comparison == Comparison{}) {
                    readClassroom(reader, scene, view);
                }
                readTimeline(reader, scene, view);
                for (const LayerOption& option : problem.layers()) {
                    view.setLayerVisible(option.layer, true);
                }
                for (const Option& track : problem.tracks()) {
                    reader.place += " layers " + track.id;
                    view.position.track = track.id;
                    readTimeline(reader, scene, view);
                }
            }
        }
        for (const KnownMistake& mistake : problem.engine().checking().mistakes({})) {
            for (const Option& code : codeLanguages()) {
                reader.place = toText(mistake.id) + ' ' + code.id;
                const ViewState view{.settings = problem.settingsForMistake(mistake.id),
                                     .codeLanguage = code.id};
                readTimeline(reader,
                             sceneOf(problem, exampleOfMistake(problem.engine(), mistake), view.settings),
                             view);
            }
        }
        for (const QString& mistake : challengesOf(problem)) {
            reader.place = "break " + mistake;
            ChallengePage asking = askingPage(problem, firstExample(problem)->input(), mistake);
            asking.view.codeLanguage = codeLanguages()[turn++ % 3].id;
            for (const ChallengePage& page : {asking, solutionPage(problem, mistake)}) {
                reader.read(FramedScene(page.scene), page.view);
            }
        }
        const Sheets slides = *planLessonExport(*loadLesson(problem.lessonPath()), {.language = language});
        for (int index = 0; index < slides.count; ++index) {
            reader.place = fill("lesson page %1", index + 1);
            const Sheet sheet = slides.at(index);
            reader.read(*sheet.figure, sheet.view);
        }
        reader.verify();
    }

    void everyPageShowsTheSamePanels() {
        for (const ProblemUi* problem : problemUis()) {
            for (const SettingValues& words : variantsOf(*problem)) {
                const ViewState view{.settings = settingsOf(*problem, words),
                                     .position = {.step = 2},
                                     .parts = {.code = true}};
                const ScenePtr scene = sceneOf(*problem, firstExample(*problem)->input(), view.settings);
                std::set<int> counts;
                for (const QSize size : {QSize(390, 844), QSize(900, 1200), QSize(800, 600),
                                         QSize(1280, 1024), QSize(1280, 720), QSize(3840, 2160)}) {
                    const QString drawn = allTextOn(scene, view, size);
                    counts.insert(
                        static_cast<int>(std::ranges::count_if(scene->panels(view), [&](const Panel& panel) {
                            return drawn.contains('\n' + panel.title + '\n');
                        })));
                }
                QCOMPARE(counts.size(), 1U);
                QVERIFY(*counts.begin() > 0);
            }
        }
    }

    void anUprightPageStacksItsPanels() {
        const FramedScene page(sceneOf(snakeSample1));
        const QRectF area(0, 0, 860, 1146);
        const QRectF board = page.viewport(area, {}, {.parts = {.code = true}})->plot();
        QVERIFY(board.width() > area.width() * 0.6);
        QVERIFY(std::abs(board.center().x() - area.center().x()) < 20);
    }
};

const RegisteredTest<LegibilityTest> legibilityTest;
#include "legibility_test.moc"
