#pragma once

#include "core/experiment/ending.h"
#include "core/experiment/experiment.h"

namespace driftlab {

/// All that a pane's run needs in order to go on.
struct PaneRun {
    StateVector state; ///< The last that had not diverged.
    StepSchedule schedule;
    Ending ending = Ending::None;
    bool isStarted = true; ///< If not, its memory is 0, and the device starts it before the first step.
    QList<double> sums;    ///< Of Experiment::summedProgram, if the device has worked them out.
    State before;          ///< One step earlier, if a game loop interpolates.

    [[nodiscard]] bool hasEnded() const { return ending != Ending::None; }
};

/// Each pane at frame 0, as a device of that precision holds it.
std::vector<PaneRun> startPanes(const Experiment& experiment, Precision precision);

/// Why it has stopped, in sentences. Empty if it has not, or has simply diverged.
QString explainEnding(const Experiment& experiment, std::size_t pane, const PaneRun& run);

} // namespace driftlab
