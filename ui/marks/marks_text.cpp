#include "ui/marks/marks_text.h"

#include "ui/base/text.h"
#include "ui/marks/extract_programs.h"
#include "ui/marks/review.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

/// Returns why a student who has no program has none.
QString whyNoProgram(const Student& student) {
    QStringList names;
    for (const Submission& file : student.files) {
        const QString name = file.ownPath.section('/', -1);
        if (!file.error.isEmpty()) {
            return fill(Text::tr("Not checked: %1"), name + ": " + file.error);
        }
        if (const QString language = unsupportedLanguageOf(name); !language.isEmpty()) {
            return fill(Text::tr("%1 cannot be checked here"), language);
        }
        names << name;
    }
    return names.isEmpty() ? Text::tr("Nothing handed in")
                           : fill(Text::tr("No program in %1"),
                                  names.mid(0, 3).join(", ") + (names.size() > 3 ? ", …" : ""));
}

QList<QStringList> tableOf(const Marks& marks) {
    const QStringList groups = groupNames(*marks.form.problem);
    QList<QStringList> rows{
        QStringList{Text::tr("Number", "of a student"), Text::tr("Name"), Text::tr("Score")} + groups +
        QStringList{Text::tr("Finding"), Text::tr("Comment")}};
    for (const Student& student : marks.students) {
        const std::optional<int> score = marks.scoreOf(student);
        const Mark* mark = marks.checkedMarkOf(student);
        QStringList row{student.identity.number, student.name(), score ? QString::number(*score) : QString()};
        for (int group = 0; group < groups.size(); ++group) {
            row << (mark ? mark->verdictOf(group) : QString());
        }
        QStringList finding{questionAbout(student),
                            student.needsChoice() ? QString() : findingOf(marks, student)};
        finding.removeAll(QString());
        if (student.isInClass()) {
            rows << (row << finding.join(" · ") << student.comment);
        }
    }
    return rows;
}

/// Returns a text's width in a terminal, where Hangul takes two columns.
qsizetype columnsOf(const QString& text) {
    return text.size() + std::ranges::count(text, QChar::Script_Hangul, [](QChar c) { return c.script(); });
}

/// Returns whether a spreadsheet would turn the text into a formula, a date, a time or another number.
bool wouldBeConverted(const QString& text) {
    constexpr auto options =
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression formula(R"(\A(?:[\t\r\n]|\s*[=+\-@＝＋－＠]))", options);
    static const QRegularExpression wholeNumber(R"(\A[0-9]{1,11}\z)");
    static const QRegularExpression dateOrNumber(
        R"(\A(?=\D*\d)(?:[\d\s\-/.:,%()$₩년월일시분초]|오[전후]|[ap]m?\b|(?<=\d)[et]\+?(?=\d)|)"
        R"((?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)++\z)",
        options);
    return text.contains(formula) || (text.contains(dateOrNumber) && !text.contains(wholeNumber));
}

QString csvCell(QString text) {
    return (wouldBeConverted(text) ? "\"'" : "\"") + text.replace('"', "\"\"") + '"';
}

} // namespace

QString findingOf(const Marks& marks, const Student& student) {
    if (student.standing == Student::Standing::LeftOut) {
        return Text::tr("Left out");
    }
    if (student.programs().empty()) {
        return whyNoProgram(student);
    }
    const Mark* mark = marks.markOf(student.counted());
    if (!mark) {
        return student.needsChoice() ? Text::tr("It is not clear which program is meant")
                                     : Text::tr("Not checked yet");
    }
    return mark->error.isEmpty() ? mark->text().finding : fill(Text::tr("Not checked: %1"), mark->error);
}

QString questionAbout(const Student& student) {
    if (student.standing == Student::Standing::Unclear) {
        return Text::tr("Whose is this?");
    }
    return student.needsChoice() && student.isInClass()
               ? fill(Text::tr("%1 programs: choose one"), student.programs().size())
               : QString();
}

QString noteOn(const Student& student) {
    const Submission* program = student.counted();
    if (student.hasOutdatedEdits) {
        return Text::tr("new since your edit");
    }
    if (!program || student.programs().size() > 1) {
        return program ? fill(Text::tr("%1 versions"), student.programs().size()) : QString();
    }
    if (languageOf(program->path)) {
        return {};
    }
    return program->path.contains(".ipynb") ? Text::tr("notebook") : Text::tr("from text");
}

