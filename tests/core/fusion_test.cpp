#include "core/compiler/fusion.h"
#include "core/devices/device.h"
#include "core/numerics/method.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// How often a step in the middle of a run does an operation, or any.
int countInLaterSteps(const QString& system, const QString& method, std::optional<Operation> operation,
                      const QString& more = {}) {
    const ExperimentPtr experiment = scene({}, system, pane(method) + "[swarm]\n" + more);
    const Program step = fastSwarmStep(*experiment, 0).advance;
    const Reuse reuse = findReuse(step);
    int count = 0;
    for (std::size_t i = step.invariantCount; i < step.instructions.size(); ++i) {
        const bool isSteady = !reuse.isFirstOnly[input::count + i] && !reuse.isLastOnly[input::count + i];
        count += isSteady && (!operation || step.instructions[i].operation == operation) ? 1 : 0;
    }
    return count;
}

} // namespace

class FusionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void verletReusesItsForceOnlyWhereThatIsExact() {
        QCOMPARE(countInLaterSteps("kind = 'orbit'", "verlet", Operation::InverseSqrt), 1);
        QCOMPARE(countInLaterSteps("kind = 'orbit'", "verlet", Operation::Divide), 0);
        QCOMPARE(countInLaterSteps("kind = 'pendulum'", "verlet", Operation::Sin), 1);
        QCOMPARE(countInLaterSteps("kind = 'pendulum'", "midpoint", Operation::Sin), 2);
        for (const char* force : {"-sin(x + v)", "-sin(x + t)"}) {
            QCOMPARE(countInLaterSteps(QString("kind = 'custom'\nacceleration = '%1'").arg(force), "verlet",
                                       Operation::Sin),
                     2);
        }
    }

    // A kick or a drift is one operation for each component, and an orbit's force is six more.
    void aStepTakesTheFewestOperations() {
        const QString flatSpring = "kind = 'spring'\nposition = [1, 0]";
        QCOMPARE(countInLaterSteps(flatSpring, "leapfrog", {}), 4);
        QCOMPARE(countInLaterSteps(flatSpring, "verlet", {}), 4);
        QCOMPARE(countInLaterSteps("kind = 'orbit'", "leapfrog", {}), 10);
        QCOMPARE(countInLaterSteps("kind = 'orbit'", "verlet", {}), 10);
        // Half kicks of two lengths cannot be merged.
        QCOMPARE(countInLaterSteps("kind = 'orbit'", "verlet", {}, "[huge_step]\nframe = 1\nlength = 1"), 12);
    }

    void everyMethodKeepsItsMeaning() {
        for (const char* system :
             {"kind = 'spring'", "kind = 'spring'\ndamping = 0.3\nmass = 2", "kind = 'orbit'\ngm = 3",
              "kind = 'pendulum'", "kind = 'fountain'\nposition = [0, 0, 0]\nvelocity = [70, -3, 1]"}) {
            for (const QString& method : methodIds()) {
                const ExperimentPtr experiment = scene({}, system, pane(method));
                const CompiledMethod& plain = experiment->panes()[0].compiled;
                const CompiledMethod fused = fuse(plain, experiment->parameters());
                const auto runWith = [&](const CompiledMethod& compiled) {
                    return MethodRunner(compiled, experiment->parameters(), 0.1)
                        .run(experiment->scene().system.initial, 2, 1);
                };
                COMPARE_NEAR(distance(runWith(plain), runWith(fused)), 0, 1e-13);
                QVERIFY(stepCost(fused.advance) <= stepCost(plain.advance));
            }
        }
    }
};

DRIFTLAB_TEST(FusionTest)
#include "core/compiler/method_runner.h"
#include "core/swarm/swarm_plan.h"
#include "fusion_test.moc"
