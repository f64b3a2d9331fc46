#include "app/commands/command.h"
#include "core/base/interrupt.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/devices/rhi/rhi_source.h"
#include "core/experiment/warnings.h"
#include "core/io/simulation_csv.h"
#include "core/swarm/swarm_plan.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace driftlab {
namespace {

constexpr qint64 progressIntervalMs = 2000;

void writeCsv(const Engine& engine, CsvRange range, const QString& path, bool ofSwarm) {
    // Only a regular file has a temporary one to remove. A write to a pipe may wait for ever.
    std::optional<DeferredInterrupt> interrupt;
    if (!path.isEmpty() && (QFileInfo(path).isFile() || !QFileInfo::exists(path))) {
        interrupt.emplace();
    }
    OutputFile output(path);
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto report = [&](qint64 frame) {
        DeferredInterrupt::check();
        if (sinceReport.hasExpired(progressIntervalMs)) {
            printError(Tr::tr("frame %1 of %2").arg(countText(frame), countText(range.frames)));
            sinceReport.restart();
        }
    };
    QStringList warnings;
    if (ofSwarm) {
        writeSwarmCsv(engine, range, output, report);
    } else {
        warnings = writeSimulationCsv(engine, range, output, report);
    }
    output.commit();
    std::ranges::for_each(warnings, printWarning);
}

ExitStatus simulate(const QCommandLineParser& arguments) {
    const ExperimentPtr experiment = sceneIn(inputFile(pathOperand(arguments)), arguments);
    const CsvRange range{experiment->scene().frames,
                         countOption(arguments, "every", 1, maxFrames).value_or(1),
                         arguments.isSet("bodies")};
    if (range.hasEveryBody && !experiment->dynamics().coupling) {
        throw InputError(Tr::tr("--bodies needs a system of the kind `bodies`"));
    }
    const BackendChoice backend = backendById(arguments.value("device"));
    const QString path = arguments.value("output") == u'-' ? QString() : outputPath(arguments);

    const bool ofSwarm = arguments.isSet("swarm");
    if (ofSwarm && !experiment->scene().swarm) {
        throw InputError(Tr::tr("--swarm needs a scene with a [swarm] table"));
    }

    RhiSource source;
    const OpenDevice open = openDeviceFor(source, backend, *experiment);
    reportDevice(open.device->info(),
                 ofSwarm ? SwarmPlan(*experiment, open.device->info()).precision : open.precision,
                 open.notice);
    std::ranges::for_each(warningsBeforeRun(*experiment), printWarning);
    writeCsv({experiment.get(), open.device.get(), open.precision}, range, path, ofSwarm);
    return ExitStatus::Done;
}

} // namespace

Command simulateCommand() {
    return {.name = "simulate",
            .usage = "simulate SCENE [--frames N] [--every K] [--device D] [--precision P] [-o FILE]",
            .summary = Tr::tr("Run a scene and write every pane's states as CSV."),
            .operands = {"SCENE"},
            .options = {{"frames", Tr::tr("The last frame, in place of the scene's."), "N"},
                        {"every", Tr::tr("Write frame 0, every Kth frame and the last."), "K"},
                        {"swarm", Tr::tr("Write the statistics of the scene's swarm instead.")},
                        {"bodies", Tr::tr("Write a row for each of several bodies.")},
                        deviceOption(),
                        precisionOption(),
                        {{"o", "output"}, Tr::tr("Write here, and not to standard output."), "FILE"}},
            .run = simulate};
}

} // namespace driftlab
