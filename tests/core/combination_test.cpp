#include "core/compiler/method_runner.h"
#include "core/scene/refusals.h"
#include "core/swarm/seeding.h"
#include "core/swarm/swarm.h"
#include "core/timeline/block.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// A system that meets its wall within the frames that are run.
struct Specimen {
    QString system;
    QString wall;
    Features features; ///< Those by which it is refused something.
    /// The others share a model with one that does, and each kernel takes a software GPU a second.
    bool runsOnGpus = true;
};

std::map<QString, Specimen> specimens() {
    const QString line = "at = [0.9]\nnormal = [1]";
    const QString plane = "at = [0, -0.1]\nnormal = [0, 1]";
    return {{"spring", {"kind = 'spring'\nposition = [1]\nvelocity = [-1]", line}},
            {"pendulum", {"kind = 'pendulum'\nposition = [1]\nvelocity = [-1]", line, {}, false}},
            {"orbit", {"kind = 'orbit'\nposition = [1, 0]\nvelocity = [0, -1]", plane, {}, false}},
            {"custom", {forceSystem("-x^3 + cos(t)", "1", "-1"), line, {}, false}},
            {"double-pendulum", {"kind = 'double-pendulum'", plane, {Feature::CurvedSpace}, false}},
            {"equations",
             {equationsSystem("a' = b\\nb' = -sin(a)", "a = 1, b = 0"), plane, {Feature::NoVelocity}}},
            {"bodies",
             {"kind = 'bodies'\npair_potential = '-m1*m2/r'\n"
              "[[system.body]]\nposition = [0, 1]\npinned = true\n"
              "[[system.body]]\nposition = [1, 0]\nvelocity = [0, -1]\nmass = 0.5\n"
              "[[system.body]]\nposition = [-1, 0.5]\nvelocity = [0.2, 0]\n"
              "[[system.link]]\nbetween = [1, 2]\nk = 3\ndamping = 0.1",
              plane}},
            {"rope",
             {"kind = 'bodies'\nacceleration = 'vec(0, -2)'\n"
              "[[system.group]]\nshape = 'chain'\ncount = 130\nposition = [0, 0]\nalong = [13, 0]\nk = 0.2",
              plane,
              {Feature::ManyElements, Feature::LargeStep}}}};
}

constexpr qint64 framesRun = 20;
constexpr double frameLength = 0.02;
constexpr qint64 hugeFrame = 10;
constexpr double hugeLength = 0.3;

/// The lines that follow a pane's method.
std::map<QString, std::pair<QString, Features>> schedules() {
    return {
        {"even", {"substeps = 2", {}}},
        {"huge step", {"substeps = 2\n[huge_step]\nframe = 10\nlength = 0.3", {Feature::HugeStep}}},
        {"fixed loop", {"[pane.loop]\nkind = 'fixed'\nstep = 0.01\ndisplay_rate = 30", {Feature::GameLoop}}},
        {"variable loop", {"[pane.loop]\nkind = 'variable'\ndisplay_rate = 100", {Feature::GameLoop}}},
        {"tolerance", {"tolerance = 1e-9", {Feature::Tolerance}}}};
}

/// Steps the rule by hand, with no device, schedule or driver. Every step but a huge one has the length 0.01.
State plainRun(const Experiment& experiment, const State& start, qint64 steps) {
    constexpr double h = 0.01;
    const CompiledMethod method = compileRule(experiment.panes()[0].rule, experiment.dynamics());
    MethodRunner runner(method, experiment.parameters(), h);
    StateVector state = runner.start(start, 0);
    for (qint64 step = 1; step <= steps; ++step) {
        state = runner.step(state, static_cast<double>(step - 1) * h);
        if (experiment.scene().hugeStep && step == 2 * hugeFrame) {
            state = MethodRunner(method, experiment.parameters(), hugeLength)
                        .step(state, hugeFrame * frameLength);
        }
    }
    return method.layout.motionOf(state);
}

