#include "core/diagnosis/homework/candidate_system.h"
#include "tests/support/printing_loop.h"
#include "tests/support/testing.h"

#include <numbers>
#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr double marsGm = 4.2828e13;

QString findingsText(const Comparison& comparison) {
    return findingsOf(comparison).text();
}

ExperimentPtr marsOrbit(const QString& frame, const QString& speed) {
    return scene("frame = " + frame,
                 "kind = 'orbit'\ngm = 4.2828e13\nposition = [3.9e6, 0.0]\nvelocity = [0.0, " + speed + "]",
                 pane("rk4"));
}

ForceFunction pendulumForce(double g, double damping = 0) {
    return [=](const Coordinates& x, const Coordinates& v) -> Coordinates {
        return -g * std::sin(x) - damping * v;
    };
}

Coordinates fallingForce(const Coordinates& /*x*/, const Coordinates& /*v*/) {
    return {-9.81};
}

/// RK4 on Lorenz's equations. The velocity is a stand-in that stays 0.
QString lorenzTable(int rows) {
    const auto slope = [](const Coordinates& y) -> Coordinates {
        return {10 * (y[1] - y[0]), y[0] * (30 - y[2]) - y[1], y[0] * y[1] - 2.5 * y[2]};
    };
    const Stepping step = [=](const ForceFunction& /*force*/, Coordinates& y, Coordinates& /*v*/, double h) {
        const Coordinates k1 = slope(y);
        const Coordinates k2 = slope(y + k1 * (h / 2));
        const Coordinates k3 = slope(y + k2 * (h / 2));
        const Coordinates k4 = slope(y + k3 * h);
        y += (k1 + 2.0 * k2 + 2.0 * k3 + k4) * (h / 6);
    };
    return PrintingLoop{step, {}, {2, 3, 4}, {0}, 0.002, rows, "%e", true, false}.table();
}

/// Symplectic Euler with every number and operation in float32.
void float32Step(const ForceFunction& /*force*/, Coordinates& x, Coordinates& v, double h) {
    const auto step = static_cast<float>(h);
    const float speed = static_cast<float>(v[0]) - static_cast<float>(x[0]) * step;
    v[0] = speed;
    x[0] = static_cast<float>(x[0]) + speed * step;
}

/// The largest gap between two programs' rows.
double gapBetween(const PrintingLoop& a, const PrintingLoop& b) {
    const std::vector<Coordinates> others = b.values();
    double gap = 0;
    for (std::size_t row = 0; const Coordinates& values : a.values()) {
        gap = std::max(gap, Coordinates(std::abs(values - others.at(row++))).max());
    }
    return gap;
}

