#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/document/program_tabs.h"
#include "ui/widgets/editor/scrubber.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QSpinBox>
#include <QTableView>
#include <QThreadPool>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

/// Windows allows no angle bracket in a name.
QString markupName() {
    return isUnix() ? "<b>&.txt" : "&amp;.txt";
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsThePublishedAnswers() {
        const Session s;
        const std::vector<std::pair<const char*, QString>> samples{
            {snakeSample1, "Ends at second 9"},
            {snakeSample2, "Ends at second 21"},
            {coinSample, "2 of 4 possible: 1, 0, 1, 0"},
            {cardSample1, "Best score 7"},
            {cardSample2, "Best score 6"},
            {snakeSample3, "Ends at second 13"}};
        for (const auto& [input, headline] : samples) {
            s.open(input, headline.right(2) + ".txt");
            QCOMPARE(s.headline(), headline);
        }
        QCOMPARE(s.workspace->documents().size(), 6);
        s.trigger("answer");
        QVERIFY(s.document()
                    .scene()
                    ->effectiveBanner(s.document().view())
                    ->text.contains("13 head first (original), but 21"));
        s.press("rule=tail-first");
        QCOMPARE(s.headline(), "Ends at second 21");
    }

    void opensFromTheHomePageByPasteAndByDrop() {
        const Session s;
        preferences::lastFolder.set({});
        s.find<QToolButton>("card/examples-button")->menu()->actions().at(2)->trigger();
        QCOMPARE(s.headline(), "Best score 6");
        QGuiApplication::clipboard()->setText(toText(lines(snakeSample1)));
        s.key(Qt::Key_V, Qt::ControlModifier);
        settle();
        QCOMPARE(s.headline(), "Ends at second 9");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(s.writeFile(markupName(), bytesOf(cardSample1)))});
        QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(s.window.get(), &enter);
        QApplication::sendEvent(s.window.get(), &drop);
        settle();
        QCOMPARE(s.headline(), "Best score 7");
        QCOMPARE(preferences::recentFiles.get(), QStringList(s.folder.filePath(markupName())));
        QCOMPARE(fileDialogFolder(), s.folder.path());
        s.trigger("close-all");
        s.press("recent-file");
        settle();
        QCOMPARE(s.headline(), "Best score 7");
    }

    void writesOnlySettingsThatChange() {
        const Session s;
        const auto rewrites = [&](const QString& name) {
            QFile stored(QSettings().fileName());
            const QDateTime past = QDateTime::fromSecsSinceEpoch(1'000'000'000);
            const bool isAged =
                stored.open(QFile::ReadWrite) && stored.setFileTime(past, QFile::FileModificationTime);
            stored.close();
            addRecentFile(s.folder.filePath(name));
            return isAged && QFileInfo(stored.fileName()).lastModified() != past;
        };
        QVERIFY(rewrites("first.txt"));
        QVERIFY(!rewrites("first.txt"));
        QVERIFY(rewrites("second.txt"));
    }

    void remembersItsSize() {
        Session s;
        s.window->resize(700, 500);
        s.window->close();
        s.restart();
        QCOMPARE(s.window->size(), QSize(700, 500));
    }

    void aFileThatIsNoInputIsRefusedWithItsCause() {
        const Session s;
        s.openFile(s.writeFile("picture.png", QByteArray(64, '\1')));
        QVERIFY(s.takeMessage().contains("picture.png: expected text"));
        QVERIFY(s.isShown("home-page"));
    }

    void theUserSettlesTwoReadingsAndPicksCases() {
        const Session s;
        s.open("1/2/1 1/1 1");
        QVERIFY(s.find<QLabel>("error")->text().contains("both as coin"));
        s.choose("problem", 3);
        QCOMPARE(s.headline(), "Best score 0");
        s.open(std::string(cardSample1) + "ans: 7/" + cardSample2 + "ans: 5/", "two.txt");
        QVERIFY(!s.find<QLabel>("notes")->text().contains("7"));
        s.trigger("answer");
        QVERIFY(s.find<QLabel>("notes")->text().contains("7, matches"));
        s.choose("case", 1);
        QCOMPARE(s.headline(), "Best score 6");
        QVERIFY(s.find<QLabel>("notes")->text().contains("5, differs from the computed answer, 6"));
    }

    void aCaseThatIsNotThereIsNamed() {
        const Session s;
        s.openFile(s.writeFile("one.txt", bytesOf(cardSample1)), {.caseIndex = 4});
        QCOMPARE(s.find("refusal")->findChild<QLabel*>()->text(),
                 "There is no case 5: the cases run from 1 to 1.");
        QCOMPARE(s.headline(), "Best score 7");
    }

    void aBrokenCaseShowsNoOtherCasesPicture() {
        const Session s;
        s.open(std::string(cardSample1) + "---/2/1 2/3/");
        QVERIFY(s.find<QLabel>("error")->text().startsWith("Line 7"));
        s.trigger("edit-tool");
        s.choose("case", 1);
        QVERIFY(!s.document().scene());
        s.choose("case", 0);
        QCOMPARE(s.headline(), "Best score 7");
    }

    void keysScrubberAndTypedStepMoveTheTimeline() {
        const Session s;
        s.open(snakeSample1);
        s.key(Qt::Key_Right);
        QTRY_COMPARE(s.step(), 1);
        s.key(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(s.step(), 3);
        s.key(Qt::Key_End);
        s.key(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(s.step(), 5);
        QTRY_VERIFY(s.figure().accessibleDescription().contains("eats the apple on (3, 4)"));

        auto* scrubber = static_cast<Scrubber*>(s.find("scrubber"));
        const auto at = [&](double step) { return QPoint(static_cast<int>(scrubber->xOf(step)), 42); };
        QTest::mousePress(scrubber, Qt::LeftButton, {}, at(1));
        QTest::mouseMove(scrubber, at(6.7));
        QVERIFY(s.step() == 6);
        QVERIFY(s.document().view().position.fraction > 0.6);
        QTest::mouseRelease(scrubber, Qt::LeftButton, {}, at(6.7));
        QCOMPARE(s.step(), 7);

        s.key(Qt::Key_L, Qt::ControlModifier);
        s.key(Qt::Key_2);
        s.key(Qt::Key_Return);
        QCOMPARE(s.step(), 2);
        s.choose("track", 1);
        QCOMPARE(s.step(), 8);
        s.choose("speed", 8);
        s.key(Qt::Key_Space);
        QVERIFY(s.viewer().player().isPlaying());
        QTRY_VERIFY(!s.viewer().player().isPlaying());
        QVERIFY(s.caption().contains("beyond the wall"));
        s.key(Qt::Key_Home);
        QCOMPARE(s.step(), 0);
    }

    void aClickOrTheListSelectsAScore() {
        const Session s;
        s.open(coinSample);
        s.click({4, 2});
        QVERIFY(s.caption().contains("stops at (2, 4)"));
        auto* list = s.find<QTableView>("list");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(1, 0)).center());
        QVERIFY(s.caption().contains("never gets to (5, 1)"));
        s.key(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY((s.document().view().selection == Cell{2, 5}));
    }

    void theCodesLanguageStaysMarkedThoughChosenTwice() {
        const Session s;
        s.open(coinSample);
        s.press("code-py");
        s.press("code-py");
        QCOMPARE(s.document().view().codeLanguage, "py");
        QVERIFY(s.find<QAbstractButton>("code-py")->isChecked());
        QVERIFY(!s.find<QAbstractButton>("code-cpp")->isChecked());
    }

    void theCameraZoomsAtThePointerPansAndFits() {
        const Session s;
        s.open("100/1/40 60/1/5 D");
        const QPointF apple = s.figure().positionOf({40, 60});
        const auto wheel = [&](int notches) {
            QWheelEvent event(apple, apple, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&s.figure(), &event);
        };
        wheel(6);
        QVERIFY(s.document().view().camera.zoom > 4);
        QVERIFY(QLineF(apple, s.figure().positionOf({40, 60})).length() < 1);
        QCOMPARE(s.figure().tooltipAt(apple), "Row 40, column 60\nAn apple");
        QTest::mousePress(&s.figure(), Qt::LeftButton, {}, apple.toPoint());
        QTest::mouseMove(&s.figure(), apple.toPoint() - QPoint(80, 0));
        QTest::mouseRelease(&s.figure(), Qt::LeftButton, {}, apple.toPoint() - QPoint(80, 0));
        QVERIFY(std::abs(apple.x() - s.figure().positionOf({40, 60}).x() - 80) < 1);
        s.key(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(s.figure().positionOf({40, 60}), apple);
    }

    void goToCellZoomsThereAndSelects() {
        const Session s;
        s.open("100/1/40 60/1/5 D");
        s.trigger("go-to-cell");
        s.find<QSpinBox>("first")->setValue(40);
        s.find<QSpinBox>("second")->setValue(60);
        s.find<QDialog>("cell-dialog")->accept();
        QVERIFY((s.document().view().selection == Cell{40, 60}));
        QVERIFY(s.document().view().camera.zoom > 1);
        QVERIFY(s.document().view().camera.centre == QPointF(60, 40));
    }

    void exportsCopiesAndCaptures() {
        const Session s;
        s.open(cardSample1, "cards.txt");
        s.key(Qt::Key_End);
        s.triggerAndWait("copy-image");
        QCOMPARE(QGuiApplication::clipboard()->image(),
                 imageOf(s.document().scene(), s.document().view(), slideSize));
        s.triggerAndWait("quick-export");
        s.triggerAndWait("quick-export");
        s.triggerAndWait("capture");
        QCOMPARE(QDir(s.folder.path()).entryList({"*.png"}),
                 (QStringList{"cards-9 (2).png", "cards-9.png", "cards-window.png"}));

        s.trigger("export");
        s.press("more");
        s.find<QSpinBox>("width")->setValue(640);
        s.find<QSpinBox>("height")->setValue(480);
        settle();
        auto* save = s.find<QAbstractButton>("save");
        Session::answerNextFileDialog("cards");
        save->click();
        QTRY_VERIFY(!s.isShown("export-dialog"));
        QCOMPARE(s.find("saved")->findChild<QLabel*>()->text(), "Saved: cards.png");
        QCOMPARE(QImage(s.folder.filePath("cards.png")),
                 imageOf(s.document().scene(), s.document().view(), {640, 480}));
    }

    void theExportDialogStartsFromWhatIsWanted() {
        const Session s;
        s.open(cardSample1);
        s.trigger("export");
        QVERIFY(!s.isShown("width"));
        QVERIFY(!s.isShown("from"));
        QVERIFY(!s.isShown("questions"));
        s.press("purpose-worksheets");
        s.choose("content", 1);
        QVERIFY(s.isShown("copies"));
        QVERIFY(s.isShown("questions"));
        QVERIFY(!s.isShown("seed"));
        s.press("more");
        QVERIFY(s.isShown("seed"));
        QVERIFY(s.isShown("width"));
        s.press("purpose-page");
        QVERIFY(s.isShown("from"));
        QVERIFY(!s.isShown("width"));
        s.press("purpose-picture");
        QVERIFY(s.isShown("width"));
        QVERIFY(s.find("width")->mapTo(s.window.get(), QPoint()).y() <
                s.find("theme")->mapTo(s.window.get(), QPoint()).y());
        s.press("purpose-page");
        settle();
        auto* save = s.find<QAbstractButton>("save");
        Session::answerNextFileDialog("week 1.2");
        save->click();
        QTRY_VERIFY_WITH_TIMEOUT(!s.isShown("export-dialog"), 120'000);
        QVERIFY(contentsOf(s.folder.filePath("week 1.2.html")).startsWith("<!DOCTYPE html>"));
    }

    void generatesAnInput() {
        const Session s;
        s.trigger("generate");
        s.choose("problem", 2);
        s.find<QSpinBox>("seed")->setValue(5);
        s.find<QDialog>("generate-dialog")->accept();
        QTRY_VERIFY(s.workspace->scene());
        const Problem& card = *findProblem("card");
        QCOMPARE(s.text().toStdString(), card.write(generated(card, "mixed", 7, 5)));
    }

    void slowWorkCanBeOvertakenCancelledAndClosed() {
        const Session s;
        const Problem& card = *findProblem("card");
        const std::string large = card.write(generated(card, "max", 20'000));
        s.workspace->addText("large", large);
        QVERIFY(s.document().isBusy());
        s.setText(lines(cardSample1));
        settle();
        QCOMPARE(s.headline(), "Best score 7");

        s.setText(large);
        s.document().cancel();
        QVERIFY(s.isShown("cancelled"));
        QVERIFY(s.document().solver().isStale());
        s.press("retry");
        QTRY_VERIFY_WITH_TIMEOUT(s.document().isReady(), 120'000);
        s.viewer().changeView([](ViewState& view) { view.camera.zoom = 6; });
        s.figure().repaint();
        s.press("algorithm=brute");
        s.workspace->remove(&s.document());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(s.isShown("home-page"));
    }

    void switchesLanguageAndKeepsTheView() {
        if (!hasKoreanTranslation()) {
            QSKIP("needs Qt's Linguist tools");
        }
        const Session s;
        s.open(snakeSample1);
        s.key(Qt::Key_End);
        Appearance::instance().chooseLanguage("ko");
        QTRY_COMPARE(s.window->menuBar()->actions().front()->text(), "파일(&F)");
        QCOMPARE(s.caption(), "9초: 머리가 벽 밖의 (7, 4) 칸으로 나가 게임이 끝납니다.");
        QVERIFY(s.window->commands().find("present")->isEnabled());
        openStarter(*s.workspace, problemUis().front(), "py");
        QTRY_COMPARE(s.find<QAbstractButton>("check-program-button")->text(), "검사");
    }

    void theMenusHaveNoLineUnderThemAtAnyScale() {
        const Session s;
        QMenuBar* bar = s.window->menuBar();
        const QRect item = bar->actionGeometry(bar->actions().front());
        for (const double scale : {1.0, 1.25, 1.5, 1.75}) {
            QImage image(bar->size() * scale, QImage::Format_RGB32);
            image.setDevicePixelRatio(scale);
            bar->render(&image);
            for (int y = 0; y < qRound(item.bottom() * scale) + 1; ++y) {
                QCOMPARE(image.pixelColor(qRound((item.left() + 2) * scale), y).name(),
                         QApplication::palette().midlight().color().name());
            }
        }
    }

    void noShortcutIsTakenTwice() {
        const Session s;
        // Commands may share a key only if they are for different situations, and so never enabled together.
        const std::map<QString, QString> sharing{
            {"print", "pen"}, {"run-program", "present-from-start"}, {"find", "follow"}};
        const auto areApart = [&] {
            settle();
            return std::ranges::none_of(sharing, [&](const auto& pair) {
                return s.window->commands().find(pair.first) && s.isEnabled(pair.first) &&
                       s.isEnabled(pair.second);
            });
        };
        openStarter(*s.workspace, nullptr, "py");
        QVERIFY(areApart());
        s.open(snakeSample1);
        QVERIFY(areApart());
        s.trigger("present");
        QVERIFY(areApart());
        QHash<QKeySequence, QString> owners;
        for (const QAction* action : s.window->actions()) {
            const auto shared = sharing.find(action->objectName());
            const QString owner = shared == sharing.end() ? action->objectName() : shared->second;
            for (const QKeySequence& keys : action->shortcuts()) {
                QCOMPARE(owners.value(keys, owner), owner);
                owners[keys] = owner;
            }
        }
        QVERIFY(owners.size() > 40);
    }
};

const RegisteredTest<WindowTest> windowTest;
#include "window_test.moc"
