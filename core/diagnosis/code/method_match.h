#pragma once

#include "core/diagnosis/code/motion.h"

namespace driftlab::code {

/// The stock method whose steps a motion takes, under its own force and away from its jumps.
struct MethodMatch {
    QString method;                 ///< An id, or empty.
    bool differsWithDrag = false;   ///< The force gets another velocity than in that method.
    bool differsWhenDriven = false; ///< Or another time.
    bool isStepLate = false;        ///< Every stage is given a time one step later than its own.
    bool hasOtherStages = false;    ///< It is built differently, and agrees only under this force.
    bool isExact = false;           ///< Its steps are those of the true motion.
    std::optional<double> order;    ///< As measured; nothing if it is exact, or depends on the frame rate.
};

/// No method is looked for if the order is below `leastOrder`, which saves most of the time.
MethodMatch matchOf(const Motion& motion, double leastOrder);

/// Whether the motion takes the steps of these lines of the rule language.
bool takesStepsOf(const Motion& motion, const QString& rule);

/// The one of Euler's methods whose move the step makes, however it changes the velocity; empty if none.
QString eulerFormOf(const Motion& motion);

/// The state after some steps without the jumps.
std::vector<double> afterSteps(const Motion& motion, const std::vector<double>& state, double h, int steps);

} // namespace driftlab::code
