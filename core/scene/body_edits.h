#pragma once

#include "core/bodies/network.h"
#include "core/scene/scene.h"

namespace driftlab {

// Edits of interacting bodies, which count from 0. Each needs the bodies' `network`, as it is before the
// edit, and throws SceneError.

/// The index of the group that a body belongs to. Nothing for one that is listed.
std::optional<std::size_t> groupOf(const BodiesSetup& setup, int body);

/// A body's own entry. If a group has it, that group and those before it are first written out body by body.
BodySetup& listedBody(BodiesSetup& setup, const Network& network, int body);

/// A body of a chain moves alone, and one of any other group takes its group along.
void moveBody(BodiesSetup& setup, const Network& network, int body, const Vector& position);
void pinBody(BodiesSetup& setup, const Network& network, int body, bool isPinned);
/// It is at rest and as heavy as the selected one, and is then selected itself.
void addBody(BodiesSetup& setup, const Network& network, const Vector& position);
void deleteBody(BodiesSetup& setup, const Network& network, int body);

bool areLinked(const Network& network, int first, int second);
/// Takes away the links between two bodies, or if there are none, adds one like the last.
void toggleLink(BodiesSetup& setup, const Network& network, int first, int second);

} // namespace driftlab
