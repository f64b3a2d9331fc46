#pragma once

#include "core/base/extent.h"
#include "core/compiler/compiler.h"
#include "core/compiler/program.h"
#include "core/devices/step_job.h"
#include "core/scene/scene.h"
#include "core/schedule/step_range.h"

#include <QSize>

#include <glm/mat4x4.hpp>

#include <span>

namespace driftlab {

/// How particles fall on the pixels of a picture.
struct Projection {
    QSize size; ///< Empty for no picture.
    /// From a point, with a fourth component of 1, to a pixel's (column·w, row·w, anything, w).
    glm::dmat4 matrix{1};
    bool isPhasePlane = false; ///< If not, the points are places. In one dimension it always is.

    bool operator==(const Projection&) const = default;
    [[nodiscard]] qsizetype pixels() const {
        return size.isEmpty() ? 0 : qsizetype{size.width()} * size.height();
    }
};

/// Measures and bins one pane's particles.
struct SurveyJob {
    /// The outputs of `formulas`. The three coordinates of each point that is binned follow them.
    enum Output : std::uint8_t { Energy, Amplitude, SpeedSquared, FirstPoint };

    const Program* formulas = nullptr;
    std::span<const double> parameters;
    double time = 0;
    std::vector<const StateBuffer*> particles;
    std::vector<const StateBuffer*> births; ///< Where the same particles started.
    /// Of the births. Only a particle between twice the least and twice the greatest needs its own birth
    /// looked up to tell whether it has escaped, which spares most surveys half of their loads.
    Extent startAmplitudes{0, 0};
    Projection projection;
};

/// Statistics of some particles, which can be joined with those of others.
struct Tally {
    qint64 alive = 0;
    qint64 escaped = 0;  ///< They have diverged, or are immortal and past twice their starting amplitude.
    qint64 measured = 0; ///< They have an energy, and neither it nor their state has diverged.
    double meanEnergy = 0;
    double squaredDeviations = 0; ///< Summed, from that mean.
    double topSpeed = 0;
    Extent amplitudes;

    bool operator==(const Tally&) const = default;

    /// Means and deviations are joined directly, since sums of squares would cancel.
    void join(const Tally& other) {
        const double fraction = other.measured == 0 ? 0
                                                    : static_cast<double>(other.measured) /
                                                          static_cast<double>(measured + other.measured);
        const double gap = other.meanEnergy - meanEnergy;
        squaredDeviations += other.squaredDeviations + gap * gap * static_cast<double>(measured) * fraction;
        meanEnergy += gap * fraction;
        alive += other.alive;
        escaped += other.escaped;
        measured += other.measured;
        topSpeed = std::max(topSpeed, other.topSpeed);
        amplitudes.include(other.amplitudes);
    }
};

struct Survey {
    Tally tally;
    std::span<const std::uint32_t> bins; ///< Living particles on each pixel, row by row.
    QByteArray memory;                   ///< Holds the bins.
};

} // namespace driftlab
