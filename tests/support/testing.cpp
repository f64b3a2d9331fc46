#include "tests/support/testing.h"

#include "core/devices/rhi/rhi_source.h"
#include "core/io/scene_reader.h"

#include "tests/support/system.h"
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace driftlab::testing {
namespace {

class PreciseGpus : public DeviceSource {
public:
    [[nodiscard]] std::vector<Backend> gpuBackends() const override { return all.gpuBackends(); }

    std::unique_ptr<Device> openGpu(Backend backend) override {
        std::unique_ptr<Device> gpu = all.openGpu(backend);
        if (!gpu->info().hasFloat64) {
            throw DeviceError("it has no float64");
        }
        return gpu;
    }

    RhiSource all;
};

struct Devices {
    PreciseGpus source;
    std::map<Backend, OpenDevice> open;
};

/// They must go before the application does.
Devices& devices() {
    static std::unique_ptr<Devices> all;
    if (!all) {
        all = std::make_unique<Devices>();
        qAddPostRoutine([] { all.reset(); });
    }
    return *all;
}

QStringList usualDeviceIds() {
    if (isLinux) {
        return qEnvironmentVariableIsEmpty("DRIFTLAB_TEST_OF_DEVICES")
                   ? QStringList{"vulkan", "cpu"}
                   : QStringList{"vulkan", "opengl", "cpu"};
    }
    const OpenDevice best = openDevice(devices().source.all, {}, {});
    if (best.device->info().backend == Backend::Cpu) {
        qFatal("%s", qPrintable(best.notice));
    }
    return {backendId(best.device->info().backend), "cpu"};
}

} // namespace

QString missText(double actual, double expected, double tolerance) {
    return QString("%1 is not within %2 of %3")
        .arg(actual, 0, 'g', 17)
        .arg(tolerance)
        .arg(expected, 0, 'g', 17);
}

DeviceSource& realDevices() {
    return devices().source;
}

std::vector<Backend> backendsUnderTest(PrecisionChoice precision) {
    static const QStringList ids = qEnvironmentVariableIsEmpty("DRIFTLAB_TEST_DEVICES")
                                       ? usualDeviceIds()
                                       : qEnvironmentVariable("DRIFTLAB_TEST_DEVICES").split(',');
    std::vector<Backend> backends;
    for (const QString& id : ids) {
        if (const Backend backend = backendById(id).value();
            precision != Precision::Float64 || device(backend).info().hasFloat64) {
            backends.push_back(backend);
        }
    }
    return backends;
}

std::unique_ptr<Device> openRealGpu(Backend backend) {
    return devices().source.all.openGpu(backend);
}

Device& device(Backend backend) {
    OpenDevice& open = devices().open[backend];
    if (!open.device) {
        try {
            open = openDevice(devices().source.all, backend, {});
        } catch (const DeviceError& error) {
            qFatal("%s", error.what());
        }
        qInfo("%s", qPrintable(open.device->info().describe(open.precision)));
        // Otherwise a broken kernel could make all the tests in float64 vanish.
        if (const DeviceInfo& info = open.device->info();
            info.name.contains("llvmpipe") && !info.hasFloat64 &&
            qEnvironmentVariableIsEmpty("DRIFTLAB_HIDE_FLOAT64")) {
            qFatal("Mesa's software device has float64, but failed the trial of it");
        }
    }
    return *open.device;
}

void addDeviceRows() {
    QTest::addColumn<Backend>("backend");
    QTest::addColumn<Precision>("precision");
    for (const Precision precision : {Precision::Float64, Precision::Float32}) {
        for (const Backend backend : backendsUnderTest(precision)) {
            QTest::newRow(qPrintable(backendId(backend) + '-' + precisionId(precision)))
                << backend << precision;
        }
    }
}

Device& currentDevice() {
    QFETCH_GLOBAL(const Backend, backend);
    return device(backend);
}

Precision currentPrecision() {
    QFETCH_GLOBAL(const Precision, precision);
    return precision;
}

double tolerance(double inFloat64, double inFloat32) {
    return currentPrecision() == Precision::Float64 ? inFloat64 : inFloat32;
}

ExperimentPtr scene(const QString& top, const QString& system, const QString& panes) {
    return readScene(top + "\n[system]\n" + system + '\n' + panes, "test.toml");
}

QString pane(const QString& method, int substeps) {
    const QString key = method.contains('=') ? "rule" : "method";
    return QString("[[pane]]\n%1 = '''%2'''\nsubsteps = %3\n").arg(key, method, QString::number(substeps));
}

Block runFrames(const ExperimentPtr& experiment, qint64 frames) {
    return computeBlock({experiment.get(), &currentDevice(), currentPrecision()},
                        {0, Observables(*experiment).start(currentPrecision())}, frames);
}

Block runOnCpu(const ExperimentPtr& experiment, qint64 frames) {
    const Engine engine{experiment.get(), &device(Backend::Cpu), Precision::Float64};
    return computeBlock(engine, {0, engine.observables().start(Precision::Float64)}, frames);
}

void awaitUntil(const std::function<bool()>& isDone) {
    const QDeadlineTimer deadline(120'000);
    QTimer heartbeat;
    // On Windows the wait goes on after posted events have been handled.
    heartbeat.start(isLinux ? 100 : 5);
    while (!isDone()) {
        if (deadline.hasExpired()) {
            qFatal("what was awaited never came");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void settle(const Timeline& timeline, const ChartData* plots) {
    awaitUntil([&] {
        return timeline.isReady() && timeline.swarm().isReady() && timeline.deviceStatus() &&
               (plots == nullptr || plots->isReady());
    });
}

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

QString errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return "no error";
}

QString controlled(const QString& method, double allowed) {
    return pane(method) + "tolerance = " + QString::number(allowed) + '\n';
}

QString equationsSystem(const QString& equations, const QString& start) {
    return "kind = 'equations'\nequations = \"" + equations + "\"\nstart = {" + start + "}\n";
}

QString forceSystem(const QString& acceleration, const QString& position, const QString& velocity) {
    return "kind = 'custom'\nacceleration = '" + acceleration + "'\nposition = [" + position +
           "]\nvelocity = [" + velocity + "]\n";
}

} // namespace driftlab::testing
