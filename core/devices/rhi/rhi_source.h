#pragma once

#include "core/devices/choice/device_choice.h"

namespace driftlab {

/// This machine's GPUs, through QRhi. Make it on the GUI thread, and keep it longer than its devices.
class RhiSource : public DeviceSource {
public:
    /// With `Avoided`, no driver is loaded and no GPU opens.
    enum class Drivers : std::uint8_t { Used, Avoided };

    explicit RhiSource(Drivers drivers = Drivers::Used);
    ~RhiSource() override;

    [[nodiscard]] std::vector<Backend> gpuBackends() const override;
    std::unique_ptr<Device> openGpu(Backend backend) override;

private:
    struct Platform;
    std::unique_ptr<Platform> platform_; ///< Null when drivers are avoided.
};

} // namespace driftlab
