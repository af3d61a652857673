#include "ui/widgets/check/confinement_question.h"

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
    const QString question = InputMessage{{}, guard.error().message}.withLine() + "\n\n" +
                             Text::tr("Without a sandbox, a program can read, change and delete your files, "
                                      "and use the network. Run it with your own permissions?");
    return confirm(parent, question) ? std::optional(form) : std::nullopt;
}

} // namespace stepboard
