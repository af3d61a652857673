#pragma once

#include "ui/marks/marks.h"

// What a class should be taught again.
namespace stepboard {

/// A topic, and how many students' counted programs have it.
struct CommonTopic {
    ReviewTopic topic;
    int count = 0;
    std::optional<Slide> example{}; ///< The shortest input that shows it.

    /// Returns whether there is advice to put on a slide.
    bool canBeTaught() const { return !topic.advice.get().isEmpty(); }
};

/// Returns what the students got wrong, the commonest first, except that "Other wrong answers" is always
/// last. One student may count in several topics.
std::vector<CommonTopic> commonTopicsOf(const Marks& marks);

/// Returns a lesson on the five commonest topics that have advice, in every language. It has only small
/// inputs, and no student's name or code. It has no slides if there is no such topic.
Lesson reviewLessonOf(const Marks& marks);

} // namespace stepboard
