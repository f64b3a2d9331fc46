#pragma once

#include "app/workbench/workbench.h"

#include <QMenu>

namespace driftlab {

/// Fills a menu with the choices of device and precision.
void fillDeviceMenu(QMenu& menu, Workbench& workbench);

} // namespace driftlab
