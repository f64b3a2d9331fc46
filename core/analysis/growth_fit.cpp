#include "core/analysis/growth_fit.h"

namespace driftlab {

GrowthFit::GrowthFit(const Experiment& experiment) {
    for (const State& state : experiment.outline()) {
        limit_ = std::max(limit_, 0.05 * distance(state, experiment.outline().front()));
    }
}

void GrowthFit::add(double time, double gap) {
    limit_ = gap > limit_ ? 0 : limit_;
    if (gap > 0 && gap <= limit_) {
        times_.include(time);
        ++count_;
        const double offset = time - meanTime_;
        meanTime_ += offset / count_;
        meanLog_ += (std::log(gap) - meanLog_) / count_;
        variance_ += offset * (time - meanTime_);
        covariance_ += offset * (std::log(gap) - meanLog_);
    }
}

} // namespace driftlab
