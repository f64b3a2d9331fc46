#pragma once

#include "core/numerics/stability.h"
#include "core/numerics/step_matrix.h"

namespace driftlab {

class Experiment;

/// What can be told of a pane before it runs, from theory and from short trials.
struct Forecast {
    double stepsPerFrame = 1; ///< How often its step runs.
    std::optional<Stability> stability;
    std::optional<StepMatrix::Swing> swing; ///< Only on the spring, and for a linear rule.
    std::optional<QuadraticForm>
        modifiedEnergy; ///< What it keeps exactly in place of the energy, if anything.
    QString warning;    ///< Why its step cannot follow the motion, or empty.
};

Forecast forecastOf(const Experiment& experiment, std::size_t index);

} // namespace driftlab
