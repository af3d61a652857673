#include "tests/support/checking.h"
#include "tests/support/registry.h"
#include "ui/marks/feedback.h"
#include "ui/marks/grading.h"
#include "ui/marks/marks_file.h"

using namespace stepboard;
using namespace stepboard::testing;

/// Tests what is written of a class's marks: the marks file, the CSV and the feedback.
class MarksOutputTest : public QObject {
    Q_OBJECT

    /// Returns a class in which all that belongs to one student has their number in it.
    static Marks markedClass() {
        Marks marks = uncheckedMarksOf({{"10301_김가나.py", programPrinting(10301)},
                                        {"10302_이다라.py", programPrinting(10302)},
                                        {"10303_박마바.swift", "print(1)"}});
        setClassList(marks,
                     {{"10301", "김가나"}, {"10302", "이다라"}, {"10303", "박마바"}, {"10304", "Student A"}});
        for (Student& student : std::span(marks.students).first(2)) {
            const QString& number = student.identity.number;
            const MarkText text{.finding = "Finding " + number,
                                .answers = "Answers " + number,
                                .report = {{ReportParagraph::Kind::Plain, "Report " + number}},
                                .json = {{"score", 31}}};
            marks.results[marks.resultKey(*student.counted())] = std::make_shared<const Mark>(
                Mark{.score = 31,
                     .groups = {RunVerdict::Passed, RunVerdict::Wrong, RunVerdict::Timeout},
                     .texts = {{"en", text}},
                     .lines = {2},
                     .input = "1\n1777\n1888\n"});
            student.comment = "Comment " + number;
        }
        marks.students[1].adjustedScore = 0;
        return marks;
    }

    /// Returns the text of each page. Whatever is cut short or lies off the paper is left out.
    static QStringList pagesOf(const Sheets& sheets) {
        const QRectF paper({}, QSizeF(sheets.size));
        QStringList pages(sheets.count);
        for (int index = 0; index < sheets.count; ++index) {
            const Sheet sheet = sheets.at(index);
            for (const DrawnText& text : textsOn(*sheet.figure, sheet.view, sheets.size)) {
                pages[index] += !text.isElided && paper.contains(text.bounds) ? text.text : QString();
            }
        }
        return pages;
    }

private Q_SLOTS:
    void aMarksFileHoldsEverything() {
        Marks marks = markedClass();
        marks.students[0].comment = "잘했어요.\n\t\"Quoted\" \\ ";
        marks.students[0].isChosen = true;
        marks.students[1].hasOutdatedEdits = true;
        Outcome<Marks> read = parseMarks(toJson(marks));
        QVERIFY2(read, read ? "" : qPrintable(read.error().message));
        QCOMPARE(read->students.size(), marks.students.size());
        for (int index = 0; index < countOf(marks.students); ++index) {
            read->students[index].id = marks.students[index].id;
            QVERIFY2(read->students[index] == marks.students[index],
                     qPrintable(marks.students[index].label()));
        }
        QVERIFY(uncheckedProgramsOf(*read).empty());
        QCOMPARE(toJson(*read), toJson(marks));
        QCOMPARE(marksAsCsv(*read), marksAsCsv(marks));
        QCOMPARE(pagesOf(feedbackSheets(*read)), pagesOf(feedbackSheets(marks)));
    }

    void aMarksFileKeepsTheSettingsButNotTheConsent() {
        Marks marks = markedClass();
        marks.form.seconds = 0.5;
        marks.form.megabytes = 64;
        marks.form.seed = ~std::uint64_t{0};
        const CheckForm confined = marks.form;
        marks.form.isConfined = false;
        const Outcome<Marks> read = parseMarks(toJson(marks));
        QVERIFY(read && read->form == confined);
        QCOMPARE(uncheckedProgramsOf(*read).size(), 2U);
    }

