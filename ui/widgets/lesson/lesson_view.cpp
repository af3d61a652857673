#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"
#include "ui/widgets/lesson/slide_list.h"
#include "ui/widgets/present/present_widgets.h"

namespace stepboard {
namespace {

class LessonView final : public DocumentView {
public:
    LessonView(LessonDocument& lesson, Workspace& workspace)
        : DocumentView(lesson, workspace), lesson_(lesson) {
        picker_->setMaxVisibleItems(20);
        picker_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        picker_->setMinimumContentsLength(32);
        connect(picker_, &QComboBox::activated, &lesson, &LessonDocument::showSlide);
        editButton_->setCheckable(true);
        QBoxLayout* controls = rowOf(
            {editButton_, nullptr,
             textButton("previous-slide", Text::tr("Previous"), [&lesson] { lesson.advance(-1); }), picker_,
             textButton("next-slide", Text::tr("Next"), [&lesson] { lesson.advance(1); }), nullptr});
        controls->setContentsMargins(12, 6, 12, 6);
        withLayout(columnOf({controls, hairline()}, 0), {}, bar_);
        connect(&lesson, &Document::contentChanged, this, &LessonView::arrange);
        connect(&lesson, &LessonDocument::editingChanged, this, &LessonView::arrange);
        addBars(bar_, editor_, form_, controls_);
        arrange();
    }

    /// Closes the slide editor first, since it may hide the input panel. A lesson with no slide keeps it
    /// open.
    void focusInput() override {
        lesson_.setEditing(!lesson_.slide());
        DocumentView::focusInput();
    }

private:
    PanelsShown panels() const override {
        const PanelsShown chosen = DocumentView::panels();
        return lesson_.isEditing() ? PanelsShown{chosen.input && width() > 1500, false} : chosen;
    }

    void arrange() override {
        setOptions(picker_, slideOptions(lesson_.lesson()));
        picker_->setCurrentIndex(lesson_.slideIndex());
        editButton_->setChecked(lesson_.isEditing());
        bar_->setVisible(!isPresented());
        editor_->setVisible(lesson_.isEditing() && !isPresented());
        form_->setVisible(!editor_->isHidden());
        setBarVisible(controls_, isPresented() && lesson_.slide() && !lesson_.slide()->controls.isEmpty());
        DocumentView::arrange();
    }

    LessonDocument& lesson_;
    QWidget* bar_ = new QWidget;
    QComboBox* picker_ = optionBox("slide-picker", Text::tr("Slide"), {});
    QToolButton* editButton_ = textButton("edit-slides", Text::tr("Edit slides"),
                                          [this] { lesson_.setEditing(!lesson_.isEditing()); });
    QWidget* editor_ = makeSlideEditor(lesson_);
    QWidget* form_ = makeSlideForm(lesson_);
    QWidget* controls_ = makeSettingButtons(lesson_);
};

} // namespace

DocumentView* makeLessonView(LessonDocument& lesson, Workspace& workspace) {
    return new LessonView(lesson, workspace);
}

} // namespace stepboard
