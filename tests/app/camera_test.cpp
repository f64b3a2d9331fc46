// What the pictures have in view, by themselves and under the mouse and keys.
#include "app/menus/export_commands.h"
#include "app/panes/pane_grid.h"
#include "app/panes/readout.h"
#include "core/io/scene_reader.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"

#include <QNativeGestureEvent>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// A scene's framing at a frame, with no window.
struct Framed {
    Framed(const ExperimentPtr& experiment, qint64 frame)
        : timeline(realDevices(), Backend::Cpu, experiment) {
        seek(frame);
        rig.jump(timeline.snapshot(), {});
    }

    void seek(qint64 frame) {
        timeline.seek({frame});
        awaitUntil([this] { return timeline.isReady() && timeline.snapshot().hasAllPaths; });
    }

    [[nodiscard]] const Box& box() const { return rig.framing().box; }
    [[nodiscard]] bool showsBody(std::size_t pane) const {
        const Vector point =
            makeScenery(*timeline.experiment(), View::Motion)->pointOf(timeline.snapshot().panes[pane].drawn);
        return box().contains({point, point});
    }

    Timeline timeline;
    CameraRig rig;
};

ExperimentPtr exampleScene(const QString& name) {
    return loadScene(":/lessons/examples/" + name + ".toml");
}

