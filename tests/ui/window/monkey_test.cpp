#include "tests/support/presenting.h"
#include "tests/support/registry.h"
#include "ui/base/language.h"
#include "ui/lesson/slide_json.h"
#include "ui/widgets/editor/input_editor.h"

#include <QJsonDocument>
#include <QMenuBar>
#include <QSpinBox>
#include <QThreadPool>

using namespace stepboard;
using namespace stepboard::testing;

namespace {

/// Those that wait for a dialog, end the program or fill the disk. `useFiles` does the work of the first few.
const QStringList avoided{"open",           "save",
                          "save-as",        "close",
                          "close-all",      "quit",
                          "about",          "print",
                          "browse",         "capture",
                          "quick-export",   "insert-picture",
                          "open-folder",    "check-this",
                          "mark-class",     "mark-class-folder",
                          "mark-class-zip", "mark-class-button",
                          "check-options",  "open-program",
                          "check-program"};

template <typename Item>
Item anyOf(const QList<Item>& items, Random& random) {
    return items.value(random.between(0, std::max(0, countOf(items) - 1)));
}

template <typename Widget>
Widget* anyUsable(const Session& s, Random& random) {
    QList<Widget*> widgets = s.window->findChildren<Widget*>();
    widgets.removeIf([](const Widget* w) {
        return !w->isVisible() || !w->isEnabled() || avoided.contains(w->objectName());
    });
    return anyOf(widgets, random);
}

void triggerIfEnabled(const Session& s, const QString& command) {
    if (s.isEnabled(command)) {
        s.trigger(command);
    }
}

void useMenu(const Session& s, Random& random) {
    QMenu* menu = anyOf(s.window->menuBar()->findChildren<QMenu*>(), random);
    Q_EMIT menu->aboutToShow();
    if (QAction* action = anyOf(menu->actions(), random);
        action && action->isEnabled() && !avoided.contains(action->objectName())) {
        action->trigger();
    }
}

void useControl(const Session& s, Random& random) {
    if (auto* spin = anyUsable<QSpinBox>(s, random); spin && random.oneIn(3)) {
        spin->setValue(random.between(0, 30));
    } else if (auto* box = anyUsable<QComboBox>(s, random); box && box->count() > 0 && random.oneIn(2)) {
        box->setCurrentIndex(random.between(0, box->count() - 1));
        Q_EMIT box->activated(box->currentIndex());
    } else if (auto* button = anyUsable<QAbstractButton>(s, random);
               button && !button->objectName().isEmpty() && !button->objectName().endsWith("-button")) {
        button->click();
    }
}

void usePointer(const Session& s, Random& random) {
    const QPoint at{random.between(0, s.figure().width()), random.between(0, s.figure().height())};
    QWheelEvent wheel(at, at, {}, {0, random.between(-500, 900)}, {}, {}, Qt::NoScrollPhase, false);
    if (random.oneIn(3)) {
        QApplication::sendEvent(&s.figure(), &wheel);
    } else {
        QTest::mouseClick(&s.figure(), Qt::LeftButton, {}, at);
    }
    s.figure().tooltipAt(at);
}

void type(const Session& s, Random& random) {
    if (auto* editor = anyUsable<InputEditor>(s, random); editor && random.oneIn(3)) {
        editor->goToOffset(random.between(0, countOf(s.text())));
        QTest::keyClick(
            editor,
            anyOf<Qt::Key>({Qt::Key_1, Qt::Key_2, Qt::Key_Backspace, Qt::Key_Return, Qt::Key_Space}, random));
    } else {
        QTest::keyClick(&s.figure(),
                        anyOf<Qt::Key>({Qt::Key_Right, Qt::Key_Down, Qt::Key_End, Qt::Key_Space,
                                        Qt::Key_Return, Qt::Key_1, Qt::Key_H, Qt::Key_3, Qt::Key_PageDown},
                                       random));
    }
}

/// Runs a command, and presses this button in the question that it asks, if it does.
void triggerAnswering(const Session& s, const QString& command, QMessageBox::StandardButton button) {
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            box && box->button(button)) {
            box->button(button)->click();
        }
    });
    timer.start(0);
    triggerIfEnabled(s, command);
}

