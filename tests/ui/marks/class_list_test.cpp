#include "tests/support/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/zips.h"
#include "ui/base/charset.h"
#include "ui/marks/class_list.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace stepboard;
using namespace stepboard::testing;

class ClassListTest : public QObject {
    Q_OBJECT

    /// Returns the students in a file with these bytes, as in `10301=Kim`, or why it is refused.
    static QString listIn(const QByteArray& bytes, const QString& name = "list.csv") {
        const QTemporaryDir folder;
        const Outcome<QString> text = readClassListText(writeTestFile(folder.filePath(name), bytes));
        const Outcome<ClassList> list = text ? parseClassList(*text) : text.error();
        const auto describe = [](const Identity& each) { return each.number + '=' + each.name; };
        return list ? mapToList<QStringList>(*list, describe).join(' ') : list.error().message;
    }

private Q_SLOTS:
    void aNumberThatWasRoundedIsRefused() {
        QVERIFY(parseClassList("Number,Name\n2.02E+09,Student A\n")
                    .error()
                    .message.startsWith("line 2: the spreadsheet has shortened"));
    }

    void everyFormGivesTheSameList_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* title, const QByteArray& bytes) { QTest::newRow(title) << bytes; };
        const QByteArray rows = "10301,김가나\n10302,이다라\n10311,Student A\n";
        const QByteArray table = "학번,이름\n" + rows;
        const auto with = [&](const char* separator) { return QByteArray(table).replace(",", separator); };
        add("Korean Excel", fromUtf8(QByteArray(table).replace("\n", "\r\n"), "windows-949").value());
        add("a byte order mark", byteOrderMark.toByteArray() + table);
        add("a byte order mark and no header", byteOrderMark.toByteArray() + rows);
        add("Excel's Unicode text",
            QStringEncoder(QStringConverter::Utf16LE)("\uFEFF" + QString(with("\t")).replace("\n", "\r\n")));
        add("decomposed Hangul", QString(table).normalized(QString::NormalizationForm_D).toUtf8());
        add("formatted numbers", "학번,이름\n\"10,301\",김가나\n10302.0,이다라\n１０３１１,Student A\n");
        add("tabs", with("\t"));
        add("semicolons", with(";"));
        add("spaces", with(" "));
        add("spaces after the commas", with(", "));
        add("no last line break", table.chopped(1));
        add("quotes",
            "\"Number\",\"Name\"\n\"10301\",\"김가나\"\n=\"10302\",\"이다라\"\n10311,\"Student A\"\n");
        add("a title", "2026학년도 1학년 3반 명렬표\n\n" + table);
        add("a title in a row of cells", "1학년 3반 명렬표,\n,\n" + table);
        add("a title and no header", "1학년 3반 명렬표\n" + rows);
        add("a title and spaces", "1학년 3반 명렬표\n" + with(" "));
        add("empty rows and columns",
            ",,\n,학번,이름\n,10301,김가나\n\n,,\n,10302,이다라\n,10311,Student A\n,,\n");
        add("a total", table + "합계,3명\n");
        add("swapped columns", "Name,Student ID\n김가나,10301\n이다라,10302\nStudent A,10311\n");
        add("no header", rows);
        add("swapped columns and no header", "김가나\t10301\n이다라\t10302\nStudent A\t10311\n");
        add("other columns",
            "번호,학번,성 명,비고\n1,10301,김가나,\n2,10302,이다라,반장\n3,10311,Student A,\n");
        add("other columns and no header", "1,10301,김가나,여\n2,10302,이다라,여\n3,10311,Student A,남\n");
        add("year, form and place", "학년,반,번호,성명\n1,3,1,김가나\n1,3,2,이다라\n1,3,11,Student A\n");
        add("year, form and place with spaces",
            "학년 반 번호 성명\n1 3 1 김가나\n1 3 2 이다라\n1 3 11 Student A\n");
        add("family names apart",
            "First name,Last name,ID number\n가나,김,10301\n다라,이,10302\nStudent,A,10311\n");
    }

    void everyFormGivesTheSameList() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(listIn(bytes), "10301=김가나 10302=이다라 10311=Student A");
    }

    void namesAloneAreAList() {
        QCOMPARE(listIn("김가나\n이다라\nStudent A\n"), "=김가나 =이다라 =Student A");
    }

    void twoStudentsMayShareAName() {
        QCOMPARE(listIn("10301,김가나\n10302,김가나\n"), "10301=김가나 10302=김가나");
    }

    void aNumberMayNotComeTwice() {
        QCOMPARE(listIn("학번,이름\n10301,김가나\n\n10302,이다라\n10301,박마바\n"),
                 "line 5: the number 10301 is on line 2 too");
        QCOMPARE(listIn("10301,김가나\n10301,이다라\n"), "line 2: the number 10301 is on line 1 too");
    }

    void aBlankTextIsAnEmptyList() {
        for (const char* text : {"", " \n\n", ",,\r\n"}) {
            const Outcome<ClassList> list = parseClassList(text);
            QVERIFY(list && list->empty());
        }
    }

    void aHeaderAloneIsRefused() {
        QVERIFY(listIn("학번,이름\n").startsWith("expected a row for each student"));
    }

    void aWorkbookIsRefused() {
        const QString refusal = listIn(zipOf({{"xl/workbook.xml", "<workbook/>"}}), "list.xlsx");
        QVERIFY2(refusal.contains("list.xlsx") && refusal.contains("Save the spreadsheet as CSV"),
                 qPrintable(refusal));
    }
};

const RegisteredTest<ClassListTest> classListTest;
#include "class_list_test.moc"
