#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/convergence.h"

namespace driftlab {

struct Convergence {
    ExperimentPtr experiment; ///< Null until the first result has arrived.
    std::vector<PaneConvergence> panes;
};

class ConvergenceAnalysis : public Analysis {
public:
    using Analysis::Analysis;

    /// The last whole result, which may be of the experiment before.
    [[nodiscard]] const Convergence& result() const { return result_; }

protected:
    Task makeTask() override;

private:
    Convergence result_;
};

} // namespace driftlab
