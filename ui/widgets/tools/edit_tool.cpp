#include "ui/widgets/controls/controls.h"
#include "ui/widgets/tools/edit_controls.h"
#include "ui/widgets/tools/tool.h"

namespace stepboard {
namespace {

class EditTool final : public Tool {
public:
    explicit EditTool(SceneDocument& document) : Tool(document) {
        makeBar();
        connect(&document.viewer(), &Viewer::viewChanged, this, &EditTool::refresh);
        refresh();
    }

    void click(const Pick& pick) override {
        const EditActions editing = document().scene()->editActions(document().view());
        if (!editing.click) {
            Tool::click(pick);
        } else if (pick.part == Pick::Part::Cell && document().isReady()) {
            document().editValues([click = editing.click, cell = pick.cell] { return click(cell); },
                                  document().solver().parsed());
        }
    }

private:
    /// While one control is used repeatedly, each value is applied to the original input. So moving a slider
    /// back restores what it removed, and the whole drag is one step of undo.
    struct Gesture {
        int id = 0;
        int control = -1;
        QString label;
        std::function<ValueEdits(int)> apply;
        std::shared_ptr<const ParsedText> base;
    };

    void refresh() {
        if (!document().scene()) {
            return;
        }
        const EditActions editing = document().scene()->editActions(document().view());
        if (std::exchange(problem_, &document().scene()->problem()) != &document().scene()->problem()) {
            clearLayout(layout());
            layout()->addWidget(lineLabel(editing.hint, QPalette::PlaceholderText));
            controls_.addTo(*layout(), editing.controls);
        }
        if (!document().isBusy()) {
            controls_.show(editing.controls);
        }
        setEnabled(!document().solver().isStale());
    }

    void use(int index, int value) {
        const EditControl control = document().scene()->editActions(document().view()).controls[index];
        const bool repeats =
            control.kind == EditControl::Kind::Number || control.kind == EditControl::Kind::Slider;
        const bool continues = repeats && gesture_.control == index && gesture_.label == control.label &&
                               gesture_.id == document().lastGesture();
        if (!continues) {
            if (!document().isReady()) {
                return;
            }
            gesture_ = {TextChange::newGesture(), index, control.label, control.apply,
                        document().solver().parsed()};
        }
        document().editValues([apply = gesture_.apply, value] { return apply(value); }, gesture_.base,
                              gesture_.id);
    }

    const ProblemUi* problem_ = nullptr;
    EditControls controls_{[this](int index, int value) { use(index, value); }};
    Gesture gesture_;
};

} // namespace

Tool* makeEditTool(SceneDocument& document) {
    return new EditTool(document);
}

} // namespace stepboard
