#pragma once

#include "ui/marks/class_files.h"
#include "ui/marks/names.h"
#include "ui/run/source_file.h"

namespace stepboard {

/// Who a file is from, as far as its path tells.
struct Sender {
    /// Is the same for all files that surely come from one person, in every download of the class.
    QString key{};
    Identity identity{};
    bool isAccount =
        false; ///< The key is a learning platform's id, so a different key is a different person.
    bool hasFolder = false; ///< The file is in a folder or a zip of that person's own.
    QString schoolClass{};  ///< As `schoolClassIn` finds it, if there is no whole student number.

    bool operator==(const Sender&) const = default;
};

/// One program that was handed in, or a file that holds none.
struct Submission {
    QString path; ///< As in `ClassFile`. One of several programs in a notebook ends in `#2` or the like.
    Sender sender{};
    QString ownPath{};   ///< The part of the path that the student chose.
    qint64 modified = 0; ///< In seconds since 1970.
    qint64 upload = 0;   ///< Canvas's id of the file, which rises with each upload. Otherwise 0.
    SourceFile source{}; ///< Its language is null if there is no program to check.
    QString error{};     ///< Why a file that may hold a program could not be read.

    QByteArray fingerprint{}; ///< A hash of `source`, which `setSource` keeps.

    void setSource(SourceFile file);
    bool isProgram() const { return source.language != nullptr; }
    /// Returns whether it could not be read, and is of a kind that is likely to hold a program.
    bool isUnreadableProgram() const {
        return !error.isEmpty() && !path.endsWith(".txt") && !path.endsWith(".html");
    }
    bool operator==(const Submission&) const = default;
};

/// Reads a class's folder or zip, takes out the programs, and finds the sender of each file. It knows the
/// layouts of Moodle, Canvas and Teams, folders for each student, and files named after students. It fails as
/// `readClassFiles` does, and if the programs together are too large to save. May throw `Cancelled`.
Outcome<std::vector<Submission>> readSubmissions(const QString& path, const Progress& progress = {});

/// Returns the name of the class whose files are in this folder or zip.
QString classNameOf(const QString& origin);
/// Returns a file's path without its extension, and without that of any zip in it.
QString withoutExtensions(const QString& path);

} // namespace stepboard
