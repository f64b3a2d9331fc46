#pragma once

#include <QtGlobal>
#include <algorithm>

namespace driftlab {

/// Sizes pieces of work by the speed that it measures, so that each takes about as long as is wanted.
class Pacer {
public:
    /// Windows resets a GPU that is busy for 2 s.
    static constexpr double submissionSeconds = 0.04;

    /// The work is in any unit. It starts at the least.
    explicit Pacer(double leastWork, double seconds = submissionSeconds)
        : least_(leastWork), seconds_(seconds), budget_(leastWork) {}

    [[nodiscard]] double budget() const { return budget_; }

    void learn(double work, qint64 nanoseconds) {
        const double affordable = work * seconds_ * 1e9 / static_cast<double>(nanoseconds + 1);
        // A small piece is mostly overhead, so it shows only that the device is no slower than that.
        if (work > budget_ / 4 || affordable > budget_) {
            budget_ = std::clamp(affordable, std::max(least_, budget_ / 4), 4 * budget_);
        }
    }

private:
    double least_;
    double seconds_;
    double budget_;
};

} // namespace driftlab
