#pragma once

#include "ui/export/frames.h"
#include "ui/export/writer.h"
#include "ui/scene/scene.h"

namespace stepboard {

/// What an export puts on each sheet. `sheetLayoutIds` has the names that `--layout` takes.
enum class SheetLayout : std::uint8_t { Figure, Storyboard, Worksheet };
inline constexpr std::array<std::string_view, 3> sheetLayoutIds{"figure", "storyboard", "worksheet"};

inline constexpr Range allowedImageSides{16, 16'384}; ///< In pixels.
inline constexpr Range allowedFrameCounts{2, 5'000};
inline constexpr double minStepSeconds = 0.04; ///< Browsers slow down frames that are much shorter.
inline constexpr double maxStepSeconds = 60;
inline constexpr int defaultAnimationFrames = 300;
/// The most steps that are exported from a range when `maxFrames` is not set and the format is not an
/// animation.
inline constexpr int defaultMaxSheets = 100;
inline constexpr Range allowedCopyCounts{1, 9'999};
inline constexpr int defaultStoryboardSteps = 6;
inline constexpr int maxStoryboardSteps = 20;
inline constexpr QSize slideSize(1920, 1080);
inline constexpr QSize blogSize(1200, 900);
/// The size of A4 paper in pixels, at 200 dots per inch.
inline constexpr QSize a4Size(1654, 2339);

/// The settings of an export that do not depend on what it shows. Both the export dialog and the command-line
/// flags fill this in.
struct ExportOptions {
    SheetLayout layout = SheetLayout::Figure;
    std::optional<StepRange> steps{}; ///< The steps to export. `lastStep` stands for the end.
    std::optional<int> maxFrames{};   ///< A longer range of steps is sampled down to this many.
    /// How long an animation shows each step. By default, as long as its caption takes to read.
    std::optional<double> stepSeconds{};
    std::optional<QSize> size{};  ///< By default a slide, and A4 for a worksheet.
    const Theme* theme = nullptr; ///< By default light, and print for a worksheet.
    bool transparent = false;
    QString language{};     ///< A language code. Empty for the program's language.
    QString title{};        ///< Empty for the title of the problem or lesson.
    SideTextPtr sideText{}; ///< A slide's text, shown beside the figure. May be null.
    /// If set, a lesson gives each slide only as it stands at its end, before any answer is shown.
    bool skipsStages = false;

    // For worksheets.
    std::vector<AnyInput> cases{}; ///< If not empty, these replace the scene's own input.
    std::optional<int> copies{};   ///< If set, each case is replaced by this many similar inputs.
    std::uint64_t seed = 1;
    QStringList questions{}; ///< The teacher's own questions.
};

/// Returns the range with `lastStep` resolved. Fails if it runs backwards or leaves the track.
Outcome<StepRange> checkedRange(const Track& track, StepRange range);

/// Returns sheets with the size, theme and title that the options ask for, and no content yet. Fails if the
/// size or the number of frames is out of range.
Outcome<Sheets> blankSheets(const ExportOptions& options);

/// Returns the sheets that exporting a scene gives, or an error that says what would be allowed. With the
/// `Figure` layout and no `options.steps`, a still format gets only the view's step, and other formats the
/// whole track. It draws nothing, so it is quick, except for worksheets. May throw `Cancelled`.
Outcome<Sheets> planExport(const ScenePtr& scene, const ViewState& view, const ExportOptions& options,
                           const Format& format, const Progress& progress = {});

} // namespace stepboard
