#include "ui/marks/submissions.h"

#include "ui/base/text.h"
#include "ui/marks/extract_programs.h"
#include "ui/problems/problems.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace stepboard {
namespace {

/// Returns the submission for a path that Moodle or Canvas has made, with no content yet.
std::optional<Submission> fromPlatform(const QString& path) {
    // After the plug-in's name comes a slash, or an underscore if the download has no folders.
    static const QRegularExpression moodle(R"((?:^|/)([^/]+?)_(\d+)_assignsubmission_[a-z]+(?:_?/|_)(.+))");
    // The name is in lower case with no spaces. With anonymous grading, there is none.
    static const QRegularExpression canvas(
        R"((?:^|/)(?:(\d*[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}\d]*)_(?:(?i)late_)?(\d+)|(?:LATE_)?(anon_\w{5}))_)"
        R"((?:(\d{3,})_(.+)|((?:text|link)\.html)$))");
    if (const QRegularExpressionMatch match = moodle.match(path); match.hasMatch()) {
        return Submission{path,
                          {"moodle:" + match.captured(2), identityInPersonName(match.captured(1)), true},
                          match.captured(3)};
    }
    const QRegularExpressionMatch match = canvas.match(path);
    const qint64 upload = match.captured(4).toLongLong();
    const auto isJudgeNumber = [&](const ProblemUi* problem) {
        return problem->engine().judgeNumber() == upload ||
               problem->engine().judgeNumber() == match.captured(2).toInt();
    };
    if (!match.hasMatch() || std::ranges::any_of(problemUis(), isJudgeNumber)) {
        return std::nullopt;
    }
    return Submission{.path = path,
                      .sender = {"canvas:" + match.captured(2) + match.captured(3),
                                 identityInPersonName(match.captured(1) + match.captured(3)), true},
                      .ownPath = match.captured(5) + match.captured(6),
                      .upload = upload};
}

/// Returns whether it is the folder in which Teams keeps a folder for each student who has handed in.
bool isTeamsFolder(const QString& name) {
    return name == "Submitted files" || name == "제출된 파일";
}

/// Returns one of the names along a path, without its extension. A dot in a folder's name starts none.
QString stemOf(const QStringList& names, qsizetype depth) {
    return withoutExtensions(names.mid(depth).join('/')).section('/', 0, 0);
}

/// Tells the folders of single students from those that hold several, such as `Week 3` and `2반`.
class FolderLayout {
public:
    explicit FolderLayout(const std::vector<ClassFile>& files) {
        for (const ClassFile& file : files) {
            const QStringList names = file.path.split('/');
            for (qsizetype depth = 0; depth < names.size(); ++depth) {
                Folder& folder = folders_[names.first(depth).join('/')];
                folder.children << stemOf(names, depth);
                folder.codeFiles += languageOf(file.path) || file.path.endsWith(".ipynb") ? 1 : 0;
            }
        }
    }

    /// Returns the submission for a path, with no content yet. `origin` names the class's folder or zip.
    Submission submissionAt(const QString& path, const QString& origin) {
        const QStringList names = path.split('/');
        qsizetype depth = 0;
        while (depth + 1 < names.size() && !isTeamsFolder(names.value(depth - 1)) &&
               holdsSeveral(names.first(depth + 1).join('/'))) {
            ++depth;
        }
        Sender sender{.identity = identityInFileName(stemOf(names, depth)),
                      .hasFolder = depth + 1 < names.size()};
        Identity& identity = sender.identity;
        // A place in a class, or a name alone, may come again in another class.
        sender.schoolClass =
            identity.hasFullNumber() ? QString() : schoolClassIn(names.first(depth + 1).join('/'));
        const QString& group = sender.schoolClass;
        if (!group.isEmpty() && !identity.number.isEmpty()) {
            identity.number.prepend(group + '-');
        }
        // A file in one student's folder that bears another's number and name may be either's.
        if (const Identity inner = identityInFileName(stemOf(names, names.size() - 1));
            inner.hasFullNumber() && inner.number != identity.number && isKoreanName(inner.name) &&
            !identity.name.isEmpty() && !identity.names().contains(inner.name)) {
            identity.name += " / " + inner.name;
        }
        sender.key = identity.isEmpty()
                         ? fill("file:%1/%2", origin, names.first(depth + 1).join('/'))
                         : fill("name:%1/%2/%3", group, identity.number, nameKeys(identity.name).value(0));
        return {path, sender, names.mid(sender.hasFolder ? depth + 1 : depth).join('/')};
    }

private:
    struct Folder {
        QSet<QString> children;
        int codeFiles = 0;
        std::optional<bool> holdsSeveral;
    };

