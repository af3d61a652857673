#include "tests/support/registry.h"
#include "tests/support/session.h"
#include "ui/widgets/dialogs/printing.h"
#include "ui/widgets/dialogs/prompts.h"

#include <QSpinBox>

using namespace stepboard;
using namespace stepboard::testing;

/// Printing, and the choices of the Export dialog.
class OutputTest : public QObject {
    Q_OBJECT

    /// Presses a button of the preview, prints to a PDF file, and returns that file's pages as text.
    static QStringList printWith(const Session& s, const QString& button) {
        const QString path = s.folder.filePath(button + ".pdf");
        settle();
        auto* print = s.find<QAbstractButton>(button);
        QTimer::singleShot(0, [path] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            auto* printers = dialog->findChild<QComboBox*>("printers");
            printers->setCurrentIndex(printers->count() - 1);
            dialog->findChild<QLineEdit*>("filename")->setText(path);
            dialog->accept();
        });
        print->click();
        settle();
        return QString(execute("pdftotext", {path, "-"}).out).split('\f', Qt::SkipEmptyParts);
    }

    static QImage exportedPicture(const Session& s) {
        settle();
        auto* save = s.find<QAbstractButton>("save");
        Session::answerNextFileDialog("out");
        save->click();
        settle();
        return QImage(s.folder.filePath("out.png"));
    }

private Q_SLOTS:
    void anAnswerKeyIsPrintedApart() {
        if (!canPrint() || !isUnix() || !isInstalled("pdftotext")) {
            QSKIP("needs Qt's own print dialog, and poppler");
        }
        const Session s;
        s.open(cardSample1);
        s.key(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(!s.isShown("purpose-animation"));
        s.press("purpose-worksheets");
        const QStringList worksheets = printWith(s, "print");
        const QStringList keys = printWith(s, "print-keys");
        QCOMPARE(worksheets.size(), 1);
        QCOMPARE(keys.size(), 1);
        QVERIFY2(keys.front().contains("Answer key"), qPrintable(keys.front()));
        QVERIFY(!worksheets.front().contains("Answer key"));
    }

    void aLessonIsPrintedASlideToAPage() {
        if (!canPrint() || !isUnix() || !isInstalled("pdftotext")) {
            QSKIP("needs Qt's own print dialog, and poppler");
        }
        const Session s;
        std::vector<Slide> slides(2);
        slides[0].title.set("First");
        slides[1].title.set("Second");
        s.workspace->addLesson({{}, slides});
        s.trigger("print");
        const QStringList printed = printWith(s, "print");
        QCOMPARE(printed.size(), 2);
        QCOMPARE(printed.back().trimmed(), "Second");
    }

    void aPictureShowsTheChosenStep() {
        const Session s;
        s.open(snakeSample1);
        s.trigger("export");
        s.find<QSpinBox>("export-step")->setValue(4);
        QCOMPARE(exportedPicture(s),
                 imageOf(s.document().scene(), viewAt(*s.document().scene(), 4), slideSize));
    }

    void aCroppedBoardIsSquare() {
        const Session s;
        s.open(snakeSample1);
        s.trigger("export");
        s.press("crop");
        const QImage picture = exportedPicture(s);
        QCOMPARE_GT(picture.height(), 800);
        QCOMPARE_LT(std::abs(picture.width() - picture.height()), 30);
    }

    void anAnimationSaysHowLongItLasts() {
        if (!formatOf("a.gif")) {
            QSKIP("needs giflib");
        }
        const Session s;
        s.open(snakeSample1);
        s.trigger("export");
        s.press("purpose-animation");
        s.press("more");
        const auto secondsAt = [&](double perStep) {
            s.find<QDoubleSpinBox>("step-seconds")->setValue(perStep);
            settle();
            return s.find<QLabel>("status")->text().section(' ', 3, 3).toInt();
        };
        // Each of the nine steps before the last takes a second longer.
        QCOMPARE(secondsAt(2) - secondsAt(1), 9);
    }

    void theQuestionNamesTheFilesThatWouldBeReplaced() {
        const Session s;
        QString question;
        QTimer::singleShot(0, [&] { question = s.takeMessage(); });
        QVERIFY(
            !mayReplace(s.window.get(), {s.writeFile("a-key.pdf", "x"), s.folder.filePath("new.pdf")}, {}));
        QVERIFY2(question.endsWith("\n\na-key.pdf"), qPrintable(question));
    }
};

const RegisteredTest<OutputTest> outputTest;
#include "output_test.moc"
