#pragma once

#include "core/compiler/layout.h"
#include "core/compiler/program.h"

namespace driftlab {

/// The fields that wrap a method. No rule can spell their names.
namespace field {
constexpr QStringView carriedForce = u"(force)";
constexpr QStringView halfStep = u"(half step)";       ///< See mergingHalfSteps.
constexpr QStringView extraForces = u"(extra forces)"; ///< Those of Newton's rounds after the first.
/// Of a swarm's mortal particle. Above 0 it is the time left to live, and otherwise minus the time until
/// rebirth.
constexpr QStringView life = u"(life)";
/// A step that has this field is repeated until it is not 0.
constexpr QStringView done = u"(done)";
/// How often that has been so.
constexpr QStringView frames = u"(frames)";

// These follow the state among the outputs of a checked step, as `extraForces` does.
constexpr QStringView failed = u"(failed)";
constexpr QStringView intrusion = u"(intrusion)"; ///< How far the step has gone into a wall.
constexpr QStringView estimate = u"(estimate)";
} // namespace field

/// All that a device needs to run something: a layout, and programs that start and advance a state in it.
/// Walls, a tolerance and carried forces each make one step of another.
struct Step {
    /// Given this for `t`, a step that is repeated takes the time from its own count of frames. Its tries can
    /// then be recorded, and its copies can be at different frames.
    static constexpr double ownClock = 1e30;

    Layout layout = Layout::ofBodies(1);
    Program start;   ///< From the motion to a whole state.
    Program advance; ///< From a state to the next. It gives NaN if it fails.

    [[nodiscard]] bool isRepeated() const { return layout.find(field::done) != nullptr; }
};

} // namespace driftlab
