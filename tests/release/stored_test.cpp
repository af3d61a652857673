#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/base/language.h"
#include "ui/base/preferences.h"
#include "ui/document/draft_store.h"
#include "ui/marks/marks_text.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace stepboard;
using namespace stepboard::testing;

/// The files in `1/` are as release 1 wrote them, and so on. They are never changed.
class StoredTest : public QObject {
    Q_OBJECT

    static QJsonValue slidesIn(const QByteArray& json) { return QJsonDocument::fromJson(json)["slides"]; }

    /// Returns the drafts that are found after release 2 has crashed and left this one.
    static std::vector<Draft> orphansAfterLeaving(const QString& name, const QString& folder = {}) {
        draftFolder().mkpath(".");
        writeTestFile(draftFolder().filePath("dead.1.draft"),
                      contentsOf(RELEASE_2 "/" + name).replace("FOLDER", folder.toUtf8()));
        return DraftStore().orphans();
    }

private Q_SLOTS:
    void aLessonOpensWholeAndSavesWhole_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"every-field", "check-result", "snake", "coin", "card"}) {
            QTest::newRow(name) << name;
        }
    }

    void aLessonOpensWholeAndSavesWhole() {
        QFETCH(QString, name);
        const Session s;
        const QByteArray json = contentsOf(RELEASE_1 "/" + name + ".stepboard");
        s.openFile(s.writeFile("old.stepboard", json));
        for (const auto slide : slidesIn(json).toArray()) {
            QTRY_VERIFY(s.document().isReady());
            const QJsonObject stored = slide.toObject();
            QCOMPARE(s.text(), stored["input"].toVariant().toStringList().join('\n').toUtf8() + '\n');
            QCOMPARE(s.document().scene()->problem().id(), stored["problem"].toString());
            QTRY_COMPARE(s.document().view().concealed, stored.contains("question"));
            QVERIFY(!s.isShown("refusal"));
            for (int press = stored.contains("question") ? 2 : 1; press > 0; --press) {
                s.trigger("advance");
            }
        }
        Session::answerNextFileDialog("new.stepboard");
        s.triggerAndWait("save-as");
        QCOMPARE(slidesIn(contentsOf(s.folder.filePath("new.stepboard"))), slidesIn(json));
    }

    /// Its folder is gone, and no tool can be found, so all that it shows must come from the file.
    void marksOfFormat1OpenWholeAndSaveWhole() {
        const Session s;
        const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", s.folder.path().toUtf8());
        const QByteArray json = contentsOf(RELEASE_3 "/week-3.stepmarks");
        s.openFile(s.writeFile("old.stepmarks", json));
        MarksDocument& document = *s.workspace->marks();
        QCOMPARE(summaryOf(document.marks()),
                 "12 students · 8 marked · 2 passed · median 10 · 2 questions for you");
        Session::answerNextFileDialog("new.stepmarks");
        s.triggerAndWait("save-as");
        QCOMPARE(QJsonDocument::fromJson(contentsOf(s.folder.filePath("new.stepmarks"))),
                 QJsonDocument::fromJson(json));

        const Student& student = document.marks().students[5];
        QCOMPARE(student.adjustedScore, 20);
        QCOMPARE(student.comment, "The recurrence is right. Look again at how you make the table.");
        document.select(student.id);
        QTRY_VERIFY(document.picture().figure);
        s.trigger("watch-student");
        QVERIFY(!s.workspace->program()->runs().worker().isBusy());
        QVERIFY(
            s.workspace->program()->runs().replay()->finding().contains("All the rows of dp are one list"));
    }

    void aLessonOfFormat2SavesWhole_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"every-field", "snake", "coin", "card"}) {
            QTest::newRow(name) << name;
        }
    }

    void aLessonOfFormat2SavesWhole() {
        QFETCH(QString, name);
        const Session s;
        const QByteArray json = contentsOf(RELEASE_2 "/" + name + ".stepboard");
        s.openFile(s.writeFile("old.stepboard", json));
        settle();
        Session::answerNextFileDialog("new.stepboard");
        s.triggerAndWait("save-as");
        const auto wordsIn = [](const QByteArray& lesson) {
            return mapToList<QJsonArray>(slidesIn(lesson).toArray(),
                                         [](const QJsonValue& slide) { return slide["words"]; });
        };
        const QByteArray saved = contentsOf(s.folder.filePath("new.stepboard"));
        QCOMPARE(QJsonDocument::fromJson(saved)["version"].toInt(), 3);
        QCOMPARE(wordsIn(saved), wordsIn(json));
        if (name == "every-field") {
            QCOMPARE(slidesIn(saved), slidesIn(json));
        }
    }

    void aStoredCheckShowsTheProgramsOwnRegion() {
        const Session s;
        const QByteArray json = contentsOf(RELEASE_1 "/check-result.stepboard");
        const auto secondSlide = [&](const QString& name, const QByteArray& lesson) {
            s.openFile(s.writeFile(name, lesson));
            s.trigger("advance");
            return imageOf(s.document().scene(), s.document().view());
        };
        QVERIFY(secondSlide("a.stepboard", json) !=
                secondSlide("b.stepboard", QByteArray(json).replace("\"1111000", "\"0000000")));
        s.trigger("retreat");
        QVERIFY(s.document().scene()->effectiveBanner(s.document().view())->text.contains("the margin 1"));
    }

    void aCoinSlideWithTheCardGamesFigureStillOpens() {
        const Session s;
        const QByteArray json = R"({"format": "stepboard-lesson", "version": 1, "title": "", "slides": [
            {"problem": "coin", "input": ["2", "0"], "view": {"settings": {"figure": "cost"}}}]})";
        s.openFile(s.writeFile("old.stepboard", json));
        QTRY_VERIFY(s.workspace->current() && s.document().isReady());
        QCOMPARE(s.document().notices(), QStringList());
        s.triggerAndWait("save");
        QCOMPARE(slidesIn(contentsOf(s.path())), slidesIn(json));
    }

    void draftsAreRestored() {
        const Session s;
        const QDir drafts = draftFolder();
        QVERIFY(drafts.mkpath("."));
        const auto restore = [&](const QString& name) {
            writeTestFile(drafts.filePath("dead.1.draft"), contentsOf(RELEASE_1 "/" + name));
            s.restoreDrafts();
        };
        restore("input.draft");
        QCOMPARE(s.document().title(), "뱀 숙제");
        QVERIFY(s.document().isModified());
        QCOMPARE(s.text(), "# 뱀\n6\n0\n1\n3 ");
        restore("lesson.draft");
        QCOMPARE(s.document().title(), "초안");
        QVERIFY(s.document().isModified());
        Session::answerNextFileDialog("kept.stepboard");
        s.triggerAndWait("save");
        QCOMPARE(slidesIn(contentsOf(s.folder.filePath("kept.stepboard"))),
                 slidesIn(contentsOf(RELEASE_1 "/check-result.stepboard")));
    }

    void anInputDraftOfRelease2OpensWhole() {
        const Session s;
        const std::vector<Draft> drafts = orphansAfterLeaving("input.draft", s.folder.path());
        QCOMPARE(countOf(drafts), 1);
        const Draft& draft = drafts.front();
        QCOMPARE(draft.name, "뱀 숙제.txt");
        QCOMPARE(draft.path, s.folder.filePath("뱀 숙제.txt"));
        const Outcome<Content> content = draft.load();
        QVERIFY(content);
        QCOMPARE(toText(*std::get<InputFile>(*content).text), "# 뱀\n6\n0\n1\n3 ");

        // Its fingerprint still tells the file that the work started from, whatever that file's date.
        const auto isOutdatedBy = [&](const QByteArray& bytes) {
            return draft.isOutdatedBy(*loadContent(writeTestFile(draft.path, bytes), ContentKind::Input));
        };
        QVERIFY(!isOutdatedBy("6\r\n0\r\n1\r\n2 D\r\n"));
        QVERIFY(isOutdatedBy("6\r\n0\r\n1\r\n2 L\r\n"));
    }

    /// It has every field of format 2, and a last slide whose input is half typed.
    void aLessonDraftOfRelease2OpensWhole() {
        const Session s;
        const std::vector<Draft> drafts = orphansAfterLeaving("lesson.draft");
        QCOMPARE(countOf(drafts), 1);
        QCOMPARE(drafts.front().name, "모든 필드");
        QCOMPARE(drafts.front().path, "");
        const Outcome<Content> content = drafts.front().load();
        QVERIFY(content);
        const QByteArray draft = contentsOf(RELEASE_2 "/lesson.draft");
        const QJsonDocument stored = QJsonDocument::fromJson(draft.mid(draft.indexOf('\n')));
        const QJsonDocument opened = QJsonDocument::fromJson(draftBytes(*content));
        QCOMPARE(opened["slides"].toArray().size(), 6);
        QCOMPARE(opened["slides"], stored["slides"]);
        QCOMPARE(opened["title"], stored["title"]);
    }

    /// Qt stores a list of one recent file as a plain string.
    void settingsOfRelease2AreReadWhole() {
        const Session s;
        const QSettings old(s.writeFile("old.ini", contentsOf(RELEASE_2 "/settings.ini")),
                            QSettings::IniFormat);
        QCOMPARE(old.allKeys().size(), 9);
        QSettings().clear();
        for (const QString& key : old.allKeys()) {
            QSettings().setValue(key, old.value(key));
        }
        QCOMPARE(preferences::theme.get(), "light");
        QCOMPARE(preferences::language.get(), "en");
        QCOMPARE(preferences::reducesMotion.get(), true);
        QCOMPARE(preferences::inputPanel.get(), false);
        QCOMPARE(preferences::sidePanel.get(), false);
        QCOMPARE(preferences::recentFiles.get(), QStringList("/home/교사/1반, 2반/뱀 숙제.txt"));
        QCOMPARE(preferences::lastFolder.get(), "/home/교사/1반, 2반");
        QCOMPARE(preferences::exportFolder.get(), "/home/교사/그림");
        QWidget window;
        QVERIFY(window.restoreGeometry(preferences::geometry.get()));
        QCOMPARE(window.size(), QSize(700, 500));
    }

    void settingsKeepTheirMeaning() {
        Session s;
        const QDir folder(s.folder.path());
        QVERIFY(folder.mkdir("pictures"));
        QVERIFY(folder.mkdir("inputs"));
        const QSettings old(
            s.writeFile("old.ini",
                        contentsOf(RELEASE_1 "/settings.ini").replace("FOLDER", folder.path().toUtf8())),
            QSettings::IniFormat);
        QCOMPARE(old.allKeys().size(), 9);
        for (const QString& key : old.allKeys()) {
            QSettings().setValue(key, old.value(key));
        }
        Appearance::instance().start();
        s.restart();
        QCOMPARE(s.window->size(), QSize(700, 500));
        QCOMPARE(currentTheme().id, "dark");
        QCOMPARE(currentLanguage(), "ko");
        QVERIFY(Appearance::instance().reducesMotion());
        QCOMPARE(s.find<QAbstractButton>("recent-file")->text(), "b.txt");
        QCOMPARE(fileDialogFolder(), folder.filePath("inputs"));
        s.open(cardSample1);
        QVERIFY(s.isShown("editor"));
        QVERIFY(!s.isShown("code"));
        s.triggerAndWait("quick-export");
        QTRY_VERIFY(folder.exists("pictures/input-0.png"));
    }
};

const RegisteredTest<StoredTest> storedTest;
#include "stored_test.moc"
