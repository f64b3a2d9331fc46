// Values from a separate float64 implementation, or in closed form, on every device in both precisions.

#include "core/language/parser.h"
#include "core/numerics/method.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr double h = 0.1;
constexpr std::size_t explicitEuler = 0;
constexpr std::size_t symplecticEuler = 1;
constexpr std::size_t verlet = 2;

/// float32 is held to 1e-4 on the spring and 2e-3 on the orbit, whose runs are longer.
double springTolerance() {
    return tolerance(1e-9, 1e-4);
}

double orbitTolerance() {
    return tolerance(1e-9, 2e-3);
}

double missBy(const Sample& sample, double x, double v) {
    return distance(sample.state, {{x, 0, 0}, {v, 0, 0}});
}

Extent extentOf(const Block& block, std::size_t pane, const std::function<double(const Sample&)>& value) {
    Extent extent;
    for (qint64 frame = block.first; frame <= block.last; ++frame) {
        extent.include(value(block.at(frame)[pane]));
    }
    return extent;
}

double largestDisplacement(const Block& block, std::size_t pane) {
    return extentOf(block, pane, [](const Sample& sample) { return std::abs(sample.state.x.x); }).most;
}

double energyRatio(const Sample& sample) {
    return sample[Quantity::Energy] / 0.5;
}

