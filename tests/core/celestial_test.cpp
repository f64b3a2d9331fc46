// Interacting bodies, against published values and against REBOUND.

#include "core/base/text_file.h"
#include "core/io/scene_reader.h"
#include "core/models/bodies/bodies.h"
#include "core/models/bodies/bodies_model.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

ExperimentPtr example(const QString& name, const std::function<void(Scene&)>& change = {}) {
    Scene scene = loadScene(":/lessons/examples/" + name + ".toml")->scene();
    if (change) {
        change(scene);
    }
    return compile(scene);
}

/// The files come from tests/bench/rebound_peer.py, with REBOUND 5.0.1 and the arguments `200 0.01 0.1`.
std::vector<BodySetup> reboundBodies(const QString& name) {
    std::vector<BodySetup> bodies;
    for (const QString& line :
         readTextFile("data/rebound-" + name + ".txt").text.split('\n', Qt::SkipEmptyParts)) {
        const auto at = [&](int column) { return line.section(' ', column, column).toDouble(); };
        bodies.push_back({{}, at(0), {at(1), at(2), at(3)}, {at(4), at(5), at(6)}});
    }
    return bodies;
}

double gapFrom(const State& state, const std::vector<BodySetup>& bodies) {
    double gap = 0;
    for (int body = 0; body < std::ssize(bodies); ++body) {
        gap += distance(bodyOf(state, body, 3), {bodies[body].position, bodies[body].velocity});
    }
    return gap;
}

} // namespace

class CelestialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    // Hairer, Lubich and Wanner, I.2.4.
    void theOuterSolarSystem() {
        const std::vector<std::tuple<QString, double, double>> runs{
            {"explicit-euler", 10, 0.65996}, {"symplectic-euler", 100, 0.025272}, {"verlet", 200, 0.0019575}};
        for (const auto& [method, h, largest] : runs) {
            // Explicit Euler's error only grows, so its frames can hold many steps.
            const double frame = std::max(h, 100.0);
            const PaneSetup only{.method = method, .substeps = static_cast<int>(frame / h)};
            const ExperimentPtr solar = example("32-solar-system", [&](Scene& scene) {
                scene.frame = frame;
                scene.panes = {only};
            });
            COMPARE_NEAR(solar->initialEnergy(), -3.215453183208e-8, 1e-19);
            const int frames = static_cast<int>(200'000 / frame);
            const Block run = runFrames(solar, frames);
            double most = 0;
            for (int i = 0; i <= frames; ++i) {
                most = std::max(most, run.at(i)[0][Quantity::EnergyErrorSize]);
            }
            COMPARE_NEAR(most / largest, 1, tolerance(1e-4, 0.02));
            const State& truth = run.at(frames).back().state;
            COMPARE_NEAR(glm::distance(bodyOf(truth, 1, 3).x, {2.61107957, -5.07952550, -2.24472068}), 0,
                         1e-6);
            COMPARE_NEAR(glm::distance(bodyOf(truth, 5, 3).x, {36.56695070, -13.76768440, -15.04346922}), 0,
                         1e-6);
        }
    }

    void theFigureEightClosesAfterAPeriod() {
        const ExperimentPtr eight = example("34-figure-eight", [](Scene& scene) {
            scene.panes = {{.method = "rk4", .substeps = 20}, {.method = "implicit-midpoint", .substeps = 4}};
        });
        COMPARE_NEAR(eight->initialEnergy(), -1.287141995632, 1e-11);
        const Block run = runFrames(eight, 200);
        const State& start = bodiesOf(*eight).network().start;
        COMPARE_NEAR(distance(run.at(200).back().state, start), 0, 1e-10);
        COMPARE_NEAR(distance(run.at(200)[0].state, start), 0, tolerance(1e-9, 1e-3));
        COMPARE_NEAR(distance(run.at(200)[1].state, start), 0, 5e-3);
        // The implicit midpoint rule keeps what is quadratic.
        COMPARE_NEAR(run.at(200)[1][Quantity::AngularMomentum], 0, tolerance(1e-13, 1e-4));
    }

    // Szebehely and Peters.
    void onlyErrorControlSurvivesThePythagoreanProblem() {
        if (currentPrecision() == Precision::Float32) {
            QSKIP("The close passes need float64.");
        }
        const ExperimentPtr three = example("35-pythagorean");
        const Block run = runFrames(three, 200);
        const std::array<Vector, 3> places{
            {{0.77848041, 0.14139230, 0}, {-2.02509248, 0.09721938, 0}, {1.15298574, -0.16261089, 0}}};
        for (int body = 0; body < 3; ++body) {
            COMPARE_NEAR(glm::distance(bodyOf(run.at(200)[1].state, body, 2).x, places.at(body)), 0, 3e-8);
        }
        QVERIFY(run.at(200)[0][Quantity::EnergyErrorSize] > 0.01);
        VERIFY_CONTAINS(run.at(200)[0].warning, "bodies 4 and 5 pass within");
        QVERIFY(run.at(30)[0].warning.isEmpty());
    }

    void theEnergyOfTheChainComesBackToItsFirstMode() {
        const ExperimentPtr chain = example("36-fput", [](Scene& scene) {
            scene.frame *= 39;
            scene.panes = {{.method = "verlet", .substeps = 8 * 39}};
        });
        const Block run = runFrames(chain, 91);
        const auto firstMode = [&](int frame) {
            State mode;
            for (int body = 1; body < 32; ++body) {
                const State own = bodyOf(run.at(frame)[0].state, body, 1);
                mode.x.x += (own.x.x - 10 * body) * std::sin(body * std::numbers::pi / 32) / 4;
                mode.v.x += own.v.x * std::sin(body * std::numbers::pi / 32) / 4;
            }
            return std::pow(2 * std::sin(std::numbers::pi / 64) * mode.x.x, 2) + mode.v.x * mode.v.x;
        };
        QVERIFY(firstMode(45) < 0.2 * firstMode(0));
        COMPARE_NEAR(firstMode(91) / firstMode(0), 0.978, tolerance(1e-3, 1e-2));
    }

    void theArgonCrystalHasItsPublishedEnergy() {
        const Block run = runFrames(example("37-argon"), 100);
        COMPARE_NEAR(run.at(0)[2][Quantity::Energy], -1260.2, 0.05);
        COMPARE_NEAR(run.at(100)[2][Quantity::EnergyError], 0, 0.003);
        QVERIFY(run.at(100)[0][Quantity::EnergyError] > 0.005);
    }

    void aClusterMovesAsInRebound() {
        Scene cluster =
            scene("frame = 0.1", "kind = 'bodies'\npair_potential = '-m1*m2/sqrt(r^2 + 0.01)'\nbody = [{}]",
                  pane("x += v*h/2; v += accel(x, v)*h; x += v*h/2", 10) + pane("dormand-prince") +
                      QString("tolerance = %1").arg(tolerance(1e-12, 1e-6)))
                ->scene();
        bodiesIn(cluster.system).bodies = reboundBodies("start");
        const Block run = runFrames(compile(cluster), 20);
        COMPARE_NEAR(gapFrom(run.at(20)[0].state, reboundBodies("leapfrog")), 0, tolerance(1e-12, 1e-3));
        COMPARE_NEAR(gapFrom(run.at(20)[1].state, reboundBodies("ias15")), 0, tolerance(1e-8, 0.02));
        COMPARE_NEAR(gapFrom(run.at(20).back().state, reboundBodies("ias15")), 0, 1e-10);
    }
};

DRIFTLAB_TEST(CelestialTest)
#include "celestial_test.moc"