    bool holdsSeveral(const QString& path) {
        Folder& folder = folders_[path];
        if (!folder.holdsSeveral) {
            const QString name = path.section('/', -1);
            const Identity own = identityInFileName(isZipPath(name) ? name.chopped(4) : name);
            QSet<QString> people;
            for (const QString& child : std::as_const(folder.children)) {
                if (const Identity named = identityInFileName(child); named.isSurelyAPerson()) {
                    people << named.label();
                }
            }
            const bool holdsAll = folder.codeFiles == folders_[{}].codeFiles && folder.codeFiles > 1;
            // One that names nobody is still one student's if nothing in it names anybody.
            folder.holdsSeveral = own.isSurelyAPerson() ? people.size() > 2
                                                        : holdsAll || people.size() > 1 ||
                                                              (own.isEmpty() && namesAnybody(folder));
        }
        return *folder.holdsSeveral;
    }

    static bool namesAnybody(const Folder& folder) {
        return std::ranges::any_of(folder.children,
                                   [](const QString& child) { return !identityInFileName(child).isEmpty(); });
    }

    std::map<QString, Folder> folders_;
};

/// Adds a submission for each program in the file, or one for the file itself if it has none.
void addContent(Submission submission, const ClassFile& file, std::vector<Submission>& all) {
    submission.modified = file.modified;
    // Students often name a file after themselves, and a platform knows no student numbers.
    if (Identity& known = submission.sender.identity; known.number.isEmpty()) {
        const Identity named = identityInFileName(stemOf(submission.ownPath.split('/'), 0));
        known.number = named.hasFullNumber() && isSameName(named.name, known.name) ? named.number : QString();
    }
    std::vector<SourceFile> programs;
    if (file.bytes && *file.bytes) {
        programs = programsIn(submission.ownPath.section('/', -1), **file.bytes);
    } else if (file.bytes) {
        submission.error = file.bytes->error().message;
    }
    programs.resize(std::max<std::size_t>(programs.size(), 1));
    for (int index = 0; index < countOf(programs); ++index) {
        Submission& added = all.emplace_back(submission);
        added.setSource(programs[index]);
        if (programs.size() > 1) {
            added.path += fill("#%1", index + 1);
            added.ownPath += fill("#%1", index + 1);
        }
    }
}

} // namespace

void Submission::setSource(SourceFile file) {
    source = std::move(file);
    // A report quotes the file's name, so two students' equal programs must not share a result.
    fingerprint =
        QCryptographicHash::hash((source.name + '\n' + source.text).toUtf8(), QCryptographicHash::Sha256);
}

QString withoutExtensions(const QString& path) {
    static const QRegularExpression extensions(
        R"(\.zip(?=/)|(\.(c|cpp|py|java|js|kt))?\.[a-z]\w{0,6}(?=(#\d+)?$))",
        QRegularExpression::CaseInsensitiveOption);
    return QString(path).remove(extensions);
}

QString classNameOf(const QString& origin) {
    const QString name = QDir(QDir::cleanPath(QFileInfo(origin).absoluteFilePath())).dirName();
    return (isZipPath(name) ? withoutExtensions(name) : name).normalized(QString::NormalizationForm_C);
}

Outcome<std::vector<Submission>> readSubmissions(const QString& path, const Progress& progress) {
    constexpr int maxProgramMegabytes = 16;
    static const QRegularExpression notHandedIn("(^|/)(Working files|작업 파일)/");
    Outcome<std::vector<ClassFile>> files = readClassFiles(path, progress);
    if (!files) {
        return files.error();
    }
    // Teams keeps what students are still working on beside what they have handed in.
    if (std::ranges::any_of(*files, [](const ClassFile& file) {
            return std::ranges::any_of(file.path.split('/'), isTeamsFolder);
        })) {
        std::erase_if(*files, [](const ClassFile& file) { return file.path.contains(notHandedIn); });
    }
    const QString name = classNameOf(path);
    FolderLayout layout(*files);
    std::vector<Submission> all;
    for (const ClassFile& file : *files) {
        progress.throwIfCancelled();
        const std::optional<Submission> known = fromPlatform(file.path);
        addContent(known ? *known : layout.submissionAt(file.path, name), file, all);
    }
    qint64 size = 0;
    for (const Submission& submission : all) {
        size += submission.source.text.toUtf8().size();
    }
    if (size > maxProgramMegabytes << 20) {
        return fileError(
            path, {fill(Text::tr("a class's programs can take at most %1 MiB together, and these take more"),
                        maxProgramMegabytes)});
    }
    return all;
}

} // namespace stepboard
