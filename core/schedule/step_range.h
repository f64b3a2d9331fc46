#pragma once

#include <QtGlobal>

namespace driftlab {

/// Consecutive steps of one length, h = interval / substeps. Step n starts at the time
/// startTime + (n / substeps)·interval + (n % substeps)·h, so where a run is cut makes no difference.
struct StepRange {
    double interval = 0;
    int substeps = 1;
    qint64 firstStep = 0;
    qint64 steps = 0;
    double startTime = 0;

    [[nodiscard]] double h() const { return interval / substeps; }

    /// When one of its steps starts, counting from `firstStep`, rounded as a kernel rounds it.
    template <typename Real>
    [[nodiscard]] Real timeOf(qint64 step) const {
        const qint64 whole = (firstStep + step) / substeps;
        const qint64 part = (firstStep + step) % substeps;
        return static_cast<Real>(startTime) + (static_cast<Real>(whole) * static_cast<Real>(interval) +
                                               static_cast<Real>(part) * static_cast<Real>(h()));
    }

    /// Removes up to `most` steps from its start, and returns them.
    StepRange take(qint64 most) {
        StepRange first = *this;
        first.steps = qMin(steps, most);
        firstStep += first.steps;
        steps -= first.steps;
        return first;
    }
};

} // namespace driftlab
