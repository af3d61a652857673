#pragma once

#include <atomic>
#include <cstdint>
#include <exception>

namespace stepboard {

/// The exception that `Progress` throws to stop slow work that has been cancelled.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Lets slow work report how far it is, and lets another thread read that and cancel the work.
class Progress {
public:
    Progress() = default;
    /// Makes a progress that is also cancelled when its parent `whole` is, for one of several jobs that stop
    /// together. The parent must outlive it. Its percentage is not passed on to the parent.
    explicit Progress(const Progress* whole) : parent_(whole) {}

    void throwIfCancelled() const {
        if (cancelled()) {
            throw Cancelled();
        }
    }

    /// Records that `done` of `total` units are finished. Throws `Cancelled` if the work has been cancelled.
    void report(std::int64_t done, std::int64_t total) const {
        throwIfCancelled();
        percent_ = total > 0 ? static_cast<int>(done * 100 / total) : 0;
    }

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_ || (parent_ && parent_->cancelled()); }
    int percent() const { return percent_; }

private:
    const Progress* parent_ = nullptr;
    std::atomic<bool> cancelled_ = false;
    mutable std::atomic<int> percent_ = 0;
};

} // namespace stepboard
