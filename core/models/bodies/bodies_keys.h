#pragma once

#include "core/models/bodies/bodies_setup.h"
#include "core/scene/key.h"

namespace driftlab {

Keys<LinkSetup> linkKeys();
/// Those that a group of its shape has.
Keys<GroupSetup> keysOf(const GroupSetup& group);

} // namespace driftlab