    void aBadMarksFileIsRefused_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("reason");
        QTest::newRow("newer") << "\"version\":1"
                               << "\"version\":999"
                               << "a newer Stepboard";
        QTest::newRow("another format") << "stepboard-marks"
                                        << "stepboard-lesson"
                                        << "not a file of Stepboard marks";
        QTest::newRow("an unknown problem") << R"("problem":"card")"
                                            << R"("problem":"chess")"
                                            << "damaged";
        QTest::newRow("a score out of range") << "\"score\":0"
                                              << "\"score\":101"
                                              << "student 2 is damaged";
        QTest::newRow("a misspelt field") << "\"comment\""
                                          << "\"coment\""
                                          << "student 1 is damaged";
        QTest::newRow("an unknown verdict") << "\"timeout\""
                                            << "\"slow\""
                                            << "student 1 is damaged";
        QTest::newRow("too few groups") << ",\"timeout\""
                                        << ""
                                        << "student 1 is damaged";
    }

    void aBadMarksFileIsRefused() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, reason);
        const Outcome<Marks> read =
            parseMarks(toJson(markedClass()).replace(before.toUtf8(), after.toUtf8()));
        QVERIFY(!read);
        QVERIFY2(read.error().message.contains(reason), qPrintable(read.error().message));
    }

    void aMarksFileThatIsCutShortIsRefused() {
        const QByteArray bytes = toJson(markedClass());
        for (qsizetype length = 0; length < bytes.size(); length += 37) {
            QVERIFY(!parseMarks(bytes.first(length)));
        }
    }

    void theCsvIsAGradebook() {
        const QByteArray csv = marksAsCsv(markedClass());
        QVERIFY(csv.startsWith("\xEF\xBB\xBF"));
        const QStringList rows = QString(csv.mid(3)).remove('"').split("\r\n");
        QVERIFY2(rows[0].startsWith("Number,Name,Score,N ≤ 10,") && rows[0].endsWith(",Finding,Comment"),
                 csv);
        const QString groups = "Passed,Wrong answer," + markedClass().results.begin().value()->verdictOf(2);
        QCOMPARE(rows.mid(1), QStringList({"10301,김가나,31," + groups + ",Finding 10301,Comment 10301",
                                           "10302,이다라,0," + groups + ",Finding 10302,Comment 10302",
                                           "10303,박마바,,,,,Swift cannot be checked here,",
                                           "10304,Student A,,,,,Nothing handed in,", ""}));
    }

    void noCellBecomesAFormulaOrADate_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("isEscaped");
        for (const char* text :
             {"=1+1", "+1", "-5 for lateness", "@A1", " =1+1", "\t=1", "＝1+1", "1-3", "3/4", "2026-03-02",
              "10:30", "3월 2일", "Mar 2", "1E5", "50%", "123456789012345678"}) {
            QTest::newRow(text) << text << true;
        }
        for (const char* text : {"10301", "김가나", "May", "Good, but see line 3.", "a = b", "Two\nlines"}) {
            QTest::newRow(text) << text << false;
        }
    }

    void noCellBecomesAFormulaOrADate() {
        QFETCH(QString, text);
        QFETCH(bool, isEscaped);
        const Marks marks{.form = {findProblemUi("card")},
                          .students = {{.identity = {text, text}, .comment = text}}};
        const QByteArray csv = marksAsCsv(marks);
        QVERIFY2(csv.count((isEscaped ? "\"'" : "\"") + text.toUtf8() + '"') == 3, csv);
    }

    void aQuoteCannotEndItsCell() {
        Marks marks = markedClass();
        marks.students[0].comment = "a\",=1+1";
        QVERIFY(marksAsCsv(marks).contains(",\"a\"\",=1+1\"\r\n"));
    }

    void aPageHoldsOnlyItsOwnStudent() {
        const Marks marks = markedClass();
        const QStringList pages = pagesOf(feedbackSheets(marks));
        QCOMPARE(pages.size(), 3); // Whoever has handed in nothing gets none.
        for (int index = 0; index < pages.size(); ++index) {
            QCOMPARE(pagesOf(feedbackSheets(marks, marks.students[index].id)), QStringList(pages[index]));
            for (int other = 0; other < countOf(marks.students); ++other) {
                QCOMPARE(pages[index].contains(marks.students[other].identity.number), other == index);
                QCOMPARE(pages[index].contains(marks.students[other].identity.name), other == index);
            }
        }
        for (const char* part : {"0 / 100", "The check gave 31", "Comment 10302", "Report 10302",
                                 "Answers 10302", "1777", "print(10302)"}) {
            QVERIFY2(pages[1].contains(part), qPrintable(part + (" is not in " + pages[1])));
        }
        QVERIFY(pages[2].contains("Swift cannot be checked here"));
    }

    void aLongCommentIsPrintedWhole() {
        Marks marks = markedClass();
        QString& comment = marks.students[0].comment;
        for (int word = 0; word < 900; ++word) {
            comment += fill(word % 50 == 0 ? "\n낱말%1끝" : " word%1end", word);
        }
        comment += ' ' + QString(300, 'Z');
        const QStringList pages = pagesOf(feedbackSheets(marks, marks.students[0].id));
        QVERIFY(pages.size() > 1);
        QCOMPARE(pages.filter("10301 김가나").size(), pages.size());
        const QString all = pages.join(QString());
        for (const QString& word : comment.simplified().section(' ', 0, -2).split(' ')) {
            QVERIFY2(all.contains(word), qPrintable(word));
        }
        QCOMPARE(all.count('Z'), 300);
        QVERIFY(all.contains("print(10301)"));
    }

    void everyStudentsPdfHasItsOwnName() {
        Marks marks = markedClass();
        marks.students[1].identity = marks.students[2].identity = {{}, "Student A"};
        marks.students[3].identity = {{}, "../Student B"};
        marks.students[3].comment = "Please hand it in.";
        const QTemporaryDir folder;
        QVERIFY(writeFeedback(marks, folder.filePath("pages"), {}));
        const QStringList names = QDir(folder.filePath("pages")).entryList(QDir::Files | QDir::Hidden);
        QCOMPARE(names.size(), 4);
        QVERIFY2(names.contains("10301 김가나.pdf") && names.contains("Student A.pdf") &&
                     names.contains("Student A (2).pdf"),
                 qPrintable(names.join('\n')));
    }
};

const RegisteredTest<MarksOutputTest> marksOutputTest;
#include "marks_output_test.moc"
