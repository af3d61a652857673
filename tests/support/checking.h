#pragma once

#include "tests/support/scenes.h"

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
    QStringList commonFlags;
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
        return execute(STEPBOARD, QStringList{"grade", "--lang", "en", problem, path()} + flags);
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

} // namespace stepboard::testing
