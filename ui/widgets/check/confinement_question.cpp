#include "ui/widgets/check/confinement_question.h"

#include "ui/base/preferences.h"
#include "ui/base/text.h"
#include "ui/files/messages.h"
#include "ui/run/confinement.h"
#include "ui/widgets/dialogs/prompts.h"

namespace stepboard {

std::optional<CheckForm> confirmIfNoSandbox(QWidget* parent, CheckForm form) {
    const Outcome<> guard = form.isConfined ? canConfine() : Done{};
    if (guard) {
        return form;
    }
    form.isConfined = false;
    const bool stopsWrites = stopsWritesWithoutSandbox();
    if (stopsWrites && preferences::allowsReadingPrograms.get()) {
        return form;
    }
    const QString question = InputMessage{{}, guard.error().message}.withLine() + "\n\n" +
                             risksWithoutSandbox(stopsWrites) + ' ' +
                             (stopsWrites ? Text::tr("Run programs on this PC, now and from now on?")
                                          : Text::tr("Run it with your own permissions?"));
    if (!confirm(parent, question)) {
        return std::nullopt;
    }
    if (stopsWrites) {
        preferences::allowsReadingPrograms.set(true);
    }
    return form;
}

} // namespace stepboard
