// Times swarms beside their peers in one run, and prints each ratio beside its target. The exit status is 1
// when one is missed or a result is wrong. docs/performance.md explains the method.

#include "core/analysis/swarm_speed.h"
#include "core/base/heap.h"
#include "core/base/output_file.h"
#include "core/base/parallel.h"
#include "core/devices/cpu/cpu_device.h"
#include "core/devices/rhi/rhi_source.h"
#include "core/io/scene_reader.h"
#include "core/models/equations/equations.h"
#include "tests/bench/command_rate.h"
#include "tests/bench/report.h"

#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <boost/numeric/odeint/stepper/velocity_verlet.hpp>

#include <cstdio>
#include <cstring>

using namespace driftlab;

namespace {

/// Odeint's velocity Verlet, which reuses its force, with a stepper for each particle and on as many threads.
StepRate runOdeint(const Experiment& experiment, const QByteArray& starts, qint64 steps) {
    const qint64 particles = experiment.scene().swarm->count;
    using Pair = std::array<float, 2>;
    const auto gravity = [](const Pair& x, const Pair& /*v*/, Pair& a, float /*t*/) {
        const float squared = x[0] * x[0] + x[1] * x[1];
        const float factor = -1 / (squared * std::sqrt(squared));
        a = {factor * x[0], factor * x[1]};
    };
    std::vector<std::array<Pair, 2>> states(particles);
    std::vector<double> rates(5);
    for (double& rate : rates) {
        std::memcpy(states.data(), starts.constData(), starts.size());
        QElapsedTimer timer;
        timer.start();
        inParallel(particles, 256, [&](qint64 first, qint64 last) {
            for (; first < last; ++first) {
                boost::numeric::odeint::velocity_verlet<Pair, Pair, float> stepper;
                std::pair<Pair, Pair> state{states[first][0], states[first][1]};
                for (qint64 step = 0; step < steps; ++step) {
                    stepper.do_step(gravity, state, 0.0F, static_cast<float>(benchmarkStep));
                }
                states[first] = {state.first, state.second};
            }
        });
        rate = static_cast<double>(particles * steps) * 1e9 / static_cast<double>(timer.nsecsElapsed());
    }
    std::ranges::sort(rates);
    return {rates[2], worstError(experiment, steps, starts,
                                 QByteArray(reinterpret_cast<const char*>(states.data()), starts.size()))};
}

/// Nothing if it is not built, or did not run.
std::optional<StepRate> runCuda(const Experiment& experiment, const QByteArray& starts, qint64 steps) {
    const QTemporaryDir folder;
    QFile particles(folder.filePath("particles"));
    writeFile(particles.fileName(), starts);
    QProcess peer;
    peer.start(QCoreApplication::applicationDirPath() + "/cuda_peer",
               {experiment.system().id, QString::number(steps), QString::number(experiment.scene().frame),
                particles.fileName()});
    if (!peer.waitForFinished(-1) || peer.exitCode() != 0 || !particles.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return StepRate{peer.readAllStandardOutput().trimmed().toDouble(),
                    worstError(experiment, steps, starts, particles.readAll())};
}

void compare(Report& report, const QString& name, const StepRate& own, const StepRate& peer, double target) {
    const auto text = [](double value) { return QString::number(value, 'g', 3); };
    report.atLeast(
        QString("%1: %2 steps/s over %3").arg(name, text(own.stepsPerSecond), text(peer.stepsPerSecond)),
        own.stepsPerSecond / peer.stepsPerSecond, target);
    report.atMost(QString("  distance from float64, %1 over %2").arg(text(own.error), text(peer.error)),
                  own.error / peer.error, 2);
    report.atMost("  the peer's own distance", peer.error, StepRate::allowedError);
}

/// The error is measured in this process, and the rate is that of the command.
StepRate rateOf(Device& device, const Experiment& experiment, qint64 steps) {
    StepRate rate = measureStepRate(device, experiment, steps);
    const auto particles = static_cast<double>(experiment.scene().swarm->count);
    const qint64 frames = std::llround(2 * rate.stepsPerSecond / particles);
    rate.stepsPerSecond =
        particles *
        testing::commandRate(
            experiment.scene(), frames,
            QString("--swarm %1 --device %2").arg(testing::noFrames, backendId(device.info().backend)));
    return rate;
}

void raceOdeint(Report& report) {
    constexpr qint64 steps = 2000;
    CpuDevice cpu;
    std::printf("CPU, %d threads, against Odeint\n", QThread::idealThreadCount());
    for (const QString method : {"verlet", "leapfrog"}) {
        const ExperimentPtr experiment =
            benchmarkScene("orbit", qint64{32'768} * QThread::idealThreadCount(), method);
        const StepRate own = rateOf(cpu, *experiment, steps);
        compare(report, method + ", orbit", own, runOdeint(*experiment, own.starts, steps), 20);
    }
}

/// The step is short, so that the run ends before chaos has magnified float32's round-off.
ExperimentPtr lorenzScene(qint64 particles) {
    Scene scene = loadScene(":/lessons/examples/24-lorenz.toml")->scene();
    setVariables(scene.system, startOf(scene.system), {});
    scene.frame = 1e-4;
    scene.panes = {{.method = "rk4"}};
    scene.swarm = {.count = particles, .positionSpread = 1};
    return compile(scene);
}

void raceCuda(Report& report, Device& gpu) {
    constexpr qint64 steps = 10'000;
    for (const auto& [method, kind, target] : {std::tuple("leapfrog", "spring", 1.0),
                                               {"leapfrog", "orbit", 1.0},
                                               {"verlet", "spring", 1.0},
                                               {"verlet", "orbit", 1.0},
                                               {"rk4", "lorenz", 0.9}}) {
        const ExperimentPtr experiment =
            QString(kind) == "lorenz" ? lorenzScene(1 << 22) : benchmarkScene(kind, 1 << 22, method);
        const StepRate own = rateOf(gpu, *experiment, steps);
        if (const std::optional<StepRate> peer = runCuda(*experiment, own.starts, steps)) {
            compare(report, QString("%1, %2").arg(method, kind), own, *peer, target);
        } else {
            std::printf("  %s, %s: %.3g steps/s; the CUDA peer is not built, or did not run\n", method, kind,
                        own.stepsPerSecond);
        }
    }
}

/// Growth is linear if a middle count lies on the line between the ends.
void scale(Report& report, Device& device) {
    const int frames = device.info().isHardwareGpu ? 200 : 15;
    std::vector<FrameTimes> times;
    for (const qint64 particles : {1'000'000, 5'500'000, 10'000'000}) {
        times.push_back(measureFrames(device, particles, frames));
        std::printf("  3 panes x %lld: median %.3g ms, 95th percentile %.3g ms, %.0f MB\n", particles,
                    times.back().medianMs, times.back().p95Ms, static_cast<double>(times.back().bytes) / 1e6);
        report.atLeast("all particles in every picture, energy kept", times.back().isRight ? 1 : 0, 1);
    }
    report.atMost("time, 10 M over 1 M", times[2].medianMs / times[0].medianMs, 12);
    report.atMost("time, departure of 5.5 M from the line",
                  std::abs(2 * times[1].medianMs / (times[0].medianMs + times[2].medianMs) - 1), 0.2);
    if (device.info().isHardwareGpu) {
        report.atLeast("frames a second at 10 M, 95th percentile", 1000 / times[2].p95Ms, 60);
    }
}

} // namespace

int main(int argc, char** argv) {
    keepHeapsTrimmed();
    try {
        const QGuiApplication application(argc, argv);
        Report report;
        raceOdeint(report);
        RhiSource source;
        const OpenDevice open = openDevice(source, {}, Precision::Float32);
        std::printf("%s\n", qPrintable(open.device->info().describe(open.precision)));
        if (open.device->info().isHardwareGpu) {
            raceCuda(report, *open.device);
        }
        if (!QCoreApplication::arguments().contains("steps")) {
            scale(report, *open.device);
        }
        return report.hasMissed ? 1 : 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
