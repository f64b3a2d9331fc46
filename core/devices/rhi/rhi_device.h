#pragma once

#include "core/devices/device.h"
#include "core/devices/rhi/body_run.h"

namespace driftlab {

/// A GPU, through an offscreen QRhi.
class RhiDevice : public Device {
public:
    /// `info.hasFloat64` says whether float64 is worth trying.
    RhiDevice(std::unique_ptr<QRhi> rhi, DeviceInfo info);

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    std::vector<TrajectoryResult> dispatch(std::span<const TrajectoryJob> trajectories) final;
    std::vector<float> logGrowth(const GrowthGrid& grid) override;

    std::unique_ptr<ParticleBuffer> makeParticles(const ParticleLayout& layout,
                                                  const QByteArray& contents) override;
    QByteArray read(const ParticleBuffer& buffer) override;
    void copy(const ParticleBuffer& from, ParticleBuffer& to) override;
    void advance(std::span<const ParticleJob> jobs) override;
    std::vector<Survey> survey(std::span<const SurveyJob> jobs) override;

    void inject(KernelRunner::Fault fault) { runner_.inject(fault); }
    [[nodiscard]] int kernelsBaked() const { return runner_.kernelsBaked(); }
    [[nodiscard]] std::vector<KernelRecipe> recentRecipes() const { return runner_.recentRecipes(); }

private:
    KernelRunner runner_;
    BodyWorkspace bodies_; ///< After the runner, since its buffers must go first.
    DeviceInfo info_;
    std::uint32_t ticket_ = 0; ///< Each submission has its own; see ResultReader.
};

} // namespace driftlab
