#include "ui/marks/marks.h"

#include <atomic>

namespace stepboard {

int Student::newId() {
    static std::atomic<int> last = 0;
    return ++last;
}

QString Student::name() const {
    return identity.isEmpty() && !files.empty() ? files.front().path : identity.name;
}

std::vector<const Submission*> Student::programs() const {
    auto all = mapToList<std::vector<const Submission*>>(files, [](const Submission& file) { return &file; });
    std::erase_if(all, [](const Submission* file) { return !file->isProgram(); });
    return all;
}

const Submission* Student::counted() const {
    const auto found = std::ranges::find(files, countedPath, &Submission::path);
    return found == files.end() || !found->isProgram() ? nullptr : &*found;
}

QByteArray Marks::resultKey(const Submission& program) const {
    QByteArray key = QByteArray::number(form.problem->engine().judgeNumber()) + ' ' +
                     QByteArray::number(form.seconds.value_or(0)) + ' ' +
                     QByteArray::number(form.megabytes.value_or(0)) + ' ' +
                     QByteArray::number(static_cast<quint64>(form.seed));
    for (const auto& [rule, value] : form.rules.changed()) {
        key += ' ' + QByteArrayView(rule->id).toByteArray() + QByteArray::number(value);
    }
    return key + ' ' + program.fingerprint;
}

const Mark* Marks::markOf(const Submission* program) const {
    return program && program->isProgram() ? results.value(resultKey(*program)).get() : nullptr;
}

const Mark* Marks::checkedMarkOf(const Student& student) const {
    const Mark* mark = markOf(student.counted());
    return mark && mark->error.isEmpty() ? mark : nullptr;
}

std::optional<int> Marks::checkedScoreOf(const Student& student) const {
    const Mark* mark = checkedMarkOf(student);
    return mark ? std::optional(mark->score) : std::nullopt;
}

std::optional<int> Marks::scoreOf(const Student& student) const {
    return student.adjustedScore ? student.adjustedScore : checkedScoreOf(student);
}

const Student* Marks::find(int id) const {
    const auto found = std::ranges::find(students, id, &Student::id);
    return found == students.end() ? nullptr : &*found;
}

bool Marks::hasResults() const {
    return std::ranges::any_of(
        students, [this](const Student& student) { return checkedScoreOf(student).has_value(); });
}

} // namespace stepboard