/// Empty if a state is where a plain run from a start ends.
QString missOf(const Experiment& experiment, const State& start, const State& end, qint64 steps) {
    // Chosen steps cannot be taken by hand, so they are held to the true motion.
    const bool isChosen = experiment.hasErrorControl();
    const State expected = isChosen ? experiment.solution().flow(start, 0, framesRun * frameLength).value()
                                    : plainRun(experiment, start, steps);
    const double allowed = isChosen ? 1e-5 : 1e-10;
    return distance(end, expected) <= allowed ? QString() : missText(distance(end, expected), 0, allowed);
}

QString swarmMiss(const Experiment& experiment, Device& on, qint64 steps) {
    Swarm swarm(experiment, on, Swarm::Use::Forward);
    swarm.reach(0);
    const QByteArray births = swarm.contents(0, 0);
    swarm.reach(framesRun);
    const QByteArray ends = swarm.contents(0, 0);
    const BufferShape shape = swarm.shapeOf(0, 0);
    Observables observables(experiment);
    double energy = 0;
    QString misses;
    for (qint64 copy = 0; copy < shape.count; ++copy) {
        const State start = particleIn(births, shape, copy);
        const State end = particleIn(ends, shape, copy);
        misses += start == experiment.scene().system.initial ? "a copy has no start of its own"
                                                             : missOf(experiment, start, end, steps);
        energy += observables.observe(end, 0)[Quantity::Energy] / static_cast<double>(shape.count);
    }
    if (const double mean = swarm.read()[0].meanEnergy;
        std::isnan(mean) != std::isnan(energy) || std::abs(mean - energy) > 1e-12) {
        misses += "the mean energy: " + missText(mean, energy, 1e-12);
    }
    return misses;
}

} // namespace

class CombinationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachMatchesAPlainRunOrIsRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("schedule");
        QTest::addColumn<bool>("hasWall");
        QTest::addColumn<bool>("hasSwarm");
        for (const auto& [name, specimen] : specimens()) {
            for (const auto& [schedule, lines] : schedules()) {
                for (int extras = 0; extras < 4; ++extras) {
                    const QString row = name + ", " + schedule +
                                        QStringList{"", ", wall", ", swarm", ", wall, swarm"}[extras];
                    QTest::newRow(qPrintable(row)) << name << schedule << (extras % 2 == 1) << (extras >= 2);
                }
            }
        }
    }

    void eachMatchesAPlainRunOrIsRefused() {
        QFETCH(const QString, name);
        QFETCH(const QString, schedule);
        QFETCH(const bool, hasWall);
        QFETCH(const bool, hasSwarm);
        const Specimen specimen = specimens().at(name);
        auto [lines, features] = schedules().at(schedule);
        features.insert(specimen.features.begin(), specimen.features.end());
        QString system = specimen.system;
        if (hasWall) {
            system += "\n[[system.wall]]\nbounce = 0.8\n" + specimen.wall;
            features.insert(Feature::Walls);
        }
        if (hasSwarm) {
            lines += "\n[swarm]\nshape = 'cloud'\ncount = 3\nposition_spread = 0.01\nvelocity_spread = 0.01";
            features.insert(Feature::Swarm);
        }
        const QString method = features.contains(Feature::NoVelocity) ? "heun" : "verlet";
        const auto read = [&, paneLines = lines] {
            return scene("frame = 0.02\nprecision = 'f64'", system,
                         "[[pane]]\nmethod = '" + method + "'\n" + paneLines);
        };
        if (const std::optional<Refusal> refusal = refusalOf(features)) {
            VERIFY_CONTAINS(errorFrom(read), refusal->reason);
            return;
        }

        const ExperimentPtr experiment = read();
        const State& start = experiment->scene().system.initial;
        for (const Backend backend :
             specimen.runsOnGpus ? backendsUnderTest(Precision::Float64) : std::vector{Backend::Cpu}) {
            Playthrough playthrough(Engine{experiment.get(), &device(backend)});
            playthrough.play(framesRun);
            const PaneRun& run = playthrough.panes()[0];
            const qint64 steps = std::llround(run.schedule.time() / 0.01);
            QVERIFY(steps >= 36);
            QCOMPARE(missOf(*experiment, start, experiment->dynamics().layout.motionOf(run.state), steps),
                     QString());
            QCOMPARE(hasSwarm ? swarmMiss(*experiment, device(backend), steps) : QString(), QString());
        }
        if (hasWall) {
            Scene open = experiment->scene();
            open.system.walls.clear();
            QVERIFY(distance(plainRun(*compile(open), start, 36), plainRun(*experiment, start, 36)) > 0.1);
        }
    }

    void theRefusalsAreThese() {
        using enum Feature;
        std::set<std::pair<Feature, Feature>> listed;
        for (const Refusal& refusal : refusals()) {
            listed.emplace(refusal.refused, refusal.beside);
        }
        const std::set<std::pair<Feature, Feature>> expected{
            {Walls, NoVelocity},   {Walls, CurvedSpace}, {HugeStep, GameLoop},      {Tolerance, GameLoop},
            {Tolerance, HugeStep}, {Tolerance, Memory},  {Tolerance, ManyElements}, {Swarm, LargeStep}};
        QVERIFY(listed == expected);

        const auto errorOf = [](const QString& system, const QString& rest) {
            return errorFrom([&] { scene({}, system, rest); });
        };
        const QString huge = "\n[huge_step]\nframe = 1\nlength = 1";
        const QString spring = "kind = 'spring'";
        VERIFY_CONTAINS(errorOf(spring, pane("verlet") + "[pane.loop]" + huge), "a stall takes the place");
        VERIFY_CONTAINS(errorOf(spring, controlled("rk4", 1e-6) + "[pane.loop]"), "chooses its own steps");
        VERIFY_CONTAINS(errorOf(spring, controlled("rk4", 1e-6) + huge), "chooses its own steps");
        VERIFY_CONTAINS(errorOf(spring, controlled("leapfrog", 1e-6)), "a method with memory");
        const QString chain = "kind = 'bodies'\n[[system.group]]\nshape = 'chain'\ncount = 12\nposition = "
                              "[0, 0]\nalong = [1, 0]";
        QCOMPARE(errorOf(chain, pane("verlet") + "[swarm]"), "no error");
        VERIFY_CONTAINS(errorOf(chain, controlled("rk4", 1e-6) + "[swarm]"), "a swarm is for a few bodies");
        VERIFY_CONTAINS(errorOf(chain, pane("position-based") + "iterations = 1000\n[swarm]"),
                        "a swarm is for a few bodies");
    }

    void aSwarmOfBodiesSolvesAndProjects() {
        for (const QString method : {"implicit-euler", "position-based", "leapfrog"}) {
            const ExperimentPtr experiment =
                scene("frame = 0.02\nprecision = 'f64'", specimens().at("bodies").system,
                      pane(method, 2) + "[swarm]\ncount = 3");
            for (const Backend backend : backendsUnderTest(Precision::Float64)) {
                QCOMPARE(swarmMiss(*experiment, device(backend), 2 * framesRun), QString());
            }
        }
    }

    void theTruthTakesTheHugeStepToo() {
        const QString huge = pane("rk4") + "[huge_step]\nframe = 3\nlength = 2";
        const Block spring = runOnCpu(scene("frame = 0.1", "kind = 'spring'", huge), 5);
        COMPARE_NEAR(spring.at(2).back().state.x.x, std::cos(0.2), 1e-14);
        COMPARE_NEAR(spring.at(3).back().state.x.x, std::cos(2.3), 1e-14);
        COMPARE_NEAR(spring.at(5).back().state.x.x, std::cos(2.5), 1e-14);
        // The step takes no time on the timeline, so the clock goes from 0.3 to 2.3, and then on from 0.3.
        const Block driven = runOnCpu(scene("frame = 0.1", forceSystem("t + 0*x", "0", "0"), huge), 5);
        COMPARE_NEAR(driven.at(5).back().state.v.x, (2.3 * 2.3 + 0.5 * 0.5 - 0.3 * 0.3) / 2, 1e-11);
        COMPARE_NEAR(driven.at(5)[0][Quantity::Distance], 0, 1e-11);
    }

    void theTruthBouncesOffWalls() {
        // With a wall at its point of rest, a spring's position is |cos t|.
        const Block spring = runOnCpu(
            scene("frame = 0.1", "kind = 'spring'\n[[system.wall]]\nat = [0]\nnormal = [1]", pane("verlet")),
            50);
        COMPARE_NEAR(spring.at(20).back().state.x.x, -std::cos(2.0), 1e-10);
        COMPARE_NEAR(spring.at(50).back().state.x.x, std::cos(5.0), 1e-10);

        // Two bodies that ignore each other fall from 0.5 and 2, and bounce at t = 1 and t = 2.
        const Block falling =
            runOnCpu(scene("frame = 0.1",
                           "kind = 'bodies'\nacceleration = 'vec(0, -1)'\n"
                           "[[system.body]]\nposition = [0, 0.5]\n[[system.body]]\nposition = [1, 2]\n"
                           "[[system.wall]]\nat = [0, 0]\nnormal = [0, 1]\nbounce = 0.5",
                           pane("verlet")),
                     35);
        COMPARE_NEAR(falling.at(15).back().state.x.y, 0.125, 1e-10);
        COMPARE_NEAR(bodyOf(falling.at(30).back().state, 1, 2).x.y, 0.5, 1e-10);
        // The first has come to rest at t = 3.
        QVERIFY(falling.at(35).back().isLive());
        COMPARE_NEAR(falling.at(35).back().state.x.y, 0, 1e-10);

        // A wall that is never reached leaves the fountain's closed form.
        const QString far = "kind = 'fountain'\n[[system.wall]]\nat = [100, 0, 0]\nnormal = [-1, 0, 0]";
        const Block walled = runOnCpu(scene("frame = 0.025", far, pane("verlet")), 140);
        const Block open = runOnCpu(scene("frame = 0.025", "kind = 'fountain'", pane("verlet")), 140);
        for (const qint64 frame : {60, 100, 140}) {
            COMPARE_NEAR(distance(walled.at(frame).back().state, open.at(frame).back().state), 0, 1e-6);
        }
    }

    void mortalParticlesChooseTheirSteps() {
        const QString rest = "[swarm]\ncount = 200";
        const auto readingOf = [&](const QString& panes, Backend backend) {
            const ExperimentPtr experiment =
                scene("frame = 0.05\nprecision = 'f64'", "kind = 'fountain'\nlifetime = 1", panes + rest);
            Swarm swarm(*experiment, device(backend), Swarm::Use::Forward);
            swarm.reach(50);
            return swarm.read()[0];
        };
        // None lives to reach the floor, and both age once a frame.
        const SwarmReading even = readingOf(pane("rk4"), Backend::Cpu);
        for (const Backend backend : backendsUnderTest(Precision::Float64)) {
            const SwarmReading chosen = readingOf(controlled("rk4", 1e-9), backend);
            QCOMPARE(chosen.alive, even.alive);
            COMPARE_NEAR(chosen.meanEnergy, even.meanEnergy, 1e-5);
        }
    }

    void aSwarmIsBinnedInThePlaneThatIsShown() {
        const ExperimentPtr experiment =
            scene({}, "kind = 'spring'\nposition = [1, 2]\nvelocity = [3, 0]",
                  pane("verlet") + "[swarm]\ncount = 10\nposition_spread = 0\nvelocity_spread = 0");
        for (const Backend backend : backendsUnderTest()) {
            Swarm swarm(*experiment, device(backend), Swarm::Use::Forward);
            swarm.reach(0);
            for (const bool isPhasePlane : {false, true}) {
                const QByteArray tones = swarm.read({{8, 8}, glm::dmat4(1), isPhasePlane})[0].tones;
                const auto darkest = std::ranges::max_element(
                    tones, {}, [](char tone) { return static_cast<unsigned char>(tone); });
                QCOMPARE(darkest - tones.begin(), 8 * (isPhasePlane ? 3 : 2) + 1);
            }
        }
    }
};

DRIFTLAB_TEST(CombinationTest)
#include "combination_test.moc"
