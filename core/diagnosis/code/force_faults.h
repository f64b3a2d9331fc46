#pragma once

#include "core/diagnosis/code/motion.h"

namespace driftlab::code {

/// What is odd about a force wherever it is tried. Constants without a value are taken to be positive.
enum class ForceFault : std::uint8_t { None, Repels, DragPushes, NoDirection, DragHasNoDirection };

ForceFault faultOfForce(const Motion& motion);
/// Whether the part of the force that had this fault now opposes the position or the velocity everywhere.
bool isRestoring(const Motion& motion, ForceFault fault);
/// The first line at which that part is worked out.
int lineOfForce(const Motion& motion, ForceFault fault);
/// A sentence in which %1 is the lines.
QString causeOf(ForceFault fault);

/// Whether the force does more to the velocity than slow it, as a magnetic one does.
bool turnsVelocity(const Motion& motion);
/// Whether what the velocity adds to the force is at right angles to it.
bool onlyTurnsVelocity(const Motion& motion);

} // namespace driftlab::code
