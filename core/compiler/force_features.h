#pragma once

#include "core/compiler/dynamics.h"

namespace driftlab {

/// An error estimate sees the force only where a step samples it, so a step can pass over a short push or a
/// narrow hill and seem exact. The force's formula tells where such a feature can lie: where a condition
/// switches, where the argument of `exp` comes up to 0, and where a divisor comes down to 0.
///
/// The program reads the motion at the start of a step and then that at its end, with the step's `t` and `h`.
/// Its first output is the share of the step that lies before the first feature, or 1. Further outputs of 0
/// make the result as large as its input. A force without features has no program.
std::optional<Program> compileClearShare(const Dynamics& dynamics);

/// A step is cut to this share of the clear part, so that round-off does not carry it past the feature.
constexpr double shortOfFeature = 0.9999;
/// The step that at last crosses a switch is this many times as long as the round-off in the time.
constexpr double crossingRoundOffs = 64;

} // namespace driftlab
