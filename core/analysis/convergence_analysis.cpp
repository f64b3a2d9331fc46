#include "core/analysis/convergence_analysis.h"

namespace driftlab {

Task ConvergenceAnalysis::makeTask() {
    return [this, partial = Convergence{timeline().experiment()}](TaskContext& context) mutable {
        partial.panes.push_back(measureConvergence(context.stepper, partial.panes.size()));
        const bool isWhole = partial.panes.size() == partial.experiment->panes().size();
        if (isWhole) {
            context.deliver([this, partial] {
                result_ = partial;
                arrived(true);
            });
        }
        return isWhole;
    };
}

} // namespace driftlab
