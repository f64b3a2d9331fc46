#pragma once

#include "core/compute/device.h"

namespace driftlab {

/// Interprets the same programs that kernels are printed from. It is the fallback, and the float64 reference.
class CpuDevice : public Device {
public:
    CpuDevice();

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    std::vector<LegResult> dispatch(std::span<const Leg> legs) override;
    /// Always in float64.
    std::vector<float> logGrowth(const GrowthGrid& grid) override;

    std::unique_ptr<Slab> makeSlab(const SlabLayout& layout, const QByteArray& contents) override;
    QByteArray read(const Slab& slab) override;
    void copy(const Slab& from, Slab& to) override;
    void advance(std::span<const SlabStride> jobs) override;
    std::vector<Survey> survey(std::span<const SurveyJob> jobs) override;

private:
    DeviceInfo info_;
};

} // namespace driftlab
