#include "app/check_flags.h"
#include "app/input_reporter.h"
#include "app/qt_start.h"
#include "app/recording.h"
#include "app/view_flags.h"
#include "ui/base/text.h"
#include "ui/files/input_file.h"
#include "ui/files/saving.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/lesson_sheets.h"
#include "ui/replay/replay_page.h"

#include <QRegularExpression>

namespace stepboard {
namespace {

QStringList layoutIds() {
    return mapToList<QStringList>(sheetLayoutIds, [](const std::string_view id) { return toText(id); });
}

std::optional<QSize> sizeFrom(Arguments& arguments) {
    static const QRegularExpression pattern(R"(^(\d+)[xX×](\d+)$)");
    const std::map<QString, QSize> presets{{"slide", slideSize}, {"blog", blogSize}, {"a4", a4Size}};
    const QString text = arguments.text("size");
    if (const QRegularExpressionMatch match = pattern.match(text); match.hasMatch()) {
        return QSize(match.captured(1).toInt(), match.captured(2).toInt());
    }
    if (arguments.has("size") && !presets.contains(text)) {
        arguments.setValueError("size",
                                fill(Text::tr("WxH with each side from %1 to %2, or slide, blog or a4"),
                                     allowedImageSides.low, QString::number(allowedImageSides.high)));
    }
    return presets.contains(text) ? std::optional(presets.at(text)) : std::nullopt;
}

ExportOptions optionsFrom(Arguments& arguments) {
    ExportOptions options{.layout = static_cast<SheetLayout>(std::max<qsizetype>(
                              0, layoutIds().indexOf(arguments.oneOf("layout", layoutIds())))),
                          .maxFrames = arguments.number("frames", allowedFrameCounts),
                          .size = sizeFrom(arguments),
                          .theme = themeFrom(arguments),
                          .transparent = arguments.has("transparent"),
                          .title = arguments.text("title"),
                          .copies = arguments.number("copies", allowedCopyCounts),
                          .seed = arguments.seed(),
                          .questions = arguments.texts("question")};
    for (const QString flag : {"copies", "seed", "question"}) {
        if (arguments.has(flag) && options.layout != SheetLayout::Worksheet) {
            arguments.setError(fill(Text::tr("--%1 needs --layout worksheet"), flag));
        }
    }
    options.stepSeconds = arguments.seconds("step-time", minStepSeconds, maxStepSeconds);
    const QStringList ends = arguments.text("steps").split("..");
    if (ends.size() == 2 && stepFrom(ends[0]) && stepFrom(ends[1])) {
        options.steps = {*stepFrom(ends[0]), *stepFrom(ends[1])};
    } else if (arguments.has("steps")) {
        arguments.setValueError("steps", Text::tr("a range such as 0..12 or 3..end"));
    }
    if (arguments.has("step") && arguments.has("steps")) {
        arguments.setError(Text::tr("--step and --steps cannot both be given"));
    }
    return options;
}

struct Inputs {
    const ProblemUi* problem = nullptr;
    std::vector<AnyInput> cases{};
};

/// The text and its tokens are let go before anything is drawn. An empty failure has been told already.
Outcome<Inputs> readFile(const QString& path, const OpenRequest& opening, bool everyCase) {
    const Method& method = opening.view.base.settings.method;
    const Outcome<InputReporter> file = InputReporter::open(path, opening, {.caseExists = true});
    if (!file) {
        return file.error();
    }
    Inputs inputs{&file->problem()};
    for (const Case& inputCase :
         everyCase ? std::span(file->cases()) : std::span(file->cases()).subspan(opening.caseIndex, 1)) {
        if (!file->reportCase(inputCase)) {
            return Failure{};
        }
        inputs.cases.push_back(inputCase.input);
        file->reportAnswer(inputCase,
                           inputCase.statedAnswers.empty()
                               ? Answer()
                               : inputs.problem->engine().answer(inputCase.input, method),
                           method);
    }
    return inputs;
}

Outcome<Sheets> plan(const QString& path, const OpenRequest& opening, bool everyCase, ExportOptions options,
                     const Format& format) {
    if (isLessonPath(path)) {
        const Outcome<Lesson> lesson = loadLesson(path);
        return lesson ? planLessonExport(*lesson, options, format.use) : lesson.error();
    }
    const Outcome<Inputs> inputs = readFile(path, opening, everyCase);
    if (!inputs) {
        return inputs.error();
    }
    ViewRequest request = opening.view;
    const ScenePtr scene = inputs->problem->solveWith(inputs->cases.front(), request.base.settings);
    // A mistake is shown where it first matters, if it ever does.
    if (scene->mistake().empty() || scene->track(request.base).initialStep == 0) {
        request.step = request.step.value_or(lastStep);
    }
    options.cases = inputs->cases;
    const Outcome<ViewState> view = request.resolve(*scene);
    return view ? planExport(scene, *view, options, format) : view.error();
}

/// Records the program of `--program`, and plans the export of its run. `compiles` is cleared if it does not.
Outcome<Sheets> planProgram(const Arguments& arguments, const OpenRequest& opening,
                            const ExportOptions& options, const Format& format, bool& compiles) {
    const Outcome<ReplayPtr> replay =
        recordFile(arguments.text("program"), arguments.operands().front(), opening, arguments);
    if (!replay) {
        return replay.error();
    }
    const std::optional<QString>& errors = (*replay)->recording().compileErrors;
    compiles = !errors;
    return errors ? Failure{printable(*errors)} : planReplayExport(*replay, options, format);
}

void refuseFlagsOfFigures(Arguments& arguments) {
    const QStringList allowed{"o",           "output", "frames",  "size",      "theme",
                              "transparent", "lang",   "program", "problem",   "case",
                              "rule",        "step",   "steps",   "step-time", "no-confine"};
    for (const QString& flag : arguments.givenFlags()) {
        if (!allowed.contains(flag)) {
            arguments.setError(fill(Text::tr("--%1 does not apply to a program's run"), flag));
        }
    }
}

/// A lesson's slides hold their own views, so only the flags about the file as a whole apply to one.
void refuseFlagsOfInputs(Arguments& arguments, const ExportOptions& options) {
    QStringList allowed{"o", "output", "frames", "size", "theme", "transparent", "title", "lang"};
    allowed += options.layout == SheetLayout::Figure ? QStringList("layout") : QStringList();
    for (const QString& flag : arguments.givenFlags()) {
        if (!allowed.contains(flag)) {
            arguments.setError(fill(Text::tr("--%1 applies to an input, and this is a lesson"),
                                    flag == "layout" ? flag + ' ' + arguments.text(flag) : flag));
        }
    }
}

Outcome<> checkTargets(const Sheets& sheets, const Format& format, const QStringList& files,
                       const QString& input, const QString& program) {
    const Outcome<> apart = checkNotAnInput(files, {input == "-" ? "/dev/stdin" : input, program});
    return apart ? checkAnswerKeysMayBeReplaced(sheets, format, files) : apart;
}

int runExport(Arguments& arguments) {
    const bool hasProgram = arguments.has("program");
    OpenRequest opening = hasProgram && hasNoProblem(arguments)
                              ? OpenRequest{.view = {.step = stepFrom(arguments.text("step"))}}
                              : openRequestFrom(arguments);
    ExportOptions options = optionsFrom(arguments);
    const QString path = arguments.operands().value(0);
    const QString output = arguments.text("output");
    if (arguments.operands().size() != 1 || output.isEmpty()) {
        arguments.setError(Text::tr("expected one input file, and -o with the file to write"));
    }
    if (isLessonPath(path)) {
        refuseFlagsOfInputs(arguments, options);
    } else if (hasProgram) {
        refuseFlagsOfFigures(arguments);
    }
    if (!arguments.error().isEmpty()) {
        return failUsage(arguments);
    }
    const Outcome<const Format*> format = formatOf(output);
    if (!format) {
        return reportFailure(format.error());
    }
    if (const Outcome<Sheets> blank = blankSheets(options); !blank) {
        return reportFailure(blank.error());
    }
    if (((*format)->use != Format::Use::Stills || hasProgram) && opening.view.step) {
        options.steps = {*opening.view.step, *opening.view.step};
    }

    opening.view.base.parts = {!arguments.has("no-title"), !arguments.has("no-caption"),
                               !arguments.has("no-legend"), arguments.has("code")};

    const auto application = startOffscreen();
    warnIfHangulIsMissing();
    const bool everyCase = options.layout == SheetLayout::Worksheet && !arguments.has("case");
    bool compiles = true;
    Outcome<Sheets> sheets = hasProgram ? planProgram(arguments, opening, options, **format, compiles)
                                        : plan(path, opening, everyCase, options, **format);
    if (!sheets) {
        const ExitStatus status = reportFailure(sheets.error());
        return compiles ? status : ProgramFailed;
    }
    const QStringList targets = outputFilesFor(*sheets, **format, output);
    if (const Outcome<> allowed = checkTargets(*sheets, **format, targets, path, arguments.text("program"));
        !allowed) {
        return reportFailure(allowed.error());
    }
    sheets->notes << leftoverFilesNote(output, targets);
    sheets->notes.removeAll(QString());
    for (const QString& note : sheets->notes) {
        printMessage(InputMessage{{}, note}.withFile(displayPath(output), Text::tr("note:") + ' '));
    }
    QStringList notes;
    sheets->onNotes = [&notes](const QStringList& more) { notes << more; };
    const Progress& progress = interruptibleProgress();
    const Outcome<QStringList> files = [&] {
        const ProgressLine line(progress);
        return writeSheets(*sheets, output, progress);
    }();
    notes.removeDuplicates();
    for (const QString& note : notes) {
        printMessage(InputMessage{{}, note}.withFile(displayPath(path), Text::tr("note:") + ' '));
    }
    if (files && files->size() > 1) {
        printMessage(fill(Text::tr("wrote %1 files, from %2 to %3"), files->size(),
                          displayPath(files->front()), displayPath(files->back())));
    }
    return files ? Success : reportFailure(files.error());
}

} // namespace

Command exportCommand() {
    const Flags own{
        {{"o", "output"},
         "OUT",
         fill(Text::tr("The file to write; its extension sets the format: %1"), supportedExtensions())},
        {{"program"}, "SOURCE", Text::tr("Draw this program's run on the input. Steps then count its lines")},
        noConfineFlag(),
        {{"layout"}, layoutIds().join('|'), Text::tr("The page layout (default figure)")},
        {{"steps"}, "A..B", Text::tr("A range: frames, pages, slides or numbered files. B may be “end”")},
        {{"frames"}, "N", Text::tr("The maximum number of frames, pages or storyboard pictures")},
        {{"step-time"},
         "SECONDS",
         Text::tr("How long a GIF shows each step (default: long enough to read its caption)")},
        {{"copies"},
         "N",
         Text::tr("Make N different worksheets like the input, with their answer keys in OUT-key")},
        {{"seed"}, "S", Text::tr("The seed (default 1)")},
        {{"question"},
         "TEXT",
         Text::tr("Add your own question to the worksheet. Repeat the flag for more questions")},
        {{"size"},
         "WxH|slide|blog|a4",
         Text::tr("The size in pixels (default 1920x1080, and A4 for a worksheet)")},
        {{"title"}, "TEXT", Text::tr("A title to use instead of the problem's name")},
        {{"code"}, {}, Text::tr("Put the code and the state beside the picture")},
        {{"no-title"}, {}, Text::tr("Leave out the title and the answer")},
        {{"no-caption"}, {}, Text::tr("Leave out the caption")},
        {{"no-legend"}, {}, Text::tr("Leave out the legend")},
        {{"transparent"}, {}, Text::tr("Leave out the background")}};
    return {"export",
            {"export FILE -o OUT"},
            Text::tr("Write a picture of an input, by default at its last step; or an animation, slides, a "
                     "page for students or worksheets."),
            own + caseFlags() + settingFlags(true) + viewFlags(),
            runExport};
}

} // namespace stepboard