QString summaryOf(const Marks& marks) {
    std::vector<int> scores;
    int students = 0;
    int passes = 0;
    int questions = 0;
    for (const Student& student : marks.students) {
        questions += questionAbout(student).isEmpty() ? 0 : 1;
        if (student.isInClass() && student.standing != Student::Standing::Unclear) {
            ++students;
            if (const std::optional<int> score = marks.scoreOf(student)) {
                scores.push_back(*score);
            }
            const Mark* mark = marks.markOf(student.counted());
            passes += mark && mark->passed ? 1 : 0;
        }
    }
    QStringList parts(singularOrPlural(students, Text::tr("1 student"), Text::tr("%1 students")));
    if (!scores.empty()) {
        std::ranges::sort(scores);
        const double median = (scores[scores.size() / 2] + scores[(scores.size() - 1) / 2]) / 2.0;
        parts << fill(Text::tr("%1 marked"), scores.size()) << fill(Text::tr("%1 passed"), passes)
              << fill(Text::tr("median %1"), QString::number(median));
    }
    if (questions > 0) {
        parts << singularOrPlural(questions, Text::tr("1 question for you"),
                                  Text::tr("%1 questions for you"));
    }
    return parts.join(" · ");
}

QString skippedFilesNote(const Marks& marks) {
    QStringList paths;
    for (const Student& student : marks.students) {
        for (const Submission& file : student.files) {
            paths += file.isProgram() ? QStringList() : QStringList(file.path);
        }
    }
    paths.sort();
    return paths.isEmpty() ? QString() : fill(Text::tr("Skipped (nothing to check): %1"), paths.join(", "));
}

QString marksAsPlainText(const Marks& marks) {
    QList<QStringList> rows = tableOf(marks);
    for (QStringList& row : rows) {
        row.removeLast(); // The comments are for the students.
    }
    for (int column = 0; column + 1 < rows.front().size(); ++column) {
        const auto widthIn = [&](const QStringList& row) { return columnsOf(row[column]); };
        const qsizetype width = widthIn(std::ranges::max(rows, {}, widthIn));
        for (QStringList& row : rows) {
            row[column] += QString(width - widthIn(row) + 2, ' ');
        }
    }
    QStringList lines{problemAndRulesText(*marks.form.problem, marks.form.rules), summaryOf(marks), {}};
    for (const QStringList& row : rows) {
        lines << row.join(QString()).replace('\n', ' ');
    }
    if (const std::vector<CommonTopic> tally = commonTopicsOf(marks); !tally.empty()) {
        lines << QString() << Text::tr("What to teach again");
        for (const CommonTopic& common : tally) {
            lines << QString::number(common.count).rightJustified(4) + "  " + common.topic.name.get();
        }
    }
    lines << QString() << skippedFilesNote(marks);
    if (!marks.form.problem->engine().checking().hasOfficialGroups()) {
        lines << Text::tr("These test groups are Stepboard's own, not the judge's.");
    }
    return printable(lines.join('\n').replace("\n\n\n", "\n\n").trimmed() + '\n');
}

QByteArray marksAsCsv(const Marks& marks) {
    QString text(QChar::ByteOrderMark);
    for (const QStringList& row : tableOf(marks)) {
        text += mapToList<QStringList>(row, csvCell).join(',') + "\r\n";
    }
    return text.toUtf8();
}

std::vector<QJsonObject> marksAsJson(const Marks& marks) {
    std::vector<QJsonObject> objects;
    for (const Student& student : marks.students) {
        for (const Submission& file : student.files) {
            const Mark* mark = marks.markOf(&file);
            if (!student.isInClass() || (!mark && !file.isUnreadableProgram())) {
                continue;
            }
            QJsonObject& json = objects.emplace_back(mark ? mark->text().json : QJsonObject());
            if (json.isEmpty()) {
                json = {{"problem", marks.form.problem->id()}, {"error", mark ? mark->error : file.error}};
            }
            json["file"] = file.path;
            json["student"] = student.name().isEmpty() ? student.identity.number : student.name();
            json["counted"] = &file == student.counted();
            if (!student.identity.number.isEmpty()) {
                json["number"] = student.identity.number;
            }
        }
    }
    std::ranges::stable_sort(objects, {}, [](const QJsonObject& json) { return json["file"].toString(); });
    return objects;
}

} // namespace stepboard
