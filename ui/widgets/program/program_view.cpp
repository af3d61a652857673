#include "ui/widgets/program/program_view.h"

#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/progress_strip.h"
#include "ui/widgets/editor/view_parts.h"
#include "ui/widgets/program/program_widgets.h"
#include "ui/widgets/program/source_editor.h"

#include <QLineEdit>
#include <QSplitter>

namespace stepboard {
namespace {

QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstPercent) {
    constexpr int anyLargeSize = 100;
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({firstPercent * anyLargeSize, (100 - firstPercent) * anyLargeSize});
    return splitter;
}

} // namespace

ProgramView::ProgramView(ProgramDocument& program, Workspace& workspace)
    : program_(program), editor_(new SourceEditor(program)),
      findField_(named(new QLineEdit, "find", Text::tr("Find"))), findBar_(makeFindBar()),
      statement_(makeStatementPage(program)), replay_(makeReplayPane(program, false)),
      readings_(optionBox("reading", Text::tr("On the picture"), {})),
      readingsRow_(
          withLayout(rowOf({headingLabel(Text::tr("On the picture")), {readings_, 1}}, 10), {16, 6, 12, 6})),
      footer_(withLayout(columnOf({hairline(), makeReplayTimeline(program.runs().cursor())}, 0))) {
    readings_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* progress = new ProgressStrip(
        Text::tr("Running…"), [&program] { return program.runs().worker().percent(); },
        [&program] { program.runs().stop(); });
    QWidget* source = withLayout(columnOf({{editor_, 1}, findBar_, hairline()}, 0));
    QWidget* left = splitterOf(Qt::Vertical, source, makeResultPanel(program, workspace), 48);
    QWidget* right = withLayout(columnOf({readingsRow_, {statement_, 1}, {replay_, 1}, progress}, 0));
    withLayout(
        columnOf({makeFileNotices(program), {splitterOf(Qt::Horizontal, left, right, 42), 1}, footer_}, 0),
        {}, this);
    setFocusProxy(editor_);

    const auto showProgress = [&program, progress] { progress->setBusy(program.runs().worker().isBusy()); };
    connect(&program.runs().worker(), &Worker::busyChanged, progress, showProgress);
    connect(&program, &Document::statusChanged, this, &ProgramView::refresh);
    connect(readings_, &QComboBox::activated, this,
            [this] { program_.runs().cursor().chooseReading(readings_->currentData().toInt()); });
    showProgress();
    findBar_->hide();
    refresh();
}

QWidget* ProgramView::makeFindBar() {
    QLabel* none = lineLabel({}, QPalette::BrightText);
    const auto find = [this, none](bool backwards) {
        const bool isFound = editor_->findNext(findField_->text(), backwards) || findField_->text().isEmpty();
        none->setText(isFound ? QString() : Text::tr("Not found"));
    };
    findField_->setPlaceholderText(Text::tr("Find"));
    connect(findField_, &QLineEdit::returnPressed, this, [find] { find(false); });
    connect(findField_, &QLineEdit::textEdited, this, [this, find] {
        QTextCursor cursor = editor_->textCursor();
        cursor.setPosition(cursor.selectionStart());
        editor_->setTextCursor(cursor);
        find(false);
    });
    return withLayout(rowOf({{findField_, 1},
                             none,
                             textButton("find-previous", Text::tr("Previous"), [find] { find(true); }),
                             textButton("find-next", Text::tr("Next"), [find] { find(false); })}),
                      {8, 4, 8, 4});
}

void ProgramView::refresh() {
    const ReplayPtr& replay = program_.runs().replay();
    const bool showsRun = !program_.showsStatement();
    statement_->setVisible(!showsRun);
    replay_->setVisible(showsRun);
    footer_->setVisible(showsRun && program_.runs().cursor().player().isEnabled());
    const RunReadings found = replay ? replay->recording().readings : RunReadings{};
    std::vector<Option> options{
        {"-1", found.isSure
                   ? Text::tr("Only the plain variables")
                   : Text::tr("Only the plain variables, since Stepboard is not sure which to draw")}};
    for (int index = 0; index < countOf(found.all); ++index) {
        options.push_back({QString::number(index), found.all[index]->label()});
    }
    setOptions(readings_, options);
    selectOption(readings_, QString::number(replay ? replay->readingIndex() : -1));
    readingsRow_->setVisible(showsRun && !found.all.empty());
}

void ProgramView::startFinding() {
    findBar_->show();
    findField_->setFocus();
    findField_->selectAll();
}

void ProgramView::escape() {
    // Tab indents the source, so this is how the keyboard leaves it.
    QWidget* outside = replay_->isVisible() ? replay_ : findChild<QWidget*>("program-input");
    (editor_->hasFocus() && findBar_->isHidden() ? outside : editor_)->setFocus();
    findBar_->hide();
}

void ProgramView::present() {
    QWidget* screen = makeReplayPane(program_, true);
    screen->setParent(this, Qt::Window);
    screen->setAttribute(Qt::WA_DeleteOnClose);
    screen->setWindowTitle("Stepboard");
    screen->showFullScreen();
    screen->setFocus();
}

} // namespace stepboard
