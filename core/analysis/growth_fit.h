#pragma once

#include "core/base/extent.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// Fits a straight line to the logarithm of a gap against time, until the gap is so large that it can no
/// longer grow freely. In chaos its slope is the largest Lyapunov exponent.
class GrowthFit {
public:
    explicit GrowthFit(const Experiment& experiment);

    /// In order of time. A gap of 0 or NaN is left out.
    void add(double time, double gap);

    /// NaN with too few gaps.
    [[nodiscard]] double slope() const { return count_ < 3 ? notANumber : covariance_ / variance_; }
    [[nodiscard]] double gapAt(double time) const {
        return std::exp(meanLog_ + slope() * (time - meanTime_));
    }
    [[nodiscard]] const Extent& times() const { return times_; }

private:
    double limit_ = 0;
    Extent times_;
    double count_ = 0;
    double meanTime_ = 0;
    double meanLog_ = 0;
    double variance_ = 0; ///< This and the next are sums, and not means.
    double covariance_ = 0;
};

} // namespace driftlab
