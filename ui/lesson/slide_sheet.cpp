#include "ui/lesson/slide_sheet.h"

#include "ui/base/text.h"
#include "ui/scene/challenge_pages.h"
#include "ui/scene/exercises.h"

namespace stepboard {
namespace {

constexpr int slideCentiseconds = 400;

struct SlideState {
    ScenePtr scene;
    ViewState view{};
    std::optional<Ballot> ballot{};
    QStringList notes{};
    std::optional<Question> question{};
};

void showQuestion(SlideState& shown, const Slide& slide, int number, bool isRevealed,
                  const Progress& progress) {
    const auto exercises = shown.scene->exercises();
    const QString kind = exercises->kindOrFirst(slide.question);
    if (kind != slide.question) {
        shown.notes << fill(Text::tr("slide %1 asks “%2”, because it has no question “%3”"), number, kind,
                            slide.question);
    }
    const Question question = exercises->question(kind, shown.view, nullptr);
    if (const Settings& asked = question.askedView.settings; asked != shown.view.settings) {
        shown.scene = slide.problem->solveWith(shown.scene->input(), asked, progress);
    }
    shown.view = shown.scene->clamped(isRevealed ? question.revealedViewFor({}) : question.askedView);
    shown.view.concealed = !isRevealed;
    shown.view.prompt = isRevealed ? question.explanation : question.prompt;
    shown.question = question;
    if (slide.vote && !question.options.isEmpty()) {
        shown.ballot = Ballot{question.options, question.correctNumbers};
    }
}

void showFigure(SlideState& shown, const Slide& slide, int number, const SlideStage& stage,
                const Moves& moves, const Progress& progress) {
    const ViewRequest request = viewRequestAt(slide, stage);
    shown.notes = slide.settingWarnings(number);
    if (const Outcome<ViewState> asked = request.resolve(*shown.scene); !asked) {
        shown.notes << fill(Text::tr("slide %1 is shown at its start: %2"), number, asked.error().message);
    }
    shown.view = request.resolveOrDefault(*shown.scene);
    if (!slide.challenge.isEmpty()) {
        ChallengePage page = stage.isRevealed
                                 ? solutionPage(*slide.problem, slide.challenge)
                                 : askingPage(*slide.problem, shown.scene->input(), slide.challenge);
        page.adoptChoicesOf(shown.view);
        shown.scene = page.scene;
        shown.view = page.view;
        return;
    }
    if (slide.isGame) {
        shown.scene =
            makeGameScene(shown.scene, shown.scene->exercises()->play(shown.view, std::array{moves}));
        shown.view.position.step = countOf(moves);
    } else if (!slide.question.isEmpty() && SlideSequence(slide).showsQuestion(stage)) {
        showQuestion(shown, slide, number, stage.isRevealed, progress);
    } else if (stage.isRevealed) {
        const Step end = shown.scene->track(shown.view).length;
        if (std::exchange(shown.view.position.step, end) != end && !shown.scene->keepsSelection()) {
            shown.view.selection.reset();
        }
    }
    shown.view.parts = slide.view.base.parts;
    shown.view.isExperiment = slide.controlsFormula();
}

} // namespace

Ballot ballotOf(const Poll& poll) {
    Ballot ballot{mapToList<QStringList>(poll.options, &LocalizedText::get)};
    ballot.reason = poll.explanation.get();
    if (poll.correctOption) {
        ballot.correctOptions = {*poll.correctOption};
    }
    return ballot;
}

ScenePtr sceneOf(const Slide& slide, const AnyInput& input, const Progress& progress) {
    return slide.problem ? slide.problem->solveWith(input, slide.view.base.settings, progress) : nullptr;
}

Sheet sheetOf(const Slide& slide, int number, ScenePtr scene, const SlideText& text, const SlideStage& stage,
              const Progress& progress, const Moves& moves) {
    SlideState shown{std::move(scene)};
    if (shown.scene) {
        showFigure(shown, slide, number, stage, moves, progress);
    }
    if (slide.hasOwnVote() && SlideSequence(slide).showsQuestion(stage)) {
        shown.ballot = ballotOf(*slide.vote);
    }
    if (shown.ballot) {
        shown.ballot->isRevealed = stage.isRevealed;
    }
    shown.view.ink = slide.ink;
    PageText pageText{slide.title.get(), slide.note.get(),
                      text.sideTextAt(stage.textStop, slide.revealsByItem, shown.ballot), slide.pageStyle()};
    Sheet sheet = sheetOf(
        {shown.scene, pageText, number - 1, slide.speakerNotes.get(), shown.question, stage.isRevealed},
        shown.view);
    sheet.centiseconds = slideCentiseconds;
    sheet.notes = shown.notes;
    return sheet;
}

QImage thumbnailOf(const Slide& slide, const SlideStage& stage, QSize size, const Theme& theme,
                   const Progress& progress) {
    const Outcome<AnyInput> input = slide.readInput();
    const Sheet sheet = sheetOf(slide, 1, input ? sceneOf(slide, *input, progress) : nullptr,
                                SlideText(slide), stage, progress);
    return Sheets{.makeSheet = {}, .size = size, .theme = &theme, .progress = &progress}.image(sheet);
}

} // namespace stepboard
