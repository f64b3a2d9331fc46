#include "core/analysis/report_analysis.h"

namespace driftlab {

Task ReportAnalysis::makeTask() {
    return [this, partial = std::vector<RuleReport>()](TaskContext& context) mutable {
        const Experiment& experiment = *context.stepper.experiment;
        partial.push_back(reportOn(experiment.panes()[partial.size()].source, &experiment.scene()));
        if (partial.size() < experiment.panes().size()) {
            return false;
        }
        context.deliver([this, partial] {
            reports_ = partial;
            arrived(true);
        });
        return true;
    };
}

} // namespace driftlab
