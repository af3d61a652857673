#pragma once

#include "ui/document/lesson_document.h"

#include <QObject>

class QLineEdit;
class QPlainTextEdit;
class QWidget;

namespace stepboard {

/// Makes controls that each show and edit one value of the current slide. Their edits can be undone.
class SlideFields : public QObject {
public:
    /// Describes one value of a slide: its control's object name and label, and how to read and write it.
    template <typename Value>
    struct Field {
        QString name;
        QString label;
        std::function<Value(const Slide&)> get;
        std::function<void(Slide&, const Value&)> set;
    };
    using Condition = std::function<bool(const Slide&)>;

    SlideFields(LessonDocument& lesson, QObject* parent);

    LessonDocument& lesson() const { return lesson_; }
    /// Returns the field for one of a slide's localized texts. It reads and writes the text for the current
    /// language, unless one text serves all languages.
    static Field<QString> textField(const QString& name, const QString& label, LocalizedText Slide::*text);

    static Field<QString> titleField(const QString& name);
    static Field<QString> wordsField(const QString& name);

    QLineEdit* makeLineEdit(const Field<QString>& field);
    /// Makes a multi-line editor show and edit the field, and returns it. It is at least `lines` lines high.
    QPlainTextEdit* bind(QPlainTextEdit* edit, const Field<QString>& field, int lines);
    QWidget* makeCheckBox(const Field<bool>& field);
    /// Makes a row with the field's label and a spin box, and returns the row. `range` is called again on
    /// each `refresh`. `none`, unless it is empty, is shown instead of the lowest value.
    QWidget* makeSpinBox(const Field<int>& field, std::function<Range()> range, const QString& none = {});
    /// Makes a combo box whose value is the id of the chosen option. `options` is called again on each
    /// `refresh`, even when there is no slide. The field's label is only its tooltip and accessible name.
    QWidget* makeComboBox(const Field<QString>& field, std::function<std::vector<Option>()> options);
    /// Makes a heading with a column of check boxes, which is hidden while it has none. `fields` is called
    /// again on each `refresh` while the lesson has a scene.
    QWidget* makeCheckList(const QString& name, const QString& heading,
                           std::function<std::vector<Field<bool>>()> fields);
    /// Shows `widget` only for slides that meet the condition, and returns it.
    QWidget* showOnlyIf(Condition applies, QWidget* widget);

    /// Calls `update` with the current slide, or with an empty one, on each `refresh`.
    void onRefresh(std::function<void(const Slide&)> update) { updaters_.push_back(std::move(update)); }

    /// Updates every control from the current slide. It runs by itself on the lesson's `statusChanged`. Call
    /// it once after making the controls, because they start without values.
    void refresh();

private:
    template <typename Value>
    void store(const Field<Value>& field, const Value& value, bool isTyped);

    LessonDocument& lesson_;
    std::vector<std::function<void(const Slide&)>> updaters_;
    bool refreshing_ = false;
    int shownSlide_ = 0; ///< The id of the slide whose values the controls have. No other is ever changed.
};

} // namespace stepboard
