#include "core/timeline/snapshot.h"

namespace driftlab {

qint64 trailFrames(const Experiment& experiment) {
    const double threePeriods = 3 * experiment.solution().period() / experiment.scene().frame;
    return static_cast<qint64>(
        std::clamp(threePeriods, 24.0, experiment.scene().isClockLab ? 4096.0 : 1024.0));
}

} // namespace driftlab
