#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// For a pane that holds its links by `project`, and whose links stretch more than they should, the
/// iterations and the substeps that cure it. They come from trial runs. Empty if it needs no cure, or if the
/// trials would take too long.
QString stretchWarning(const Experiment& experiment, std::size_t pane);

} // namespace driftlab
