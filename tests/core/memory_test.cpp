// Methods with memory. The literal values are from a separate implementation in float64.

#include "core/analysis/energy_theory.h"
#include "core/analysis/stability_map.h"
#include "core/analysis/worked_step.h"
#include "core/swarm/seeding.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QString fourVerlets() {
    return pane("verlet") + pane("leapfrog") + pane("stormer") + pane("beeman");
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void referenceValuesHold() {
        const QString panes = fourVerlets() + pane("adams-bashforth2");
        const Block swing = runFrames(scene({}, "kind = 'spring'", panes), 100);
        const Block orbit =
            runFrames(scene("frame = 0.01", "kind = 'orbit'\nvelocity = [0, 1.1]", panes), 1000);
        for (std::size_t i = 0; i < 4; ++i) {
            COMPARE_NEAR(swing.at(100)[i].state.x.x, -0.83679492711, tolerance(1e-11, 1e-4));
            COMPARE_NEAR(glm::distance(orbit.at(1000)[i].state.x, Vector(0.517845956, 0.971935226, 0)), 0,
                         tolerance(1e-9, 5e-3));
        }
        COMPARE_NEAR(swing.at(100)[1].state.v.x, 0.546831614245, tolerance(1e-11, 1e-4));
        COMPARE_NEAR(swing.at(100)[2].state.v.x, 0.546831614245, tolerance(1e-11, 1e-4));
        COMPARE_NEAR(distance(swing.at(100)[4].state, {{-0.82202925393, 0, 0}, {0.58269516201, 0, 0}}), 0,
                     tolerance(2e-11, 1e-4));
        COMPARE_NEAR(glm::distance(orbit.at(1000)[4].state.x, Vector(0.518910657, 0.971423385, 0)), 0,
                     tolerance(1e-9, 2e-3));
    }

    void parasiticRootsCount() {
        COMPARE_NEAR(scene({}, "kind = 'spring'", pane("adams-bashforth2"))->forecast(0).stability->growth,
                     1.0000255074, 1e-10);
        // With so soft a spring, v′ = −damping·v. The principal roots stay within 1, and a parasitic one
        // passes −1.
        const auto growthAt = [](const char* damping) {
            return scene("frame = 1", QString("kind = 'spring'\nk = 1e-9\ndamping = ") + damping,
                         pane("adams-bashforth2"))
                ->forecast(0)
                .stability.value();
        };
        QVERIFY(!growthAt("0.99").grows() && growthAt("1.01").grows());
        COMPARE_NEAR(growthAt("1000").growth, 1499.33, 0.01);
    }

    void theMapSpansTheMemory() {
        Scene setup = scene({}, "kind = 'spring'", pane("stormer") + pane("adams-bashforth2"))->scene();
        setup.precision = currentPrecision();
        const ExperimentPtr experiment = compile(setup);
        Timeline timeline(realDevices(), currentDevice().info().backend, experiment);
        StabilityMaps maps(timeline, StabilityMap::Plane::OfSpring);
        maps.setWanted(true);
        QTRY_VERIFY_WITH_TIMEOUT(maps.isReady(), 60'000);
        for (const Pane& pane : experiment->panes()) {
            for (int cell = 0; cell < StabilityMap::size * StabilityMap::size; cell += 1009) {
                const int row = cell / StabilityMap::size;
                const int column = cell % StabilityMap::size;
                const double radius =
                    linearMatrix(pane.compiled, std::array{1.0, 1.0, 2 * StabilityMap::zetaOf(row)},
                                 StabilityMap::omegaHOf(column))
                        ->spectralRadius();
                COMPARE_NEAR(std::exp2(maps.mapOf(pane.rule)->at(column, row)), radius,
                             tolerance(1e-5, 2e-2) * std::max(1.0, radius));
            }
        }
    }

    void theoryHoldsOnceTheStartHasDiedAway() {
        const ExperimentPtr experiment =
            scene("frame = 0.2", "kind = 'spring'\nk = 3\nposition = [1, 0.5]\nvelocity = [0.3, -1]",
                  fourVerlets() + pane("adams-bashforth2"));
        const Block run = runFrames(experiment, 300);
        for (std::size_t pane = 0; pane < 5; ++pane) {
            const EnergyTheory theory = predictEnergy(*experiment, pane).value();
            for (qint64 frame = 30; frame <= 300; ++frame) {
                const Extent band = theory.after(static_cast<double>(frame));
                const double energy = run.at(frame)[pane][Quantity::Energy];
                COMPARE_NEAR(std::clamp(energy, band.least, band.most) / energy, 1, tolerance(1e-11, 1e-4));
            }
        }
        QVERIFY(experiment->forecast(1).modifiedEnergy && experiment->forecast(2).modifiedEnergy);
    }

    // Without drag, each of these is exact in flight. Stale memory would carry it on through the floor.
    void aBounceStartsTheMemoryAfresh() {
        const Block run = runFrames(
            scene("frame = 0.025", "kind = 'fountain'\ndrag = 0\nspeed_cap = 8.7", fourVerlets()), 100);
        QVERIFY(run.at(100)[0].state.v.x < 2.9);
        for (std::size_t pane = 1; pane < 4; ++pane) {
            COMPARE_NEAR(distance(run.at(100)[pane].state, run.at(100)[0].state), 0, tolerance(1e-10, 2e-2));
        }
    }

    void aRebirthStartsTheMemoryAfresh() {
        Scene setup = scene("frame = 0.025", "kind = 'fountain'\ndrag = 0\nlifetime = 0.6",
                            pane("verlet") + pane("stormer") + "[swarm]\ncount = 300")
                          ->scene();
        setup.precision = currentPrecision();
        const ExperimentPtr experiment = compile(setup);
        Swarm run(*experiment, currentDevice(), Swarm::Use::Forward);
        run.reach(100);
        const QByteArray plain = run.contents(0, 0);
        const QByteArray remembering = run.contents(1, 0);
        for (qint64 i = 0; i < 300; ++i) {
            COMPARE_NEAR(distance(particleIn(plain, run.shapeOf(0, 0), i),
                                  particleIn(remembering, run.shapeOf(1, 0), i)),
                         0, tolerance(1e-10, 2e-3));
        }
    }

    void aVariableStepLeavesTheMemoryAsItIs() {
        const QString loop = "loop = { kind = 'variable', jitter = 0.5 }\n";
        const Block run = runFrames(
            scene("frame = 0.01", "kind = 'spring'", pane("verlet") + loop + pane("stormer") + loop), 200);
        QVERIFY(run.at(200)[0][Quantity::Distance] < 1e-4 && run.at(200)[1][Quantity::Distance] > 1e-2);
    }

    void theInspectorShowsWhatIsKeptAndWhatIsSkipped() {
        const ExperimentPtr experiment =
            scene({}, "kind = 'spring'", pane("leapfrog") + pane("if x > 0: v = 2\nelse: v = 3"));
        const Block run = runFrames(experiment, 8);
        QCOMPARE(workStep(*experiment, 0, {run.at(0)[0].run.state, 0, 0.1}).lines[0].numbers,
                 "u = 0 + (−1)·(0.1/2) = −0.05");
        const WorkedStep later = workStep(*experiment, 0, {run.at(7)[0].run.state, 0.7, 0.1});
        VERIFY_CONTAINS(later.lines[0].numbers, "kept from the last step");
        COMPARE_NEAR(distance(later.after(), run.at(8)[0].state), 0, tolerance(2e-15, 1e-6));
        const WorkedStep branching = workStep(*experiment, 1, {{1, 0}, 0, 0.1});
        QCOMPARE(
            (QStringList{branching.lines[0].numbers, branching.lines[1].numbers, branching.lines[3].numbers}),
            (QStringList{"1 > 0: yes", "v = 2", "skipped"}));
        QCOMPARE(branching.after().v.x, 2.0);
    }
};

DRIFTLAB_TEST(MemoryTest)
#include "memory_test.moc"
