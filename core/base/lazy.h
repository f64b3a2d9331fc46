#pragma once

#include <atomic>
#include <mutex>
#include <optional>

namespace driftlab {

/// A value that the first thread to need it works out.
template <typename T>
class Lazy {
public:
    template <typename Make>
    const T& get(const Make& make) const {
        if (!isKnown_) {
            const std::scoped_lock lock(mutex_);
            if (!value_) {
                value_.emplace(make());
                isKnown_ = true;
            }
        }
        return *value_;
    }

    [[nodiscard]] bool isKnown() const { return isKnown_; }

private:
    mutable std::mutex mutex_;
    mutable std::optional<T> value_;
    mutable std::atomic<bool> isKnown_ = false;
};

} // namespace driftlab
