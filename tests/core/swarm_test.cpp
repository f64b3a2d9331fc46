#include "core/base/text_file.h"
#include "core/io/scene_reader.h"
#include "core/numerics/method.h"
#include "core/swarm/seeding.h"
#include "core/swarm/swarm.h"
#include "tests/support/fake_gpu.h"
#include "tests/support/testing.h"

#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// A swarm on the current device, in the current precision.
struct Flock {
    explicit Flock(const ExperimentPtr& given, Swarm::Use use = Swarm::Use::Seeking)
        : experiment(inCurrentPrecision(given->scene())), run(*experiment, currentDevice(), use) {}

    static ExperimentPtr inCurrentPrecision(Scene scene) {
        scene.precision = currentPrecision();
        return compile(scene);
    }

    std::vector<SwarmReading> at(qint64 frame, const Projection& projection = {}) {
        run.reach(frame);
        return run.read(projection);
    }

    /// The first buffer of a pane.
    std::vector<State> statesAt(qint64 frame, std::size_t pane = 0) {
        run.reach(frame);
        const QByteArray contents = run.contents(pane, 0);
        std::vector<State> states(run.plan().buffers[0].count);
        for (qint64 i = 0; i < std::ssize(states); ++i) {
            states[i] = particleIn(contents, run.shapeOf(pane, 0), i);
        }
        return states;
    }

    ExperimentPtr experiment;
    Swarm run;
};

ExperimentPtr example(const QString& name, qint64 count) {
    Scene scene = loadScene(":/lessons/examples/" + name + ".toml")->scene();
    scene.swarm->count = count;
    return compile(scene);
}

/// 100 pixels to the unit, with the origin in the middle.
Projection overhead() {
    return {{401, 303}, {100, 0, 0, 0, 0, -100, 0, 0, 0, 0, 1, 0, 200.5, 151.5, 0, 1}};
}

} // namespace

class SwarmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void theFountainHasItsReferenceValues() {
        const QString top = "frame = 0.008333333333333333";
        const QString rest =
            pane("symplectic-euler") + "[swarm]\ncount = 300\nposition_spread = 0\nvelocity_spread = 0";
        const ExperimentPtr fountain = scene(top, "kind = 'fountain'\nlifetime = 20", rest);
        const Vector at120(2.82549199004, 3.77930203531, 0.941830663346);
        const Block single = runFrames(fountain, 360);
        COMPARE_NEAR(glm::distance(single.at(120)[0].state.x, at120), 0, tolerance(1e-9, 1e-4));
        COMPARE_NEAR(
            glm::distance(single.at(360)[0].state.x, Vector(6.67907718902, 0.000139070365, 2.22635906301)), 0,
            tolerance(1e-9, 1e-4));
        const ExperimentPtr fast =
            scene(top, "kind = 'fountain'\nvelocity = [100, 0, 0]", pane("symplectic-euler"));
        COMPARE_NEAR(runFrames(fast, 1).at(1)[0].state.x.x, 0.499999832589, tolerance(1e-11, 1e-6));

