#pragma once

#include <memory>
#include <mutex>

namespace stepboard::card {

/// A value that is created on first use, by the thread that asks for it. Thread-safe.
template <typename Value>
class Lazy {
public:
    /// Returns the value, calling `make` if it does not exist yet. If `make` throws, the next call tries
    /// again.
    template <typename Make>
    std::shared_ptr<const Value> get(Make make) {
        const std::scoped_lock lock(mutex_);
        if (!value_) {
            value_ = std::make_shared<const Value>(make());
        }
        return value_;
    }

private:
    std::mutex mutex_;
    std::shared_ptr<const Value> value_;
};

} // namespace stepboard::card
