#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/base/language.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace stepboard;
using namespace stepboard::testing;

/// The files in `1/` were written by release 1, and the one in `2/` is in the next format. They are never
/// changed.
class StoredTest : public QObject {
    Q_OBJECT

    static QJsonValue slidesIn(const QByteArray& json) { return QJsonDocument::fromJson(json)["slides"]; }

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
        s.openFile(s.file("old.stepboard", json));
        for (const auto slide : slidesIn(json).toArray()) {
            QTRY_VERIFY(s.document().isReady());
            const QJsonObject stored = slide.toObject();
            QCOMPARE(s.text(), stored["input"].toVariant().toStringList().join('\n').toUtf8() + '\n');
            QCOMPARE(s.document().scene()->problem().id(), stored["problem"].toString());
            QTRY_COMPARE(s.document().view().concealed, stored.contains("question"));
            QVERIFY(!s.shows("refusal"));
            for (int press = stored.contains("question") ? 2 : 1; press > 0; --press) {
                s.trigger("advance");
            }
        }
        Session::saveAs("new.stepboard");
        s.complete("save-as");
        QCOMPARE(slidesIn(contentsOf(s.folder.filePath("new.stepboard"))), slidesIn(json));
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
        s.openFile(s.file("old.stepboard", json));
        settle();
        Session::saveAs("new.stepboard");
        s.complete("save-as");
        const auto wordsIn = [](const QByteArray& lesson) {
            return listOf<QJsonArray>(slidesIn(lesson).toArray(),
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
            s.openFile(s.file(name, lesson));
            s.trigger("advance");
            return imageOf(s.document().scene(), s.document().view());
        };
        QVERIFY(secondSlide("a.stepboard", json) !=
                secondSlide("b.stepboard", QByteArray(json).replace("\"1111000", "\"0000000")));
        s.trigger("retreat");
        QVERIFY(s.document().scene()->bannerFor(s.document().view())->text.contains("the margin 1"));
    }

    void aCoinSlideWithTheCardGamesFigureStillOpens() {
        const Session s;
        const QByteArray json = R"({"format": "stepboard-lesson", "version": 1, "title": "", "slides": [
            {"problem": "coin", "input": ["2", "0"], "view": {"settings": {"figure": "cost"}}}]})";
        s.openFile(s.file("old.stepboard", json));
        QTRY_VERIFY(s.workspace->current() && s.document().isReady());
        QCOMPARE(s.document().notices(), QStringList());
        s.complete("save");
        QCOMPARE(slidesIn(contentsOf(s.path())), slidesIn(json));
    }

    void draftsAreRestored() {
        const Session s;
        const QDir drafts = Session::draftFolder();
        QVERIFY(drafts.mkpath("."));
        const auto restore = [&](const QString& name) {
            written(drafts.filePath("dead.1.draft"), contentsOf(RELEASE_1 "/" + name));
            s.restoreDrafts();
        };
        restore("input.draft");
        QVERIFY(s.document().title() == "뱀 숙제" && s.document().isModified());
        QCOMPARE(s.text(), "# 뱀\n6\n0\n1\n3 ");
        restore("lesson.draft");
        QVERIFY(s.document().title() == "초안" && s.document().isModified());
        Session::saveAs("kept.stepboard");
        s.complete("save");
        QCOMPARE(slidesIn(contentsOf(s.folder.filePath("kept.stepboard"))),
                 slidesIn(contentsOf(RELEASE_1 "/check-result.stepboard")));
    }

    void settingsKeepTheirMeaning() {
        Session s;
        const QDir folder(s.folder.path());
        QVERIFY(folder.mkdir("pictures") && folder.mkdir("inputs"));
        const QSettings old(
            s.file("old.ini",
                   contentsOf(RELEASE_1 "/settings.ini").replace("FOLDER", folder.path().toUtf8())),
            QSettings::IniFormat);
        QCOMPARE(old.allKeys().size(), 9);
        for (const QString& key : old.allKeys()) {
            QSettings().setValue(key, old.value(key));
        }
        Appearance::instance().start();
        s.restart();
        QCOMPARE(s.window->size(), QSize(700, 500));
        QVERIFY(currentTheme().id == "dark" && currentLanguage() == "ko" &&
                Appearance::instance().reducesMotion());
        QCOMPARE(s.find<QAbstractButton>("recent-file")->text(), "b.txt");
        QCOMPARE(folderForFiles(), folder.filePath("inputs"));
        s.open(cardSample1);
        QVERIFY(s.shows("editor") && !s.shows("code"));
        s.complete("quick-export");
        QTRY_VERIFY(folder.exists("pictures/input-0.png"));
    }
};

const RegisteredTest<StoredTest> storedTest;
#include "stored_test.moc"
