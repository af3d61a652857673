#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/base/language.h"
#include "ui/document/program_tabs.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QScrollArea>

using namespace stepboard;
using namespace stepboard::testing;

/// Every kind of tab can be read and used, on a small screen and a large one, and without a mouse.
class LayoutTest : public QObject {
    Q_OBJECT

    static bool isControl(const QWidget* widget) {
        const bool isPart =
            qobject_cast<QAbstractSpinBox*>(widget->parent()) || qobject_cast<QTabBar*>(widget->parent());
        return !isPart &&
               (qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget) ||
                qobject_cast<const QAbstractSpinBox*>(widget) || qobject_cast<const QLineEdit*>(widget) ||
                qobject_cast<const QPlainTextEdit*>(widget) || qobject_cast<const QTabBar*>(widget));
    }

    static bool isCutOff(const QWidget* widget) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasOneLine = qobject_cast<const QAbstractButton*>(widget) || (label && !label->wordWrap());
        for (const QWidget* around = widget->parentWidget(); around; around = around->parentWidget()) {
            if (widget->mapTo(around, widget->rect().topRight()).x() >= around->width()) {
                return true;
            }
        }
        return hasOneLine && widget->width() < widget->sizeHint().width();
    }

    /// Returns what is wrong with the visible controls and labels.
    static QStringList faultsOf(const Session& s) {
        settle();
        QTest::qWait(20);
        QStringList faults;
        for (QWidget* widget : s.window->centralWidget()->findChildren<QWidget*>()) {
            if (!widget->isVisible() || (!isControl(widget) && !qobject_cast<QLabel*>(widget))) {
                continue;
            }
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            const QString what =
                fill("%1 %2 %3", QString(widget->metaObject()->className()), widget->objectName(), name);
            // The arrow keys reach the other buttons of a radio group.
            const bool takesTab =
                (widget->focusPolicy() & Qt::TabFocus) != 0 || widget->inherits("QRadioButton");
            if (isControl(widget) && (name.isEmpty() || !takesTab)) {
                faults << what + (takesTab ? " has no name" : " cannot be reached");
            }
            if (isCutOff(widget)) {
                faults << what + " is cut off";
            }
        }
        return faults;
    }

private Q_SLOTS:
    void everyControlIsWholeNamedAndReachable_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const QString& language : languageCodes()) {
            QTest::addRow("%s, small", qPrintable(language)) << language << QSize(1024, 700);
            QTest::addRow("%s, 4K", qPrintable(language)) << language << QSize(3840, 2160);
        }
    }

    void everyControlIsWholeNamedAndReachable() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        const Session s;
        Appearance::instance().chooseLanguage(language);
        s.window->resize(size);
        QCOMPARE(faultsOf(s).join("; "), QString());
        for (const ProblemUi* problem : problemUis()) {
            s.workspace->openSamples(*problem);
            QCOMPARE(faultsOf(s).join("; "), QString());
            Slide slide = Slide{.vote = Poll::blank()}.withSampleOf(problem);
            s.workspace->addLesson({{}, {slide}});
            for (const SlideForm form : {SlideForm::Words, SlideForm::Figure, SlideForm::Class}) {
                s.showForm(form);
                QCOMPARE(faultsOf(s).join("; "), QString());
            }
            openStarter(*s.workspace, problem, "py");
            QCOMPARE(faultsOf(s).join("; "), QString());
            s.trigger("run-program");
            QCOMPARE(faultsOf(s).join("; "), QString());
            QCOMPARE_LT(s.find("right-answer")->geometry().right(), s.find("program-output")->x());
            s.trigger("close-all");
        }
        s.openFile(RELEASE_3 "/week-3.stepmarks");
        for (const Student& student : s.workspace->marks()->marks().students) {
            s.workspace->marks()->select(student.id);
            QCOMPARE(faultsOf(s).join("; "), QString());
        }
        QCOMPARE(s.window->size(), size);
    }
};

const RegisteredTest<LayoutTest> layoutTest;
#include "layout_test.moc"
