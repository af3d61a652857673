#include "ui/widgets/controls/controls.h"
#include "ui/widgets/tools/edit_controls.h"
#include "ui/widgets/tools/tool.h"

#include <QLineEdit>

namespace stepboard {
namespace {

/// A field that is as wide as so many digits, in whatever size of text the bar has.
class DigitsField final : public QLineEdit {
public:
    DigitsField(const QString& name, const QString& title, int digits) : digits_(digits) {
        named(this, name, title);
        setMaxLength(2 * Challenge::maxInputLength);
        QFont spaced;
        spaced.setWordSpacing(4); // Otherwise "1 2" is hard to tell from "12".
        setFont(spaced);
    }

    QSize sizeHint() const override {
        return {digits_ * fontMetrics().horizontalAdvance('0'), QLineEdit::sizeHint().height()};
    }

private:
    int digits_;
};

class ChallengeTool final : public Tool {
public:
    ChallengeTool(SceneDocument& document, QWidget& figure) : Tool(document), figure_(figure) {
        makeBar();
        connect(&document.viewer(), &Viewer::viewChanged, this, &ChallengeTool::refresh);
        refresh();
    }

    void click(const Pick& pick) override {
        const EditActions editing = editActions();
        if (!challenge().isOpen() || !editing.click) {
            Tool::click(pick);
        } else if (pick.part == Pick::Part::Cell) {
            change(&Challenge::edit, editing.click(pick.cell));
        }
    }

    /// A stray touch must not give the mistake away.
    bool takesTap(const Pick& /*pick*/) const override { return challenge().isOpen(); }

private:
    const Challenge& challenge() const { return *document().viewer().activity().challenge(); }
    EditActions editActions() const { return challenge().scene()->editActions(challenge().ownView()); }

    template <typename Function, typename... Arguments>
    void change(Function function, const Arguments&... arguments) {
        document().viewer().changeChallenge([&](Challenge& changed) { (changed.*function)(arguments...); });
    }

    void use(int index, int value) {
        if (document().viewer().activity().challenge() && challenge().isOpen()) {
            change(&Challenge::edit, editActions().controls[index].apply(value));
        }
    }

    QLineEdit* addField(const QString& name, const QString& title, int digits,
                        void (Challenge::*type)(const QString&)) {
        auto* field = new DigitsField(name, title, digits);
        connect(field, &QLineEdit::textEdited, this,
                [this, type](const QString& text) { change(type, text); });
        connect(field, &QLineEdit::returnPressed, this, [this] { change(&Challenge::check); });
        layout()->addWidget(withLayout(rowOf({lineLabel(title), field}), {6, 0, 0, 0}));
        return field;
    }

    void build() {
        if (isAncestorOf(window()->focusWidget())) {
            figure_.setFocus(); // The keys must go on turning the slides.
        }
        clearLayout(layout());
        if (challenge().isOpen()) {
            controls_.addTo(*layout(), editActions().controls);
            input_ = addField("challenge-input", Text::tr("Input"), 30, &Challenge::typeInput);
            answer_ = addField("challenge-answer", Text::tr("Right answer"), 8, &Challenge::typeAnswer);
            layout()->addWidget(
                textButton("check", Text::tr("Check"), [this] { change(&Challenge::check); }));
        } else {
            layout()->addWidget(textButton("challenge-again", Text::tr("Try another input"),
                                           [this] { change(&Challenge::reopen); }));
        }
        if (document().pageNumber().isEmpty()) {
            // On a slide, going forward shows an answer, and the slide chooses the program.
            if (!challenge().isRevealed()) {
                layout()->addWidget(textButton("reveal", Text::tr("Show answer"),
                                               [this] { change(&Challenge::showSolution); }));
            }
            layout()->addWidget(textButton("challenge-next", Text::tr("Another program"),
                                           [this] { document().viewer().start({ToolKind::Challenge}); }));
        }
        best_ = named(lineLabel({}, QPalette::PlaceholderText), "challenge-best");
        layout()->addWidget(best_);
    }

    void refresh() {
        if (!document().viewer().activity().challenge()) {
            return;
        }
        if (const std::pair stage(challenge().isOpen(), challenge().isRevealed());
            std::exchange(stage_, stage) != stage) {
            build();
        }
        const Challenge::Attempt& attempt = challenge().attempt();
        if (challenge().isOpen()) {
            controls_.show(editActions().controls);
            setTextIfChanged(input_, attempt.input);
            setTextIfChanged(answer_, attempt.answer);
        }
        best_->setText(attempt.bestSize ? fill(Text::tr("Best size: %1"), *attempt.bestSize) : QString());
    }

    QWidget& figure_;
    EditControls controls_{[this](int index, int value) { use(index, value); }};
    std::optional<std::pair<bool, bool>> stage_;
    QLineEdit* input_ = nullptr;
    QLineEdit* answer_ = nullptr;
    QLabel* best_ = nullptr;
};

} // namespace

Tool* makeChallengeTool(SceneDocument& document, QWidget& figure) {
    return new ChallengeTool(document, figure);
}

} // namespace stepboard
