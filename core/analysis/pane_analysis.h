#pragma once

#include "core/analysis/analysis.h"

namespace driftlab {

/// A result for each pane of an experiment.
template <typename Result>
struct PerPane {
    ExperimentPtr experiment; ///< Null until the first results have arrived.
    std::vector<Result> panes;
};

/// Measures one pane in each slice of its task, and delivers them together.
template <typename Result>
class PaneAnalysis : public Analysis {
public:
    using Measure = Result (*)(const Engine& engine, std::size_t pane);

    PaneAnalysis(Timeline& timeline, Measure measure) : Analysis(timeline), measure_(measure) {}

    /// The last whole result, which may be of the experiment before.
    [[nodiscard]] const PerPane<Result>& result() const { return result_; }

protected:
    Task makeTask() override {
        return [this, measure = measure_,
                partial = PerPane<Result>{timeline().experiment()}](TaskContext& context) mutable {
            partial.panes.push_back(measure(context.engine, partial.panes.size()));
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

private:
    Measure measure_;
    PerPane<Result> result_;
};

} // namespace driftlab