ExperimentPtr spring(const QString& lines, const QString& panes = {}, double frame = h) {
    return scene(QString("frame = %1").arg(frame), "kind = 'spring'\n" + lines, panes);
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void unitSpringStates() {
        const Block run = runFrames(spring({}), 100);
        COMPARE_NEAR(missBy(run.at(1)[explicitEuler], 1, -0.1), 0, springTolerance());
        COMPARE_NEAR(missBy(run.at(1)[symplecticEuler], 0.99, -0.1), 0, springTolerance());
        COMPARE_NEAR(missBy(run.at(1)[verlet], 0.995, -0.09975), 0, springTolerance());
        COMPARE_NEAR(missBy(run.at(100)[explicitEuler], -1.40884698292, 0.848506928758), 0,
                     springTolerance());
        COMPARE_NEAR(missBy(run.at(100)[symplecticEuler], -0.809384821133, 0.548202119544), 0,
                     springTolerance());
        COMPARE_NEAR(missBy(run.at(100)[verlet], -0.83679492711, 0.546831614245), 0, springTolerance());
        COMPARE_NEAR(energyRatio(run.at(100)[explicitEuler]), 2.704813829, springTolerance());
        COMPARE_NEAR(run.at(100)[explicitEuler][Quantity::EnergyError], 1.704813829, springTolerance());
    }

    void driftFirstAndRk4() {
        const Block run = runFrames(spring({}, pane("symplectic-euler-drift-first") + pane("rk4")), 10'000);
        COMPARE_NEAR(missBy(run.at(1)[0], 1, -0.1), 0, springTolerance());
        COMPARE_NEAR(missBy(run.at(100)[0], -0.864205033088, 0.548202119544), 0, springTolerance());
        COMPARE_NEAR(extentOf(run, 0, energyRatio).least, 0.952381, tolerance(1e-6, 1e-4));
        COMPARE_NEAR(extentOf(run, 0, energyRatio).most, 1.052632, tolerance(1e-6, 1e-4));
        const auto tilted = [](const Sample& s) { return energyRatio(s) + h * s.state.x.x * s.state.v.x; };
        COMPARE_NEAR(extentOf(run, 0, tilted).size(), 0, springTolerance());
        COMPARE_NEAR(missBy(run.at(1)[1], 0.995004166667, -0.0998333333333), 0, springTolerance());
        COMPARE_NEAR(missBy(run.at(100)[1], -0.839075464413, 0.544013766249), 0, springTolerance());
        // The reference has eight digits.
        COMPARE_NEAR(energyRatio(run.at(10'000)[1]), 0.99986129, tolerance(5e-9, 1e-4));
    }

    void unitSpringBandsAndInvariants() {
        const Block run = runFrames(spring({}), 5000);
        const Extent symplecticBand = extentOf(run, symplecticEuler, energyRatio);
        COMPARE_NEAR(symplecticBand.least, 0.952381, tolerance(1e-6, 1e-4));
        COMPARE_NEAR(symplecticBand.most, 1.052632, tolerance(1e-6, 1e-4));
        const Extent verletBand = extentOf(run, verlet, energyRatio);
        COMPARE_NEAR(verletBand.least, 0.9975, tolerance(1e-6, 1e-4));
        COMPARE_NEAR(verletBand.most, 1, springTolerance());
        const auto tilted = [](const Sample& s) { return energyRatio(s) - h * s.state.x.x * s.state.v.x; };
        const auto squeezed = [](const Sample& s) {
            return energyRatio(s) - h * h / 4 * s.state.x.x * s.state.x.x;
        };
        COMPARE_NEAR(extentOf(run, symplecticEuler, tilted).size(), 0, springTolerance());
        COMPARE_NEAR(extentOf(run, verlet, squeezed).size(), 0, springTolerance());
    }

    // A linear map has x₂ = trace·x₁ − determinant·x₀, and turns by acos(trace / 2√determinant) a step.
    void frequencyAndArea() {
        const Block fromX = runFrames(spring({}), 1);
        const Block fromV = runFrames(spring("position = 0\nvelocity = 1"), 1);
        for (const auto& [pane, frequency, area] :
             {std::tuple(explicitEuler, 0.996686525, 1.01), std::tuple(symplecticEuler, 1.000417136, 1.0),
              std::tuple(verlet, 1.000417136, 1.0)}) {
            const State& a = fromX.at(1)[pane].state;
            const State& b = fromV.at(1)[pane].state;
            const double determinant = a.x.x * b.v.x - a.v.x * b.x.x;
            COMPARE_NEAR(determinant, area, springTolerance());
            COMPARE_NEAR(std::acos((a.x.x + b.v.x) / (2 * std::sqrt(determinant))) / h, frequency,
                         springTolerance());
        }
    }

    void stabilityLimit() {
        const Block inside = runFrames(spring({}, {}, 1.99), 2000);
        const Block outside = runFrames(spring({}, {}, 2.01), 2000);
        for (const std::size_t pane : {symplecticEuler, verlet}) {
            QVERIFY(largestDisplacement(inside, pane) < 11);
            QVERIFY(largestDisplacement(outside, pane) > 1e12);
        }
        QVERIFY(energyRatio(runFrames(spring({}, {}, 0.01), 10'000).at(10'000)[explicitEuler]) > 2.7);
    }

    void onlyVerletIsReversible() {
        const auto thereAndBack = [](const QString& method) {
            const QString rule = methodById(method).rule + "v = -v\n";
            return missBy(runFrames(spring({}, pane(rule)), 2).at(2)[0], 1, 0);
        };
        COMPARE_NEAR(thereAndBack("verlet"), 0, tolerance(1e-15, 1e-6));
        QVERIFY(thereAndBack("symplectic-euler") > 1e-3);
    }

    void pluckedSpring() {
        const std::map<QString, std::array<double, 3>> largest{
            {"explicit-euler", {4.0578e30, 2.4416e19, 2.0051e5}},
            {"symplectic-euler", {1.1359, 1.0293, 1.0017}},
            {"verlet", {1, 1, 1}}};
        for (const auto& [method, expected] : largest) {
            const Block run =
                runFrames(spring("k = 0.9", pane(method, 1) + pane(method, 2) + pane(method, 8), 1), 220);
            for (std::size_t i = 0; i < expected.size(); ++i) {
                const bool fits = expected.at(i) < divergenceLimit(currentPrecision());
                QCOMPARE(run.at(220)[i].isLive(), fits);
                // The reference has five digits.
                COMPARE_NEAR(fits ? largestDisplacement(run, i) / expected.at(i) : 1, 1,
                             tolerance(5e-5, 2e-4));
            }
        }
    }

    void circularOrbit() {
        const Block run = runFrames(scene("frame = 0.01", "kind = 'orbit'"), 10'000);
        COMPARE_NEAR(run.at(10'000)[explicitEuler][Quantity::Amplitude], 1.96029119695, orbitTolerance());
        COMPARE_NEAR(run.at(10'000)[symplecticEuler][Quantity::Amplitude], 1.00255555713, orbitTolerance());
        COMPARE_NEAR(run.at(10'000)[verlet][Quantity::Amplitude], 1.00000345266, orbitTolerance());
    }

    void eccentricOrbit() {
        const Block run =
            runFrames(scene("frame = 0.01", "kind = 'orbit'\nposition = [0.4, 0]\nvelocity = [0, 2]"), 1000);
        const std::array<Vector, 3> expected{{{-0.4558452028, 1.02970493, -0.2510814956},
                                              {-1.533868127, -0.330172589, -0.4994116814},
                                              {-1.539211046, -0.2770817483, -0.4996415578}}};
        for (std::size_t pane = 0; pane < expected.size(); ++pane) {
            const Sample& last = run.at(1000)[pane];
            COMPARE_NEAR(last.state.x.x, expected.at(pane).x, orbitTolerance());
            COMPARE_NEAR(last.state.x.y, expected.at(pane).y, orbitTolerance());
            COMPARE_NEAR(last[Quantity::Energy], expected.at(pane).z, orbitTolerance());
        }
        QVERIFY2(run.at(1000)[explicitEuler][Quantity::EnergyError] > 0, "a gain is upward for an orbit too");
        for (const std::size_t pane : {symplecticEuler, verlet}) {
            const Extent momentum =
                extentOf(run, pane, [](const Sample& s) { return glm::cross(s.state.x, s.state.v).z; });
            COMPARE_NEAR(momentum.size(), 0, tolerance(1e-13, 1e-5));
        }
    }

    void verletKeepsItsOrderUnderDrag() {
        const QString oldVelocity = QString(methodById("verlet").rule).replace("v + a0*h", "v");
        const Block run = runFrames(spring("damping = 0.2", pane("verlet", 1) + pane("verlet", 2) +
                                                                pane("verlet", 4) + pane(oldVelocity, 1) +
                                                                pane(oldVelocity, 2) + pane(oldVelocity, 4)),
                                    100);
        COMPARE_NEAR(missBy(run.at(100).back(), -0.33685168059, 0.18534570698), 0, 1e-11);
        // The reference has four digits for the stock rule, and three for the other.
        const std::array errors{1.511e-3, 3.726e-4, 9.251e-5, 1.97e-2, 9.52e-3, 4.67e-3};
        for (std::size_t pane = 0; pane < errors.size(); ++pane) {
            const double error = distance(run.at(100)[pane].state, run.at(100).back().state);
            COMPARE_NEAR(error / errors.at(pane), 1, tolerance(pane < 3 ? 4e-4 : 3e-3, 2e-2));
        }
        QVERIFY2(std::abs(run.at(100)[0][Quantity::EnergyError]) < 1e-3, "real damping is no error");
    }

    void eitherOrderOfLinesIsBoundedWithAFreshForce() {
        const Block run = runFrames(
            spring({}, pane("v += accel(x, v)*h; x += v*h") + pane("x += v*h; v += accel(x, v)*h")), 10'000);
        QVERIFY(largestDisplacement(run, 0) < 1.01);
        QVERIFY(largestDisplacement(run, 1) < 1.01);
    }

    void substepsRescueOnlyWhatCanBeRescued() {
        const Block stiff =
            runFrames(spring("k = 4.1", pane("symplectic-euler", 1) + pane("symplectic-euler", 2), 1), 200);
        QVERIFY(largestDisplacement(stiff, 0) > 1e12);
        QVERIFY(largestDisplacement(stiff, 1) < 1.2);
        // Explicit Euler decays only once h < damping/k = 0.2.
        const Block damped =
            runFrames(spring("damping = 0.2", pane("explicit-euler", 4) + pane("explicit-euler", 6), 1), 200);
        QVERIFY(energyRatio(damped.at(200)[0]) > 100);
        QVERIFY(energyRatio(damped.at(200)[1]) < 0.01);
    }

    void constantAcceleration() {
        for (const auto& [method, expected] :
             {std::pair("explicit-euler", 450.0), std::pair("symplectic-euler", 550.0),
              std::pair("verlet", 500.0)}) {
            const CompiledMethod program = compileRule(
                parseRule(methodById(method).rule), {Layout::ofBodies(1), {}, ratesOf(parseFormula("10"))});
            const Trajectory trajectory{.step = &program,
                                        .precision = currentPrecision(),
                                        .start = {0, 0},
                                        .range = {.interval = 1, .steps = 10}};
            QCOMPARE(runTrajectories(currentDevice(), {&trajectory, 1})[0].end[0], expected);
        }
    }

    // The state is (1 − i)ⁿ, whose larger component is 2^⌊n/2⌋.
    void aDivergedPaneSaysWhenAndTheOthersGoOn() {
        const Block run = runFrames(spring({}, {}, 1), 1200);
        const auto expected =
            static_cast<qint64>(2 * std::ceil(std::log2(divergenceLimit(currentPrecision()))));
        QCOMPARE(run.at(1200)[explicitEuler].endedAt, expected);
        QVERIFY(run.at(expected - 1)[explicitEuler].isLive());
        QVERIFY(run.at(1200)[symplecticEuler].isLive() && run.at(1200)[verlet].isLive());
    }
};

DRIFTLAB_TEST(ReferenceTest)
#include "reference_test.moc"
