#include "ui/marks/students.h"

#include "ui/base/text.h"
#include "ui/files/no_case.h"
#include "ui/marks/extract_programs.h"
#include "ui/marks/versions.h"
#include "ui/problems/problems.h"

#include <QDir>
#include <QSet>

namespace stepboard {
namespace {

using Standing = Student::Standing;

/// Finds rows by number and by name.
class StudentIndex {
public:
    StudentIndex(std::vector<Student>& students, const std::function<bool(const Student&)>& includes) {
        for (Student& student : students) {
            if (includes(student)) {
                byNumber_[numberKey(student.identity.number)] << &student;
                for (const QString& key : nameKeys(student.identity.name)) {
                    byName_[key] << &student;
                }
            }
        }
    }

    QList<Student*> withNumber(const QString& number) const {
        return number.isEmpty() ? QList<Student*>() : byNumber_.value(numberKey(number));
    }
    QList<Student*> withName(const QString& name) const {
        QSet<Student*> found;
        for (const QString& key : nameKeys(name)) {
            found += byName_.value(key);
        }
        return found.values();
    }

private:
    QHash<QString, QList<Student*>> byNumber_;
    QHash<QString, QSet<Student*>> byName_;
};

/// Returns whether a row's standing was worked out, and not given by the teacher or the class list.
bool isUndecided(const Student& student) {
    return student.standing == Standing::Found || student.standing == Standing::Unclear ||
           student.standing == Standing::Stray;
}

bool isEmptyRow(const Student& student) {
    return student.files.empty() && !student.hasEdits() && student.standing != Standing::Listed;
}

QSet<QString> accountsOf(const Student& student) {
    QSet<QString> keys;
    for (const Submission& file : student.files) {
        keys += file.sender.isAccount ? QSet{file.sender.key} : QSet<QString>();
    }
    return keys;
}

/// Returns the listed student who surely is this one, or null.
Student* listedAs(const Student& student, const StudentIndex& list) {
    Identity identity = student.identity;
    // Of several words that look like names, only one may be a student's.
    if (QStringList names = identity.names(); names.size() > 1) {
        names.removeIf([&](const QString& name) { return list.withName(name).isEmpty(); });
        if (names.size() != 1) {
            return nullptr;
        }
        identity.name = names.front();
    }
    const QList<Student*> numbered = list.withNumber(identity.number);
    const QList<Student*> named = list.withName(identity.name);
    if (numbered.size() == 1) {
        // A file may spell a name in another script, but must not name somebody else.
        const bool namesAnother = !named.isEmpty() || (isKoreanName(identity.name) &&
                                                       isKoreanName(numbered.front()->identity.name));
        return named.contains(numbered.front()) || !namesAnother ? numbered.front() : nullptr;
    }
    QList<Student*> fitting = named;
    fitting.removeIf([&](const Student* each) {
        const QString& number = each->identity.number;
        if (std::ranges::any_of(student.files, [&](const Submission& file) {
                return !mayBeInSchoolClass(number, file.sender.schoolClass);
            })) {
            return true;
        }
        return !number.isEmpty() && !identity.number.isEmpty() &&
               (identity.hasFullNumber() ||
                number.right(2).remove('-').toInt() != identity.number.section('-', -1).toInt());
    });
    return fitting.size() == 1 ? fitting.front() : nullptr;
}

/// Returns the first row with this one's number, if no other name goes with that number. Otherwise null.
Student* sameAs(const Identity& identity, const StudentIndex& all) {
    const QList<Student*> numbered = all.withNumber(identity.number);
    const auto nameLength = [](const Student* each) {
        return each->identity.name.isEmpty() ? 1000 : each->identity.name.size();
    };
    if (numbered.isEmpty()) {
        return nullptr;
    }
    // A file's name may add words to the student's, so the shortest name is the student's own.
    Student* plainest = std::ranges::min(numbered, {}, nameLength);
    const auto agrees = [&](const Student* each) {
        const QString& name = each->identity.name;
        if (each->identity.names().size() > 1) {
            return false;
        }
        return name.isEmpty() || isSameName(name, plainest->identity.name) ||
               name.startsWith(plainest->identity.name + ' ', Qt::CaseInsensitive);
    };
    return std::ranges::all_of(numbered, agrees) ? plainest : nullptr;
}

void moveInto(Student& from, Student& into) {
    std::ranges::move(std::exchange(from.files, {}), std::back_inserter(into.files));
    std::ranges::stable_sort(into.files, {}, &Submission::path);
    if (!into.isChosen && (from.isChosen || into.countedPath.isEmpty())) {
        into.countedPath = from.countedPath;
        into.isChosen = from.isChosen;
    }
    if (into.identity.number.isEmpty()) {
        into.identity.number = from.identity.number;
    }
    const std::optional<int> score = std::exchange(from.adjustedScore, {});
    const bool wasScoredWithoutThem = into.adjustedScore && into.adjustedScore != score;
    into.adjustedScore = into.adjustedScore ? into.adjustedScore : score;
    into.comment = (into.comment + '\n' + std::exchange(from.comment, {})).trimmed();
    into.hasOutdatedEdits = into.hasOutdatedEdits || from.hasOutdatedEdits || wasScoredWithoutThem;
}

/// Joins the rows that surely are one student. Two accounts never are, and nor are two rows that the teacher
/// has scored.
void joinSureRows(std::vector<Student>& students) {
    const StudentIndex list(students, [](const Student& each) { return each.standing == Standing::Listed; });
    const StudentIndex unlisted(students, [](const Student& each) {
        return each.standing != Standing::Listed && each.standing != Standing::LeftOut;
    });
    std::vector<std::pair<Student*, Student*>> moves;
    QHash<const Student*, QSet<QString>> accounts;
    for (Student& student : students) {
        const bool mayMove = isUndecided(student) ||
                             (student.standing == Standing::Confirmed && !student.identity.number.isEmpty());
        Student* target = mayMove ? listedAs(student, list) : nullptr;
        target = target || !isUndecided(student) ? target : sameAs(student.identity, unlisted);
        if (target && target != &student) {
            moves.emplace_back(&student, target);
            accounts[target] += accountsOf(student) + accountsOf(*target);
        }
    }
    for (const auto& [from, into] : moves) {
        const bool isRival = accounts[into].size() > 1 && !accountsOf(*from).isEmpty();
        if (!isRival && !(from->adjustedScore && into->adjustedScore)) {
            moveInto(*from, *into);
        }
    }
    std::erase_if(students, isEmptyRow);
}

bool holdsCode(const Submission& file) {
    return file.isProgram() || !unsupportedLanguageOf(file.path).isEmpty() || file.isUnreadableProgram();
}

bool isSomebodys(const Student& student) {
    return student.hasEdits() || student.identity.isSurelyAPerson() ||
           std::ranges::any_of(student.files, [&](const Submission& file) {
               return holdsCode(file) || file.sender.isAccount ||
                      (file.sender.hasFolder && !student.identity.isEmpty());
           });
}

void updateStandings(std::vector<Student>& students) {
    for (Student& student : students) {
        if (isUndecided(student)) {
            student.standing = isSomebodys(student) ? Standing::Found : Standing::Stray;
        }
    }
    const bool hasList = std::ranges::count(students, Standing::Listed, &Student::standing) > 0;
    const StudentIndex all(students, &Student::isInClass);
    for (Student& student : students) {
        const Identity& identity = student.identity;
        const bool hasOnlyAName =
            (identity.number.isEmpty() || identity.mayBeADate()) && accountsOf(student).isEmpty();
        if (student.standing == Standing::Found &&
            (hasList || identity.isEmpty() || identity.names().size() > 1 ||
             all.withNumber(identity.number).size() > 1 ||
             (hasOnlyAName && all.withName(identity.name).size() > 1))) {
            student.standing = Standing::Unclear;
        }
    }
}

/// Removes the files for which `arrived` has later ones. Only a program replaces a program.
void removeReplacedFiles(std::vector<Student>& students, const std::vector<Submission>& arrived) {
    QSet<std::pair<QString, QByteArray>> held;
    for (const Student& student : students) {
        for (const Submission& file : student.files) {
            held.insert({file.sender.key, file.fingerprint});
        }
    }
    QHash<QString, bool> hasSentAProgram;
    QSet<QString> newTexts;
    for (const Submission& file : arrived) {
        hasSentAProgram[file.sender.key] |= file.isProgram();
        if (!held.contains({file.sender.key, file.fingerprint})) {
            newTexts << file.source.text;
        }
    }
    for (Student& student : students) {
        // An unclear program that comes back under another name has been renamed to say whose it is.
        const bool mayBeRenamed = student.standing == Standing::Unclear && !student.hasEdits();
        std::erase_if(student.files, [&](const Submission& file) {
            return file.isProgram()
                       ? hasSentAProgram.value(file.sender.key) ||
                             (mayBeRenamed && newTexts.contains(file.source.text))
                       : hasSentAProgram.contains(file.sender.key) || student.standing == Standing::Stray;
        });
    }
}

/// Gives each file to the row that had it `before`, or else to the only row that had files of its sender, or
/// else to a new row. The teacher may have given one sender's files to several rows.
void addFiles(std::vector<Student>& students, const std::vector<Student>& before,
              const std::vector<Submission>& files) {
    std::map<std::pair<QString, QString>, std::size_t> rowOfFile;
    QHash<QString, QSet<std::size_t>> rowsOfSender;
    for (std::size_t row = 0; row < before.size(); ++row) {
        for (const Submission& file : before[row].files) {
            rowOfFile[{file.sender.key, file.path}] = row;
            rowsOfSender[file.sender.key] << row;
        }
    }
    for (const Submission& file : files) {
        QSet<std::size_t>& rows = rowsOfSender[file.sender.key];
        if (const auto known = rowOfFile.find({file.sender.key, file.path}); known != rowOfFile.end()) {
            students[known->second].files.push_back(file);
        } else if (rows.size() == 1) {
            Student& student = students[*rows.begin()];
            student.files.push_back(file);
            if (isUndecided(student) && student.identity.number.isEmpty()) {
                student.identity = file.sender.identity;
            }
        } else {
            students.push_back(
                {.identity = rows.isEmpty() ? file.sender.identity : Identity{}, .files = {file}});
            rows << students.size() - 1;
        }
    }
    for (Student& student : students) {
        std::ranges::stable_sort(student.files, {}, &Submission::path);
    }
}

/// Returns whether a program has come that the teacher's score, comment or choice did not take into account.
bool outdatesEdits(const Student& before, const Student& after) {
    const auto fingerprintOf = [](const Submission* program) {
        return program ? program->fingerprint : QByteArray();
    };
    if (after.isChosen) {
        return std::ranges::any_of(after.programs(), [&](const Submission* program) {
            return std::ranges::count(before.files, program->fingerprint, &Submission::fingerprint) == 0;
        });
    }
    return after.hasEdits() && fingerprintOf(before.counted()) != fingerprintOf(after.counted());
}

const ProblemUi* likelyProblemOf(const QString& origin, const std::vector<Submission>& files) {
    constexpr int maxRead = 40;
    if (const ProblemUi* named = problemNamedIn(origin, {})) {
        return named;
    }
    std::vector<const ProblemUi*> votes;
    for (const Submission& file : files) {
        if (file.isProgram() && countOf(votes) < maxRead) {
            votes.push_back(problemNamedIn(file.path, file.source.text.toStdString()));
        }
    }
    const auto votesFor = [&](const ProblemUi* problem) { return std::ranges::count(votes, problem); };
    const ProblemUi* best = std::ranges::max(problemUis(), {}, votesFor);
    return votesFor(best) > 0 ? best : nullptr;
}

} // namespace

void settleStudents(Marks& marks) {
    joinSureRows(marks.students);
    updateStandings(marks.students);
    for (Student& student : marks.students) {
        student.isChosen = student.isChosen && student.counted();
        if (!student.isChosen) {
            student.countedPath = latestProgramOf(student, *marks.form.problem);
        }
    }
    std::ranges::stable_sort(marks.students, {}, [](const Student& student) {
        const QString& number = student.identity.number;
        return std::tuple(!student.isInClass(), number.isEmpty(), number.size(), number,
                          student.name().toLower());
    });
}

Failure noProgramsError(const QString& origin) {
    return fileError(
        origin, {fill(Text::tr("no programs were found in it (%1)"), sourceFilePatterns() + " *.ipynb")});
}

Marks newMarks(const QString& origin, const std::vector<Submission>& files, const ProblemUi& fallback) {
    const ProblemUi* problem = likelyProblemOf(classNameOf(origin), files);
    Marks marks{.name = classNameOf(origin), .form = {problem ? problem : &fallback}};
    takeSubmissions(marks, origin, files);
    return marks;
}

void takeSubmissions(Marks& marks, const QString& origin, const std::vector<Submission>& files) {
    marks.origin = QDir::cleanPath(QFileInfo(origin).absoluteFilePath());
    const std::vector<Student> before = marks.students;
    removeReplacedFiles(marks.students, files);
    addFiles(marks.students, before, files);
    settleStudents(marks);
    QHash<int, const Student*> earlier;
    for (const Student& student : before) {
        earlier[student.id] = &student;
    }
    for (Student& student : marks.students) {
        student.hasOutdatedEdits = student.hasOutdatedEdits || (earlier.contains(student.id) &&
                                                                outdatesEdits(*earlier[student.id], student));
    }
}

void setClassList(Marks& marks, const ClassList& list) {
    ClassList added = list;
    for (Student& student : marks.students) {
        // Whoever stays on the list keeps their row, even if another student has the same name.
        const auto same =
            student.standing == Standing::Listed ? std::ranges::find(added, student.identity) : added.end();
        if (same != added.end()) {
            added.erase(same);
        } else if (student.standing == Standing::Listed) {
            student.standing = Standing::Found;
            // A number that only the old list gave may be the very thing that has been corrected.
            const auto hasNumber = [&](const Submission& file) {
                return file.sender.identity.number == student.identity.number;
            };
            if (!student.identity.name.isEmpty() && std::ranges::none_of(student.files, hasNumber)) {
                student.identity.number.clear();
            }
        }
    }
    std::erase_if(marks.students, isEmptyRow);
    for (const Identity& identity : added) {
        marks.students.push_back({identity, Standing::Listed});
    }
    settleStudents(marks);
}

ClassList classListOf(const Marks& marks) {
    ClassList list;
    for (const Student& student : marks.students) {
        if (student.standing == Standing::Listed) {
            list.push_back(student.identity);
        }
    }
    return list;
}

void mergeStudents(Marks& marks, int from, int into) {
    Student& target = *marks.find(into);
    moveInto(*marks.find(from), target);
    target.standing = target.standing == Standing::Listed ? Standing::Listed : Standing::Confirmed;
    settleStudents(marks);
}

void splitStudent(Marks& marks, int id) {
    std::vector<Submission>& files = marks.find(id)->files;
    const auto others = std::ranges::stable_partition(files, std::not_fn(&Submission::isProgram)).begin() + 1;
    const std::vector<Submission> moved(others, files.end());
    files.erase(others, files.end());
    for (const Submission& file : moved) {
        // With no identity, the row asks whose it is, and is not joined to the first again.
        marks.students.push_back({.files = {file}});
    }
    settleStudents(marks);
}

} // namespace stepboard
