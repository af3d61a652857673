#pragma once

#include "tests/support/scenes.h"
#include "tests/support/zips.h"
#include "ui/marks/marks_text.h"
#include "ui/marks/students.h"
#include "ui/run/languages.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace stepboard::testing {

/// Returns the C++ source of a student's program. Each of the space-separated `macros` turns on a mistake.
inline QByteArray programFor(const QString& problem, const QByteArray& macros = {}) {
    QByteArray source;
    for (const QByteArray& macro : macros.split(' ')) {
        source += macro.isEmpty() ? QByteArray() : "#define " + macro + '\n';
    }
    return source + contentsOf(FIXTURES "/programs/" + problem + ".cpp.txt");
}

/// Returns whether the tools for a source file with this name are installed.
inline bool canRun(const QString& name) {
    return static_cast<bool>(findTools(languageOf(name)->tools, {}));
}

inline bool isWine() {
    return qEnvironmentVariableIsSet("WINEHOMEDIR");
}

/// Returns the flags that run a program under the best guard of this system. Windows has no sandbox.
inline QStringList guardFlags() {
    return isUnix() ? QStringList() : QStringList("--no-confine");
}

/// Writes a script that stands in for a tool: a shell script, or on Windows a batch file. `lines` must suit
/// both, but for `"$@"`, which passes the arguments on.
inline void writeStandIn(const QString& path, QString lines) {
    QDir().mkpath(QFileInfo(path).path());
    if (isUnix()) {
        QFile::setPermissions(writeTestFile(path, "#!/bin/sh\n" + lines.toUtf8()),
                              QFile::ReadOwner | QFile::ExeOwner);
    } else {
        lines.prepend("@echo off\n").replace(R"("$@")", "%*").replace('\n', "\r\n");
        writeTestFile(path + ".bat", lines.toLocal8Bit());
    }
}

inline QString joined(const QJsonValue& list) {
    return list.toVariant().toStringList().join(' ');
}

/// Runs the command `check` on files in a temporary folder.
struct Checker {
    /// Runs the command, sets `status`, and returns its JSON output.
    QJsonDocument run(const QStringList& arguments) {
        const Output output =
            execute(STEPBOARD, QStringList{"check", "--lang", "en", "--json"} + commonFlags + arguments);
        status = output.status;
        return QJsonDocument::fromJson(output.out);
    }

    /// Saves `source` as the file `name`, and checks it in the same way.
    QJsonDocument run(const QString& problem, const QString& name, const QByteArray& source,
                      const QStringList& flags = {}) {
        return run(QStringList{problem, writeTestFile(folder.filePath(name), source)} + flags);
    }

    /// Saves and checks `source`, and returns the report as plain text.
    QString report(const QString& problem, const QString& name, const QByteArray& source) const {
        return execute(STEPBOARD, QStringList{"check", "--lang", "en", problem,
                                              writeTestFile(folder.filePath(name), source)} +
                                      commonFlags)
            .out;
    }

    QTemporaryDir folder;
    int status = 0;
    QStringList commonFlags = guardFlags();
};

/// Returns a checker without the sandbox, for tests of explanations. Setting up the sandbox would take most
/// of their time.
inline Checker unconfinedChecker() {
    return {.folder = QTemporaryDir(), .commonFlags = {"--no-confine"}};
}

/// A temporary folder of students' programs, on which to run the command `grade`.
struct ClassFolder {
    void add(const QString& name, const QByteArray& source) const {
        QDir().mkpath(QFileInfo(path() + '/' + name).path());
        writeTestFile(path() + '/' + name, source);
    }

    QString path() const { return folder.filePath("class"); }

    Output grade(const QString& problem, const QStringList& flags) const {
        return execute(STEPBOARD,
                       QStringList{"grade", "--lang", "en", problem, path()} + guardFlags() + flags);
    }

    QTemporaryDir folder;
};

/// Returns these fields of the JSON output of `grade`, separated by spaces, with a line for each program.
inline QString fieldsIn(const Output& output, const QStringList& fields) {
    QStringList lines;
    for (const QByteArray& line : output.out.trimmed().split('\n')) {
        QStringList values;
        for (const QString& field : fields) {
            values << QJsonDocument::fromJson(line)[field].toVariant().toString();
        }
        lines << values.join(' ');
    }
    return lines.join('\n');
}

