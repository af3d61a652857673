#include "ui/widgets/lesson/slide_fields.h"

#include "ui/base/text.h"
#include "ui/widgets/controls/controls.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace stepboard {

SlideFields::SlideFields(LessonDocument& lesson, QObject* parent) : QObject(parent), lesson_(lesson) {
    connect(&lesson, &Document::statusChanged, this, &SlideFields::refresh);
    connect(&lesson.viewer(), &Viewer::sceneChanged, this, &SlideFields::refresh);
}

void SlideFields::refresh() {
    const QScopedValueRollback quiet(refreshing_, true);
    const Slide shown = lesson_.slide() ? *lesson_.slide() : Slide{};
    shownSlide_ = shown.id;
    for (const auto& update : updaters_) {
        update(shown);
    }
}

template <typename Value>
void SlideFields::store(const Field<Value>& field, const Value& value, bool isTyped) {
    if (!refreshing_ && lesson_.slide() && lesson_.slide()->id == shownSlide_ &&
        field.get(*lesson_.slide()) != value) {
        lesson_.changeSlide([&](Slide& slide) { field.set(slide, value); }, isTyped ? field.name : QString());
    }
}

SlideFields::Field<QString> SlideFields::textField(const QString& name, const QString& label,
                                                   LocalizedText Slide::*text) {
    return {name, label, [text](const Slide& slide) { return (slide.*text).get(); },
            [text](Slide& slide, const QString& typed) { (slide.*text).set(typed); }};
}

SlideFields::Field<QString> SlideFields::titleField(const QString& name) {
    return textField(name, Text::tr("Title of the slide"), &Slide::title);
}

SlideFields::Field<QString> SlideFields::wordsField(const QString& name) {
    return textField(name,
                     Text::tr("Type the words here. Start a line with - for a list, and put a formula "
                              "between dollar signs: $N^2$"),
                     &Slide::bodyText);
}

QLineEdit* SlideFields::makeLineEdit(const Field<QString>& field) {
    QLineEdit* edit = lineEditWithMenuUndo(field.name, field.label);
    connect(edit, &QLineEdit::textEdited, this,
            [this, field](const QString& text) { store(field, text, true); });
    updaters_.emplace_back([=](const Slide& slide) { setTextIfChanged(edit, field.get(slide)); });
    return edit;
}

QPlainTextEdit* SlideFields::bind(QPlainTextEdit* edit, const Field<QString>& field, int lines) {
    named(edit, field.name, field.label);
    edit->setPlaceholderText(field.label);
    edit->setTabChangesFocus(true);
    edit->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    edit->setMinimumHeight(lines * edit->fontMetrics().lineSpacing() + 12);
    leaveUndoToTheMenu(edit);
    connect(edit, &QPlainTextEdit::textChanged, this, [this, field, edit] {
        // A change of colours is reported too, and must not store the text as the editor normalized it.
        if (edit->document()->isModified()) {
            edit->document()->setModified(false);
            store(field, edit->toPlainText(), true);
        }
    });
    updaters_.emplace_back([=](const Slide& slide) {
        if (const QString text = field.get(slide); edit->toPlainText() != text) {
            edit->setPlainText(text);
            edit->moveCursor(edit->hasFocus() ? QTextCursor::End : QTextCursor::Start);
        }
    });
    return edit;
}

QWidget* SlideFields::makeCheckBox(const Field<bool>& field) {
    QCheckBox* box = checkBox(field.name, field.label);
    connect(box, &QCheckBox::clicked, this, [this, field](bool on) { store(field, on, false); });
    updaters_.emplace_back([=](const Slide& slide) { box->setChecked(field.get(slide)); });
    return box;
}

QWidget* SlideFields::makeSpinBox(const Field<int>& field, std::function<Range()> range,
                                  const QString& none) {
    QSpinBox* spin = spinBox(field.name, {0, 0}, 0, field.label);
    spin->setSpecialValueText(none);
    spin->setFixedWidth(104);
    connect(spin, &QSpinBox::valueChanged, this, [this, field](int value) { store(field, value, true); });
    updaters_.emplace_back([spin, field, range = std::move(range)](const Slide& slide) {
        // Setting the range or the value rewrites the text, which would disturb a user who is typing.
        if (spin->minimum() != range().low || spin->maximum() != range().high) {
            spin->setRange(range().low, range().high);
        }
        if (spin->value() != field.get(slide)) {
            spin->setValue(field.get(slide));
        }
    });
    return withLayout(rowOf({lineLabel(field.label), nullptr, spin}));
}

QWidget* SlideFields::makeComboBox(const Field<QString>& field,
                                   std::function<std::vector<Option>()> options) {
    QComboBox* box = optionBox(field.name, field.label, {});
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this,
            [this, field, box] { store(field, box->currentData().toString(), false); });
    updaters_.emplace_back([box, field, options = std::move(options)](const Slide& slide) {
        setOptions(box, options());
        selectOption(box, field.get(slide));
    });
    return box;
}

QWidget* SlideFields::makeCheckList(const QString& name, const QString& heading,
                                    std::function<std::vector<Field<bool>>()> fields) {
    QBoxLayout* boxes = columnOf({}, 3);
    QWidget* list = withLayout(columnOf({headingLabel(heading), boxes}, 4));
    updaters_.emplace_back([this, list, boxes, name, fields = std::move(fields),
                            shown = QStringList()](const Slide& slide) mutable {
        const std::vector<Field<bool>> all =
            slide.problem && lesson_.scene() ? fields() : std::vector<Field<bool>>();
        if (const auto names = mapToList<QStringList>(all, &Field<bool>::name);
            std::exchange(shown, names) != names) {
            clearLayout(boxes);
            for (const Field<bool>& field : all) {
                QCheckBox* box = checkBox(name + '/' + field.name, escapeMnemonics(field.label));
                connect(box, &QCheckBox::clicked, this, [this, field](bool on) { store(field, on, false); });
                boxes->addWidget(box);
            }
        }
        for (int index = 0; index < countOf(all); ++index) {
            static_cast<QCheckBox*>(boxes->itemAt(index)->widget())->setChecked(all[index].get(slide));
        }
        list->setVisible(!all.empty());
    });
    return list;
}

QWidget* SlideFields::showOnlyIf(Condition applies, QWidget* widget) {
    updaters_.emplace_back(
        [widget, applies = std::move(applies)](const Slide& slide) { widget->setVisible(applies(slide)); });
    return widget;
}

} // namespace stepboard
