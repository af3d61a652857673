#pragma once

#include "engine/core/cell.h"
#include "ui/figure/settings.h"
#include "ui/figure/stroke.h"

#include <QPointF>
#include <QString>
#include <QStringList>

#include <limits>
#include <map>
#include <optional>
#include <vector>

namespace stepboard {

/// A special step that means the end of the track, whatever its length.
inline constexpr Step lastStep = std::numeric_limits<Step>::max();

/// A position on a timeline.
struct Position {
    QString track{}; ///< The track's id; empty for the problem's first track.
    Step step = 0;
    double fraction = 0; ///< Progress towards the next step, from 0 to 1, for animation.

    bool operator==(const Position&) const = default;
};

/// The zoom and pan of a grid.
struct Camera {
    double zoom = 1;      ///< 1 fits the whole grid, at any size of picture.
    QPointF centre{};     ///< In cells: x is the column and y the row.
    bool follows = false; ///< Keeps the current step's cell in the centre, instead of `centre`.

    /// Returns the camera to use after an edit changed the grid from `before` to `after`. If its centre is no
    /// longer on the grid, the result shows the whole grid.
    Camera afterGridChange(CellRect before, CellRect after) const {
        const bool isLost = after != before && !after.contains(Cell{qRound(centre.y()), qRound(centre.x())});
        return isLost ? Camera{.follows = follows} : *this;
    }
    bool operator==(const Camera&) const = default;
};

/// An optional part of a figure that the user can switch on or off.
struct Layer {
    std::string_view id;
    bool onByDefault = false;
};

/// The layer that shows the answer; every problem has it. Unless it is set explicitly, it is on only at the
/// end of the timeline.
inline constexpr Layer answerLayer{"answer"};

/// Selects which parts of a page are drawn around the picture.
struct VisibleParts {
    bool title = true;
    bool caption = true;
    bool legend = true;
    bool code = false; ///< The column with the code and the other panels.
    bool banner = true;
    bool answerButton = true; ///< Drawn only on the screen.
    /// The ids of the panels in that column. If unset, it shows the code and as many other panels as fit.
    std::optional<QStringList> panels{};
    bool largePanels = false; ///< The panels are the page's main subject, and are drawn as large as fits.

    bool operator==(const VisibleParts&) const = default;
};

/// A symbol on a cell in a question or a worksheet, such as a student's choice or a missed answer.
struct CellMarker {
    /// `Cursor` is the keyboard cursor, and `Blank` is an empty box for the student to fill in.
    enum class Kind : std::uint8_t { Cursor, Chosen, Right, Wrong, Missed, Blank };

    Cell cell;
    Kind kind = Kind::Chosen;

    bool operator==(const CellMarker&) const = default;
};

/// Everything that decides how a solved input is drawn. The window holds one, the command-line flags describe
/// one, and a lesson stores one for each slide.
struct ViewState {
    Settings settings{};
    Position position{};
    Camera camera{};
    std::optional<Cell> selection{};
    std::map<std::string, bool, std::less<>> layers{}; ///< By id; the others have their default.
    VisibleParts parts{};
    QString codeLanguage = "cpp";

    /// Hides everything that would reveal later steps or the answer.
    bool concealed = false;
    QString prompt{}; ///< If not empty, it is shown instead of the caption.
    QString notice{}; ///< If not empty, it is shown instead of the banner.
    /// The id of a known mistake, or empty. The code panel then shows a program that makes it, unnamed.
    std::string hiddenMistake{};
    /// The class is trying out a formula's constants, so a banner says when they have found the right ones.
    bool isExperiment = false;
    std::vector<CellMarker> cellMarkers{};
    Ink ink{};

    /// Returns whether a layer is on: its entry in `layers`, or else its default. It ignores `concealed`. For
    /// `answerLayer`, whose default depends on the step, use `showsAnswer`.
    bool showsLayer(Layer layer) const {
        const auto found = layers.find(layer.id);
        return found == layers.end() ? layer.onByDefault : found->second;
    }
    void setLayerVisible(Layer layer, bool on) { layers[std::string(layer.id)] = on; }
    /// Returns whether the answer may be shown, on a timeline of this length.
    bool showsAnswer(Step length) const {
        return !concealed && showsLayer({answerLayer.id, position.step >= length});
    }
    bool operator==(const ViewState&) const = default;
};

} // namespace stepboard
