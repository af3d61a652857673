#include "ui/document/program_document.h"

#include "engine/problems.h"
#include "ui/document/text_change.h"
#include "ui/files/messages.h"
#include "ui/files/no_case.h"
#include "ui/problems/problems.h"

#include <QFileInfo>

namespace stepboard {

ProgramDocument::ProgramDocument(QString name) : Document(ContentKind::Program), name_(std::move(name)) {
    connect(&runs_, &ProgramRuns::changed, this, &Document::statusChanged);
    connect(&runs_, &ProgramRuns::checked, this, &ProgramDocument::replayAfter);
}

QString ProgramDocument::title() const {
    return file().path().isEmpty() ? name_ : QFileInfo(file().path()).fileName();
}

QString ProgramDocument::pathToSave(const QString& typed) const {
    return languageOf(typed) ? typed : typed + '.' + QFileInfo(title()).suffix();
}

Draft ProgramDocument::draft() const {
    Draft described = Document::draft();
    described.problem = form_.problem ? form_.problem->id() : QString();
    described.input = input_;
    return described;
}

void ProgramDocument::restore(const Draft& draft) {
    isRestored_ = true;
    setForm({findProblemUi(draft.problem)});
    setInput(draft.input);
    Document::restore(draft);
}

void ProgramDocument::initContent(const Content& content) {
    source_ = std::get<InputFile>(content);
    if (!form_.problem && !isRestored_) {
        setForm({problemNamedIn(file().path().isEmpty() ? name_ : file().path(), *source_.text)});
    }
}

void ProgramDocument::replaceContent(const Content& content) {
    const QString text = toText(*std::get<InputFile>(content).text);
    if (text != source().text) {
        setText(text);
        if (checksOnReload_) {
            check();
        }
    }
}

void ProgramDocument::adoptFormat(const Content& stored) {
    source_.format = std::get<InputFile>(stored).format;
}

SourceFile ProgramDocument::source() const {
    // A damaged draft may have any name.
    return {title(), toText(*source_.text),
            languageOf(languageOf(title()) ? title() : '.' + guessExtension(*source_.text))};
}

void ProgramDocument::setText(const QString& text, int gesture) {
    const std::string bytes = text.toStdString();
    if (countOf(bytes) > maxSourceBytes) {
        setNotices({fill(Text::tr("that change was not made: %1"), sourceTooLargeMessage())});
        Q_EMIT contentChanged(); // The editor goes back to the text that is kept.
    } else if (bytes != *source_.text) {
        const auto replace = [this](Span removed, std::string_view inserted) {
            source_.text = std::make_shared<const std::string>(
                std::string(*source_.text).replace(removed.offset, removed.length, inserted));
        };
        history().push(new TextChange([this] { return source_.text; }, minimalEdit(*source_.text, bytes),
                                      gesture, replace));
    }
}

void ProgramDocument::setForm(const CheckForm& form) {
    const CheckForm before = std::exchange(form_, form);
    if (form == before) {
        return;
    }
    checksOnReload_ = false;
    runs_.clear();
    if (form.problem != before.problem) {
        hintsShown_ = 0;
        showsStatement_ = true;
        setInput(form.problem ? toText(form.problem->exampleText("sample-1")) : input_);
    }
    Q_EMIT statusChanged();
}

void ProgramDocument::setInput(const QString& input) {
    input_ = input;
    parsed_ = {};
    inputError_.clear();
    if (form_.problem) {
        const ParsedText text = read(std::make_shared<const std::string>(input.toStdString()), problems(),
                                     {&form_.problem->engine()});
        if (const Diagnostic* error = text.firstError()) {
            inputError_ = describeDiagnostic(*error, text).withLine();
        } else if (!text.cases.empty()) {
            parsed_ = text.cases.front().input;
        }
    }
    inputToRun_ = parsed_.isEmpty() ? input.toStdString() : form_.problem->engine().write(parsed_);
    Q_EMIT statusChanged();
}

void ProgramDocument::check() {
    CheckRequest request = form_.request();
    request.source = file().path().isEmpty() ? title() : file().path();
    request.unsavedSource = source();
    checksOnReload_ = true;
    showsStatement_ = false;
    runs_.check(request);
}

void ProgramDocument::showRun(const ReplayPtr& replay) {
    showsStatement_ = false;
    setInput(toText(replay->recording().request.input));
    runs_.cursor().show(replay);
}

void ProgramDocument::replayAfter(const CheckResult& result) {
    const std::optional<Trial>& failure = result.report.failure;
    if (result.compileErrors || result.source.text != source().text ||
        (failure && countOf(failure->text) > longestShownInput)) {
        return;
    }
    if (failure) {
        setInput(toText(failure->text));
    }
    if (result.replay && !result.replay->recording().isTruncated()) {
        runs_.cursor().show(result.replay);
    } else {
        recordInput();
    }
}

void ProgramDocument::run() {
    showsStatement_ = false;
    runs_.forgetResult();
    recordInput();
}

void ProgramDocument::recordInput() {
    runs_.record({source(), inputToRun_, form_.problem, parsed_, form_.rules, form_.isConfined});
}

void ProgramDocument::setShowsStatement(bool shows) {
    showsStatement_ = shows;
    Q_EMIT statusChanged();
}

void ProgramDocument::showNextHint() {
    ++hintsShown_;
    Q_EMIT statusChanged();
}

} // namespace stepboard
