#include "core/devices/rhi/rhi_device.h"

#include "core/base/words.h"

#include "core/devices/choice/self_check.h"
#include "core/devices/rhi/group_kernel.h"
#include "core/devices/rhi/kernel_data.h"
#include "core/devices/rhi/pass_submitter.h"

namespace driftlab {
namespace {

KernelCall trajectoryCall(const StepJob& job, std::uint32_t ticket) {
    const auto& [interval, substeps, firstStep, steps, startTime] = job.range;
    const HostState& state = *static_cast<const HostState*>(job.state);
    const Precision precision = state.shape().precision;
    Q_ASSERT(!job.isStart);
    JobWriter writer(precision);
    writer.words({ticket, firstStep / substeps, firstStep % substeps, substeps, steps,
                  std::min(job.sampling.every, steps + 1), job.sampling.untilRecord(job.range), job.tries});
    writer.reals({startTime, interval, job.range.h()});
    for (const double value : state.values) {
        writer.reals({value});
    }
    writer.parameters(job.parameters);
    const qsizetype stateBytes = state.values.size() * bytesPerReal(precision);
    return {trajectoryRecipe(*job.step, precision), writer.bytes(),
            resultHeaderBytes + (1 + job.sampling.recordsIn(job.range, steps)) * stateBytes};
}

StepResult readTrajectory(const StepJob& job, const QByteArray& bytes, std::uint32_t ticket) {
    ResultReader reader(bytes, job.state->shape().precision, ticket);
    StepResult result;
    result.steps = reader.word();
    result.diverged = reader.word() != 0;
    reader.word();
    const bool mayEndEarly = result.diverged || job.tries > 0;
    if (result.steps > job.range.steps - (result.diverged ? 1 : 0) ||
        (result.steps < job.range.steps && !mayEndEarly)) {
        throw DeviceError(Tr::tr("the GPU took %1 of %2 steps").arg(result.steps).arg(job.range.steps));
    }
    StateVector& state = static_cast<HostState*>(job.state)->values;
    state = reader.state(state.size());
    for (qint64 step = job.sampling.untilRecord(job.range); step <= result.steps;
         step += job.sampling.every) {
        result.records.push_back(recordOf(job, reader.state(state.size()), job.range.timeOf<double>(step)));
    }
    return result;
}

} // namespace

RhiDevice::RhiDevice(std::unique_ptr<QRhi> rhi, DeviceInfo info)
    : runner_(std::move(rhi)), info_(std::move(info)) {
    // QRhi has no flag for float64, so a kernel has to show it.
    try {
        info_.hasFloat64 = info_.hasFloat64 && passesSelfCheck(*this, Precision::Float64);
    } catch (const DeviceError&) {
        info_.hasFloat64 = false;
    }
}

std::unique_ptr<StateBuffer> RhiDevice::makeState(const Step& step, Precision precision,
                                                  const StateVector& start) {
    if (step.advance.coupling) {
        return std::make_unique<CoupledState>(step, precision, start);
    }
    return std::make_unique<HostState>(step.layout, precision, start);
}

StateVector RhiDevice::stateIn(StateBuffer& buffer) {
    if (auto* coupled = dynamic_cast<CoupledState*>(&buffer)) {
        fetchValues(*coupled, workspace_);
    }
    return static_cast<HostState&>(buffer).values;
}

std::vector<StepResult> RhiDevice::advance(std::span<const StepJob> jobs) {
    if (jobs.front().state->shape().isSwarm()) {
        return advanceCopies(jobs);
    }
    return jobs.front().step->advance.coupling ? advanceCoupled(jobs) : advanceElements(jobs);
}

std::vector<StepResult> RhiDevice::advanceElements(std::span<const StepJob> jobs) {
    ++ticket_;
    std::vector<KernelCall> calls;
    for (const StepJob& job : jobs) {
        calls.push_back(trajectoryCall(job, ticket_));
    }
    const std::vector<QByteArray> written = runner_.submit(calls);
    std::vector<StepResult> results;
    results.reserve(jobs.size());
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        results.push_back(readTrajectory(jobs[i], written[i], ticket_));
    }
    return results;
}

std::vector<StepResult> RhiDevice::advanceCoupled(std::span<const StepJob> jobs) {
    const auto isForGroup = [this](const StepJob& job) {
        return fitsOneGroup(job.step->advance, job.state->shape().precision, info_);
    };
    std::vector<StepJob> forGroups;
    for (const StepJob& job : jobs) {
        if (isForGroup(job)) {
            fetchValues(static_cast<CoupledState&>(*job.state), workspace_);
            forGroups.push_back(job);
        }
    }
    std::vector<std::optional<StepResult>> ofGroups;
    if (!forGroups.empty()) {
        ofGroups = advanceInGroups(forGroups, workspace_);
    }
    auto nextOfGroups = ofGroups.begin();
    std::vector<StepResult> results;
    for (StepJob job : jobs) {
        std::optional<StepResult> result;
        if (isForGroup(job)) {
            result = std::move(*nextOfGroups++);
            // One step that is too long for a dispatch is taken in passes.
            job.range.steps = 1;
        }
        results.push_back(result ? std::move(*result) : advanceInPasses(job, workspace_));
    }
    return results;
}

std::vector<float> RhiDevice::logGrowth(const GrowthGrid& grid) {
    constexpr int groupSize = 64;
    const int count = grid.columns * grid.rows;
    JobWriter job(grid.precision);
    job.words({++ticket_, grid.columns, count, GrowthGrid::squarings, grid.sweptParameter, 0});
    job.reals({grid.hSpacing, grid.firstValue, grid.valueSpacing, largestLogGrowth});
    job.parameters(grid.parameters);
    const KernelCall call{{"growth", grid.method->advance, grid.method->start, grid.precision, grid.spanned},
                          job.bytes(),
                          qsizetype{4} * (1 + count),
                          (count + groupSize - 1) / groupSize};
    ResultReader reader(runner_.submit({&call, 1}).front(), grid.precision, ticket_);
    std::vector<float> cells(count);
    std::ranges::generate(cells, [&] { return reader.single(); });
    return cells;
}

} // namespace driftlab
