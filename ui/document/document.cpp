#include "ui/document/document.h"

#include "ui/base/text.h"

namespace stepboard {
namespace {

/// A change to the present text, or else a new text.
using Edited = std::variant<TextEdit, std::string>;

std::string withEdits(const Reading& reading, const Case& ofCase, const ValueEdits& edits) {
    const TextEdit change = toTextEdit(reading, ofCase, edits);
    return std::string(reading.source->text()).replace(change.span.offset, change.span.length, change.text);
}

Edited edited(const std::string& present, const Reading& base, const Case& ofCase, const ValueEdits& edits) {
    if (!needsPlainText(base, edits)) {
        return difference(present, withEdits(base, ofCase, edits));
    }
    const Reading plain =
        read(std::make_shared<const std::string>(base.problem->write(ofCase.input)), {}, {base.problem});
    return withEdits(plain, plain.cases.front(), edits);
}

} // namespace

Document::Document() {
    connect(&history_, &QUndoStack::indexChanged, this, [this] {
        ++revision_;
        Q_EMIT changed();
    });
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::changed);
    connect(&editor_, &Worker::busyChanged, this, &Document::changed);
    connect(&file_, &TrackedFile::changed, this, &Document::changed);
    connect(&activity_, &Activity::toolChanged, this, &Document::changed);
    connect(this, &Document::solved, this, &Document::changed);
}

ViewState Document::pageView() const {
    ViewState view = view_;
    view.ink = ink();
    return view;
}

void Document::setNotices(const QStringList& notices) {
    notices_ = notices;
    Q_EMIT changed();
}

void Document::takeFormatOf(const Content& content) {
    if (const auto* stored = std::get_if<InputFile>(&content)) {
        const TextChange::Snapshot present = text();
        job_.file = *stored;
        job_.file.text = present;
    }
}

bool Document::hasRoomFor(const TextEdit& edit) const {
    return std::ssize(*text()) - edit.span.length + std::ssize(edit.text) <= maxTextBytes;
}

bool Document::replaceText(TextEdit edit, int gesture, const Problem* readAs) {
    if (!hasText()) {
        return false;
    }
    if (!hasRoomFor(edit)) {
        setNotices({fill(Text::tr("that change was not made: %1"), tooLarge())});
        return false;
    }
    if (std::string_view(*text()).substr(edit.span.offset, edit.span.length) != edit.text) {
        const auto replace = [this, comeBack = wayBack(), readAs](Span removed, std::string_view inserted) {
            comeBack();
            apply(removed, inserted, readAs);
        };
        history_.push(new TextChange(text(), std::move(edit), gesture, replace));
    }
    return true;
}

void Document::edit(std::function<ValueEdits()> edits, std::shared_ptr<const Reading> base, int gesture) {
    const Problem* problem = base->problem;
    const bool isQuick = job_.isQuick() && base->source->text().size() <= SolveJob::quickBytes;
    const auto work = [edits = std::move(edits), base = std::move(base), index = caseIndex(),
                       present = text()](const Progress&) -> Outcome<Edited> {
        return edited(*present, *base, base->cases[index], edits());
    };
    lastGesture_ = gesture;
    editor_.run(isQuick, work, [this, gesture, problem](Outcome<Edited> change) {
        if (!change) {
            setNotices({change.error().message});
        } else if (const auto* apart = std::get_if<std::string>(&*change)) {
            lastGesture_ = 0;
            Q_EMIT editedApart(*apart);
        } else if (replaceText(std::move(std::get<TextEdit>(*change)), gesture, problem)) {
            lastGesture_ = gesture;
        }
    });
}

void Document::apply(Span removed, std::string_view inserted, const Problem* readAs) {
    leaveInput();
    const std::string_view before = *text();
    std::string after;
    after.reserve(before.size() - removed.length + inserted.size());
    after.append(before.substr(0, removed.offset)).append(inserted).append(before.substr(removed.end()));

    const bool isBegun = after.size() > 2;
    if (detection_ != Detection::Off && readAs) {
        job_.options.problem = readAs;
    } else if (detection_ != Detection::Off && (!isBegun || 2 * inserted.size() > after.size())) {
        // A new text may be any problem.
        job_.options.problem = nullptr;
        detection_ = isBegun ? Detection::Once : Detection::Always;
    }
    job_.file.text = std::make_shared<const std::string>(std::move(after));
    job_.reading.reset();
    state_ = State::Solving;
    Q_EMIT textChanged({removed.offset, countOf(inserted)});
    solve();
}

Slide Document::asSlide() const {
    Slide slide{.problem = &scene_->problem()};
    ViewState view = view_;
    if (const Quiz* quiz = activity_.quiz()) {
        view = quiz->question().asked;
        slide.question = quiz->kind();
    } else if (const Game* game = activity_.game()) {
        view = game->viewBefore();
        slide.plays = true;
    }
    if (const Vote* vote = activity_.vote()) {
        slide.vote = vote->poll();
    }
    slide.ink = ink();
    view.concealed = false;
    view.prompt.clear();
    view.marks.clear();
    slide.view = requestFor(*scene_, view);
    return slide;
}

} // namespace stepboard
