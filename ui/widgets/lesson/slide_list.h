#pragma once

#include "ui/document/lesson_document.h"

#include <QListWidget>

namespace stepboard {

/// A lesson's slides as thumbnails, which are drawn on a worker as they come into sight.
class SlideList : public QListWidget {
public:
    SlideList(LessonDocument& lesson, QSize thumbnail);

protected:
    void paintEvent(QPaintEvent* event) override;
    LessonDocument& lesson() const { return lesson_; }
    /// The list is following the lesson, and not the user.
    bool isRefreshing() const { return refreshing_; }

private:
    struct Drawn {
        Slide slide;
        const Theme* theme = nullptr;
        QIcon icon;
    };

    void refresh();
    void drawNext();

    LessonDocument& lesson_;
    std::map<int, Drawn> drawn_;
    bool refreshing_ = false;
    Worker painter_;
};

/// "3. The deque"
std::vector<Option> slideOptions(const Lesson& lesson);

} // namespace stepboard
