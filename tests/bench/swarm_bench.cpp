// Times swarms beside their peers in one run, and prints each ratio beside its target. The exit status is 1
// when one is missed or a result is wrong. docs/performance.md explains the method.

#include "core/analysis/swarm_speed.h"
#include "core/base/heap.h"
#include "core/base/parallel.h"
#include "core/compute/cpu/cpu_device.h"
#include "core/compute/rhi/rhi_source.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QProcess>
#include <QThread>

#include <boost/numeric/odeint/stepper/velocity_verlet.hpp>

#include <cstdio>

using namespace driftlab;

namespace {

class Report {
public:
    void atLeast(const QString& name, double value, double target) {
        print(name, value, "at least", target, value >= target);
    }
    void atMost(const QString& name, double value, double target) {
        print(name, value, "at most", target, value <= target);
    }

    bool hasMissed = false;

private:
    void print(const QString& name, double value, const char* sense, double target, bool isMet) {
        std::printf("  %-58s %9.3g   %s %g%s\n", qPrintable(name), value, sense, target,
                    isMet ? "" : "   MISSED");
        hasMissed = hasMissed || !isMet;
    }
};

/// How far a peer's body from (1, 0), (0, 1) ended from where float64 takes it.
double peerError(const QString& kind, qint64 steps, const Vector& end) {
    const ExperimentPtr experiment = benchmarkScene(kind, 1);
    MethodRunner exact(experiment->panes()[0].compiled, experiment->parameters(), benchmarkStep);
    return glm::distance(exact.run(experiment->scene().system.initial, 0, static_cast<int>(steps)).x, end);
}

/// Odeint's velocity Verlet, which reuses its force, with a stepper for each particle and on as many threads.
double odeintRate(Report& report, qint64 particles, qint64 steps) {
    using Pair = std::array<float, 2>;
    const auto gravity = [](const Pair& x, const Pair& /*v*/, Pair& a, float /*t*/) {
        const float squared = x[0] * x[0] + x[1] * x[1];
        const float factor = -1 / (squared * std::sqrt(squared));
        a = {factor * x[0], factor * x[1]};
    };
    std::vector<std::pair<Pair, Pair>> states;
    std::vector<double> rates(5);
    for (double& rate : rates) {
        states.assign(particles, {{1, 0}, {0, 1}});
        QElapsedTimer timer;
        timer.start();
        inParallel(particles, 256, [&](qint64 first, qint64 last) {
            for (; first < last; ++first) {
                boost::numeric::odeint::velocity_verlet<Pair, Pair, float> stepper;
                std::pair<Pair, Pair> state = states[first];
                for (qint64 step = 0; step < steps; ++step) {
                    stepper.do_step(gravity, state, 0.0F, static_cast<float>(benchmarkStep));
                }
                states[first] = state;
            }
        });
        rate = static_cast<double>(particles * steps) * 1e9 / static_cast<double>(timer.nsecsElapsed());
    }
    report.atMost("Odeint's distance from float64",
                  peerError("orbit", steps, {states.back().first[0], states.back().first[1], 0}),
                  StepRate::allowedError);
    std::ranges::sort(rates);
    return rates[2];
}

double ownRate(Report& report, Device& device, const QString& kind, qint64 particles, qint64 steps) {
    const StepRate rate = measureStepRate(device, kind, particles, steps);
    report.atMost(kind + ": distance from float64", rate.error, StepRate::allowedError);
    return rate.stepsPerSecond;
}

QString versus(const QString& kind, double own, double peer, const QString& peerName) {
    return QString("%1: %2 steps/s over %3's %4")
        .arg(kind, QString::number(own, 'g', 3), peerName, QString::number(peer, 'g', 3));
}

void raceOdeint(Report& report) {
    CpuDevice cpu;
    std::printf("CPU, %d threads\n", QThread::idealThreadCount());
    const qint64 particles = qint64{32'768} * QThread::idealThreadCount();
    const double own = ownRate(report, cpu, "orbit", particles, 2000);
    const double peer = odeintRate(report, particles, 2000);
    report.atLeast(versus("orbit", own, peer, "Odeint"), own / peer, 5);
}

void raceCuda(Report& report, Device& gpu) {
    constexpr qint64 particles = 1 << 22;
    constexpr qint64 steps = 10'000;
    for (const QString kind : {"spring", "orbit"}) {
        const double own = ownRate(report, gpu, kind, particles, steps);
        QProcess peer;
        peer.start(
            QCoreApplication::applicationDirPath() + "/cuda_peer",
            {kind, QString::number(particles), QString::number(steps), QString::number(benchmarkStep)});
        peer.waitForFinished(-1);
        const QList<QByteArray> words = peer.readAllStandardOutput().trimmed().split(' ');
        if (words.size() != 3) {
            std::printf("  %s: %.3g steps/s; the CUDA peer is not built, or did not run\n", qPrintable(kind),
                        own);
            continue;
        }
        report.atMost(kind + ": CUDA's distance from float64",
                      peerError(kind, steps, {words[1].toDouble(), words[2].toDouble(), 0}),
                      StepRate::allowedError);
        report.atLeast(versus(kind, own, words[0].toDouble(), "CUDA"), own / words[0].toDouble(), 1);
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
        scale(report, *open.device);
        return report.hasMissed ? 1 : 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
