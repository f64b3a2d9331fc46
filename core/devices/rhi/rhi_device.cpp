#include "core/devices/rhi/rhi_device.h"

#include "core/base/words.h"

#include "core/devices/choice/self_check.h"
#include "core/devices/rhi/kernel_data.h"

namespace driftlab {
namespace {

constexpr qsizetype resultHeaderBytes = 16;

qint64 recordsIn(const TrajectoryJob& trajectory, qint64 steps) {
    return trajectory.recordEvery == 0
               ? 0
               : (trajectory.range.firstStep % trajectory.recordEvery + steps) / trajectory.recordEvery;
}

KernelCall trajectoryCall(const TrajectoryJob& trajectory, std::uint32_t ticket) {
    const auto& [interval, substeps, firstStep, steps, startTime] = trajectory.range;
    const qint64 untilRecord =
        trajectory.recordEvery == 0 ? steps + 1 : trajectory.recordEvery - firstStep % trajectory.recordEvery;

    JobWriter job(trajectory.precision);
    job.words({ticket, firstStep / substeps, firstStep % substeps, substeps, steps, trajectory.recordEvery,
               untilRecord, trajectory.tries});
    job.reals({startTime, interval, trajectory.range.h()});
    for (const double value : trajectory.start) {
        job.reals({value});
    }
    job.parameters(trajectory.parameters);
    const qsizetype stateBytes = trajectory.start.size() * bytesPerReal(trajectory.precision);
    return {{"trajectory", *trajectory.program, {}, trajectory.precision},
            job.bytes(),
            resultHeaderBytes + (1 + recordsIn(trajectory, steps)) * stateBytes};
}

TrajectoryResult readTrajectory(const TrajectoryJob& trajectory, const QByteArray& bytes,
                                std::uint32_t ticket) {
    ResultReader reader(bytes, trajectory.precision, ticket);
    TrajectoryResult result;
    result.steps = reader.word();
    result.diverged = reader.word() != 0;
    reader.word();
    const bool mayEndEarly = result.diverged || trajectory.tries > 0;
    if (result.steps > trajectory.range.steps - (result.diverged ? 1 : 0) ||
        (result.steps < trajectory.range.steps && !mayEndEarly)) {
        throw DeviceError(
            Tr::tr("the GPU took %1 of %2 steps").arg(result.steps).arg(trajectory.range.steps));
    }
    result.end = reader.state(trajectory.start.size());
    result.records.resize(recordsIn(trajectory, result.steps));
    std::ranges::generate(result.records, [&] { return reader.state(trajectory.start.size()); });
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

std::vector<TrajectoryResult> RhiDevice::dispatch(std::span<const TrajectoryJob> trajectories) {
    if (trajectories.front().program->coupling) {
        std::vector<TrajectoryResult> results(trajectories.size());
        std::ranges::transform(trajectories, results.begin(), [this](const TrajectoryJob& job) {
            return runBodies(job, runner_, bodies_, info_, ticket_);
        });
        return results;
    }
    ++ticket_;
    std::vector<KernelCall> calls;
    for (const TrajectoryJob& trajectory : trajectories) {
        calls.push_back(trajectoryCall(trajectory, ticket_));
    }
    const std::vector<QByteArray> written = runner_.submit(calls);
    std::vector<TrajectoryResult> results;
    results.reserve(trajectories.size());
    for (std::size_t i = 0; i < trajectories.size(); ++i) {
        results.push_back(readTrajectory(trajectories[i], written[i], ticket_));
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
    const KernelCall call{
        {"growth", grid.method->advance, grid.method->start, grid.precision, {}, grid.spanned},
        job.bytes(),
        qsizetype{4} * (1 + count),
        (count + groupSize - 1) / groupSize};
    ResultReader reader(runner_.submit({&call, 1}).front(), grid.precision, ticket_);
    std::vector<float> cells(count);
    std::ranges::generate(cells, [&] { return reader.single(); });
    return cells;
}

} // namespace driftlab
