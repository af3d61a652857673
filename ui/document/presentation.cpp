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

void Presentation::toggle(Overlay overlay) {
    switches_.overlay = switches_.overlay == overlay ? Overlay::None : overlay;
    switches_.blank = switches_.blank && overlay != Overlay::Rules;
    Q_EMIT changed();
}

void Presentation::escape() {
    if (switches_.overlay != Overlay::None) {
        toggle(Overlay::None);
    } else if (switches_.pointer != Pointer::TurnPage) {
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
    if (switchesFor(document).overlay != Overlay::None) {
        toggle(Overlay::None);
    } else if (switchesFor(document).blank) {
        toggle(&Switches::blank);
    } else {
        document.advance(direction);
    }
}

} // namespace stepboard
