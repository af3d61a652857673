#include "ui/widgets/controls/flat_style.h"

#include "ui/figure/canvas.h"
#include "ui/widgets/controls/appearance.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolButton>

namespace stepboard {
namespace {

QRectF inside(const QRect& rect) {
    return QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5);
}

bool has(const QStyleOption* option, QStyle::StateFlag flag) {
    return option->state.testFlag(flag);
}

QPen borderOf(const QStyleOption* option) {
    const Theme& theme = currentTheme();
    if (has(option, QStyle::State_HasFocus) || has(option, QStyle::State_On)) {
        return roundPen(theme.blue.full, 1);
    }
    return roundPen(has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled) ? theme.muted
                                                                                               : theme.border,
                    1);
}

void paintChevron(Canvas& canvas, QPointF centre, bool down, const QColor& colour) {
    const double drop = down ? 1.8 : -1.8;
    canvas.polyline(
        QPolygonF({centre + QPointF(-3.5, -drop), centre + QPointF(0, drop), centre + QPointF(3.5, -drop)}),
        roundPen(colour, 1.5));
}

class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const Theme& theme = currentTheme();
        const QRectF rect = inside(option->rect);
        const auto canvas = [&] { return Canvas(*painter, theme, 1, Medium::Screen); };
        const bool on = has(option, State_On);
        const QColor accent = has(option, State_Enabled) ? theme.blue.strong : theme.neutral;
        switch (element) {
        case PE_PanelButtonTool:
        case PE_PanelButtonCommand:
            canvas().box(rect,
                         on || has(option, State_Sunken) ? mix(theme.background, theme.blue.soft, 0.7)
                                                         : theme.background,
                         metrics::radius, borderOf(option));
            break;
        case PE_IndicatorRadioButton:
            canvas().disc(rect.center(), rect.height() / 2 - (on ? 2 : 0), theme.background,
                          on ? roundPen(accent, 5) : roundPen(theme.muted, 1));
            break;
        case PE_IndicatorCheckBox:
            canvas().box(rect, on ? accent : theme.background, 3, roundPen(on ? accent : theme.muted, 1));
            if (on) {
                const QPointF c = rect.center();
                canvas().polyline(
                    QPolygonF({c + QPointF(-3.5, 0), c + QPointF(-1, 2.8), c + QPointF(3.8, -2.8)}),
                    roundPen(theme.background, 2));
            }
            break;
        case PE_FrameLineEdit:
        case PE_Frame:
            canvas().box(rect, Qt::NoBrush, 3, borderOf(option));
            break;
        case PE_IndicatorTabClose:
            canvas().cross(rect.center(), 3.5,
                           roundPen(has(option, State_MouseOver) ? theme.foreground : theme.muted, 1.4));
            break;
        case PE_IndicatorArrowDown: {
            Canvas target = canvas();
            paintChevron(target, rect.center(), true, option->palette.buttonText().color());
            break;
        }
        case PE_PanelMenu:
            canvas().box(option->rect, theme.background);
            canvas().box(rect, Qt::NoBrush, 0, roundPen(mix(theme.border, theme.muted, 0.5), 1));
            break;
        case PE_FrameTabBarBase:
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const Theme& theme = currentTheme();
        if (element == CE_TabBarTabShape) {
            if (has(option, State_Selected) || has(option, State_MouseOver)) {
                Canvas(*painter, theme, 1, Medium::Screen)
                    .box(option->rect.adjusted(0, 0, 0, 8),
                         has(option, State_Selected) ? theme.background : theme.faint, metrics::radius);
            }
        } else if (element == CE_HeaderSection) {
            painter->fillRect(option->rect, theme.background);
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme.border);
        } else if (element == CE_Splitter) {
            painter->fillRect(option->rect, theme.panel);
        } else if (element == CE_MenuBarEmptyArea) {
            painter->fillRect(option->rect, option->palette.midlight());
        } else if (element == CE_MenuBarItem && !has(option, State_Sunken)) {
            // Fusion would draw a line under it.
            const auto& item = *qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            painter->fillRect(item.rect, item.palette.midlight());
            drawItemText(painter, item.rect.adjusted(0, 1, 0, -3),
                         Qt::AlignCenter | Qt::TextShowMnemonic | Qt::TextDontClip, item.palette,
                         has(option, State_Enabled), item.text, QPalette::ButtonText);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const Theme& theme = currentTheme();
        if (control == CC_SpinBox) {
            Canvas canvas(*painter, theme, 1, Medium::Screen);
            canvas.box(inside(option->rect), theme.background, metrics::radius, borderOf(option));
            for (const SubControl part : {SC_SpinBoxUp, SC_SpinBoxDown}) {
                paintChevron(canvas, inside(subControlRect(control, option, part, widget)).center(),
                             part == SC_SpinBoxDown, option->palette.buttonText().color());
            }
        } else if (control == CC_ScrollBar) {
            painter->fillRect(option->rect,
                              option->palette.brush(widget && widget->parentWidget()
                                                        ? widget->parentWidget()->backgroundRole()
                                                        : QPalette::Window));
            if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
                bar && bar->minimum == bar->maximum) {
                return;
            }
            Canvas(*painter, theme, 1, Medium::Screen)
                .box(QRectF(subControlRect(control, option, SC_ScrollBarSlider, widget))
                         .adjusted(3, 3, -3, -3),
                     mix(theme.neutral, theme.muted, has(option, State_MouseOver) ? 0.7 : 0.3), 3);
        } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
                   button && button->features.testFlag(QStyleOptionToolButton::HasMenu)) {
            QStyleOptionToolButton plain = *button;
            plain.features &= ~QStyleOptionToolButton::HasMenu;
            plain.text += "   ";
            QProxyStyle::drawComplexControl(control, &plain, painter, widget);
            Canvas canvas(*painter, theme, 1, Medium::Screen);
            paintChevron(canvas, QPointF(option->rect.right() - 11, inside(option->rect).center().y() + 1),
                         true, option->palette.buttonText().color());
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const auto* button = qobject_cast<const QToolButton*>(widget);
        if (type == CT_ToolButton && button && !button->text().isEmpty() && button->icon().isNull()) {
            size += QSize(button->menu() ? 22 : 10, 5);
        }
        if (type == CT_MenuItem) {
            size.rwidth() += 16; // Without it, the longest label of a Korean menu can lose its middle.
        }
        if (type == CT_TabBarTab) {
            size.setHeight(34);
        }
        return size;
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_ExclusiveIndicatorWidth:
        case PM_ExclusiveIndicatorHeight:
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
            return 16;
        case PM_TabBarTabShiftVertical:
            return 0;
        case PM_HeaderMargin:
            return 8;
        case PM_ScrollBarExtent:
            return 12;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
            return 0;
        case SH_Menu_Scrollable:
            return 1;
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }
};

} // namespace

QStyle* makeFlatStyle() {
    return new FlatStyle;
}

} // namespace stepboard
