#pragma once

#include "ui/document/scene_document.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QSize>

namespace stepboard {

/// Holds which document is being presented, and how. Any number of windows can show it.
class Presentation : public QObject {
    Q_OBJECT

public:
    /// What a tap or a drag on the slide does.
    enum class Pointer : std::uint8_t { Select, TurnPage, Pen, Highlighter, Eraser };
    /// What is shown in place of the slide for a while.
    enum class Overlay : std::uint8_t { None, Keys, Rules, Overview, End };

    /// What the teacher can switch while presenting.
    struct Switches {
        bool blank = false;
        bool showsCode = false;
        bool spotlight = false; ///< Whether the pointer is highlighted.
        bool swapsScreens = false;
        Pointer pointer = Pointer::Select;
        InkStroke::Colour penColour = InkStroke::Colour::Purple;
        Overlay overlay = Overlay::None;

        /// Returns whether the pointer is the pen, the highlighter or the eraser.
        bool usesInk() const { return pointer >= Pointer::Pen; }
    };

    /// Returns the document that is being presented, or null.
    SceneDocument* document() const { return document_; }
    /// Starts to present a document. Null ends the presentation. A change of document ends a blank screen and
    /// any overlay, and sets the pointer to `TurnPage`. The other switches, and a clock that is running for
    /// an open document, are kept.
    void present(SceneDocument* document);
    /// Does what the Escape key does: closes the overlay, or else goes back from any other pointer to
    /// `TurnPage`, or else ends the presentation.
    void escape();

    /// Returns the switches if this document is being presented, and otherwise the defaults.
    Switches switchesFor(const SceneDocument& document) const {
        return &document == document_ ? switches_ : Switches{};
    }
    Switches switches() const { return document_ ? switches_ : Switches{}; }
    /// Turns one of the switches on or off.
    void toggle(bool Switches::*which);
    /// Chooses a pointer. Choosing the one in use goes back to turning pages.
    void toggle(Pointer pointer);
    /// Chooses the pen in this colour. Choosing the one in use goes back to turning pages.
    void togglePen(InkStroke::Colour colour);
    /// Shows an overlay. Choosing the one that is shown closes it.
    void toggle(Overlay overlay);
    void setShowsCode(bool shows);

    /// Advances the document, forwards for 1 and back for −1. If an overlay or a blank screen hides it, this
    /// only ends that, so that no slide goes by unseen. After the last slide comes the closing screen.
    void advance(SceneDocument& document, int direction);

    /// Returns the seconds on the clock, which goes on when the presentation ends.
    qint64 seconds() const { return clock_.isValid() ? clock_.elapsed() / 1000 : 0; }
    void resetClock() { clock_.start(); }
    /// Restarts the clock, unless it is running for this document already.
    void runClockFor(const SceneDocument& document);

    /// Returns the size of the audience's screen, which is invalid unless they have one of their own.
    QSize audienceSize() const { return audienceSize_; }
    void setAudienceSize(QSize size);

Q_SIGNALS:
    void started();
    void ended(stepboard::SceneDocument* document);
    /// The document, a switch or the audience's size has changed.
    void changed();

private:
    SceneDocument* document_ = nullptr;
    Switches switches_;
    QPointer<const SceneDocument> timed_;
    QElapsedTimer clock_;
    QSize audienceSize_;
};

} // namespace stepboard
