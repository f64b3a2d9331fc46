#pragma once

#include "core/devices/rhi/kernel_data.h"
#include "core/devices/rhi/kernel_runner.h"

namespace driftlab {

/// What a GPU keeps from one run of interacting bodies to the next.
struct BodyWorkspace {
    std::unique_ptr<QRhiBuffer> columns;
    std::unique_ptr<QRhiBuffer> parts; ///< Of sums.
    std::unique_ptr<QRhiBuffer> network;
    std::weak_ptr<const Coupling> networkOf;
    Precision networkPrecision = Precision::Float32;
    /// The operations that one submission may hold. It follows the speed that is measured.
    double allowance = 2e8;
};

/// Takes interacting bodies through some or all of a job's steps, in short submissions. Throws DeviceError.
TrajectoryResult runBodies(const TrajectoryJob& job, KernelRunner& runner, BodyWorkspace& workspace,
                           const DeviceInfo& device, std::uint32_t& ticket);

} // namespace driftlab
