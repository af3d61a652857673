#pragma once

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/editor/input_editor.h"

namespace stepboard {

/// The panel with the input editor, the choice of problem and case, the parser's errors and notes, and the
/// problem's settings.
class InputPanel : public QWidget {
public:
    explicit InputPanel(SceneDocument& document);

    InputEditor& editor() const { return *editor_; }

private:
    void refresh();
    void refreshMessages();
    void refreshPager();

    SceneDocument& document_;
    InputEditor* editor_ = new InputEditor(document_);
    QComboBox* problem_ = optionBox("problem", Text::tr("Read the input as"), {});
    QComboBox* case_ = optionBox("case", Text::tr("Case"), {});
    QSpinBox* page_ = spinBox({}, {1, 1}, 1, Text::tr("Text page"));
    QWidget* pager_ =
        withLayout(rowOf({lineLabel(Text::tr("Page"), QPalette::PlaceholderText), page_, nullptr}));
    QLabel* error_ = named(wrappingLabel({}, QPalette::BrightText), "error");
    QToolButton* showError_ = textButton("show-error", Text::tr("Go to the error"), [this] {
        editor_->goToOffset(document_.solver().error()->span.offset);
        editor_->setFocus();
    });
    QLabel* notes_ = named(wrappingLabel({}, QPalette::PlaceholderText), "notes");
    bool concealed_ = false;
    bool showsAnswer_ = false;
};

} // namespace stepboard
