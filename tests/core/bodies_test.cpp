// Pairs and links on every device, against closed forms and plain sums.

#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "core/models/bodies/bodies.h"
#include "core/models/bodies/bodies_model.h"
#include "core/models/bodies/body_edits.h"
#include "core/numerics/method.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

ExperimentPtr bodies(const QString& system, const QString& panes = {}, double frame = 0.1) {
    return scene(QString("frame = %1").arg(frame), "kind = 'bodies'\n" + system, panes);
}

/// Bodies that touch nothing. With them there are too many for one work group.
QString bystanders() {
    return "\ngroup = [{shape = 'chain', count = 130, position = 50, along = 130, k = 0}]";
}

QString rope(int count) {
    return QString("acceleration = 'vec(0, -10)'\npotential = '10*x.y'\n"
                   "group = [{shape = 'chain', count = %1, along = [%2, 0], mass = 0.05, k = 5000, pinned = "
                   "'first'}]")
        .arg(count)
        .arg(0.1 * (count - 1));
}

} // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void everyMethodMovesALinkedBodyAsItDoesTheSpring() {
        const QString link =
            "body = [{position = -5, pinned = true}, {position = 1}]\nlink = [{between = [1, 2], rest = 5}]";
        for (const QString& method : methodIds()) {
            // It solves the link, and on the spring there is none to solve.
            const QString twin = method == "position-based" ? "implicit-euler" : method;
            const State single = runFrames(scene({}, "kind = 'spring'", pane(twin)), 10).at(10)[0].state;
            for (const QString& others : {QString(), bystanders()}) {
                const State all = runFrames(bodies(link + others, pane(method)), 10).at(10)[0].state;
                QVERIFY2(distance(bodyOf(all, 1, 1), single) < tolerance(1e-12, 1e-4),
                         qPrintable(method + others));
                QCOMPARE(bodyOf(all, 0, 1), (State{{-5, 0, 0}}));
            }
        }
    }

    // The counts lie on both sides of a work group, of a tile and of a part.
    void theForceIsTheSlopeOfThePairPotential() {
        for (const int count : {2, 128, 129, 1100}) {
            const ExperimentPtr cluster =
                bodies(QString("pair_potential = '-m1*m2/sqrt(r^2 + 0.01)'\nbody = [{mass = 3, position = "
                               "[2, 0, 1]}]\ngroup = [{shape = 'cluster', count = %1}]")
                           .arg(std::max(count - 1, 2)),
                       pane("v = accel(x, v)*h"), 1);
            const Network& network = bodiesOf(*cluster).network();
            const State pulled = runFrames(cluster, 1).at(1)[0].state;
            for (int body = 0; body < network.count(); body += 1 + count / 30) {
                Vector sum(0);
                for (int other = 0; other < network.count(); ++other) {
                    const Vector way = bodyOf(network.start, other, 3).x - bodyOf(network.start, body, 3).x;
                    sum += network.masses[other] * std::pow(glm::dot(way, way) + 0.01, -1.5) * way;
                }
                COMPARE_NEAR(glm::distance(bodyOf(pulled, body, 3).v, sum), 0, tolerance(1e-12, 2e-5));
            }
        }
    }

    // The CPU takes a pair once for both its bodies. Here neither mass is a mere factor of the force, and the
    // groups of bodies have more than one block.
    void bothBodiesOfAPairFeelTheirOwnShare() {
        const ExperimentPtr crowd =
            bodies("pair_potential = '-1/sqrt(r^2 + 0.01 + m1*m2)'\nbody = [{mass = 3, position = [2, 0]}]\n"
                   "group = [{shape = 'disc', count = 2200, mass = 1}, "
                   "{shape = 'disc', count = 2001, mass = 100, position = [1, 1]}]",
                   pane("v = accel(x, v)*h"), 1);
        const Network& network = bodiesOf(*crowd).network();
        const State pulled = runFrames(crowd, 1).at(1)[0].state;
        for (int body = 0; body < network.count(); body += 191) {
            Vector force(0);
            double size = 0;
            for (int other = 0; other < network.count(); ++other) {
                const Vector way = bodyOf(network.start, other, 2).x - bodyOf(network.start, body, 2).x;
                const double masses = network.masses[body] * network.masses[other];
                const Vector share = std::pow(glm::dot(way, way) + 0.01 + masses, -1.5) * way;
                force += share;
                size += glm::length(share);
            }
            COMPARE_NEAR(glm::distance(network.masses[body] * bodyOf(pulled, body, 2).v, force) / size, 0,
                         tolerance(1e-13, 1e-5));
        }
    }

    void verletKeepsTheMomentaOfACluster() {
        const Block run = runFrames(bodies("pair_potential = '-m1*m2/sqrt(r^2 + 0.04)'\n"
                                           "group = [{shape = 'disc', count = 200, velocity = [0.5, 0]}]",
                                           pane("verlet") + pane("explicit-euler"), 0.02),
                                    20);
        COMPARE_NEAR(run.at(20)[0][Quantity::Momentum], 0.5, tolerance(1e-13, 1e-5));
        const double spin = run.at(0)[0][Quantity::AngularMomentum];
        COMPARE_NEAR(run.at(20)[0][Quantity::AngularMomentum], spin, tolerance(1e-13, 1e-5));
        COMPARE_NEAR(run.at(20)[0][Quantity::EnergyError], 0, 1e-3);
        QVERIFY(run.at(20)[1][Quantity::AngularMomentum] > 1.002 * spin);
    }

    void aReplayKeepsItsBits() {
        for (const int count : {20, 140}) {
            const ExperimentPtr hanging = bodies("pair_potential = '1e-4/r'\n" + rope(count),
                                                 pane("verlet", 8) + pane("position-based") +
                                                     "iterations = 3\n" + pane("implicit-euler"),
                                                 0.01);
            const Block whole = runFrames(hanging, 6);
            const Block again =
                computeBlock({hanging.get(), &currentDevice(), currentPrecision()}, whole.checkpoint(3), 3);
            for (std::size_t pane = 0; pane < 3; ++pane) {
                QVERIFY(whole.at(6)[pane].isLive());
                QCOMPARE(again.at(6)[pane].state, whole.at(6)[pane].state);
            }
        }
    }

    // Link n carries the weight of the bodies below it.
    void aHangingRopeSettlesAtHookesStretch() {
        const Block run = runFrames(
            bodies("acceleration = 'vec(0, -10) - 5*v'\n"
                   "group = [{shape = 'chain', count = 5, along = [0, -4], k = 1000, pinned = 'first'}]",
                   pane("implicit-euler") + pane("position-based", 4) + "iterations = 40\n" +
                       pane("verlet", 10)),
            60);
        for (std::size_t pane = 0; pane < 3; ++pane) {
            COMPARE_NEAR(bodyOf(run.at(60)[pane].state, 4, 2).x.y, -4 - (1 + 2 + 3 + 4) * 10 / 1000.0,
                         tolerance(1e-6, 1e-4));
        }
    }

    void implicitEulerSolvesAClothAsTheCpuDoes() {
        const ExperimentPtr cloth =
            bodies("acceleration = 'vec(0, -10, 0)'\n"
                   "group = [{shape = 'sheet', count = 144, mass = 0.007, k = 50, pinned = 'ends'}]",
                   pane("implicit-euler"), 0.016);
        const State exact = computeBlock({cloth.get(), &device(Backend::Cpu), Precision::Float64},
                                         {0, Observables(*cloth).start(Precision::Float64)}, 8)
                                .at(8)[0]
                                .state;
        const State own = runFrames(cloth, 8).at(8)[0].state;
        // The far edge has not yet felt the pins: it falls g h² n(n + 1)/2.
        COMPARE_NEAR(bodyOf(exact, 138, 3).x.y, -10 * 0.016 * 0.016 * 36, 2e-3);
        COMPARE_NEAR(distance(own, exact), 0, tolerance(1e-9, 0.02));
    }

    // A hardware GPU takes it in one work group.
    void aLargeClothMovesAsOnTheCpu() {
        const ExperimentPtr cloth =
            bodies("acceleration = 'vec(0, -10, 0)'\n"
                   "group = [{shape = 'sheet', count = 900, mass = 0.007, k = 50, pinned = 'ends'}]",
                   pane("implicit-euler") + pane("xpbd") + "iterations = 3\n" + pane("verlet", 4), 0.016);
        const Block exact = runOnCpu(cloth, 3);
        const Block own = runFrames(cloth, 3);
        for (std::size_t pane = 0; pane < 3; ++pane) {
            COMPARE_NEAR(distance(own.at(3)[pane].state, exact.at(3)[pane].state), 0, tolerance(1e-9, 0.01));
        }
    }

    void theDeviceSumsTheEnergyOfACrowd() {
        constexpr int count = 1301;
        const ExperimentPtr stars =
            bodies("pair_potential = '-m1*m2/sqrt(r^2 + 0.01)'\ngroup = [{shape = 'cluster', count = 1301}]",
                   pane("verlet"), 0.01);
        const Sample last = runFrames(stars, 4).at(4)[0];
        double energy = 0;
        for (int body = 0; body < count; ++body) {
            const State own = bodyOf(last.state, body, 3);
            energy += glm::dot(own.v, own.v) / (2 * count);
            for (int other = 0; other < body; ++other) {
                energy -= 1 / std::hypot(glm::distance(own.x, bodyOf(last.state, other, 3).x), 0.1) /
                          (count * count);
            }
        }
        COMPARE_NEAR(last[Quantity::Energy], energy, tolerance(1e-12, 1e-5));

        // The same comes back when only one body and the sums do.
        Playthrough playthrough(Engine{stars.get(), &currentDevice(), currentPrecision()});
        playthrough.play(4, {}, {2, 7});
        const PaneRun& run = playthrough.panes()[0];
        QCOMPARE(Layout::motionIn(run.state, 3), bodyOf(last.state, 7, 3));
        QCOMPARE(run.sums, last.run.sums);
    }

    void theWarningNamesTheSubstepsThatHoldARope() {
        const ExperimentPtr hanging = bodies(rope(21),
                                             pane("symplectic-euler", 5) + pane("symplectic-euler", 6) +
                                                 pane("implicit-euler") + pane("xpbd"),
                                             1 / 60.0);
        VERIFY_CONTAINS(hanging->warningOf(0), "stiffest link");
        VERIFY_CONTAINS(hanging->warningOf(0), "6 substeps");
        const Block run = runFrames(hanging, 60);
        QVERIFY(!(run.at(60)[0][Quantity::EnergyErrorSize] < 100));
        for (std::size_t pane = 1; pane < 4; ++pane) {
            QVERIFY(!hanging->warningOf(pane).contains("stiffest link"));
            QVERIFY(glm::length(bodyOf(run.at(60)[pane].state, 20, 2).x) < 4);
        }
    }

    void underJitterTheWarningIsOfTheLongestStepAndPromisesNothing() {
        const auto warningWith = [](double jitter) {
            const QString loop = QString("loop = {kind = 'variable', jitter = %1}\n").arg(jitter);
            return bodies(rope(6), pane("symplectic-euler", 6) + loop)->warningOf(0);
        };
        QCOMPARE(warningWith(0), QString());
        VERIFY_CONTAINS(warningWith(0.5), "at least 8 substeps, and steps that vary may grow");
    }

    void eachBodyBouncesOffAWall() {
        for (const QString& others : {QString(), bystanders()}) {
            const Block run =
                runFrames(bodies("body = [{position = 1.45, velocity = -10}, {position = 3, velocity = -1}]\n"
                                 "wall = [{at = 0, normal = 1, bounce = 0.5}]" +
                                     others,
                                 pane("verlet") + "contact = 'swept'"),
                          3);
            COMPARE_NEAR(distance(bodyOf(run.at(3)[0].state, 0, 1), {{0.775, 0, 0}, {5, 0, 0}}), 0,
                         tolerance(1e-12, 1e-4));
            COMPARE_NEAR(bodyOf(run.at(3)[0].state, 1, 1).x.x, 2.7, 1e-6);
        }
    }

    void mistakesAreNamed() {
        const QString two = "body = [{name = 'a', position = 0}, {name = 'b', position = 1}]\n";
        const std::vector<std::pair<QString, QString>> cases{
            {"", "there are no bodies"},
            {"body = [{position = 1}, {position = 1}]", "bodies 1 and 2 start in the same place"},
            {"body = [{mass = 0}]", "`mass`"},
            {"body = [{position = [0, 1]}, {position = [1, 5, 2]}]", "decimal comma"},
            {two + "link = [{between = [1, 3]}]", "there is no body 3"},
            {two + "link = [{between = ['a', 'c']}]", "`c`"},
            {two + "link = [{between = [2, 2]}]", "to itself"},
            {two + "pair_potential = 'm1/r'", "change places"},
            {"pair_potential = '1/r'\ngroup = [{shape = 'disc', count = 262145}]",
             "limit with a `pair_potential`"},
            {"group = [{shape = 'sheet', count = 360000}]", "links, and the limit is"},
            {"group = [{shape = 'disc', count = 129}]\n" + pane("rk45") + "tolerance = 1e-6",
             "up to 128 bodies"},
            {two + "[swarm]\nshape = 'ring'", "is a cloud"},
        };
        for (const auto& entry : cases) {
            VERIFY_CONTAINS(errorFrom([&] { bodies(entry.first); }), entry.second);
        }
    }

    void editsKeepTheOtherBodiesAndLinks() {
        ExperimentPtr now = bodies(rope(5));
        const auto edit = [&](const auto& change, const auto&... arguments) {
            Scene scene = now->scene();
            change(bodiesIn(scene.system), bodiesOf(*now).network(), arguments...);
            now = readScene(writeScene(scene), "edited.toml");
            QCOMPARE(now->scene().system.own, scene.system.own);
        };
        const auto network = [&]() -> const Network& { return bodiesOf(*now).network(); };
        edit(addBody, Vector(0, 1, 0));
        edit(toggleLink, 0, 5);
        QVERIFY(areLinked(network(), 5, 0) && network().isPinned[1]);
        edit(moveBody, 3, Vector(0.2, -1, 0));
        edit(deleteBody, 2);
        edit(pinBody, 4, true);
        QCOMPARE(network().isPinned, (std::vector{false, true, false, false, true}));
        QCOMPARE(bodyOf(network().start, 2, 2).x, Vector(0.2, -1, 0));
        QCOMPARE(network().links.size(), 3U);
        QVERIFY(areLinked(network(), 0, 4) && areLinked(network(), 2, 3) && !areLinked(network(), 1, 2));
        edit(toggleLink, 3, 2);
        QVERIFY(!areLinked(network(), 2, 3));
    }

    void theLargestClusterHasNoTwoBodiesInOnePlace() {
        const ExperimentPtr experiment =
            scene("", "kind = 'bodies'\ngroup = [{shape = 'cluster', count = 262144}]", pane("verlet"));
        QCOMPARE(bodiesOf(*experiment).count(), maxPairedBodies);
    }

    void mistakesOfTheFileSayWhereThingsGo() {
        const auto errorIn = [](const QString& rest) {
            return errorFrom([&] { readScene("[system]\nkind = 'bodies'\n" + rest, "a.toml"); });
        };
        const QString body = "\n[[system.body]]\nposition = [0.0, 0.0]\n";
        VERIFY_CONTAINS(errorIn("pair_potential = '-gravity/r'" + body), "a value in `parameters`");
        VERIFY_CONTAINS(errorIn("potential = 'm1*m2'" + body), "goes in `pair_potential`");
        VERIFY_CONTAINS(errorIn("[[body]]"), "write [[system.body]]");
        VERIFY_CONTAINS(errorIn(body + "[[pane]]\nselected = 1"), "directly under [system]");
        VERIFY_CONTAINS(errorIn("parameters = {G = 4*pi^2}"), "write the value");
        VERIFY_CONTAINS(errorIn("[system.body]\n[system.body]"), "double brackets");
    }
};

DRIFTLAB_TEST(BodiesTest)
#include "bodies_test.moc"
#include "core/run/playthrough.h"
