#include "ui/widgets/controls/controls.h"

#include "ui/widgets/controls/appearance.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>

namespace stepboard {
namespace {

class Card final : public QWidget {
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        Canvas(painter, currentTheme(), 1, Medium::Screen)
            .box(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), currentTheme().background, 10,
                 roundPen(currentTheme().border, 1));
    }
};

class UndoFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

/// Lays its content out again when it is shown. While that is hidden, Qt can drop the event for the resize
/// that gives it its full height, which would leave the last lines cut off.
class RelayoutScrollArea final : public QScrollArea {
    void showEvent(QShowEvent* event) override {
        QScrollArea::showEvent(event);
        if (QLayout* layout = widget()->layout()) {
            layout->invalidate();
        }
    }
};

class Hairline final : public QFrame {
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(rect(), currentTheme().border);
    }
};

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<BoxItem> contents, int spacing) {
    box->setSpacing(spacing);
    for (const BoxItem& each : contents) {
        each.add(*box);
    }
    return box;
}

} // namespace

QLabel* wrappingLabel(const QString& text, QPalette::ColorRole colour) {
    QLabel* label = lineLabel(text, colour);
    label->setWordWrap(true);
    return label;
}

QLabel* lineLabel(const QString& text, QPalette::ColorRole colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(colour);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = lineLabel(text, QPalette::PlaceholderText);
    setTextSize(label, metrics::smallSize + 1, true);
    return label;
}

void setTextSize(QWidget* widget, int pixels, bool bold) {
    QFont font = widget->font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    widget->setFont(font);
}

QToolButton* textButton(const QString& name, const QString& text, std::function<void()> onClick) {
    auto* button = named(new QToolButton, name);
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    if (onClick) {
        QObject::connect(button, &QToolButton::clicked, button, std::move(onClick));
    }
    return button;
}

QToolButton* expandHorizontally(QToolButton* button) {
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QToolButton* menuButton(const QString& name, const QString& text, QMenu* menu) {
    QToolButton* button = textButton(name, text);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QCheckBox* checkBox(const QString& name, const QString& text, bool checked) {
    auto* box = named(new QCheckBox(text), name);
    box->setChecked(checked);
    return box;
}

QSpinBox* spinBox(const QString& name, Range range, int value, const QString& title) {
    auto* spin = named(new QSpinBox, name, title);
    spin->setRange(range.low, range.high);
    spin->setValue(value);
    return spin;
}

void leaveUndoToTheMenu(QWidget* field) {
    field->installEventFilter(new UndoFilter(field));
}

QLineEdit* lineEditWithMenuUndo(const QString& name, const QString& hint) {
    auto* edit = named(new QLineEdit, name, hint);
    edit->setPlaceholderText(hint);
    leaveUndoToTheMenu(edit);
    return edit;
}

void setTextIfChanged(QLineEdit* edit, const QString& text) {
    if (edit->text() != text) {
        edit->setText(text);
        edit->setCursorPosition(edit->hasFocus() ? static_cast<int>(text.size()) : 0);
    }
}

QScrollArea* inScrollArea(QWidget* content) {
    QScrollArea* area = new RelayoutScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Heights depend on the width here, so a scroll bar that came and went would resize them endlessly.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    return area;
}

QComboBox* optionBox(const QString& name, const QString& title, const std::vector<Option>& options) {
    auto* box = named(new QComboBox, name, title);
    box->setToolTip(title);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setOptions(box, options);
    return box;
}

void setOptions(QComboBox* box, const std::vector<Option>& options) {
    bool same = box->count() == countOf(options);
    for (int index = 0; same && index < box->count(); ++index) {
        same = box->itemText(index) == options[index].label && box->itemData(index) == options[index].id;
    }
    if (!same) {
        box->clear();
        for (const Option& option : options) {
            box->addItem(option.label, option.id);
        }
    }
}

void selectOption(QComboBox* box, const QString& id) {
    box->setCurrentIndex(std::max(0, box->findData(id)));
}

QWidget* makeCard() {
    return new Card;
}

QFrame* hairline() {
    auto* line = new Hairline;
    line->setFixedHeight(1);
    return line;
}

QWidget* noticeBar(const QString& name, QLabel* text, const QList<QWidget*>& buttons) {
    QWidget* bar = named(withLayout(rowOf({{text, 1}}), {12, 6, 12, 6}), name);
    for (QWidget* button : buttons) {
        bar->layout()->addWidget(button);
    }
    bar->setBackgroundRole(QPalette::AlternateBase);
    bar->setAutoFillBackground(true);
    bar->hide();
    return bar;
}

QBoxLayout* rowOf(std::initializer_list<BoxItem> contents, int spacing) {
    return filled(new QHBoxLayout, contents, spacing);
}

QBoxLayout* columnOf(std::initializer_list<BoxItem> contents, int spacing) {
    return filled(new QVBoxLayout, contents, spacing);
}

QWidget* withLayout(QLayout* layout, QMargins margins, QWidget* widget) {
    layout->setContentsMargins(margins);
    widget->setLayout(layout);
    return widget;
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setObjectName(QString());
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

} // namespace stepboard
