// Interacting bodies, in the real window and on the command line.

#include "app/models/bodies/bodies_scenery.h"
#include "app/models/bodies/body_rows.h"
#include "app/workbench/recovery.h"
#include "core/models/bodies/body_edits.h"
#include "tests/support/crash.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include "core/io/scene_reader.h"
#include "core/models/bodies/bodies_model.h"
#include <QMenu>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const Network& networkOf(const WindowDriver& ui) {
    return bodiesOf(*ui.shown().experiment).network();
}

QPointF placeOf(const WindowDriver& ui, int body) {
    return static_cast<const BodiesScenery&>(*ui.find<PaneCanvas>()->scenery())
        .placeOf(ui.shown().panes[0].drawn, body);
}

void chooseAt(WindowDriver& ui, QPointF point, const QString& text) {
    ui.click(ui.find<PaneCanvas>(), point, Qt::RightButton);
    auto* menu = ui.find<QMenu>();
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(found != actions.end(), qPrintable(text));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    ui.settle();
}

} // namespace

class BodiesWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bodiesAreEditedByMouseAndEachEditIsUndone() {
        WindowDriver ui;
        ui.openExample("Figure eight");
        ui.type("Frame", "0");
        const Scene before = ui.scene();
        chooseAt(ui, placeOf(ui, 2) - QPointF(0, 40), "Add a body here");
        QCOMPARE(networkOf(ui).count(), 4);
        chooseAt(ui, placeOf(ui, 3), "Pin");
        chooseAt(ui, placeOf(ui, 0), "Link to body 4");
        const QPointF target = placeOf(ui, 1) + QPointF(10, 30);
        ui.drag(ui.find<PaneCanvas>(), placeOf(ui, 1), target);
        QVERIFY(QLineF(placeOf(ui, 1), target).length() < 3);
        chooseAt(ui, placeOf(ui, 2), "Delete the body");
        QCOMPARE(networkOf(ui).isPinned, (std::vector{false, false, true}));
        QCOMPARE(networkOf(ui).links.size(), 1U);
        for (int edit = 0; edit < 5; ++edit) {
            QVERIFY(ui.scene() != before);
            ui.press(QKeySequence::Undo);
        }
        QVERIFY(ui.scene() == before);
    }

    void aRopeIsStiffenedAsAWholeAfterAnEditAndKeepsItsFraming() {
        WindowDriver ui;
        ui.openExample("Rope");
        ui.type("Frame", "0");
        const QPointF end = placeOf(ui, 20);
        chooseAt(ui, end + QPointF(0, 40), "Add a body here");
        QVERIFY(ui.bench.explainer.views().camera.bounds);
        QVERIFY(QLineF(placeOf(ui, 21), end).length() < 3);
        chooseAt(ui, end, "Pin");
        ui.type("links.k", "7");
        QVERIFY(
            std::ranges::all_of(networkOf(ui).links, [](const Link& link) { return link.stiffness == 7; }));
        ui.type("link", "5");
        QCOMPARE(networkOf(ui).links.size(), 21U);
        QCOMPARE(ui.window.focusWidget(), &ui.window);
    }

    void everyViewOpensOnFewBodiesAndOnMany() {
        WindowDriver ui;
        for (const QString title : {"Outer solar system", "Rope", "Disc galaxy"}) {
            ui.openExample(title);
            ui.type("Frame", "3");
            const State third = ui.shown().panes[2].sample.state;
            for (const Qt::Key key : {Qt::Key_I, Qt::Key_P, Qt::Key_M, Qt::Key_V, Qt::Key_A, Qt::Key_W}) {
                ui.press(key);
                QCOMPARE(ui.shown().panes[2].sample.state, third);
                ui.press(key);
            }
            QCOMPARE(ui.message().contains("a swarm is for a few bodies"), title != "Outer solar system");
        }
    }

    void simulateWritesEveryBody() {
        const Executable program;
        program.write("two.toml", "frame = 0.5\n[system]\nkind = 'bodies'\n"
                                  "body = [{position = 0, pinned = true}, {position = 3, mass = 2}]\n"
                                  "link = [{between = [1, 2], k = 4, rest = 2}]\n" +
                                      pane("symplectic-euler"));
        QCOMPARE(program.run("simulate two.toml --frames 1 --bodies").lines(),
                 (QStringList{"pane,method,substeps,frame,t,body,x,y,z,vx,vy,vz,status",
                              "1,symplectic-euler,1,0,0,1,0,0,0,0,0,0,ok",
                              "1,symplectic-euler,1,0,0,2,3,0,0,0,0,0,ok",
                              "1,symplectic-euler,1,1,0.5,1,0,0,0,0,0,0,ok",
                              "1,symplectic-euler,1,1,0.5,2,2.5,0,0,-1,0,0,ok"}));
        QCOMPARE(program.run("simulate two.toml --frames 1").lines().last(),
                 "1,symplectic-euler,1,1,0.5,2.5,0,0,-1,0,0,1.5,2.5,ok");
    }

    // Among buckling links Newton's method is chaotic, so one lucky run would prove little.
    void implicitEulerGetsAClothPastItsFirstFolds() {
        for (const double drag : {0.4, 0.41}) {
            Scene cloth = loadScene(":/lessons/examples/39-cloth.toml")->scene();
            cloth.system.parameters["drag"] = drag;
            cloth.panes = {cloth.panes.at(1)};
            const ExperimentPtr experiment = compile(cloth);
            const Block run = computeBlock({experiment.get(), &device(Backend::Cpu), Precision::Float32},
                                           {0, Observables(*experiment).start(Precision::Float32)}, 45);
            QVERIFY(run.at(45)[0].isLive());
        }
    }

    void aClothWithOneBodyPinnedSurvivesInFourBeatsAndInRecovery() {
        const Executable folder;
        WindowDriver ui;
        ui.openExample("Cloth");
        Recovery running(folder.path("live"));
        running.watch(ui.bench);
        for (const int body : {40, 41, 42, 43}) {
            editBodies(ui.bench.document, {}, [body](BodiesSetup& setup, const Network& network) {
                pinBody(setup, network, body, true);
            });
            ui.bench.lessonHistory.addBeat();
        }
        QVERIFY(ui.bench.lesson.lesson().source.size() < 10'000);
        QTRY_VERIFY(holds(folder.path("live"), "lesson.toml"));
        copyAsCrashed(folder.path("live"), folder.path("crashed"));
        WindowDriver next;
        Recovery(folder.path("crashed")).restore(next.bench);
        QVERIFY(next.bench.lesson.lesson().beats.at(3).bookmark.experiment->scene() == ui.scene());
    }
};

DRIFTLAB_TEST(BodiesWindowTest)
#include "bodies_window_test.moc"
