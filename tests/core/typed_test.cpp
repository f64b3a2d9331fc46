// Typed rules and typed forces.

#include "core/analysis/convergence.h"
#include "core/analysis/rule_report.h"
#include "core/numerics/method.h"
#include "core/scene/scene_edits.h"
#include "core/scene/typed_system.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

ExperimentPtr custom(const QString& acceleration, const QString& potential = {}, const QString& rest = {}) {
    return scene(
        {}, QString("kind = 'custom'\nacceleration = '%1'\npotential = '%2'\n").arg(acceleration, potential) +
                rest);
}

Block onCpu(const ExperimentPtr& experiment, qint64 frames) {
    return computeBlock({experiment.get(), &device(Backend::Cpu)},
                        {0, Observables(*experiment).start(Precision::Float64)}, frames);
}

} // namespace

class TypedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rulesAreRecognisedHoweverSpelt_data() {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("x += v*h; v += accel(x, v)*h")
            << "This is Symplectic Euler, drift first, for forces that ignore time.";
        QTest::newRow("v += accel(x, v)*h; x += v*h; v.x = select(x.x < -2, -v.x, v.x)")
            << "This is none of the stock methods.";
        QTest::newRow("a = accel(x, v); x += v*h; v += a*h") << "This is Explicit Euler.";
        QTest::newRow("v = v − dt × (−accel(x,\u00a0v)); x = dt·v + x") << "This is Symplectic Euler.";
        QTest::newRow("v += accel(x, v)*h/2; x += v*h; v += accel(x, v)*h/2")
            << "This is Verlet, for forces that ignore velocity and time.";
        QTest::newRow("v += -k*x*h; x += v*h") << "On the unit spring, this is Symplectic Euler.";
        QTest::newRow("v += accel(x, v)*0.13; x += v*0.13") << "This is none of the stock methods.";
        QTest::newRow("v += accel(x, v)*h*select(t == 0, 0.5, 1); x += v*h")
            << "This is Leapfrog, with v half a step behind.";
        QTest::newRow("keep p = x - v*h + accel(x, v)*h*h/2; x, p = 2*x - p + accel(x, v)*h*h, x")
            << "This has the positions of Störmer, but not its velocities. No line sets v, which the energy "
               "and the order need.";
        QTest::newRow("keep p = x; x = 2*x - p + accel(x, v)*h*h")
            << "This is none of the stock methods. p is kept, but no line changes it.";
        QTest::newRow("keep p = x; x = 2*x - p + accel(x, v)*h*h; p = x")
            << "This is none of the stock methods. p is set after x has moved, so it is no earlier position.";
        // Heun's method, which the spring alone cannot tell from midpoint.
        QTest::newRow("a = accel(x, v); b = accel(x + v*h, v + a*h); x += (v + a*h/2)*h; v += (a + b)*h/2")
            << "This is Heun, for forces that ignore time.";
    }
    void rulesAreRecognisedHoweverSpelt() {
        QFETCH(const QString, sentence);
        QCOMPARE(reportOn(QString::fromUtf8(QTest::currentDataTag())).likeness.sentence(), sentence);
    }

    void eachStockMethodIsItselfAndNoOther() {
        for (const Method& method : methods()) {
            QCOMPARE(likenessOf(method.rule).sentence(), "This is " + method.name + '.');
        }
    }

    void aRuleWithTheScenesOwnParametersIsMeasuredThere() {
        const Scene home = custom("-q*x^3", {}, "[system.parameters]\nq = 2")->scene();
        const RuleReport report = reportOn("v -= q*x^3*h; x += v*h", &home);
        QCOMPARE(report.likeness.method, "symplectic-euler");
        COMPARE_NEAR(report.order.value(), 1, 0.1);
        QVERIFY(!report.stabilityLimit);
    }

    void aRuleIsJudgedByItsOrdinaryStep() {
        for (const char* rule : {"v += accel(x, v)*h*select(t == 0, 0.5, 1); x += v*h",
                                 "keep n = 0; v += accel(x, v)*h*(0.5 if n == 0 else 1); x += v*h; n += 1"}) {
            COMPARE_NEAR(reportOn(rule).stabilityLimit.value(), 2, 1e-9);
            COMPARE_NEAR(reportOn(rule).areaFactor.value(), 1, 1e-9);
        }
    }

    void aRuleThatDoesNotConvergeIsToldSo() {
        VERIFY_CONTAINS(reportOn("v += accel(x, v)*h; x += v").verdict(), "It does not converge");
        const RuleReport atRest =
            reportOn("a = accel(x, v); x += v*h + a*h^2/2; v += (a + accel(x, 0*v, t + h))*h/2");
        COMPARE_NEAR(atRest.order.value(), 2, 0.1);
        COMPARE_NEAR(atRest.orderWithDrag.value(), 0, 0.05);
        VERIFY_CONTAINS(atRest.verdict(), "With drag it does not converge");
    }

    void aTypedSpringIsTheSpring() {
        const ExperimentPtr typed =
            custom("-float*x - main*v", "float*x^2/2", "[system.parameters]\nfloat = 1\nmain = 0.2");
        const Block run = onCpu(typed, 100);
        const Block stock = onCpu(scene({}, "kind = 'spring'\ndamping = 0.2"), 100);
        for (std::size_t track = 0; track < run.trackCount; ++track) {
            COMPARE_NEAR(distance(run.at(100)[track].state, stock.at(100)[track].state), 0, 1e-11);
            COMPARE_NEAR(run.at(100)[track][Quantity::Energy], stock.at(100)[track][Quantity::Energy], 1e-11);
        }
        COMPARE_NEAR(typed->solution().period(), 6.315, 0.01);
    }

    // x″ = cos t from rest at 0 is 1 − cos t.
    void everyMethodKeepsItsOrderWhenDriven() {
        Scene driven = custom("cos(t) - x + (1 - cos(t))", {}, "position = 0")->scene();
        COMPARE_NEAR(compile(driven)->solution().at(3)->x.x, 1 - std::cos(3), 1e-11);
        driven.system.formulas["acceleration"] = "40*cos(9*t) - x";
        for (const Method& method : methods()) {
            driven.panes = {{.method = method.id}};
            COMPARE_NEAR(measureOrder(*compile(driven)), method.claims.order, 0.15);
        }
    }

    void aPotentialThatDoesNotMatchIsNamed() {
        QCOMPARE(custom("x - x^3", "x^4/4 - x^2/2")->warning(), QString());
        QCOMPARE(custom("-x - v + cos(t)", "x^2/2")->warning(), QString());
        QCOMPARE(
            custom("-x/length(x)^3", "-1/length(x)", "position = [1, 0, 0]\nvelocity = [0, 1, 0]")->warning(),
            QString());
        for (const char* potential : {"x^2", "-x^2/2", "x^2/2 + x"}) {
            VERIFY_CONTAINS(custom("-x", potential)->warning(), "does not match the force");
        }
    }

    void withoutAPotentialThereIsNoEnergy() {
        const Sample sample = onCpu(custom("-x"), 5).at(5)[0];
        QVERIFY(std::isnan(sample[Quantity::Energy]) && sample[Quantity::Distance] > 0);
    }

    void aSingularForceDoesNoHarm() {
        for (const char* force : {"1/0", "1/(x - 1)", "-1/x^2", "1e300*x", "-1e12*x", "sqrt(-1)"}) {
            const Block run = onCpu(custom(force), 50);
            QVERIFY2(!run.at(50).back().isLive(), force);
        }
    }

    void aChaoticReferenceEndsWhileItIsStillRight() {
        const QString duffing = "x - x^3 - 0.25*v + 0.3*cos(t)";
        const ExperimentPtr experiment = custom(duffing, "-x^2/2 + x^4/4");
        const Block run = onCpu(experiment, 5000);
        const Sample& last = run.at(5000).back();
        QVERIFY(last.endedAt > 1000 && std::isnan(run.at(5000)[0][Quantity::EnergyError]));
        VERIFY_CONTAINS(endOfReference(*experiment, last), "magnifies its errors");

        // Against RK4 with 400 steps a frame, which shares no step with it.
        const Block fine = onCpu(custom(duffing, {}, pane("rk4", 400)), *last.endedAt);
        COMPARE_NEAR(distance(fine.at(*last.endedAt - 1)[0].state, last.state), 0, 1e-3);
    }

    void aRegularReferenceGoesOn() {
        for (const ExperimentPtr& experiment :
             {scene({}, "kind = 'pendulum'"), custom("-x^3"), custom("cos(2*t) - x", {}, "position = 0"),
              custom("(x < 0) - (x > 0)"), custom("-v", {}, "position = 0")}) {
            QVERIFY(onCpu(experiment, 20'000).at(20'000).back().isLive());
        }
    }

    void aReferenceSaysWhereDryFrictionStopsIt() {
        const ExperimentPtr experiment = custom("-2*((v > 0) - (v < 0))", {}, "position = 0\nvelocity = 2.9");
        VERIFY_CONTAINS(endOfReference(*experiment, onCpu(experiment, 30).at(30).back()),
                        "ends at t = 1.4: the motion changes too abruptly");
        QVERIFY(convergenceTime(*experiment) < 1.4);
    }

    void aMagneticForceTurnsInACircle() {
        const ExperimentPtr charge = custom("cross(v, vec(0, 0, 2))", {},
                                            "position = [0, 0, 0]\nvelocity = [1, 0, 0]\n" + pane("rk4", 20));
        const Block run = onCpu(charge, 100);
        for (qint64 frame = 0; frame <= 100; ++frame) {
            COMPARE_NEAR(glm::distance(run.at(frame)[0].state.x, Vector(0, -0.5, 0)), 0.5, 1e-8);
            COMPARE_NEAR(glm::length(run.at(frame)[0].state.v), 1, 1e-8);
        }
    }

    void newNamesBecomeParameters() {
        Scene edited = defaultScene("custom");
        edited.system.formulas["acceleration"] = "-stiff*x + sin(ω*t)";
        edited.system.formulas["potential"].clear();
        deriveParameters(edited);
        QCOMPARE(compile(edited)->dynamics().parameters, (QStringList{"stiff", "ω"}));
    }

    void mistakesInAForceAreNamed() {
        VERIFY_CONTAINS(
            errorFrom([] { custom("-kk*x", {}, "[system.parameters]\nk = 1"); }),
            "test.toml:4: `acceleration`, line 1, column 2: `kk` is not known; did you mean `k`?");
        VERIFY_CONTAINS(errorFrom([] { custom("-x", "x", "position = [1, 0]"); }),
                        "test.toml:5: `potential`, line 1, column 1: a single number is needed");
        VERIFY_CONTAINS(errorFrom([] { custom("accel(x, v)"); }), "in a rule only");
        VERIFY_CONTAINS(errorFrom([] { custom("-x", {}, "[system.parameters]\nh = 1"); }),
                        "`h` cannot name a parameter");
        QString many = "[system.parameters]\n";
        for (int i = 0; i <= maxParameters; ++i) {
            many += QString("p%1 = 1\n").arg(i);
        }
        VERIFY_CONTAINS(errorFrom([&] { custom("-x", {}, many); }), "limit of 16 parameters");
    }

    void aPotentialIsDerivedOrLeftOut_data() {
        QTest::addColumn<QString>("potential");
        QTest::newRow("-k*x") << "k*x^2/2";
        QTest::newRow("x - x^3 - 0.1*v + cos(t)") << "-x^2/2 + x^4/4";
        QTest::newRow("-g/l*sin(x)") << "-g/l*cos(x)";
        QTest::newRow("-10") << "10*x";
        QTest::newRow("-1/x") << "1*log(abs(x))";
        QTest::newRow("vec(0, -g) - length(v)*v") << "-dot(vec(0, -g), x)";
        QTest::newRow("-gm*x/length(x)^3") << "-gm/length(x)";
        QTest::newRow("-tanh(x)") << "";
        QTest::newRow("-100*(x - 5*t)") << "";
    }

    void aDerivedPotentialFollowsANewParameter() {
        Scene typed = defaultScene("custom");
        formOf(typed.system).changeFormulas(typed, {{"acceleration", "-x^3"}});
        formOf(typed.system).changeFormulas(typed, {{"acceleration", "-b*x^3"}});
        VERIFY_CONTAINS(typed.system.formulas["potential"], "b*");
    }

    void aPotentialIsDerivedOrLeftOut() {
        QFETCH(const QString, potential);
        Scene typed = defaultScene("custom");
        formOf(typed.system).changeFormulas(typed, {{"acceleration", QTest::currentDataTag()}});
        QCOMPARE(typed.system.formulas["potential"], potential);
        QCOMPARE(compile(typed)->warning(), QString());
    }
};

DRIFTLAB_TEST(TypedTest)
#include "typed_test.moc"
