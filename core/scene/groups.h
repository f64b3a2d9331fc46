#pragma once

#include "core/bodies/network.h"
#include "core/scene/bodies_setup.h"
#include <functional>

namespace driftlab {

/// How many links a group brings.
qint64 linksIn(const GroupSetup& group);

/// Adds a group's bodies and links. All have the group's own velocity.
void addGroup(Network& network, const GroupSetup& group);

/// Sets the bodies of a cluster or disc, from `first` on, going at the speed of a circular orbit where they
/// are: round the axis of a disc, and any way in a cluster. `pullAt` gives the acceleration at a point.
void setOrbiting(Network& network, const GroupSetup& group, int first,
                 const std::function<Vector(const Vector&)>& pullAt);

} // namespace driftlab
