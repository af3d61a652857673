#include "ui/base/text.h"
#include "ui/replay/replay_page.h"
#include "ui/widgets/controls/appearance.h"
#include "ui/widgets/controls/controls.h"
#include "ui/widgets/program/program_widgets.h"

#include <QKeyEvent>
#include <QPainter>

namespace stepboard {
namespace {

class ReplayPane final : public QWidget {
public:
    ReplayPane(ProgramDocument& program, bool isPresented)
        : program_(program), cursor_(program.runs().cursor()), isPresented_(isPresented) {
        named(this, isPresented ? "presented-replay" : "replay", Text::tr("The program's run"));
        setFocusPolicy(Qt::StrongFocus);
        setMinimumSize(240, 200);
        connect(&cursor_, &ReplayCursor::replayChanged, this, &ReplayPane::takeReplay);
        connect(&cursor_, &ReplayCursor::moved, this, [this] {
            setAccessibleDescription(page_ ? cursor_.replay()->captionAt(cursor_.step()) : QString());
            update();
        });
        connect(&program, &Document::statusChanged, this, qOverload<>(&QWidget::update));
        takeReplay();
    }

private:
    void takeReplay() { page_ = cursor_.player().isEnabled() ? makeReplayPage(cursor_.replay()) : nullptr; }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (page_) {
            // In a tab the text keeps a size that can be read, and the picture takes what is left.
            const double zoom = isPresented_ ? figureScale(size()) : std::max(0.85, figureScale(size()));
            stepboard::render(painter, size(), *page_,
                              {.position = {.step = cursor_.step()}, .parts = {.code = isPresented_}},
                              currentTheme(), {Medium::Screen, zoom});
            return;
        }
        painter.fillRect(rect(), currentTheme().background);
        const QString hint = Text::tr("Run the program to see its variables here, line by line.");
        Canvas(painter, currentTheme(), 1, Medium::Screen)
            .paragraph(rect().adjusted(40, 40, -40, -40),
                       program_.runs().worker().isBusy() ? QString() : hint,
                       {metrics::labelSize, currentTheme().muted});
    }

    bool event(QEvent* event) override {
        if (isPresented_ && event->type() == QEvent::ShortcutOverride) {
            event->accept();
            return true;
        }
        return QWidget::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        Player& player = cursor_.player();
        const int key = isPresented_ ? event->key() : 0;
        if (key == Qt::Key_Right || key == Qt::Key_PageDown || key == Qt::Key_Left || key == Qt::Key_PageUp) {
            player.stepBy(key == Qt::Key_Right || key == Qt::Key_PageDown ? 1 : -1);
        } else if (key == Qt::Key_Home || key == Qt::Key_End) {
            player.seek(key == Qt::Key_Home ? 0 : lastStep);
        } else if (key == Qt::Key_Space) {
            player.toggle();
        } else if (key == Qt::Key_Escape || key == Qt::Key_F5) {
            close();
        } else {
            QWidget::keyPressEvent(event);
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (isPresented_) {
            cursor_.player().stepBy(
                event->button() == Qt::LeftButton && event->position().x() > width() / 10.0 ? 1 : -1);
        }
    }

    ProgramDocument& program_;
    ReplayCursor& cursor_;
    bool isPresented_;
    FigurePtr page_;
};

} // namespace

QWidget* makeReplayPane(ProgramDocument& program, bool isPresented) {
    return new ReplayPane(program, isPresented);
}

} // namespace stepboard
