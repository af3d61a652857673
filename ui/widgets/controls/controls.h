#pragma once

#include "ui/scene/problem_ui.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <functional>

class QMenu;
class QScrollArea;

// Functions that make the basic controls of the interface. A `name` is the object name, which tests search
// for, and a `title` is what a screen reader says.
namespace stepboard {

/// Sets the object's name and, for a widget, its accessible name. It returns the object.
template <typename Object>
Object* named(Object* object, const QString& name, const QString& title = {}) {
    object->setObjectName(name);
    if constexpr (std::derived_from<Object, QWidget>) {
        object->setAccessibleName(title);
    }
    return object;
}

/// Makes a label that wraps its text. It never reads the text as markup, so it is safe for a user's text.
QLabel* wrappingLabel(const QString& text = {}, QPalette::ColorRole colour = QPalette::WindowText);
/// Makes the same kind of label, on one line.
QLabel* lineLabel(const QString& text = {}, QPalette::ColorRole colour = QPalette::WindowText);
/// Makes the small title of a section of a panel.
QLabel* headingLabel(const QString& text);
/// Sets the size of the widget's font, in pixels, and whether it is bold. By default, a bold font stops being
/// bold.
void setTextSize(QWidget* widget, int pixels, bool bold = false);

/// Makes a button. Clicking it does not take the keyboard focus from the figure.
QToolButton* textButton(const QString& name, const QString& text, std::function<void()> onClick = {});
/// Lets the button take all the available width, and returns it.
QToolButton* expandHorizontally(QToolButton* button);
/// Makes a button that opens `menu` when it is pressed. The button does not own the menu.
QToolButton* menuButton(const QString& name, const QString& text, QMenu* menu);
QCheckBox* checkBox(const QString& name, const QString& text, bool checked = false);
/// The range of a spin box for a random seed.
inline constexpr Range anySeed{0, std::numeric_limits<int>::max()};
QSpinBox* spinBox(const QString& name, Range range, int value = 0, const QString& title = {});

/// Makes a text field ignore the Undo and Redo keys, so that they act on the document's history instead.
void leaveUndoToTheMenu(QWidget* field);
/// Makes a one-line field of that kind, with `hint` as its placeholder.
QLineEdit* lineEditWithMenuUndo(const QString& name, const QString& hint);
/// Sets the field's text. If it has that text already, the cursor stays where it is.
void setTextIfChanged(QLineEdit* edit, const QString& text);
/// Returns a new area that scrolls `content` vertically.
QScrollArea* inScrollArea(QWidget* content);

/// Makes a combo box of these options. Each item's data is the option's id.
QComboBox* optionBox(const QString& name, const QString& title, const std::vector<Option>& options);
/// Replaces the box's items with these options, which selects the first and can emit `currentIndexChanged`.
/// If the box has the same options already, nothing changes and the selection stays.
void setOptions(QComboBox* box, const std::vector<Option>& options);
/// Selects the option with this id, or the first option if no option has that id.
void selectOption(QComboBox* box, const QString& id);

/// Makes an empty widget that is drawn as a card with round corners.
QWidget* makeCard();
/// Makes a horizontal line, one pixel thick.
QFrame* hairline();
/// Makes a yellow bar with a label and buttons, hidden at first. The bar becomes the parent of `text` and of
/// the buttons.
QWidget* noticeBar(const QString& name, QLabel* text, const QList<QWidget*>& buttons = {});

/// An item for `rowOf` and `columnOf`: a widget, a layout, or a gap in pixels. `nullptr` is a stretch.
struct BoxItem {
    BoxItem(QWidget* widget, int stretch = 0)
        : add([=](QBoxLayout& box) { box.addWidget(widget, stretch); }) {}
    BoxItem(QLayout* layout, int stretch = 0)
        : add([=](QBoxLayout& box) { box.addLayout(layout, stretch); }) {}
    BoxItem(int gap) : add([=](QBoxLayout& box) { box.addSpacing(gap); }) {}
    BoxItem(std::nullptr_t) : add([](QBoxLayout& box) { box.addStretch(1); }) {}

    std::function<void(QBoxLayout&)> add;
};
/// Makes a horizontal layout. The spacing is in pixels.
QBoxLayout* rowOf(std::initializer_list<BoxItem> contents, int spacing = 6);
/// Makes a vertical layout. A spacing of −1 is the style's default.
QBoxLayout* columnOf(std::initializer_list<BoxItem> contents, int spacing = -1);
/// Sets this layout and these margins on `widget`, by default a new one, and returns the widget.
QWidget* withLayout(QLayout* layout, QMargins margins = {}, QWidget* widget = new QWidget);
/// Removes and hides all of a layout's widgets. They are deleted later, since one may be emitting a signal.
void clearLayout(QLayout* layout);

} // namespace stepboard
