#include "core/compute/rhi/rhi_device.h"

#include "core/base/words.h"

#include "core/compute/rhi/kernel_data.h"
#include "core/compute/self_check.h"

namespace driftlab {
namespace {

constexpr qsizetype resultHeaderBytes = 16;

qint64 recordsIn(const Leg& leg, qint64 steps) {
    return leg.recordEvery == 0 ? 0 : (leg.stride.firstStep % leg.recordEvery + steps) / leg.recordEvery;
}

KernelCall trajectoryCall(const Leg& leg, std::uint32_t ticket) {
    const auto& [interval, substeps, firstStep, steps, startTime] = leg.stride;
    const qint64 untilRecord =
        leg.recordEvery == 0 ? steps + 1 : leg.recordEvery - firstStep % leg.recordEvery;
    const auto& [x, v] = leg.start;
    JobWriter job(leg.precision);
    job.words({ticket, firstStep / substeps, firstStep % substeps, substeps, steps, leg.recordEvery,
               untilRecord, 0});
    job.reals({startTime, interval, leg.stride.h(), x.x, x.y, x.z, v.x, v.y, v.z});
    job.parameters(leg.parameters);
    const qsizetype stateBytes = 6 * bytesPerReal(leg.precision);
    return {{"trajectory", *leg.program, leg.precision},
            job.bytes(),
            resultHeaderBytes + (1 + recordsIn(leg, steps)) * stateBytes};
}

LegResult readTrajectory(const Leg& leg, const QByteArray& bytes, std::uint32_t ticket) {
    ResultReader reader(bytes, leg.precision, ticket);
    LegResult result;
    result.steps = reader.word();
    result.diverged = reader.word() != 0;
    reader.word();
    if (result.diverged ? result.steps >= leg.stride.steps : result.steps != leg.stride.steps) {
        throw DeviceError(Tr::tr("the GPU took %1 of %2 steps").arg(result.steps).arg(leg.stride.steps));
    }
    result.end = reader.state();
    result.records.resize(recordsIn(leg, result.steps));
    std::ranges::generate(result.records, [&] { return reader.state(); });
    return result;
}

} // namespace

RhiDevice::RhiDevice(std::unique_ptr<QRhi> rhi, DeviceInfo info)
    : runner_(std::move(rhi)), info_(std::move(info)) {
    // QRhi has no flag for float64, so a kernel has to show it.
    info_.hasFloat64 = info_.hasFloat64 && passesSelfCheck(*this, Precision::Float64);
}

std::vector<LegResult> RhiDevice::dispatch(std::span<const Leg> legs) {
    ++ticket_;
    std::vector<KernelCall> calls;
    for (const Leg& leg : legs) {
        calls.push_back(trajectoryCall(leg, ticket_));
    }
    const std::vector<QByteArray> written = runner_.submit(calls);
    std::vector<LegResult> results;
    results.reserve(legs.size());
    for (std::size_t i = 0; i < legs.size(); ++i) {
        results.push_back(readTrajectory(legs[i], written[i], ticket_));
    }
    return results;
}

std::vector<float> RhiDevice::logGrowth(const GrowthGrid& grid) {
    constexpr int groupSize = 64;
    const int count = grid.columns * grid.rows;
    JobWriter job(grid.precision);
    job.words({++ticket_, grid.columns, count, GrowthGrid::steps, grid.sweptParameter, 0});
    job.reals({grid.hSpacing, grid.firstValue, grid.valueSpacing, largestLogGrowth});
    job.parameters(grid.parameters);
    const KernelCall call{{"growth", *grid.program, grid.precision},
                          job.bytes(),
                          qsizetype{4} * (1 + count),
                          (count + groupSize - 1) / groupSize};
    ResultReader reader(runner_.submit({&call, 1}).front(), grid.precision, ticket_);
    std::vector<float> cells(count);
    std::ranges::generate(cells, [&] { return reader.single(); });
    return cells;
}

} // namespace driftlab
