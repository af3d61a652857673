#pragma once

#include <QStringList>

// Finds a student's number and name in the name of a file or a folder, and compares them.
namespace stepboard {

/// A student's number and name. Either is empty if it is not known.
struct Identity {
    QString number{};
    QString name{};

    bool isEmpty() const { return number.isEmpty() && name.isEmpty(); }
    /// Returns both, as in "10306 Kim".
    QString label() const { return (number + ' ' + name).trimmed(); }
    /// Returns the names that `name` holds. A file's name may have several, which makes it unclear whose it
    /// is.
    QStringList names() const { return name.split(" / ", Qt::SkipEmptyParts); }
    /// Returns whether the number could as well be a date, such as 261220.
    bool mayBeADate() const;
    /// Returns whether the number is long enough to be a school's student number, and not a place in a class.
    bool hasFullNumber() const { return number.size() >= 4 && !number.contains('-'); }
    /// Returns whether this is very likely a person, and not a word that happens to name a file.
    bool isSurelyAPerson() const;
    bool operator==(const Identity&) const = default;
};

/// Returns whom the name of a file, without its extension, or of a folder names. Words about the problem, the
/// assignment or the version are no part of a name.
Identity identityInFileName(const QString& stem);
/// Returns whom a name from a learning platform or a class list names. All its words are kept.
Identity identityInPersonName(const QString& text);
/// Returns the school class that a path mentions, as `2` for `2반`, or `2-4`. It is empty if there is none.
QString schoolClassIn(const QString& path);
/// Returns false if a student number says that its student is in another school class than this.
bool mayBeInSchoolClass(const QString& number, const QString& schoolClass);
/// Returns the student number that Korean schools make of these three, such as 10306.
QString koreanStudentNumber(int year, int form, int place);

/// Returns what a file's path says besides this student, the problem and the version, in lower case. Files
/// with the same title are versions of one program.
QString titleOfProgram(const QString& stem, const Identity& student);

/// What a file's name says about how late a version it is.
struct VersionMarks {
    int number = 0; ///< As in `(2)` or `v2`.
    int words = 0;  ///< One more for each word such as "final", and one less for each such as "old".

    /// Returns whether the name surely says that this is later than the other.
    bool isLaterThan(VersionMarks other) const {
        return number >= other.number && words >= other.words && number + words > other.number + other.words;
    }
};
VersionMarks versionMarksIn(const QString& stem);

/// Returns a number without its punctuation and leading zeros, for comparing.
QString numberKey(const QString& number);
/// Returns the ways to write a name with either part first, in lower case and with no spaces or punctuation.
/// Two names are the same if they share one.
QStringList nameKeys(const QString& name);
bool isSameName(const QString& one, const QString& other);
/// Returns whether the text looks like a whole Korean name: a common family name and two more syllables.
bool isKoreanName(const QString& text);

} // namespace stepboard
