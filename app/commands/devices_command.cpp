#include "app/commands/command.h"
#include "core/base/words.h"
#include "core/devices/rhi/rhi_source.h"

namespace driftlab {
namespace {

QString describe(const DeviceInfo& info) {
    QString kind = info.isHardwareGpu ? Tr::tr("hardware GPU") : Tr::tr("software GPU");
    if (info.backend == Backend::Cpu) {
        kind = Tr::tr("processor");
    }
    return QStringList{info.name, kind, info.hasFloat64 ? "f32 f64" : "f32"}.join(" · ");
}

ExitStatus listDevices(const QCommandLineParser& /*arguments*/) {
    constexpr int idWidth = 8;
    RhiSource source;
    std::vector<Backend> backends = source.gpuBackends();
    backends.push_back(Backend::Cpu);
    for (const Backend backend : backends) {
        QString line;
        try {
            line = describe(openDevice(source, backend, {}).device->info());
        } catch (const DeviceError& error) {
            line = error.message();
        }
        printOut(backendId(backend).leftJustified(idWidth) + line + u'\n');
    }
    const Backend best = openDevice(source, {}, {}).device->info().backend;
    printOut(QString("auto").leftJustified(idWidth) + Tr::tr("chooses %1").arg(backendId(best)) + u'\n');
    return ExitStatus::Done;
}

} // namespace

Command devicesCommand() {
    return {.name = "devices",
            .usage = "devices",
            .summary = Tr::tr("List what this machine can compute on."),
            .run = listDevices};
}

} // namespace driftlab