/// Opens, saves, closes, or changes a file from outside, which reloads it.
void useFiles(const Session& s, Random& random) {
    Document& document = s.document();
    const bool isLesson = s.workspace->lesson() != nullptr;
    const QString path = document.file().path();
    const QStringList saved = QDir(s.folder.path()).entryList({"*.txt", "*.stepboard"});
    const int choice = random.between(0, 4);
    if (choice == 0 && !saved.isEmpty()) {
        s.openFile(s.folder.filePath(anyOf(saved, random)));
    } else if (choice == 1) {
        triggerAnswering(s, "close", random.oneIn(2) ? QMessageBox::Discard : QMessageBox::Cancel);
    } else if (choice == 2 && !path.isEmpty()) {
        writeTestFile(path, isLesson ? toJson(everyFieldLesson()) : bytesOf(cardSample2));
        QTest::qWait(150);
    } else if (!path.isEmpty()) {
        triggerAnswering(s, "save", random.oneIn(2) ? QMessageBox::Yes : QMessageBox::No);
    } else if (!document.isLoading()) {
        document.save(
            s.folder.filePath(fill("%1.%2", saved.size(), QString(isLesson ? "stepboard" : "txt"))));
    }
    settle();
}

void useInk(const Session& s, Random& random) {
    s.workspace->presentation().present(&s.document());
    if (!s.workspace->presentation().switches().usesInk()) {
        s.trigger(anyOf<QString>({"pen", "highlighter", "eraser"}, random));
    }
    drag(s.figure(), {100, 100}, QPoint{random.between(0, 400), random.between(0, 300)});
    s.workspace->presentation().present(nullptr);
}

/// Returns the content and the ink of each document with unsaved work, in an order that depends only on
/// those.
QByteArrayList unsavedWorkIn(const Workspace& workspace) {
    QByteArrayList all;
    for (const Document* document : workspace.documents()) {
        if (document->hasUnsavedWork()) {
            const QJsonDocument ink(jsonOf(Slide{.ink = document->draft().ink}));
            all << draftBytes(document->content()) + ink.toJson();
        }
    }
    std::ranges::sort(all);
    return all;
}

void act(const Session& s, Random& random) {
    Workspace& workspace = *s.workspace;
    const int choice = random.between(0, 42);
    if (!workspace.current() && random.oneIn(2)) {
        workspace.addLesson(everyFieldLesson());
    } else if (!workspace.current() || choice == 0) {
        const Problem& problem = *problems()[random.between(0, countOf(problems()) - 1)];
        const std::string text = problem.write(anySmallInput(problem, random, random.oneIn(4) ? 400 : 6));
        workspace.addText("generated", random.oneIn(2) ? text : text + "---\n0\n---\n" + text);
    } else if (choice == 1 || workspace.documents().size() > 6) {
        workspace.remove(anyOf(workspace.documents(), random));
    } else if (choice == 2) {
        s.window->resize(QSize{random.between(1, 1300), random.between(1, 800)});
    } else if (choice == 3) {
        Appearance::instance().chooseLanguage(anyOf(languageCodes(), random));
    } else if (choice == 40) {
        useInk(s, random);
    } else if (choice > 40) {
        useFiles(s, random);
    } else if (choice < 8) {
        triggerIfEnabled(s, anyOf<QString>({"edit-tool", "predict-tool", "play-tool", "challenge-tool",
                                            "undo", "redo", "add-slide", "next-tab", "slide-later",
                                            "slide-remove", "advance", "retreat", "present", "pen"},
                                           random));
    } else if (choice < 16) {
        useMenu(s, random);
    } else if (choice < 25) {
        useControl(s, random);
    } else if (choice < 32) {
        usePointer(s, random);
    } else {
        type(s, random);
    }
}

/// All that the user could lose, and the picture that they see.
auto stateOf(const Session& s) {
    const SceneDocument& document = s.document();
    const QImage picture =
        document.hasPage()
            ? Sheets{.makeSheet = {}, .size = {320, 240}}.image({s.figure().page(), s.figure().shownView()})
            : QImage();
    QStringList controls;
    for (const QAbstractButton* button : s.window->view()->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && !button->objectName().isEmpty()) {
            controls << button->objectName() + (button->isEnabled() ? "+" : "-") +
                            (button->isChecked() ? "+" : "-");
        }
    }
    controls.sort();
    return std::tuple(controls, picture, draftBytes(document.content()), document.view(), document.revision(),
                      document.viewer().activity().tool(), s.window->isPresenting());
}

} // namespace

