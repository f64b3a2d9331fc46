#include "app/commands/command.h"
#include "core/base/words.h"
#include "core/devices/rhi/rhi_source.h"
#include "core/lesson/beat_analysis.h"
#include "core/lesson/lesson_text.h"
#include <QEventLoop>

namespace driftlab {
namespace {

ExitStatus check(const QCommandLineParser& arguments) {
    const Lesson lesson = inputFile(pathOperand(arguments)).parsedBy(readLesson);
    const BackendChoice backend = backendById(arguments.value("device"));
    RhiSource source;
    if (backend) {
        openDevice(source, backend, {});
    }
    Timeline timeline(source, backend, lesson.beats.front().bookmark.experiment);
    BeatAnalysis analysis(timeline);
    QString failure;
    // On Windows, processEvents would handle the last result and then wait for another event.
    QEventLoop loop;
    QObject::connect(&analysis, &Analysis::changed, &loop, &QEventLoop::quit);
    const auto fail = [&](const QString& reason) {
        failure = reason;
        loop.quit();
    };
    QObject::connect(&timeline.worker(), &Worker::failed, fail);
    QObject::connect(&timeline.swarm(), &SwarmFrames::refused, fail);
    qsizetype faults = 0;
    QString device;
    for (const Beat& beat : lesson.beats) {
        if (beat.bookmark.experiment != timeline.experiment()) {
            timeline.setExperiment(beat.bookmark.experiment);
        }
        analysis.setBeat(beat);
        timeline.seek(beat.bookmark.cursor);
        while (!analysis.isComplete() && failure.isEmpty()) {
            loop.exec();
        }
        if (!failure.isEmpty()) {
            throw DeviceError(failure);
        }
        // Each scene may have a precision of its own, and with it another device.
        const DeviceStatus& status = *timeline.deviceStatus();
        if (const QString now = status.device.describe(status.precision); std::exchange(device, now) != now) {
            reportDevice(status.device, status.precision, status.notice);
        }
        for (const WordMistake& mistake : beat.mistakes) {
            printWarning(Tr::tr("Beat %1").arg(&beat - lesson.beats.data() + 1) + ": " + mistake.reason);
        }
        QStringList lines;
        for (const QString& text : beat.texts()) {
            lines << filledIn(text, analysis.measurements()).simplified();
        }
        for (const QString& fault : beat.faults(analysis.measurements())) {
            lines << Tr::tr("FAILED: %1").arg(fault);
            ++faults;
        }
        printOut(Tr::tr("Beat %1").arg(&beat - lesson.beats.data() + 1) + "\n  " + lines.join("\n  ") +
                 u'\n');
    }

    printOut((faults == 0 ? Tr::tr("Every check holds.") : Tr::tr("Checks that fail: %1").arg(faults)) +
             u'\n');
    return faults == 0 ? ExitStatus::Done : ExitStatus::Different;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .usage = "check LESSON [--device D]",
            .summary = Tr::tr("Run a lesson, print its words with their numbers, and test its claims."),
            .operands = {"LESSON"},
            .options = {deviceOption()},
            .run = check};
}

} // namespace driftlab
