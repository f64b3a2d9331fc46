#pragma once

#include "core/compute/device.h"
#include "core/compute/rhi/kernel_runner.h"

namespace driftlab {

/// A GPU, through an offscreen QRhi.
class RhiDevice : public Device {
public:
    /// `info.hasFloat64` says whether float64 is worth trying.
    RhiDevice(std::unique_ptr<QRhi> rhi, DeviceInfo info);

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    std::vector<LegResult> dispatch(std::span<const Leg> legs) final;
    std::vector<float> logGrowth(const GrowthGrid& grid) override;

    std::unique_ptr<Slab> makeSlab(const SlabLayout& layout, const QByteArray& contents) override;
    QByteArray read(const Slab& slab) override;
    void copy(const Slab& from, Slab& to) override;
    void advance(std::span<const SlabStride> jobs) override;
    std::vector<Survey> survey(std::span<const SurveyJob> jobs) override;

    void inject(KernelRunner::Fault fault) { runner_.inject(fault); }
    [[nodiscard]] int kernelsBaked() const { return runner_.kernelsBaked(); }

private:
    KernelRunner runner_;
    DeviceInfo info_;
    std::uint32_t ticket_ = 0; ///< Each submission has its own; see ResultReader.
};

} // namespace driftlab