        // Each particle of the swarm is the single one, delayed until its birth.
        Flock flock(fountain);
        const std::vector<State> states = flock.statesAt(360);
        const QByteArray contents = flock.run.contents(0, 0);
        int living = 0;
        for (qint64 i = 0; i < std::ssize(states); ++i) {
            const bool isAlive = lifeIn(contents, flock.run.plan().buffers[0], i) > 0;
            double nearest = distance(states[i], single.at(0)[0].state);
            for (qint64 frame = 1; frame <= 360 && isAlive; ++frame) {
                nearest = std::min(nearest, distance(states[i], single.at(frame)[0].state));
            }
            COMPARE_NEAR(nearest, 0, tolerance(1e-9, 1e-4));
            living += isAlive ? 1 : 0;
        }
        QVERIFY(living > 30 && living < 90);
        QCOMPARE(flock.at(360)[0].alive, living);
    }

    void theDeadAreRebornAndTheFlowIsSteady() {
        Flock flock(scene("frame = 0.025", "kind = 'fountain'\nlifetime = 1",
                          pane("verlet", 2) + "[swarm]\ncount = 4000"));
        QCOMPARE(flock.at(0)[0].alive, 0);
        for (const qint64 frame : {400, 611}) {
            const SwarmReading reading = flock.at(frame)[0];
            // Alive for 0.75 of the lifetime and dead for 0.0625, on average.
            COMPARE_NEAR(static_cast<double>(reading.alive) / 4000, 0.75 / 0.8125, 0.03);
            QVERIFY(reading.meanEnergy > 38 && reading.meanEnergy < 47);
        }
    }

    void theCapHoldsBackAHugeStep() {
        Scene fountain = example("14-fountain", 2000)->scene();
        fountain.hugeStep = {100, 15};
        const auto speeds = [&] {
            const ExperimentPtr experiment = compile(fountain);
            Flock flock(experiment);
            return std::tuple(flock.at(99)[1].topSpeed, flock.at(100)[1].topSpeed,
                              runFrames(experiment, 101).at(100)[1].state.x.y);
        };
        const auto [before, capped, cappedHeight] = speeds();
        fountain.system.parameters["speed_cap"] = 0;
        const auto [alsoBefore, uncapped, height] = speeds();
        QCOMPARE(alsoBefore, before);
        QVERIFY(capped < 60 && uncapped > 70);
        QVERIFY2(cappedHeight > 300 && cappedHeight < 0.4 * 60 * 15 && height > 2 * cappedHeight,
                 qPrintable(QString::number(height)));
    }

    void aRuleReadsTheTimeInAHugeStep() {
        const ExperimentPtr clock =
            scene("frame = 1", "kind = 'fountain'\nlifetime = 60",
                  pane("v = vec(t, 0, 0)") + "[huge_step]\nframe = 3\nlength = 0.5\n[swarm]\ncount = 500");
        QCOMPARE(runFrames(clock, 3).at(3)[0].state.v.x, 3.0);
        QVERIFY(std::ranges::count(Flock(clock).statesAt(3), Vector(3, 0, 0), &State::v) > 5);
    }

    void thePatchSwellsAsTheorySays() {
        const std::vector<SwarmReading> readings = Flock(example("11-patch-on-a-spring", 1000)).at(100);
        COMPARE_NEAR(readings[0].area / std::pow(1.01, 100), 1, tolerance(1e-10, 1e-4));
        COMPARE_NEAR(readings[1].area, 1, tolerance(1e-10, 1e-4));
        COMPARE_NEAR(readings[2].area, 1, tolerance(1e-10, 1e-4));
    }

    void aPendulumStretchesThePatchAndKeepsItsArea() {
        Flock flock(example("12-patch-on-a-pendulum", 200));
        const std::vector<State> states = flock.statesAt(600, 2);
        for (const auto& [xSign, vSign] :
             {std::pair(1, 1), std::pair(1, -1), std::pair(-1, 1), std::pair(-1, -1)}) {
            QVERIFY(std::ranges::any_of(states, [&, x = xSign, v = vSign](const State& s) {
                return x * s.x.x > 0.5 && v * s.v.x > 0.5;
            }));
        }
        COMPARE_NEAR(flock.at(600)[1].area, 1, 1e-3);
        COMPARE_NEAR(flock.at(600)[2].area, 1, 1e-3);
    }

    void theRingEscapesInTwentySecondsOrHoldsForAnHour() {
        QCOMPARE(Flock(example("13-ring", 5000)).at(1200)[0].escaped, 1.0);
        Flock flock(example("13-ring", 64), Swarm::Use::Forward);
        QCOMPARE(flock.at(300)[0].escaped, 0.0);
        for (qint64 minute = 1; minute <= 60; ++minute) {
            const std::vector<SwarmReading> readings = flock.at(3600 * minute);
            QCOMPARE(readings[1].escaped + readings[2].escaped, 0.0);
        }
    }

    void everyParticleFollowsItsPanesRule() {
        const QString driven = "kind = 'custom'\nacceleration = '-x/length(x)^3 - v/9 + vec(sin(t), "
                               "0)/5'\nposition = [1, 0]\nvelocity = [0, 1]";
        for (const QString& system : {QString("kind = 'orbit'"), QString("kind = 'pendulum'"), driven}) {
            const QString panes = pane("verlet", 3) + pane("yoshida4") + pane("a = x; x = v; v = -a") +
                                  pane("v += accel(x, v)*h");
            Flock flock(scene("frame = 0.05", system, panes + "[swarm]\nshape = 'cloud'\ncount = 131"));
            const std::vector<State> starts = flock.statesAt(0);
            for (std::size_t i = 0; i < 4; ++i) {
                const Pane& setup = flock.experiment->panes()[i];
                const std::vector<State> ends = flock.statesAt(21, i);
                for (std::size_t particle = 0; particle < ends.size(); ++particle) {
                    MethodRunner single(setup.compiled, flock.experiment->parameters(), setup.h);
                    COMPARE_NEAR(
                        distance(single.run(starts[particle], 0, 21 * setup.substeps), ends[particle]), 0,
                        tolerance(1e-12, 1e-4));
                }
            }
        }
    }

    void statisticsAreThoseOfTheParticles() {
        Flock flock(scene({}, "kind = 'spring'\nposition = [0.2, 0]",
                          pane("explicit-euler") + "[swarm]\ncount = 9001\nposition_spread = 1"));
        const std::vector<State> starts = flock.statesAt(0);
        const std::vector<State> states = flock.statesAt(100);
        double sum = 0;
        double squares = 0;
        double topSpeed = 0;
        qint64 inView = 0;
        for (const State& state : states) {
            const double energy = std::pow(distance(state, {}), 2) / 2;
            sum += energy;
            squares += energy * energy;
            topSpeed = std::max(topSpeed, glm::length(state.v));
            inView += std::abs(state.x.x) < 2.005 && std::abs(state.x.y) < 0.505 ? 1 : 0;
        }
        Projection strip = overhead();
        strip.size.setHeight(101);
        strip.matrix[3][1] = 50.5;
        const SwarmReading reading = flock.at(100, strip)[0];
        COMPARE_NEAR(reading.meanEnergy, sum / 9001, tolerance(1e-12, 1e-5));
        COMPARE_NEAR(reading.energySpread, std::sqrt(squares / 9001 - std::pow(sum / 9001, 2)),
                     tolerance(1e-12, 1e-5));
        COMPARE_NEAR(reading.topSpeed, topSpeed, tolerance(1e-12, 1e-5));
        QVERIFY(inView < 8500 && std::abs(reading.inView - inView) <= 1);
        // Every amplitude grows by 1.01^(n/2), which passes 2 at step 140.
        QCOMPARE(flock.at(139)[0].escaped, 0.0);
        QCOMPARE(flock.at(140)[0].escaped, 1.0);
        QVERIFY(starts != states);
    }

    void eachParticleEscapesByItsOwnStart() {
        Flock flock(scene({}, "kind = 'orbit'", pane("x += 0.1*x/length(x)") + "[swarm]\ncount = 5000"));
        const std::vector<State> starts = flock.statesAt(0);
        for (const qint64 frame : {8, 10, 12}) {
            const auto expected = std::ranges::count_if(starts, [&](const State& start) {
                return glm::length(start.x) < 0.1 * static_cast<double>(frame);
            });
            QVERIFY(frame != 10 || (expected > 1000 && expected < 4000));
            COMPARE_NEAR(flock.at(frame)[0].escaped * 5000, static_cast<double>(expected), 1.5);
        }
    }

    void aParticleIsDrawnWhereItIs() {
        Flock flock(scene({}, "kind = 'spring'\nposition = [1, 0.5]",
                          pane("verlet") + "[swarm]\ncount = 1\nposition_spread = 0"));
        const QByteArray tones = flock.at(0, overhead())[0].tones;
        QCOMPARE(tones.size() - tones.count('\0'), 9);
        QVERIFY(tones[100 * 401 + 299] != 0 && tones[102 * 401 + 301] != 0);
    }

    void divergedParticlesHaveEscapedAndAreNotDrawn() {
        const SwarmReading reading =
            Flock(scene("frame = 1", "kind = 'spring'", pane("explicit-euler") + "[swarm]\ncount = 200"))
                .at(3000, overhead())[0];
        QCOMPARE(reading.escaped, 1.0);
        QCOMPARE(reading.inView, 0);
        QVERIFY(std::isnan(reading.meanEnergy) && std::isnan(reading.area));
    }

    void theRouteToAFrameChangesNoBit() {
        const QString loops =
            "[[pane]]\nmethod = 'verlet'\nloop = { kind = 'variable', jitter = 0.3 }\n[swarm]\ncount = 300";
        Scene fountain = example("14-fountain", 700)->scene();
        fountain.hugeStep = {32, 4};
        for (const ExperimentPtr& experiment :
             {example("13-ring", 700), example("12-patch-on-a-pendulum", 700), compile(fountain),
              scene("frame = 0.01", "kind = 'orbit'", loops)}) {
            const std::size_t last = experiment->panes().size() - 1;
            Flock straight(experiment, Swarm::Use::Forward);
            const std::vector<State> expected = straight.statesAt(301, last);
            Flock wandering(experiment);
            std::mt19937 random(5);
            for (qint64 frame = 0; frame < 60; frame += 1 + static_cast<qint64>(random() % 3)) {
                wandering.run.reach(frame);
            }
            for (const qint64 frame : {700, 33, 302, 301}) {
                wandering.run.approach(900);
                wandering.run.reach(frame);
            }
            QVERIFY(wandering.statesAt(301, last) == expected);
            const SwarmReading one = straight.at(301, overhead())[last];
            const SwarmReading other = wandering.at(301, overhead())[last];
            QVERIFY(one.tones == other.tones && one.meanEnergy == other.meanEnergy &&
                    one.energySpread == other.energySpread);
            QVERIFY(wandering.run.bytes() <=
                    wandering.run.plan().birthBytes +
                        wandering.run.plan().stateBytes * (1 + SwarmPlan::mostCheckpoints));
        }
    }

    void twoDevicesShareOneBudget() {
        // The swarm takes 4 MB, and each checkpoint 3 MB of the 3.5 MB that they may have.
        FakeGpus gpus({{.backend = Backend::Vulkan, .isHardwareGpu = true, .memory = 14'000'000}});
        Scene ring = example("13-ring", 62'500)->scene();
        ring.precision = Precision::Float32;
        ring.panes.assign(3, {.method = "symplectic-euler"});
        const ExperimentPtr experiment = compile(ring);
        const auto windows = gpus.openGpu(Backend::Vulkan);
        const auto exports = gpus.openGpu(Backend::Vulkan);
        std::optional<Swarm> shown(std::in_place, *experiment, *windows, Swarm::Use::Seeking);
        Swarm exported(*experiment, *exports, Swarm::Use::Seeking);
        shown->reach(16);
        exported.reach(16);
        QCOMPARE(shown->bytes() + exported.bytes(), 11'000'000);
        const auto third = [&] { Swarm(*experiment, *exports, Swarm::Use::Forward).reach(0); };
        VERIFY_CONTAINS(errorFrom(third), "the most that fit are 46\u202f875");
        shown.reset();
        QCOMPARE(errorFrom(third), "no error");
    }

    // More than 65 535 groups of 128, in five buffers, the last of them not a whole number of groups.
    void aLargeOddCountIsAllThere() {
        constexpr qint64 count = 65'536 * 128 + 77;
        Flock flock(
            scene({}, "kind = 'spring'",
                  pane("explicit-euler") + "[swarm]\nshape = 'cloud'\ncount = " + QString::number(count)),
            Swarm::Use::Forward);
        QCOMPARE(flock.run.plan().buffers.size(), 5U);
        const double energy = flock.at(0)[0].meanEnergy;
        const BufferShape& layout = flock.run.plan().buffers.back();
        const State last = particleIn(flock.run.contents(0, 4), layout, 76);
        const SwarmReading reading = flock.at(2, overhead())[0];
        QCOMPARE(reading.alive, count);
        QCOMPARE(reading.inView, count);
        COMPARE_NEAR(reading.meanEnergy / energy, 1.01 * 1.01, tolerance(1e-12, 1e-6));
        COMPARE_NEAR(distance(particleIn(flock.run.contents(0, 4), layout, 76), {}) / distance(last, {}),
                     1.01, 1e-6);
    }
};

DRIFTLAB_TEST(SwarmTest)
#include "swarm_test.moc"
