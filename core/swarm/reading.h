#pragma once

#include "core/devices/survey.h"
#include "core/experiment/observables.h"

namespace driftlab {

/// What one pane's swarm looks like at a frame. A statistic is NaN where there is none.
struct SwarmReading {
    qint64 alive = 0;
    qint64 inView = 0;
    double meanEnergy = notANumber;
    double energySpread = notANumber; ///< The standard deviation.
    double escaped = notANumber;      ///< As a fraction of the living; see Tally.
    double topSpeed = notANumber;
    double area = notANumber; ///< Of a patch's boundary polygon, over what it was at the start.

    /// A byte for each pixel of the projection: 0 where there is no particle, and up to 255 with the
    /// logarithm of their density. The scale depends only on the swarm's size and the picture's, so panes can
    /// be compared.
    QByteArray tones;

    void writeInto(Sample& sample) const;
};

SwarmReading readingOf(const Survey& survey, QSize size, qint64 count);

} // namespace driftlab
