#pragma once

#include "app/panes/pane_grid.h"
#include "app/window/settings.h"
#include "app/window/workbench.h"

#include <QMenu>

namespace driftlab {

/// Enlarging a pane or chart, and zooming the charts.
void addEnlargeCommands(QMenu& menu, QWidget& window, Workbench& workbench, const PaneGrid& panes);

/// The menus of themes and of languages.
void addAppearanceMenus(QMenu& menu, QWidget& window, Settings& settings);

} // namespace driftlab
