#include "tests/support/testing.h"

#include "core/compute/rhi/rhi_source.h"
#include "core/io/scene_reader.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace driftlab::testing {
namespace {

struct Devices {
    RhiSource source;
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

std::vector<Backend> backendsUnderTest() {
    std::vector<Backend> backends;
    for (const QString& id : qEnvironmentVariable("DRIFTLAB_TEST_DEVICES", "vulkan,opengl,cpu").split(',')) {
        backends.push_back(backendById(id).value());
    }
    return backends;
}

Device& device(Backend backend) {
    OpenDevice& open = devices().open[backend];
    if (!open.device) {
        try {
            open = openDevice(realDevices(), backend, Precision::Float64);
        } catch (const DeviceError& error) {
            qFatal("%s", error.what());
        }
        qInfo("%s", qPrintable(open.device->info().describe(open.precision)));
    }
    return *open.device;
}

void addDeviceRows() {
    QTest::addColumn<Backend>("backend");
    QTest::addColumn<Precision>("precision");
    for (const Backend backend : backendsUnderTest()) {
        for (const Precision precision : {Precision::Float64, Precision::Float32}) {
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

void settle(const Timeline& timeline, const ChartData* plots) {
    const QDeadlineTimer deadline(120'000);
    QTimer heartbeat;
    heartbeat.start(100);
    while (!timeline.isReady() || !timeline.swarm().isReady() || !timeline.deviceStatus() ||
           (plots != nullptr && !plots->isReady())) {
        if (deadline.hasExpired()) {
            qFatal("the timeline never caught up");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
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

QString equationsSystem(const QString& equations, const QString& start) {
    return "kind = 'equations'\nequations = \"" + equations + "\"\nstart = {" + start + "}\n";
}

QString forceSystem(const QString& acceleration, const QString& position, const QString& velocity) {
    return "kind = 'custom'\nacceleration = '" + acceleration + "'\nposition = [" + position +
           "]\nvelocity = [" + velocity + "]\n";
}

} // namespace driftlab::testing
