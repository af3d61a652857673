#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/icon_button.h"
#include "ui/widgets/editor/scrubber.h"
#include "ui/widgets/editor/transport_buttons.h"
#include "ui/widgets/program/program_widgets.h"

namespace stepboard {

QWidget* makeReplayTimeline(ReplayCursor& cursor) {
    auto* scrubber = new Scrubber(cursor.player());
    QLabel* place = named(lineLabel({}, QPalette::PlaceholderText), "replay-step");
    auto* difference = new IconButton("first-difference", Icon::Flag, Text::tr("Where it first differs"),
                                      IconButton::Look::Outlined);
    QComboBox* unit = optionBox("replay-unit", Text::tr("Timeline"), {});
    QWidget* bar =
        withLayout(rowOf({makeTransportButtons(cursor.player()), {scrubber, 1}, place, difference, unit}, 8),
                   {14, 2, 12, 2});
    bar->setBackgroundRole(QPalette::Base);
    bar->setAutoFillBackground(true);
    const auto refresh = [=, &cursor] {
        const ReplayPtr& replay = cursor.replay();
        const int last = replay ? replay->trace().lastStep() : 0;
        place->setText(fill(Text::tr("Step %1 of %2"), cursor.step(), last));
        place->setFixedWidth(
            place->fontMetrics().horizontalAdvance(fill(Text::tr("Step %1 of %2"), last, last)) + 6);
        difference->setVisible(replay && replay->difference());
        unit->setVisible(replay && replay->picture());
        if (replay && replay->picture()) {
            setOptions(unit, {{"line", Text::tr("By line")}, {"moment", replay->picture()->momentsName()}});
            unit->setCurrentIndex(cursor.goesByLine() ? 0 : 1);
        }
        scrubber->update();
    };
    QObject::connect(&cursor, &ReplayCursor::moved, bar, refresh);
    QObject::connect(difference, &IconButton::clicked, &cursor, &ReplayCursor::goToDifference);
    QObject::connect(unit, &QComboBox::activated, &cursor,
                     [&cursor](int index) { cursor.setGoesByLine(index == 0); });
    refresh();
    return bar;
}

} // namespace stepboard
