#include "ui/document/presentation.h"

namespace stepboard {

void Presentation::present(SceneDocument* document) {
    if (document == document_) {
        return;
    }
    switches_.blank = false;
    switches_.pointer = Pointer::TurnPage;
    switches_.overlay = Overlay::None;
    if (SceneDocument* previous = std::exchange(document_, document)) {
        Q_EMIT ended(previous);
    }
    if (document) {
        // An input that is shown in the middle of a lesson leaves the lesson's clock running.
        runClockFor(timed_ ? *timed_ : *document);
        Q_EMIT started();
    }
    Q_EMIT changed();
}

void Presentation::runClockFor(const SceneDocument& document) {
    if (timed_ != &document) {
        timed_ = &document;
        resetClock();
    }
}

void Presentation::setShowsCode(bool shows) {
    switches_.showsCode = shows;
    Q_EMIT changed();
}

void Presentation::toggle(bool Switches::*which) {
    switches_.*which = !(switches_.*which);
    Q_EMIT changed();
}

void Presentation::toggle(Pointer pointer) {
    switches_.pointer = switches_.pointer == pointer ? Pointer::TurnPage : pointer;
    Q_EMIT changed();
}

void Presentation::togglePen(InkStroke::Colour colour) {
    if (std::exchange(switches_.penColour, colour) != colour) {
        switches_.pointer = Pointer::TurnPage;
    }
    toggle(Pointer::Pen);
}

void Presentation::toggle(Overlay overlay) {
    switches_.overlay = switches_.overlay == overlay ? Overlay::None : overlay;
    switches_.blank = switches_.blank && overlay != Overlay::Rules;
    Q_EMIT changed();
}

void Presentation::escape() {
    const bool hasEnded = switches_.overlay == Overlay::End;
    if (switches_.overlay != Overlay::None && !hasEnded) {
        toggle(Overlay::None);
    } else if (switches_.pointer != Pointer::TurnPage && !hasEnded) {
        toggle(Pointer::TurnPage);
    } else {
        present(nullptr);
    }
}

void Presentation::setAudienceSize(QSize size) {
    if (std::exchange(audienceSize_, size) != size) {
        Q_EMIT changed();
    }
}

void Presentation::advance(SceneDocument& document, int direction) {
    if (switchesFor(document).overlay == Overlay::End && direction > 0) {
        return; // One click too many must not show the class the teacher's window.
    }
    if (switchesFor(document).overlay != Overlay::None) {
        toggle(Overlay::None);
    } else if (switchesFor(document).blank) {
        toggle(&Switches::blank);
    } else if (&document == document_ && direction > 0 && document.isAtEnd()) {
        toggle(Overlay::End);
    } else {
        document.advance(direction);
    }
}

} // namespace stepboard
