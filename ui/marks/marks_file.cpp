#include "ui/marks/marks_file.h"

#include "ui/base/charset.h"
#include "ui/base/text.h"
#include "ui/files/cph_file.h"
#include "ui/lesson/lesson_file.h"
#include "ui/marks/mark_json.h"
#include "ui/problems/problems.h"

#include <QJsonArray>

namespace stepboard {
namespace {

constexpr const char* marksFormatName = "stepboard-marks";
constexpr qint64 largestStoredNumber = qint64{1} << 53;

/// In the order of `Student::Standing`.
QStringList standingIds() {
    return {"found", "unclear", "confirmed", "listed", "left-out", "stray"};
}

QJsonObject jsonOf(const Identity& identity) {
    return {{"number", identity.number}, {"name", identity.name}};
}

Identity takeIdentity(JsonFields& fields) {
    return {fields.takeString("number"), fields.takeString("name")};
}

QJsonObject jsonOf(const Submission& file, const Mark* mark) {
    QJsonObject sender = jsonOf(file.sender.identity);
    sender["key"] = file.sender.key;
    putUnlessDefault(sender, "account", file.sender.isAccount, false);
    putUnlessDefault(sender, "class", file.sender.schoolClass, "");
    putUnlessDefault(sender, "folder", file.sender.hasFolder, false);
    QJsonObject json{
        {"path", file.path}, {"ownPath", file.ownPath}, {"sender", sender}, {"modified", file.modified}};
    putUnlessDefault(json, "upload", file.upload, 0);
    putUnlessDefault(json, "error", file.error, "");
    if (file.isProgram()) {
        json["sourceName"] = file.source.name;
        json["source"] = file.source.text;
    }
    if (mark) {
        json["result"] = jsonOf(*mark);
    }
    return json;
}

/// Reads a file, and adds its result to the marks, whose form must be set.
Submission parseSubmission(JsonFields fields, Marks& marks, int slideVersion) {
    JsonFields sender = fields.takeObject("sender");
    Submission file{.path = fields.takeString("path"),
                    .sender = {sender.takeString("key"), takeIdentity(sender), sender.takeBool("account"),
                               sender.takeBool("folder"), sender.takeString("class")},
                    .ownPath = fields.takeString("ownPath"),
                    .modified =
                        fields.takeInteger("modified", -largestStoredNumber, largestStoredNumber).value_or(0),
                    .upload = fields.takeInteger("upload", 0, largestStoredNumber).value_or(0),
                    .error = fields.takeString("error")};
    const QString name = fields.takeString("sourceName");
    fields.require(name.isEmpty() || languageOf(name), "sourceName", sourceFilePatterns());
    file.setSource({name, fields.takeString("source"), languageOf(name)});
    if (const QJsonValue result = fields.take("result", QJsonValue::Object); result.isObject()) {
        marks.results[marks.resultKey(file)] = std::make_shared<const Mark>(
            parseMark(fields.nested(result.toObject()), *marks.form.problem, slideVersion));
    }
    sender.finish();
    fields.finish();
    return file;
}

QJsonObject jsonOf(const Student& student, const Marks& marks) {
    QJsonObject json = jsonOf(student.identity);
    json["standing"] = standingIds()[static_cast<int>(student.standing)];
    json["files"] = mapToList<QJsonArray>(
        student.files, [&](const Submission& file) { return jsonOf(file, marks.markOf(&file)); });
    putUnlessDefault(json, "counted", student.countedPath, "");
    putUnlessDefault(json, "chosen", student.isChosen, false);
    putUnlessDefault(json, "score", student.adjustedScore.value_or(-1), -1);
    putUnlessDefault(json, "comment", student.comment, "");
    putUnlessDefault(json, "outdatedEdits", student.hasOutdatedEdits, false);
    return json;
}

Student parseStudent(JsonFields fields, Marks& marks, int slideVersion) {
    Student student{.identity = takeIdentity(fields),
                    .standing = static_cast<Student::Standing>(fields.takeChoice("standing", standingIds())),
                    .countedPath = fields.takeString("counted"),
                    .isChosen = fields.takeBool("chosen"),
                    .adjustedScore = fields.takeInteger("score", 0, Student::maxScore),
                    .comment = fields.takeString("comment"),
                    .hasOutdatedEdits = fields.takeBool("outdatedEdits")};
    for (const JsonFields& file : fields.takeObjects("files")) {
        student.files.push_back(parseSubmission(file, marks, slideVersion));
    }
    fields.finish();
    return student;
}

QJsonObject jsonOf(const CheckForm& form) {
    QJsonObject json{{"problem", form.problem->id()}, {"seed", QString::number(form.seed)}};
    for (const Setting& rule : form.problem->ruleSettings()) {
        json[rule.id()] = rule.valueIn({form.rules});
    }
    putUnlessDefault(json, "seconds", form.seconds.value_or(0), 0);
    putUnlessDefault(json, "megabytes", form.megabytes.value_or(0), 0);
    return json;
}

CheckForm parseCheckForm(JsonFields fields) {
    const QStringList ids = idsOf(problemOptions());
    CheckForm form{findProblemUi(ids[fields.takeChoice("problem", ids)])};
    Settings settings;
    for (const Setting& rule : form.problem->ruleSettings()) {
        fields.require(rule.store(fields.takeString(rule.id()), settings), rule.id(), rule.legalValues());
    }
    form.rules = settings.method;
    if (const double seconds = fields.take("seconds", QJsonValue::Double).toDouble(); seconds > 0) {
        form.seconds = seconds;
    }
    form.megabytes = fields.takeInteger("megabytes", 1, 1 << 20);
    form.seed = fields.takeString("seed").toULongLong();
    fields.finish();
    return form;
}

} // namespace

bool isMarksPath(const QString& path) {
    return path.endsWith(marksExtension, Qt::CaseInsensitive);
}

QByteArray toJson(const Marks& marks) {
    const auto students =
        mapToList<QJsonArray>(marks.students, [&](const Student& each) { return jsonOf(each, marks); });
    return QJsonDocument(QJsonObject{{"format", marksFormatName},
                                     {"version", marksVersion},
                                     {"lessonVersion", lessonVersion},
                                     {"name", marks.name},
                                     {"origin", marks.origin},
                                     {"check", jsonOf(marks.form)},
                                     {"students", students}})
        .toJson(QJsonDocument::Compact);
}

Outcome<Marks> parseMarks(const QByteArray& bytes) {
    const Outcome<Utf8Text> text = toUtf8(bytes);
    const Outcome<QJsonDocument> document = text ? parseJson(text->withoutByteOrderMark()) : text.error();
    if (!document) {
        return document.error();
    }
    QString error;
    JsonFields fields(document->object(), error);
    if (fields.take("format") != marksFormatName) {
        return Failure{Text::tr("this is not a file of Stepboard marks")};
    }
    const int version = fields.take("version").toInt();
    const int slideVersion = fields.take("lessonVersion").toInt();
    if (version > marksVersion || slideVersion > lessonVersion) {
        return Failure{Text::tr("these marks were saved by a newer Stepboard, and need it")};
    }
    fields.require(version >= 1, "version", fill("1..%1", marksVersion));
    Marks marks{fields.takeString("name"), fields.takeString("origin"),
                parseCheckForm(fields.takeObject("check"))};
    const std::vector<JsonFields> students = fields.takeObjects("students");
    fields.finish();
    if (!error.isEmpty()) {
        return Failure{fill(Text::tr("the marks are damaged: %1"), error)};
    }
    for (const JsonFields& student : students) {
        marks.students.push_back(parseStudent(student, marks, slideVersion));
        if (!error.isEmpty()) {
            return Failure{fill(Text::tr("student %1 is damaged: %2"), marks.students.size(), error)};
        }
    }
    return marks;
}

} // namespace stepboard
