#pragma once

#include "core/devices/device.h"

namespace driftlab {

/// Interprets the same programs that kernels are printed from. It is the fallback, and the float64 reference.
class CpuDevice : public Device {
public:
    CpuDevice();

    [[nodiscard]] const DeviceInfo& info() const override { return info_; }
    std::unique_ptr<StateBuffer> makeState(const Step& step, Precision precision,
                                           const StateVector& start) final;
    StateVector stateIn(StateBuffer& buffer) final;
    /// Always in float64.
    std::vector<float> logGrowth(const GrowthGrid& grid) override;

    std::unique_ptr<StateBuffer> makeCopies(const BufferShape& shape, const QByteArray& contents) override;
    QByteArray read(const StateBuffer& buffer) override;
    void copy(const StateBuffer& from, StateBuffer& to) override;
    std::vector<StepResult> advance(std::span<const StepJob> jobs) override;
    std::vector<Survey> survey(std::span<const SurveyJob> jobs) override;

private:
    DeviceInfo info_;
};

} // namespace driftlab
