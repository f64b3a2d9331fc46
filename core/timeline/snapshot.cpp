#include "core/timeline/snapshot.h"

namespace driftlab {

qint64 trailFrames(const Experiment& experiment) {
    const double threePeriods = 3 * experiment.solution().period() / experiment.scene().frame;
    return static_cast<qint64>(
        std::clamp(threePeriods, 24.0, experiment.schedule().dividesFrames() ? 1024.0 : 4096.0));
}

} // namespace driftlab
