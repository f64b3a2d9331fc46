#pragma once

#include "app/panes/pane_grid.h"
#include "app/workbench/workbench.h"

#include <QMenu>

namespace driftlab {

/// Undo and redo, and the commands of panes. Returns the one that adds a pane.
QAction* fillEditMenu(QMenu& menu, QWidget& window, Workbench& workbench, PaneGrid& panes);

} // namespace driftlab
