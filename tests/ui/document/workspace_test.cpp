#include "tests/support/checking.h"
#include "tests/support/drafts.h"
#include "tests/support/registry.h"
#include "tests/support/scenes.h"

#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

/// Documents, their files and their drafts, with no window.
class WorkspaceTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static Ink oneStroke() { return {{InkStroke::Tip::Pen, InkStroke::Anchor::FirstGrid, {{1, 2}, {3, 4}}}}; }

    static void setText(SceneDocument& document, const char* slashed) {
        document.replaceText(minimalEdit(*document.text(), lines(slashed)));
    }

    SceneDocument& openCards(Workspace& workspace) const {
        workspace.open(writeTestFile(folder_.filePath("cards.txt"), bytesOf(cardSample1)));
        settle();
        return *workspace.sceneDocument();
    }

private Q_SLOTS:
    void init() {
        QStandardPaths::setTestModeEnabled(true);
        QCoreApplication::setOrganizationName("stepboard-tests");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.filePath("settings"));
        draftFolder().removeRecursively();
    }

    void cleanup() { settle(); }

    void aFileIsLoadedEditedAndSaved() {
        Workspace workspace;
        SceneDocument& document = openCards(workspace);
        QCOMPARE(document.scene()->answer(), std::vector{7});
        setText(document, cardSample2);
        QVERIFY(document.isModified());
        document.save(document.file().path());
        settle();
        QVERIFY(!document.isModified());
        QCOMPARE(contentsOf(document.file().path()), bytesOf(cardSample2));
    }

    void anEditDuringASaveStaysUnsaved() {
        Workspace workspace;
        SceneDocument& document = openCards(workspace);
        document.save(document.file().path());
        setText(document, cardSample2);
        settle();
        QVERIFY(document.isModified());
        QCOMPARE(contentsOf(document.file().path()), bytesOf(cardSample1));
    }

    void aChangedFileNeverReplacesEdits() {
        Workspace workspace;
        SceneDocument& document = openCards(workspace);
        setText(document, cardSample2);
        writeTestFile(document.file().path(), bytesOf(snakeSample1));
        QTRY_COMPARE(document.file().status(), TrackedFile::Status::Changed);
        QCOMPARE(*document.text(), lines(cardSample2));
        document.takeFileVersion();
        QCOMPARE(*document.text(), lines(snakeSample1));
        QVERIFY(!document.isModified());
        document.history().undo();
        QCOMPARE(*document.text(), lines(cardSample2));
    }

    void aFileThatCannotBeLoadedIsClosedWithItsError() {
        Workspace workspace;
        const QSignalSpy failed(&workspace, &Workspace::failed);
        workspace.open(folder_.filePath("absent.txt"));
        settle();
        QCOMPARE(workspace.documents().size(), 0);
        QVERIFY(failed.value(0).value(0).toString().contains("absent.txt"));
    }

    void closingDropsTheRunningJobs() {
        Workspace workspace;
        for (const Problem* problem : problems()) {
            workspace.addInput("large", *problem, [problem] { return generated(*problem, "max", 100); });
        }
        workspace.remove(workspace.documents().at(0));
        workspace.remove(workspace.documents().at(0));
        settle();
        QCOMPARE(workspace.documents().size(), 1);
        QCOMPARE(&workspace.scene()->problem().engine(), problems().back());
    }

    void aLargeTableIsDrawnWhileItsTilesAreComputed() {
        Workspace workspace;
        const Problem& card = findProblemUi("card")->engine();
        workspace.addInput("large", card, [&card] { return generated(card, "max", 6000); });
        settle();
        workspace.viewer()->changeView([](ViewState& view) { view.camera = {3, {3000, 3000}}; });
        const SceneDocument& document = *workspace.sceneDocument();
        QImage image(1920, 1080, QImage::Format_RGB32);
        const auto drawsInFull = [&] {
            QPainter painter(&image);
            return render(painter, image.size(), *document.page(), document.pageView(), lightTheme(),
                          {.medium = Medium::Screen});
        };
        QVERIFY(!drawsInFull());
        QTRY_VERIFY_WITH_TIMEOUT(drawsInFull(), 60'000);
    }

    void aClassIsGradedOnSeveralThreads() {
        if (!canRun("a.py") || (isUnix() && !isInstalled("bwrap"))) {
            QSKIP("needs Python, and on Linux bubblewrap");
        }
        QDir(folder_.path()).mkdir("coin class");
        for (const QString name : {"a", "b", "c"}) {
            writeTestFile(folder_.filePath("coin class/" + name + ".py"), "def (");
        }
        Workspace workspace;
        workspace.openClass(folder_.filePath("coin class"));
        settle();
        const Marks& marks = workspace.marks()->marks();
        CheckForm form = marks.form;
        form.isConfined = isUnix();
        workspace.marks()->setForm(form);
        workspace.marks()->check(marks.origin);
        settle();
        QCOMPARE(std::ranges::count_if(marks.students,
                                       [&](const Student& each) { return marks.scoreOf(each) == 0; }),
                 3);
    }

    void inkOnAnInputSurvivesACrash() {
        Workspace workspace;
        SceneDocument& document = openCards(workspace);
        document.setInk(oneStroke(), false);
        QVERIFY(!document.isModified());
        QVERIFY(document.hasUnsavedWork());
        Workspace next;
        restoreAfterKill(workspace, next);
        QCOMPARE(next.documents().size(), 1);
        QCOMPARE(next.sceneDocument()->ink(), oneStroke());
        QCOMPARE(*next.sceneDocument()->text(), lines(cardSample1));
    }

    void inkThatALessonHasIsNoLongerUnsaved() {
        Workspace workspace;
        SceneDocument& document = openCards(workspace);
        document.setInk(oneStroke(), false);
        workspace.addSlideOf(document);
        settle();
        QVERIFY(!document.hasUnsavedWork());
        QCOMPARE(workspace.documentsOfType<LessonDocument>().at(0)->ink(), oneStroke());
        document.setInk(oneStroke() + oneStroke(), false);
        QVERIFY(document.hasUnsavedWork());
    }

    void aSlidesTextIsItsInput() {
        Workspace workspace;
        const Slide slide{.problem = findProblemUi("card"),
                          .input = std::make_shared<const std::string>(lines(cardSample1))};
        LessonDocument& lesson = workspace.addLesson({{}, {slide, Slide{}}});
        setText(lesson, cardSample2);
        QCOMPARE(*lesson.lesson().slides[0].input, lines(cardSample2));
        lesson.showSlide(1);
        QVERIFY(!lesson.hasText());
        lesson.history().undo();
        QCOMPARE(lesson.slideIndex(), 0);
        QCOMPARE(*lesson.lesson().slides[0].input, lines(cardSample1));
    }

    void theEditorStoresAZoomOnAQuestion() {
        Workspace workspace;
        const Slide slide{.problem = findProblemUi("snake"),
                          .input = std::make_shared<const std::string>(lines(snakeSample1)),
                          .question = "when"};
        LessonDocument& lesson = workspace.addLesson({{}, {slide}});
        lesson.setCamera({2, {3, 3}});
        lesson.setCamera({3, {3, 3}});
        QVERIFY(lesson.view().concealed);
        QCOMPARE(lesson.view().camera.zoom, 3);
        QCOMPARE(lesson.slide()->view.base.camera.zoom, 3);
        QCOMPARE(lesson.history().count(), 1);
    }

    void presentingALessonChangesNothing() {
        Workspace workspace;
        workspace.openShippedLesson(*findProblemUi("coin"));
        LessonDocument& lesson = *workspace.lesson();
        workspace.presentation().present(&lesson);
        for (int clicks = 0; clicks < 1000 && lesson.neighbour(1); ++clicks) {
            lesson.advance(1);
            settle();
        }
        QCOMPARE(lesson.slideIndex(), countOf(lesson.lesson().slides) - 1);
        workspace.presentation().present(nullptr);
        QVERIFY(lesson.isSlidePreview());
        QCOMPARE(lesson.history().count(), 0);
    }
};

const RegisteredTest<WorkspaceTest> workspaceTest;
#include "workspace_test.moc"
