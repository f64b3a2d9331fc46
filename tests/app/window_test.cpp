#include "app/menus/file_commands.h"
#include "app/panes/pane_painter.h"
#include "app/window/timeline_slider.h"
#include "core/base/text_file.h"
#include "core/io/scene_reader.h"
#include "tests/support/fake_gpu.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

void answerWith(QMessageBox::StandardButton button) {
    WindowDriver::answerNextDialog([button](QWidget* dialog) {
        QTest::mouseClick(qobject_cast<QMessageBox*>(dialog)->button(button), Qt::LeftButton);
    });
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QStandardPaths::setTestModeEnabled(true);
        applyTheme();
    }

    void opensOnTheSpringComputedByAGpu() {
        WindowDriver ui;
        QVERIFY(ui.bench.timeline.deviceStatus()->device.backend != Backend::Cpu);
        QCOMPARE(ui.find<QLabel>("device")->text(),
                 ui.bench.timeline.deviceStatus()->device.describe(Precision::Float64));
        ui.press(Qt::CTRL | Qt::Key_G);
        QTest::keyClicks(QApplication::focusWidget(), "100");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.find<QLineEdit>("Time")->text(), "10");
        const QStringList readouts{"energy error +170\u00a0%", "energy error −4.4\u00a0%",
                                   "energy error −0.075\u00a0%"};
        for (int pane = 0; pane < 3; ++pane) {
            QCOMPARE(energyReadout(ui.shown(), pane), readouts[pane]);
            QVERIFY(pixelsOf(ui.find<PaneCanvas>({}, pane), paletteColour(pane)) > 300);
            QVERIFY(pixelsOf(ui.find<ChartCanvas>(), paletteColour(pane)) > 50);
        }
    }

    void keysDrivePlayback() {
        WindowDriver ui;
        ui.press(Qt::Key_Space);
        QTRY_VERIFY(ui.shown().cursor.frame > 3);
        ui.press(Qt::Key_Space);
        QVERIFY(!ui.bench.player.isPlaying());
        for (const Qt::Key speedKey : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Down}) {
            const Snapshot before = ui.shown();
            ui.press(speedKey);
            ui.press(Qt::Key_Right);
            QCOMPARE(ui.shown().cursor.frame, before.cursor.frame + 1);
            ui.press(Qt::Key_Left);
            QVERIFY(ui.shown().panes[0].drawn == before.panes[0].drawn);
        }
        QCOMPARE(ui.bench.player.speed(), 2.0);
        ui.press(Qt::Key_Home);
        QCOMPARE(ui.shown().cursor.frame, 0);
        ui.type("Time", "1");
        QCOMPARE(ui.shown().cursor.frame, 10);
    }

    void aLecturerSwitchesToTheOrbitAndStepsThroughSubsteps() {
        WindowDriver ui;
        ui.find<QComboBox>("system")->setFocus();
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.shown().experiment->system().id, "orbit");
        auto* substeps = ui.find<QSpinBox>({}, 1);
        for (int click = 0; click < 3; ++click) {
            ui.click(substeps, {substeps->width() - 6.0, 5});
        }
        QCOMPARE(ui.scene().panes[1].substeps, 4);
        ui.press(Qt::SHIFT | Qt::Key_Right);
        QCOMPARE(ui.shown().cursor, (Cursor{0, 1, 4}));
        VERIFY_CONTAINS(stepReadout(ui.shown(), 1), "step 1/4 · t = 0.0125");
        VERIFY_CONTAINS(stepReadout(ui.shown(), 0), "step 0/1 · t = 0");
        ui.press(Qt::Key_Left);
        QCOMPARE(ui.shown().cursor, Cursor{});
    }

    void aPausedEditShowsAtOnceAndIsUndone() {
        WindowDriver ui;
        ui.type("Frame", "50");
        ui.type("k", "1/4");
        QCOMPARE(ui.shown().cursor.frame, 50);
        QCOMPARE(ui.shown().experiment->parameters()[0], 0.25);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.find<QLineEdit>("k")->text(), "1");
        QVERIFY(!ui.window.isWindowModified());

        ui.type("position", "2");
        QCOMPARE(ui.shown().cursor.frame, 0);
        for (int pane = 0; pane < 3; ++pane) {
            VERIFY_CONTAINS(stepReadout(ui.shown(), pane), "E = 2");
        }
        QCOMPARE(ui.find<ChartCanvas>()->chart()->valuesAt(0)[1], "Explicit Euler: 2");
        ui.press(QKeySequence::Undo);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(ui.scene().system.initial.x.x, 2.0);
    }

    void aLongNumberKeepsItsExponent() {
        WindowDriver ui;
        ui.type("frame", "0.000012345678");
        QVERIFY(ui.find<QLineEdit>("frame")->text().endsWith("e-5"));
        QCOMPARE(ui.scene().frame, 0.000012345678);
    }

    void aSliderDragIsOneEdit() {
        WindowDriver ui;
        auto* slider = ui.find<QSlider>("k");
        ui.drag(slider, slider->rect().center(), slider->rect().center() + QPoint(40, 0));
        QVERIFY(ui.shown().experiment->parameters()[0] > 2);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.shown().experiment->parameters()[0], 1.0);
    }

    void theBodyAndItsArrowCanBeDragged() {
        for (const char* example : {"01-spring", "03-circular-orbit"}) {
            WindowDriver ui(realDevices(), QString(":/lessons/examples/%1.toml").arg(example));
            ui.type("Frame", "7");
            auto* canvas = ui.find<PaneCanvas>({}, 2);
            const Vector target(-0.5, ui.scene().system.dimension > 1 ? 0.75 : 0, 0);
            const QPointF release = canvas->scenery()->place({target});
            ui.drag(canvas, canvas->scenery()->bodyAt(ui.shown().panes[2].drawn), release);
            COMPARE_NEAR(lengthOf(canvas->scenery()->bodyAt(ui.shown().panes[2].drawn) - release), 0, 2);
            QCOMPARE(ui.shown().cursor.frame, 0);
            COMPARE_NEAR(glm::distance(ui.shown().panes[0].drawn.x, target), 0, 0.04);

            const State start = ui.scene().system.initial;
            ui.drag(canvas, canvas->scenery()->velocityArrow(start).p2(),
                    canvas->scenery()->velocityArrow({start.x, target}).p2());
            COMPARE_NEAR(glm::distance(ui.scene().system.initial.v, target), 0, 0.1);
            QCOMPARE(ui.bench.document.undoStack().count(), 2);
        }
    }

    void chartsAndTheSliderSeekAndZoom() {
        WindowDriver ui;
        auto* canvas = ui.find<ChartCanvas>();
        const auto at = [&](double fraction) {
            return placeIn(canvas->chart()->plotArea(), {fraction, 0.5});
        };
        ui.click(canvas, at(0.5));
        QCOMPARE(ui.shown().cursor.frame, 100);
        ui.drag(canvas, at(0.25), at(0.75));
        QCOMPARE(ui.bench.plots.plot().axis, (FrameRange{50, 150}));
        ui.click(canvas, at(0.5), Qt::RightButton);
        QCOMPARE(ui.bench.plots.plot().axis, (FrameRange{0, 200}));
        auto* slider = ui.find<TimelineSlider>();
        ui.click(slider, {slider->width() * 0.25, slider->height() / 2.0});
        COMPARE_NEAR(static_cast<double>(ui.shown().cursor.frame), 50, 2);
    }

    void panesGoFromOneToEightOnOneScale() {
        WindowDriver ui;
        for (int i = 0; i < 7; ++i) {
            ui.press(Qt::CTRL | Qt::Key_T);
        }
        QCOMPARE(ui.shown().panes.size(), 8U);
        const auto unit = [&](int pane) {
            const auto scenery = ui.find<PaneCanvas>({}, pane)->scenery();
            return lengthOf(scenery->place({{1, 0, 0}}) - scenery->place({}));
        };
        COMPARE_NEAR(unit(7), unit(0), 0.5);
        ui.press(Qt::Key_2);
        ui.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(ui.scene().panes[1].method, "verlet");
        for (int i = 0; i < 9; ++i) {
            ui.press(Qt::CTRL | Qt::Key_W);
        }
        QCOMPARE(ui.shown().panes.size(), 1U);
    }

    void scalesForAProjector() {
        WindowDriver ui;
        const auto* canvas = ui.find<PaneCanvas>();
        const int before = canvas->font().pixelSize();
        ui.press(Qt::CTRL | Qt::Key_Plus);
        QVERIFY(canvas->font().pixelSize() > before);
        ui.press(Qt::CTRL | Qt::Key_Minus);
        QCOMPARE(canvas->font().pixelSize(), before);
        ui.press(Qt::Key_F11);
        QVERIFY(ui.window.isFullScreen());
    }

    void badInputLeavesTheSceneAsItWas() {
        WindowDriver ui;
        ui.type("mass", "3");
        const Scene before = ui.scene();
        for (const auto& [field, text, cause] :
             {std::tuple("k", "0", "“k” must be greater than 0"), std::tuple("mass", "0/0", "finite"),
              std::tuple("frame", "0,5", "decimal comma"), std::tuple("Frame", "2e9", "limit")}) {
            const QString shown = ui.find<QLineEdit>(field)->text();
            ui.type(field, text);
            VERIFY_CONTAINS(ui.message(), cause);
            QCOMPARE(ui.find<QLineEdit>(field)->text(), shown);
        }
        auto* substeps = ui.find<QSpinBox>();
        substeps->setFocus(Qt::TabFocusReason);
        QTest::keyClicks(substeps, "5000");
        ui.press(Qt::Key_Return);
        VERIFY_CONTAINS(ui.message(), "limit of 4096, not 5000");
        QCOMPARE(substeps->value(), 1);
        ui.window.findChild<FileCommands*>()->open("/no/such.toml");
        VERIFY_CONTAINS(ui.message(), "/no/such.toml: cannot be read");
        QVERIFY(ui.scene() == before);
    }

    void savesAndAsksBeforeLosingEdits() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.toml");
        WindowDriver ui;
        ui.type("k", "2");
        answerWith(QMessageBox::Cancel);
        QVERIFY(!ui.window.close());

        WindowDriver::answerNextDialog([&](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        ui.settle();
        ui.press(QKeySequence::Save);
        QVERIFY(loadScene(path)->scene() == ui.scene());
        QVERIFY(!ui.window.isWindowModified());

        ui.type("k", "3");
        answerWith(QMessageBox::Discard);
        ui.openExample("Plucked spring, explicit Euler");
        QCOMPARE(ui.shown().experiment->scene().restartEvery, 220);
        QCOMPARE(loadScene(path)->parameters()[0], 2.0);
    }

    void saysWhenAPaneDivergesOrTheGpuIsLost() {
        FakeGpus gpus({{Backend::Vulkan, "doomed", true, true}});
        WindowDriver ui(gpus);
        ui.type("frame", "1");
        gpus.loseAll();
        ui.type("Frame", "2000");
        QCOMPARE(energyReadout(ui.shown(), 0), "diverged at frame 998");
        VERIFY_CONTAINS(ui.message(), "The CPU has taken over");
        QVERIFY(ui.find<QLabel>("device")->text().startsWith("CPU"));
        ui.bench.player.advance(5);
        QVERIFY(ui.find<QLabel>("behind")->isVisible());
    }
};

DRIFTLAB_TEST(WindowTest)
#include "window_test.moc"
