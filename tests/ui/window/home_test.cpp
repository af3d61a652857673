#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/widgets/controls/icons.h"

#include <QScrollArea>
#include <QTabBar>

using namespace stepboard;
using namespace stepboard::testing;

/// The home tab, the tabs and the row of tools.
class HomeTest : public QObject {
    Q_OBJECT

    static QStringList shownTools(const Session& s) {
        QStringList names;
        for (const QToolButton* button : s.find("tool-row")->findChildren<QToolButton*>()) {
            if (button->isVisible()) {
                names << button->objectName().remove("-button");
            }
        }
        names.removeAll("print"); // Not every build can.
        return names;
    }

private Q_SLOTS:
    void theHomeTabIsThereWhileFilesAreOpen() {
        const Session s;
        s.open(cardSample1);
        s.setText(lines(cardSample2));
        s.press("home-button");
        QVERIFY(s.isShown("home-page"));
        QVERIFY(!s.isShown("tool-row"));
        auto* tabs = s.find<QTabBar>("tabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        QCOMPARE(s.headline(), "Best score 6");

        s.trigger("home");
        Session::answerNextMessageBox(QMessageBox::Discard);
        s.trigger("close-all");
        QCOMPARE(s.workspace->documents().size(), 0);
    }

    void eachJobStartsFromHome() {
        const Session s;
        s.writeFile("a.py", "print(7)");
        auto* open = s.find<QAbstractButton>("open-program-button");
        Session::answerNextFileDialog("a.py");
        open->click();
        QVERIFY(s.workspace->program());
        s.trigger("home");
        s.press("new-lesson-button");
        QVERIFY(s.workspace->lesson());
        s.trigger("home");
        s.press("coin/worksheets");
        QVERIFY(s.find<QAbstractButton>("purpose-worksheets")->isChecked());
    }

    void aTabShowsOnlyTheToolsThatApply() {
        const Session s;
        s.trigger("new");
        QCOMPARE(shownTools(s), (QStringList{"examples", "generate"}));
        s.setText(lines(snakeSample1));
        QCOMPARE(shownTools(s), (QStringList{"layers", "edit-tool", "predict-tool", "play-tool",
                                             "challenge-tool", "add-slide", "export", "present"}));
        s.workspace->addLesson({{}, {Slide{}}});
        QCOMPARE(shownTools(s), (QStringList{"new-slide", "insert-picture", "insert-table", "insert-formula",
                                             "insert-question", "export", "present"}));
    }

    void nothingIsCutOffOnASmallScreen_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("Korean") << "ko";
    }

    void nothingIsCutOffOnASmallScreen() {
        if (!hasIcons()) {
            QSKIP("without the icons, a button cannot drop its text");
        }
        QFETCH(QString, language);
        const Session s;
        Appearance::instance().chooseLanguage(language);
        s.window->resize(1024, 768);
        QTRY_COMPARE(s.find<QScrollArea>("home-page")->widget()->size(), s.find("home-page")->size());
        s.open(snakeSample1);
        s.window->resize(640, 480);
        settle();
        for (const QToolButton* button : s.find("tool-row")->findChildren<QToolButton*>()) {
            QVERIFY2(button->isHidden() || button->width() >= button->sizeHint().width(),
                     qPrintable(button->text()));
        }
    }
};

const RegisteredTest<HomeTest> homeTest;
#include "home_test.moc"