/// Seeded random actions. Most of its worth is in running under `.ci/sanitize`.
class MonkeyTest : public QObject {
    Q_OBJECT

    static void checkWhatAlwaysHolds(const Session& s) {
        const SceneDocument& document = s.document();
        QVERIFY(!document.scene() || document.view() == document.scene()->clamped(document.view()));
        const Quiz* quiz = document.viewer().activity().quiz();
        const Challenge* challenge = document.viewer().activity().challenge();
        QCOMPARE(document.view().concealed,
                 (quiz && !quiz->isAnswered()) || (challenge && challenge->isOpen()));
        if (const auto* lesson = qobject_cast<const LessonDocument*>(&document); lesson && lesson->slide()) {
            QCOMPARE(*lesson->slide()->input, *document.text());
        }
        const auto* editor = s.window->view()->findChild<InputEditor*>();
        if (editor->chunkCount() == 1 && !editor->isReadOnly()) {
            QCOMPARE(editor->toPlainText().toUtf8(), s.text());
        }
    }

    static void checkThatRebuildingChangesNothing(const Session& s) {
        s.viewer().player().pause();
        if (GameSession* game = s.viewer().game()) {
            game->rebuildBoard(); // It ends the glide.
        }
        settle();
        const auto before = stateOf(s);
        s.window->rebuild();
        s.focus();
        QCOMPARE(std::get<QStringList>(stateOf(s)), std::get<QStringList>(before));
        QCOMPARE(std::get<QImage>(stateOf(s)), std::get<QImage>(before));
        QVERIFY(stateOf(s) == before);
    }

    /// Restores, in a second workspace, the drafts that a kill would leave once their delay has passed.
    static void checkThatAKillLosesNothing(const Session& s) {
        settle();
        const QByteArrayList expected = unsavedWorkIn(*s.workspace);
        Workspace next;
        restoreAfterKill(*s.workspace, next);
        QCOMPARE(unsavedWorkIn(next), expected);
    }

    static void checkUndoAndRedo(Document& document, const QByteArray& opened) {
        QUndoStack& history = document.history();
        const int index = history.index();
        const QByteArray present = draftBytes(document.content());
        history.setIndex(0);
        QCOMPARE(draftBytes(document.content()), opened);
        history.setIndex(index);
        QCOMPARE(draftBytes(document.content()), present);
    }

private Q_SLOTS:
    void survivesACarelessUser_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("STEPBOARD_MONKEY_SEED");
        for (int seed = first; seed < first + 4; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void survivesACarelessUser() {
        QFETCH(int, seed);
        QHash<const Document*, QByteArray> opened;
        const Session s;
        Random random(seed);
        QByteArrayList unsaved;
        connect(s.workspace.get(), &Workspace::added, this, [&opened](const Document* document) {
            opened.remove(document);
            connect(
                document, &Document::contentChanged, document,
                [&opened, document] { opened[document] = draftBytes(document->content()); },
                Qt::SingleShotConnection);
        });
        for (int action = 0; action < 800 && !QTest::currentTestFailed(); ++action) {
            act(s, random);
            if (s.workspace->program()) { // The other actions need a figure.
                useControl(s, random);
                checkThatAKillLosesNothing(s);
                s.workspace->remove(s.workspace->program());
            }
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            for (QDialog* dialog : s.window->findChildren<QDialog*>()) {
                if (dialog->isVisible() && (random.oneIn(4) || dialog->parent() != s.window.get())) {
                    dialog->reject();
                    s.focus();
                }
            }
            while (s.workspace->current() && !s.workspace->sceneDocument()) {
                s.workspace->remove(s.workspace->current());
            }
            if (!s.workspace->current()) {
                continue;
            }
            checkWhatAlwaysHolds(s);
            if (const QByteArrayList work = unsavedWorkIn(*s.workspace);
                std::exchange(unsaved, work) != work) {
                checkThatAKillLosesNothing(s);
            }
            if (random.oneIn(25)) {
                checkThatRebuildingChangesNothing(s);
            } else if (random.oneIn(25)) {
                checkUndoAndRedo(s.document(), opened.value(&s.document()));
            }
        }
    }

    void cleanupTestCase() { QThreadPool::globalInstance()->waitForDone(); }
};

const RegisteredTest<MonkeyTest> monkeyTest;
#include "monkey_test.moc"
