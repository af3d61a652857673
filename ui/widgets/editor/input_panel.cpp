#include "ui/widgets/editor/input_panel.h"

#include "ui/files/messages.h"
#include "ui/problems/problems.h"
#include "ui/widgets/editor/view_parts.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>

namespace stepboard {
namespace {

constexpr int mostNotes = 6;

std::vector<Option> readingOptions(const SceneDocument& document) {
    const Problem* read = document.solver().parsed() && !document.solver().chosenProblem()
                              ? document.solver().parsed()->problem
                              : nullptr;
    std::vector<Option> options = problemOptions();
    if (!document.needsSingleCase()) {
        options.insert(
            options.begin(),
            {{}, read ? fill(Text::tr("%1 (auto)"), uiOf(*read).name()) : Text::tr("Detect the problem")});
    }
    return options;
}

bool tellsAnswer(const SceneDocument& document) {
    return document.scene() && document.scene()->tellsAnswer(document.view());
}

QString singleCaseError(const SceneDocument& document) {
    const int cases = document.needsSingleCase() && document.solver().parsed()
                          ? countOf(document.solver().parsed()->cases)
                          : 0;
    return cases > 1 ? fill(Text::tr("A slide holds one case, and this input has %1."), cases) : QString();
}

std::vector<Option> caseOptions(const Reading& reading) {
    std::vector<Option> options;
    for (int index = 0; index < countOf(reading.cases); ++index) {
        const QString pattern =
            reading.cases[index].error ? Text::tr("Case %1 of %2 (broken)") : Text::tr("Case %1 of %2");
        options.push_back({QString::number(index), fill(pattern, index + 1, reading.cases.size())});
    }
    return options;
}

} // namespace

InputPanel::InputPanel(SceneDocument& document) : document_(document) {
    setTextSize(notes_, metrics::small);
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
    laidOut(
        columnOf({head, case_, {editor_, 1000}, pager_, error_, showError_, notes_, settings, nullptr}, 6),
        {12, 10, 0, 10}, this);

    connect(problem_, &QComboBox::activated, this, [this] {
        const ProblemUi* chosen = findProblemUi(problem_->currentData().toString());
        document_.chooseProblem(chosen ? &chosen->engine() : nullptr);
    });
    connect(case_, &QComboBox::activated, &document, &SceneDocument::chooseCase);
    connect(page_, &QSpinBox::valueChanged, this, [this](int page) { editor_->showChunk(page - 1); });
    connect(editor_, &InputEditor::chunkChanged, this, &InputPanel::refreshPager);
    // The editor is only as high as its text, so a short input does not fill the panel with an empty box.
    const auto fitEditor = [this] { editor_->setMaximumHeight(std::max(130, editor_->wantedHeight())); };
    connect(editor_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            fitEditor, Qt::QueuedConnection);
    connect(editor_->verticalScrollBar(), &QScrollBar::rangeChanged, this, fitEditor, Qt::QueuedConnection);
    connect(&document.viewer(), &Viewer::sceneChanged, this, &InputPanel::refresh);
    connect(&document.viewer(), &Viewer::viewChanged, this, [this] {
        if (concealed_ != document_.view().concealed || tellsAnswer_ != tellsAnswer(document_)) {
            refresh();
        }
    });
    fitEditor();
    refresh();
}

void InputPanel::refresh() {
    concealed_ = document_.view().concealed;
    tellsAnswer_ = tellsAnswer(document_);
    setOptions(problem_, readingOptions(document_));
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
    const Reading* reading = document_.solver().parsed().get();
    const Diagnostic* error = document_.text()->empty() ? nullptr : document_.solver().error();
    error_->setText(error ? describe(*error, *reading).withLine() : singleCaseError(document_));
    error_->setVisible(!error_->text().isEmpty());
    showError_->setVisible(error && error->place.line > 20);

    QStringList notes;
    const auto add = [&](const Message& message) { notes << message.withLine(); };
    if (concealed_) {
        notes << Text::tr("The input is locked while a question is open. Esc ends the question.");
    } else if (document_.scene() && !document_.solver().isStale()) {
        const InputFile file = document_.input();
        if (!document_.solver().chosenProblem()) {
            add({{}, summaryOf(*reading, true)});
        }
        if (const Case* current = document_.solver().currentCase()) {
            if (tellsAnswer_ && !current->stated.empty()) {
                for (const AnswerCheck& check : checkStated(*current, document_.scene()->answer(), file)) {
                    add(check.message);
                }
            }
            for (const Diagnostic& note : current->notes) {
                add(describe(note, *reading));
            }
        }
        std::ranges::for_each(notesOn(*reading, file), add);
    }
    notes_->setText(notes.mid(0, mostNotes).join('\n') + (notes.size() > mostNotes ? "\n…" : ""));
    notes_->setToolTip(notes.size() > mostNotes ? plainTooltip(notes.join('\n')) : QString());
    notes_->setVisible(!notes.isEmpty());
}

void InputPanel::refreshPager() {
    const QSignalBlocker quiet(page_);
    page_->setRange(1, editor_->chunkCount());
    page_->setValue(editor_->chunkIndex() + 1);
    page_->setSuffix(" / " + grouped(editor_->chunkCount()));
    pager_->setVisible(editor_->chunkCount() > 1 && !concealed_);
}

} // namespace stepboard
