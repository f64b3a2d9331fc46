#pragma once

#include "core/diagnosis/code/motion.h"

namespace driftlab::code {

struct StepLength {
    Term term = nullptr; ///< Null if the code has none.
    QString name;        ///< Empty for a plain number.
};

/// Whether a variable either keeps its value or is set to a constant.
bool isOnlyReset(Term next, Term symbol);

/// The constant without which the most variables stop changing. Names only break ties.
StepLength stepLengthOf(const Turn& turn, Terms& terms, const MotionOptions& options);

/// Makes each division by a frame rate a multiplication by the step that it stands for.
void replaceFrameRates(Turn& turn, Terms& terms);

/// The place where a turn adjusts its step to the motion, if it does.
std::optional<Problem> adaptiveStepIn(const Turn& turn);

/// Says so if a loop moves by one length and counts the time by another, or mixes a substep with the whole
/// step.
std::optional<Fault> mixedStepsIn(const Turn& turn, const StepLength& step);

/// Gives the last step its whole length, where the code cuts it to end at a given time.
void dropLastStep(Turn& turn, Terms& terms);

} // namespace driftlab::code
