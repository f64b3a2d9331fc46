#pragma once

#include "core/models/bodies/bodies_setup.h"
#include "core/models/bodies/network.h"
#include <functional>

namespace driftlab {

/// How many links a group brings.
qint64 linksIn(const GroupSetup& group);

/// Whether the pattern of a chain or sheet links two of its places.
bool areNeighbours(const GroupSetup& group, int first, int second);

/// Adds a group's bodies and links. All have the group's own velocity.
void addGroup(Network& network, const GroupSetup& group);

/// Sets the bodies of a cluster or disc, from `first` on, going at the speed of a circular orbit where they
/// are: round the axis of a disc, and any way in a cluster. `pullAt` gives the acceleration at a point.
void setOrbiting(Network& network, const GroupSetup& group, int first,
                 const std::function<Vector(const Vector&)>& pullAt);

/// Makes the bodies and links that the groups' patterns gave differ as their `members` and `cuts` say. The
/// bodies after one that is deleted move up.
void applyChanges(Network& network, const BodiesSetup& setup);

} // namespace driftlab
