#pragma once

#include "core/analysis/convergence.h"
#include "core/analysis/feed.h"

namespace driftlab {

struct Convergence {
    ExperimentPtr experiment; ///< Null until the first result has arrived.
    std::vector<PaneConvergence> panes;
};

class ConvergenceFeed : public Feed {
public:
    explicit ConvergenceFeed(Timeline& timeline) : Feed(timeline, Worker::Queue::Convergence) {}

    /// The last whole result, which may be of the experiment before.
    [[nodiscard]] const Convergence& result() const { return result_; }

protected:
    Task makeTask() override;

private:
    Convergence result_;
};

} // namespace driftlab
