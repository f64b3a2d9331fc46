// First-order equations, nudges and sections. Lorenz's periodic orbit is from Viswanath (2003).

#include "core/analysis/growth_fit.h"
#include "core/analysis/section.h"
#include "core/diagnosis/homework/comparison.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "core/models/equations/equations.h"
#include "core/numerics/method.h"
#include "core/scene/scene_edits.h"
#include "core/swarm/seeding.h"
#include "core/swarm/swarm.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QString lorenz(const QString& start = "x = -13.763610682134, y = -19.578751942452, z = 27") {
    return equationsSystem("x' = 10*(y - x); y' = x*(28 - z) - y; z' = x*y - 8*z/3", start);
}

/// Each variable feeds the next, and has its own number as its start.
QString chainOf(int count) {
    QStringList lines;
    QStringList start;
    for (int i = 1; i <= count; ++i) {
        lines << QString("u%1' = u%2 - u%1").arg(i).arg(i % count + 1);
        start << QString("u%1 = %1").arg(i);
    }
    return equationsSystem(lines.join("; "), start.join(", "));
}

} // namespace

class EquationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void lorenzsPeriodicOrbitReturns() {
        const ExperimentPtr experiment =
            scene("frame = 0.015586522107162", lorenz(), pane("dormand-prince", 20));
        const Block run = runFrames(experiment, 100);
        COMPARE_NEAR(distance(run.at(100)[0].state, experiment->scene().system.initial), 0,
                     tolerance(2e-9, 3e-3));
        COMPARE_NEAR(distance(run.at(100).back().state, experiment->scene().system.initial), 0, 2e-9);
    }

    void aMethodTakesTheSameStepsOnEitherFormOfASystem() {
        QStringList fit;
        for (const Method& method : methods()) {
            const QString system = equationsSystem("dq/dt = p; p’ = -sin(q) - p/5 + cos(t)", "q = 1, p = 0");
            if (errorFrom([&] {
                    scene({}, system, pane(method.id));
                }).contains("needs a position and a velocity")) {
                continue;
            }
            const State own = runFrames(scene({}, system, pane(method.id)), 20).at(20)[0].state;
            const State mechanical =
                runFrames(scene({}, forceSystem("-sin(x) - v/5 + cos(t)", "1", "0"), pane(method.id)), 20)
                    .at(20)[0]
                    .state;
            QCOMPARE(own.x, Vector(mechanical.x.x, mechanical.v.x, 0));
            fit << method.id;
        }
        QVERIFY(fit.size() >= 10 && fit.contains("explicit-euler") && !fit.contains("verlet"));
    }

    void sixteenVariablesRunInBodiesAndSwarmsWhateverTheAxes() {
        const QString panes = pane("rk4") + pane("bdf2");
        const ExperimentPtr plain =
            scene({}, chainOf(16), panes + pane("dormand-prince") + "tolerance = 1e-6");
        const ExperimentPtr turned =
            scene("precision = '" + precisionId(currentPrecision()) + '\'',
                  chainOf(16) + "axes = ['u9', 'u2']", panes + "[swarm]\ncount = 5\nposition_spread = 0");
        const Block run = runFrames(plain, 10);
        Swarm swarm(*turned, currentDevice(), Swarm::Use::Forward);
        swarm.reach(10);
        for (std::size_t pane = 0; pane < 2; ++pane) {
            const State state = runFrames(turned, 10).at(10)[pane].state;
            QCOMPARE(state.x.x, run.at(10)[pane].state.at(8, 3));
            COMPARE_NEAR(distance(particleIn(swarm.contents(pane, 0), swarm.shapeOf(pane, 0), 4), state), 0,
                         tolerance(1e-12, 1e-4));
            QCOMPARE(swarm.read()[pane].escaped, 0);
        }
        QVERIFY(run.at(10)[0][Quantity::Distance] < 1e-4 && run.at(10)[1][Quantity::Distance] < 0.1 &&
                run.at(10)[2][Quantity::Distance] < 1e-4);
    }

    void anInvariantTakesThePlaceOfEnergy() {
        const Scene prey = defaultScene("equations");
        QCOMPARE(compile(prey)->warning(), QString());
        const Block run = runFrames(compile(prey), 100);
        QVERIFY(run.at(100)[0][Quantity::EnergyError] > 0.1 &&
                run.at(100)[1][Quantity::EnergyError] < -0.05 &&
                run.at(100)[2][Quantity::EnergyErrorSize] < 1e-3);
        Scene wrong = prey;
        wrong.system.formulas["invariant"] = "prey + fox";
        VERIFY_CONTAINS(compile(wrong)->warning(), "do not keep the invariant");
        formOf(prey.system)
            .changeFormulas(wrong = prey,
                            {{"equations", "prey' = prey*(a - fox) - c\nfox' = fox*(prey - b)"}});
        QVERIFY(wrong.system.formulas["invariant"].isEmpty() && wrong.system.parameters.contains("c") &&
                wrong.system.initial == prey.system.initial);
    }

    void namesOfTheRulesAreFreeForVariablesAndParameters() {
        const QString system = equationsSystem("h' = -k*h; y' = h; v' = x", "h = 1, y = 0, v = 0") +
                               "parameters = {k = 2, x = 3}";
        const State end = runFrames(scene({}, system, pane("implicit-euler")), 1).at(1)[0].state;
        COMPARE_NEAR(glm::distance(end.x, Vector(1 / 1.2, 0.1 / 1.2, 0.3)), 0, tolerance(1e-15, 1e-6));
    }

    void aSceneIsSavedWhole() {
        for (const ExperimentPtr& experiment :
             {scene("section = ['u1 - 3', 'u2', 'u7']", chainOf(7) + "axes = ['u7', 'u1']",
                    pane("heun") + "tolerance = 1e-3\nnudge = -1e-9"),
              scene({},
                    forceSystem("0*x", "1, 1", "0, 0") +
                        "wall = [{at = [0, 0], normal = [1, 2], bounce = 0.5, thickness = 0.1}]",
                    pane("verlet") + "contact = 'swept'")}) {
            QVERIFY(readScene(writeScene(experiment->scene()), "saved")->scene() == experiment->scene());
        }
    }

    void mistakesAreNamed() {
        for (const auto& [system, words] :
             {std::pair(equationsSystem("x' = -x; y = x", "x = 1, y = 1"), "for a rate, write `y' = …`"),
              {equationsSystem("x'' = -x", "x = 1"), "two lines"},
              {equationsSystem("x' = 1; x' = 2", "x = 1"), "has a line already"},
              {equationsSystem("x' = y; y' = x", "x = 1"), "`start` needs a value for `y`"},
              {equationsSystem("prey' = -prey", "pray = 1"), "did you mean `prey`"},
              {equationsSystem("x' = -k*x", "x = 1"), "`k` is not known"},
              {equationsSystem("t' = 1", "t = 1"), "the clock sets it"},
              {chainOf(17), "limit of 16 variables"},
              {chainOf(3) + "axes = ['u1']", "two or three different"},
              {chainOf(3) + "parameters = {u1 = 1}", "is a variable"}}) {
            VERIFY_CONTAINS(errorFrom([text = system] { scene({}, text); }), words);
        }
        VERIFY_CONTAINS(errorFrom([] { scene({}, lorenz(), pane("x += v*h")); }), "must work on `y`");
    }

    void aStepThatIsTooLongForADecayIsWarnedOf() {
        const ExperimentPtr decay =
            scene({}, equationsSystem("y' = -50*y", "y = 1"),
                  pane("explicit-euler") + pane("explicit-euler", 3) + pane("trapezoid"));
        VERIFY_CONTAINS(decay->warningOf(0),
                        "(hλ = −5): each step multiplies it by 4. It would hold with 3 substeps.");
        QVERIFY(decay->warningOf(1).isEmpty() && decay->warningOf(2).isEmpty());
    }

    void aTableOfVariablesIsCompared() {
        const auto under = [](const QString& method) {
            return scene("frame = 0.01", lorenz(), pane(method));
        };
        const Block run = runFrames(under("heun"), 30);
        QString text = "z,t,y,x\n";
        for (qint64 frame = 0; frame <= 30; ++frame) {
            const Vector& point = run.at(frame)[0].state.x;
            text += QString::asprintf("%.3f,%.2f,%.3f,%.3f\n", point.z, 0.01 * static_cast<double>(frame),
                                      point.y, point.x);
        }
        Scene asked = under("rk4")->scene();
        asked.precision = currentPrecision();
        QCOMPARE(
            compareRuns(compile(asked), readTable(text, "a.csv", {.variables = variablesIn(asked.system)}))
                .front()
                ->candidates,
            QStringList("heun"));
    }

    // Lorenz's largest Lyapunov exponent is 0.906. A stretch of 15 or 30 units of time gives it only roughly.
    void theGapToANudgedPaneGrowsAtTheLyapunovExponent() {
        const double nudge = tolerance(1e-12, 1e-5);
        const ExperimentPtr twins =
            scene("frame = 0.05", lorenz("x = -5, y = -7, z = 20"),
                  pane("rk4", 5) + pane("rk4", 5) + "nudge = " + QString::number(nudge));
        const Block run = runFrames(twins, 900);
        COMPARE_NEAR(run.at(0)[1][Quantity::Gap] / nudge, 1, 0.05);
        GrowthFit fit(*twins);
        for (qint64 frame = 0; frame <= 900; ++frame) {
            fit.add(twins->scene().timeOf(frame), run.at(frame)[1][Quantity::Gap]);
        }
        COMPARE_NEAR(fit.slope(), 0.906, tolerance(0.15, 0.4));
    }

    // x″ + x′ + x = cos t settles on x = sin t, which each period passes (0, 1).
    void aDrivenSystemsSectionIsTakenOnceAPeriod() {
        const ExperimentPtr driven =
            scene("frame = 0.23", forceSystem("cos(t) - x - v", "2", "0"), pane("rk4", 4));
        const Section section = measureSection({driven.get(), &currentDevice(), currentPrecision()}, 0);
        COMPARE_NEAR(static_cast<double>(section.points.size()), section.duration / (2 * std::numbers::pi),
                     1);
        COMPARE_NEAR((section.points.at(10) - QPointF(0, 1)).manhattanLength(), 0, 5e-5);
    }

    void theDoublePendulumsForceKeepsItsEnergy() {
        const Block run = runFrames(scene("frame = 0.05",
                                          "kind = 'double-pendulum'\ng = 3\nlength = 2\nvelocity = [0.3, -1]",
                                          pane("dormand-prince", 10)),
                                    100);
        COMPARE_NEAR(run.at(100)[0][Quantity::EnergyError], 0, tolerance(1e-10, 1e-4));
    }
};

DRIFTLAB_TEST(EquationsTest)
#include "equations_test.moc"
