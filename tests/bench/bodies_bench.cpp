// Times interacting bodies beside their peers in one run, and prints each ratio beside its target. The exit
// status is 1 when one is missed or a result is wrong. docs/performance.md explains the method.

#include "core/base/heap.h"
#include "core/base/output_file.h"
#include "core/devices/cpu/cpu_device.h"
#include "core/devices/rhi/rhi_source.h"
#include "core/models/bodies/bodies.h"
#include "core/run/playthrough.h"
#include "tests/bench/report.h"
#include "tests/support/system.h"
#include "tests/support/testing.h"

#include "core/io/scene_reader.h"
#include "core/models/bodies/bodies_model.h"
#include "tests/bench/command_rate.h"
#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr double softening = 0.01;
constexpr double starStep = 0.001;

/// The total mass is 1, in a ball of radius 1.
ExperimentPtr cluster(int count, const QString& method, double h, const QString& precision = "f32") {
    return scene(QString("frame = %1\nprecision = '%2'").arg(h).arg(precision),
                 QString("kind = 'bodies'\npair_potential = '-G*m1*m2/sqrt(r^2 + soft^2)'\n"
                         "parameters = {G = 1, soft = %1}\ngroup = [{shape = 'cluster', count = %2}]")
                     .arg(softening)
                     .arg(count),
                 pane(method));
}

/// From the start, with the transfers to the device and back.
State stateAfter(const Experiment& experiment, Device& device, Precision precision, qint64 steps) {
    Playthrough playthrough({&experiment, &device, precision});
    const StepRange range{experiment.scene().frame, 1, 0, steps};
    playthrough.take({&range, 1}, 0);
    const std::vector<PaneRun>& bodies = playthrough.panes();
    if (bodies[0].hasEnded()) {
        throw std::runtime_error("the run has diverged");
    }
    return experiment.panes()[0].compiled.layout.motionOf(bodies[0].state);
}

/// The median of five runs, after one that bakes the kernels.
double medianSeconds(const std::function<void()>& work) {
    work();
    std::array<double, 5> seconds{};
    for (double& each : seconds) {
        QElapsedTimer timer;
        timer.start();
        work();
        each = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }
    std::ranges::sort(seconds);
    return seconds[2];
}

/// Of 256 bodies, against a plain sum in float64: the RMS of the errors over that of the accelerations.
double forceError(const Network& network, const std::function<Vector(int)>& accelerationOf) {
    double errors = 0;
    double sizes = 0;
    for (int body = 0; body < network.count(); body += network.count() / 256) {
        Vector sum(0);
        for (int other = 0; other < network.count(); ++other) {
            const Vector way = bodyOf(network.start, other, 3).x - bodyOf(network.start, body, 3).x;
            sum += network.masses[other] * std::pow(glm::dot(way, way) + softening * softening, -1.5) * way;
        }
        errors += std::pow(glm::distance(accelerationOf(body), sum), 2);
        sizes += glm::dot(sum, sum);
    }
    return std::sqrt(errors / sizes);
}

void raceCuda(Report& report, Device& gpu, int count) {
    const ExperimentPtr experiment = cluster(count, "verlet", starStep);
    const Network& network = bodiesOf(*experiment).network();
    const double pairs = static_cast<double>(count) * count;
    const auto frames = std::llround(4e12 / pairs);
    const double own = pairs * commandRate(experiment->scene(), frames, noFrames);
    const double writing = pairs * commandRate(experiment->scene(), frames, {});
    const State pulled = stateAfter(*cluster(count, "v = accel(x, v)*h", 1), gpu, Precision::Float32, 1);
    const double ownError = forceError(network, [&](int body) { return bodyOf(pulled, body, 3).v; });

    std::vector<glm::vec4> rows;
    rows.reserve(count);
    for (int body = 0; body < count; ++body) {
        rows.emplace_back(bodyOf(network.start, body, 3).x, network.masses[body]);
    }
    char* bytes = reinterpret_cast<char*>(rows.data());
    const qint64 size = count * qint64{sizeof(glm::vec4)};
    const QTemporaryDir folder;
    QFile file(folder.filePath("bodies"));
    writeFile(file.fileName(), QByteArray(bytes, size));
    QProcess peer;
    peer.start(QCoreApplication::applicationDirPath() + "/gravity_peer",
               {QString::number(softening), file.fileName()});
    if (!peer.waitForFinished(-1) || peer.exitCode() != 0 || !file.open(QIODevice::ReadOnly) ||
        file.read(bytes, size) != size) {
        std::printf("  %d bodies: %.3g pairs/s; the CUDA peer is not built, or did not run\n", count, own);
        return;
    }
    const double rate = peer.readAllStandardOutput().trimmed().toDouble();
    report.atLeast(QString::asprintf("%d bodies: %.3g pairs/s over %.3g", count, own, rate), own / rate, 1);
    report.atLeast(QString::asprintf("  writing every frame with its energy: %.3g", writing), writing / rate,
                   0.7);
    report.atMost("  error of the force", ownError, 1e-4);
    report.atMost("  the peer's", forceError(network, [&](int body) { return Vector(rows[body]); }), 1e-4);
}

