#include "ui/marks/grading.h"

#include <QThreadPool>

#include <mutex>

namespace stepboard {

int defaultJobCount() {
    return QThread::idealThreadCount() + 1;
}

std::vector<const Submission*> uncheckedProgramsOf(const Marks& marks) {
    std::vector<const Submission*> programs;
    for (const Student& student : marks.students) {
        std::ranges::copy_if(student.programs(), std::back_inserter(programs),
                             [&](const Submission* program) {
                                 const Mark* mark = marks.markOf(program);
                                 return student.isInClass() && (!mark || !mark->error.isEmpty());
                             });
    }
    return programs;
}

void checkWhatChanged(const Marks& marks, int jobs, const Progress& progress,
                      const std::function<void(const QByteArray& key, const MarkPtr&)>& deliver) {
    // The slow languages first, so that no core is left with one of them at the end.
    std::vector<const Submission*> programs = uncheckedProgramsOf(marks);
    std::ranges::stable_sort(programs, std::greater(),
                             [](const Submission* program) { return program->source.language->startCost; });
    std::mutex mutex;
    int done = 0;
    const auto checkOne = [&](const Submission& program) {
        CheckRequest request = marks.form.request();
        request.source = program.source.name;
        request.unsavedSource = program.source;
        const auto mark = std::make_shared<const Mark>(markOf(checkProgram(request, Progress(&progress))));
        const std::scoped_lock lock(mutex);
        deliver(marks.resultKey(program), mark);
        progress.report(++done, std::ssize(programs));
    };
    QThreadPool pool;
    pool.setMaxThreadCount(jobs);
    for (const Submission* program : programs) {
        pool.start([&, program] {
            try {
                progress.throwIfCancelled();
                checkOne(*program);
            } catch (const Cancelled&) {
                return;
            }
        });
    }
    pool.waitForDone();
    progress.throwIfCancelled();
}

} // namespace stepboard
