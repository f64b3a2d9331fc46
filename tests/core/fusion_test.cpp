#include "core/compute/device.h"
#include "core/methods/method.h"
#include "core/rule/fusion.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// How often each step after the first does an operation.
int countInLaterSteps(const QString& system, const QString& method, Operation operation) {
    const ExperimentPtr experiment = scene({}, system, pane(method));
    const Program step = fuse(experiment->panes()[0].compiled.step, experiment->parameters());
    const Reuse reuse = findReuse(step);
    int count = 0;
    for (std::size_t i = step.invariantCount; i < step.instructions.size(); ++i) {
        count += step.instructions[i].operation == operation && !reuse.isFirstOnly[input::count + i] ? 1 : 0;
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

    void everyMethodKeepsItsMeaning() {
        for (const char* system :
             {"kind = 'spring'", "kind = 'spring'\ndamping = 0.3\nmass = 2", "kind = 'orbit'\ngm = 3",
              "kind = 'pendulum'", "kind = 'fountain'\nposition = [0, 0, 0]\nvelocity = [70, -3, 1]"}) {
            for (const QString& method : methodIds()) {
                const ExperimentPtr experiment = scene({}, system, pane(method));
                const Program& plain = experiment->panes()[0].compiled.step;
                const Program fused = fuse(plain, experiment->parameters());
                const State& start = experiment->scene().system.initial;
                const auto stepWith = [&](const Program& program) {
                    return Interpreter<double>(program, experiment->parameters(), 0.1).step(start, 2);
                };
                COMPARE_NEAR(distance(stepWith(plain), stepWith(fused)), 0, 1e-13);
                QVERIFY(stepCost(fused) <= stepCost(plain));
            }
        }
    }
};

QTEST_GUILESS_MAIN(FusionTest)
#include "fusion_test.moc"
