#include "ui/marks/review.h"

#include "ui/base/text.h"

namespace stepboard {

std::vector<CommonTopic> commonTopicsOf(const Marks& marks) {
    std::vector<CommonTopic> tally;
    for (const Student& student : marks.students) {
        const Mark* mark = student.isInClass() ? marks.markOf(student.counted()) : nullptr;
        for (const ReviewTopic& topic : mark ? mark->topics : std::vector<ReviewTopic>()) {
            const auto known =
                std::ranges::find(tally, topic.name, [](const CommonTopic& each) { return each.topic.name; });
            CommonTopic& sum = known == tally.end() ? tally.emplace_back(CommonTopic{topic}) : *known;
            ++sum.count;
            if (topic.hasExample && mark->example &&
                (!sum.example || mark->example->input->size() < sum.example->input->size())) {
                sum.example = mark->example;
            }
        }
    }
    std::ranges::stable_sort(tally, std::greater(), &CommonTopic::count);
    std::ranges::stable_partition(
        tally, [](const CommonTopic& each) { return each.topic.name.get() != otherWrongAnswers(); });
    return tally;
}

Lesson reviewLessonOf(const Marks& marks) {
    constexpr int maxTopics = 5;
    std::vector<CommonTopic> topics = commonTopicsOf(marks);
    std::erase_if(topics, std::not_fn(&CommonTopic::canBeTaught));
    topics.resize(std::min(countOf(topics), maxTopics));
    if (topics.empty()) {
        return {};
    }
    const auto marked = std::ranges::count_if(marks.students, [&](const Student& student) {
        return student.isInClass() && marks.checkedScoreOf(student);
    });
    Slide cover = Slide{}.withSampleOf(marks.form.problem);
    cover.isCover = true;
    cover.title =
        inEachLanguage([&] { return fill(Text::tr("%1: a second look"), marks.form.problem->name()); });
    cover.bodyText = inEachLanguage([] { return Text::tr("The mistakes that our class made most often"); });
    Lesson lesson{{}, {cover}};
    for (const CommonTopic& common : topics) {
        Slide& slide = lesson.slides.emplace_back(common.example.value_or(Slide{}));
        slide.id = Slide::newId();
        slide.title = common.topic.name;
        const auto share = [&] { return fill(Text::tr("In %1 of %2 programs."), common.count, marked); };
        if (common.example) {
            slide.note = inEachLanguage([&] { return share() + ' ' + common.topic.advice.get(); });
            slide.view.base.parts.banner = false; // It would repeat the title.
        } else {
            slide.bodyText = inEachLanguage([&] { return share() + "\n\n" + common.topic.advice.get(); });
        }
    }
    return lesson;
}

} // namespace stepboard
