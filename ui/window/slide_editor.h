#pragma once

#include "ui/lesson/lesson.h"

#include <QWidget>

class QComboBox;
class QCheckBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace stepboard {

class LessonTab;

/// The list of a lesson's slides, and the fields of the current one.
class SlideEditor : public QWidget {
public:
    explicit SlideEditor(LessonTab& tab);

    void refresh();

private:
    void refreshActivity(const Slide& slide);

    LessonTab& tab_;
    QLineEdit* lessonTitle_;
    QListWidget* list_;
    QWidget* fields_;
    QLineEdit* title_;
    QPlainTextEdit* note_;
    QComboBox* activity_;
    QCheckBox* code_;
    bool refreshing_ = false;
};

/// "3. The deque"
QString labelOf(const Lesson& lesson, int index);

} // namespace stepboard
