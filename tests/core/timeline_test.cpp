#include "core/timeline/player.h"
#include "tests/support/fake_gpu.h"
#include "tests/support/testing.h"

#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

ExperimentPtr inCurrentPrecision(const ExperimentPtr& experiment) {
    Scene edited = experiment->scene();
    edited.precision = currentPrecision();
    return compile(edited);
}

/// A timeline on the device of the current row.
struct Rig {
    explicit Rig(const ExperimentPtr& experiment)
        : timeline(realDevices(), currentDevice().info().backend, inCurrentPrecision(experiment)) {
        settle(timeline);
    }

    std::vector<State> states() const {
        settle(timeline);
        std::vector<State> all;
        for (const PaneMoment& moment : timeline.snapshot().panes) {
            all.push_back(moment.sample.state);
        }
        return all;
    }

    std::vector<State> statesAt(qint64 frame) {
        timeline.seek({frame});
        return states();
    }

    Timeline timeline;
};

std::vector<State> straightRun(const ExperimentPtr& experiment, qint64 frames) {
    const Block run = runFrames(experiment, frames);
    std::vector<State> all;
    all.reserve(run.trackCount);
    for (std::size_t pane = 0; pane + 1 < run.trackCount; ++pane) {
        all.push_back(run.at(frames)[pane].state);
    }
    return all;
}

