#pragma once

#include "core/devices/device.h"
#include "core/experiment/experiment.h"

#include <memory>

namespace driftlab {

/// Where devices come from. `open` may be called on any one thread.
class DeviceSource {
public:
    DeviceSource() = default;
    DeviceSource(const DeviceSource&) = delete;
    DeviceSource& operator=(const DeviceSource&) = delete;
    virtual ~DeviceSource() = default;

    /// The GPU back ends worth trying on this platform, best first.
    [[nodiscard]] virtual std::vector<Backend> gpuBackends() const = 0;

    /// Throws DeviceError, saying why, when the back end does not work here.
    virtual std::unique_ptr<Device> openGpu(Backend backend) = 0;
};

/// Nothing means "auto".
using BackendChoice = std::optional<Backend>;

/// Throws InputError for anything but "auto" and the ids of the back ends.
BackendChoice backendById(const QString& id);

struct OpenDevice {
    std::unique_ptr<Device> device;
    Precision precision = Precision::Float64;
    QString notice; ///< Why the CPU stands in for a GPU, or empty.
};

/// Auto takes a hardware GPU, then a software one, then the CPU. A named back end that is missing, or lacks
/// the named precision, throws DeviceError.
OpenDevice openDevice(DeviceSource& source, BackendChoice backend, PrecisionChoice precision);

/// The same for an experiment. The CPU computes if the precision is left open and the GPU lacks the one that
/// is needed. Direct3D 11 cannot run interacting bodies, and auto also passes over a software GPU for them,
/// since the CPU's own code is faster.
OpenDevice openDeviceFor(DeviceSource& source, BackendChoice backend, const Experiment& experiment);

OpenDevice openCpu(PrecisionChoice precision, const QString& notice = {});

} // namespace driftlab
