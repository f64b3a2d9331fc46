#include "core/devices/choice/device_choice.h"

#include "core/base/words.h"
#include "core/devices/choice/self_check.h"
#include "core/devices/cpu/cpu_device.h"

namespace driftlab {
namespace {

bool supports(const Device& device, PrecisionChoice precision) {
    return precision != Precision::Float64 || device.info().hasFloat64;
}

OpenDevice withPrecision(std::unique_ptr<Device> device, PrecisionChoice precision) {
    const Precision best = device->info().hasFloat64 ? Precision::Float64 : Precision::Float32;
    return {std::move(device), precision.value_or(best)};
}

/// Why the device cannot be trusted, or nothing. Swarms run in float32 whatever the rest does, so that is
/// always checked.
QString faultOf(Device& device) {
    const auto passes = [&](Precision precision) {
        return passesSelfCheck(device, precision) && replaysExactly(device, precision);
    };
    try {
        const bool isRight =
            passes(Precision::Float32) && (!device.info().hasFloat64 || passes(Precision::Float64));
        return isRight ? QString() : Tr::tr("%1 gave wrong answers in a trial").arg(device.info().name);
    } catch (const DeviceError& error) {
        return Tr::tr("%1 could not run a trial: %2").arg(device.info().name, error.message());
    }
}

OpenDevice openBest(DeviceSource& source, PrecisionChoice precision) {
    std::unique_ptr<Device> software;
    QString notice = Tr::tr("No GPU works here, so the CPU computes.");
    for (const Backend backend : source.gpuBackends()) {
        std::unique_ptr<Device> device;
        try {
            device = source.openGpu(backend);
        } catch (const DeviceError&) {
            continue;
        }
        if (software && !device->info().isHardwareGpu) {
            continue;
        }
        if (const QString fault = faultOf(*device); !fault.isEmpty()) {
            notice = Tr::tr("%1. The CPU computes instead.").arg(fault);
        } else if (!supports(*device, precision)) {
            notice = Tr::tr("%1 has no float64, so the CPU computes.").arg(device->info().name);
        } else if (device->info().isHardwareGpu) {
            return withPrecision(std::move(device), precision);
        } else {
            software = std::move(device);
        }
    }
    return software ? withPrecision(std::move(software), precision) : openCpu(precision, notice);
}

} // namespace

BackendChoice backendById(const QString& id) {
    const QString name = canonicalName(id);
    if (name == u"auto") {
        return std::nullopt;
    }
    if (!backendIds().contains(name)) {
        throw InputError(Tr::tr("the device %1").arg(unknownWordMessage(id, backendIds() << "auto")));
    }
    return static_cast<Backend>(backendIds().indexOf(name));
}

OpenDevice openDevice(DeviceSource& source, BackendChoice backend, PrecisionChoice precision) {
    if (!backend) {
        return openBest(source, precision);
    }
    if (backend == Backend::Cpu) {
        return openCpu(precision);
    }
    std::unique_ptr<Device> device = source.openGpu(*backend);
    if (const QString fault = faultOf(*device); !fault.isEmpty()) {
        throw DeviceError(Tr::tr("%1 is not available: %2").arg(backendName(*backend), fault));
    }
    if (!supports(*device, precision)) {
        throw DeviceError(Tr::tr("%1 has no float64 on %2").arg(backendName(*backend), device->info().name));
    }
    return withPrecision(std::move(device), precision);
}

OpenDevice openDeviceFor(DeviceSource& source, BackendChoice backend, const Experiment& experiment) {
    const Scene& scene = experiment.scene();
    OpenDevice open = openDevice(source, backend, scene.precision);
    if (!supports(*open.device, experiment.precision())) {
        return openCpu(Precision::Float64,
                       Tr::tr("This scene needs float64, which %1 lacks, so the CPU computes.")
                           .arg(open.device->info().name));
    }
    if (!experiment.dynamics().coupling) {
        return open;
    }
    // Its compiler allows no barrier in a loop whose length comes from a storage buffer.
    if (open.device->info().backend == Backend::Direct3D11) {
        const QString reason = Tr::tr("Direct3D 11 cannot run interacting bodies");
        if (backend) {
            throw DeviceError(reason);
        }
        return openCpu(scene.precision, Tr::tr("%1. The CPU computes instead.").arg(reason));
    }
    return backend || open.device->info().isHardwareGpu ? std::move(open)
                                                        : openCpu(scene.precision, open.notice);
}

OpenDevice openCpu(PrecisionChoice precision, const QString& notice) {
    OpenDevice open = withPrecision(std::make_unique<CpuDevice>(), precision);
    open.notice = notice;
    return open;
}

} // namespace driftlab
