#pragma once

#include "app/editing/parameter_row.h"

class QVBoxLayout;

namespace driftlab {

/// The controls of a scene's swarm, and of one pane's game loop.
void addSwarmRows(QVBoxLayout& column, Document& document);
void addLoopRows(QVBoxLayout& column, Document& document, std::size_t pane);

/// Switches for what a scene can have, shared by the panel and the menu. Switching back restores what was set
/// before, as far as the document's history remembers it.
Setting swarmSwitch(const Document& document);
Setting clockLabSwitch(const Document& document);
Setting speedCapSwitch(const Document& document);

} // namespace driftlab
