#include "core/analysis/swarm_speed.h"

#include "core/devices/cpu/cpu_device.h"
#include "core/swarm/seeding.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace driftlab {
namespace {

double percentile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::lround(fraction * static_cast<double>(values.size() - 1)))];
}

template <typename Work>
double secondsFor(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) * 1e-9;
}

} // namespace

ExperimentPtr benchmarkScene(const QString& kind, qint64 particles, const QString& method) {
    Scene scene = defaultScene(kind);
    scene.frame = benchmarkStep;
    scene.system.dimension = 2;
    scene.system.initial = {{1, 0, 0}, {0, 1, 0}};
    scene.panes = {{.method = method}};
    scene.swarm = {.shape = SwarmSetup::Shape::Ring, .count = particles, .velocitySpread = 0};
    return compile(scene);
}

double worstError(const Experiment& experiment, qint64 steps, const QByteArray& starts,
                  const QByteArray& ends) {
    constexpr qint64 samples = 256;
    BufferShape layout = birthShape(experiment);
    layout.count = experiment.scene().swarm->count;
    Q_ASSERT(starts.size() == layout.bytes() && ends.size() == layout.bytes());
    MethodRunner exact(experiment.panes()[0].compiled, experiment.parameters(), experiment.scene().frame);
    double worst = 0;
    for (qint64 i = 0; i < samples; ++i) {
        const qint64 index = (layout.count - 1) * i / (samples - 1);
        const double error =
            distance(exact.run(particleIn(starts, layout, index), 0, static_cast<int>(steps)),
                     particleIn(ends, layout, index));
        worst = error <= worst || std::isnan(worst) ? worst : error;
    }
    return worst;
}

StepRate measureStepRate(Device& device, const Experiment& experiment, qint64 steps) {
    const qint64 particles = experiment.scene().swarm->count;
    Swarm run(experiment, device, Swarm::Use::Forward);
    const auto motionAt = [&](qint64 frame) {
        run.reach(frame);
        QByteArray motion;
        for (std::size_t buffer = 0; buffer < run.plan().buffers.size(); ++buffer) {
            const QByteArray rows = run.contents(0, buffer);
            const qsizetype pitch = run.shapeOf(0, buffer).columns() * qsizetype{sizeof(float)};
            for (qsizetype row = 0; row < rows.size(); row += pitch) {
                motion.append(rows.constData() + row, birthShape(experiment).bytes());
            }
        }
        return motion;
    };
    StepRate rate{.starts = motionAt(0)};
    rate.error = worstError(experiment, steps, rate.starts, motionAt(steps));
    // The GPU has idled meanwhile, and needs some work to raise its clock.
    for (const QDeadlineTimer warm(500); device.info().isHardwareGpu && !warm.hasExpired();) {
        run.reach(run.frame() + steps);
    }
    std::vector<double> seconds(5);
    std::ranges::generate(seconds, [&] { return secondsFor([&] { run.reach(run.frame() + steps); }); });
    rate.stepsPerSecond = static_cast<double>(particles * steps) / percentile(seconds, 0.5);
    return rate;
}

FrameTimes measureFrames(Device& device, qint64 particles, int frames) {
    constexpr int warmUp = 5;
    Scene scene = benchmarkScene("orbit", particles)->scene();
    scene.frame = 1.0 / 60;
    scene.panes.assign(3, {.method = "verlet", .substeps = 8});
    const ExperimentPtr experiment = compile(scene);
    const Projection projection{{600, 480}, {150, 0, 0, 0, 0, -150, 0, 0, 0, 0, 1, 0, 300, 240, 0, 1}};
    Swarm run(*experiment, device, Swarm::Use::Seeking);
    run.reach(0);
    const double energy = run.read().front().meanEnergy;

    FrameTimes times{.bytes = run.bytes()};
    std::vector<double> seconds(frames);
    for (int frame = 1; frame <= warmUp + frames; ++frame) {
        std::vector<SwarmReading> readings;
        // The first frames build the kernels, and their times are overwritten.
        seconds[frame % frames] = secondsFor([&] {
            run.reach(frame);
            readings = run.read(projection);
        });
        times.isRight =
            times.isRight && std::ranges::all_of(readings, [&](const SwarmReading& reading) {
                return reading.inView == particles && std::abs(reading.meanEnergy - energy) < 1e-4;
            });
    }

    times.medianMs = 1000 * percentile(seconds, 0.5);
    times.p95Ms = 1000 * percentile(seconds, 0.95);
    return times;
}

} // namespace driftlab
