#include "ui/widgets/controls/icon_button.h"

#include "ui/figure/canvas.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"

#include <QPainter>
#include <QStyleOptionToolButton>

namespace stepboard {
namespace {

constexpr int iconSide = 20;
constexpr int gapAfterIcon = 7;
constexpr int menuArrowWidth = 16;

} // namespace

IconButton::IconButton(const QString& name, Icon icon, const QString& text, Look look)
    : icon_(hasIcons() ? icon : Icon::None), look_(look), compact_(look == Look::Tab) {
    named(this, name, text);
    setText(text);
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(InstantPopup);
    setAttribute(Qt::WA_Hover);
    setTextSize(this, metrics::bodySize, look == Look::Primary);
    if (look == Look::Link) {
        setCursor(Qt::PointingHandCursor);
    }
}

void IconButton::setCompact(bool compact) {
    if (std::exchange(compact_, compact) != compact) {
        updateGeometry();
        update();
    }
}

int IconButton::padding() const {
    return look_ == Look::Link ? 2 : 11;
}

int IconButton::widthWith(bool withText) const {
    const int iconWidth = icon_ == Icon::None ? 0 : iconSide + (withText ? gapAfterIcon : 0);
    return 2 * padding() + iconWidth + (withText ? fontMetrics().horizontalAdvance(text()) + 1 : 0) +
           (menu() ? menuArrowWidth : 0);
}

QSize IconButton::sizeHint() const {
    return {widthWith(showsText()), look_ == Look::Link ? 28 : 34};
}

QColor IconButton::faceColour() const {
    const Theme& theme = currentTheme();
    if (look_ == Look::Primary) {
        return mix(theme.blue.strong, theme.foreground, isDown() ? 0.3 : underMouse() * 0.15);
    }
    if (look_ == Look::Tab && isChecked()) {
        return theme.background;
    }
    if (look_ != Look::Link && (isChecked() || isDown())) {
        return mix(theme.background, theme.blue.soft, 0.7);
    }
    return underMouse() && isEnabled() ? theme.faint : QColor(Qt::transparent);
}

QColor IconButton::textColour() const {
    const Theme& theme = currentTheme();
    if (look_ == Look::Primary) {
        return theme.background;
    }
    if (!isEnabled() || (look_ == Look::Tab && !isChecked())) {
        return theme.muted;
    }
    return look_ == Look::Link ? theme.blue.strong : theme.foreground;
}

void IconButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    QPen frame = Qt::NoPen;
    if (hasFocus()) {
        frame = roundPen(theme.foreground, 2);
    } else if (look_ == Look::Outlined || (look_ == Look::Flat && isChecked())) {
        frame = roundPen(isChecked() ? theme.blue.full : theme.border, 1);
    }
    const double inset = frame.style() == Qt::NoPen ? 0 : frame.widthF() / 2;
    const QRectF face = QRectF(rect()).adjusted(inset, inset, -inset, look_ == Look::Tab ? 8 : -inset);
    Canvas(painter, theme, 1, Medium::Screen).box(face, faceColour(), metrics::radius, frame);

    QRect rest = rect().adjusted(padding(), 0, 0, 0);
    if (icon_ != Icon::None) {
        paintIcon(painter, icon_, QRectF(rest.left(), (height() - iconSide) / 2.0, iconSide, iconSide),
                  textColour());
        rest.setLeft(rest.left() + iconSide + gapAfterIcon);
    }
    if (showsText()) {
        painter.setPen(textColour());
        painter.drawText(rest, Qt::AlignVCenter, text());
    }
    if (menu()) {
        QStyleOptionToolButton arrow;
        initStyleOption(&arrow);
        arrow.rect = {width() - padding() - menuArrowWidth + 4, 0, menuArrowWidth, height()};
        arrow.palette.setColor(QPalette::ButtonText, textColour());
        style()->drawPrimitive(QStyle::PE_IndicatorArrowDown, &arrow, &painter, this);
    }
}

} // namespace stepboard
