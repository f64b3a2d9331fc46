#pragma once

class QMainWindow;

namespace driftlab {

struct Workbench;

/// The manual, the lists of commands and keys, and the About box.
void addHelpMenu(QMainWindow& window, const Workbench& workbench);

} // namespace driftlab
