#pragma once

#include "core/numerics/error_control.h"
#include "core/numerics/step_matrix.h"
#include "core/schedule/step_schedule.h"

namespace driftlab {

/// One pane of an experiment, ready to run.
struct Pane {
    QString title;
    QString source; ///< The text of its rule.
    Rule rule;
    QStringList lines; ///< The rule as it is shown, a statement to each.
    CompiledMethod compiled;
    int substeps = 1;
    StepSchedule schedule; ///< At frame 0.
    double h = 0;          ///< Under error control, the frame.
    State start;           ///< The scene's, with the pane's nudge.

    /// What a device runs: the method, with a count of its forces if it solves, or under its tolerance.
    Step step;
    /// What each copy of a swarm runs, if the scene has one: the step of all elements as that of one.
    Step swarmStep;

    std::optional<ErrorControl> control;
    double tolerance = 0;

    /// Of one run of `step`, without Newton's further rounds. Bodies and uneven steps have it only if costs
    /// vary.
    std::optional<int> forceCost;

    /// The state that `step` runs on, as a device of that precision holds it. A costly system's memory is
    /// left at 0.
    [[nodiscard]] StateVector stateFrom(const State& motion, std::span<const double> parameters,
                                        Precision precision) const;
};

/// All of a pane but its title and cost. Its nudge moves one element. Throws
/// SceneError.
Pane compilePane(const Scene& scene, std::size_t index, const Dynamics& dynamics,
                 std::span<const double> parameters, int nudgedElement = 0);

} // namespace driftlab
