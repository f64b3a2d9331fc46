#include "core/models/bodies/bodies_keys.h"

#include "core/models/bodies/network.h"

namespace driftlab {

Keys<LinkSetup> linkKeys() {
    return {
        {&LinkSetup::stiffness, {"k", KeyRange::nonNegative()}},
        {&LinkSetup::restLength, {"rest", KeyRange::nonNegative()}},
        {&LinkSetup::damping, {.name = "damping", .range = KeyRange::nonNegative(), .omitsDefault = true}}};
}

Keys<GroupSetup> keysOf(const GroupSetup& group) {
    Keys<GroupSetup> keys{{&GroupSetup::shape, {.name = "shape", .ids = GroupSetup::shapeIds()}},
                          {&GroupSetup::count, {"count", KeyRange::between(2, maxBodies)}},
                          {&GroupSetup::seed, {"seed", KeyRange::ofSeed()}},
                          {&GroupSetup::mass, {"mass", KeyRange::positive()}}};
    if (!group.isLinked()) {
        keys.push_back({&GroupSetup::radius, {"radius", KeyRange::positive()}});
        return keys;
    }
    if (group.shape == GroupSetup::Shape::Sheet) {
        keys.push_back({&GroupSetup::rows, {"rows", KeyRange::between(2, maxBodies)}});
    }
    keys.push_back({&GroupSetup::stiffness, {"k", KeyRange::nonNegative()}});
    keys.push_back({&GroupSetup::damping, {"damping", KeyRange::nonNegative()}});
    keys.push_back({&GroupSetup::pins, {.name = "pinned", .ids = {"none", "first", "ends", "edge"}}});
    return keys;
}

} // namespace driftlab