/// REBOUND has one thread, so a copy of it runs on each core, and their speeds are added.
void raceRebound(Report& report, const QString& python) {
    constexpr int count = 4096;
    constexpr int steps = 40;
    const ExperimentPtr experiment =
        cluster(count, "x += v*h/2; v += accel(x, v)*h; x += v*h/2", starStep, "f64");
    const Network& network = bodiesOf(*experiment).network();
    CpuDevice cpu;
    const State end = stateAfter(*experiment, cpu, Precision::Float64, steps);
    const double own = commandRate(experiment->scene(), qint64{100} * QThread::idealThreadCount(),
                                   noFrames + QString(" --device cpu"));

    const QTemporaryDir folder;
    QString start;
    for (int body = 0; body < count; ++body) {
        const auto& [x, v, rest] = bodyOf(network.start, body, 3);
        start += QString::asprintf("%.17g %.17g %.17g %.17g %.17g %.17g %.17g\n", network.masses[body], x.x,
                                   x.y, x.z, v.x, v.y, v.z);
    }
    writeFile(folder.filePath("start"), start.toUtf8());
    std::vector<QProcess> peers(QThread::idealThreadCount());
    for (QProcess& peer : peers) {
        peer.setStandardInputFile(folder.filePath("start"));
        peer.start(python, {QCoreApplication::applicationDirPath() + "/rebound_peer.py", "leapfrog",
                            QString::number(steps), QString::number(starStep), QString::number(softening)});
    }
    double rate = 0;
    for (QProcess& peer : peers) {
        if (!peer.waitForFinished(-1) || peer.exitCode() != 0) {
            std::printf("  %d bodies: %.3g steps/s; `%s` has no REBOUND, or did not run\n", count, own,
                        qPrintable(python));
            return;
        }
        rate += steps / peer.readAllStandardError().trimmed().toDouble();
    }
    double gap = 0;
    const QByteArrayList rows = peers[0].readAllStandardOutput().split('\n');
    for (int body = 0; body < count; ++body) {
        const QByteArrayList row = rows.value(body).split(' ');
        const auto vectorAt = [&](int first) {
            return Vector(row.value(first).toDouble(), row.value(first + 1).toDouble(),
                          row.value(first + 2).toDouble());
        };
        gap = std::max(gap, distance(bodyOf(end, body, 3), {vectorAt(1), vectorAt(4)}));
    }
    report.atLeast(QString::asprintf("%d bodies: %.3g steps/s over %.3g", count, own, rate), own / rate, 2);
    report.atMost("  largest distance between their results", gap, 1e-12);
}

void raceCloth(Report& report) {
    constexpr qint64 frames = 600;
    const Scene cloth = loadScene(":/lessons/examples/39-cloth.toml")->scene();
    const double gpu = commandRate(cloth, frames, {});
    const double cpu = commandRate(cloth, frames, "--device cpu");
    report.atLeast(QString::asprintf("the stock cloth: %.0f frames/s over the CPU's %.0f", gpu, cpu),
                   gpu / cpu, 3);
}

/// A cloth falls freely, so that every body must end where a thrown stone would.
void scaleLinks(Report& report, Device& device) {
    constexpr qint64 steps = 100;
    std::vector<std::pair<double, double>> costs; // Seconds and bytes for a link.
    for (const int side : {158, 500}) {
        const double before = heapBytes();
        const ExperimentPtr experiment = scene("frame = 0.01",
                                               QString("kind = 'bodies'\nacceleration = 'vec(0, -1, 0)'\n"
                                                       "group = [{shape = 'sheet', count = %1, k = 100}]")
                                                   .arg(side * side),
                                               pane("verlet"));
        const auto links = static_cast<double>(bodiesOf(*experiment).network().links.size());
        State end;
        const double seconds =
            medianSeconds([&] { end = stateAfter(*experiment, device, Precision::Float32, steps); });
        costs.emplace_back(seconds / links, (heapBytes() - before) / links);
        std::printf("  %.0f links: %.3g ms a step, %.0f MB\n", links, 1000 * seconds / steps,
                    costs.back().second * links / 1e6);
        report.atMost("  error of the fall", std::abs(bodyOf(end, side * side - 1, 3).x.y + 0.5), 1e-4);
    }
    report.atMost("time for a link, at ten times the links", costs[1].first / costs[0].first, 1.5);
    report.atMost("bytes for a link", costs[1].second, 500);
    report.atMost("memory for a link, at ten times the links", costs[1].second / costs[0].second, 1.2);
}

} // namespace

int main(int argc, char** argv) {
    keepHeapsTrimmed();
    try {
        const QGuiApplication application(argc, argv);
        Report report;
        std::printf("CPU, %d threads, against REBOUND in float64\n", QThread::idealThreadCount());
        raceRebound(report, QCoreApplication::arguments().value(1, "python3"));
        CpuDevice cpu;
        scaleLinks(report, cpu);

        RhiSource source;
        const OpenDevice open = openDevice(source, {}, Precision::Float32);
        if (open.device->info().isHardwareGpu) {
            std::printf("%s\n", qPrintable(open.device->info().describe(open.precision)));
            // First, while the device holds no buffers that it could free during the measurement.
            scaleLinks(report, *open.device);
            raceCloth(report);
            for (const int count : {16'384, 65'536, 262'144}) {
                raceCuda(report, *open.device, count);
            }
        }
        return report.hasMissed ? 1 : 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
