#include "core/analysis/report_feed.h"

namespace driftlab {

Task ReportFeed::makeTask() {
    return [this, partial = std::vector<RuleReport>()](Workshop& workshop) mutable {
        const Experiment& experiment = *workshop.stepper.experiment;
        partial.push_back(reportOn(experiment.panes()[partial.size()].source, &experiment.scene()));
        if (partial.size() < experiment.panes().size()) {
            return false;
        }
        workshop.deliver([this, partial] {
            reports_ = partial;
            arrived(true);
        });
        return true;
    };
}

} // namespace driftlab
