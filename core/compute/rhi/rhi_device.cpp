#include "core/compute/rhi/rhi_device.h"

#include "core/base/words.h"
#include "core/compute/cpu_device.h"
#include "core/compute/rhi/kernel_data.h"
#include "core/rule/compiler.h"
#include "core/rule/parser.h"

namespace driftlab {
namespace {

constexpr qsizetype resultHeaderBytes = 16;

qint64 recordsIn(const Leg& leg, qint64 steps) {
    return leg.recordEvery == 0 ? 0 : (leg.firstStep % leg.recordEvery + steps) / leg.recordEvery;
}

KernelCall trajectoryCall(const Leg& leg, std::uint32_t ticket) {
    const qint64 untilRecord =
        leg.recordEvery == 0 ? leg.steps + 1 : leg.recordEvery - leg.firstStep % leg.recordEvery;
    const auto& [x, v] = leg.start;
    JobWriter job(leg.precision);
    job.words({ticket, leg.firstStep / leg.substeps, leg.firstStep % leg.substeps, leg.substeps, leg.steps,
               leg.recordEvery, untilRecord, 0});
    job.reals({leg.frame, leg.frame / leg.substeps, x.x, x.y, x.z, v.x, v.y, v.z});
    job.parameters(leg.parameters);
    const qsizetype stateBytes = 6 * bytesPerReal(leg.precision);
    return {"trajectory", leg.program, leg.precision, job.bytes(),
            resultHeaderBytes + (1 + recordsIn(leg, leg.steps)) * stateBytes};
}

ResultReader checkedResult(const QByteArray& bytes, Precision precision, std::uint32_t ticket) {
    ResultReader reader(bytes, precision);
    if (reader.word() != ticket) {
        throw DeviceError(Tr::tr("the GPU was lost"));
    }
    return reader;
}

LegResult readTrajectory(const Leg& leg, const QByteArray& bytes, std::uint32_t ticket) {
    ResultReader reader = checkedResult(bytes, leg.precision, ticket);
    LegResult result;
    result.steps = reader.word();
    result.diverged = reader.word() != 0;
    reader.word();
    if (result.diverged ? result.steps >= leg.steps : result.steps != leg.steps) {
        throw DeviceError(Tr::tr("the GPU took %1 of %2 steps").arg(result.steps).arg(leg.steps));
    }
    result.end = reader.state();
    result.records.resize(recordsIn(leg, result.steps));
    std::ranges::generate(result.records, [&] { return reader.state(); });
    return result;
}

} // namespace

RhiDevice::RhiDevice(std::unique_ptr<QRhi> rhi, DeviceInfo info)
    : runner_(std::move(rhi)), info_(std::move(info)) {
    info_.hasFloat64 = info_.hasFloat64 && computesIn(Precision::Float64);
    if (!info_.hasFloat64 && !computesIn(Precision::Float32)) {
        throw DeviceError(Tr::tr("%1 is not available: %2 failed a trial computation")
                              .arg(backendName(info_.backend), info_.name));
    }
}

/// QRhi has no flag for float64, so a kernel has to show it.
bool RhiDevice::computesIn(Precision precision) {
    const Program program = compileRule(parseRule("v -= x*h; x += v*h"), {}).step;
    const std::array legs{Leg{
        .program = &program, .precision = precision, .frame = 0.1, .start = {.x = {1, 0, 0}}, .steps = 10}};
    try {
        const double error = distance(dispatch(legs)[0].end, CpuDevice().dispatch(legs)[0].end);
        return error < (precision == Precision::Float64 ? 1e-13 : 1e-5);
    } catch (const DeviceError&) {
        return false;
    }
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
    const KernelCall call{"growth",
                          grid.program,
                          grid.precision,
                          job.bytes(),
                          qsizetype{4} * (1 + count),
                          (count + groupSize - 1) / groupSize};
    ResultReader reader = checkedResult(runner_.submit({&call, 1}).front(), grid.precision, ticket_);
    std::vector<float> cells(count);
    std::ranges::generate(cells, [&] { return reader.single(); });
    return cells;
}

} // namespace driftlab
