#pragma once

class QMainWindow;

namespace driftlab {

/// The list of keys, made from the window's own commands, and the About box.
void addHelpMenu(QMainWindow& window);

} // namespace driftlab
