#include "core/compute/cpu/cpu_device.h"

#include "core/compute/cpu/cpu_particles.h"
#include "core/methods/step_matrix.h"

#include <QSysInfo>

namespace driftlab {
namespace {

/// The twin of shaders/trajectory.comp.
template <typename Real>
TrajectoryResult runTrajectory(const TrajectoryJob& trajectory) {
    Interpreter<Real> interpreter(*trajectory.program, trajectory.parameters, trajectory.range.h());
    TrajectoryResult result{.end = trajectory.start};
    while (result.steps < trajectory.range.steps) {
        const State next = interpreter.step(result.end, trajectory.range.timeOf<Real>(result.steps));
        if (!isWithin(next, static_cast<Real>(divergenceLimit(trajectory.precision)))) {
            result.diverged = true;
            break;
        }
        result.end = next;
        ++result.steps;
        if (trajectory.recordEvery > 0 &&
            (trajectory.range.firstStep + result.steps) % trajectory.recordEvery == 0) {
            result.records.push_back(next);
        }
    }
    return result;
}

/// The twin of shaders/growth.comp, which explains it.
float logGrowthOf(Interpreter<double>& rule, double h) {
    std::array states{State{.x = {1, 0, 0}}, State{.v = {1, 0, 0}}};
    double logScale = 0;
    for (int step = 0; step < GrowthGrid::steps; ++step) {
        double size = 1e-30;
        for (State& state : states) {
            state = rule.step(state, step * h);
            if (!isWithin(state, divergenceLimit(Precision::Float32))) {
                return Device::largestLogGrowth;
            }
            size = std::max({size, std::abs(state.x.x), std::abs(state.v.x)});
        }
        logScale += std::log2(size);
        for (State& state : states) {
            state = {state.x / size, state.v / size};
        }
    }
    const double radius =
        StepMatrix{states[0].x.x, states[1].x.x, states[0].v.x, states[1].v.x}.spectralRadius();
    return std::min(static_cast<float>((logScale + std::log2(std::max(1e-30, radius))) / GrowthGrid::steps),
                    Device::largestLogGrowth);
}

} // namespace

CpuDevice::CpuDevice() : info_{.name = QSysInfo::currentCpuArchitecture(), .memory = hostMemory()} {}

std::vector<TrajectoryResult> CpuDevice::dispatch(std::span<const TrajectoryJob> trajectories) {
    std::vector<TrajectoryResult> results;
    for (const TrajectoryJob& trajectory : trajectories) {
        results.push_back(trajectory.precision == Precision::Float32 ? runTrajectory<float>(trajectory)
                                                                     : runTrajectory<double>(trajectory));
    }
    return results;
}

std::vector<float> CpuDevice::logGrowth(const GrowthGrid& grid) {
    std::vector<double> parameters(grid.parameters.begin(), grid.parameters.end());
    Interpreter<double> rule(*grid.program, parameters);
    std::vector<float> cells;
    for (int row = 0; row < grid.rows; ++row) {
        parameters.at(grid.sweptParameter) = grid.firstValue + row * grid.valueSpacing;
        for (int column = 0; column < grid.columns; ++column) {
            const double h = (column + 0.5) * grid.hSpacing;
            rule.configure(parameters, h);
            cells.push_back(logGrowthOf(rule, h));
        }
    }
    return cells;
}

std::unique_ptr<ParticleBuffer> CpuDevice::makeParticles(const ParticleLayout& layout,
                                                         const QByteArray& contents) {
    return std::make_unique<CpuParticles>(layout, contents);
}

QByteArray CpuDevice::read(const ParticleBuffer& buffer) {
    return static_cast<const CpuParticles&>(buffer).bytes;
}

void CpuDevice::copy(const ParticleBuffer& from, ParticleBuffer& to) {
    // Not shared, so that a lack of memory shows now, and not at a later step.
    QByteArray& bytes = static_cast<CpuParticles&>(to).bytes;
    bytes.resize(from.layout().bytes());
    std::ranges::copy(static_cast<const CpuParticles&>(from).bytes, bytes.begin());
}

void CpuDevice::advance(std::span<const ParticleJob> jobs) {
    std::ranges::for_each(jobs, CpuParticles::advance);
}

std::vector<Survey> CpuDevice::survey(std::span<const SurveyJob> jobs) {
    std::vector<Survey> surveys(jobs.size());
    std::ranges::transform(jobs, surveys.begin(), CpuParticles::survey);
    return surveys;
}

} // namespace driftlab
