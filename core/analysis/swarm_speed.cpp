#include "core/analysis/swarm_speed.h"

#include "core/compute/cpu/cpu_device.h"
#include "core/swarm/seeding.h"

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

ExperimentPtr benchmarkScene(const QString& kind, qint64 particles) {
    Scene scene = defaultScene(kind);
    scene.frame = benchmarkStep;
    scene.system.dimension = 2;
    scene.system.initial = {{1, 0, 0}, {0, 1, 0}};
    scene.panes = {{.method = "verlet"}};
    scene.swarm = {.shape = SwarmSetup::Shape::Ring, .count = particles, .velocitySpread = 0};
    return compile(scene);
}

StepRate measureStepRate(Device& device, const QString& kind, qint64 particles, qint64 steps) {
    const ExperimentPtr experiment = benchmarkScene(kind, particles);
    SwarmRun run(*experiment, device, SwarmRun::Use::Forward);
    const std::size_t buffer = run.plan().buffers.size() - 1;
    const ParticleLayout layout = run.layoutOf(0, buffer);
    MethodRunner exact(experiment->panes()[0].compiled, experiment->parameters(), benchmarkStep);
    run.reach(0);
    const QByteArray before = run.contents(0, buffer);
    run.reach(steps);
    const QByteArray after = run.contents(0, buffer);

    StepRate rate;
    for (qint64 i = 0; i < 64; ++i) {
        const qint64 index = (layout.count - 1) * i / 63;
        const double error =
            distance(exact.run(particleIn(before, layout, index), 0, static_cast<int>(steps)),
                     particleIn(after, layout, index));
        rate.error = error <= rate.error || std::isnan(rate.error) ? rate.error : error;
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
    SwarmRun run(*experiment, device, SwarmRun::Use::Seeking);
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
