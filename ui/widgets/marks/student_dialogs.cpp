#include "ui/base/preferences.h"
#include "ui/files/messages.h"
#include "ui/marks/students.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/dialogs/prompts.h"
#include "ui/widgets/marks/marks_widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace stepboard {
namespace {

void showIdentityDialog(QWidget* parent, MarksDocument& document, const Student& student) {
    auto* number = named(new QLineEdit(student.identity.number), "student-number");
    auto* name = named(new QLineEdit(student.identity.name), "student-name");
    QFormLayout* form = openFormDialog(
        parent, "student-dialog", Text::tr("Student"), [=, document = QPointer(&document), id = student.id] {
            if (!document) {
                return;
            }
            document->changeStudent(id, [&](Student& changed) {
                const Identity typed{number->text().simplified(), name->text().simplified()};
                changed.identity = typed.isEmpty() ? changed.identity : typed;
                changed.standing = changed.standing == Student::Standing::Listed
                                       ? changed.standing
                                       : Student::Standing::Confirmed;
            });
        });
    form->addRow(Text::tr("Number", "of a student"), number);
    form->addRow(Text::tr("Name"), name);
}

/// Adds the other students, to whom the row's files can be given. Those whom its name or source mentions come
/// first, and then those who have handed in nothing.
void addOwners(QMenu& menu, MarksDocument& document, const Student& student) {
    // Students often write their name or number in a comment at the top.
    const QString clues = student.label() + ' ' + student.files.front().source.text.left(300);
    const auto rankOf = [&](const Student* other) {
        const auto isClue = [&](const QString& part) { return part.size() > 1 && clues.contains(part); };
        const bool isAlike = isSameName(other->identity.name, student.identity.name) ||
                             isClue(other->identity.name) ||
                             (other->identity.hasFullNumber() && isClue(other->identity.number));
        return (isAlike ? 0 : 2) + (other->files.empty() ? 0 : 1);
    };
    std::vector<const Student*> others;
    for (const Student& other : document.marks().students) {
        if (other.id != student.id && other.isInClass() && !other.identity.isEmpty()) {
            others.push_back(&other);
        }
    }
    std::ranges::stable_sort(others, {}, rankOf);
    QMenu* rest = nullptr;
    for (const Student* other : others) {
        const bool isLikely =
            student.standing == Student::Standing::Unclear && rankOf(other) < 3 && menu.actions().size() < 10;
        rest = rest || isLikely ? rest : menu.addMenu(Text::tr("Give the Files To"));
        const QString label =
            other->files.empty() ? fill(Text::tr("%1 (nothing handed in)"), other->label()) : other->label();
        (rest ? *rest : menu)
            .addAction(escapeMnemonics(label), &menu, [&document, from = student.id, into = other->id] {
                if (document.marks().find(from) && document.marks().find(into)) {
                    document.change([=](Marks& marks) { mergeStudents(marks, from, into); });
                    document.select(into);
                }
            });
    }
}

QString classListText(const ClassList& list) {
    return mapToList<QStringList>(list, [](const Identity& each) { return each.number + '\t' + each.name; })
        .join('\n');
}

} // namespace

void fillStudentMenu(QMenu& menu, MarksDocument& document, QWidget* dialogParent) {
    using Standing = Student::Standing;
    const Student* student = document.selected();
    if (!student) {
        return;
    }
    const auto setStanding = [&document, id = student->id](Standing standing) {
        return [&document, id, standing] {
            document.changeStudent(id, [=](Student& each) { each.standing = standing; });
        };
    };
    if (!student->files.empty() && student->isInClass()) {
        addOwners(menu, document, *student);
        menu.addSeparator();
    }
    menu.addAction(student->standing == Standing::Unclear ? Text::tr("A Student of Their Own…")
                                                          : Text::tr("Number and Name…"),
                   &menu,
                   [=, &document, shown = *student] { showIdentityDialog(dialogParent, document, shown); });
    if (student->programs().size() > 1) {
        menu.addAction(Text::tr("Split: These Are Different Students"), &menu, [&document, id = student->id] {
            document.change([id](Marks& marks) { splitStudent(marks, id); });
        });
    }
    if (student->standing == Standing::LeftOut) {
        menu.addAction(Text::tr("Put Back in the Class"), &menu, setStanding(Standing::Found));
    } else if (student->standing != Standing::Listed) {
        menu.addAction(Text::tr("Leave Out: This Is No Student"), &menu, setStanding(Standing::LeftOut));
    }
}

void showClassListDialog(QWidget* parent, MarksDocument& document) {
    auto* dialog = named(new QDialog(parent), "class-list-dialog");
    dialog->setWindowTitle(Text::tr("Class list"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* text = named(new QPlainTextEdit, "class-list-text", Text::tr("Class list"));
    auto* read = named(new QPlainTextEdit, "class-list-read", Text::tr("As it is read"));
    text->setTabChangesFocus(true);
    read->setReadOnly(true);
    QLabel* status = named(wrappingLabel(), "class-list-status");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto openFile = [=] {
        const QString path =
            QFileDialog::getOpenFileName(dialog, Text::tr("Class list"), fileDialogFolder(),
                                         Text::tr("Class lists (*.csv *.tsv *.txt);;All files (*)"));
        if (const Outcome<QString> opened = path.isEmpty() ? text->toPlainText() : readClassListText(path)) {
            text->setPlainText(*opened);
        } else {
            status->setText(opened.error().message);
        }
    };
    withLayout(
        columnOf(
            {wrappingLabel(
                 Text::tr("Copy the students' numbers and names in a spreadsheet, and paste them here.")),
             {rowOf({{text, 3}, {columnOf({headingLabel(Text::tr("As it is read")), read}, 2), 2}}, 12), 1},
             status,
             rowOf(
                 {textButton("open-class-list", Text::tr("Open a CSV File…"), openFile), nullptr, buttons})}),
        {16, 14, 16, 14}, dialog);
    const auto preview = [=] {
        const Outcome<ClassList> list = parseClassList(text->toPlainText());
        read->setPlainText(list ? classListText(*list) : QString());
        status->setText(list
                            ? singularOrPlural(countOf(*list), Text::tr("1 student"), Text::tr("%1 students"))
                            : InputMessage{{}, list.error().message}.withLine());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(static_cast<bool>(list));
    };
    QObject::connect(text, &QPlainTextEdit::textChanged, dialog, preview);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, &document, [text, &document] {
        document.change(
            [list = *parseClassList(text->toPlainText())](Marks& marks) { setClassList(marks, list); });
    });
    text->setPlainText(classListText(classListOf(document.marks())));
    text->selectAll();
    text->setFocus();
    dialog->resize(680, 480);
    dialog->open();
}

} // namespace stepboard