double scaleOf(const PaneCanvas* canvas) {
    return canvas->scenery()->viewport().scale().y();
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectileIsFramedByItsFlight() {
        const ExperimentPtr thrown =
            scene("frame = 0.05", "kind = 'custom'\nacceleration = 'vec(0,-9.81) - "
                                  "0.05*length(v)*v'\nposition = [0, 0]\nvelocity = [10, 10]");
        for (const qint64 frame : {0, 40}) {
            const Framed framed(thrown, frame);
            QVERIFY(framed.box().reach() > 3 && framed.box().reach() < 20 && framed.showsBody(0));
        }
    }

    void aBounceFillsThePaneThoughTheReferenceFallsOn() {
        const ExperimentPtr bounce =
            scene("frame = 0.02", "kind = 'custom'\nacceleration = '-10'\npotential = '10*x'\nposition = 2",
                  pane("v = select(x < 0, abs(v), v); v += accel(x, v)*h; x += v*h"));
        for (const qint64 frame : {0, 100, 1000}) {
            const Framed framed(bounce, frame);
            QVERIFY2(framed.box().least.y > -0.5 && framed.box().most.y < 2.5 && framed.showsBody(0),
                     qPrintable(QString::number(frame)));
        }
    }

    void aRunnerIsKeptInViewAtOneScale() {
        const ExperimentPtr chase =
            scene("frame = 0.002\nframes_per_second = 500",
                  "kind = 'custom'\nacceleration = '-100*(x - 5*t) - 20*v'\nposition = 0",
                  pane("verlet") + "loop.kind = 'fixed'");
        const Framed early(chase, 10'000);
        const Framed late(chase, 60'000);
        QVERIFY(early.showsBody(0) && late.showsBody(0));
        COMPARE_NEAR(late.box().reach() / early.box().reach(), 1, 0.05);
    }

    void aRunawayIsFollowedUntilTheOthersCouldNotBeRead() {
        const Framed early(exampleScene("01-spring"), 180);
        QVERIFY(early.box().reach() > 2.3 && early.showsBody(0));
        const Framed late(exampleScene("01-spring"), 500);
        QVERIFY(late.box().reach() < 3.2 && !late.showsBody(0) && late.showsBody(2));
    }

    void aPaneThatHasExplodedSaysSoAndKeepsItsLastPicture() {
        WindowDriver ui;
        const auto pictureAt = [&](const QString& frame) {
            ui.type("Frame", frame);
            auto* canvas = ui.find<PaneCanvas>();
            return pixelsOf(canvas->grab(canvas->picture().toRect()).toImage(), paletteColour(0));
        };
        const int soon = pictureAt("2000");
        QCOMPARE(energyReadout(ui.shown(), 0), "exploded at frame 926");
        QVERIFY(soon > 300 && ui.shown().panes[0].sample.isLive());
        COMPARE_NEAR(pictureAt("30000"), soon, 0.1 * soon);
        ui.type("Frame", "925");
        VERIFY_CONTAINS(energyReadout(ui.shown(), 0), "energy error");
    }

    void aPaneThatKeepsUpWithATrueRunawayHasNotExploded() {
        const Framed framed(scene("frame = 0.1",
                                  "kind = 'custom'\nacceleration = 'x'\npotential = '-x^2/2'\nposition = 1",
                                  pane("verlet")),
                            220);
        const Sample& sample = framed.timeline.snapshot().panes[0].sample;
        QVERIFY(sample[Quantity::EnergyError] > 1e4 && !sample.explodedAt);
    }

    void theCameraMovesSmoothlyAndMostlyRests() {
        Framed framed(exampleScene("03-circular-orbit"), 0);
        int rests = 0;
        for (qint64 frame = 1; frame <= 900; ++frame) {
            const double before = framed.box().reach();
            framed.seek(frame);
            framed.rig.advance(framed.timeline.snapshot(), {}, 1.0 / 30);
            COMPARE_NEAR(framed.box().reach() / before, 1, 0.05);
            QVERIFY(framed.showsBody(0));
            rests += framed.box().reach() == before ? 1 : 0;
        }
        QVERIFY(rests > 900 / 2);
    }

    void aTrailHasTheStepsThatWereTakenAndTheTrueCurve() {
        const Framed framed(scene("frame = 1", "kind = 'orbit'", pane("verlet", 4)), 3);
        const Framed fine(scene("frame = 0.25", "kind = 'orbit'", pane("verlet")), 12);
        const Trail& trail = framed.timeline.snapshot().trails[0];
        QVERIFY(trail.hasEveryStep && trail.points.size() == 13);
        QVERIFY(std::ranges::equal(trail.points, fine.timeline.snapshot().trails[0].points, {},
                                   &Trail::Point::state, &Trail::Point::state));
        const std::vector<Trail::Point>& truth = framed.timeline.snapshot().trails[1].points;
        QVERIFY(truth.size() > 20);
        COMPARE_NEAR(truth[5].state.x.x, std::cos(3 - truth[5].age), 1e-12);
    }

    void theTrueCurveAndASweptPathTouchTheWall() {
        const Framed framed(
            scene("frame = 0.1",
                  "kind = 'custom'\nacceleration = 'vec(0, 0)'\nposition = [-4.5, 0]\nvelocity = [10, 1]\n"
                  "wall = [{at = [0, 0], normal = [-1, 0]}]",
                  pane("verlet") + "contact = 'swept'"),
            8);
        for (const Trail& trail : framed.timeline.snapshot().trails) {
            const State nearest =
                std::ranges::max(trail.points, {}, [](const auto& point) { return point.state.x.x; }).state;
            COMPARE_NEAR(glm::distance(nearest.x, Vector(0, 0.45, 0)), 0, 0.01);
        }
    }

    // The curve is held to the reference halfway between its own points.
    void theTrueCurveFollowsTheJumpsOfVanDerPol() {
        const ExperimentPtr experiment = exampleScene("26-van-der-pol");
        const Framed framed(experiment, 200);
        const std::vector<Trail::Point>& points = framed.timeline.snapshot().trails.back().points;
        QVERIFY(std::ranges::all_of(points, [&](const Trail::Point& point) {
            return framed.box().contains({point.state.x, point.state.x});
        }));
        for (std::size_t i = 1; i < points.size(); ++i) {
            const double half = (points[i - 1].age - points[i].age) / 2 * experiment->scene().frame;
            const State middle = experiment->solution().flow(points[i - 1].state, 0, half).value();
            COMPARE_NEAR(distance(middle, mix(points[i - 1].state, points[i].state, 0.5)), 0, 0.3);
        }
    }

    void aTrailLastsAndIsTheSameHoweverItWasReached() {
        const Executable folder;
        folder.write("a.toml",
                     "frame = 0.05\n[system]\nkind = 'orbit'\nposition = [0.4, 0]\nvelocity = [0, 2]\n" +
                         pane("verlet"));
        WindowDriver ui(realDevices(), folder.path("a.toml"));
        ui.bench.explainer.set(&Views::camera, Camera().showing(Box::around(Vector(0), {2, 2, 0})));
        const auto inkAt = [&](const QString& frame) {
            ui.type("Frame", frame);
            return pixelsOf(ui.find<PaneCanvas>(), mixed(paletteColour(2), colours::paper, 0.45));
        };
        const int threeLaps = inkAt("377");
        const int added = inkAt("3770");
        QVERIFY(added > 4 * threeLaps);
        inkAt("5000");
        COMPARE_NEAR(inkAt("3770"), added, added / 50.0);
    }

    void theMouseZoomsAboutThePointerPansAndFits() {
        for (const char* name : {"01-spring", "03-circular-orbit", "07-pendulum", "08-double-well"}) {
            WindowDriver ui(realDevices(), QString(":/lessons/examples/%1.toml").arg(name));
            auto* canvas = ui.find<PaneCanvas>({}, 1);
            const QPointF pointer(30, 100);
            const Vector under = canvas->scenery()->viewport().unproject(pointer, Vector(0));
            const double scale = scaleOf(canvas);
            ui.scroll(canvas, pointer, 2);
            COMPARE_NEAR(scaleOf(ui.find<PaneCanvas>({}, 2)) / scale, 1.44, 1e-9);
            COMPARE_NEAR(lengthOf(canvas->scenery()->viewport().place(under) - pointer), 0, 1e-6);
            ui.drag(canvas, pointer, pointer + QPointF(20, 30));
            COMPARE_NEAR(lengthOf(canvas->scenery()->viewport().place(under) - pointer - QPointF(20, 30)), 0,
                         1e-6);
            QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2,
                                      pointer, pointer, pointer, std::log(2.0), {});
            QApplication::sendEvent(canvas, &pinch);
            COMPARE_NEAR(scaleOf(canvas) / scale, 2.88, 1e-9);
            QTest::mouseDClick(canvas, Qt::LeftButton, {}, pointer.toPoint());
            ui.settle();
            COMPARE_NEAR(scaleOf(canvas) / scale, 1, 0.06);
        }
    }

    void keysZoomPanTurnAndFollow() {
        WindowDriver ui(realDevices(), ":/lessons/examples/03-circular-orbit.toml");
        const Camera& camera = ui.bench.explainer.views().camera;
        const auto* canvas = ui.find<PaneCanvas>();
        const double scale = scaleOf(canvas);
        ui.press(Qt::Key_Plus);
        COMPARE_NEAR(scaleOf(canvas) / scale, 1.25, 1e-9);
        const double left = camera.bounds->least.x;
        ui.press(Qt::CTRL | Qt::Key_Right);
        QVERIFY(camera.bounds->least.x > left && camera.yaw == Camera().yaw);
        ui.press(Qt::Key_A);
        ui.type("Frame", "500");
        COMPARE_NEAR(
            lengthOf(canvas->scenery()->place(ui.shown().panes[0].drawn) -
                     canvas->scenery()->viewport().place(canvas->scenery()->viewport().box().centre())),
            0, 1e-6);
        QVERIFY(camera.follows);
        ui.bench.document.edit({}, [](Scene& scene) { scene.system.dimension = 3; });
        QVERIFY(camera.isAutomatic());
        ui.press(Qt::CTRL | Qt::Key_Left);
        QVERIFY(camera.yaw > Camera().yaw && !camera.bounds);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Left);
        QVERIFY(camera.bounds);
        ui.press(Qt::Key_0);
        QVERIFY(camera.isAutomatic());
    }

    void anOverlayHasEveryMethodInOneLargePictureAndAnExportKeepsIt() {
        const Executable folder;
        WindowDriver ui(realDevices(), ":/lessons/examples/04-eccentric-orbit.toml");
        ui.type("Frame", "200");
        const double width = ui.find<PaneCanvas>()->picture().width();
        ui.press(Qt::Key_V);
        PaneCanvas& shared = ui.window.findChild<PaneGrid*>()->selectedPicture();
        QVERIFY(shared.picture().width() > 1.8 * width);
        for (int pane = 0; pane < 3; ++pane) {
            QVERIFY(pixelsOf(&shared, paletteColour(pane)) > 100);
        }
        ui.scroll(&shared, {100, 100}, 1);
        ui.press(Qt::Key_D);
        auto* exports = ui.window.findChild<ExportCommands*>();
        ExportRequest request = exports->shown();
        request.path = folder.path("a.png");
        exports->start(request);
        QTRY_VERIFY_WITH_TIMEOUT(!exports->isBusy(), 60'000);
        QVERIFY(bookmarkIn(request.path).views == ui.bench.explainer.views());
    }
};

DRIFTLAB_TEST(CameraTest)
#include "camera_test.moc"
