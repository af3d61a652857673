#include "ui/document/scene_document.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

/// A change to the present text, or else a new text.
using Edited = std::variant<TextEdit, std::string>;

std::string withEdits(const ParsedText& parsed, const Case& inputCase, const ValueEdits& edits) {
    const TextEdit change = toTextEdit(parsed, inputCase, edits);
    return std::string(parsed.source->text()).replace(change.span.offset, change.span.length, change.text);
}

Edited edited(const std::string& present, const ParsedText& base, const Case& inputCase,
              const ValueEdits& edits) {
    if (!needsPlainText(base, edits)) {
        return minimalEdit(present, withEdits(base, inputCase, edits));
    }
    const ParsedText plain =
        read(std::make_shared<const std::string>(base.problem->write(inputCase.input)), {}, {base.problem});
    return withEdits(plain, plain.cases.front(), edits);
}

} // namespace

SceneDocument::SceneDocument(ContentKind kind) : Document(kind) {
    connect(&viewer_, &Viewer::warned, this, &Document::addNotice);
    connect(&viewer_, &Viewer::busyChanged, this, &SceneDocument::busyChanged);
    connect(&editWorker_, &Worker::busyChanged, this, &SceneDocument::busyChanged);
    connect(this, &SceneDocument::busyChanged, this, &Document::statusChanged);
    connect(&viewer_, &Viewer::toolChanged, this, &Document::statusChanged);
    connect(&viewer_, &Viewer::viewChanged, this, &SceneDocument::pageChanged);
    connect(&viewer_, &Viewer::sceneChanged, this, &SceneDocument::pageChanged);
    connect(this, &Document::contentChanged, this, &SceneDocument::pageChanged);
}

bool SceneDocument::isBusy() const {
    return isLoading() || solver().state() == Solver::State::Solving || editWorker_.isBusy();
}

void SceneDocument::cancel() {
    if (isLoading()) {
        file().cancelLoading();
    } else {
        editWorker_.cancel();
        viewer_.cancel();
    }
}

void SceneDocument::showInput(const std::string& fileName, const OpenRequest& request, Activity::Plan plan) {
    viewer_.setInput(input(), fileName, request, std::move(plan));
    dropPendingEdit();
    Q_EMIT textChanged({});
    viewer_.solve();
}

void SceneDocument::showNoInput() {
    Q_EMIT textChanged({});
    viewer_.clear();
    dropPendingEdit();
}

void SceneDocument::dropPendingEdit() {
    editWorker_.cancel();
    lastGesture_ = 0;
}

bool SceneDocument::hasSpaceFor(const TextEdit& edit) const {
    return std::ssize(*text()) - edit.span.length + std::ssize(edit.text) <= maxTextBytes;
}

bool SceneDocument::replaceText(TextEdit edit, int gesture, const Problem* readAs) {
    if (!hasText()) {
        return false;
    }
    if (!hasSpaceFor(edit)) {
        setNotices({fill(Text::tr("that change was not made: %1"), tooLargeMessage())});
        return false;
    }
    if (std::string_view(*text()).substr(edit.span.offset, edit.span.length) != edit.text) {
        const auto replace = [this, showText = returnToText(), readAs](Span removed,
                                                                       std::string_view inserted) {
            showText();
            applyEdit(removed, inserted, readAs);
        };
        history().push(new TextChange([this] { return text(); }, std::move(edit), gesture, replace));
    }
    return true;
}

void SceneDocument::applyEdit(Span removed, std::string_view inserted, const Problem* readAs) {
    viewer_.endQuizOrGame();
    dropPendingEdit();
    const std::string_view before = *text();
    std::string after;
    after.reserve(before.size() - removed.length + inserted.size());
    after.append(before.substr(0, removed.offset)).append(inserted).append(before.substr(removed.end()));
    storeText(std::make_shared<const std::string>(std::move(after)));
    viewer_.setEditedInput(input(), inserted.size(), readAs);
    Q_EMIT textChanged({removed.offset, countOf(inserted)});
    viewer_.solve();
}

void SceneDocument::editValues(std::function<ValueEdits()> edits, std::shared_ptr<const ParsedText> base,
                               int gesture) {
    const Problem* problem = base->problem;
    // An edit that is solved at once is also made at once, so that the picture keeps up with a drag.
    const bool isQuick = Solver::isQuick(*text()) && Solver::isQuick(base->source->text());
    const auto work = [edits = std::move(edits), base = std::move(base), index = solver().caseIndex(),
                       present = text()](const Progress&) -> Outcome<Edited> {
        return edited(*present, *base, base->cases[index], edits());
    };
    lastGesture_ = gesture;
    editWorker_.run(isQuick, work, [this, gesture, problem](Outcome<Edited> change) {
        if (!change) {
            setNotices({change.error().message});
        } else if (const auto* separate = std::get_if<std::string>(&*change)) {
            lastGesture_ = 0;
            Q_EMIT editDidNotFit(*separate);
        } else if (replaceText(std::move(std::get<TextEdit>(*change)), gesture, problem)) {
            lastGesture_ = gesture;
        }
    });
}

void SceneDocument::chooseProblem(const Problem* problem) {
    dropPendingEdit();
    viewer_.chooseProblem(problem);
}

void SceneDocument::chooseCase(int index) {
    if (index != solver().caseIndex()) {
        dropPendingEdit();
        viewer_.chooseCase(index);
    }
}

void SceneDocument::chooseSetting(const Setting& setting, const QString& value) {
    viewer_.chooseSetting(setting, value);
}

void SceneDocument::setCamera(const Camera& camera) {
    viewer_.changeView([&, position = view().position](ViewState& changed) {
        changed.camera = camera;
        changed.position = position;
    });
}

ViewState SceneDocument::pageView() const {
    ViewState shown = view();
    shown.ink = ink();
    return shown;
}

Slide SceneDocument::asSlide() const {
    Slide slide = viewer_.asSlide();
    slide.ink = ink();
    return slide;
}

} // namespace stepboard
