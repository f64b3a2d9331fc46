#pragma once

#include "core/experiment/pane.h"

namespace driftlab {

/// Why a pane has stopped.
enum class Ending : std::uint8_t { None, Unsolved, Stalled, TooManySteps, Diverged };

/// As the column `status` spells it.
QString endingId(Ending ending);

/// A device only finds that a step gave no number. This takes that step again to learn why.
Ending endingOf(const Pane& pane, std::span<const double> parameters, const StateVector& last, double time,
                double h, Precision precision);

/// The cause, in sentences; empty for none, and for a pane that has simply diverged.
QString explainEnding(Ending ending, const Pane& pane, const Dynamics& dynamics,
                      std::span<const double> parameters, const StateVector& last);

/// Why a pane under error control takes such short steps, and what would help.
QString causeOfShortSteps(const Pane& pane, const Dynamics& dynamics, std::span<const double> parameters,
                          const ErrorControl::Progress& progress);

} // namespace driftlab
