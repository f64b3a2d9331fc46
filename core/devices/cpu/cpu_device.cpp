#include "core/devices/cpu/cpu_device.h"

#include "core/compiler/method_runner.h"
#include "core/devices/cpu/cpu_particles.h"

#include "core/base/parallel.h"
#include <QSysInfo>
#include <QVarLengthArray>

namespace driftlab {
namespace {

/// The twin of shaders/trajectory.comp.
template <typename Real>
StepResult advanceState(const StepJob& job) {
    StateVector& state = static_cast<HostState*>(job.state)->values;
    const Layout& layout = job.step->layout;
    if (job.isStart) {
        state = Interpreter<Real>(job.step->start, job.parameters, job.range.h()).step(state, 0);
    }
    Interpreter<Real> interpreter(job.step->advance, job.parameters, job.range.h());
    interpreter.poll = job.poll;
    const qsizetype done = job.tries > 0 ? layout.indexOf(layout.slotOf(field::done), 0) : 0;
    StepResult result;
    StateVector next;
    for (qint64 left = std::max(job.tries, job.range.steps); left > 0 && result.steps < job.range.steps;
         --left) {
        interpreter.stepInto(next, state, job.range.timeOf<Real>(result.steps));
        if (!isWithin(next, static_cast<Real>(largestReal<Real>))) {
            result.diverged = true;
            break;
        }
        std::swap(state, next);
        if (job.tries > 0 && std::as_const(state)[done] == 0) {
            continue;
        }
        ++result.steps;
        if (job.sampling.every > 0 && (job.range.firstStep + result.steps) % job.sampling.every == 0) {
            result.records.push_back(recordOf(job, state, job.range.timeOf<double>(result.steps)));
        }
    }
    return result;
}

/// The twin of shaders/growth.comp, which explains it.
float logGrowthOf(MethodRunner& method, std::span<const int> spanned) {
    const std::size_t n = spanned.size();
    const double h = method.h();
    const StateVector rest = method.step(method.step(method.start({}, 0), 0), h);
    QVarLengthArray<double, 16> matrix(static_cast<qsizetype>(n * n));
    for (std::size_t column = 0; column < n; ++column) {
        const auto imageOf = [&](double change) {
            StateVector state = rest;
            state[spanned[column]] += change;
            return method.step(state, 2 * h);
        };
        const StateVector above = imageOf(1);
        const StateVector below = imageOf(-1);
        for (std::size_t row = 0; row < n; ++row) {
            matrix[row * n + column] = (above[spanned[row]] - below[spanned[row]]) / 2;
        }
    }
    double logGrowth = 0;
    for (int done = 0; done < GrowthGrid::squarings; ++done) {
        double size = 1e-30;
        for (const double entry : matrix) {
            if (!(std::abs(entry) <= divergenceLimit(Precision::Float32))) {
                return Device::largestLogGrowth;
            }
            size = std::max(size, std::abs(entry));
        }
        logGrowth += std::log2(size) / (1 << done);
        const auto root = matrix;
        for (std::size_t row = 0; row < n; ++row) {
            for (std::size_t column = 0; column < n; ++column) {
                double sum = 0;
                for (std::size_t k = 0; k < n; ++k) {
                    sum += root[row * n + k] * root[k * n + column];
                }
                matrix[row * n + column] = sum / (size * size);
            }
        }
    }
    return static_cast<float>(logGrowth);
}

} // namespace

CpuDevice::CpuDevice() : info_{.name = QSysInfo::currentCpuArchitecture(), .memory = hostMemory()} {}

std::unique_ptr<StateBuffer> CpuDevice::makeState(const Step& step, Precision precision,
                                                  const StateVector& start) {
    return std::make_unique<HostState>(step.layout, precision, start);
}

StateVector CpuDevice::stateIn(StateBuffer& buffer) {
    return static_cast<HostState&>(buffer).values;
}

std::vector<StepResult> CpuDevice::advance(std::span<const StepJob> jobs) {
    std::vector<StepResult> results(jobs.size());
    if (jobs.front().state->shape().isSwarm()) {
        std::ranges::transform(jobs, results.begin(), CpuParticles::advance);
        return results;
    }
    const bool areLong = std::ranges::any_of(jobs, [](const StepJob& job) {
        return job.step->advance.coupling && stepCost(job.step->advance) * job.range.steps > 100'000;
    });
    inParallel(std::ssize(results), areLong ? 1 : std::ssize(results), [&](qint64 first, qint64 last) {
        for (; first < last; ++first) {
            const StepJob& job = jobs[first];
            results[first] = job.state->shape().precision == Precision::Float32 ? advanceState<float>(job)
                                                                                : advanceState<double>(job);
        }
    });
    return results;
}

std::vector<float> CpuDevice::logGrowth(const GrowthGrid& grid) {
    std::vector<double> parameters(grid.parameters.begin(), grid.parameters.end());
    MethodRunner method(*grid.method, parameters);
    std::vector<float> cells;
    for (int row = 0; row < grid.rows; ++row) {
        parameters.at(grid.sweptParameter) = grid.firstValue + row * grid.valueSpacing;
        for (int column = 0; column < grid.columns; ++column) {
            method.configure(parameters, (column + 0.5) * grid.hSpacing);
            cells.push_back(logGrowthOf(method, grid.spanned));
        }
    }
    return cells;
}

std::unique_ptr<StateBuffer> CpuDevice::makeCopies(const BufferShape& shape, const QByteArray& contents) {
    return std::make_unique<CpuParticles>(shape, contents);
}

QByteArray CpuDevice::read(const StateBuffer& buffer) {
    return static_cast<const CpuParticles&>(buffer).bytes;
}

void CpuDevice::copy(const StateBuffer& from, StateBuffer& to) {
    // Not shared, so that a lack of memory shows now, and not at a later step.
    QByteArray& bytes = static_cast<CpuParticles&>(to).bytes;
    bytes.resize(from.shape().bytes());
    std::ranges::copy(static_cast<const CpuParticles&>(from).bytes, bytes.begin());
}

std::vector<Survey> CpuDevice::survey(std::span<const SurveyJob> jobs) {
    std::vector<Survey> surveys(jobs.size());
    std::ranges::transform(jobs, surveys.begin(), CpuParticles::survey);
    return surveys;
}

} // namespace driftlab
