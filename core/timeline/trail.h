#pragma once

#include "core/timeline/snapshot.h"

namespace driftlab {

/// The trail of a track, from a snapshot's paths, up to a `time` in frames since the last restart. Between
/// two of a path's points it ends on the chord.
Trail trailUpTo(const Snapshot& snapshot, std::size_t track, double time);

/// Nothing if the trail is empty, or its track has ended.
std::optional<State> endOf(const Trail& trail);

} // namespace driftlab
