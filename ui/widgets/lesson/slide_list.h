#pragma once

#include "ui/document/lesson_document.h"

#include <QListWidget>

namespace stepboard {

/// Lists a lesson's slides as thumbnails, which are drawn on a worker as they become visible.
class SlideList : public QListWidget {
public:
    /// Makes a list whose current row follows the lesson's current slide. `thumbnail` is the size of each
    /// picture in pixels. Choosing a row does not change the lesson: the caller must connect that.
    SlideList(LessonDocument& lesson, QSize thumbnail);

protected:
    void paintEvent(QPaintEvent* event) override;
    LessonDocument& lesson() const { return lesson_; }
    /// Returns true while the list is being updated from the lesson, so that its changes are not the user's.
    bool isRefreshing() const { return refreshing_; }

private:
    struct CachedThumbnail {
        Slide slide;
        const Theme* theme = nullptr;
        QIcon icon;
    };

    void refresh();
    void drawNext();

    LessonDocument& lesson_;
    std::map<int, CachedThumbnail> thumbnails_;
    bool refreshing_ = false;
    Worker thumbnailWorker_;
};

/// Returns an option for each slide, with a label such as "3. The deque". Every id is empty, so identify a
/// slide by its index.
std::vector<Option> slideOptions(const Lesson& lesson);

} // namespace stepboard
