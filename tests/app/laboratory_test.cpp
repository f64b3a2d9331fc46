#include "app/charts/chart_canvas.h"
#include "app/panes/pane_painter.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "tests/support/fake_gpu.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPushButton>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QString example(const QString& name) {
    return ":/lessons/examples/" + name + ".toml";
}

} // namespace

class LaboratoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSwarmIsDrawnPlottedAndSteppedBackExactly() {
        WindowDriver driver;
        driver.press(Qt::Key_W);
        driver.type("count", "20000");
        driver.type("Frame", "100");
        QCOMPARE(paneReadout(driver.shown(), 0).first, "area ×2.705");
        QVERIFY(pixelsOf(driver.find<PaneCanvas>({}, 1), paletteColour(1)) > 1000);
        const TimeChart& chart = *driver.find<ChartCanvas>()->chart();
        QCOMPARE(chart.kind().id, "area");
        VERIFY_CONTAINS(chart.valuesAt(50).at(1), "1.644");

        const QByteArray tones = driver.shown().swarm->panes[2].tones;
        driver.press(Qt::Key_Right);
        QVERIFY(driver.shown().swarm->panes[2].tones != tones);
        driver.press(Qt::Key_Left);
        QVERIFY(driver.shown().swarm->panes[2].tones == tones);
        driver.press(Qt::Key_W);
        QVERIFY(!driver.shown().swarm);
        QCOMPARE(driver.find<ChartCanvas>()->kindId(), "energy");
    }

    void aSwarmPlaysAndALongReplayCanBeCancelled() {
        WindowDriver driver(realDevices(), example("13-ring"));
        driver.bench.player.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(driver.shown().cursor.frame > 20, 60'000);
        QCOMPARE(driver.shown().swarm->frame, driver.shown().cursor.frame);
        driver.bench.player.setPlaying(false);
        driver.bench.document.edit({}, [](Scene& scene) { scene.panes[0].substeps = 4096; });
        driver.bench.timeline.seek({100'000});
        QTRY_VERIFY_WITH_TIMEOUT(driver.bench.timeline.isOverdue(), 60'000);
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.shown().cursor.frame < 100'000);
    }

    void aSwarmBeyondTheDevicesMemoryIsRefusedAndTheSceneGoesOn() {
        FakeGpus gpus(
            {{.backend = Backend::Vulkan, .name = "Tiny", .isHardwareGpu = true, .memory = 7'200'000}});
        WindowDriver driver(gpus, example("13-ring"));
        QCOMPARE(driver.shown().swarm->count, 100'000);
        driver.type("count", "100001");
        VERIFY_CONTAINS(driver.message(), "Tiny has 0.0072 GB for it; the most that fit are 100\u202f000");
        driver.press(Qt::Key_Right);
        QVERIFY(!driver.shown().swarm && driver.shown().cursor.frame == 1);
        driver.type("count", "2e7");
        VERIFY_CONTAINS(driver.message(), "limit of 16777216");
    }

    void theFountainTurnsAndTakesAHugeStep() {
        WindowDriver driver(realDevices(), example("14-fountain"));
        driver.type("count", "5000");
        driver.type("Frame", "200");
        const QByteArray front = driver.shown().swarm->panes[0].tones;
        driver.drag(driver.find<PaneCanvas>(), {20, 20}, {90, 50});
        QVERIFY(driver.bench.explainer.views().camera.yaw < 0 &&
                driver.shown().swarm->panes[0].tones != front);
        QCOMPARE(driver.shown().cursor.frame, 200);

        driver.click(driver.find<QPushButton>("huge_step"), {5, 5});
        QCOMPARE(driver.shown().cursor.frame, 201);
        const double capped = driver.shown().swarm->panes[1].meanEnergy;
        driver.press(Qt::Key_X);
        const SwarmReading& uncapped = driver.shown().swarm->panes[1];
        QVERIFY(uncapped.meanEnergy > 2 * capped);
        QVERIFY2(uncapped.inView > uncapped.alive * 9 / 10, qPrintable(QString::number(uncapped.inView)));
        QVERIFY(readScene(writeScene(driver.scene()), "saved")->scene() == driver.scene());
        driver.press(Qt::Key_H);
        QVERIFY(!driver.scene().hugeStep && driver.shown().swarm->panes[1].meanEnergy < capped);
    }

    void shortLivedParticlesOutliveAHugeStep() {
        WindowDriver driver(realDevices(), example("14-fountain"));
        driver.type("count", "5000");
        driver.type("lifetime", "5");
        driver.type("Frame", "200");
        driver.press(Qt::Key_H);
        VERIFY_CONTAINS(driver.message(), "lifetime is now 23 s");
        const double capped = driver.shown().swarm->panes[1].meanEnergy;
        driver.press(Qt::Key_X);
        QVERIFY(driver.shown().swarm->panes[1].meanEnergy > 2 * capped);
    }

    void switchingBackRestoresWhatWasSet() {
        WindowDriver driver(realDevices(), example("14-fountain"));
        driver.type("count", "500");
        driver.type("speed_cap", "25");
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_W, Qt::Key_O}) {
            const Scene before = driver.scene();
            driver.press(key);
            QVERIFY(driver.scene() != before);
            driver.press(key);
            QVERIFY(driver.scene() == before);
        }
        driver.press(Qt::Key_O);
        driver.type("display_rate", "144");
        driver.press(Qt::Key_O);
        driver.press(Qt::Key_O);
        QCOMPARE(driver.scene().panes[0].loop->displayRate, 144.0);
    }

    void eachPaneHasItsOwnLoop() {
        WindowDriver driver;
        driver.press(Qt::Key_O);
        driver.press(Qt::Key_2);
        driver.type("display_rate", "144");
        driver.type("Time", "2");
        QCOMPARE(driver.scene().panes[0].loop->displayRate, 60.0);
        QCOMPARE(driver.shown().panes[0].sample[Quantity::StepsInFrame], 2.0);
        QCOMPARE(driver.shown().panes[1].sample[Quantity::StepsInFrame], 1.0);
        driver.type("jitter", "2");
        VERIFY_CONTAINS(driver.message(), "limit of 0.9");
        for (const Qt::Key key :
             {Qt::Key_I, Qt::Key_P, Qt::Key_S, Qt::Key_M, Qt::Key_T, Qt::Key_W, Qt::Key_Left}) {
            driver.press(key);
        }
        QCOMPARE(driver.shown().swarm->frame, 1439);
    }

    void wrongSettingsNameTheirLine() {
        const auto errorIn = [](const QString& system, const QString& rest) {
            return errorFrom([&] { scene({}, system, rest); });
        };
        VERIFY_CONTAINS(errorIn("kind = 'orbit'", "[swarm]\nshape = 'patch'"), "test.toml:5");
        VERIFY_CONTAINS(errorIn("kind = 'orbit'", "[swarm]\ncount = 17000000"), "16777216");
        VERIFY_CONTAINS(errorIn("kind = 'spring'", "[swarm]\nshape = 'rng'"), "ring");
        VERIFY_CONTAINS(errorIn("kind = 'spring'", pane("verlet") + "[pane.loop]\nstep = 0"), "test.toml:8");
        VERIFY_CONTAINS(errorIn("kind = 'spring'", "[huge_step]\nframe = 1\nlength = -2"), "test.toml:6");
        VERIFY_CONTAINS(errorIn("kind = 'fountain'\nposition = [0, 1]", {}), "3 dimensions");
        VERIFY_CONTAINS(errorIn("kind = 'fountain'\nfloor = 2", {}), "under the floor");
    }

    void theFountainsGhostIsTheLimitOfSmallSteps() {
        const ExperimentPtr fine = scene("frame = 0.5", "kind = 'fountain'", pane("verlet", 4096));
        const Block block = computeBlock({fine.get(), &device(Backend::Cpu)},
                                         {0, Observables(*fine).start(Precision::Float64)}, 12);
        QVERIFY(block.at(2)[0][Quantity::Distance] < 1e-8);
        QVERIFY(block.at(4)[0][Quantity::Distance] < 5e-3);
        QVERIFY(block.at(12).back().state.v == Vector(0));
    }

    void theCommandLineRunsSwarmsLoopsAndTheBenchmark() {
        const Executable program;
        const Executable::Outcome swarm =
            program.run("simulate --swarm --every 60 " + example("11-patch-on-a-spring"));
        QCOMPARE(swarm.lines().size(), 10);
        COMPARE_NEAR(swarm.lines()[7].section(',', -1).toDouble(), 2.704813829, 1e-3);
        const Executable::Outcome loops =
            program.run("simulate --frames 720 --every 720 " + example("15-frame-rates"));
        QVERIFY(loops.lines().first().endsWith("status,steps,simulated_t") &&
                loops.lines().last().endsWith("ok,120,1"));
        QCOMPARE(loops.lines()[7].mid(1), loops.lines()[8].mid(1));

        const Executable::Outcome bench = program.run("bench --json --particles 3000 --steps 100");
        QCOMPARE(bench.status, 0);
        const QJsonObject figures = QJsonDocument::fromJson(bench.out.toUtf8()).object();
        QVERIFY(figures["steps"][1]["steps_per_second"].toDouble() > 0 &&
                figures["steps"][1]["error"].toDouble(1) < 1e-4);
        // The starts, and three panes of Verlet, which keeps a third vector.
        QCOMPARE(figures["frames"][2]["bytes"].toInt(), 3000 * (16 + 3 * 24));
    }
};

DRIFTLAB_TEST(LaboratoryTest)
#include "laboratory_test.moc"
