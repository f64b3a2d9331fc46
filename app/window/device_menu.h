#pragma once

#include "app/window/workbench.h"

#include <QMenu>

namespace driftlab {

/// Fills a menu with the choices of device and precision.
void fillDeviceMenu(QMenu& menu, Workbench& workbench);

} // namespace driftlab
