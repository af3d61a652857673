#include "ui/document/workspace.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/check/report.h"
#include "ui/files/case_files.h"
#include "ui/files/no_case.h"
#include "ui/lesson/lesson_file.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace stepboard {
namespace {

Outcome<Content> contentOf(const Outcome<InputFile>& file) {
    return file ? Outcome<Content>(*file) : file.error();
}

} // namespace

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

Document* Workspace::addDocument(ContentKind kind, const QString& name, const OpenRequest& request) {
    if (kind == ContentKind::Program) {
        auto* program = new ProgramDocument(name);
        connect(&program->runs(), &ProgramRuns::checked, this, [this, program](const CheckResult& result) {
            if (!program->isModified()) {
                grading_.updateResult(program->form(), result);
            }
        });
        add(program);
        return program;
    }
    SceneDocument* document = nullptr;
    if (kind == ContentKind::Lesson) {
        document = new LessonDocument(presentation_);
    } else {
        document = new InputDocument(name, request);
    }
    connect(document, &SceneDocument::editDidNotFit, this,
            [this, document](const std::string& text) { openEdited(*document, text); });
    add(document);
    return document;
}

void Workspace::add(Document* document) {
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
    if (QFileInfo(path).isDir()) {
        openFolder(path, request, activates);
        return;
    }
    if (!document) {
        document = addDocument(isLessonPath(path) ? ContentKind::Lesson : ContentKind::Input, {}, request);
        if (auto* input = qobject_cast<InputDocument*>(document); input && languageOf(path)) {
            reopenIfProgram(*input);
        }
        document->file().open(path);
    }
    activateIf(activates, *document);
}

void Workspace::openFolder(const QString& path, const OpenRequest& request, bool activates) {
    const auto list = [path](const Progress&) {
        Outcome<Roster> roster = Roster::fromFolder(path);
        // One program beside its inputs is no class.
        return roster && roster->submissions.size() == 1 && hasInputFiles(path) ? Failure{} : roster;
    };
    Worker::runOnce(this, list, [=, this](const Outcome<Roster>& roster) {
        if (roster) {
            offerClass(roster);
        } else {
            const auto load = [path] { return contentOf(loadFolder(path)); };
            addInput(QDir(QDir(path).absolutePath()).dirName(), load, request, activates);
        }
    });
}

InputDocument& Workspace::addUnsavedInput(const QString& name, const OpenRequest& request) {
    QString unique = name;
    for (int number = 2; std::ranges::count(documents_, unique, &Document::title) > 0; ++number) {
        unique = fill("%1 (%2)", name, number);
    }
    return static_cast<InputDocument&>(*addDocument(ContentKind::Input, unique, request));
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
    auto& document = static_cast<LessonDocument&>(*addDocument(ContentKind::Lesson));
    document.setContent(std::move(lesson));
    activateIf(activates, document);
    return document;
}

void Workspace::addPasted(const QString& name, std::function<QByteArray()> bytes) {
    reopenIfProgram(
        addInput(name, [name, bytes = std::move(bytes)] { return contentOf(parsePasted(name, bytes())); }));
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
    auto& lesson = static_cast<LessonDocument&>(*addDocument(ContentKind::Lesson));
    lesson.markAsReadyMade();
    lesson.setContent(*loadLesson(problem.lessonPath()));
    activate(&lesson);
}

ProgramDocument& Workspace::openProgram(const QString& path) {
    const QList<ProgramDocument*> open = documentsOfType<ProgramDocument>();
    const auto found = std::ranges::find(
        open, QFileInfo(path), [](const ProgramDocument* each) { return QFileInfo(each->file().path()); });
    auto* document =
        found == open.end() ? static_cast<ProgramDocument*>(addDocument(ContentKind::Program)) : *found;
    if (found == open.end()) {
        document->file().open(path);
    }
    activate(document);
    return *document;
}

void Workspace::openStarter(const ProblemUi* problem, const QString& extension) {
    QFile starter(problem ? problem->resource("starters/starter." + extension) : QString());
    const QString text = problem && starter.open(QFile::ReadOnly | QFile::Text)
                             ? QString::fromUtf8(starter.readAll())
                             : QString();
    auto& document = static_cast<ProgramDocument&>(
        *addDocument(ContentKind::Program, (problem ? problem->id() : "program") + '.' + extension));
    document.setForm({problem});
    const QString filled =
        QString(text).replace(QRegularExpression("( *)(#|//) TODO"), R"(\1\2 )" + starterPrompt() + "\n\\1");
    document.setContent(InputFile{std::make_shared<const std::string>(filled.toStdString())});
    activate(&document);
}

