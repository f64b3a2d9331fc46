#pragma once

#include "core/models/bodies/bodies_setup.h"
#include "core/models/bodies/network.h"
#include "core/scene/scene.h"

namespace driftlab {

// Edits of interacting bodies, which count from 0. Some need the bodies' `network`, as it is before the
// edit, and some throw SceneError. An edit of a group's body is kept as a difference from the group's
// pattern.

/// The index of the group that a body belongs to. Nothing for one that is listed.
std::optional<std::size_t> groupOf(const BodiesSetup& setup, int body);

void setMass(BodiesSetup& setup, int body, double mass);
void setPosition(BodiesSetup& setup, int body, const Vector& position);
void setVelocity(BodiesSetup& setup, const Network& network, int body, const Vector& velocity);

/// A body of a chain moves alone, and one of any other group takes its group along.
void moveBody(BodiesSetup& setup, const Network& network, int body, const Vector& position);
void pinBody(BodiesSetup& setup, const Network& network, int body, bool isPinned);
/// It is at rest and as heavy as the selected one, and is then selected itself.
void addBody(BodiesSetup& setup, const Network& network, const Vector& position);
void deleteBody(BodiesSetup& setup, const Network& network, int body);
/// Changes the count of a chain, cluster or disc. The changes to bodies that it no longer has go.
void resizeGroup(BodiesSetup& setup, std::size_t group, int count);

bool areLinked(const Network& network, int first, int second);
/// Takes away the links between two bodies, or if there are none, adds one like the last.
void toggleLink(BodiesSetup& setup, const Network& network, int first, int second);
/// Lists the links that a body has from its group, so that each can have values of its own.
void listLinksAt(BodiesSetup& setup, const Network& network, int body);

} // namespace driftlab
