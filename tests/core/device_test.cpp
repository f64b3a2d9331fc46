#include "core/devices/rhi/rhi_device.h"
#include "core/language/parser.h"
#include "core/numerics/method.h"
#include "tests/support/fake_gpu.h"
#include "tests/support/testing.h"

#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Step programOf(const QString& rule, const QString& force = "-x", int dimension = 1) {
    return compileRule(parseRule(rule), {Layout::ofBodies(dimension), {"k"}, ratesOf(parseFormula(force))})
        .asStep();
}

TrajectoryResult runTrajectory(Trajectory trajectory, Device& on = currentDevice()) {
    trajectory.precision = currentPrecision();
    return runTrajectories(on, {&trajectory, 1}).front();
}

} // namespace

class DeviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    // From rest, Verlet's position is exactly cos nθ with θ = 2 asin(h/2).
    void aLongRunIsNotCutShort() {
        const Step verlet = programOf(methodById("verlet").rule);
        for (const int substeps : {1, 4000}) {
            const TrajectoryResult result = runTrajectory(
                {.step = &verlet,
                 .start = {1, 0},
                 .range = {.interval = 0.125 * substeps, .substeps = substeps, .steps = 200'000}});
            QCOMPARE(result.steps, 200'000);
            COMPARE_NEAR(result.end[0], std::cos(200'000 * 2 * std::asin(0.0625)), tolerance(1e-9, 2e-3));
        }
    }

    void batchingChangesNoBit() {
        const Step driven = programOf(methodById("verlet").rule, "-x/length(x)^3 + vec(sin(t), 0)/100", 2);
        const Trajectory whole{.step = &driven,
                               .start = {1, 0, 0, 1},
                               .range = {.interval = 0.07, .substeps = 7, .steps = 35'000},
                               .recordEvery = 7};
        const TrajectoryResult expected = runTrajectory(whole);
        QCOMPARE(expected.records.size(), 5000U);

        std::mt19937 random(7);
        Trajectory part = whole;
        std::vector<StateVector> records;
        for (; part.range.firstStep < whole.range.steps; part.range.firstStep += part.range.steps) {
            part.range.steps =
                std::min<qint64>(1 + static_cast<qint64>(random() % (random() % 2 == 0 ? 5 : 2000)),
                                 whole.range.steps - part.range.firstStep);
            const TrajectoryResult result = runTrajectory(part);
            records.insert(records.end(), result.records.begin(), result.records.end());
            part.start = result.end;
        }
        QVERIFY(records == expected.records);
    }

    void timeIsAProductNotASum() {
        const Step clock = programOf("x = t");
        const qint64 frame = 999'999'999;
        const TrajectoryResult result = runTrajectory(
            {.step = &clock,
             .start = {0, 0},
             .range = {.interval = 0.1, .substeps = 4096, .firstStep = frame * 4096 + 2047, .steps = 2}});
        COMPARE_NEAR(result.end[0], 99'999'999.95, tolerance(1e-7, 16));
    }

    void functionsAreAccurate_data() {
        QTest::addColumn<double>("first");
        QTest::addColumn<double>("last");
        for (const char* formula : {"sin(v)", "cos(v)", "exp(v)", "abs(v)^1.5", "v^(k + 1)", "atan(v)",
                                    "atan2(v, -k)", "sinh(v)", "tanh(v)", "mod(v, k)"}) {
            QTest::newRow(formula) << -32.0 << 32.0;
        }
        QTest::newRow("acos(v)") << -1.0 << 1.0;
        QTest::newRow("log(v)") << 0.0078125 << 4.0078125;
        QTest::newRow("log(v*v*v)") << 1.0 << 1.0e6;
        QTest::newRow("sqrt(v)") << 0.0 << 64.0;
    }
    void functionsAreAccurate() {
        QFETCH(const double, first);
        QFETCH(const double, last);
        const Step program = programOf(QString("x = %1; v += h").arg(QTest::currentDataTag()));
        const std::array parameters{2.0};
        const Trajectory trajectory{.step = &program,
                                    .parameters = parameters,
                                    .start = {0, first},
                                    .range = {.interval = (last - first) / 512, .steps = 513},
                                    .recordEvery = 1};
        const TrajectoryResult actual = runTrajectory(trajectory);
        const TrajectoryResult expected = runTrajectory(trajectory, device(Backend::Cpu));
        QCOMPARE(actual.records.size(), 513U);
        for (std::size_t i = 0; i < actual.records.size(); ++i) {
            const double value = expected.records[i][0];
            COMPARE_NEAR(actual.records[i][0], value,
                         tolerance(2e-14, 1e-5) * std::max(1.0, std::abs(value)));
        }
    }

    void whatIsNotANumberDiverges() {
        for (const char* rule :
             {"x = 1/v", "x = v/v", "x = 1/0", "x = sqrt(v - 1)", "x = log(v)", "x = log(v - 1)",
              "x = acos(v + 2)", "x = (v - 1)^0.5", "x = exp(v + 1000)", "x = sin(1/v)", "x = 1e200"}) {
            const Step program = programOf(rule);
            const TrajectoryResult result =
                runTrajectory({.step = &program, .start = {2, 0}, .range = {.interval = 1, .steps = 3}});
            QVERIFY2(result.diverged && result.steps == 0 && result.end[0] == 2, rule);
        }
    }

    void aParameterChangeBakesNoKernel() {
        const auto* gpu = dynamic_cast<const RhiDevice*>(&currentDevice());
        QCOMPARE(gpu == nullptr, currentDevice().info().backend == Backend::Cpu);
        const Block before = runFrames(scene({}), 10);
        const int baked = gpu != nullptr ? gpu->kernelsBaked() : 0;
        const Block after = runFrames(
            scene("frame = 0.3", "kind = 'spring'\nk = 2\ndamping = 1\nposition = 3", pane("verlet", 5)), 10);
        QVERIFY(before.at(10)[2].state != after.at(10)[0].state);
        QCOMPARE(gpu != nullptr ? gpu->kernelsBaked() : 0, baked);
    }

    // The counts lie on both sides of a work group.
    void interactingBodiesMoveAsOnTheCpu() {
        for (const char* count : {"20", "140"}) {
            const ExperimentPtr rope =
                scene("frame = 0.01",
                      "kind = 'bodies'\nacceleration = 'vec(0, -10)'\npair_potential = '1e-4/r'\ngroup = "
                      "[{shape = 'chain', pinned = 'first', count = " +
                          QString(count) + "}]",
                      pane("position-based") + "iterations = 3");
            COMPARE_NEAR(distance(runFrames(rope, 5).at(5)[0].state, runOnCpu(rope, 5).at(5)[0].state), 0,
                         tolerance(1e-10, 1e-2));
        }
    }

    void direct3DLeavesInteractingBodiesToTheCpu() {
        FakeGpus gpus({{Backend::Direct3D11, "old", true, false}});
        const ExperimentPtr rope = scene({}, "kind = 'bodies'\ngroup = [{shape = 'chain'}]");
        QCOMPARE(openDeviceFor(gpus, {}, *scene({})).device->info().backend, Backend::Direct3D11);
        VERIFY_CONTAINS(openDeviceFor(gpus, {}, *rope).notice, "interacting bodies. The CPU computes");
        VERIFY_CONTAINS(errorFrom([&] { openDeviceFor(gpus, Backend::Direct3D11, *rope); }),
                        "interacting bodies");
    }

    void autoPrefersHardwareThenSoftwareThenTheCpu() {
        const DeviceInfo software{Backend::Vulkan, "soft", false, true};
        const DeviceInfo hardware{Backend::OpenGL, "hard", true, false};
        FakeGpus both({software, hardware});
        QCOMPARE(openDevice(both, {}, {}).device->info().name, "hard");
        QCOMPARE(openDevice(both, {}, {}).precision, Precision::Float32);

        FakeGpus soft({software});
        QCOMPARE(openDevice(soft, {}, {}).device->info().name, "soft");
        QCOMPARE(openDevice(soft, {}, {}).precision, Precision::Float64);

        FakeGpus narrow({hardware});
        QCOMPARE(openDevice(narrow, {}, Precision::Float64).device->info().backend, Backend::Cpu);
        VERIFY_CONTAINS(openDevice(narrow, {}, Precision::Float64).notice, "hard has no float64");
        VERIFY_CONTAINS(errorFrom([&] { openDevice(narrow, Backend::OpenGL, Precision::Float64); }),
                        "no float64");
        VERIFY_CONTAINS(errorFrom([&] { openDevice(narrow, Backend::Vulkan, {}); }), "not here");

        FakeGpus none({});
        VERIFY_CONTAINS(openDevice(none, {}, {}).notice, "No GPU works");
    }
};

DRIFTLAB_TEST(DeviceTest)
#include "device_test.moc"