void Workspace::reopenAsProgram(SceneDocument& document) {
    const QString path = document.file().path();
    const bool wasCurrent = current_ == &document;
    Document* before = current_;
    if (languageOf(path) && !document.isModified()) {
        openProgram(path);
    } else {
        Document* program = addDocument(ContentKind::Program, "program." + guessExtension(*document.text()));
        program->setContent(InputFile{document.text()});
        program->history().resetClean(); // No file has it under this name.
        activate(program);
    }
    remove(&document);
    if (!wasCurrent) {
        activate(before);
    }
}

void Workspace::reopenIfProgram(InputDocument& input) {
    const auto decide = [this, &input] {
        const std::shared_ptr<const ParsedText>& parsed = input.solver().parsed();
        if (parsed && documents_.contains(&input) && input.revision() == 0 && isProgramWithoutCase(*parsed) &&
            countOf(*input.text()) <= maxSourceBytes) {
            reopenAsProgram(input);
        }
    };
    connect(&input.viewer(), &Viewer::sceneChanged, &input, decide, Qt::QueuedConnection);
}

void Workspace::restore(const Draft& orphan) {
    if (Document* open = documentOf(orphan.path); open && !open->hasUnsavedWork()) {
        remove(open);
    }
    Document* document = addDocument(orphan.kind, orphan.name);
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
        } else if (addToLesson({*slide}) && input) {
            input->setSavedInk(slide->ink);
        }
        if (done) {
            done();
        }
    });
}

bool Workspace::addToLesson(std::vector<Slide> slides) {
    LessonDocument& lesson = lessonForAdding() ? *lessonForAdding() : addLesson({}, false);
    setLessonForAdding(lesson);
    const int count = countOf(slides);
    if (!lesson.addSlides(std::move(slides))) {
        Q_EMIT failed(fill(Text::tr("The slide was not added to “%1”: %2"), lesson.title(),
                           lesson.isLoading() ? Text::tr("it is still being opened") : tooLargeMessage()));
        return false;
    }
    Q_EMIT reported(
        count == 1 ? fill(Text::tr("Added as slide %1 of “%2”."), lesson.slideIndex() + 1, lesson.title())
                   : fill(Text::tr("Added %1 slides to “%2”."), count, lesson.title()));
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

void Workspace::openProgramInput() {
    const ProgramDocument& source = *program();
    const Problem& problem = source.form().problem->engine();
    const std::string text = problem.write(source.parsedInput());
    const CheckResult* result = source.runs().result();
    if (!result || !result->counterexample() || result->counterexample()->text != text) {
        addText(source.form().problem->name(), text,
                {.problem = &problem, .view = {{.settings = {source.form().rules}}}});
        return;
    }
    addText(Text::tr("Failing input"), text, {.problem = &problem, .view = result->counterexampleView()})
        .setNote([checked = *result] { return expectedAndGotText(checked); });
}

void Workspace::openClass(const QString& folder) {
    const auto list = [folder](const Progress&) { return Roster::fromFolder(folder); };
    Worker::runOnce(this, list, std::bind_front(&Workspace::offerClass, this));
}

void Workspace::offerClass(const Outcome<Roster>& roster) {
    if (!roster) {
        Q_EMIT failed(roster.error().message);
    } else if (grading_.hasUnsavedMarks() && !grading_.isSameClass(*roster)) {
        Q_EMIT classReplaceRequested(*roster);
    } else {
        replaceClass(*roster);
    }
}

void Workspace::replaceClass(const Roster& roster) {
    grading_.open(roster, scene() ? &scene()->problem() : nullptr);
    Q_EMIT classShowRequested();
}

void Workspace::checkSelectedSubmission() {
    if (const CheckResult* result = grading_.selectedResult()) {
        ProgramDocument& document = openProgram(grading_.roster().folder + '/' + result->file);
        const auto adopt = [&document, form = grading_.form(), marked = *result] {
            document.adoptResult(form, marked);
        };
        if (document.isLoading()) {
            connect(&document.file(), &TrackedFile::loaded, &document, adopt);
        } else {
            adopt();
        }
    }
}

void Workspace::addMistakeSlides() {
    addToLesson(grading_.reviewSlides());
    activate(lastLesson_);
}

} // namespace stepboard
