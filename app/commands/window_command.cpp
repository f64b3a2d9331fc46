#include "app/commands/command.h"
#include "app/window/main_window.h"
#include "core/base/words.h"
#include "core/compute/rhi/rhi_source.h"
#include "core/io/scene_reader.h"

#include <QApplication>

namespace driftlab {
namespace {

ExitStatus openWindow(const QCommandLineParser& arguments) {
    const QString path = arguments.positionalArguments().value(0);
    const BackendChoice backend = backendById(arguments.value("device"));
    const PrecisionChoice precision = path.isEmpty() ? PrecisionChoice() : loadScene(path)->scene().precision;
    if (QGuiApplication::platformName() == u"offscreen") {
        throw DeviceError(
            Tr::tr("there is no display to open a window on. Without one, try:\n  driftlab simulate SCENE"));
    }
    RhiSource source;
    if (backend) {
        // A device asked for by name must exist; the window itself would carry on without it.
        openDevice(source, backend, precision);
    }
    Workbench workbench(source, backend, path);
    MainWindow window(workbench, source.gpuBackends());
    window.show();
    workbench.player.setPlaying(true);
    QApplication::exec();
    return ExitStatus::Done;
}

} // namespace

Command windowCommand() {
    return {.usage = "[FILE] [--device D]",
            .summary = Tr::tr("Open the window, on a scene if one is given."),
            .operands = {"[FILE]"},
            .options = {deviceOption()},
            .run = openWindow};
}

} // namespace driftlab
