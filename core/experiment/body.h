#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// All that a pane's run needs in order to go on.
struct Body {
    StateVector state; ///< The last that had not diverged.
    StepSchedule schedule;
    bool hasDiverged = false;
    State before; ///< One step earlier, if a game loop interpolates.
};

/// Each pane at frame 0, as a device of that precision holds it.
std::vector<Body> startBodies(const Experiment& experiment, Precision precision);

} // namespace driftlab
