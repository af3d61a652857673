#include "ui/marks/feedback.h"

#include "ui/base/text.h"
#include "ui/export/export.h"
#include "ui/files/saving.h"
#include "ui/marks/feedback_pages.h"

#include <QDir>
#include <QRegularExpression>

namespace stepboard {
namespace {

std::vector<const Student*> studentsWithFeedback(const Marks& marks) {
    std::vector<const Student*> students;
    for (const Student& student : marks.students) {
        if (student.isInClass() && (!student.files.empty() || student.hasEdits())) {
            students.push_back(&student);
        }
    }
    return students;
}

Sheets sheetsOfPages(std::vector<FigurePtr> pages, const QString& title) {
    return {.count = countOf(pages),
            .makeSheet =
                [pages = std::move(pages)](int index, const Progress&) {
                    return Sheet{pages[index], {}};
                },
            .size = a4Size,
            .isA4 = true,
            .isOneSided = true,
            .title = title};
}

Outcome<> writePdf(const Sheets& sheets, const QString& path, const Progress& progress) {
    const Outcome<QStringList> written = writeSheets(sheets, path, progress);
    return written ? Outcome<>(Done{}) : written.error();
}

Outcome<> writeOwnFiles(const Marks& marks, const Student& student, const QString& path,
                        const Progress& progress) {
    const Mark* mark = marks.markOf(student.counted());
    QString inputFile;
    if (mark && !mark->input.empty() && !fitsOnFeedback(mark->input)) {
        inputFile = path.section('.', 0, -2) + ".input.txt";
        if (Outcome<> saved = saveAtomically(inputFile, QByteArray::fromStdString(mark->input)); !saved) {
            return saved;
        }
    }
    return writePdf(
        sheetsOfPages(feedbackPagesOf(marks, student, QFileInfo(inputFile).fileName()), student.label()),
        path, progress);
}

} // namespace

Sheets feedbackSheets(const Marks& marks, std::optional<int> only) {
    std::vector<FigurePtr> pages;
    for (const Student* student : studentsWithFeedback(marks)) {
        if (only.value_or(student->id) == student->id) {
            std::ranges::move(feedbackPagesOf(marks, *student), std::back_inserter(pages));
        }
    }
    return sheetsOfPages(std::move(pages), marks.name);
}

bool isOneFeedbackFile(const QString& path) {
    return path.endsWith(".pdf", Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

QStringList feedbackFiles(const Marks& marks, const QString& path) {
    if (isOneFeedbackFile(path)) {
        return {path};
    }
    QStringList paths;
    QHash<QString, int> uses;
    for (const Student* student : studentsWithFeedback(marks)) {
        const QString stem =
            safeFileName(student->label().replace('/', '-').remove(QRegularExpression(R"(^\.+)")));
        const int use = ++uses[stem.toLower()];
        paths << QDir(path).filePath(use == 1 ? stem + ".pdf" : fill("%1 (%2).pdf", stem, use));
    }
    return paths;
}

Outcome<> writeFeedback(const Marks& marks, const QString& path, const Progress& progress) {
    const std::vector<const Student*> students = studentsWithFeedback(marks);
    if (students.empty()) {
        return writeError(path, Text::tr("nobody has handed in anything"));
    }
    if (isOneFeedbackFile(path)) {
        return writePdf(feedbackSheets(marks), path, progress);
    }
    if (!QDir().mkpath(path)) {
        return writeError(path, Text::tr("the folder could not be created"));
    }
    const QStringList paths = feedbackFiles(marks, path);
    for (int index = 0; index < countOf(students); ++index) {
        progress.report(index, paths.size());
        if (Outcome<> written = writeOwnFiles(marks, *students[index], paths[index], Progress(&progress));
            !written) {
            return written;
        }
    }
    return Done{};
}

} // namespace stepboard
