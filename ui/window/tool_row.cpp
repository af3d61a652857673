#include "ui/window/tool_row.h"

#include "ui/base/text.h"
#include "ui/document/workspace.h"
#include "ui/widgets/check/check_form_fields.h"
#include "ui/widgets/controls/controls.h"

namespace stepboard {
namespace {

constexpr int toolRowMargin = 10;

} // namespace

ToolRow::ToolRow(Workspace& workspace, const Commands& commands, const QWidget& menuBar)
    : workspace_(workspace), commands_(commands), menuBar_(menuBar), row_(rowOf({}, 4)),
      checkForm_(new CheckFormFields(
          [&workspace](const CheckForm& form) {
              if (workspace.program()) {
                  workspace.program()->setForm(form);
              }
          },
          true)),
      classForm_(new CheckFormFields([&workspace](const CheckForm& form) {
          if (workspace.marks()) {
              workspace.marks()->setForm(form);
          }
      })) {
    setObjectName("tool-row");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumWidth(1);
    row_->setContentsMargins(toolRowMargin, 7, toolRowMargin, 7);
    withLayout(columnOf({row_, hairline()}, 0), {}, this);

    const auto isLesson = [&] { return workspace.lesson() != nullptr; };
    const auto hasScene = [&] { return workspace.scene() != nullptr; };
    const auto isSolvedInput = [=] { return hasScene() && !isLesson(); };
    const auto hasSlide = [&] { return workspace.lesson() && workspace.lesson()->slide(); };
    const auto hasPage = [&] { return workspace.hasPage(); };
    const auto needsInput = [&] {
        const SceneDocument* document = workspace.sceneDocument();
        return document && !workspace.lesson() && !document->scene() && !document->isBusy();
    };
    const auto isProgram = [&] { return workspace.program() != nullptr; };
    const auto hasProblem = [&] { return workspace.program() && workspace.program()->form().problem; };
    const auto hasRun = [&] { return workspace.program() && workspace.player()->isEnabled(); };
    row_->addWidget(checkForm_);
    add("statement", Icon::Examples, Text::tr("The problem"), hasProblem);
    const auto isClass = [&] { return workspace.marks() != nullptr; };
    const auto isMarked = [&] { return workspace.marks() && workspace.marks()->marks().hasResults(); };
    row_->addWidget(classForm_);
    add("class-list", Icon::People, Text::tr("Class list"), isClass);
    add("check-class", Icon::Refresh, Text::tr("Check what changed"), isMarked);
    add("examples", Icon::Examples, Text::tr("Examples"), needsInput);
    add("generate", Icon::Generate, Text::tr("Generate"), needsInput);
    add("new-slide", Icon::Add, Text::tr("Slide"), isLesson);
    add("insert-picture", Icon::Picture, Text::tr("Picture"), hasSlide);
    add("insert-table", Icon::Table, Text::tr("Table", "in a slide's text"), hasSlide);
    add("insert-formula", Icon::Sigma, Text::tr("Formula", "in a slide's text"), hasSlide);
    add("insert-question", Icon::Vote, Text::tr("Question"), hasSlide);
    add("layers", Icon::Layers, Text::tr("Layers"), isSolvedInput);
    add("edit-tool", Icon::Edit, Text::tr("Edit figure"), hasScene);
    add("predict-tool", Icon::Quiz, Text::tr("Quiz"), isSolvedInput);
    add("play-tool", Icon::Game, Text::tr("Play", "the game"), isSolvedInput);
    add("challenge-tool", Icon::Bug, Text::tr("Break it"), isSolvedInput);
    add("solve", Icon::Program, Text::tr("Solve it yourself"), [&] {
        const LessonDocument* lesson = workspace.lesson();
        return lesson && lesson->problem() && lesson->slideIndex() + 1 == countOf(lesson->lesson().slides);
    });
    row_->addStretch(1);
    add("add-slide", Icon::AddToLesson, Text::tr("Add to a new lesson"), isSolvedInput);
    if (commands.find("print")) {
        add("print", Icon::Print, Text::tr("Print", "on paper"), hasPage);
    }
    add("save-csv", Icon::Table, Text::tr("Save CSV"), isMarked);
    add("save-feedback", Icon::Export, Text::tr("Save feedback"), isMarked);
    if (commands.find("print-feedback")) {
        add("print-feedback", Icon::Print, Text::tr("Print feedback"), isMarked, IconButton::Look::Primary);
    }
    add("export-run", Icon::Export, Text::tr("Export"), hasRun);
    add("present", Icon::Lesson, Text::tr("Present"), hasRun);
    add("run-program", Icon::Run, Text::tr("Run"), hasProblem, IconButton::Look::Outlined);
    add(
        "run-program", Icon::Run, Text::tr("Run"), [=] { return isProgram() && !hasProblem(); },
        IconButton::Look::Primary);
    add(
        "check-program", Icon::Check, Text::tr("Check"),
        [=] { return hasProblem() || (isClass() && !isMarked()); }, IconButton::Look::Primary);
    add("export", Icon::Export, Text::tr("Export"), hasPage);
    add(
        "present", Icon::Lesson, Text::tr("Present"), [=] { return hasPage() || hasSlide(); },
        IconButton::Look::Primary);
}

void ToolRow::add(const QString& id, Icon icon, const QString& text, Condition applies,
                  IconButton::Look look) {
    auto* button = new IconButton(id + "-button", icon, text, look);
    if (QAction* action = commands_.find(id)) {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setIconText(text);
        action->setToolTip(keys.isEmpty() ? text : fill("%1 (%2)", text, keys));
        button->setDefaultAction(action);
    } else {
        button->setToolTip(text);
        button->setMenu(menuBar_.findChild<QMenu*>(id));
    }
    row_->addWidget(button);
    entries_.push_back({button, std::move(applies)});
}

void ToolRow::refresh() {
    const LessonDocument* lesson = workspace_.lessonForAdding();
    const QString addLabel = lesson ? fill(Text::tr("Add to “%1”"),
                                           fontMetrics().elidedText(lesson->title(), Qt::ElideMiddle, 170))
                                    : Text::tr("Add to a new lesson");
    QAction* addSlide = commands_.find("add-slide");
    addSlide->setIconText(addLabel);
    addSlide->setText(escapeMnemonics(addLabel));

    const ProgramDocument* program = workspace_.program();
    checkForm_->setVisible(program != nullptr);
    if (program) {
        checkForm_->showForm(program->form());
    }

    classForm_->setVisible(workspace_.marks() != nullptr);
    if (workspace_.marks()) {
        classForm_->showForm(workspace_.marks()->marks().form);
    }

    int needed = 2 * toolRowMargin;
    for (const QWidget* form : {checkForm_, classForm_}) {
        needed += form->isHidden() ? 0 : form->sizeHint().width();
    }
    for (const auto& [button, applies] : entries_) {
        button->setVisible(applies());
        needed += button->isHidden() ? 0 : button->fullWidth() + row_->spacing();
    }
    for (const auto& [button, applies] : entries_) {
        button->setCompact(needed > width());
        needed -= button->isHidden() ? 0 : button->fullWidth() - button->sizeHint().width();
    }
}

} // namespace stepboard
