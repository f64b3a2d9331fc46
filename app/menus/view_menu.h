#pragma once

#include "app/panes/pane_grid.h"
#include "app/workbench/settings.h"
#include "app/workbench/workbench.h"

#include <QMenu>

namespace driftlab {

/// Enlarging a pane or chart, and zooming the charts.
void addEnlargeCommands(QMenu& menu, QWidget& window, Workbench& workbench, const PaneGrid& panes);

/// The menus of themes and of languages.
void addAppearanceMenus(QMenu& menu, QWidget& window, Settings& settings);

} // namespace driftlab
