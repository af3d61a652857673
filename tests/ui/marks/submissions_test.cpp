#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/base/charset.h"
#include "ui/files/web_page.h"

using namespace stepboard;
using namespace stepboard::testing;

/// Tests which of a student's files hold programs.
class SubmissionsTest : public QObject {
    Q_OBJECT

    static QByteArray notebookOf(const QStringList& codeCells) {
        QJsonArray cells{QJsonObject{{"cell_type", "markdown"}, {"source", "This is my homework."}}};
        for (const QString& code : codeCells) {
            cells << QJsonObject{{"cell_type", "code"}, {"source", QJsonArray{code}}};
        }
        return QJsonDocument(QJsonObject{{"nbformat", 4}, {"cells", cells}}).toJson();
    }

    /// Returns the program that counts when this is all that a student has handed in.
    SourceFile programFrom(const QByteArray& name, const QByteArray& bytes) const {
        const Marks marks = uncheckedMarksOf({{"10301 김가나/" + name, bytes}}, isZip());
        const Submission* counted = marks.students.at(0).counted();
        return counted ? counted->source : SourceFile();
    }

    static bool isZip() {
        QFETCH_GLOBAL(bool, asZip);
        return asZip;
    }

    static QString rowsFrom(const PackedFiles& files) {
        return rowsOfMarks(uncheckedMarksOf(files, isZip())).join('\n');
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("asZip");
        QTest::newRow("a folder") << false;
        if (hasZipReader()) {
            QTest::newRow("a zip") << true;
        }
    }

    void aStudentsOwnZipIsOpened() {
        if (!hasZipReader()) {
            QSKIP("needs libzip");
        }
        const QByteArray own = zipOf({{"project/card.py", programPrinting(1)},
                                      {"__MACOSX/project/._card.py", "junk"},
                                      {"project/.DS_Store", "junk"}});
        QCOMPARE(rowsFrom({{"10301_김가나.zip", own},
                           {"Student A_501_assignsubmission_file/work.zip", own},
                           {"studentb_502_9001_work.zip", own}}),
                 "10301 김가나: project/card.py\nStudent A: work.zip/project/card.py\nstudentb: "
                 "work.zip/project/card.py");
    }

    void aNotebooksCellsAreOneProgram() {
        const SourceFile source =
            programFrom("card.ipynb", notebookOf({"!pip list", "n = int(input())", "print(n)"}));
        QCOMPARE(source.language, languageOf("a.py"));
        QCOMPARE(source.withoutComments().trimmed(), "n = int(input())\nprint(n)");
    }

    void aNotebookMayWriteItsProgram() {
        const SourceFile source =
            programFrom("card.ipynb", notebookOf({"%%writefile a.cpp\n" + programFor("card"), "!g++ a.cpp"}));
        QCOMPARE(source.language, languageOf("a.cpp"));
        QCOMPARE(source.text.trimmed(), programFor("card").trimmed());
    }

    void aNotebooksAttemptsAreAskedAbout() {
        QCOMPARE(rowsFrom({{"10301_김가나.ipynb", notebookOf({programPrinting(1), programPrinting(2)})}}),
                 "10301 김가나: 2 programs: choose one");
    }

    void codeSavedAsTextIsAProgram() {
        const SourceFile native = programFrom("card.cpp.txt", programFor("card"));
        QCOMPARE(native.name, "card.cpp");
        QCOMPARE(native.text, programFor("card"));
        const QByteArray letter = "선생님 안녕하세요\r\n\r\nn = input()\r\nprint(1)\r\n\r\n감사합니다\r\n";
        const SourceFile script = programFrom("card.txt", fromUtf8(letter, "windows-949").value());
        QCOMPARE(script.name, "card.py");
        QCOMPARE(script.text, programPrinting(1));
    }

    void codeAtTheEdgesOfATextIsKept() {
        const QByteArray program = "import sys\nn = input()\nprint(\n    n\n)\n";
        QCOMPARE(programFrom("card.txt", program).text, program);
    }

    void onlineTextKeepsItsIndentation() {
        if (!textOfHtml("<p>a</p>")) {
            QSKIP("needs libxml2");
        }
        const SourceFile source = programFrom(
            "onlinetext.html", "<!DOCTYPE html><html><body><p dir='ltr'>n = int(input())</p><p>if n &lt; "
                               "3:<br>&nbsp; &nbsp; print(n)</p></body></html>");
        QCOMPARE(source.text.split('\n', Qt::SkipEmptyParts),
                 QStringList({"n = int(input())", "if n < 3:", "    print(n)"}));
    }

    void whatToolsMakeIsNoSubmission() {
        const QByteArray other = programPrinting(9);
        const Marks marks = uncheckedMarksOf({{"10301 김가나/card.cpp", programFor("card")},
                                              {"10301 김가나/pch.cpp", "#include <pch.h>\n"},
                                              {"10301 김가나/build/CMakeFiles/CMakeCXXCompilerId.cpp", other},
                                              {"10301 김가나/x64/Debug/card.cpp", other},
                                              {"10302 이다라/card.py", programPrinting(1)},
                                              {"10302 이다라/venv/Lib/site-packages/six.py", other},
                                              {"10302 이다라/.venv/bin/activate_this.py", other},
                                              {"10302 이다라/mine/pyvenv.cfg", "home = /usr/bin"},
                                              {"10302 이다라/mine/bin/activate_this.py", other},
                                              {"venv/bin/activate_this.py", other},
                                              {"pch.cpp", "#include <pch.h>\n"}},
                                             isZip());
        QCOMPARE(rowsOfMarks(marks), QStringList({"10301 김가나: card.cpp", "10302 이다라: card.py"}));
        QCOMPARE(marks.students[0].programs().size() + marks.students[1].programs().size(), 2U);
    }

    void aHelperIsNoRivalOfTheSolution() {
        QCOMPARE(rowsFrom({{"10301 김가나/card.py", programPrinting(1)},
                           {"10301 김가나/hello.py", "print(1)\n"},
                           {"10301 김가나/input.txt", "3\n3 2 5\n2 4 1\n"}}),
                 "10301 김가나: card.py");
    }

    void whoeverHandedInAnythingHasARow() {
        QCOMPARE(rowsFrom({{"10301 김가나/card.swift", "print(1)"},
                           {"10302 이다라/report.hwp", "words"},
                           {"10303 박마바/card.txt", "I could not do it."},
                           {"10304 최사아/card.ipynb", "{ damaged"},
                           {"10305 정자차/card.py", ""},
                           {"Student A_501_assignsubmission_file/photo.jpg", "pixels"},
                           {"문제지.pdf", "words"},
                           {"readme.txt", "Hand in by Friday."}}),
                 "10301 김가나: Swift cannot be checked here\n10302 이다라: No program in report.hwp\n10303 "
                 "박마바: No program in card.txt\n"
                 "10304 최사아: No program in card.ipynb\n10305 정자차: card.py\nStudent A: No program in "
                 "photo.jpg");
    }
};

const RegisteredTest<SubmissionsTest> submissionsTest;
#include "submissions_test.moc"
