#include "core/compute/cpu/cpu_particles.h"

#include "core/base/counter_rng.h"
#include "core/base/parallel.h"
#include "core/compute/cpu/simd_interpreter.h"
#include "core/experiment/experiment.h"

#include <bit>
#include <numbers>

namespace driftlab {
namespace {

/// Particles that a thread takes at a time.
constexpr qint64 grain = 4096;

template <typename Real>
const Real* rowsOf(const ParticleBuffer* buffer) {
    return reinterpret_cast<const Real*>(static_cast<const CpuParticles*>(buffer)->bytes.constData());
}

/// Calls `use` with the lanes of each component of the state, and its column in a buffer.
template <typename Real, typename Use>
void forEachComponent(const SimdInterpreter<Real>& lanes, const ParticleLayout& layout, const Use& use) {
    for (int i = 0; i < layout.dimension; ++i) {
        use(lanes.row(input::x + i), i);
        use(lanes.row(input::v + i), layout.velocityColumn() + i);
    }
}

/// Spare lanes repeat the last particle, since stale numbers in them could be slow to compute with.
template <typename Real>
void load(const SimdInterpreter<Real>& lanes, const Real* rows, const ParticleLayout& layout, qint64 count) {
    forEachComponent(lanes, layout, [&, pitch = layout.columns()](Real* values, int column) {
        for (qint64 lane = 0; lane < count; ++lane) {
            values[lane] = rows[lane * pitch + column];
        }
        std::fill(values + count, values + SimdInterpreter<Real>::width, values[count - 1]);
    });
}

template <typename Real>
void store(const SimdInterpreter<Real>& lanes, Real* rows, const ParticleLayout& layout, qint64 count) {
    forEachComponent(lanes, layout, [&, pitch = layout.columns()](const Real* values, int column) {
        for (qint64 lane = 0; lane < count; ++lane) {
            rows[lane * pitch + column] = values[lane];
        }
    });
}

/// One step of a mortal particle's life, as in shaders/swarm.comp. Returns where it is reborn, if it is.
template <typename Real>
std::optional<qint64> age(Real& life, qint64 index, Real h, const ParticleJob& job) {
    const bool isAlive = life > 0;
    life += isAlive ? -h : h;
    if (isAlive ? life > 0 : life < 0) {
        return std::nullopt;
    }
    CounterRng random(job.seed ^ std::bit_cast<std::uint32_t>(static_cast<float>(life)),
                      static_cast<std::uint32_t>(index));
    const auto fraction = static_cast<Real>(random.fraction());
    life = static_cast<Real>(job.lifetime) *
           (isAlive ? fraction * static_cast<Real>(-ParticleJob::longestRest) : (1 + fraction) / 2);
    return isAlive ? std::nullopt : std::optional(random.word() % job.births->layout().count);
}

/// Every lane is stepped, and then the dead are put back.
template <typename Real>
void advanceMortals(SimdInterpreter<Real>& lanes, Real* rows, const ParticleJob& job, qint64 first,
                    qint64 count) {
    const ParticleLayout& layout = job.particles->layout();
    const auto h = static_cast<Real>(job.range.h());
    for (qint64 step = 0; step < job.range.steps; ++step) {
        lanes.step(job.range.timeOf<Real>(step), true);
        for (qint64 lane = 0; lane < count; ++lane) {
            Real* row = rows + lane * layout.columns();
            const bool wasAlive = row[ParticleLayout::lifeColumn] > 0;
            const std::optional<qint64> birth = age(row[ParticleLayout::lifeColumn], first + lane, h, job);
            if (!wasAlive || row[ParticleLayout::lifeColumn] <= 0) {
                const Real* source = birth ? rowsOf<Real>(job.births) + *birth * layout.columns() : row;
                forEachComponent(lanes, layout, [&](Real* values, int column) {
                    row[column] = values[lane] = wasAlive ? values[lane] : source[column];
                });
            }
        }
    }
}

template <typename Real>
void advanceBuffer(const ParticleJob& job) {
    const ParticleLayout& layout = job.particles->layout();
    auto* all = reinterpret_cast<Real*>(static_cast<CpuParticles*>(job.particles)->bytes.data());
    inParallel(layout.count, grain, [&](qint64 first, qint64 last) {
        SimdInterpreter<Real> lanes(*job.program, job.parameters, job.range.h(), !layout.isMortal);
        for (; first < last; first += SimdInterpreter<Real>::width) {
            const qint64 count = std::min(SimdInterpreter<Real>::width, last - first);
            Real* rows = all + first * layout.columns();
            load(lanes, rows, layout, count);
            if (layout.isMortal) {
                advanceMortals(lanes, rows, job, first, count);
            }
            for (qint64 step = 0; step < job.range.steps && !layout.isMortal; ++step) {
                lanes.step(job.range.timeOf<Real>(step), step == 0);
            }
            store(lanes, rows, layout, count);
        }
    });
}

void bin(const State& state, int dimension, const Projection& projection, std::span<std::uint32_t> bins) {
    glm::dvec4 point = dimension == 1 ? glm::dvec4(state.x.x, state.v.x, 0, 1) : glm::dvec4(state.x, 1);
    if (constexpr double turn = 2 * std::numbers::pi; projection.wrapsAngle) {
        point.x -= turn * std::floor(point.x / turn + 0.5);
    }
    point = projection.matrix * point;
    const glm::dvec2 pixel = glm::dvec2(point) / point.w;
    if (point.w > 0 && pixel.x >= 0 && pixel.y >= 0 && pixel.x < projection.size.width() &&
        pixel.y < projection.size.height()) {
        const std::size_t index =
            static_cast<std::size_t>(pixel.y) * projection.size.width() + static_cast<std::size_t>(pixel.x);
        std::atomic_ref(bins[index]).fetch_add(1, std::memory_order_relaxed);
    }
}

template <typename Real>
State stateIn(const SimdInterpreter<Real>& lanes, qint64 lane, int dimension) {
    State state;
    for (int i = 0; i < dimension; ++i) {
        state.x[i] = lanes.row(input::x + i)[lane];
        state.v[i] = lanes.row(input::v + i)[lane];
    }
    return state;
}

/// The twin of shaders/survey.comp.
template <typename Real>
Tally surveyStretch(const SurveyJob& job, std::size_t buffer, qint64 first, qint64 last,
                    std::span<std::uint32_t> bins) {
    const ParticleLayout& layout = job.particles[buffer]->layout();
    const double limit = divergenceLimit(layout.precision);
    SimdInterpreter<Real> now(*job.formulas, job.parameters, 0, false);
    SimdInterpreter<Real> then(*job.formulas, job.parameters, 0, false);
    const auto observe = [&](const SimdInterpreter<Real>& lanes, Experiment::Observable output, qint64 lane) {
        return lanes.row(job.formulas->outputs[output])[lane];
    };
    Tally tally;
    for (; first < last; first += SimdInterpreter<Real>::width) {
        const qint64 count = std::min(SimdInterpreter<Real>::width, last - first);
        const Real* rows = rowsOf<Real>(job.particles[buffer]) + first * layout.columns();
        load(now, rows, layout, count);
        now.run(static_cast<Real>(job.time));
        bool knowsBirths = false;
        const auto hasEscaped = [&](qint64 lane, double amplitude) {
            if (amplitude <= 2 * job.startAmplitudes.least || amplitude > 2 * job.startAmplitudes.most) {
                return amplitude > 2 * job.startAmplitudes.most;
            }
            if (!std::exchange(knowsBirths, true)) {
                load(then, rowsOf<Real>(job.births[buffer]) + first * layout.columns(), layout, count);
                then.run(0);
            }
            return amplitude > 2 * observe(then, Experiment::Amplitude, lane);
        };
        for (qint64 lane = 0; lane < count; ++lane) {
            if (layout.isMortal && rows[lane * layout.columns() + ParticleLayout::lifeColumn] <= 0) {
                continue;
            }
            const State state = stateIn(now, lane, layout.dimension);
            if (!isWithin(state, limit)) {
                tally.join({.alive = 1, .escaped = 1});
                continue;
            }
            const double energy =
                observe(now, Experiment::Kinetic, lane) + observe(now, Experiment::Potential, lane);
            const bool isMeasured = std::abs(energy) <= limit;
            const double amplitude = observe(now, Experiment::Amplitude, lane);
            tally.join({.alive = 1,
                        .escaped = !layout.isMortal && hasEscaped(lane, amplitude),
                        .measured = isMeasured,
                        .meanEnergy = isMeasured ? energy : 0,
                        .topSpeed = glm::length(state.v),
                        .amplitudes = {amplitude, amplitude}});
            if (!bins.empty()) {
                bin(state, layout.dimension, job.projection, bins);
            }
        }
    }
    return tally;
}

} // namespace

void CpuParticles::advance(const ParticleJob& job) {
    job.particles->layout().precision == Precision::Float32 ? advanceBuffer<float>(job)
                                                            : advanceBuffer<double>(job);
}

Survey CpuParticles::survey(const SurveyJob& job) {
    Survey result{.memory = QByteArray(4 * job.projection.pixels(), 0)};
    const std::span bins(reinterpret_cast<std::uint32_t*>(result.memory.data()), job.projection.pixels());
    result.bins = bins;
    for (std::size_t buffer = 0; buffer < job.particles.size(); ++buffer) {
        const ParticleLayout& layout = job.particles[buffer]->layout();
        const auto measure =
            layout.precision == Precision::Float32 ? surveyStretch<float> : surveyStretch<double>;
        std::vector<Tally> parts((layout.count + grain - 1) / grain);
        inParallel(layout.count, grain, [&](qint64 first, qint64 last) {
            parts[first / grain] = measure(job, buffer, first, last, bins);
        });
        for (const Tally& part : parts) {
            result.tally.join(part);
        }
    }
    return result;
}

} // namespace driftlab
