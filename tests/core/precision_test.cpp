// The precision that `auto` takes on a GPU without float64.

#include "core/io/examples.h"
#include "core/io/scene_reader.h"
#include "core/swarm/swarm_plan.h"
#include "tests/support/fake_gpu.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr const char* pluto = "kind = 'orbit'\ngm = 1.327e20\nposition = [7.4e12, 0]\nvelocity = [0, 3700]";

} // namespace

class PrecisionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatFloat32CannotDoGoesToTheCpu_data() {
        QTest::addColumn<ExperimentPtr>("experiment");
        const auto row = [](const char* name, const QString& top, const QString& system,
                            const QString& panes = {}) { QTest::newRow(name) << scene(top, system, panes); };
        row("a cube overflows", "frame = 8640000", pluto);
        row("a cube soon overflows", "frame = 8640000",
            "kind = 'orbit'\ngm = 1.327e20\nposition = [4.5e12, 0]\nvelocity = [0, 5430]");
        row("a comet goes far out", "frame = 86400\nframes = 60000",
            "kind = 'orbit'\ngm = 1.327e20\nposition = [1.5e11, 0]\nvelocity = [0, 41750]");
        row("a probe escapes", "frame = 86400\nframes = 60000",
            forceSystem("-1.327e20*x/length(x)^3", "1.5e11, 0", "0, 42300"));
        row("a cube underflows", "frame = 1e-24",
            "kind = 'orbit'\ngm = 1\nposition = [1e-15, 0]\nvelocity = [0, 3e7]");
        row("a galaxy in metres", "frame = 1e13", forceSystem("-x*1e-30", "2.5e20", "0"));
        row("a tiny spring", {}, "kind = 'spring'\nposition = 1e-30");
        row("far from the origin", "frame = 0.01", forceSystem("1e7 - x", "10000001", "0"));
        row("very short steps", "frame = 1e-4", "kind = 'spring'", pane("verlet", 4096));
        row("a tight tolerance", {}, "kind = 'spring'", controlled("rk4", 1e-9));
        row("a tolerance among walls", {}, forceSystem("-10", "5", "0") + "wall = [{at = 0, normal = 1}]",
            controlled("rk4", 1e-5));
        row("a small nudge", {}, "kind = 'double-pendulum'", pane("rk4") + pane("rk4") + "nudge = 1e-9");
        row("a long drive", "frames = 10000000", forceSystem("-x + cos(t)", "1", "0"));
        row("masses in kilograms", "frame = 1e7",
            "kind = 'bodies'\npair_potential = '-6.67e-11*m1*m2/r'\nbody = [{mass = 2e30, position = [0, "
            "0]}, {mass = 6e24, position = [4.5e12, 0], velocity = [0, 5430]}]");
        row("a satellite beside its planet", "frame = 0.001",
            "kind = 'bodies'\npair_potential = '-m1*m2/r'\nbody = [{position = [0, 0]}, {mass = 3e-6, "
            "position = [1, 0], velocity = [0, 1]}, {mass = 1e-20, position = [1.00004, 0], velocity = [0, "
            "1.27]}]");
    }

    void whatFloat32CannotDoGoesToTheCpu() {
        QFETCH(const ExperimentPtr, experiment);
        FakeGpus gpus({{Backend::Vulkan, "laptop", true, false}});
        for (const BackendChoice backend : {BackendChoice(), BackendChoice(Backend::Vulkan)}) {
            const OpenDevice open = openDeviceFor(gpus, backend, *experiment);
            QVERIFY(open.device->info().backend == Backend::Cpu && open.precision == Precision::Float64);
            VERIFY_CONTAINS(open.notice, "needs float64, which laptop lacks");
        }
    }

    void aChosenPrecisionIsKept() {
        FakeGpus gpus({{Backend::Vulkan, "laptop", true, false}});
        QCOMPARE(openDeviceFor(gpus, {}, *scene("frame = 8640000\nprecision = 'f32'", pluto)).precision,
                 Precision::Float32);
    }

    void aSwarmTakesFloat64OnlyWhereItHasTo() {
        QCOMPARE(birthShape(*scene("frame = 8640000", pluto, "[swarm]")).precision, Precision::Float64);
        QCOMPARE(birthShape(*scene({}, "kind = 'orbit'", "[swarm]")).precision, Precision::Float32);
    }

    void theExamplesStayOnTheGpu() {
        QStringList moved;
        for (const Example& example : examples()) {
            if (const ExperimentPtr experiment = loadScene(example.path);
                experiment->precision() != experiment->scene().precision) {
                moved << example.title;
            }
        }
        // These two have a nudge of a few last places.
        QCOMPARE(moved.join(", "), "Lorenz, Double pendulum");
    }
};

DRIFTLAB_TEST(PrecisionTest)
#include "precision_test.moc"
