#include "app/console.h"

#include "ui/base/platform/platform.h"

#include <QJsonDocument>
#include <QSemaphore>

#include <csignal>
#include <cstdio>
#include <thread>

namespace stepboard {
namespace {

Progress sharedProgress;
volatile std::sig_atomic_t interruption = SIGINT;

} // namespace

void print(std::string_view text) {
    platform::write(stdout, text);
}

void printJson(const QJsonObject& object) {
    print(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

void printMessage(const QString& line) {
    std::fflush(stdout);
    platform::write(stderr, line.toStdString() + '\n');
    std::fflush(stderr);
}

ExitStatus reportFailure(const Failure& failure) {
    if (!failure.message.isEmpty()) {
        printMessage(failure.message);
    }
    return failure.kind == Failure::Kind::System ? SystemFailure : BadUsage;
}

const Progress& interruptibleProgress() {
    platform::onInterruption([](int signal) {
        interruption = signal;
        sharedProgress.cancel();
    });
    return sharedProgress;
}

void endAsInterrupted() {
    platform::endByInterruption(interruption);
}

struct ProgressLine::State {
    QSemaphore done;
    std::thread thread;
};

ProgressLine::ProgressLine(const Progress& progress) {
    if (!platform::errorsGoToTerminal()) {
        return;
    }
    state_ = std::make_unique<State>();
    state_->thread = std::thread([&progress, &done = state_->done] {
        while (!done.tryAcquire(1, 200)) {
            platform::write(stderr, QString("\r%1 %").arg(progress.percent(), 3).toStdString());
        }
        platform::write(stderr, "\r     \r");
    });
}

ProgressLine::~ProgressLine() {
    if (state_) {
        state_->done.release();
        state_->thread.join();
    }
}

} // namespace stepboard
