// `solve` and the implicit methods. The reference values come from a separate implementation.

#include "core/analysis/stability_map.h"
#include "core/analysis/worked_step.h"
#include "core/language/parser.h"
#include "core/numerics/eigenvalues.h"
#include "core/numerics/method.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

class ImplicitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void theMethodsReachTheirReferenceValues() {
        struct Row {
            const char* method;
            double x;
            double v;
            Vector orbit;
        };
        for (const auto& [method, x, v, orbit] :
             {Row{"implicit-euler", -0.52086652604, 0.31370252530, {-0.271951686, 1.086741463, 0}},
              {"implicit-midpoint", -0.84356915088, 0.53702056543, {0.517209701, 0.972327727, 0}},
              {"trapezoid", -0.84356915088, 0.53702056543, {0.517984749, 0.971759769, 0}},
              {"bdf2", -0.85211508265, 0.51404688276, {0.517509860, 0.971935342, 0}}}) {
            COMPARE_NEAR(distance(runFrames(scene({}, "kind = 'spring'", pane(method)), 100).at(100)[0].state,
                                  {{x, 0, 0}, {v, 0, 0}}),
                         0, tolerance(2e-11, 1e-4));
            const Block run =
                runFrames(scene("frame = 0.1", "kind = 'orbit'\nvelocity = [0, 1.1]", pane(method, 10)), 100);
            COMPARE_NEAR(glm::distance(run.at(100)[0].state.x, orbit), 0, tolerance(2e-9, 2e-3));
        }
    }

    void growthOnTheTestEquationIsTheTextbooks() {
        struct Row {
            const char* method;
            double turning;
            double decaying;
        };
        for (const auto& [method, turning, decaying] : {Row{"adams-bashforth2", 1.0000255074, 1499.33},
                                                        {"rk4", 0.9999999931, 4.15e10},
                                                        {"implicit-euler", 0.9950371902, 0.001},
                                                        {"trapezoid", 1, 0.99601},
                                                        {"bdf2", 0.9999756093, 0.02234}}) {
            const TestEquation test(parseRule(methodById(method).rule));
            COMPARE_NEAR(test.growthAt({0, 0.1}), turning, 1e-10);
            COMPARE_NEAR(test.growthAt(-1000) / decaying, 1, 2e-3);
        }
    }

    // With a wrong derivative, Newton's method would need many more rounds.
    void everyFunctionHasItsExactDerivative() {
        for (const QString formula :
             {"-sin(x)", "cos(x)", "-x^3", "1/x", "-sqrt(x)", "-exp(x)", "-log(x + 1)", "-atan(x)",
              "acos(x/2)", "-x^1.5", "-2^x", "-abs(x)*x", "-tanh(x)", "-max(x, 0.1)", "floor(x/9) - x*v - 1",
              "-length(v)*v - x"}) {
            const ExperimentPtr experiment =
                scene("frame = 0.5", forceSystem(formula, "1", "0"), pane("implicit-euler"));
            const Sample next = runFrames(experiment, 1).at(1)[0];
            const Program slope = compileSlope(experiment->dynamics());
            const State rate = Interpreter<double>(slope, {}).step(next.state, 0.5);
            COMPARE_NEAR(distance({next.state.x - 0.5 * rate.x, next.state.v - 0.5 * rate.v}, {{1, 0, 0}}), 0,
                         tolerance(2e-15, 1e-6));
            QVERIFY2(next[Quantity::Forces] >= 2 && next[Quantity::Forces] <= 6, qPrintable(formula));
        }
    }

    void aStiffSpringComesToRestAwayFromTheOrigin() {
        for (const char* method : {"implicit-euler", "bdf2"}) {
            const Sample last =
                runFrames(scene({}, forceSystem("-1e6*(x - 3) - 9.81", "2", "0"), pane(method)), 400)
                    .at(400)[0];
            QVERIFY(last.isLive());
            COMPARE_NEAR(last.state.x.x, 3 - 9.81e-6, tolerance(1e-14, 1e-6));
        }
    }

    void anUnknownMayBeANumberOrAVectorAndHaveAGuess() {
        const QString onForce = "solve a = accel(x + (v + a*h)*h, v + a*h, t + h); v += a*h; x += v*h";
        const Block run =
            runFrames(scene({}, "kind = 'orbit'",
                            pane("implicit-euler") + pane(onForce) +
                                pane("solve s = cos(s*x.x); r = -3; solve r = r^2 - 2; v = vec(s, r)")),
                      5);
        COMPARE_NEAR(distance(run.at(5)[0].state, run.at(5)[1].state), 0, tolerance(1e-14, 1e-5));
        COMPARE_NEAR(glm::distance(run.at(5)[2].state.v, Vector(0.7390851332151607, -1, 0)), 0,
                     tolerance(1e-15, 1e-6));
    }

    // y = y₀ + h y² has no real root once 4 h y₀ > 1.
    void aStepWithNoSolutionStopsOnlyItsPane() {
        const ExperimentPtr experiment =
            scene({}, equationsSystem("y' = y^2", "y = 1"), pane("implicit-euler") + pane("explicit-euler"));
        const Block run = runFrames(experiment, 8);
        QVERIFY(run.at(5)[0].isLive() && run.at(5)[0].state.x.x > 2.5 && run.at(8)[1].isLive());
        QCOMPARE(run.at(8)[0].endedAt, 6);
        QCOMPARE(run.at(8)[0].run.ending, Ending::Unsolved);
        VERIFY_CONTAINS(explainEnding(*experiment, 0, run.at(8)[0].run), "no solution");
        VERIFY_CONTAINS(workStep(*experiment, 0, {{run.at(5)[0].state.x.x, 0}, 0.5, 0.1}).lines[0].numbers,
                        "no solution is found");
    }

    void aSolveInABranchThatIsNotTakenDoesNoHarm() {
        const Sample last =
            runFrames(scene({}, "kind = 'spring'", pane("if x > 9: solve s = s^2 + x; end; x += h")), 3)
                .at(3)[0];
        COMPARE_NEAR(last.state.x.x, 1.3, 1e-6);
    }

    void theInspectorListsTheRounds() {
        const ExperimentPtr pendulum = scene("frame = 0.5", "kind = 'pendulum'", pane("implicit-euler"));
        const WorkedStep step = workStep(*pendulum, 0, {{1, 0}, 0, 0.5});
        const Sample next = runFrames(pendulum, 1).at(1)[0];
        VERIFY_CONTAINS(step.lines[0].numbers, "round 1: residual 0.84\nround 2: residual 0.0");
        COMPARE_NEAR(static_cast<double>(step.lines[0].numbers.count("round")), next[Quantity::Forces],
                     tolerance(0, 1));
        COMPARE_NEAR(distance(step.after(), next.state), 0, tolerance(1e-15, 1e-6));
    }

    void theNewWordsAreNotReserved() {
        const State end =
            runFrames(
                scene({}, "kind = 'spring'",
                      pane("solve = 2; estimate = 3; slope = 4; y = 5; x = solve*estimate; v = slope*y")),
                1)
                .at(1)[0]
                .state;
        QCOMPARE(end, (State{{6, 0, 0}, {20, 0, 0}}));
    }

    void mistakesAreNamed() {
        for (const auto& [rule, words] : {std::pair("solve a = a*x*x", "two vectors"),
                                          {"y = slope(x, t)", "a whole state is needed"},
                                          {"k = slope(y); x = x + k", "a vector and a whole state"},
                                          {"solve h = 1", "cannot be assigned"},
                                          {"keep y = slope(y)", "already"},
                                          {"x += v; estimate x; estimate v", "one `estimate`"}}) {
            VERIFY_CONTAINS(errorFrom([text = rule] { scene({}, "kind = 'orbit'", pane(text)); }), words);
        }
    }
};

DRIFTLAB_TEST(ImplicitTest)
#include "implicit_test.moc"
