#include "app/commands/command.h"
#include "core/analysis/swarm_speed.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/devices/rhi/rhi_source.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace driftlab {
namespace {

/// Runs the measurements, and prints each as a line unless all are wanted as JSON.
class Bench {
public:
    Bench(Device& device, bool asJson) : device_(device), asJson_(asJson) {}

    void timeSteps(const QString& system, qint64 particles, qint64 steps) {
        const StepRate rate = measureStepRate(device_, *benchmarkScene(system, particles), steps);
        add(steps_,
            {{"system", system},
             {"particles", particles},
             {"steps", steps},
             {"steps_per_second", rate.stepsPerSecond},
             {"error", rate.error}},
            rate.error < StepRate::allowedError,
            Tr::tr("%1, %2 particles × %3 steps: %4 steps a second, within %5 of float64")
                .arg(system, countText(particles), countText(steps), readableText(rate.stepsPerSecond, 3),
                     readableText(rate.error, 2)));
    }

    void timeFrames(qint64 particles) {
        const FrameTimes times = measureFrames(device_, particles, 60);
        add(frames_,
            {{"particles", particles},
             {"median_ms", times.medianMs},
             {"p95_ms", times.p95Ms},
             {"bytes", times.bytes}},
            times.isRight,
            Tr::tr("3 panes × %1 particles, 8 substeps: %2 ms a frame, 95 % within %3 ms, in %4 MB")
                .arg(countText(particles), readableText(times.medianMs, 3), readableText(times.p95Ms, 3),
                     readableText(static_cast<double>(times.bytes) / 1e6, 3)));
    }

    void finish() const {
        if (asJson_) {
            const QJsonObject all{{"backend", backendId(device_.info().backend)},
                                  {"device", device_.info().name},
                                  {"steps", steps_},
                                  {"frames", frames_}};
            printOut(QString::fromUtf8(QJsonDocument(all).toJson()));
        }
        if (!areAllRight_) {
            throw DeviceError(Tr::tr("%1 computed a wrong result").arg(device_.info().name));
        }
    }

private:
    void add(QJsonArray& list, QJsonObject figures, bool isRight, const QString& line) {
        figures["right"] = isRight;
        list << figures;
        areAllRight_ = areAllRight_ && isRight;
        if (!asJson_) {
            printOut((isRight ? line : Tr::tr("%1: WRONG").arg(line)) + u'\n');
        }
    }

    Device& device_;
    bool asJson_;
    QJsonArray steps_;
    QJsonArray frames_;
    bool areAllRight_ = true;
};

ExitStatus bench(const QCommandLineParser& arguments) {
    const std::optional<qint64> particles = countOption(arguments, "particles", 10, maxParticles);
    const std::optional<qint64> steps = countOption(arguments, "steps", 1, 10'000);
    const BackendChoice backend = backendById(arguments.value("device"));
    RhiSource source;
    const OpenDevice open = openDevice(source, backend, Precision::Float32);
    reportDevice(open.device->info(), open.precision, open.notice);

    const bool isFast = open.device->info().isHardwareGpu;
    Bench run(*open.device, arguments.isSet("json"));
    for (const char* system : {"spring", "orbit"}) {
        run.timeSteps(system, particles.value_or(isFast ? 1 << 22 : 1 << 18),
                      steps.value_or(isFast ? 10'000 : 2000));
    }
    const qint64 most = particles.value_or(isFast ? 10'000'000 : 1'000'000);
    for (const qint64 count : {most / 10, most * 3 / 10, most}) {
        run.timeFrames(count);
    }
    run.finish();
    return ExitStatus::Done;
}

} // namespace

Command benchCommand() {
    return {.name = "bench",
            .usage = "bench [--json] [--device D] [--particles N] [--steps N]",
            .summary = Tr::tr("Time swarms on a device, and check what they compute."),
            .options = {{"json", Tr::tr("Print the figures as JSON.")},
                        deviceOption(),
                        {"particles", Tr::tr("In place of a number that suits the device."), "N"},
                        {"steps", Tr::tr("Likewise, the steps in each timed run."), "N"}},
            .run = bench};
}

} // namespace driftlab
