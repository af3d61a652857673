#include "ui/base/text.h"
#include "ui/figure/formula.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/controls/icon_button.h"
#include "ui/widgets/lesson/lesson_widgets.h"
#include "ui/widgets/lesson/words_edit.h"

#include <QLineEdit>
#include <QMenu>

namespace stepboard {
namespace {

using ActiveWords = std::function<WordsEdit&()>;

/// Makes the menu that inserts the commonest TeX. Each entry shows the result and what to type for it.
QMenu* makeSymbolMenu(QWidget* parent, const ActiveWords& words) {
    auto* menu = new QMenu(parent);
    const auto add = [=](const QString& shown, const QString& tex) {
        menu->addAction(shown + '\t' + tex, menu, [=] { words().insertTex(tex); });
    };
    add(Text::tr("Power"), "^{}");
    add(Text::tr("Index"), "_{}");
    add(Text::tr("Fraction"), R"(\frac{}{})");
    add(Text::tr("Square root"), R"(\sqrt{})");
    menu->addSeparator();
    for (const QString tex :
         {R"(\le)", R"(\ge)", R"(\ne)", R"(\times)", R"(\cdot)", R"(\to)", R"(\in)", R"(\sum)", R"(\infty)",
          R"(\dots)", R"(\lfloor)", R"(\rfloor)", R"(\max)", R"(\min)", R"(\log)"}) {
        add(parseFormula(tex, false).runs.front().text.trimmed(), tex);
    }
    return menu;
}

QLayout* makeFormatBar(const ActiveWords& words) {
    QBoxLayout* bar = rowOf({}, 0);
    const auto add = [=](const QString& name, Icon icon, const QString& text, void (WordsEdit::*format)()) {
        auto* button = new IconButton(name, icon, text);
        button->setToolTip(text);
        button->setCompact(true);
        if (format) {
            QObject::connect(button, &IconButton::clicked, button, [=] { (words().*format)(); });
        }
        bar->addWidget(button);
        return button;
    };
    add("words-bold", Icon::Bold, Text::tr("Bold"), &WordsEdit::toggleBold);
    add("words-list", Icon::List, Text::tr("List"), &WordsEdit::toggleList);
    add("words-code", Icon::Program, Text::tr("Code"), &WordsEdit::toggleCode);
    add("words-link", Icon::Link, Text::tr("Link"), &WordsEdit::insertLink);
    IconButton* symbols = add("words-symbols-button", Icon::Sigma, Text::tr("Symbols"), nullptr);
    symbols->setMenu(makeSymbolMenu(symbols, words));
    bar->addStretch(1);
    return bar;
}

QWidget* makeLessonTitleField(SlideFields& fields) {
    LessonDocument& lesson = fields.lesson();
    QLineEdit* title = lineEditWithMenuUndo("lesson-title", Text::tr("Title of the lesson"));
    QObject::connect(title, &QLineEdit::textEdited, &lesson, [&lesson](const QString& text) {
        lesson.change([&](Lesson& changed) { changed.title.set(text); }, "name");
    });
    fields.onRefresh([title, &lesson](const Slide&) {
        setTextIfChanged(title, lesson.lesson().title.get());
        title->setPlaceholderText(lesson.lesson().name());
    });
    return title;
}

} // namespace

QWidget* makeWordsForm(SlideFields& fields, WordsEdit* words, const ActiveWords& activeWords) {
    QWidget* byItem =
        fields.makeCheckBox({"slide-by-item", Text::tr("One item at a time"), &Slide::revealsByItem,
                             [](Slide& slide, bool on) { slide.revealsByItem = on; }});
    QWidget* cover = fields.makeCheckBox({"slide-cover", Text::tr("Lay out as a cover"), &Slide::isCover,
                                          [](Slide& slide, bool on) { slide.isCover = on; }});
    QWidget* note =
        fields.bind(new QPlainTextEdit,
                    SlideFields::textField("slide-note", Text::tr("Note above the figure"), &Slide::note), 2);
    note->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    note->setFixedHeight(note->minimumHeight());
    return withLayout(columnOf(
        {fields.makeLineEdit(SlideFields::titleField("slide-title")),
         makeFormatBar(activeWords),
         {fields.bind(words, SlideFields::wordsField("slide-words"), 6), 1},
         fields.showOnlyIf(
             [](const Slide& slide) { return slide.problem && slide.pageStyle() != PageStyle::Cover; }, note),
         byItem,
         fields.showOnlyIf([](const Slide& slide) { return !slide.hasQuestionOrVote() && !slide.isGame; },
                           cover),
         4,
         headingLabel(Text::tr("Title of the lesson")),
         makeLessonTitleField(fields)},
        6));
}

} // namespace stepboard
