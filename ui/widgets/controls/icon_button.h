#pragma once

#include "ui/widgets/controls/icons.h"

#include <QToolButton>

namespace stepboard {

/// A button with an icon before its text, and an arrow after it if it has a menu.
class IconButton : public QToolButton {
public:
    enum class Look : std::uint8_t {
        Flat,     ///< It has no frame until the pointer is on it.
        Outlined, ///< It has a thin frame.
        Primary,  ///< It is filled in blue. A screen has one such action.
        Link,     ///< Its text is blue, with no frame or padding.
        Tab, ///< It looks like a tab, selected while it is checked. It shows its text only if it has no icon.
    };

    /// `name` finds it in tests. A click does not take the keyboard focus.
    IconButton(const QString& name, Icon icon, const QString& text, Look look = Look::Flat);

    /// Hides the text to save space, unless there is no icon. The tooltip still says what the button does.
    void setCompact(bool compact);
    /// Returns the width that it has when it is not compact.
    int fullWidth() const { return widthWith(true); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool showsText() const { return icon_ == Icon::None || !compact_; }
    int padding() const;
    int widthWith(bool withText) const;
    QColor faceColour() const;
    QColor textColour() const;

    Icon icon_;
    Look look_;
    bool compact_;
};

} // namespace stepboard
