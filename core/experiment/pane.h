#pragma once

#include "core/methods/error_control.h"
#include "core/methods/stability.h"
#include "core/methods/step_matrix.h"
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
    double h = 0;

    std::optional<Stability> stability;
    std::optional<StepMatrix::Swing> swing; ///< Only on the spring, and for a linear rule.
    std::optional<QuadraticForm>
        modifiedEnergy; ///< What it keeps exactly in place of the energy, if anything.
    QString warning;    ///< Why its step cannot follow the motion, or empty.
};

} // namespace driftlab
