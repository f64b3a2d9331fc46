#include "core/analysis/convergence.h"
#include "core/analysis/cost.h"
#include "core/analysis/energy_theory.h"
#include "core/analysis/phase_plane.h"
#include "core/analysis/stability_map.h"
#include "core/analysis/worked_step.h"
#include "core/numerics/method.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr const char* springKind = "kind = 'spring'\n";
constexpr const char* eccentric = "kind = 'orbit'\nposition = [0.4, 0]\nvelocity = [0, 2]";

QString everyMethod() {
    QString panes;
    for (const QString& id : methodIds().first(maxPanes)) {
        panes += pane(id);
    }
    return panes;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void theWorkedStepShowsItsNumbers() {
        const WorkedStep step = workStep(*scene({}), 1, {{1, 0}, 0, 0.1});
        QCOMPARE(step.lines[0].numbers, "a = accel(1, 0) = −1");
        QCOMPARE(step.lines[1].numbers, "v = 0 + (−1)·0.1 = −0.1");
        QCOMPARE(step.lines[2].numbers, "x = 1 + (−0.1)·0.1 = 0.99");
        COMPARE_NEAR(step.energyChange, -0.00495, 1e-15);
        COMPARE_NEAR(step.truth->x.x, std::cos(0.1), 1e-15);
        const WorkedStep typed =
            workStep(*scene({}, eccentric, pane("v -= accel(x, v)*h")), 0, {{0.5, 0, 0, 2}, 0, 0.1});
        QCOMPARE(typed.lines[0].numbers, "v = (0, 2) − (−4, 0)·0.1 = (0.4, 2.0)");
    }

    void theLastLineIsTheNextStateOnTheTimeline() {
        for (const char* system : {"kind = 'spring'\ndamping = 0.3", eccentric, "kind = 'pendulum'"}) {
            const ExperimentPtr experiment = scene("frame = 0.03", system, everyMethod());
            const Block run = runFrames(experiment, 38);
            for (std::size_t pane = 0; pane < maxPanes; ++pane) {
                const WorkedStep step = workStep(
                    *experiment, pane, {run.at(37)[pane].run.state, 37 * 0.03, experiment->panes()[pane].h});
                COMPARE_NEAR(distance(step.after(), run.at(38)[pane].state), 0, tolerance(2e-15, 1e-6));
            }
        }
    }

    void theoryGivesTheKnownFigures() {
        const ExperimentPtr classic = scene({});
        QVERIFY(predictEnergy(*classic, 0)->isSharp());
        COMPARE_NEAR(predictEnergy(*classic, 0)->after(100).most / 0.5, 2.704813829, 1e-9);
        COMPARE_NEAR(predictEnergy(*classic, 1)->band.least / 0.5, 0.952381, 1e-6);
        COMPARE_NEAR(predictEnergy(*classic, 1)->band.most / 0.5, 1.052632, 1e-6);
        COMPARE_NEAR(predictEnergy(*classic, 2)->band.least / 0.5, 0.9975, 1e-12);
        QVERIFY(!classic->forecast(0).modifiedEnergy);
        COMPARE_NEAR(classic->forecast(1).modifiedEnergy->xv, -0.05, 1e-12);
    }

    void measurementStaysWithinTheoryForAnyLinearRule() {
        const QString odd = pane("x += 0.9*v*h; v += -k/mass*(x + v*h/7)*h");
        for (const char* damping : {"0", "0.4"}) {
            const ExperimentPtr experiment =
                scene("frame = 0.2",
                      QString(springKind) +
                          "k = 5\nmass = 2\nposition = [1, 0.5]\nvelocity = [0.3, -1]\ndamping = " + damping,
                      everyMethod().remove(pane("midpoint")) + odd);
            const Block run = runFrames(experiment, 200);
            for (std::size_t pane = 0; pane < maxPanes; ++pane) {
                const EnergyTheory theory = predictEnergy(*experiment, pane).value();
                for (qint64 frame = 0; frame <= 200; ++frame) {
                    const Extent band = theory.after(static_cast<double>(frame));
                    const double energy = run.at(frame)[pane][Quantity::Energy];
                    COMPARE_NEAR(std::clamp(energy, band.least, band.most) / energy, 1,
                                 tolerance(1e-12, 1e-4));
                }
                if (experiment->forecast(pane).modifiedEnergy) {
                    COMPARE_NEAR(run.at(200)[pane][Quantity::ModifiedEnergy],
                                 run.at(0)[pane][Quantity::ModifiedEnergy], tolerance(1e-12, 1e-4));
                }
            }
        }
    }

    void theoryIsSilentWhereItDoesNotApply() {
        QVERIFY(!predictEnergy(*scene({}, eccentric), 0));
        QVERIFY(!predictEnergy(*scene({}, "kind = 'pendulum'"), 1));
        QVERIFY(!predictEnergy(*scene("frame = 2.1"), 1));
        for (const char* rule : {"v -= x*abs(x)*h; x += v*h", "v -= (x + 1)*h; x += v*h",
                                 "v -= x*t*h; x += v*h", "v -= min(x, 5)*h; x += v*h"}) {
            QVERIFY2(!predictEnergy(*scene({}, springKind, pane(rule)), 0), rule);
        }
        QVERIFY(!predictEnergy(
            *scene({}, "kind = 'spring'\nposition = [1, 1]", pane("v -= vec(x.x, 2*x.y)*h; x += v*h")), 0));
    }

    void portraitCurvesAreTheTrueOnes() {
        const ExperimentPtr classic = scene("frame = 0.5");
        const auto contour = PhasePlane(*classic).energyContour({{1, 0, 0}}, 0, {-1.7, 1.9});
        QCOMPARE(contour.size(), 1U);
        for (const QPointF point : contour[0]) {
            COMPARE_NEAR(std::hypot(point.x(), point.y()), 1, 1e-8);
        }
        QCOMPARE(PhasePlane(*classic).invariantEllipse(0).size(), 0U);
        QVERIFY(PhasePlane(*classic).invariantEllipse(1).size() > 50);
        for (const QPointF p : PhasePlane(*classic).invariantEllipse(1)) {
            COMPARE_NEAR(p.x() * p.x() + p.y() * p.y() - 0.5 * p.x() * p.y(), 1, 1e-12);
        }
        const ExperimentPtr orbit = scene({}, eccentric);
        const auto radial = PhasePlane(*orbit).energyContour(orbit->scene().system.initial, 0, {-1, 3});
        COMPARE_NEAR(radial.at(0).front().x(), 0.4, 1e-6);
        COMPARE_NEAR(radial.at(0).back().x(), 1.6, 1e-6);
    }

    void amplitudeAndPhaseErrorsAreApart() {
        const Block run = runFrames(scene({}), 2000);
        const Sample& explicitEuler = run.at(2000)[0];
        COMPARE_NEAR(explicitEuler[Quantity::AmplitudeError] / (std::pow(1.01, 1000) - 1), 1,
                     tolerance(1e-9, 1e-3));
        COMPARE_NEAR(explicitEuler[Quantity::PhaseError], 200 * (0.996686525 - 1), tolerance(1e-6, 1e-3));
        COMPARE_NEAR(run.at(2000)[2][Quantity::PhaseError], 200 * 0.000417136, 2e-3);
        COMPARE_NEAR(run.at(2000)[2][Quantity::AmplitudeError], 0, 1.3e-3);
        const Block coarse = runFrames(scene("frame = 1"), 90);
        COMPARE_NEAR(coarse.at(90)[0][Quantity::PhaseError], 90 * (std::numbers::pi / 4 - 1), 1e-5);
    }

    void aSymplecticOrbitKeepsItsMomentumButPrecesses() {
        const Block run =
            runFrames(scene("frame = 0.02", eccentric, pane("verlet") + pane("verlet", 2)), 6283);
        COMPARE_NEAR(run.at(6283)[0][Quantity::AngularMomentum], 0.8, tolerance(1e-12, 1e-4));
        QVERIFY(run.at(6283)[0][Quantity::Precession] < -0.05);
        COMPARE_NEAR(run.at(6283)[0][Quantity::Precession] / run.at(6283)[1][Quantity::Precession], 4, 0.2);
        QVERIFY(std::abs(run.at(6283)[0][Quantity::PhaseError]) >
                2 * std::abs(run.at(1571)[0][Quantity::PhaseError]));
        QVERIFY(std::isnan(runFrames(scene({}, "kind = 'orbit'"), 1).at(1)[0][Quantity::Precession]));
    }

    void thePendulumsReferenceReturnsAfterItsEllipticPeriod() {
        const ExperimentPtr swing = scene({}, "kind = 'pendulum'\nposition = 1.5707963267948966");
        QCOMPARE(swing->truthName(), "reference");
        COMPARE_NEAR(swing->solution().period(), 7.4162987092054877, 1e-13);
        COMPARE_NEAR(distance(swing->solution().at(10 * swing->solution().period()).value(),
                              swing->scene().system.initial),
                     0, 1e-10);
        const ExperimentPtr whirl = scene({}, "kind = 'pendulum'\nposition = 0\nvelocity = 3");
        COMPARE_NEAR(whirl->solution().at(whirl->solution().period())->x.x, 2 * std::numbers::pi, 1e-10);
        COMPARE_NEAR(runFrames(swing, 0).at(0).back()[Quantity::Amplitude], std::numbers::pi / 2, 1e-14);
        COMPARE_NEAR(runFrames(whirl, 0).at(0).back()[Quantity::Amplitude], std::numbers::pi, 1e-14);
    }

    void convergenceFindsEachOrderAndTheFloor() {
        const ExperimentPtr experiment =
            scene({}, eccentric, pane("explicit-euler") + pane("verlet") + pane("rk4"));
        for (const auto& [pane, order] : {std::pair(0, 1.0), std::pair(1, 2.0), std::pair(2, 4.0)}) {
            const PaneConvergence result = measureConvergence({experiment.get(), &currentDevice()}, pane);
            COMPARE_NEAR(result.global[1].slope.value(), order, 0.1);
            COMPARE_NEAR(result.local[1].slope.value(), order + 1, 0.15);
            QVERIFY(result.global[0].points.back().second > 1e-7);
            QVERIFY(order == 1 || result.global[1].points.back().second < 1e-8);
        }
    }

    void equalCostCountsWhatIsSpent() {
        const Scene equal = withEqualCost(
            *scene({}, springKind, pane("explicit-euler") + pane("verlet") + pane("rk4") + pane("yoshida4")));
        QCOMPARE((std::array{equal.panes[0].substeps, equal.panes[1].substeps, equal.panes[2].substeps,
                             equal.panes[3].substeps}),
                 (std::array{12, 12, 3, 4}));
    }

    void theMapShowsTheSpectralRadius() {
        Scene setup =
            scene({}, springKind,
                  pane("explicit-euler") + pane("verlet") + pane("rk4") + pane("v -= k*x*h; x += v*h"))
                ->scene();
        setup.precision = currentPrecision();
        const ExperimentPtr experiment = compile(setup);
        Timeline timeline(realDevices(), currentDevice().info().backend, experiment);
        StabilityMaps analysis(timeline, StabilityMap::Plane::OfSpring);
        analysis.setWanted(true);
        QTRY_VERIFY_WITH_TIMEOUT(analysis.isReady(), 60'000);
        for (const Pane& pane : experiment->panes()) {
            const StabilityMapPtr map = analysis.mapOf(pane.rule);
            for (int row = 0; row < StabilityMap::size; row += 7) {
                for (int column = row % 5; column < StabilityMap::size; column += 5) {
                    const std::array parameters{1.0, 1.0, 2 * StabilityMap::zetaOf(row)};
                    const double radius =
                        linearMatrix(pane.compiled, parameters, StabilityMap::omegaHOf(column))
                            ->spectralRadius();
                    COMPARE_NEAR(std::exp2(map->at(column, row)), radius,
                                 tolerance(1e-5, 2e-2) * std::max(1.0, radius));
                }
            }
        }
        const StabilityMapPtr verlet = analysis.mapOf(experiment->panes()[1].rule);
        for (int column = 0; column < StabilityMap::size; ++column) {
            QCOMPARE(verlet->at(column, 0) > StabilityMap::neutral, StabilityMap::omegaHOf(column) > 2);
        }
    }

    void warningsSayWhatWouldHoldIt() {
        const ExperimentPtr stiff =
            scene("frame = 1", "kind = 'spring'\nk = 4.1",
                  pane("symplectic-euler") + pane("symplectic-euler", 2) + pane("midpoint"));
        VERIFY_CONTAINS(
            stiff->warningOf(0),
            "(ωh = 2.02), each step multiplies a small swing by 1.37. It would hold with 2 substeps.");
        QCOMPARE(stiff->warningOf(1), QString());
        VERIFY_CONTAINS(stiff->warningOf(2), "No number of substeps would hold it.");
        VERIFY_CONTAINS(scene("frame = 0.9", "kind = 'spring'\ndamping = 0.2")->warningOf(0),
                        "It would hold with 5 substeps.");
        VERIFY_CONTAINS(scene("frame = 1", "kind = 'spring'\ndamping = 1e-5")->warningOf(0),
                        "more than 4096 substeps");
        VERIFY_CONTAINS(scene("frame = 1", "kind = 'pendulum'\ng = 9.81")->warningOf(2), "2 substeps");
        const ExperimentPtr edge =
            scene("frame = 1", "kind = 'spring'\nk = 16", pane("symplectic-euler") + pane("verlet", 2));
        VERIFY_CONTAINS(edge->warningOf(0), "It would hold with 3 substeps.");
        VERIFY_CONTAINS(edge->warningOf(1), "(ωh = 2), small swings grow steadily.");
        QCOMPARE(scene({})->warningOf(0), QString());
    }
};

DRIFTLAB_TEST(AnalysisTest)
#include "analysis_test.moc"
