#pragma once

#include "ui/document/lesson_document.h"

#include <QListWidget>

namespace stepboard {

/// Lists a lesson's slides as thumbnails, which are drawn on a worker as they become visible.
class SlideList : public QListWidget {
public:
    enum class Labels : std::uint8_t {
        Numbers, ///< Each thumbnail has its number on its left.
        Titles,  ///< Each has its number and title below it.
    };
    static constexpr int numberWidth = 32;

    /// Makes a list whose current row follows the lesson's current slide. Choosing a row does not change the
    /// lesson: the caller must connect that.
    SlideList(LessonDocument& lesson, Labels labels);

    void setThumbnailWidth(int pixels) { setIconSize({pixels, pixels * 9 / 16}); }
    /// Returns the thumbnail in a row. It is null until it has been drawn, and may then be out of date.
    QPixmap thumbnailAt(int row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    LessonDocument& lesson() const { return lesson_; }
    /// Returns true while the list is being updated from the lesson, so that its changes are not the user's.
    bool isRefreshing() const { return refreshing_; }

private:
    struct CachedThumbnail {
        Slide slide;
        const Theme* theme = nullptr;
        QSize size;
        QPixmap picture;
    };

    void refresh();
    void drawNext();

    LessonDocument& lesson_;
    std::map<int, CachedThumbnail> thumbnails_;
    bool refreshing_ = false;
    Worker thumbnailWorker_;
};

} // namespace stepboard
