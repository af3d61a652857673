#include "ui/lesson/slide_sheet.h"

#include "ui/base/text.h"
#include "ui/scene/classroom.h"

namespace stepboard {
namespace {

constexpr int slideCentiseconds = 400;

struct Shown {
    ScenePtr scene;
    ViewState view{};
    std::optional<Ballot> ballot{};
    QStringList notes{};
    std::optional<Question> question{};
};

void ask(Shown& shown, const Slide& slide, int number, bool isRevealed, const Progress& progress) {
    const auto classroom = shown.scene->classroom();
    const QString kind = classroom->kindOrFirst(slide.question);
    if (kind != slide.question) {
        shown.notes << fill(Text::tr("slide %1 asks “%2”, as it has no question “%3”"), number, kind,
                            slide.question);
    }
    const Question question = classroom->question(kind, shown.view, nullptr);
    if (const Settings& asked = question.asked.settings; asked != shown.view.settings) {
        shown.scene = slide.problem->solveAs(shown.scene->input(), asked, progress);
    }
    shown.view = shown.scene->clamped(isRevealed ? question.revealedAfter({}) : question.asked);
    shown.view.concealed = !isRevealed;
    shown.view.prompt = isRevealed ? question.explanation : question.prompt;
    shown.question = question;
    if (slide.vote && !question.options.isEmpty()) {
        shown.ballot = Ballot{question.options, question.rightNumbers};
    }
}

void showFigure(Shown& shown, const Slide& slide, int number, const Beat& beat, const Progress& progress) {
    const ViewRequest request = requestAt(slide, beat);
    shown.notes = slide.notes(number);
    if (const Outcome<ViewState> asked = request.resolve(*shown.scene); !asked) {
        shown.notes << fill(Text::tr("slide %1 is shown at its start: %2"), number, asked.error().message);
    }
    shown.view = request.resolveOrPlain(*shown.scene);
    if (slide.plays) {
        const auto classroom = shown.scene->classroom();
        shown.scene =
            playedScene(shown.scene, beat.isRevealed ? classroom->finishedGame(shown.view)
                                                     : classroom->play(shown.view, std::array{Moves()}));
    } else if (!slide.question.isEmpty() && Script(slide).poses(beat)) {
        ask(shown, slide, number, beat.isRevealed, progress);
    } else if (beat.isRevealed) {
        const Step end = shown.scene->track(shown.view).length;
        if (std::exchange(shown.view.position.step, end) != end && !shown.scene->keepsSelection()) {
            shown.view.selection.reset();
        }
    }
    shown.view.parts = slide.view.base.parts;
}

} // namespace

Ballot ballotOf(const Poll& poll) {
    Ballot ballot{listOf<QStringList>(poll.options, &LocalText::get)};
    if (poll.right) {
        ballot.right = {*poll.right};
    }
    return ballot;
}

ScenePtr sceneOf(const Slide& slide, const AnyInput& input, const Progress& progress) {
    return slide.problem ? slide.problem->solveAs(input, slide.view.base.settings, progress) : nullptr;
}

Sheet sheetOf(const Slide& slide, int number, ScenePtr scene, const SlideWords& words, const Beat& beat,
              const Progress& progress) {
    Shown shown{std::move(scene)};
    if (shown.scene) {
        showFigure(shown, slide, number, beat, progress);
    }
    if (slide.hasOwnVote() && Script(slide).poses(beat)) {
        shown.ballot = ballotOf(*slide.vote);
    }
    if (shown.ballot) {
        shown.ballot->isRevealed = beat.isRevealed;
    }
    shown.view.ink = slide.ink;
    Heading heading{slide.title.get(), slide.note.get(),
                    words.asideAt(beat.items, slide.revealsItems, shown.ballot)};
    if (slide.plays && beat.isRevealed && heading.note.isEmpty()) {
        heading.note = Text::tr("In class this is a game to play. Here is one, played to its end.");
    }
    Sheet sheet = sheetOf({shown.scene, heading, number - 1, slide.speakerNotes.get(), shown.question,
                           slide.hasOwnVote() ? slide.vote->why.get() : QString(), beat.isRevealed},
                          shown.view);
    sheet.centiseconds = slideCentiseconds;
    sheet.notes = shown.notes;
    return sheet;
}

QImage thumbnailOf(const Slide& slide, const Beat& beat, QSize size, const Theme& theme,
                   const Progress& progress) {
    const Outcome<AnyInput> input = slide.readInput();
    const Sheet sheet = sheetOf(slide, 1, input ? sceneOf(slide, *input, progress) : nullptr,
                                SlideWords(slide), beat, progress);
    return Sheets{.make = {}, .size = size, .theme = &theme, .progress = &progress}.image(sheet);
}

} // namespace stepboard
