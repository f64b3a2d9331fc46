// Walls, against closed forms.

#include "core/analysis/worked_step.h"
#include "core/numerics/method.h"
#include "core/swarm/seeding.h"
#include "core/swarm/swarm.h"
#include "tests/support/testing.h"
#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QString swept(const QString& method) {
    return pane(method) + "contact = 'swept'\n";
}

QString dropped(double bounce) {
    return forceSystem("-10", "5", "0") +
           "potential = '10*x'\nwall = [{at = 0, normal = 1, bounce = " + QString::number(bounce) + "}]";
}

QString funnel(double bounce) {
    return forceSystem("vec(0, -9.81)", "0.1, 3", "0, 0") +
           QString("potential = '9.81*x.y'\nwall = [{at = [0, 0], normal = [1, 0.2], bounce = %1}, {at = [0, "
                   "0], normal = [-1, 0.2], bounce = %1}]")
               .arg(bounce);
}

/// How far any pane's body is inside any wall, at worst.
double deepestIn(const Block& run, const Experiment& experiment) {
    double deepest = 0;
    for (const Sample& sample : run.samples) {
        for (const Wall& wall : experiment.dynamics().walls) {
            for (int body = 0; body < experiment.dynamics().layout.elements(); ++body) {
                deepest = std::max(
                    deepest, -wall.gapOf(bodyOf(sample.state, body, experiment.dynamics().dimension).x));
            }
        }
    }
    return deepest;
}

} // namespace

class WallTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void aFastBallTunnelsUnlessTheStepIsSwept() {
        for (const QString& method : methodIds()) {
            const Block run = runFrames(
                scene({}, forceSystem("0", "1.45", "-10") + "wall = [{at = 0, normal = 1, thickness = 0.1}]",
                      pane(method) + swept(method)),
                3);
            COMPARE_NEAR(run.at(2)[0].state.x.x, -0.55, tolerance(1e-14, 1e-5));
            COMPARE_NEAR(distance(run.at(3)[1].state, {{1.55, 0, 0}, {10, 0, 0}}), 0, tolerance(1e-12, 1e-3));
            COMPARE_NEAR(run.at(2).back().state.x.x, 0.55, 1e-12);
        }
    }

    void aStepThatEndsInAWallIsReflectedFromEitherSide() {
        for (const double side : {1.0, -1.0}) {
            const QString system =
                forceSystem("0", QString::number(1.2 * side), QString::number(-10 * side)) +
                "wall = [{at = 0.5, normal = 3, thickness = 1, bounce = 0.5}]";
            const Block run = runFrames(scene({}, system, pane("stormer") + swept("stormer")), 2);
            for (const Sample& sample : run.at(2)) {
                COMPARE_NEAR(distance(sample.state, {{1.15 * side, 0, 0}, {5 * side, 0, 0}}), 0,
                             tolerance(1e-12, 1e-4));
            }
        }
    }

    void sweptVerletKeepsTheEnergyToRoundOff() {
        const Block run =
            runFrames(scene("frame = 0.07", dropped(1), swept("verlet") + pane("verlet")), 1000);
        COMPARE_NEAR(run.at(1000)[0][Quantity::EnergyError], 0, tolerance(1e-13, 1e-4));
        COMPARE_NEAR(run.at(1000)[0][Quantity::Distance], 0, tolerance(1e-8, 20));
        QVERIFY(run.at(1000)[1][Quantity::EnergyErrorSize] > 0.01);
    }

    // The fall takes 1, and the bounces 2·(½ + ¼ + …), so it is at rest from t = 3.
    void theBallComesToRest() {
        const Block run = runFrames(scene("frame = 0.07", dropped(0.5),
                                          swept("verlet") + swept("dormand-prince") + "tolerance = 1e-5"),
                                    200);
        for (const Sample& sample : run.at(20)) {
            COMPARE_NEAR(distance(sample.state, {{1.2, 0, 0}, {1, 0, 0}}), 0, tolerance(1e-12, 1e-4));
        }
        QVERIFY(run.at(42).back().state.x.x > 0);
        for (const Sample& sample : run.at(200)) {
            QVERIFY(sample.isLive());
            COMPARE_NEAR(distance(sample.state, {}), 0, 1e-12);
        }
    }

    void aBallSlidesDownASlopeIntoACorner() {
        const QString slope = forceSystem("vec(0, -10)", "1, 2", "0, 0") +
                              "wall = [{at = [0, 1], normal = [-1, 1], bounce = 0}, {at = [-10, -9], normal "
                              "= [1, 1], bounce = 0.3}]";
        const Block run = runFrames(scene({}, slope, swept("verlet")), 100);
        COMPARE_NEAR(distance(run.at(10).back().state, {{-1.5, -0.5, 0}, {-5, -5, 0}}), 0, 1e-10);
        COMPARE_NEAR(run.at(10)[0][Quantity::Distance], 0, tolerance(1e-10, 1e-4));
        QVERIFY(run.at(100).back().isLive());
        COMPARE_NEAR(distance(run.at(100).back().state, {{-10, -9, 0}}), 0, 1e-9);
        COMPARE_NEAR(run.at(100)[0][Quantity::Distance], 0, tolerance(1e-9, 1e-4));
    }

    void aFastBallStaysInANarrowBox() {
        const auto boxAt = [](const QString& speed) {
            return scene(
                {}, forceSystem("0", "0.5", speed) + "wall = [{at = 0, normal = 1}, {at = 1, normal = -1}]",
                pane("verlet") + swept("verlet"));
        };
        for (const auto& [speed, place] : {std::pair("23", 0.8), {"233", 0.2}}) {
            for (const Sample& sample : runFrames(boxAt(speed), 1).checkpoint(1).tracks) {
                COMPARE_NEAR(sample.state.x.x, place, tolerance(1e-12, 1e-4));
                QCOMPARE(std::abs(sample.state.v.x), QString(speed).toDouble());
            }
        }
        const Sample fastest = runFrames(boxAt("1e6"), 5).at(5)[0];
        QVERIFY(fastest.state.x.x >= 0 && fastest.state.x.x <= 1 && std::abs(fastest.state.v.x) == 1e6);
    }

    void aBallComesToRestInASharpCornerInFewSteps() {
        for (const double bounce : {0.0, 0.8}) {
            const ExperimentPtr experiment =
                scene({}, funnel(bounce),
                      pane("verlet") + swept("verlet") + swept("dormand-prince") + "tolerance = 1e-5");
            const Block run = runFrames(experiment, 100);
            COMPARE_NEAR(deepestIn(run, *experiment), 0, tolerance(1e-14, 1e-6));
            for (const Sample& sample : run.at(100).subspan(1)) {
                QVERIFY(sample.isLive());
                COMPARE_NEAR(distance(sample.state, {}), 0, tolerance(1e-12, 1e-5));
            }
            QVERIFY(run.at(100)[2][Quantity::Steps] < 200);
        }
    }

    void underAToleranceABallSettlesWithoutSweptContact() {
        const QString slopeAndWall = forceSystem("vec(0, -10)", "1, 2", "0, 0") +
                                     "wall = [{at = [0, 0], normal = [-1, 1], bounce = 0.5}, {at = [0, 0], "
                                     "normal = [1, 0], bounce = 0.5}]";
        const QString wedge = forceSystem("vec(0, -9.81)", "0.02, 1", "0, 0") +
                              "wall = [{at = [0, 0], normal = [1, 0.05], bounce = 0.6}, {at = [0, 0], normal "
                              "= [-1, 0.05], bounce = 0.6}]";
        for (const QString& system : {funnel(0.5), dropped(0.5), slopeAndWall, wedge}) {
            const Block run = runOnCpu(scene({}, system, pane("dormand-prince") + "tolerance = 1e-5"), 100);
            const Sample& end = run.at(100).front();
            QVERIFY(end.isLive());
            COMPARE_NEAR(distance(end.state, {}), 0, 1e-5);
            QVERIFY(end[Quantity::Steps] < 2000);
        }
    }

    void underAToleranceABallLiftsOffOnTime() {
        const QString panes = pane("dormand-prince") + "tolerance = 1e-7\n" + pane("dormand-prince") +
                              "tolerance = 1e-10\n" + swept("dormand-prince") + "tolerance = 1e-10\n";
        for (const char* height : {"0", "0.5"}) {
            const QString system =
                forceSystem("t/5 - 1", height, "0") + "wall = [{at = 0, normal = 1, bounce = 0.3}]";
            const Block run = runOnCpu(scene({}, system, panes), 100);
            for (const Sample& sample : run.at(100)) {
                COMPARE_NEAR(sample.state.x.x, 25.0 / 6, 1e-5);
            }
        }
    }

    void sweptVerletKeepsItsEnergyInANarrowWedge() {
        const QString wedge = forceSystem("vec(0, -9.81)", "0.02, 1", "0.3, 0") +
                              "potential = '9.81*x.y'\nwall = [{at = [0, 0], normal = [1, 0.05]}, {at = [0, "
                              "0], normal = [-1, 0.05]}]";
        const Block run = runOnCpu(scene("frame = 0.02", wedge, swept("verlet")), 500);
        COMPARE_NEAR(run.at(500)[0][Quantity::Energy], 9.855, 1e-8);
    }

    void noStepEndsInsideRandomWalls() {
        // It is not about kernels, and each set of walls would need new ones.
        if (currentDevice().info().backend != Backend::Cpu) {
            return;
        }
        std::mt19937 random(5);
        const auto number = [&](double size) {
            return QString::number(size * (static_cast<double>(random() % 2001) / 1000 - 1));
        };
        for (int round = 0; round < 12; ++round) {
            QString walls = "wall = [";
            for (int i = 0; i < 2 + round % 7; ++i) {
                const QString normal = number(1) + ", " + number(1) + ", " + QString::number(0.3 * (i % 3));
                walls += "{at = [0, 0, -1], normal = [" + normal +
                         "], bounce = " + QString::number(round % 3 * 0.5) + "},";
            }
            const QString start =
                round % 4 == 0
                    ? "kind = 'bodies'\nacceleration = 'vec(0, 0, -10)'\nbody = [{position = [0, 0, 0], "
                      "velocity = [50, 9, 0]}, {position = [0, 0, 1]}]\n"
                    : forceSystem("vec(0, 0, -10)", "0, 0, 0", number(99) + ", " + number(99) + ", 0");
            const ExperimentPtr experiment =
                scene({}, start + walls + ']', pane("verlet") + swept("leapfrog"));
            COMPARE_NEAR(deepestIn(runFrames(experiment, 30), *experiment), 0, tolerance(1e-11, 1e-3));
        }
    }

    void aBallSlidesFreelyAlongAGroove() {
        const QString groove = forceSystem("vec(0, -10, 1)", "0, 0, 0", "0, 0, 1") +
                               "wall = [{at = [0, 0, 0], normal = [1, 0.1, 0], bounce = 0}, {at = [0, 0, 0], "
                               "normal = [-1, 0.1, 0], bounce = 0}]";
        for (const Sample& sample :
             runFrames(scene({}, groove, pane("verlet") + swept("verlet")), 20).checkpoint(20).tracks) {
            COMPARE_NEAR(distance(sample.state, {{0, 0, 4}, {0, 0, 3}}), 0, tolerance(1e-10, 1e-4));
        }
    }

    // It would rise to 1.25 and be back under the ceiling within one frame.
    void theReferenceFindsABounceInsideAFrame() {
        const ExperimentPtr thrown =
            scene("frame = 1", forceSystem("-10", "0", "5") + "wall = [{at = 1.2, normal = -1}]");
        COMPARE_NEAR(distance(thrown->solution().at(0.8).value(), {{0, 0, 0}, {-5, 0, 0}}), 0, 1e-12);
    }

    void aSwarmBouncesAsTheSingleBodyDoes() {
        const ExperimentPtr experiment =
            scene("frame = 0.07\nprecision = '" + precisionId(currentPrecision()) + '\'', dropped(0.9),
                  swept("implicit-midpoint") + pane("leapfrog") + "nudge = 1\n[swarm]\ncount = 300");
        Swarm swarm(*experiment, currentDevice(), Swarm::Use::Seeking);
        for (std::size_t pane = 0; pane < 2; ++pane) {
            const auto at = [&](qint64 frame) {
                swarm.reach(frame);
                return particleIn(swarm.contents(pane, 0), swarm.shapeOf(pane, 0), 299);
            };
            const State start = at(0);
            QCOMPARE(start.x.x > particleIn(swarm.contents(0, 0), swarm.shapeOf(0, 0), 299).x.x + 0.9,
                     pane == 1);
            COMPARE_NEAR(
                distance(at(50),
                         MethodRunner(experiment->panes()[pane].compiled, {}, 0.07).run(start, 0, 50)),
                0, tolerance(1e-11, 1e-3));
        }
    }

    void theInspectorSaysWhatTheWallDid() {
        VERIFY_CONTAINS(workStep(*scene({}, dropped(1), swept("symplectic-euler")), 0, {{0.1, -5}, 0, 0.1})
                            .lines.back()
                            .numbers,
                        "then a wall makes x = 0.3");
    }

    // Over the top, it comes round to the back of the wedge, and so never makes a whole turn.
    void aPendulumMeetsItsWallFromBehindToo() {
        for (const auto& [thickness, back] : {std::pair("", -0.75), {", thickness = 0.1", -0.5}}) {
            const QString system =
                QString(
                    "kind = 'pendulum'\nposition = 1.2\nvelocity = 2.5\nwall = [{at = -0.4, normal = 1%1}]")
                    .arg(thickness);
            const Block run = runFrames(scene("frame = 0.02", system, swept("rk4")), 400);
            for (std::size_t track = 0; track < 2; ++track) {
                Box angles;
                for (qint64 frame = 0; frame <= 400; ++frame) {
                    angles.include(run.at(frame)[track].state.x);
                }
                COMPARE_NEAR(angles.least.x, -0.4 + 0.03, 0.03);
                COMPARE_NEAR(angles.most.x, 2 * std::numbers::pi + back - 0.03, 0.03);
            }
            COMPARE_NEAR(run.at(400)[0][Quantity::Distance], 0, tolerance(1e-6, 1e-3));
        }
        const auto startingAt = [](const QString& angle) {
            return scene({}, "kind = 'pendulum'\nwall = [{at = -0.3, normal = 1}]\nposition = " + angle);
        };
        QVERIFY(runFrames(startingAt("-1"), 100).at(100).back().state.x.x <= -0.65);
        VERIFY_CONTAINS(errorFrom([&] { startingAt("-0.5"); }), "starts inside wall 1");
        VERIFY_CONTAINS(errorFrom([] { scene({}, "kind = 'pendulum'\nwall = [{at = -30, normal = 1}]"); }),
                        "in radians");
    }

    void aClosePassIsStillWarnedOfAmongWalls() {
        const auto warningWith = [](const QString& wall) {
            return scene({}, "kind = 'orbit'\nvelocity = [0, 0.3]\nwall = [{" + wall + "}]", pane("verlet"))
                ->warningOf(0);
        };
        VERIFY_CONTAINS(warningWith("at = [0, -5], normal = [0, 1]"), "cannot resolve the pass at r = 0.047");
        QCOMPARE(warningWith("at = [0.6, 0], normal = [1, 0], bounce = 0"), QString());
    }

    void mistakesAreNamed() {
        for (const auto& [wall, words] : {std::pair("at = 2, normal = 1", "starts inside wall 1"),
                                          {"at = 0, normal = 0", "must have a direction"},
                                          {"at = [0, 0], normal = 1", "as many components"},
                                          {"at = 0", "needs `normal`"},
                                          {"at = 0, normal = 1, bounce = 2", "`bounce` must be from 0"},
                                          {"at = 0, normal = 1, thickness = 0", "greater than 0"}}) {
            VERIFY_CONTAINS(errorFrom([text = wall] {
                                scene({}, forceSystem("0", "1", "0") + "wall = [{" + text + "}]");
                            }),
                            words);
        }
    }

    void aToleranceHoldsAcrossBounces() {
        for (const QString& panes : {pane("verlet"), swept("verlet"), pane("dormand-prince"), swept("rk4")}) {
            const Block run =
                runFrames(scene("frame = 0.5", dropped(1),
                                panes + "tolerance = " + QString::number(tolerance(1e-5, 3e-4))),
                          41);
            // It is back at the top every 2 s.
            COMPARE_NEAR(run.at(41)[0].state.x.x, 3.75, tolerance(0.02, 0.5));
        }
    }
};

DRIFTLAB_TEST(WallTest)
#include "wall_test.moc"
