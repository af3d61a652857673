#include "ui/widgets/editor/input_panel.h"

#include "ui/files/messages.h"
#include "ui/problems/problems.h"
#include "ui/widgets/editor/view_parts.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>

namespace stepboard {
namespace {

constexpr int maxNotesShown = 6;

std::vector<Option> interpretationOptions(const SceneDocument& document) {
    const Problem* read = document.solver().parsed() && !document.solver().chosenProblem()
                              ? document.solver().parsed()->problem
                              : nullptr;
    std::vector<Option> options = problemOptions();
    options.insert(
        options.begin(),
        {{}, read ? fill(Text::tr("%1 (auto)"), uiOf(*read).name()) : Text::tr("Detect the problem")});
    return options;
}

bool showsAnswerOf(const SceneDocument& document) {
    return document.scene() && document.scene()->showsAnswer(document.view());
}

QString singleCaseError(const SceneDocument& document) {
    const int cases = document.needsSingleCase() && document.solver().parsed()
                          ? countOf(document.solver().parsed()->cases)
                          : 0;
    return cases > 1 ? fill(Text::tr("A slide can have only one case, and this input has %1."), cases)
                     : QString();
}

std::vector<Option> caseOptions(const ParsedText& parsed) {
    std::vector<Option> options;
    for (int index = 0; index < countOf(parsed.cases); ++index) {
        const QString pattern =
            parsed.cases[index].error ? Text::tr("Case %1 of %2 (error)") : Text::tr("Case %1 of %2");
        options.push_back({QString::number(index), fill(pattern, index + 1, parsed.cases.size())});
    }
    return options;
}

} // namespace

InputPanel::InputPanel(SceneDocument& document) : document_(document) {
    setTextSize(notes_, metrics::smallSize);
    for (QComboBox* box : {problem_, case_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    for (QLabel* label : {error_, notes_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
        label->setMinimumWidth(1);
        QSizePolicy policy = label->sizePolicy();
        policy.setVerticalPolicy(QSizePolicy::Maximum);
        label->setSizePolicy(policy);
    }
    page_->setKeyboardTracking(false);
    QLayout* head = rowOf({headingLabel(Text::tr("Input")), problem_}, 10);
    QWidget* settings = makeSettingsPanel(document);
    withLayout(columnOf({head, case_, {editor_, 1000}, pager_, error_, showError_, notes_, settings}, 6), {},
               this);

    problem_->setHidden(document.needsSingleCase()); // A slide's form chooses its problem.

    connect(problem_, &QComboBox::activated, this, [this] {
        const ProblemUi* chosen = findProblemUi(problem_->currentData().toString());
        document_.chooseProblem(chosen ? &chosen->engine() : nullptr);
    });
    connect(case_, &QComboBox::activated, &document, &SceneDocument::chooseCase);
    connect(page_, &QSpinBox::valueChanged, this, [this](int page) { editor_->showChunk(page - 1); });
    connect(editor_, &InputEditor::chunkChanged, this, &InputPanel::refreshPager);
    // The editor is only as high as its text, so a short input does not fill the panel with an empty box.
    const auto fitEditor = [this] { editor_->setMaximumHeight(std::max(130, editor_->contentHeight())); };
    connect(editor_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            fitEditor, Qt::QueuedConnection);
    connect(editor_->verticalScrollBar(), &QScrollBar::rangeChanged, this, fitEditor, Qt::QueuedConnection);
    connect(&document.viewer(), &Viewer::sceneChanged, this, &InputPanel::refresh);
    connect(&document.viewer(), &Viewer::viewChanged, this, [this] {
        if (concealed_ != document_.view().concealed || showsAnswer_ != showsAnswerOf(document_)) {
            refresh();
        }
    });
    fitEditor();
    refresh();
}

void InputPanel::refresh() {
    concealed_ = document_.view().concealed;
    showsAnswer_ = showsAnswerOf(document_);
    setOptions(problem_, interpretationOptions(document_));
    selectOption(problem_, document_.solver().chosenProblem() ? uiOf(*document_.solver().chosenProblem()).id()
                                                              : QString());
    setOptions(case_, document_.solver().parsed() ? caseOptions(*document_.solver().parsed())
                                                  : std::vector<Option>());
    case_->setCurrentIndex(document_.solver().caseIndex());
    case_->setVisible(case_->count() > 1);
    problem_->setEnabled(!concealed_ && document_.hasText());
    refreshMessages();
    refreshPager();
}

void InputPanel::refreshMessages() {
    const ParsedText* parsed = document_.solver().parsed().get();
    const Diagnostic* error = document_.text()->empty() ? nullptr : document_.solver().error();
    error_->setText(error ? describeDiagnostic(*error, *parsed).withLine() : singleCaseError(document_));
    error_->setVisible(!error_->text().isEmpty());
    showError_->setVisible(error && error->position.line > 20);

    QStringList notes;
    const auto add = [&](const InputMessage& message) { notes << message.withLine(); };
    if (concealed_) {
        notes << Text::tr("The input is locked while a question is open. Esc ends the question.");
    } else if (document_.scene() && !document_.solver().isStale()) {
        const InputFile file = document_.input();
        if (!document_.solver().chosenProblem()) {
            add({{}, summaryOf(*parsed, true)});
        }
        if (const Case* current = document_.solver().currentCase()) {
            if (showsAnswer_ && !current->statedAnswers.empty()) {
                for (const AnswerCheck& check :
                     checkStatedAnswers(*current, document_.scene()->answer(), file)) {
                    add(check.message);
                }
            }
            for (const Diagnostic& note : current->notes) {
                add(describeDiagnostic(note, *parsed));
            }
        }
        std::ranges::for_each(notesOn(*parsed, file), add);
    }
    notes_->setText(notes.mid(0, maxNotesShown).join('\n') + (notes.size() > maxNotesShown ? "\n…" : ""));
    notes_->setToolTip(notes.size() > maxNotesShown ? plainTooltip(notes.join('\n')) : QString());
    notes_->setVisible(!notes.isEmpty());
}

void InputPanel::refreshPager() {
    const QSignalBlocker quiet(page_);
    page_->setRange(1, editor_->chunkCount());
    page_->setValue(editor_->chunkIndex() + 1);
    page_->setSuffix(" / " + formatThousands(editor_->chunkCount()));
    pager_->setVisible(editor_->chunkCount() > 1 && !concealed_);
}

} // namespace stepboard
