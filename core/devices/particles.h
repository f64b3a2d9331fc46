#pragma once

#include "core/base/extent.h"
#include "core/compiler/compiler.h"
#include "core/compiler/program.h"
#include "core/scene/scene.h"
#include "core/schedule/step_range.h"

#include <QSize>

#include <glm/mat4x4.hpp>

#include <span>

namespace driftlab {

constexpr qsizetype bytesPerReal(Precision precision) {
    return precision == Precision::Float32 ? 4 : 8;
}

/// Each particle is a row of reals: its state, then its life if it is mortal, and a spare to make their
/// number even. A life above 0 is the time left to live; any other is minus the time until rebirth.
struct ParticleLayout {
    qint64 count = 0;
    int dimension = 1;
    bool isMortal = false;
    Precision precision = Precision::Float32;
    int restSize = 0; ///< See State.
    int memorySize = 0;

    bool operator==(const ParticleLayout&) const = default;
    [[nodiscard]] int motionSize() const { return 2 * dimension + restSize; }
    [[nodiscard]] int stateSize() const { return motionSize() + memorySize; }
    [[nodiscard]] int lifeColumn() const { return stateSize(); }
    [[nodiscard]] int columns() const { return (stateSize() + (isMortal ? 2 : 1)) / 2 * 2; }
    [[nodiscard]] qint64 bytes() const { return count * columns() * bytesPerReal(precision); }
    /// The same particles, under a method.
    [[nodiscard]] ParticleLayout under(const Layout& state) const {
        return {count, dimension, isMortal, precision, restSize, state.size() - motionSize()};
    }
};

/// Some of a swarm's particles, in the memory of the device that made it.
class ParticleBuffer {
public:
    explicit ParticleBuffer(const ParticleLayout& layout) : layout_(layout) {}
    ParticleBuffer(const ParticleBuffer&) = delete;
    ParticleBuffer& operator=(const ParticleBuffer&) = delete;
    virtual ~ParticleBuffer() = default;

    [[nodiscard]] const ParticleLayout& layout() const { return layout_; }

private:
    ParticleLayout layout_;
};

/// At most Device::maxStepsPerDispatch steps of every particle of a buffer.
struct ParticleJob {
    /// A particle lives from half the lifetime to all of it, and then stays dead for up to this fraction of
    /// it.
    static constexpr double longestRest = 0.125;

    const CompiledMethod* method = nullptr;
    std::span<const double> parameters;
    StepRange range;
    ParticleBuffer* particles = nullptr;
    const ParticleBuffer* births =
        nullptr; ///< A particle is reborn in the state of one of these, by a seeded choice.
    double lifetime = 0;
    std::uint32_t seed = 0;
    bool isStart = false; ///< Each particle first becomes its own birth, and the method starts its memory.
};

/// How particles fall on the pixels of a picture.
struct Projection {
    QSize size; ///< Empty for no picture.
    /// From (position, 1), or in one dimension (x, v, 0, 1), to a pixel's (column·w, row·w, anything, w).
    glm::dmat4 matrix{1};
    bool wrapsAngle = false; ///< x is first brought within ±π.

    bool operator==(const Projection&) const = default;
    [[nodiscard]] qsizetype pixels() const {
        return size.isEmpty() ? 0 : qsizetype{size.width()} * size.height();
    }
};

/// Measures and bins one pane's particles.
struct SurveyJob {
    const Program* formulas = nullptr; ///< With the outputs of Experiment::formulas().
    std::span<const double> parameters;
    double time = 0;
    std::vector<const ParticleBuffer*> particles;
    std::vector<const ParticleBuffer*> births; ///< Where the same particles started.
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
