#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/lesson/lesson_widgets.h"

#include <QPlainTextEdit>

namespace stepboard {

QWidget* makeNotesForm(SlideFields& fields) {
    QPlainTextEdit* notes =
        fields.bind(new QPlainTextEdit,
                    SlideFields::textField("slide-speaker-notes", Text::tr("Only you can see these"),
                                           &Slide::speakerNotes),
                    2);
    notes->setAccessibleName(Text::tr("Speaker notes"));
    notes->setFrameShape(QFrame::NoFrame);
    notes->document()->setDocumentMargin(1);
    QWidget* minutes = fields.makeSpinBox(
        {"slide-minutes", Text::tr("Minutes"), &Slide::minutes,
         [](Slide& slide, int count) { slide.minutes = count; }},
        [] {
            return Range{0, Slide::maxMinutes};
        },
        "–");
    minutes->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return withLayout(
        columnOf({rowOf({headingLabel(Text::tr("Speaker notes")), nullptr, minutes}), {notes, 1}}, 2),
        {14, 8, 10, 8}, makeCard());
}

} // namespace stepboard
