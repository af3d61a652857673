#include "ui/document/workspace.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/files/case_files.h"
#include "ui/lesson/lesson_file.h"

#include <QDir>
#include <QFileInfo>

namespace stepboard {
namespace {

Outcome<Content> contentOf(const Outcome<InputFile>& file) {
    return file ? Outcome<Content>(*file) : file.error();
}

} // namespace

Workspace::Workspace() : panels_{preferences::inputPanel.get(), preferences::sidePanel.get()} {
    connect(&check_, &CheckRun::changed, this, [this] {
        if (check_.result()) {
            marking_.update(check_.form(), *check_.result());
        }
    });
    connect(&presentation_, &Presentation::changed, this, [this] {
        if (presentation_.document() == interrupted_) {
            interrupted_.clear();
        }
        Q_EMIT layoutChanged();
    });
}

void Workspace::add(Document* document) {
    document->setParent(this);
    documents_ << document;
    autosave_.watch(*document);
    connect(document, &Document::changed, this, [this, document] { Q_EMIT documentChanged(document); });
    connect(document, &Document::editedApart, this,
            [this, document](const std::string& text) { openEdited(*document, text); });
    TrackedFile* file = &document->file();
    for (const auto signal : {&TrackedFile::loaded, &TrackedFile::saved}) {
        connect(file, signal, this, [file] {
            if (!file->path().isEmpty()) {
                rememberFile(file->path());
            }
        });
    }
    connect(file, &TrackedFile::saveFailed, this, &Workspace::failed);
    connect(file, &TrackedFile::loadFailed, this, [this, document](const QString& message) {
        remove(document);
        if (!message.isEmpty()) {
            Q_EMIT failed(message);
        }
    });
    Q_EMIT added(document);
}

void Workspace::remove(Document* document) {
    const qsizetype index = documents_.indexOf(document);
    if (index < 0) {
        return;
    }
    if (document == current_) {
        activate(documents_.value(index + 1, documents_.value(index - 1)));
    }
    document->disconnect(this);
    document->file().disconnect(this);
    documents_.removeAt(index);
    autosave_.forget(*document);
    Q_EMIT removed(document);
    document->deleteLater(); // This may be one of its own signals.
}

void Workspace::activate(Document* document) {
    if (document == current_ || (document && !documents_.contains(document))) {
        return;
    }
    presentation_.present(nullptr);
    if (current_) {
        current_->player().pause();
    }
    current_ = document;
    if (auto* lesson = qobject_cast<LessonDocument*>(document)) {
        lastLesson_ = lesson;
    }
    Q_EMIT currentChanged();
}

void Workspace::cycle(int direction) {
    if (current_) {
        activate(
            documents_[(documents_.indexOf(current_) + direction + documents_.size()) % documents_.size()]);
    }
}

Document* Workspace::documentOf(const QString& path) const {
    const QFileInfo file(path);
    const auto found = std::ranges::find_if(documents_, [&](const Document* document) {
        return file.exists() && QFileInfo(document->file().path()) == file;
    });
    return found == documents_.end() ? nullptr : *found;
}

void Workspace::open(const QString& path, const OpenRequest& request, bool activates) {
    Document* document = documentOf(path);
    if (const QFileInfo info(path); info.exists() && !info.isFile() && !info.isDir()) {
        Q_EMIT failed(about(path, {Text::tr("it is not an ordinary file")}).message);
        return;
    }
    if (QFileInfo(path).isDir()) {
        openFolder(path, request, activates);
        return;
    }
    if (!document) {
        document =
            isLessonPath(path) ? static_cast<Document*>(new LessonDocument) : new InputDocument({}, request);
        add(document);
        document->file().open(path);
    }
    if (activates || !current_) {
        activate(document);
    }
}

void Workspace::openFolder(const QString& path, const OpenRequest& request, bool activates) {
    const auto list = [path](const Progress&) {
        Outcome<Roster> roster = Roster::of(path);
        // One program beside its inputs is no class.
        return roster && roster->marks.size() == 1 && hasInputs(path) ? Failure{} : roster;
    };
    Worker::runOnce(this, isQuickToRead(path), list, [=, this](const Outcome<Roster>& roster) {
        if (roster) {
            showClass(roster);
        } else {
            const auto load = [path] { return contentOf(loadFolder(path)); };
            addInput(QDir(QDir(path).absolutePath()).dirName(), false, load, request, activates);
        }
    });
}

InputDocument& Workspace::addInput(const QString& name, bool isQuick, TrackedFile::Maker maker,
                                   OpenRequest request, bool activates) {
    QString unique = name;
    for (int number = 2; std::ranges::count(documents_, unique, &Document::title) > 0; ++number) {
        unique = fill("%1 (%2)", name, number);
    }
    auto* document = new InputDocument(unique, std::move(request));
    add(document);
    document->file().make(isQuick, std::move(maker));
    if (activates || !current_) {
        activate(document);
    }
    return *document;
}

void Workspace::addInput(const QString& name, const Problem& problem, std::function<AnyInput()> make,
                         const Settings& settings) {
    const auto write = [&problem, make = std::move(make)] {
        return Content(InputFile{std::make_shared<const std::string>(problem.write(make()))});
    };
    addInput(name, false, write, {.problem = &problem, .view = {{.settings = settings}}});
}

InputDocument& Workspace::addText(const QString& name, std::string text, OpenRequest request,
                                  bool activates) {
    const InputFile file{std::make_shared<const std::string>(std::move(text))};
    return addInput(
        name, true, [file] { return Content(file); }, std::move(request), activates);
}

LessonDocument& Workspace::addLesson(Lesson lesson, bool activates) {
    auto* document = new LessonDocument;
    add(document);
    document->setContent(std::move(lesson));
    if (activates || !current_) {
        activate(document);
    }
    return *document;
}

void Workspace::addPasted(const QString& name, bool isQuick, std::function<QByteArray()> bytes) {
    addInput(name, isQuick,
             [name, bytes = std::move(bytes)] { return contentOf(parsePasted(name, bytes())); });
}

void Workspace::openSelection(const Document& document, Span span) {
    if (span.length == 0) {
        Q_EMIT reported(Text::tr("First select a case in the text."));
        return;
    }
    addPasted(Text::tr("Selection"), span.length <= int{SolveJob::quickBytes},
              [text = document.text(), span] { return excerptOf(*text, span); });
}

void Workspace::openEdited(const Document& document, std::string text) {
    const Slide shown = document.asSlide();
    InputDocument& apart = addText(Text::tr("Edited case"), std::move(text),
                                   {.problem = &shown.problem->engine(), .view = shown.view});
    apart.history().resetClean(); // It holds the edit, which no file has.
    apart.setNotices({fill(Text::tr("that change does not fit into “%1”, so it was made in this new input"),
                           document.title())});
    if (apart.isReady()) {
        apart.activity().start({ToolKind::Edit});
    } else {
        apart.activity().startOnceSolved({ToolKind::Edit});
    }
}

void Workspace::openSamples(const ProblemUi& problem) {
    std::string text;
    for (const Option& example : problem.examples()) {
        if (example.id.startsWith("sample")) {
            text.append(text.empty() ? 0 : 1, '\n').append(problem.exampleText(example.id));
        }
    }
    addText(problem.name(), std::move(text), {.problem = &problem.engine()});
}

void Workspace::openExample(const ProblemUi& problem, const Option& example) {
    addText(example.label, problem.exampleText(example.id));
}

void Workspace::openShippedLesson(const ProblemUi& problem) {
    addLesson(*loadLesson(problem.lessonPath()));
}

void Workspace::restore(const Draft& orphan) {
    if (Document* open = documentOf(orphan.path); open && !open->isModified()) {
        remove(open);
    }
    Document* document =
        orphan.isLesson ? static_cast<Document*>(new LessonDocument) : new InputDocument(orphan.name, {});
    add(document);
    connect(&document->file(), &TrackedFile::loaded, this,
            [this, orphan, document] { autosave_.adopt(orphan, *document); });
    document->file().restore(orphan);
    activate(document);
}

LessonDocument& Workspace::lessonForAdding() {
    if (!documents_.contains(lastLesson_.get())) {
        const auto last = std::ranges::find_if(documents_.crbegin(), documents_.crend(), &Document::isLesson);
        lastLesson_ =
            last == documents_.crend() ? &addLesson({}, false) : static_cast<LessonDocument*>(*last);
    }
    return *lastLesson_;
}

void Workspace::addSlide() {
    const auto withInput = [slide = current_->asSlide(),
                            scene = current_->scene()](const Progress&) -> Outcome<Slide> {
        Slide whole = slide;
        whole.input = std::make_shared<const std::string>(scene->problem().engine().write(scene->input()));
        return whole;
    };
    const bool isQuick = current_->isReady() && current_->text()->size() < 100'000;
    Worker::runOnce(this, isQuick, withInput, [this](const Outcome<Slide>& slide) {
        slide ? addToLesson({*slide}) : Q_EMIT failed(slide.error().message);
    });
}

void Workspace::addToLesson(std::vector<Slide> slides) {
    LessonDocument& lesson = lessonForAdding();
    const int count = countOf(slides);
    if (!lesson.addSlides(std::move(slides))) {
        Q_EMIT failed(fill(
            Text::tr("The slide was not added to “%1”: %2"), lesson.title(),
            lesson.state() != Document::State::Loading ? tooLarge() : Text::tr("it is still being opened")));
    } else if (count == 1) {
        Q_EMIT reported(fill(Text::tr("Added as slide %1 of “%2”."), lesson.current() + 1, lesson.title()));
    } else {
        Q_EMIT reported(fill(Text::tr("Added %1 slides to “%2”."), count, lesson.title()));
    }
}

void Workspace::openSlide() {
    const Slide shown = current_->asSlide();
    if (presentation_.document()) {
        interrupted_ = lesson();
    }
    const QString title = current_->heading().title;
    addText(title.isEmpty() ? shown.problem->name() : title, *current_->text(),
            {.problem = &shown.problem->engine(), .view = shown.view});
}

void Workspace::resume() {
    if (LessonDocument* lesson = interrupted()) {
        activate(lesson);
        presentation_.present(lesson);
    }
}

void Workspace::setPanels(PanelsShown panels) {
    panels_ = panels;
    preferences::inputPanel.set(panels.input);
    preferences::sidePanel.set(panels.side);
    Q_EMIT layoutChanged();
}

void Workspace::retranslate() {
    for (Document* document : documents_) {
        document->activity().retranslate();
    }
}

} // namespace stepboard
