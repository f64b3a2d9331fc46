#pragma once

#include "core/timeline/timeline.h"

class QWidget;

namespace driftlab {

/// Opens a window on the compute shader that a pane's lines become, at the part that is made from them.
void showKernel(QWidget& parent, const Timeline& timeline, std::size_t pane);

} // namespace driftlab
