#pragma once

#include "core/compute/rhi/autorelease_pool.h"
#include "core/compute/rhi/kernel_runner.h"

namespace driftlab {

/// A GPU, through an offscreen QRhi.
class RhiDevice : public Device {
public:
    /// Tries the device out. `info.hasFloat64` says whether float64 is worth trying.
    RhiDevice(std::unique_ptr<QRhi> rhi, DeviceInfo info);

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    std::vector<LegResult> dispatch(std::span<const Leg> legs) final;
    std::vector<float> logGrowth(const GrowthGrid& grid) override;

    [[nodiscard]] int kernelsBaked() const { return runner_.kernelsBaked(); }

private:
    bool computesIn(Precision precision);

    KernelRunner runner_;
    DeviceInfo info_;
    std::uint32_t ticket_ = 0; ///< A lost device can report success, so each kernel must echo this.
};

} // namespace driftlab
