#pragma once

#include "engine/check/trials.h"
#include "ui/base/outcome.h"
#include "ui/scene/run_picture.h"
#include "ui/scene/scene.h"
#include "ui/scene/setting.h"

#include <QJsonObject>
#include <QMap>

namespace stepboard {

/// Returns the programming languages that have code listings. Each id is the file extension.
std::vector<Option> codeLanguages();

/// The id of the setting that selects a mistake to show, in lessons and command-line flags.
inline constexpr const char* mistakeSetting = "mistake";

struct LayerOption {
    Layer layer;
    QString label;
};

/// The phrases that error messages use for one field of the input.
struct FieldNames {
    QString name;      ///< "an apple's row"
    QString one{};     ///< For a count: "1 apple"
    QString many{};    ///< "%1 apples"
    QString another{}; ///< "another apple"
};

/// Describes a known mistake to the user.
struct MistakeText {
    QString name;
    QString fix;          ///< A sentence that says how to correct it.
    Settings shownWith{}; ///< The settings that demonstrate it best.
};

/// Describes where a wrong program first differs from the correct solution.
struct FailureAnalysis {
    /// What the program prints, in the form that the scene can draw, for `Comparison::programOutput`. May be
    /// empty.
    std::string output{};
    Step divergesAt = lastStep;      ///< The first step that differs; `lastStep` if it is unknown.
    std::function<QString()> clue{}; ///< Returns a hint in the current language. May be empty.
};

/// Our own summary of the problem statement.
struct ProblemStatement {
    QString summary;
    QStringList rules;
    QString input;
    QString output;
    QString method;                   ///< How to solve it.
    QString credit;                   ///< Where the problem comes from.
    std::vector<const Field*> limits; ///< The first is the size that the generators take.
};

/// The interface through which the shared UI code uses one problem. All text is in the current language.
class ProblemUi {
public:
    virtual ~ProblemUi() = default;

    virtual const Problem& engine() const = 0;
    virtual QString name() const = 0;
    virtual ProblemStatement statement() const = 0;

    virtual std::vector<Setting> settings() const = 0;
    /// Returns the timelines that the user can choose from. The first is the default.
    virtual std::vector<Option> tracks() const = 0;
    virtual std::vector<LayerOption> layers() const = 0;

    /// Returns the phrases for the input field with this id.
    virtual FieldNames fieldNames(std::string_view field) const = 0;
    /// Returns the whole message for a diagnostic that is specific to this problem: `BrokenRule`, `Quirk` or
    /// `NotALetter`.
    virtual QString ownErrorText(const Diagnostic& /*diagnostic*/) const { return {}; }

    /// Returns the built-in example inputs. Each id is a file name for `exampleText`. The first example is
    /// pictured on the welcome screen.
    virtual std::vector<Option> examples() const = 0;
    /// Returns a label for each of the engine's input generators, in the same order.
    virtual QStringList generatorLabels() const = 0;

    /// Returns the description of the known mistake with this id. The id must come from `mistakeIds` or from
    /// the engine: any other id, even an empty one, throws or is undefined behaviour.
    virtual MistakeText mistakeText(std::string_view mistake) const = 0;
    /// Returns a program in this language that makes the mistake, which must be one that gives a wrong answer
    /// under the default rules. Its excerpt includes the place of the mistake.
    virtual Listing faultyListing(std::string_view mistake, const QString& language) const = 0;
    /// Changes the settings that show a mistake, if that is needed for its run to play beside the correct
    /// one.
    virtual void chooseTwoRuns(Settings& /*showing*/) const {}
    /// Returns a clause for the input feature with this id, which completes "It fails only when …".
    virtual QString featureText(std::string_view feature) const = 0;
    /// Returns the letter that the problem statement uses for the size of an input.
    virtual QString sizeLetter() const { return "N"; }
    /// Finds where a wrong program goes wrong, by running it on inputs derived from the one that it fails on.
    /// It may call `program` many times. The result is empty if nothing is found, or if the input is too
    /// large to analyse.
    virtual FailureAnalysis analyzeFailure(const Trial& failure, const Method& rules,
                                           const Runner& program) const = 0;

    /// Returns the inputs on which a program is recorded in order to find its variables. A problem whose
    /// programs keep no state has none.
    virtual std::vector<AnyInput> probeInputs() const { return {}; }
    /// Returns the ways to read a program's variables, given its runs on all the `probeInputs`.
    virtual RunReadings findReadings(std::span<const RecordedRun> /*probes*/, const Method& /*rules*/) const {
        return {};
    }
    /// Returns up to three hints towards a solution. Each gives away more than the one before.
    virtual QStringList hints() const = 0;

    /// Solves the input and returns the scene that shows it. Throws `Cancelled` if `progress` is cancelled.
    virtual ScenePtr solve(const AnyInput& input, const Method& method, const Comparison& comparison,
                           const Progress& progress) const = 0;
    /// Calls `solve` with the method and comparison of `chosen`.
    ScenePtr solveWith(const AnyInput& input, const Settings& chosen, const Progress& progress = {}) const {
        return solve(input, chosen.method, chosen.comparison, progress);
    }

    /// Solves the input and returns the fields that `solve --json` prints, except `problem`. A problem may
    /// add fields about the cell `selection`, or ignore it.
    virtual QJsonObject jsonReport(const AnyInput& input, const Method& method,
                                   std::optional<Cell> selection) const = 0;
    /// Returns a note that the `solve` command prints with the answer, or an empty string.
    virtual QString answerNote(const AnyInput& /*input*/, const Method& /*method*/) const { return {}; }
    /// Returns the grid of an input, without solving it.
    virtual GridShape gridOf(const AnyInput& input) const = 0;
    /// Returns the names of a cell's two coordinates, in the order of `GridShape::coordinatesOf`.
    virtual std::pair<QString, QString> coordinateNames() const;

    QString id() const;
    /// Returns the name with the judge's number, such as "Snake · BOJ 3190".
    QString title() const;
    /// Parses `value` and stores it in `chosen` as the setting `id`, which may be `mistakeSetting`. Flags,
    /// lessons and controls all use this. On failure nothing changes, and the message lists what is allowed.
    /// Apply the mistake last: it is checked against the rules, and other settings may clear it.
    Outcome<> applySetting(const QString& id, const QString& value, Settings& chosen) const;
    /// Returns the id and value of each setting that differs from its default, and of the mistake if it is a
    /// known one. A program's output is left out. To restore them, call `applySetting` for each, with the
    /// mistake last.
    QMap<QString, QString> serializeSettings(const Settings& chosen) const;
    /// Returns the ids of the problem's own layers and of `answerLayer`.
    QStringList layerIds() const;
    /// Returns the ids of the known mistakes under the rules of `method`.
    QStringList mistakeIds(const Method& method) const;
    /// Returns the settings that decide which answer is correct.
    std::vector<Setting> ruleSettings() const;
    /// Returns the settings that demonstrate a mistake. Only the `ruleSettings` are taken from `method`; all
    /// else comes from the mistake's `shownWith`. `mistake` must be an id that `mistakeText` accepts.
    Settings settingsForMistake(std::string_view mistake, const Method& method = {}) const;
    /// Returns the Qt resource path of a file in this problem's folder.
    QString resource(const QString& name) const { return ":/" + id() + '/' + name; }
    QString lessonPath() const { return resource("lesson.stepboard"); }
    /// Returns the input text of the example with this id, or an empty string if there is none.
    std::string exampleText(const QString& example) const;
};

} // namespace stepboard
