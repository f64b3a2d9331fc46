#pragma once

#include "core/compiler/compiler.h"
#include "core/compiler/symbol.h"

namespace driftlab {

/// Makes a method's step bounce off walls. Its memory starts afresh after each contact.
void addContact(CompiledMethod& method, const std::vector<Wall>& walls, Contact contact);

/// Whether a body is on a wall, or could reach one within `time` at its speed. `y` is (x, v).
Symbol isAtWall(const Symbols& y, const std::vector<Wall>& walls, int dimension, const Symbol& time);

/// The acceleration, less what the walls bear of it where the body rests on them. `y` is (x, v).
Symbols supported(const Symbols& acceleration, const Symbols& y, const std::vector<Wall>& walls);

} // namespace driftlab
