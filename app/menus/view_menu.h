#pragma once

#include "app/panes/pane_grid.h"
#include "app/workbench/settings.h"
#include "app/workbench/workbench.h"

#include <QMenu>

namespace driftlab {

/// What the panes show and how the camera moves. Returns the commands that are worth a button.
QList<QAction*> addPictureCommands(QMenu& menu, QWidget& window, Workbench& workbench, const PaneGrid& panes);
/// Enlarging a pane or chart, and what the charts show.
void addEnlargeCommands(QMenu& menu, QWidget& window, Workbench& workbench, const PaneGrid& panes);

/// The menus of themes and of languages.
void addAppearanceMenus(QMenu& menu, QWidget& window, Settings& settings);

} // namespace driftlab
