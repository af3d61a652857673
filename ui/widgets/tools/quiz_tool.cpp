#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/tools/tool.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace stepboard {
namespace {

using Form = Question::Form;

class QuizTool final : public Tool {
public:
    explicit QuizTool(SceneDocument& document) : Tool(document) {
        makeBar();
        buildControls();
        connect(&document.viewer(), &Viewer::questionChanged, this, &QuizTool::buildControls);
    }

    void click(const Pick& pick) override {
        if (pick.part == Pick::Part::Cell && asksFor(Form::OneCell)) {
            change(&Quiz::setChosen, pick.cell, true);
            change(&Quiz::check);
        } else {
            dragChooses_ = std::ranges::count(quiz().attempt().cells, pick.cell) == 0;
            drag(pick);
        }
    }

    bool takesTap(const Pick& pick) const override {
        return pick.part == Pick::Part::Cell && (asksFor(Question::Form::OneCell) || takesDrags());
    }
    bool takesDrags() const override { return asksFor(Question::Form::Cells); }

    void drag(const Pick& pick) override {
        if (pick.part == Pick::Part::Cell && takesDrags()) {
            change(&Quiz::setChosen, pick.cell, dragChooses_);
        }
    }

    bool takesKey(const QKeyEvent& event) const override {
        const bool isDigit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9 &&
                             !event.modifiers().testFlag(Qt::ControlModifier);
        return Tool::takesKey(event) || (!quiz().isAnswered() && (isDigit || event.key() == Qt::Key_Space ||
                                                                  event.key() == Qt::Key_Backspace));
    }

    void pressKey(const QKeyEvent& event) override {
        const bool isReturn = Tool::takesKey(event);
        const std::optional<Cell> cursor = quiz().attempt().cursor;
        const int option = event.key() - Qt::Key_1;
        if (quiz().isAnswered()) {
            change(&Quiz::askAnother);
        } else if (cursor && (event.key() == Qt::Key_Space || (isReturn && asksFor(Form::OneCell)))) {
            click({Pick::Part::Cell, *cursor});
        } else if (isReturn) {
            change(&Quiz::check);
        } else if (number_ && event.key() == Qt::Key_Backspace) {
            number_->backspace();
        } else if (number_) {
            number_->insert(event.text());
        } else if (option >= 0 && option < countOf(quiz().question().options)) {
            change(&Quiz::answerWith, option);
        }
    }

    void moveSelection(int right, int down) override {
        if (asksFor(Form::OneCell) || asksFor(Form::Cells)) {
            const std::optional<Cell> cursor = quiz().attempt().cursor;
            change(&Quiz::moveCursor,
                   neighbourOf(cursor ? cursor : quiz().question().askedView.selection, right, down));
        }
    }

private:
    const Quiz& quiz() const { return *document().viewer().activity().quiz(); }
    /// Calls a function of the quiz that changes it. A control of a quiz that has just ended does nothing.
    template <typename Function, typename... Arguments>
    void change(Function function, const Arguments&... arguments) {
        if (document().viewer().activity().quiz()) {
            document().viewer().changeQuiz([&](Quiz& changed) { (changed.*function)(arguments...); });
        }
    }
    bool asksFor(Question::Form form) const { return !quiz().isAnswered() && quiz().question().form == form; }

    void buildControls() {
        clearLayout(layout());
        number_ = nullptr;
        QComboBox* kinds = optionBox("question-kind", Text::tr("Question type"), quiz().kinds());
        selectOption(kinds, quiz().kind());
        connect(kinds, &QComboBox::activated, this,
                [this, kinds] { change(&Quiz::ask, kinds->currentData().toString()); });
        layout()->addWidget(kinds);
        if (quiz().isAnswered()) {
            layout()->addWidget(textButton("next-question", Text::tr("Next question"),
                                           [this] { change(&Quiz::askAnother); }));
        } else {
            addAnswerControls();
        }
        if (const Tally tally = document().viewer().activity().tally(); tally.asked > 0) {
            const QString score = fill(Text::tr("%1 of %2 correct"), tally.right, tally.asked);
            layout()->addWidget(named(lineLabel(score, QPalette::PlaceholderText), "tally"));
        }
    }

    void addAnswerControls() {
        const QStringList& options = quiz().question().options;
        for (int option = 0; option < countOf(options); ++option) {
            layout()->addWidget(textButton(QString("option-%1").arg(option),
                                           fill("%1. %2", option + 1, options[option]),
                                           [this, option] { change(&Quiz::answerWith, option); }));
        }
        if (asksFor(Form::Number)) {
            number_ = named(new QLineEdit(quiz().attempt().number), "prediction", Text::tr("Your answer"));
            number_->setPlaceholderText(Text::tr("Your answer"));
            number_->setValidator(
                new QRegularExpressionValidator(QRegularExpression(R"(\d{0,10})"), number_));
            connect(number_, &QLineEdit::textChanged, this,
                    [this](const QString& number) { change(&Quiz::typeNumber, number); });
            connect(number_, &QLineEdit::returnPressed, this, [this] { change(&Quiz::check); });
            layout()->addWidget(number_);
        }
        if (asksFor(Form::Number) || asksFor(Form::Cells)) {
            layout()->addWidget(
                textButton("check", Text::tr("Check the answer"), [this] { change(&Quiz::check); }));
        }
        if (!options.isEmpty()) {
            layout()->addWidget(
                textButton("vote", Text::tr("Vote"), [this] { document().viewer().putToVote(); }));
        }
        layout()->addWidget(textButton("reveal", Text::tr("Show answer"), [this] { change(&Quiz::skip); }));
    }

    bool dragChooses_ = true;
    QLineEdit* number_ = nullptr;
};

} // namespace

Tool* makeQuizTool(SceneDocument& document) {
    return new QuizTool(document);
}

} // namespace stepboard
