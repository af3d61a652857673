#pragma once

#include "tests/support/scenes.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace stepboard::testing {

/// A student's C++, with a mistake for each of the macros.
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

/// The command `check`, on files in a folder of its own.
struct Checker {
    QJsonDocument run(const QStringList& arguments) {
        const Output output =
            execute(STEPBOARD, QStringList{"check", "--lang", "en", "--json"} + commonFlags + arguments);
        status = output.status;
        return QJsonDocument::fromJson(output.out);
    }

    QJsonDocument run(const QString& problem, const QString& name, const QByteArray& source,
                      const QStringList& flags = {}) {
        return run(QStringList{problem, written(folder.filePath(name), source)} + flags);
    }

    QString account(const QString& problem, const QString& name, const QByteArray& source) const {
        return execute(STEPBOARD,
                       QStringList{"check", "--lang", "en", problem, written(folder.filePath(name), source)} +
                           commonFlags)
            .out;
    }

    QTemporaryDir folder;
    int status = 0;
    QStringList commonFlags;
};

/// For the tests of what a check explains. Setting up the sandbox would take most of the time of their runs.
inline Checker unconfinedChecker() {
    return {.folder = QTemporaryDir(), .commonFlags = {"--no-confine"}};
}

/// The command `grade`, on a folder of its own.
struct Class {
    void add(const QString& name, const QByteArray& source) const {
        QDir().mkpath(QFileInfo(path() + '/' + name).path());
        written(path() + '/' + name, source);
    }

    QString path() const { return folder.filePath("class"); }

    Output grade(const QString& problem, const QStringList& flags) const {
        return execute(STEPBOARD, QStringList{"grade", "--lang", "en", problem, path()} + flags);
    }

    QTemporaryDir folder;
};

/// A line for each program.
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
