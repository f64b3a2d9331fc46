#pragma once

#include "core/devices/device.h"

namespace driftlab {

/// Interprets the same programs that kernels are printed from. It is the fallback, and the float64 reference.
class CpuDevice : public Device {
public:
    CpuDevice();

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    std::vector<TrajectoryResult> dispatch(std::span<const TrajectoryJob> trajectories) override;
    /// Always in float64.
    std::vector<float> logGrowth(const GrowthGrid& grid) override;

    std::unique_ptr<ParticleBuffer> makeParticles(const ParticleLayout& layout,
                                                  const QByteArray& contents) override;
    QByteArray read(const ParticleBuffer& buffer) override;
    void copy(const ParticleBuffer& from, ParticleBuffer& to) override;
    void advance(std::span<const ParticleJob> jobs) override;
    std::vector<Survey> survey(std::span<const SurveyJob> jobs) override;

private:
    DeviceInfo info_;
};

} // namespace driftlab
