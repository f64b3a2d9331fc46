#include "core/devices/cpu/cpu_particles.h"

#include "core/base/counter_rng.h"
#include "core/base/parallel.h"
#include "core/compiler/interpreter.h"
#include "core/simd/simd_interpreter.h"

#include <bit>

namespace driftlab {
namespace {

/// Particles that a thread takes at a time.
constexpr qint64 grain = 4096;

template <typename Real>
const Real* rowsOf(const StateBuffer* buffer) {
    return reinterpret_cast<const Real*>(static_cast<const CpuParticles*>(buffer)->bytes.constData());
}

/// Spare lanes repeat the last particle, since stale numbers in them could be slow to compute with.
template <typename Real>
void load(SimdInterpreter<Real>& lanes, const Real* rows, qint64 pitch, int size, qint64 count) {
    for (int slot = 0; slot < size; ++slot) {
        Real* values = lanes.row(input::state + slot);
        for (qint64 lane = 0; lane < count; ++lane) {
            values[lane] = rows[lane * pitch + slot];
        }
        std::fill(values + count, values + SimdInterpreter<Real>::width, values[count - 1]);
    }
}

template <typename Real>
void store(SimdInterpreter<Real>& lanes, Real* rows, qint64 pitch, int size, qint64 count) {
    for (int slot = 0; slot < size; ++slot) {
        const Real* values = lanes.row(input::state + slot);
        for (qint64 lane = 0; lane < count; ++lane) {
            rows[lane * pitch + slot] = values[lane];
        }
    }
}

/// Gives a particle the state of a birth, and starts its memory.
template <typename Real>
void beBorn(Real* row, const StepJob& job, qint64 birth, Interpreter<Real>& start, Real time) {
    const BufferShape& shape = job.births->shape();
    const Real* source = rowsOf<Real>(job.births) + birth * shape.columns();
    start.run(StateVector(source, source + shape.layout.motionSize()), time);
    const int size = job.step->layout.size();
    for (int slot = 0; slot < size; ++slot) {
        row[slot] = static_cast<Real>(start.output(slot));
    }
}

/// One step of a mortal particle's life, as in shaders/swarm.comp. Returns where it is reborn, if it is.
template <typename Real>
std::optional<qint64> age(Real& life, qint64 index, Real h, const StepJob& job) {
    const bool isAlive = life > 0;
    life += isAlive ? -h : h;
    if (isAlive ? life > 0 : life < 0) {
        return std::nullopt;
    }
    CounterRng random(job.seed ^ std::bit_cast<std::uint32_t>(static_cast<float>(life)),
                      static_cast<std::uint32_t>(index));
    const auto fraction = static_cast<Real>(random.fraction());
    life = static_cast<Real>(job.lifetime) *
           (isAlive ? fraction * static_cast<Real>(-StepJob::longestRest) : (1 + fraction) / 2);
    return isAlive ? std::nullopt : std::optional(random.word() % job.births->shape().count);
}

/// Every lane is stepped, and then the dead are put back.
template <typename Real>
void advanceMortals(SimdInterpreter<Real>& lanes, Interpreter<Real>& start, Real* rows, const StepJob& job,
                    qint64 first, qint64 count) {
    const BufferShape& shape = job.state->shape();
    const int size = job.step->layout.size();
    const int life = shape.layout.slotOf(field::life);
    const auto h = static_cast<Real>(job.range.h());
    for (qint64 step = 0; step < job.range.steps; ++step) {
        const Real time = job.range.timeOf<Real>(step);
        lanes.step(time, true, true);
        for (qint64 lane = 0; lane < count; ++lane) {
            Real* row = rows + lane * shape.columns();
            const bool wasAlive = row[life] > 0;
            if (const std::optional<qint64> birth = age(row[life], first + lane, h, job)) {
                beBorn(row, job, *birth, start, time + h);
            }
            for (int slot = 0; slot < size && (!wasAlive || row[life] <= 0); ++slot) {
                Real& value = lanes.row(input::state + slot)[lane];
                row[slot] = value = wasAlive ? value : row[slot];
            }
        }
    }
}

/// The twin of `tryUntil` in shaders/swarm.comp. Returns whether every particle is there.
template <typename Real>
bool tryUntilThere(SimdInterpreter<Real>& lanes, Interpreter<Real>& start, Real* rows, const StepJob& job,
                   qint64 first, qint64 count) {
    const BufferShape& shape = job.state->shape();
    const int size = job.step->layout.size();
    const int frames = shape.layout.slotOf(field::frames);
    const bool isMortal = shape.isMortal();
    const int life = isMortal ? shape.layout.slotOf(field::life) : 0;
    const auto lastFrame = static_cast<Real>(job.range.firstStep + job.range.steps);
    const auto h = static_cast<Real>(job.range.h());
    const auto takeTry = [&](qint64 lane, Real* row) {
        const Real before = row[frames];
        if (std::abs(row[0]) <= largestReal<Real> && (!isMortal || row[life] > 0)) {
            for (int slot = 0; slot < size; ++slot) {
                row[slot] = lanes.row(input::state + slot)[lane];
            }
        } else {
            row[frames] += 1;
        }
        if (const std::optional<qint64> birth =
                isMortal && row[frames] != before ? age(row[life], first + lane, h, job) : std::nullopt) {
            beBorn(row, job, *birth, start, before * h + h);
        }
    };
    bool isThere = false;
    for (qint64 left = job.tries; left > 0 && !isThere; --left) {
        load(lanes, rows, shape.columns(), size, count);
        lanes.step(static_cast<Real>(Step::ownClock), true, true);
        isThere = true;
        for (qint64 lane = 0; lane < count; ++lane) {
            if (Real* row = rows + lane * shape.columns(); row[frames] < lastFrame) {
                takeTry(lane, row);
                isThere = isThere && row[frames] >= lastFrame;
            }
        }
    }
    return isThere;
}

template <typename Real>
void startRows(Real* all, Interpreter<Real>& start, const StepJob& job, qint64 first, qint64 last) {
    const BufferShape& shape = job.state->shape();
    const BufferShape& births = job.births->shape();
    const bool isMortal = shape.isMortal();
    for (qint64 i = first; i < last; ++i) {
        Real* row = all + i * shape.columns();
        row[shape.columns() - 1] = 0;
        beBorn<Real>(row, job, i, start, 0);
        if (isMortal) {
            row[shape.layout.slotOf(field::life)] =
                rowsOf<Real>(job.births)[i * births.columns() + births.layout.slotOf(field::life)];
        }
    }
}

/// Returns whether every particle has taken all the steps.
template <typename Real>
bool advanceBuffer(const StepJob& job) {
    const BufferShape& shape = job.state->shape();
    const bool isMortal = shape.isMortal();
    QByteArray& bytes = static_cast<CpuParticles*>(job.state)->bytes;
    bytes.resize(shape.bytes());
    auto* all = reinterpret_cast<Real*>(bytes.data());
    const Program& program = job.step->advance;
    const SimdInterpreter<Real> model(program, job.parameters, job.range.h(),
                                      isMortal || job.tries > 0 ? noReuse(program) : findReuse(program));
    // Working out the time takes a twentieth of a short step.
    const bool readsTime = program.reads(input::t);
    std::atomic<bool> isThere = true;
    inParallel(shape.count, grain, [&](qint64 first, qint64 last) {
        SimdInterpreter<Real> lanes = model;
        Interpreter<Real> start(job.step->start, job.parameters, job.range.h());
        if (job.isStart) {
            startRows(all, start, job, first, last);
        }
        for (; first < last && job.range.steps > 0; first += SimdInterpreter<Real>::width) {
            const qint64 count = std::min(SimdInterpreter<Real>::width, last - first);
            Real* rows = all + first * shape.columns();
            if (job.tries > 0) {
                if (!tryUntilThere(lanes, start, rows, job, first, count)) {
                    isThere = false;
                }
                continue;
            }
            load(lanes, rows, shape.columns(), job.step->layout.size(), count);
            if (isMortal) {
                advanceMortals(lanes, start, rows, job, first, count);
            }
            for (qint64 step = 0; step < job.range.steps && !isMortal; ++step) {
                lanes.step(readsTime ? job.range.timeOf<Real>(step) : 0, step == 0,
                           step + 1 == job.range.steps);
            }
            store(lanes, rows, shape.columns(), job.step->layout.size(), count);
        }
    });
    return isThere;
}

/// Apple's library lacked std::atomic_ref until lately, so the bins themselves are atomic.
using Bin = std::atomic<std::uint32_t>;

void bin(const Vector& place, const Projection& projection, std::span<Bin> bins) {
    const glm::dvec4 point = projection.matrix * glm::dvec4(place, 1);
    const glm::dvec2 pixel = glm::dvec2(point) / point.w;
    if (point.w > 0 && pixel.x >= 0 && pixel.y >= 0 && pixel.x < projection.size.width() &&
        pixel.y < projection.size.height()) {
        const std::size_t index =
            static_cast<std::size_t>(pixel.y) * projection.size.width() + static_cast<std::size_t>(pixel.x);
        bins[index].fetch_add(1, std::memory_order_relaxed);
    }
}

template <typename Real>
void binPoints(const SurveyJob& job, SimdInterpreter<Real>& lanes, qint64 lane, std::span<Bin> bins) {
    const std::vector<Register>& outputs = job.formulas->outputs;
    for (std::size_t i = SurveyJob::FirstPoint; i < outputs.size() && !bins.empty(); i += 3) {
        bin({lanes.row(outputs[i])[lane], lanes.row(outputs[i + 1])[lane], lanes.row(outputs[i + 2])[lane]},
            job.projection, bins);
    }
}

/// The twin of shaders/survey.comp.
template <typename Real>
Tally surveyStretch(const SurveyJob& job, std::size_t buffer, qint64 first, qint64 last,
                    std::span<Bin> bins) {
    const BufferShape& shape = job.particles[buffer]->shape();
    const double limit = divergenceLimit(shape.precision);
    SimdInterpreter<Real> now(*job.formulas, job.parameters, 0, noReuse(*job.formulas));
    SimdInterpreter<Real> then = now;
    const int size = shape.layout.motionSize();
    const int birthColumns = job.births[buffer]->shape().columns();
    const auto observe = [&](SimdInterpreter<Real>& lanes, std::size_t output, qint64 lane) -> double {
        return lanes.row(job.formulas->outputs[output])[lane];
    };
    const bool isMortal = shape.isMortal();
    const int life = isMortal ? shape.layout.slotOf(field::life) : 0;
    Tally tally;
    for (; first < last; first += SimdInterpreter<Real>::width) {
        const qint64 count = std::min(SimdInterpreter<Real>::width, last - first);
        const Real* rows = rowsOf<Real>(job.particles[buffer]) + first * shape.columns();
        load(now, rows, shape.columns(), size, count);
        now.run(static_cast<Real>(job.time));
        bool knowsBirths = false;
        const auto hasEscaped = [&](qint64 lane, double amplitude) {
            if (amplitude <= 2 * job.startAmplitudes.least || amplitude > 2 * job.startAmplitudes.most) {
                return amplitude > 2 * job.startAmplitudes.most;
            }
            if (!std::exchange(knowsBirths, true)) {
                load(then, rowsOf<Real>(job.births[buffer]) + first * birthColumns, birthColumns, size,
                     count);
                then.run(0);
            }
            return amplitude > 2 * observe(then, SurveyJob::Amplitude, lane);
        };
        for (qint64 lane = 0; lane < count; ++lane) {
            const Real* row = rows + lane * shape.columns();
            if (isMortal && row[life] <= 0) {
                continue;
            }
            if (!std::all_of(row, row + size, [limit](Real value) { return std::abs(value) <= limit; })) {
                tally.join({.alive = 1, .escaped = 1});
                continue;
            }
            const double energy = observe(now, SurveyJob::Energy, lane);
            const bool isMeasured = std::abs(energy) <= limit;
            const double amplitude = observe(now, SurveyJob::Amplitude, lane);
            tally.join({.alive = 1,
                        .escaped = !isMortal && hasEscaped(lane, amplitude),
                        .measured = isMeasured,
                        .meanEnergy = isMeasured ? energy : 0,
                        .topSpeed = std::sqrt(observe(now, SurveyJob::SpeedSquared, lane)),
                        .amplitudes = {amplitude, amplitude}});
            binPoints(job, now, lane, bins);
        }
    }
    return tally;
}

} // namespace

StepResult CpuParticles::advance(const StepJob& job) {
    const bool isThere = job.state->shape().precision == Precision::Float32 ? advanceBuffer<float>(job)
                                                                            : advanceBuffer<double>(job);
    return {isThere ? job.range.steps : 0};
}

Survey CpuParticles::survey(const SurveyJob& job) {
    Survey result;
    std::vector<Bin> bins(job.projection.pixels());
    for (std::size_t buffer = 0; buffer < job.particles.size(); ++buffer) {
        const BufferShape& shape = job.particles[buffer]->shape();
        const auto measure =
            shape.precision == Precision::Float32 ? surveyStretch<float> : surveyStretch<double>;
        std::vector<Tally> parts((shape.count + grain - 1) / grain);
        inParallel(shape.count, grain, [&](qint64 first, qint64 last) {
            parts[first / grain] = measure(job, buffer, first, last, bins);
        });
        for (const Tally& part : parts) {
            result.tally.join(part);
        }
    }
    result.memory.resize(4 * job.projection.pixels());
    const std::span counts(reinterpret_cast<std::uint32_t*>(result.memory.data()), bins.size());
    std::ranges::transform(bins, counts.begin(),
                           [](const Bin& count) { return count.load(std::memory_order_relaxed); });
    result.bins = counts;
    return result;
}

} // namespace driftlab