/// A student of an invented class, and the versions of their card game, the latest last.
struct InventedStudent {
    Identity identity;
    QByteArray extension{};
    QByteArrayList versions{};
};

inline QStringList classLayouts() {
    return {"Moodle",
            "Moodle without folders",
            "Moodle's online text",
            "Canvas",
            "Canvas's online text",
            "Teams",
            "folders",
            "plain names"};
}

/// Returns the students' files as one of `classLayouts` has them. They all have the same time, as in a
/// download.
inline PackedFiles laidOutAs(const QString& layout, const std::vector<InventedStudent>& students) {
    PackedFiles files;
    int account = 500;
    for (const auto& [identity, extension, versions] : students) {
        ++account;
        const QString moodle = fill("%1_%2_assignsubmission_", identity.name, account);
        const QString canvas = fill("%1_%2%3_", identity.name.toLower().remove(' '),
                                    QString(versions.size() > 1 ? "LATE_" : ""), account);
        for (int index = 0; index < versions.size(); ++index) {
            const QString file = (index == 0 ? QString("card.") : fill("card (%1).", index)) + extension;
            const QString resubmitted = (index == 0 ? QString("card.") : fill("card-%1.", index)) + extension;
            const QMap<QString, QString> paths{
                {"Moodle", moodle + "file/" + file},
                {"Moodle without folders", moodle + "file_" + file},
                {"Moodle's online text", moodle + "onlinetext/onlinetext.html"},
                {"Canvas", canvas + QString::number(account * 1000 + index) + '_' + resubmitted},
                {"Canvas's online text", canvas + "text.html"},
                {"Teams",
                 fill("Submitted files/%1/Card game/Version %2/card.", identity.name, index + 1) + extension},
                {"folders", identity.label() + '/' + file},
                {"plain names", identity.number + '_' + identity.name + '_' + file}};
            const QString title = layout.startsWith("Canvas")
                                      ? "<h1>Card game (week 3): " + identity.name + "</h1>"
                                      : QString();
            const QString page = "<!DOCTYPE html><html><body>" + title + "<pre>" +
                                 QString(versions[index]).toHtmlEscaped() + "</pre></body></html>";
            if (!layout.endsWith("online text")) {
                files.push_back({paths[layout].toUtf8(), versions[index]});
            } else if (index + 1 == versions.size()) {
                files.push_back({paths[layout].toUtf8(), page.toUtf8()});
            }
        }
    }
    return files;
}

/// Returns a small Python program that reads an input, and differs for each `answer`.
inline QByteArray programPrinting(int answer) {
    return "n = input()\nprint(" + QByteArray::number(answer) + ")\n";
}

/// Returns what is read from a folder or a zip of these files, which is gone afterwards. Throws if that
/// fails.
inline std::vector<Submission> submissionsOf(const PackedFiles& files, bool asZip = false) {
    const QTemporaryDir folder;
    const auto read = readSubmissions(asZip ? writeTestFile(folder.filePath("class.zip"), zipOf(files))
                                            : unpackInto(folder.filePath("class"), files));
    // Qt cannot remove a file whose name is not UTF-8.
    std::filesystem::remove_all(folder.filePath("class").toStdU16String());
    if (!read) {
        throw std::runtime_error(read.error().message.toStdString());
    }
    return *read;
}

/// Returns the marks for the card game of a class with these files, with nothing checked.
inline Marks uncheckedMarksOf(const PackedFiles& files, bool asZip = false) {
    return newMarks("card", submissionsOf(files, asZip), *findProblemUi("card"));
}

/// Returns each row's student with the question about it, or else the counted file, or else why there is
/// none.
inline QStringList rowsOfMarks(const Marks& marks) {
    QStringList rows;
    for (const Student& student : marks.students) {
        const QString outcome = student.counted() ? student.counted()->ownPath : findingOf(marks, student);
        const QString question = questionAbout(student);
        if (student.isInClass()) {
            rows << student.label() + ": " + (question.isEmpty() ? outcome : question);
        }
    }
    return rows;
}

} // namespace stepboard::testing