/// The program that a verdict without a scene describes, as the scene that it found runs it.
double gapFromFoundScene(const Comparison& comparison, const PrintingLoop& loop) {
    const auto frames = static_cast<qint64>(loop.rows - 1);
    const Block run = runOnCpu(comparison.experiment, frames);
    // The second pane has the mistake, if there is one.
    const std::size_t pane = comparison.diagnosis.causes.empty() ? 0 : 1;
    double gap = 0;
    for (qint64 frame = 0; const Coordinates& values : loop.values()) {
        for (std::size_t axis = 0; axis < loop.x.size(); ++axis) {
            gap = std::max(gap, std::abs(run.at(frame)[pane].state.x[static_cast<int>(axis)] - values[axis]));
        }
        ++frame;
    }
    return gap;
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUnknownSystemGetsNoVerdict() {
        const Comparison lorenz = comparisonOf(nullptr, lorenzTable(3000));
        QVERIFY(!lorenz.passes() && lorenz.diagnosis.system.isEmpty());
        VERIFY_CONTAINS(findingsText(lorenz), "No known system fits");
        QVERIFY(!findingsText(lorenz).contains("nearest"));

        // Two bodies in a plane, which no known motion has columns for.
        const ForceFunction pair = [](const Coordinates& x, const Coordinates& /*v*/) -> Coordinates {
            const double dx = x[2] - x[0];
            const double dy = x[3] - x[1];
            return Coordinates{0.01 * dx, 0.01 * dy, -dx, -dy} * (2 / std::pow(std::hypot(dx, dy), 3));
        };
        const Comparison two = comparisonOf(
            nullptr,
            PrintingLoop{
                textbookMethod("verlet"), pair, {0, 0, 2, 0}, {0, -0.01, 0, 1}, 0.05, 200, "%e", true, false}
                .table());
        QVERIFY(!two.passes());
        VERIFY_CONTAINS(findingsText(two), "left over and not known: 5");
    }

    void aSceneWithManySubstepsIsAnsweredWithinTheBudget() {
        const ExperimentPtr fine = scene(
            "frame = 0.002",
            equationsSystem("x' = 10*(y - x); y' = x*(30 - z) - y; z' = x*y - 2.5*z", "x = 2, y = 3, z = 4"),
            pane("rk4", 4000));
        const Comparison comparison = comparisonOf(fine, lorenzTable(3000));
        QCOMPARE(comparison.bestMethod(), "rk4");
        QCOMPARE(comparison.causeIds(), QStringList("step"));
        QVERIFY(!findingsText(comparison).contains("budget"));
    }

    void aSearchEndsAtItsBudgetWithWhatItHas() {
        const ExperimentPtr asked = scene("frame = 0.05", "kind = 'spring'", pane("verlet"));
        const Table table =
            readTable(PrintingLoop{textbookMethod("heun"), springForce(2), {1}, {0}}.table(), "a.txt");
        const RecordingPtr recording = runsIn(table, shapeOf(asked.get())).front();
        Budget ample;
        QCOMPARE(compare(asked, recording, ample).causeIds(), QStringList("parameter"));
        Budget scant({}, {}, 1000);
        const Comparison cut = compare(asked, recording, scant);
        QVERIFY(!cut.diagnosis.explains && cut.firstDifference() == 1);
        VERIFY_CONTAINS(findingsText(cut), "ended at its budget");

        QList<int> told;
        Budget watched({}, [&](int percent) { told << percent; });
        for (int part = 0; part < 20; ++part) {
            watched.spend(Budget::usual / 20);
        }
        QCOMPARE(told, QList<int>({50, 60, 70, 80, 90}));
        QVERIFY_THROWS_EXCEPTION(OutOfBudget, watched.spend(1));
    }

    void stepsBetweenRowsBuyNoVerdict() {
        // The positions of any linear step on a spring are those of explicit Euler with other constants.
        const auto positions = [](const Stepping& step) {
            return PrintingLoop{step, springForce(1), {2}, {0}, 0.1, 400, "%.4f", true, false}.table();
        };
        const std::vector<double> weights{1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
        const Comparison known =
            comparisonOf(nullptr, positions(rungeKutta({{}, {0.5}, {0, 0.5}, {0, 0, 0.5}}, weights)));
        QCOMPARE(known.bestMethod(), "rk4");
        QCOMPARE(known.causeIds(), QStringList("extra-half"));
        const Comparison unknown =
            comparisonOf(nullptr, positions(rungeKutta({{}, {0.5}, {0, 0.5}, {0, 0, 0.37}}, weights)));
        QVERIFY2(!unknown.passes(), qPrintable(findingsText(unknown)));

        // Here Euler's constants come out round: a damping of 0.08, and a start at -0.004.
        const Comparison rational =
            comparisonOf(nullptr, PrintingLoop{rungeKutta({{}, {0.5}, {-1, 2}}, {1.0 / 6, 2.0 / 3, 1.0 / 6}),
                                               springForce(4),
                                               {0.1},
                                               {0},
                                               0.02,
                                               1000,
                                               "%e",
                                               true,
                                               false}
                                      .table());
        QVERIFY2(!rational.passes() || rational.bestMethod() != u"explicit-euler",
                 qPrintable(findingsText(rational)));

        // Steps between the rows are still found where the rows show them.
        const Comparison sparse =
            comparisonOf(nullptr, PrintingLoop{.step = textbookMethod("symplectic-euler"),
                                               .force = orbitForce(1),
                                               .x = {1, 0},
                                               .v = {0, 1.1},
                                               .h = 0.01,
                                               .stepsInRow = 10}
                                      .table());
        QCOMPARE(sparse.bestMethod(), "symplectic-euler");
        VERIFY_CONTAINS(findingsText(sparse), "10 steps apart");
        const Comparison sparser = comparisonOf(
            nullptr,
            PrintingLoop{
                textbookMethod("verlet"), pendulumForce(1), {1}, {0}, 0.005, 60, "%.9f", true, true, 100}
                .table());
        QCOMPARE(sparser.bestMethod(), "verlet");
        VERIFY_CONTAINS(findingsText(sparser), "100 steps apart");
        const PrintingLoop sparsest{
            textbookMethod("symplectic-euler"), springForce(4), {1}, {0}, 1e-4, 30, "%.8f", true, true, 1000};
        VERIFY_CONTAINS(findingsText(comparisonOf(nullptr, sparsest.table())), "1000 steps apart");
    }

    void theTrueMotionIsTheSimplestAccount() {
        const Comparison circle = comparisonOf(nullptr, PrintingLoop{textbookMethod("rk4"),
                                                                     orbitForce(13),
                                                                     {2, 0},
                                                                     {0, std::sqrt(6.5)},
                                                                     1.0 / 64,
                                                                     2500,
                                                                     "%.6f",
                                                                     false,
                                                                     false,
                                                                     1,
                                                                     1}
                                                            .table());
        QVERIFY(circle.passes() && circle.diagnosis.isExact && circle.causeIds().isEmpty());
        QVERIFY(!findingsText(circle).contains("steps apart"));

        // Rows from a solver with steps of its own are no method's in the scene's steps.
        const Comparison solved = comparisonOf(
            scene("frame = 0.5", "kind = 'pendulum'", pane("verlet")),
            PrintingLoop{
                textbookMethod("rk4"), pendulumForce(1), {1}, {0}, 0.001, 30, "%.9f", true, true, 500}
                .table());
        QVERIFY(!solved.passes() && solved.diagnosis.isOnlyExact && solved.causeIds().isEmpty());
    }

    void anAbsentTermIsNotListed() {
        const PrintingLoop loop{textbookMethod("explicit-euler"), springForce(4), {1}, {0}, 0.05, 400, "%g"};
        VERIFY_CONTAINS(findingsText(comparisonOf(nullptr, loop.table())), "with k/mass = 4, h = 0.05,");
    }

    void methodsThatTheRowsCannotTellApartShareTheHeadline() {
        // Symplectic Euler has Verlet's positions, from a velocity that differs by half a kick.
        PrintingLoop loop{textbookMethod("verlet"), orbitForce(1), {1, 0}, {0, 1.2}, 0.1, 60};
        QCOMPARE(findingsOf(comparisonOf(nullptr, loop.table())).headline, "Your data follow Verlet.");
        loop.printsVelocity = false;
        loop.firstRow = 7;
        loop.printsTime = false;
        const QString shared = findingsOf(comparisonOf(nullptr, loop.table())).headline;
        VERIFY_CONTAINS(shared, "Verlet");
        VERIFY_CONTAINS(shared, "Symplectic Euler");
        VERIFY_CONTAINS(shared, "cannot tell the two apart");

        // RK4 gives these rows too, but only with a step that is a little off the clock's.
        loop = {textbookMethod("verlet"), springForce(125.0 / 6), {0.5}, {4}, 0.01, 1001, "%g"};
        QCOMPARE(findingsOf(comparisonOf(nullptr, loop.table())).headline, "Your data follow Verlet.");
    }

    void everyRowIsChecked() {
        PrintingLoop loop{
            textbookMethod("verlet"), springForce(2), {1}, {0}, 0.05, 5000, "%.6f", true, false};
        QStringList lines = loop.table().split(u'\n');
        lines[4500] = "225 0.500000";
        const Comparison comparison = comparisonOf(nullptr, lines.join(u'\n'));
        QVERIFY(!comparison.passes());
        VERIFY_CONTAINS(findingsText(comparison), "although Verlet gives nearly every row");
        VERIFY_CONTAINS(findingsText(comparison), "In line 4501");
    }

    void float32NeedsEvidenceInTheDigits() {
        // Each stage starts from the one before, which is too slight a fault for six digits to name.
        const Stepping chained =
            rungeKutta({{}, {0.5}, {0.5, 0.5}, {0.5, 0.5, 1}}, {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6});
        const Comparison slight = comparisonOf(
            marsOrbit("1", "3314"),
            PrintingLoop{
                chained, orbitForce(marsGm), {3.9e6, 0}, {0, 3314}, 1, 6000, "%g", false, false, 1, 1}
                .table());
        QVERIFY2(!slight.diagnosis.explains && !findingsText(slight).contains("float32") &&
                     !findingsText(slight).contains("single precision"),
                 qPrintable(findingsText(slight)));

        const Comparison rounded =
            comparisonOf(marsOrbit("120", "3313.840"), PrintingLoop{textbookMethod("rk4"),
                                                                    orbitForce(marsGm),
                                                                    {3.9e6, 0},
                                                                    {0, std::sqrt(marsGm / 3.9e6)},
                                                                    120,
                                                                    600,
                                                                    "%g"}
                                                           .table());
        QCOMPARE(rounded.bestMethod(), "rk4");
        QCOMPARE(rounded.causeIds(), QStringList("start"));
        QVERIFY(rounded.diagnosis.isOnlyRounded);

        // Nine digits show each value to be a float32, and six show that float32 arithmetic gives every one.
        for (const char* format : {"%.9g", "%.6f"}) {
            const Comparison single =
                comparisonOf(scene("frame = 0.1", "kind = 'spring'", pane("symplectic-euler")),
                             PrintingLoop{float32Step, {}, {1}, {0}, 0.1, 2000, format}.table());
            QCOMPARE(single.causeIds(), QStringList("float32"));
        }
    }

    void aMethodIsNamedThroughTheRoundOffOfFloat32() {
        // The force is worked out in another order than Driftlab's, so no replay gives every digit.
        const auto single = [](const Coordinates& values) {
            return Coordinates(
                values.apply([](double value) { return static_cast<double>(static_cast<float>(value)); }));
        };
        const Stepping euler = [&](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
            const Coordinates a = single(force(x, v));
            x = single(x + v * h);
            v = single(v + a * h);
        };
        const Comparison drifting =
            comparisonOf(nullptr, PrintingLoop{euler, orbitForce(1), {1, 0}, {0, 1.1}, 0.01, 2000}.table());
        QCOMPARE(drifting.bestMethod(), "explicit-euler");
        QCOMPARE(drifting.causeIds(), QStringList("slight-drift"));
        QVERIFY(!drifting.experiment->scene().precision);

        // In a small swing, the 3/8 rule stays as near to RK4 as float32 would.
        const Stepping threeEighths =
            rungeKutta({{}, {1.0 / 3}, {-1.0 / 3, 1}, {1, -1, 1}}, {0.125, 0.375, 0.375, 0.125});
        QVERIFY(
            !comparisonOf(nullptr,
                          PrintingLoop{threeEighths, pendulumForce(4), {0.1}, {0}, 0.2, 400, "%g"}.table())
                 .passes());

        // These steps are exact but for float32's rounding, and end in its overflow.
        const Stepping growing = [](const ForceFunction& /*force*/, Coordinates& x, Coordinates& v,
                                    double /*h*/) {
            const auto position = static_cast<float>(x[0]);
            const auto speed = static_cast<float>(v[0]);
            x[0] = position + 0.5F * speed;
            v[0] = speed - 0.5F * position;
        };
        const Comparison overflowing =
            comparisonOf(nullptr, PrintingLoop{growing, {}, {1}, {0}, 0.5, 820, "%g"}.table());
        QCOMPARE(overflowing.bestMethod(), "explicit-euler");
        QCOMPARE(overflowing.causeIds(), QStringList("float32"));
        QVERIFY2(!findingsText(overflowing).contains("magnified"), qPrintable(findingsText(overflowing)));
    }

    void constantsInFloat32AreTheirOwnCause() {
        const Stepping stale = [](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
            const Coordinates a = force(x, v);
            x += v * h + a * (h * h / 2);
            v += a * h;
        };
        const auto single = [](double value) { return static_cast<double>(static_cast<float>(value)); };
        const QString text =
            PrintingLoop{stale, springForce(3 / single(0.7)), {single(0.3)}, {0}, single(0.03), 200, "%.17g"}
                .table();
        const Comparison given =
            comparisonOf(scene("frame = 0.03", "kind = 'spring'\nk = 3\nmass = 0.7\nposition = [0.3]",
                               pane("explicit-euler")),
                         text);
        QCOMPARE(given.causeIds(), QStringList({"stale-force", "float32-constants"}));
        VERIFY_CONTAINS(findingsText(given), "mass = 0.7f");
        QCOMPARE(comparisonOf(nullptr, text).causeIds(), given.causeIds());
    }

    void whatCannotBeSeparatedIsARatio_data() {
        QTest::addColumn<QString>("system");
        QTest::newRow("k/mass") << "kind = 'spring'\nk = 6\nposition = [0.4]\nvelocity = [0.5]";
        QTest::newRow("a*b") << forceSystem("-a*b*x", "0.4", "0.5") + "parameters = {a = 2, b = 3}";
        QTest::newRow("c/r^2") << forceSystem("-c/r^2*x", "0.4", "0.5") + "parameters = {c = 24, r = 2}";
        QTest::newRow("k") << forceSystem("-k*x - c*v", "0.4", "0.5") + "parameters = {k = 6, c = 0}";
    }
    void whatCannotBeSeparatedIsARatio() {
        QFETCH(const QString, system);
        constexpr double value = 7.5;
        const QString name = QTest::currentDataTag();
        const Comparison comparison = comparisonOf(
            scene("frame = 0.02", system, pane("verlet")),
            PrintingLoop{
                textbookMethod("symplectic-euler"), springForce(value), {0.4}, {0.5}, 0.02, 150, "%.9f"}
                .table());
        QCOMPARE(comparison.causeIds(), QStringList("parameter"));
        QCOMPARE(comparison.diagnosis.fitted.size(), 1U);
        QCOMPARE(comparison.diagnosis.fitted.at(name), value);
        VERIFY_CONTAINS(findingsText(comparison), "Your program has " + name + " = 7.5");
        QCOMPARE(findingsText(comparison).contains("cannot say which"), name != u"k");
        QVERIFY(!findingsText(comparison).contains("Yours:"));
    }

    void theScenesStartShowsTheOrderOfColumns() {
        // Its second column is the rate of its third, which would make them a velocity and a position.
        const Stepping decay = [](const ForceFunction& /*force*/, Coordinates& x, Coordinates& v, double h) {
            x *= 0.6704;
            v += x * h;
        };
        const Comparison comparison =
            comparisonOf(scene("frame = 0.4", "kind = 'spring'\nposition = [2.0]", pane("rk4")),
                         PrintingLoop{decay, {}, {2}, {0}, 0.4, 100, "%g"}.table());
        QVERIFY(!comparison.diagnosis.explains);
        VERIFY_CONTAINS(findingsText(comparison), "1 as t, 2 as x, 3 as v");
        VERIFY_CONTAINS(findingsText(comparison), "In line 2, column 3 has 0.53632");
        VERIFY_CONTAINS(findingsText(comparison), "it has changed −0.689 times as much");
    }

    void aVelocityIsKnownDespiteLongSteps() {
        const PrintingLoop loop{textbookMethod("explicit-euler"), springForce(1), {1}, {0}, 0.5, 300, "%g"};
        VERIFY_CONTAINS(findingsText(comparisonOf(nullptr, loop.table())), "1 as t, 2 as x, 3 as v");
    }

    void anExtraHalfIsNamed() {
        const Stepping halved = [](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
            const Coordinates middle = v + force(x, v) * (h / 2);
            v += force(x + v * (h / 2), middle) * (h / 2);
            x += middle * h;
        };
        const Comparison comparison = comparisonOf(
            scene("frame = 0.05", "kind = 'pendulum'\ng = 3\nposition = [0.7]", pane("midpoint")),
            PrintingLoop{halved, pendulumForce(3), {0.7}, {0}, 0.05, 100, "%.10f", true, true, 1, 1}.table());
        QCOMPARE(comparison.bestMethod(), "midpoint");
        QCOMPARE(comparison.causeIds(), QStringList("extra-half"));
    }

    void aKnownSlipIsOnlyOneThatGivesTheRows() {
        // On a spring, these three stages take the steps of an RK4 whose last stage uses the second slope.
        const PrintingLoop loop{rungeKutta({{}, {0.5}, {0, 0.5}}, {0, 1.0 / 3, 2.0 / 3}),
                                springForce(2),
                                {1},
                                {0},
                                0.1,
                                100,
                                "%.12f"};
        const Comparison comparison = comparisonOf(nullptr, loop.table());
        QCOMPARE(comparison.causeIds().size(), 1);
        VERIFY_CONTAINS(findingsText(comparison), "another slip or method may give them too");

        // Here any method of third order leaves that slip's trace, which is only a digit or two.
        const Stepping kutta = rungeKutta({{}, {0.5}, {-1, 2}}, {1.0 / 6, 2.0 / 3, 1.0 / 6});
        const Comparison faint =
            comparisonOf(nullptr, PrintingLoop{kutta, pendulumForce(4), {0.3}, {0}, 0.01, 400}.table());
        QVERIFY2(faint.causeIds().isEmpty(), qPrintable(findingsText(faint)));
    }

    void aBounceIsUnderstood_data() {
        QTest::addColumn<double>("depthKept");
        QTest::addColumn<double>("floor");
        QTest::newRow("is put back on it") << 0.0 << 0.0;
        QTest::newRow("is mirrored in it") << -1.0 << -0.5;
        QTest::newRow("both the depth and the speed") << -0.6 << 0.0;
        QTest::newRow("stays where it is") << 1.0 << 0.0;
    }
    void aBounceIsUnderstood() {
        QFETCH(const double, depthKept);
        QFETCH(const double, floor);
        const Stepping step = [=](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
            textbookMethod("symplectic-euler")(force, x, v, h);
            if (x[1] < floor && v[1] < 0) {
                x[1] = floor + depthKept * (x[1] - floor);
                v[1] *= -0.6;
            }
        };
        const ForceFunction air = [](const Coordinates& /*x*/, const Coordinates& v) -> Coordinates {
            return Coordinates{0, -9.81} - 0.5 * v;
        };
        const Comparison comparison = comparisonOf(
            nullptr,
            PrintingLoop{
                step, air, {0, 0}, {14, 9}, 0.1, depthKept == 0 ? 81 : 26, "%g", false, false, 1, 0, "x y"}
                .table());
        QVERIFY2(comparison.passes(), qPrintable(findingsText(comparison)));
        QCOMPARE(comparison.bestMethod(), "symplectic-euler");
        QCOMPARE(comparison.diagnosis.fitted.at("bounce"), 0.6);
        QCOMPARE(comparison.diagnosis.fitted.at("floor"), floor);
        VERIFY_CONTAINS(findingsText(comparison), QTest::currentDataTag());
    }

    void aHomeMadeBounceIsUnderstood_data() {
        QTest::addColumn<bool>("isFirst");
        QTest::addColumn<bool>("isPutBack");
        QTest::addColumn<bool>("printsVelocity");
        QTest::newRow("ends beyond the floor turns the speed round") << false << false << false;
        QTest::newRow("starts beyond the floor first turns") << true << false << true;
        QTest::newRow("is first put back on it") << true << true << true;
    }
    void aHomeMadeBounceIsUnderstood() {
        QFETCH(const bool, isFirst);
        QFETCH(const bool, isPutBack);
        QFETCH(const bool, printsVelocity);
        const Stepping step = [=](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
            if (!isFirst) {
                textbookMethod("symplectic-euler")(force, x, v, h);
            }
            if (x[0] < 0) {
                x[0] *= isPutBack ? 0 : 1;
                v[0] *= -0.8;
            }
            if (isFirst) {
                textbookMethod("symplectic-euler")(force, x, v, h);
            }
        };
        // With this step, a body that is not put back sticks in the floor.
        const Comparison comparison = comparisonOf(
            nullptr,
            PrintingLoop{step, fallingForce, {5}, {0}, 1.0 / 60, 200, "%f", true, printsVelocity}.table());
        QVERIFY2(comparison.passes(), qPrintable(findingsText(comparison)));
        QCOMPARE(comparison.bestMethod(), "symplectic-euler");
        QCOMPARE(comparison.diagnosis.fitted.at("bounce"), 0.8);
        VERIFY_CONTAINS(findingsText(comparison), QTest::currentDataTag());
    }

    void anUnknownBounceGetsNoVerdict() {
        // The step in which the body turns makes no move.
        const Stepping step = [](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
            if (x[0] < 0) {
                x[0] = 0;
                v[0] *= -0.8;
            } else {
                textbookMethod("symplectic-euler")(force, x, v, h);
            }
        };
        QString text;
        for (int row = 0;
             const Coordinates& values : PrintingLoop{step, fallingForce, {5}, {0}, 1.0 / 60, 200}.values()) {
            text += QString::asprintf("%f %f\n", row++ / 60.0, values[0]);
        }
        const Comparison comparison = comparisonOf(nullptr, text);
        QVERIFY2(!comparison.passes(), qPrintable(findingsText(comparison)));
    }

    void theRoundingOfEvenTimesHidesNoFault() {
        const PrintingLoop loop{
            rungeKutta({{}, {2.0 / 3}}, {0.25, 0.75}), pendulumForce(3), {1}, {0}, 1.0 / 60, 200};
        QString text;
        for (int row = 0; const Coordinates& values : loop.values()) {
            text += QString::asprintf("%.3f %f %f\n", row++ / 60.0, values[0], values[1]);
        }
        const Comparison comparison = comparisonOf(nullptr, text);
        QVERIFY2(!comparison.passes(), qPrintable(findingsText(comparison)));
    }

    void degreesAndCutDigitsAreUnderstood() {
        constexpr double start = std::numbers::pi / 6;
        const ExperimentPtr asked =
            scene("frame = 0.05", forceSystem("-4*sin(x) - 0.3*v", exactText(start), "0"), pane("rk4"));
        PrintingLoop loop{textbookMethod("rk4"), pendulumForce(4, 0.3), {start}, {0}, 0.05, 100, "%.10g"};
        loop.shown = [](double value) { return value * 180 / std::numbers::pi; };
        const Comparison degrees = comparisonOf(asked, loop.table());
        QVERIFY(degrees.passes());
        VERIFY_CONTAINS(findingsText(degrees), "in degrees");

        loop = {textbookMethod("heun"), pendulumForce(4), {0.5}, {0}, 0.05, 200, "%.4f"};
        for (const bool isFloor : {false, true}) {
            loop.shown = [=](double value) {
                return (isFloor ? std::floor(value * 1e4) : std::trunc(value * 1e4)) / 1e4;
            };
            const Comparison found = comparisonOf(nullptr, loop.table());
            QVERIFY2(found.passes() && found.causeIds().isEmpty(), qPrintable(findingsText(found)));
            QCOMPARE(found.bestMethod(), "heun");
            VERIFY_CONTAINS(findingsText(found), "cut off");
        }
    }

    void anAngleInDegreesIsKnownByItsRateInRadians() {
        const PrintingLoop loop{
            textbookMethod("heun"), pendulumForce(9.81), {std::numbers::pi / 9}, {0}, 0.02, 300};
        QString text;
        for (int row = 0; const Coordinates& values : loop.values()) {
            text += QString::asprintf("%.2f %f %f\n", 0.02 * row++, values[0] * 180 / std::numbers::pi,
                                      values[1]);
        }
        const Comparison comparison = comparisonOf(nullptr, text);
        QVERIFY2(comparison.passes(), qPrintable(findingsText(comparison)));
        QCOMPARE(comparison.bestMethod(), "heun");
        VERIFY_CONTAINS(findingsText(comparison), "in degrees: 2.");
    }

    void everyVariableOfEquationsIsChecked() {
        QStringList equations{"u1' = -u1"};
        QStringList start{"u1 = 1"};
        for (int i = 2; i <= 9; ++i) {
            equations << QString("u%1' = k*(u%2 - u%1)").arg(i).arg(i - 1);
            start << QString("u%1 = 0.%1").arg(i);
        }
        const ExperimentPtr chain = scene(
            "frame = 0.1", equationsSystem(equations.join(';'), start.join(',')) + "parameters = {k = 2}",
            pane("explicit-euler"));
        const auto table = [](double k, double lastRate) {
            const Stepping step = [=](const ForceFunction& /*force*/, Coordinates& u, Coordinates& /*v*/,
                                      double h) {
                Coordinates rates = k * (u.shift(-1) - u);
                rates[0] = -u[0];
                rates[8] *= lastRate;
                u += rates * h;
            };
            return PrintingLoop{step, {},   {1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}, {0}, 0.1, 40, "%.8f",
                                true, false}
                .table();
        };
        QVERIFY(comparisonOf(chain, table(2, 1)).passes());
        QCOMPARE(comparisonOf(chain, table(3, 1)).diagnosis.fitted.at("k"), 3);
        const Comparison lastWrong = comparisonOf(chain, table(2, 0.5));
        QVERIFY(!lastWrong.diagnosis.explains);
        VERIFY_CONTAINS(findingsText(lastWrong), ", column 10 has");
        VERIFY_CONTAINS(findingsText(lastWrong), "0.5 times as much");
    }

    void interactingBodiesAreChecked_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("form"); // With t, and then x, y, vx and vy of each body, as letters.
        QTest::newRow("numbered") << "t x1 y1 vx1 vy1 x2 y2 vx2 vy2\n" << "t A B C D E F G H\n";
        QTest::newRow("named") << "time,moon_x,moon_y,x_earth,y_earth\n" << "t,E,F,A,B\n";
        QTest::newRow("no header") << "" << "t A B C D E F G H\n";
        QTest::newRow("positions first") << "" << "t A B E F C D G H\n";
        QTest::newRow("a row for each") << "t,body,x,y,vx,vy\n" << "t,0,A,B,C,D\nt,1,E,F,G,H\n";
        QTest::newRow("a row for each, with no header") << "" << "t 1 A B\nt 2 E F\n";
    }
    void interactingBodiesAreChecked() {
        QFETCH(const QString, header);
        QFETCH(const QString, form);
        const ExperimentPtr asked = scene("frame = 0.05", R"(kind = 'bodies'
            pair_potential = '-G*m1*m2/r'
            parameters = {G = 1}
            body = [{name = 'Earth', mass = 2, position = [0.0, 0.0], velocity = [0.0, -0.25]},
                    {name = 'Moon', mass = 0.5, position = [2.0, 0.0], velocity = [0.0, 1.0]}])",
                                          pane("verlet"));
        const auto judged = [&](const QString& method, double strength) {
            const ForceFunction pair = [=](const Coordinates& x, const Coordinates& /*v*/) -> Coordinates {
                const double dx = x[2] - x[0];
                const double dy = x[3] - x[1];
                return Coordinates{0.5 * dx, 0.5 * dy, -2 * dx, -2 * dy} *
                       (strength / std::pow(std::hypot(dx, dy), 3));
            };
            QString text = header;
            const PrintingLoop loop{textbookMethod(method), pair, {0, 0, 2, 0}, {0, -0.25, 0, 1}};
            for (int row = 0; const Coordinates& values : loop.values()) {
                QString line = QString(form).replace(u't', QString::number(0.05 * row++));
                for (std::size_t i = 0; i < values.size(); ++i) {
                    line.replace(QLatin1Char("ABEFCDGH"[i]), QString::number(values[i], 'f', 8));
                }
                text += line;
            }
            return comparisonOf(asked, text);
        };
        const Comparison right = judged("verlet", 1);
        QVERIFY2(right.passes(), qPrintable(findingsText(right)));
        QCOMPARE(right.recording->rows(), 100U);
        QCOMPARE(std::ssize(right.recording->stateRoles), form.contains(u'H') ? 8 : 4);
        const Comparison wrong = judged("symplectic-euler", 1.2);
        QCOMPARE(wrong.bestMethod(), "symplectic-euler");
        QCOMPARE(wrong.diagnosis.fitted.at("G"), 1.2);
    }

    // The seed and the count may be set for a longer run.
    void whatIsNotKnownGetsNoVerdictThatTheRowsDoNotBearOut() {
        std::mt19937 random(qEnvironmentVariableIntValue("DRIFTLAB_TABLE_SEED") + 1);
        const auto pick = [&](const auto& choices) { return choices.at(random() % choices.size()); };
        const std::vector<std::vector<double>> stages{{}, {0.5}, {0, 0.5}, {0, 0, 1}};
        const std::vector<Stepping> strangeMethods{
            rungeKutta({{}, {2.0 / 3}}, {0.25, 0.75}),
            rungeKutta({{}, {0.5}, {-1, 2}}, {1.0 / 6, 2.0 / 3, 1.0 / 6}),
            rungeKutta({{}, {1.0 / 3}, {-1.0 / 3, 1}, {1, -1, 1}}, {0.125, 0.375, 0.375, 0.125}),
            rungeKutta(stages, {0.25, 0.25, 0.25, 0.25}),
            rungeKutta(stages, {1.0 / 6, 1.0 / 6, 1.0 / 3, 1.0 / 3}),
            rungeKutta({{}, {0.3}}, {0, 1})};
        const std::vector<ForceFunction> strangeForces{
            [](const Coordinates& x, const Coordinates& /*v*/) -> Coordinates {
                return -x - 0.5 * x * x * x;
            },
            [](const Coordinates& x, const Coordinates& v) -> Coordinates {
                return -x + 0.8 * (1.0 - x * x) * v;
            },
            [](const Coordinates& x, const Coordinates& v) -> Coordinates {
                return -2.0 * x - 0.3 * std::abs(v) * v;
            },
            [](const Coordinates& x, const Coordinates& /*v*/) -> Coordinates {
                return -x / std::pow((x * x).sum() + 0.5, 1.25);
            }};
        const std::vector<ForceFunction> knownForces{springForce(2), springForce(4, 0.2), pendulumForce(3)};
        int silent = 0;
        const int trials = std::max(qEnvironmentVariableIntValue("DRIFTLAB_TABLE_TRIALS"), 16);
        for (int trial = 0; trial < trials; ++trial) {
            const bool isStrangeForce = trial % 2 == 0;
            const int decimals = pick(std::array{4, 6, 9});
            const QByteArray format = "%." + QByteArray::number(decimals) + "f";
            const PrintingLoop loop{
                isStrangeForce
                    ? textbookMethod(pick(QStringList{"explicit-euler", "symplectic-euler", "verlet", "rk4"}))
                    : pick(strangeMethods),
                pick(isStrangeForce ? strangeForces : knownForces),
                {pick(std::array{0.8, 1.0, 1.5})},
                {pick(std::array{0.0, 0.4})},
                pick(std::array{0.02, 0.05, 0.1}),
                pick(std::array{60, 150}),
                format.constData(),
                true,
                random() % 2 == 0};
            const Comparison comparison = comparisonOf(nullptr, loop.table());
            silent += comparison.passes() ? 0 : 1;
            QVERIFY2(!comparison.passes() ||
                         gapFromFoundScene(comparison, loop) < 1.1 * std::pow(10.0, -decimals),
                     qPrintable(QString("trial %1: ").arg(trial) + findingsText(comparison)));
        }
        QVERIFY(2 * silent > trials);
    }

    void aMethodThatReallyGivesEveryRowIsNamed() {
        // On a linear force, all Runge-Kutta methods of four stages and fourth order take the same steps.
        const PrintingLoop threeEighths{
            rungeKutta({{}, {1.0 / 3}, {-1.0 / 3, 1}, {1, -1, 1}}, {0.125, 0.375, 0.375, 0.125}),
            springForce(2),
            {1},
            {0},
            0.1,
            100,
            "%.12f"};
        PrintingLoop classic = threeEighths;
        classic.step = textbookMethod("rk4");
        QVERIFY(gapBetween(threeEighths, classic) < 1e-13);
        QCOMPARE(findingsOf(comparisonOf(nullptr, threeEighths.table())).headline,
                 "Your data follow Runge-Kutta 4.");
    }
};

DRIFTLAB_TEST(EvidenceTest)
#include "evidence_test.moc"