ExperimentPtr orbit() {
    return scene("frame = 0.01", "kind = 'orbit'",
                 pane("explicit-euler") + pane("symplectic-euler", 2) + pane("verlet", 3));
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }

    void playbackChangesNoBit() {
        const std::vector<State> expected = straightRun(orbit(), 1000);
        std::mt19937 random(1);
        Rig rig(orbit());
        QCOMPARE(rig.timeline.deviceStatus()->device.backend, currentDevice().info().backend);
        for (const auto& [speed, hertz, jitter] :
             {std::tuple(0.25, 30.0, 0.0), std::tuple(1.0, 144.0, 0.0), std::tuple(4.0, 60.0, 0.9)}) {
            rig.timeline.setExperiment(rig.timeline.experiment());
            rig.timeline.reset();
            Player player(rig.timeline);
            player.setSpeed(speed);
            while (rig.timeline.cursor().frame < 1000) {
                player.advance(std::uniform_real_distribution(1 - jitter, 1 + jitter)(random) / hertz);
                QCoreApplication::processEvents();
            }
            QVERIFY(rig.statesAt(1000) == expected);
        }
    }

    void goingBackIsExact() {
        Rig rig(orbit());
        const std::vector<State> start = rig.states();
        rig.timeline.stepFrames(1);
        QVERIFY(rig.states() != start);
        rig.timeline.stepFrames(-1);
        QVERIFY(rig.states() == start);
        for (const qint64 frame : {20'000, 777, 19'999, 256, 255}) {
            QVERIFY(rig.statesAt(frame) == straightRun(orbit(), frame));
        }
    }

    void aSubstepShowsEachPanesLastCompletedStep() {
        Rig rig(orbit());
        const auto stepsDone = [&] {
            settle(rig.timeline);
            const std::vector<PaneMoment>& panes = rig.timeline.snapshot().panes;
            return std::array{panes[0].substep, panes[1].substep, panes[2].substep};
        };
        rig.timeline.stepSubstep(2, 1);
        QCOMPARE(stepsDone(), (std::array{0, 0, 1}));
        rig.timeline.stepSubstep(1, 1);
        QCOMPARE(stepsDone(), (std::array{0, 1, 1}));
        QCOMPARE(rig.timeline.snapshot().panes[1].time, 0.005);
        QVERIFY(rig.states()[1] == straightRun(scene("frame = 0.005", "kind = 'orbit'"), 1)[1]);
        rig.timeline.stepSubstep(2, -1);
        QCOMPARE(rig.timeline.cursor(), (Cursor{0, 1, 3}));
        rig.timeline.stepSubstep(0, 1);
        QCOMPARE(rig.timeline.cursor(), Cursor{1});
    }

    void onlyPlaybackInterpolates() {
        Rig rig(scene({}));
        const double next = rig.statesAt(1)[1].x.x;
        rig.timeline.reset();
        Player player(rig.timeline);
        player.setPlaying(true);
        player.advance(0.25 / 30);
        COMPARE_NEAR(rig.timeline.snapshot().panes[1].drawn.x.x, 0.75 + 0.25 * next, 1e-12);
        QCOMPARE(rig.states()[1].x.x, 1.0);
        player.setPlaying(false);
        QCOMPARE(rig.timeline.snapshot().panes[1].drawn.x.x, 1.0);
    }

    void aStallIsDroppedAndNoticed() {
        Rig rig(scene({}));
        rig.statesAt(1);
        Player player(rig.timeline);
        player.advance(10);
        QCOMPARE(rig.timeline.cursor().frame, 1 + 7);
        QVERIFY(player.isBehind());
        for (int tick = 0; tick < 120; ++tick) {
            player.advance(1.0 / 60);
        }
        QCOMPARE(rig.timeline.cursor().frame, 1 + 7 + 60);
        QVERIFY(!player.isBehind());
    }

    void aRestartRevivesEverything() {
        Rig rig(scene("frame = 1\nrestart_every = 1100"));
        const std::vector<State> early = rig.statesAt(5);
        rig.statesAt(1099);
        QVERIFY(!rig.timeline.snapshot().panes[0].sample.isLive());
        QVERIFY(rig.statesAt(qint64{1100} * 900'000 + 5) == early);
        QCOMPARE(rig.timeline.snapshot().panes[0].ghost->x.x, std::cos(5));
    }

    void anEditKeepsTheCursorUnlessItMovesTheStart() {
        Rig rig(scene({}));
        rig.statesAt(500);
        rig.timeline.setExperiment(inCurrentPrecision(scene({}, "kind = 'spring'\nk = 3")));
        const ExperimentPtr stiffer = inCurrentPrecision(scene({}, "kind = 'spring'\nk = 2"));
        rig.timeline.setExperiment(stiffer);
        QVERIFY(rig.states() == straightRun(stiffer, 500));
        rig.timeline.setExperiment(inCurrentPrecision(scene({}, "kind = 'spring'\nposition = 2")));
        settle(rig.timeline);
        QCOMPARE(rig.timeline.snapshot().cursor, Cursor{});
        QCOMPARE(rig.timeline.snapshot().panes[0].sample[Quantity::Energy], 2.0);
    }

    void aLongComputationShowsProgressAndStops() {
        Rig rig(scene({}));
        rig.timeline.seek({maxFrames});
        QTRY_VERIFY(rig.timeline.progress() > 1e-5);
        rig.timeline.stopComputing();
        settle(rig.timeline);
        QVERIFY(rig.timeline.cursor().frame >= 10'000 && rig.timeline.cursor().frame < maxFrames);
    }

    void theCpuTakesOverFromALostDevice() {
        FakeGpus gpus({{Backend::Vulkan, "doomed", true, true}});
        Timeline timeline(gpus, {}, inCurrentPrecision(orbit()));
        settle(timeline);
        QCOMPARE(timeline.deviceStatus()->device.name, "doomed");
        gpus.loseAll();
        timeline.seek({3000});
        settle(timeline);
        QCOMPARE(timeline.deviceStatus()->device.backend, Backend::Cpu);
        VERIFY_CONTAINS(timeline.deviceStatus()->notice, "unplugged");
        COMPARE_NEAR(distance(timeline.snapshot().panes[2].sample.state, straightRun(orbit(), 3000)[2]), 0,
                     tolerance(1e-9, 2e-3));
    }

    void aSpikeSurvivesAMillionFramesAndFiftyZooms() {
        // x is 1 only after the step that starts at t = 765 432.
        const ExperimentPtr spike =
            scene("frame = 1", "kind = 'spring'\nposition = 0", pane("x = t == 765432"));
        Rig rig(spike);
        ChartData analysis(rig.timeline);
        rig.timeline.seek({1'000'000});
        double reach = 1e6;
        for (int zoom = 0; zoom <= 50; ++zoom) {
            settle(rig.timeline, &analysis);
            const Summary& summary = *analysis.plot().summary;
            QVERIFY(summary.bucketCount() <= Summary::maxBuckets);
            QCOMPARE(summary.at(summary.bucketOf(765'433), 0, Quantity::Displacement).most, 1.0);
            reach *= zoom == 0 ? 0.02 : 0.85;
            analysis.setZoom({765'433 - std::llround(reach), 765'433 + std::llround(reach)});
        }
        QCOMPARE(analysis.plot().summary->framesPerBucket(), 1);
    }

    void memoryIsFixed() {
        const ExperimentPtr experiment = scene({}, "kind = 'spring'", pane("verlet"));
        const Engine engine{experiment.get(), &currentDevice(), currentPrecision()};
        History history(engine);
        while (history.lastFrame() < 600'000) {
            history.advance(engine, history.nearest(600'000), 600'000);
        }
        QVERIFY(history.checkpointCount() <= History::maxCheckpoints);
        const Checkpoint& thinned = history.nearest(1000);
        QCOMPARE(thinned.frame, 512);
        QVERIFY(thinned.tracks[0].state == straightRun(experiment, 512)[0]);
    }
};

DRIFTLAB_TEST(TimelineTest)
#include "timeline_test.moc"
