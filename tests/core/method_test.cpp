// Measures every claim in every method's file. A new method needs no test of its own.

#include "core/analysis/cost.h"
#include "core/analysis/rule_report.h"
#include "core/numerics/method.h"
#include "core/swarm/seeding.h"
#include "core/swarm/swarm.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const Method& currentMethod() {
    QFETCH_GLOBAL(const QString, id);
    return methodById(id);
}

} // namespace

class MethodTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const QString& id : methodIds()) {
            QTest::newRow(qPrintable(id)) << id;
        }
    }

    void reportBearsOutItsClaims() {
        const Method::Claims& claims = currentMethod().claims;
        const RuleReport report = reportOn(currentMethod().rule);
        QCOMPARE(report.orderMeasuredOn, "orbit");
        COMPARE_NEAR(report.order.value(), claims.order, std::max(0.1, 0.03 * claims.order));
        COMPARE_NEAR(std::min(report.stabilityLimit.value(), 1000.0), std::min(claims.stabilityLimit, 1000.0),
                     1e-4);
        QCOMPARE(report.isReversible, claims.isReversible);
        QCOMPARE(std::abs(report.areaFactor.value() - 1) < 1e-14,
                 claims.isSymplectic || claims.isConjugateSymplectic);
    }

    void orderWithDrag() {
        const ExperimentPtr damped = scene({}, "kind = 'spring'\ndamping = 0.7", pane(currentMethod().id));
        COMPARE_NEAR(measureOrder(*damped), currentMethod().claims.orderWithDrag, 0.1);
    }

    // On the spring any rule with determinant 1 would pass; the pendulum's force is not linear.
    void keepsAreaUnderANonlinearForce() {
        const ExperimentPtr pendulum = scene("frame = 0.5", "kind = 'pendulum'", pane(currentMethod().id));
        MethodRunner rule(pendulum->panes()[0].compiled, pendulum->parameters(), 0.5);
        const auto slope = [&](double dx, double dv) {
            const State above = rule.run({{1 + dx, 0, 0}, {0.7 + dv, 0, 0}}, 0, 1);
            const State below = rule.run({{1 - dx, 0, 0}, {0.7 - dv, 0, 0}}, 0, 1);
            return Vector(above.x.x - below.x.x, above.v.x - below.v.x, 0) / 2e-5;
        };
        QCOMPARE(std::abs(glm::cross(slope(1e-5, 0), slope(0, 1e-5)).z - 1) < 1e-9,
                 currentMethod().claims.isSymplectic);
    }

    void pendulumAgreesOnEveryDevice() {
        const ExperimentPtr pendulum =
            scene("frame = 0.05", "kind = 'pendulum'\nposition = 2.5\ng = 2", pane(currentMethod().id));
        const auto endOn = [&](Backend backend) {
            return computeBlock({pendulum.get(), &device(backend)},
                                {0, Observables(*pendulum).start(Precision::Float64)}, 1000)
                .at(1000)[0]
                .state;
        };
        for (const Backend backend : backendsUnderTest(Precision::Float64)) {
            COMPARE_NEAR(distance(endOn(backend), endOn(Backend::Cpu)), 0, 1e-9);
        }
    }

    void aSwarmFollowsTheSingleBodyOnEveryDevice() {
        const ExperimentPtr orbit = scene("frame = 0.05\nprecision = 'f64'", "kind = 'orbit'",
                                          pane(currentMethod().id, 3) + "[swarm]\ncount = 3");
        MethodRunner single(orbit->panes()[0].compiled, orbit->parameters(), orbit->panes()[0].h);
        for (const Backend backend : backendsUnderTest(Precision::Float64)) {
            Swarm run(*orbit, device(backend), Swarm::Use::Seeking);
            const auto at = [&](qint64 frame) {
                run.reach(frame);
                return particleIn(run.contents(0, 0), run.shapeOf(0, 0), 2);
            };
            const State start = at(0);
            const State end = at(41);
            COMPARE_NEAR(distance(end, single.run(start, 0, 41 * 3)), 0, 1e-11);
            QVERIFY(at(19) != end && at(20) != end && at(41) == end);
        }
    }

    void costsWhatItClaims() {
        const ExperimentPtr free = scene({}, "kind = 'spring'", pane(currentMethod().id));
        const ExperimentPtr dragged = scene({}, "kind = 'spring'\ndamping = 0.1", pane(currentMethod().id));
        const int written = free->panes()[0].compiled.forceEvaluations;
        QCOMPARE(forceCost(*free, 0), currentMethod().claims.cost);
        // Drag spoils only the reuse of a force that was taken at another velocity.
        QCOMPARE(forceCost(*dragged, 0), callsSlope(free->panes()[0].rule) || free->panes()[0].compiled.solves
                                             ? currentMethod().claims.cost
                                             : written);
    }
};

DRIFTLAB_TEST(MethodTest)
#include "method_test.moc"
