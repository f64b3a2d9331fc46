#pragma once

#include "core/devices/choice/device_choice.h"
#include "core/devices/cpu/cpu_device.h"

#include <atomic>

namespace driftlab::testing {

/// GPUs that a test makes up, for the choices and failures that real ones will not show on demand.
class FakeGpus : public DeviceSource {
public:
    explicit FakeGpus(std::vector<DeviceInfo> present) : present_(std::move(present)) {}

    [[nodiscard]] std::vector<Backend> gpuBackends() const override {
        return {Backend::Vulkan, Backend::OpenGL, Backend::Direct3D11};
    }

    std::unique_ptr<Device> openGpu(Backend backend) override {
        const auto found = std::ranges::find(present_, backend, &DeviceInfo::backend);
        if (found == present_.end()) {
            throw DeviceError("not here");
        }
        return std::make_unique<Gpu>(*found, isLost_);
    }

    void loseAll() { isLost_ = true; }

private:
    class Gpu : public CpuDevice {
    public:
        Gpu(DeviceInfo info, const std::atomic<bool>& isLost) : info_(std::move(info)), isLost_(isLost) {}

        [[nodiscard]] const DeviceInfo& info() const override { return info_; }

        std::vector<StepResult> advance(std::span<const StepJob> jobs) override {
            if (isLost_) {
                throw DeviceError("unplugged");
            }
            return CpuDevice::advance(jobs);
        }

    private:
        DeviceInfo info_;
        const std::atomic<bool>& isLost_;
    };

    std::vector<DeviceInfo> present_;
    std::atomic<bool> isLost_ = false;
};

} // namespace driftlab::testing
