#include "ui/document/workspace.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/document/program_tabs.h"
#include "ui/files/case_files.h"
#include "ui/files/no_case.h"
#include "ui/lesson/lesson_file.h"
#include "ui/marks/students.h"
#include "ui/problems/problems.h"

#include <QDir>
#include <QFileInfo>

namespace stepboard {

Workspace::Workspace() : panels_{preferences::inputPanel.get(), preferences::sidePanel.get()} {
    connect(&presentation_, &Presentation::changed, this, [this] {
        if (presentation_.document() == interrupted_) {
            interrupted_.clear();
        }
        Q_EMIT layoutChanged();
    });
}

Workspace::~Workspace() {
    // A lesson refers to the presentation, which would otherwise be destroyed first.
    qDeleteAll(findChildren<Document*>(Qt::FindDirectChildrenOnly));
}

template <typename Type>
Type& Workspace::add(Type* document) {
    if constexpr (std::derived_from<Type, SceneDocument>) {
        connect(document, &SceneDocument::editDidNotFit, this,
                [this, document](const std::string& text) { openEdited(*document, text); });
    }
    document->setParent(this);
    documents_ << document;
    autosave_.watch(*document);
    connect(document, &Document::statusChanged, this, [this, document] { Q_EMIT documentChanged(document); });
    TrackedFile* file = &document->file();
    for (const auto signal : {&TrackedFile::loaded, &TrackedFile::saved}) {
        connect(file, signal, this, [file] {
            if (!file->path().isEmpty()) {
                addRecentFile(file->path());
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
    return *document;
}

Document& Workspace::addDocument(ContentKind kind, const QString& name, const OpenRequest& request) {
    switch (kind) {
    case ContentKind::Lesson:
        return add(new LessonDocument(presentation_));
    case ContentKind::Program:
        return add(new ProgramDocument(name));
    case ContentKind::Marks:
        return add(new MarksDocument);
    case ContentKind::Input:
        break;
    }
    return add(new InputDocument(name, request));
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
    autosave_.unwatch(*document);
    Q_EMIT removed(document);
    document->deleteLater(); // This may be one of its own signals.
}

void Workspace::activate(Document* document) {
    if (document == current_ || (document && !documents_.contains(document))) {
        return;
    }
    presentation_.present(nullptr);
    if (player()) {
        player()->pause();
    }
    current_ = document;
    if (lesson() && !lesson()->isReadyMade()) {
        lastLesson_ = lesson();
    }
    Q_EMIT currentChanged();
}

Player* Workspace::player() const {
    if (program()) {
        return &program()->runs().cursor().player();
    }
    return viewer() ? &viewer()->player() : nullptr;
}

void Workspace::cycle(int direction) {
    if (current_) {
        activate(
            documents_[(documents_.indexOf(current_) + direction + documents_.size()) % documents_.size()]);
    } else if (!documents_.isEmpty()) {
        activate(direction > 0 ? documents_.front() : documents_.back());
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
        Q_EMIT failed(fileError(path, {Text::tr("it is not an ordinary file")}).message);
        return;
    }
    if (QFileInfo(path).isDir() || isZipPath(path)) {
        openFolder(path, QFileInfo(path).isDir() ? std::optional(request) : std::nullopt, activates);
        return;
    }
    if (!document) {
        document = &addDocument(kindOfFile(path), {}, request);
        if (auto* input = qobject_cast<InputDocument*>(document); input && languageOf(path)) {
            reopenIfProgram(*input);
        }
        document->file().open(path);
    }
    activateIf(activates, *document);
}

void Workspace::openFolder(const QString& path, const std::optional<OpenRequest>& request, bool activates) {
    const ProblemUi* likely = scene() ? &scene()->problem() : problemUis().front();
    const auto read = [path, likely,
                       mayBeInputs = request.has_value()](const Progress& progress) -> Outcome<Marks> {
        const Outcome<std::vector<Submission>> files = readSubmissions(path, progress);
        if (!files) {
            return files.error();
        }
        // One program beside its inputs is no class.
        const Marks marks = newMarks(path, *files, *likely);
        const bool isInputs =
            mayBeInputs && std::ranges::count_if(*files, &Submission::isProgram) <= 1 && hasInputFiles(path);
        return isInputs || std::ranges::none_of(marks.students, &Student::isInClass)
                   ? Outcome<Marks>(noProgramsError(path))
                   : marks;
    };
    Worker::runOnce(this, read, [=, this](const Outcome<Marks>& marks) {
        if (marks) {
            const QList<MarksDocument*> open = documentsOfType<MarksDocument>();
            const auto same = std::ranges::find(
                open, marks->origin, [](const MarksDocument* each) { return each->marks().origin; });
            MarksDocument& document = same == open.end() ? add(new MarksDocument) : **same;
            if (same == open.end()) {
                document.setContent(*marks);
            }
            activateIf(activates, document);
        } else if (request) {
            const auto load = [path, why = marks.error()] {
                return hasInputFiles(path) ? asContent(loadFolder(path)) : why;
            };
            addInput(classNameOf(path), load, *request, activates);
        } else {
            Q_EMIT failed(marks.error().message);
        }
    });
}

void Workspace::openClass(const QString& origin) {
    openFolder(origin, std::nullopt, true);
}

InputDocument& Workspace::addUnsavedInput(const QString& name, const OpenRequest& request) {
    QString unique = name;
    for (int number = 2; std::ranges::count(documents_, unique, &Document::title) > 0; ++number) {
        unique = fill("%1 (%2)", name, number);
    }
    return add(new InputDocument(unique, request));
}

void Workspace::activateIf(bool activates, Document& document) {
    if (activates || !current_) {
        activate(&document);
    }
}

InputDocument& Workspace::addInput(const QString& name, TrackedFile::Maker maker, const OpenRequest& request,
                                   bool activates) {
    InputDocument& document = addUnsavedInput(name, request);
    document.file().make(std::move(maker));
    activateIf(activates, document);
    return document;
}

void Workspace::addInput(const QString& name, const Problem& problem, std::function<AnyInput()> make,
                         const Settings& settings) {
    const auto write = [&problem, make = std::move(make)] {
        return Content(InputFile{std::make_shared<const std::string>(problem.write(make()))});
    };
    addInput(name, write, {.problem = &problem, .view = {{.settings = settings}}});
}

InputDocument& Workspace::addText(const QString& name, std::string text, const OpenRequest& request,
                                  bool activates) {
    InputDocument& document = addUnsavedInput(name, request);
    document.setContent(InputFile{std::make_shared<const std::string>(std::move(text))});
    activateIf(activates, document);
    return document;
}

LessonDocument& Workspace::addLesson(Lesson lesson, bool activates) {
    auto& document = add(new LessonDocument(presentation_));
    document.setContent(std::move(lesson));
    activateIf(activates, document);
    return document;
}

void Workspace::addPasted(const QString& name, std::function<QByteArray()> bytes) {
    reopenIfProgram(
        addInput(name, [name, bytes = std::move(bytes)] { return asContent(parsePasted(name, bytes())); }));
}

void Workspace::openSelection(const SceneDocument& document, Span span) {
    if (span.length == 0) {
        Q_EMIT reported(Text::tr("First select a case in the text."));
        return;
    }
    addPasted(Text::tr("Selection"),
              [text = document.text(), span] { return uncommentedExcerpt(*text, span); });
}

void Workspace::openEdited(const SceneDocument& document, std::string text) {
    const Slide shown = document.asSlide();
    InputDocument& separate = addText(Text::tr("Edited case"), std::move(text),
                                      {.problem = &shown.problem->engine(), .view = shown.view});
    separate.history().resetClean(); // It holds the edit, which no file has.
    separate.setNotices(
        {fill(Text::tr("that change cannot be stored in “%1”, so it was made in this new input"),
              document.title())});
    separate.viewer().startWhenSolved({ToolKind::Edit});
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
    auto& lesson = add(new LessonDocument(presentation_));
    lesson.markAsReadyMade();
    lesson.setContent(*loadLesson(problem.lessonPath()));
    activate(&lesson);
}

ProgramDocument& Workspace::openProgram(const QString& path) {
    const QList<ProgramDocument*> open = documentsOfType<ProgramDocument>();
    const auto found = std::ranges::find(
        open, QFileInfo(path), [](const ProgramDocument* each) { return QFileInfo(each->file().path()); });
    auto* document = found == open.end() ? &add(new ProgramDocument({})) : *found;
    if (found == open.end()) {
        document->file().open(path);
    }
    activate(document);
    return *document;
}

ProgramDocument& Workspace::addProgram(const QString& name, std::string source, const CheckForm& form) {
    ProgramDocument& document = add(new ProgramDocument(name));
    document.setForm(form);
    document.setContent(InputFile{std::make_shared<const std::string>(std::move(source))});
    activate(&document);
    return document;
}

void Workspace::reopenIfProgram(InputDocument& input) {
    const auto decide = [this, &input] {
        const std::shared_ptr<const ParsedText>& parsed = input.solver().parsed();
        if (parsed && documents_.contains(&input) && input.revision() == 0 && isProgramWithoutCase(*parsed) &&
            countOf(*input.text()) <= maxSourceBytes) {
            reopenAsProgram(*this, input);
        }
    };
    connect(&input.viewer(), &Viewer::sceneChanged, &input, decide, Qt::QueuedConnection);
}

void Workspace::restore(const Draft& orphan) {
    if (Document* open = documentOf(orphan.path); open && !open->hasUnsavedWork()) {
        remove(open);
    }
    Document* document = &addDocument(orphan.kind, orphan.name);
    connect(&document->file(), &TrackedFile::loaded, this,
            [this, orphan, document] { autosave_.adopt(orphan, *document); });
    document->restore(orphan);
    activate(document);
}

LessonDocument* Workspace::lessonForAdding() const {
    if (documents_.contains(lastLesson_.get())) {
        return lastLesson_;
    }
    QList<LessonDocument*> own = documentsOfType<LessonDocument>();
    own.removeIf([](const LessonDocument* each) { return each->isReadyMade(); });
    return own.isEmpty() ? nullptr : own.back();
}

void Workspace::addSlideOf(SceneDocument& document, const std::function<void()>& done) {
    const auto withInput = [slide = document.asSlide(),
                            scene = document.scene()](const Progress&) -> Outcome<Slide> {
        Slide whole = slide;
        whole.input = std::make_shared<const std::string>(scene->problem().engine().write(scene->input()));
        return whole;
    };
    const QPointer input(qobject_cast<InputDocument*>(&document));
    Worker::runOnce(this, withInput, [this, input, done](const Outcome<Slide>& slide) {
        if (!slide) {
            Q_EMIT failed(slide.error().message);
        } else if (addToLesson(*slide) && input) {
            input->setSavedInk(slide->ink);
        }
        if (done) {
            done();
        }
    });
}

bool Workspace::addToLesson(const Slide& slide) {
    LessonDocument& lesson = lessonForAdding() ? *lessonForAdding() : addLesson({}, false);
    setLessonForAdding(lesson);
    if (!lesson.addSlides({slide})) {
        Q_EMIT failed(fill(Text::tr("The slide was not added to “%1”: %2"), lesson.title(),
                           lesson.isLoading() ? Text::tr("it is still being opened") : tooLargeMessage()));
        return false;
    }
    Q_EMIT reported(fill(Text::tr("Added as slide %1 of “%2”."), lesson.slideIndex() + 1, lesson.title()));
    return true;
}

void Workspace::openSlideAsInput() {
    const LessonDocument& source = *lesson();
    const Slide shown = source.asSlide();
    if (presentation_.document()) {
        interrupted_ = lesson();
    }
    const QString title = source.pageText().title;
    addText(title.isEmpty() ? shown.problem->name() : title, *source.text(),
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

void Workspace::retranslate() const {
    for (SceneDocument* document : documentsOfType<SceneDocument>()) {
        document->viewer().retranslate();
    }
}

} // namespace stepboard
