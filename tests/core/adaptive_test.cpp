// Error control. Arenstorf's orbit is from Hairer's DOPRI5, and Van der Pol's values from the Bari test set.

#include "core/analysis/convergence.h"
#include "core/io/scene_reader.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QString arenstorf() {
    return equationsSystem(
        "m = 0.012277471; a = ((x + m)^2 + y^2)^1.5; b = ((x - 1 + m)^2 + y^2)^1.5; x' = u; y' = w; u' = x + "
        "2*w - (1 - m)*(x + m)/a - m*(x - 1 + m)/b; w' = y - 2*u - (1 - m)*y/a - m*y/b",
        "x = 0.994, y = 0, u = 0, w = -2.00158510637908252");
}

QString comet() {
    return "kind = 'orbit'\nposition = [1.9, 0]\nvelocity = [0, 0.23]";
}

} // namespace

class AdaptiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void arenstorfsOrbitReachesThePublishedPoint() {
        const Sample sample =
            runFrames(scene("frame = 8", arenstorf(), controlled("rk45", tolerance(1e-12, 1e-6))), 1)
                .at(1)[0];
        COMPARE_NEAR(std::hypot(sample.state.x.x + 1.174553507, sample.state.x.y + 0.2759450770), 0,
                     tolerance(2e-5, 2e-2));
        const Sample period =
            runFrames(scene("frame = 17.0652165601579626", arenstorf(), controlled("dormand-prince", 1e-7)),
                      1)
                .at(1)[0];
        COMPARE_NEAR(period[Quantity::Steps] + period[Quantity::Rejected], 230, 15);
        QVERIFY(period[Quantity::Rejected] > 0);
    }

    void stiffVanDerPolReachesThePublishedPointInFewSteps() {
        const QString system = equationsSystem("a' = b; b' = ((1 - a^2)*b - a)/1e-6", "a = 2, b = 0");
        const double frame = tolerance(2, 0.5);
        const Sample sample = runFrames(scene("frame = " + QString::number(frame), system,
                                              controlled("trapezoid", tolerance(1e-8, 1e-4))),
                                        1)
                                  .at(1)[0];
        QVERIFY(sample.isLive() && sample[Quantity::Steps] < 30'000);
        // Float32 cannot count the time through a jump, so it stops before the first, on the slow curve b =
        // a/(1 − a²).
        const double a = sample.state.x.x;
        COMPARE_NEAR(frame == 2 ? a - 1.706167732170483 : std::log(a / 2) - (a * a - 4) / 2 - frame, 0,
                     tolerance(2e-5, 1e-2));
    }

    void stepsDoNotDependOnTheFrameWhileEverySideStepPasses() {
        for (const char* method : {"dormand-prince", "verlet", "implicit-midpoint"}) {
            const auto endWith = [&](qint64 frames) {
                return runFrames(scene("frame = " + QString::number(8.0 / static_cast<double>(frames)),
                                       comet(), controlled(method, 1e-4)),
                                 frames)
                    .at(frames)[0];
            };
            const Sample coarse = endWith(1);
            const Sample fine = endWith(256);
            // The round-off that a step is forgiven depends on the frame.
            COMPARE_NEAR(distance(fine.state, coarse.state), 0, tolerance(1e-11, 0.02));
            COMPARE_NEAR(fine[Quantity::Steps], coarse[Quantity::Steps], tolerance(0, 5));
            COMPARE_NEAR(fine[Quantity::Rejected], coarse[Quantity::Rejected], tolerance(0, 5));
        }
    }

    void eachAcceptedStepErrsByAboutTheTolerance() {
        for (const char* method : {"explicit-euler", "verlet", "rk4", "implicit-euler"}) {
            const ExperimentPtr experiment = scene("frame = 4", comet(), controlled(method, 1e-4));
            const Block run = runFrames(experiment, 1);

            Extent errors;
            ErrorControl::Progress before =
                experiment->panes()[0].control->progressIn(run.at(0)[0].run.state);
            for (const StateVector& state :
                 Engine{experiment.get(), &currentDevice(), currentPrecision()}.triesBetween(
                     0, run.at(0)[0].run, run.at(1)[0].run, 5000)) {
                const ErrorControl::Progress after = experiment->panes()[0].control->progressIn(state);
                const State from = Layout::motionIn(before.accepted, 2);
                if (after.steps > before.steps) {
                    errors.include(distance(Layout::motionIn(after.accepted, 2),
                                            experiment->solution().flow(from, 0, before.step).value()) /
                                   (1 + distance(from, {})));
                }
                before = after;
            }
            QVERIFY2(errors.most > 2e-5 && errors.most < 3e-4, method);
        }
    }

    void aStepWithNoSolutionIsTriedShorter() {
        const Sample sample = runFrames(scene("frame = 0.9", equationsSystem("y' = y^2", "y = 1"),
                                              controlled("implicit-midpoint", 1e-5)),
                                        1)
                                  .at(1)[0];
        COMPARE_NEAR(sample.state.x.x, 10, 0.05);
    }

    void aSingularityShrinksTheStepToNothing() {
        const ExperimentPtr fall =
            scene("frame = 0.5", "kind = 'orbit'\nvelocity = [0, 0]",
                  controlled("dormand-prince", tolerance(1e-8, 1e-5)) + pane("verlet"));
        const Block run = runFrames(fall, 4);
        QCOMPARE(run.at(4)[0].endedAt, 3);
        VERIFY_CONTAINS(explainEnding(*fall, 0, run.at(4)[0].run), "shrank to nothing at t = 1.11");
        QVERIFY(run.at(4)[1].isLive());
    }

    void aStiffProblemIsNamedAsSuch() {
        const ExperimentPtr stiff =
            scene("frame = 1", equationsSystem("y' = -1e7*(y - 1)", "y = 1.5"), controlled("heun", 1e-3));
        VERIFY_CONTAINS(stiff->warningOf(0), "The problem is stiff");
        QVERIFY(affordableFrames(*stiff) < 5);
        const PaneRun body = runFrames(stiff, 1).at(1)[0].run;
        QCOMPARE(body.ending, Ending::TooManySteps);
        VERIFY_CONTAINS(explainEnding(*stiff, 0, body), "Use an implicit method");
    }

    // A narrow hill, a short push, and two bodies that repel only when they touch, for the kernels' sake.
    void noFeatureOfTheForceIsSteppedOver() {
        const QString panes = controlled("dormand-prince", tolerance(1e-9, 1e-5));
        const auto endOf = [&](const QString& system) {
            return runFrames(scene("frame = 7", system, panes), 3).at(3)[0].state;
        };
        COMPARE_NEAR(
            endOf(forceSystem("400*x*exp(-100*x^2) + (0.5 if t > 20 and t < 20.5 else 0)", "-10", "1")).v.x,
            -0.75, tolerance(1e-6, 1e-2));
        // A software GPU takes most of a minute to compile this, and `auto` never gives it bodies.
        if (const DeviceInfo& info = currentDevice().info();
            info.backend != Backend::Cpu && !info.isHardwareGpu) {
            return;
        }
        COMPARE_NEAR(endOf("kind = 'bodies'\npair_potential = '500*max(0.2 - r, 0)^2'\nbody = [{position = "
                           "-10, velocity = 1}, {position = 0}]")
                         .v.x,
                     0, tolerance(1e-6, 1e-2));
    }

    void whatMakesNoSenseIsRefused() {
        const auto refusal = [](const QString& panes) {
            return errorFrom([&] { scene({}, "kind = 'spring'", panes); });
        };
        VERIFY_CONTAINS(refusal(controlled("bdf2", 1e-6)), "a method with memory cannot have a tolerance");

        VERIFY_CONTAINS(refusal(controlled("rk4", 1e-6) + "loop = {}"), "a game loop");
        VERIFY_CONTAINS(refusal(controlled("rk4", 0)), "`tolerance` must be from");
    }

    void errorFallsWithCostAtTheMethodsOrder() {
        const ExperimentPtr experiment = scene({}, "kind = 'orbit'\nvelocity = [0, 0.6]",
                                               controlled("rk4", 1e-6) + pane("implicit-midpoint"));
        const Engine engine{experiment.get(), &currentDevice(), currentPrecision()};
        COMPARE_NEAR(measureConvergence(engine, 0).global[1].slopeByCost.value(), -4, 0.6);
        const ConvergenceCurve implicit = measureConvergence(engine, 1).global[1];
        QVERIFY(implicit.costs[3] >= 3 * 16 && implicit.costs[3] <= 5 * 16);
    }

    void theCursorGoesFromOneRealStepToTheNext() {
        const QString top = "frame = 0.25\nprecision = '" + precisionId(currentPrecision()) + '\'';
        Timeline timeline(realDevices(), currentDevice().info().backend,
                          scene(top, comet(), controlled("dormand-prince", 1e-5) + pane("verlet", 3)));
        std::vector<NextStep> steps;
        for (settle(timeline); timeline.cursor().frame < 15; settle(timeline)) {
            steps.push_back(timeline.snapshot().panes[0].next);
            timeline.stepSubstep(0, 1);
        }
        QVERIFY(steps.size() > 15);
        for (std::size_t i = 1; i < steps.size(); ++i) {
            COMPARE_NEAR(steps[i].time, steps[i - 1].time + steps[i - 1].h, tolerance(1e-15, 1e-6));
        }
        for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
            timeline.stepSubstep(0, -1);
            settle(timeline);
            QCOMPARE(timeline.snapshot().panes[0].next.from, step->from);
        }
    }
};

DRIFTLAB_TEST(AdaptiveTest)
#include "adaptive_test.moc"
