#pragma once

#include "core/devices/device.h"
#include "core/devices/rhi/coupled_state.h"

namespace driftlab {

/// A GPU, through an offscreen QRhi.
class RhiDevice : public Device {
public:
    /// `info.hasFloat64` says whether float64 is worth trying.
    RhiDevice(std::unique_ptr<QRhi> rhi, DeviceInfo info);

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    std::unique_ptr<StateBuffer> makeState(const Step& step, Precision precision,
                                           const StateVector& start) final;
    StateVector stateIn(StateBuffer& buffer) final;
    std::vector<float> logGrowth(const GrowthGrid& grid) override;

    std::unique_ptr<StateBuffer> makeCopies(const BufferShape& shape, const QByteArray& contents) override;
    QByteArray read(const StateBuffer& buffer) override;
    void copy(const StateBuffer& from, StateBuffer& to) override;
    std::vector<StepResult> advance(std::span<const StepJob> jobs) final;
    std::vector<Survey> survey(std::span<const SurveyJob> jobs) override;

    void inject(KernelRunner::Fault fault) { runner_.inject(fault); }
    [[nodiscard]] int kernelsBaked() const { return runner_.kernelsBaked(); }
    [[nodiscard]] std::vector<KernelRecipe> recentRecipes() const { return runner_.recentRecipes(); }

private:
    // Each takes the jobs that one kind of kernel runs.
    std::vector<StepResult> advanceElements(std::span<const StepJob> jobs);
    std::vector<StepResult> advanceCoupled(std::span<const StepJob> jobs);
    std::vector<StepResult> advanceCopies(std::span<const StepJob> jobs);

    KernelRunner runner_;
    DeviceInfo info_;
    std::uint32_t ticket_ = 0; ///< Each submission has its own; see ResultReader.
    CouplingWorkspace workspace_{runner_, info_,
                                 ticket_}; ///< After the runner, since its buffers must go first.
};

} // namespace driftlab
