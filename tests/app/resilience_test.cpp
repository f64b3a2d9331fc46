#include "app/menus/file_commands.h"
#include "app/workbench/recovery.h"
#include "core/base/output_file.h"
#include "core/base/text_file.h"
#include "core/devices/cpu/cpu_device.h"
#include "core/devices/cpu/cpu_particles.h"
#include "core/devices/rhi/rhi_device.h"
#include "core/io/scene_reader.h"
#include "tests/support/crash.h"
#include "tests/support/program.h"
#include "tests/support/system.h"
#include "tests/support/window_driver.h"

#include <QDialog>
#include <QDirIterator>

using namespace driftlab;
using namespace driftlab::testing;
using Fault = KernelRunner::Fault;

namespace {

/// The real Vulkan device, kept at hand.
class WatchedGpus : public DeviceSource {
public:
    [[nodiscard]] std::vector<Backend> gpuBackends() const override { return {backendsUnderTest().front()}; }

    std::unique_ptr<Device> openGpu(Backend backend) override {
        std::unique_ptr<Device> device = openRealGpu(backend);
        last = static_cast<RhiDevice*>(device.get());
        return device;
    }

    std::atomic<RhiDevice*> last = nullptr;
};

/// A GPU whose results are off by a thousandth.
class WrongGpu : public CpuDevice {
    std::vector<StepResult> advance(std::span<const StepJob> jobs) override {
        std::vector<StepResult> results = CpuDevice::advance(jobs);
        if (auto* state = dynamic_cast<HostState*>(jobs[0].state);
            state != nullptr && state->shape().precision == Precision::Float32) {
            state->values[0] *= 1.001;
        }
        return results;
    }
};

class RefusingGpu : public CpuDevice {
    std::vector<StepResult> advance(std::span<const StepJob> /*jobs*/) override {
        throw DeviceError("no compiler");
    }
};

/// A GPU that rounds a little differently at the start of each dispatch.
class UnevenGpu : public CpuDevice {
    std::vector<StepResult> advance(std::span<const StepJob> jobs) override {
        std::vector<StepResult> results;
        for (const StepJob& job : jobs) {
            if (auto* particles = dynamic_cast<CpuParticles*>(job.state)) {
                particles->bytes[0] ^= 1;
            }
            results.push_back(CpuDevice::advance({&job, 1}).front());
        }
        return results;
    }
};

template <typename Gpu>
class OnlyGpu : public DeviceSource {
public:
    [[nodiscard]] std::vector<Backend> gpuBackends() const override { return {Backend::Vulkan}; }
    std::unique_ptr<Device> openGpu(Backend /*backend*/) override { return std::make_unique<Gpu>(); }
};

QString springWith(const QString& line) {
    return "[system]\nkind = 'spring'\n" + line + u'\n';
}

} // namespace

Q_DECLARE_METATYPE(Fault)

class ResilienceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCpuTakesOverFromAFailingGpu_data() {
        QTest::addColumn<Fault>("fault");
        QTest::newRow("the GPU was lost") << Fault::Loss;
        QTest::newRow("a kernel did not compile") << Fault::Kernel;
        QTest::newRow("out of memory") << Fault::Memory;
        QTest::newRow("is out of memory") << Fault::Upload;
    }

    void theCpuTakesOverFromAFailingGpu() {
        QFETCH(const Fault, fault);
        std::ignore = realDevices();
        WatchedGpus gpus;
        WindowDriver ui(gpus);
        ui.type("Frame", "100");
        gpus.last.load()->inject(fault);
        ui.bench.document.edit({}, [](Scene& scene) {
            scene.swarm = defaultSwarm(scene);
            scene.swarm->count = 1000;
        });
        ui.settle();
        QCOMPARE(ui.bench.timeline.deviceStatus()->device.backend, Backend::Cpu);
        VERIFY_CONTAINS(ui.message(), QTest::currentDataTag());
        VERIFY_CONTAINS(ui.message(), "The CPU has taken over");
        COMPARE_NEAR(ui.shown().panes[0].sample.state.x.x, -1.40884698292, 1e-10);
        COMPARE_NEAR(ui.shown().swarm->panes[0].area, 2.704813829, 1e-3);
        ui.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(ui.shown().cursor.frame > 102, 60'000);
    }

    void aCheckpointThatDoesNotFitIsSkipped() {
        WatchedGpus gpus;
        const OpenDevice open = openDevice(gpus, {}, {});
        const ExperimentPtr experiment = scene({}, "kind = 'spring'", "[swarm]\ncount = 100");
        Swarm run(*experiment, *open.device, Swarm::Use::Seeking);
        run.reach(20);
        std::ignore = run.read();
        const qint64 held = run.bytes();
        gpus.last.load()->inject(Fault::Memory);
        run.reach(200);
        run.reach(100);
        QVERIFY(run.bytes() <= held);
        COMPARE_NEAR(run.read()[0].area, 2.704813829, 1e-3);
    }

    void aGpuThatComputesWronglyIsRejected() {
        OnlyGpu<WrongGpu> gpus;
        VERIFY_CONTAINS(openDevice(gpus, {}, {}).notice, "wrong answers");
        VERIFY_CONTAINS(errorFrom([&] { openDevice(gpus, Backend::Vulkan, {}); }), "wrong answers");
    }

    void aGpuThatCannotRunTheTrialIsRejectedWithItsReason() {
        OnlyGpu<RefusingGpu> gpus;
        VERIFY_CONTAINS(openDevice(gpus, {}, {}).notice, "could not run a trial: no compiler");
    }

    void aGpuWhoseBitsDependOnTheRouteIsRejected() {
        OnlyGpu<UnevenGpu> gpus;
        VERIFY_CONTAINS(openDevice(gpus, {}, {}).notice, "wrong answers");
    }

    void unsavedWorkComesBackAfterACrash() {
        const Executable folder;
        WindowDriver ui;
        Recovery running(folder.path("live"));
        running.markOpeningDevice();
        running.watch(ui.bench);
        ui.bench.lessonHistory.addBeat();
        ui.bench.lessonHistory.setTitle("A lesson");
        ui.bench.lessonHistory.setWords({.text = "Mine"});
        ui.press(Qt::Key_F9);
        ui.type("k", "7");
        QTRY_VERIFY(holds(folder.path("live"), "lesson.toml") && holds(folder.path("live"), "scene.toml"));
        QVERIFY(!holds(folder.path("live"), "opening-device*"));
        QVERIFY(!Recovery(folder.path("live")).hasLeftover());
        copyAsCrashed(folder.path("live"), folder.path("crashed"));

        QVERIFY(Recovery(folder.path("crashed")).hasLeftover());
        {
            WindowDriver next;
            Recovery recovery(folder.path("crashed"));
            QVERIFY(!recovery.takeDriverCrash());
            recovery.restore(next.bench);
            QVERIFY(next.scene() == ui.scene() && next.bench.document.isModified());
            QVERIFY(next.bench.lesson.isModified() && next.bench.lesson.beat().text == "Mine");
        }
        QVERIFY(QDir(folder.path("crashed")).isEmpty());
    }

    void workFromAnotherComputerIsOffered() {
        const Executable folder;
        QDir().mkpath(folder.path("run-1"));
        folder.write("run-1/scene.toml", springWith("k = 7"));
        folder.write("run-1/lock", "1\ndriftlab\nlab-pc-7\n0123456789abcdef0123456789abcdef\n\n");
        folder.write("run-1/opening-device-lab-pc-7", {});
        WindowDriver ui;
        Recovery recovery(folder.path({}));
        QVERIFY(recovery.hasLeftover() && !recovery.takeDriverCrash());
        VERIFY_CONTAINS(recovery.leftoverOrigin(), "lab-pc-7");
        recovery.restore(ui.bench);
        QCOMPARE(ui.scene().system.parameters.at("k"), 7.0);
    }

    void aCopyThatAnotherComputerRemovedIsMadeAgain() {
        SKIP_UNLESS(!isWindows, "Windows lets no one remove the open lock file");
        const Executable folder;
        WindowDriver ui;
        Recovery running(folder.path("live"));
        running.watch(ui.bench);
        QVERIFY(QDir(folder.path("live")).removeRecursively());
        ui.type("k", "7");
        QTRY_VERIFY(holds(folder.path("live"), "scene.toml"));
        QVERIFY(!Recovery(folder.path("live")).hasLeftover());
    }

    void aDamagedCopyIsKept() {
        const Executable folder;
        QDir().mkpath(folder.path("run-1"));
        folder.write("run-1/scene.toml", "[system");
        WindowDriver ui;
        VERIFY_CONTAINS(errorFrom([&] { Recovery(folder.path({})).restore(ui.bench); }), "damaged-run-1");
        QVERIFY(holds(folder.path("damaged-run-1"), "scene.toml") &&
                !Recovery(folder.path({})).hasLeftover());
    }

    void aCrashInTheDriverIsNoticedOnce() {
        const Executable folder;
        Recovery running(folder.path("live"));
        running.markOpeningDevice();
        copyAsCrashed(folder.path("live"), folder.path("crashed"));
        QVERIFY(Recovery(folder.path("crashed")).takeDriverCrash());
        QVERIFY(!Recovery(folder.path("crashed")).takeDriverCrash());
    }

    void layoutAndRecentFilesPersistAndDamageIsIgnored() {
        const Executable folder;
        folder.write("a, b.toml", "[system]\nkind = 'orbit'");
        const QString path = folder.path("settings.ini");
        Workbench bench(realDevices(), {});
        {
            Settings settings(path);
            MainWindow window(bench, settings);
            window.resize(1001, 701);
            window.findChild<FileCommands*>()->open(folder.path("a, b.toml"));
            settings.showsParameters = false;
            window.close();
        }
        Settings kept(path);
        QCOMPARE(MainWindow(bench, kept).size(), QSize(1001, 701));
        QVERIFY(!kept.showsParameters && kept.recentFiles == QStringList{folder.path("a, b.toml")});

        for (const QByteArray& damage :
             {QByteArray("[General]\nzoom=nan\ntheme=7\nlanguage=xx\ngeometry=01d9d0cb0003ffff\npane_share=-"
                         "3\nrecent_files=@Point(1 2)"),
              QByteArray("[[\0\xff=\n@Variant(\\0\\0\\0\\x7f", 24)}) {
            writeFile(path, damage);
            Settings settings(path);
            QVERIFY(settings.zoom == 1 && settings.theme == Theme::Light && settings.language.isEmpty() &&
                    settings.paneShare == 62 && settings.recentFiles.isEmpty());
            QVERIFY(MainWindow(bench, settings).width() >= 800);
            settings.zoom = 1.5;
            settings.save();
            QCOMPARE(Settings(path).zoom, 1.5);
        }
    }

    void aSceneFollowsItsFile() {
        const Executable folder;
        folder.write("a.toml", springWith("k = 2"));
        WindowDriver ui(realDevices(), folder.path("a.toml"));
        ui.type("Frame", "10");
        const auto k = [&] { return ui.scene().system.parameters.at("k"); };

        folder.write("a.toml", springWith("k = 3"));
        QTRY_COMPARE(k(), 3.0);
        ui.settle();
        QVERIFY(ui.shown().cursor.frame == 10 && !ui.window.isWindowModified());

        folder.write("a.toml", springWith("kk = 4"));
        QTRY_VERIFY(ui.message().contains("a.toml:3"));
        QCOMPARE(k(), 3.0);
        folder.write("a.toml", springWith("k = 3"));
        QTRY_COMPARE(ui.message(), QString());

        ui.press(QKeySequence::Undo);
        QVERIFY(k() == 2 && ui.window.isWindowModified());
        ui.press(QKeySequence::Save);
        QVERIFY(loadScene(folder.path("a.toml"))->scene() == ui.scene() &&
                !ui.bench.document.file().isAhead());
    }

    void aFileInAnotherEncodingIsNotSavedOver() {
        const Executable folder;
        writeFile(folder.path("a.toml"), "title = 'caf\xe9'\n[system]\nkind = 'spring'");
        WindowDriver ui(realDevices(), folder.path("a.toml"));
        VERIFY_CONTAINS(ui.message(), "Save it as UTF-8");
        ui.type("k", "7");
        WindowDriver::answerNextDialog([](QWidget* dialog) { qobject_cast<QDialog*>(dialog)->accept(); });
        ui.press(QKeySequence::Save);
        QCOMPARE(folder.entries(), (QStringList{"a-2.toml", "a.toml"}));
    }

    void editsOfASceneHereAndInAnEditorAreBothKept() {
        const Executable folder;
        folder.write("a.toml", springWith("k = 2"));
        folder.write("a-2.toml", "an earlier copy");
        WindowDriver ui(realDevices(), folder.path("a.toml"));
        ui.type("k", "7");
        const Scene edited = ui.scene();
        folder.write("a.toml", springWith("k = 3"));
        QTRY_VERIFY(ui.message().contains("not reloaded"));
        WindowDriver::answerNextDialog([](QWidget* dialog) { qobject_cast<QDialog*>(dialog)->accept(); });
        ui.press(QKeySequence::Save);
        QCOMPARE(readTextFile(folder.path("a.toml")).text, springWith("k = 3"));
        QVERIFY(loadScene(folder.path("a-3.toml"))->scene() == edited);
        QCOMPARE(ui.message(), QString());
    }

    void aFullDiskLeavesTheOldFileWhole() {
        SKIP_UNLESS(!isWindows, "a full disk cannot be staged on Windows");
        const Executable folder;
        const QString old = "# Longer than the room that is left\n[system]\nkind = 'spring'\n";
        folder.write("a.toml", old);
        WindowDriver ui(realDevices(), folder.path("a.toml"));
        ui.type("k", "3");
        onFullDisk(40, [&] { QTest::keySequence(ui.window.windowHandle(), QKeySequence::Save); });
        VERIFY_CONTAINS(ui.message(), "a.toml: cannot be written: File too large");
        QVERIFY(readTextFile(folder.path("a.toml")).text == old && ui.window.isWindowModified());
        QCOMPARE(QDir(folder.path({})).entryList(QDir::Files | QDir::Hidden), QStringList{"a.toml"});
    }

    void aFullDiskLeavesTheSettingsWhole() {
        SKIP_UNLESS(!isWindows, "a full disk cannot be staged on Windows");
        const Executable folder;
        Settings settings(folder.path("settings.ini"));
        settings.zoom = 1.5;
        settings.save();
        settings.geometry = QByteArray(500, 'a');
        // There is room for QSettings' lock file.
        onFullDisk(400, [&] { settings.save(); });
        QCOMPARE(Settings(folder.path("settings.ini")).zoom, 1.5);
    }

    void aFileThatCannotBeReplacedStaysWhole() {
        const Executable folder;
        folder.write("a.toml", "old");
        Document document;
        QString error;
        whileUnreplaceable(folder.path("a.toml"),
                           [&] { error = errorFrom([&] { document.save(folder.path("a.toml")); }); });
        VERIFY_CONTAINS(error, "a.toml: cannot be written");
        QCOMPARE(readTextFile(folder.path("a.toml")).text, "old");
    }

    void undoAfterASaveBringsAPanesCommentsBack() {
        const Executable folder;
        const QString text = "[system]\nkind = 'spring'\n# Mine\n" + pane("rk4") + pane("verlet");
        const QString path = folder.path("a.toml");
        folder.write("a.toml", text);
        Document document;
        document.open(loadScene(path), path, text);
        document.edit({}, [](Scene& scene) { scene.panes.erase(scene.panes.begin()); });
        document.save(path);
        QVERIFY(!readTextFile(path).text.contains("Mine"));
        document.undoStack().undo();
        document.save(path);
        QCOMPARE(readTextFile(path).text, text);
    }

    void filesOfFormatOneOpenWhole() {
        const Scene scene = loadScene("data/format-1-scene.toml")->scene();
        QVERIFY(scene.title == "Fixture" && scene.frame == 0.005 && scene.frames == 400 &&
                scene.framesPerSecond == 200 && scene.restartEvery == 1000);
        QVERIFY(scene.system == (SystemSetup{"custom",
                                             {{"k", 4}},
                                             2,
                                             {{1, 0, 0}, {0, 0.5, 0}},
                                             {{"acceleration", "-k*x"}, {"potential", "k*dot(x, x)/2"}}}));
        QVERIFY(scene.swarm == (SwarmSetup{SwarmSetup::Shape::Ring, 100, 7, 0.2, 0.05}) &&
                scene.precision == Precision::Float64);
        QVERIFY(scene.panes[0] == (PaneSetup{"verlet",
                                             {},
                                             {},
                                             2,
                                             LoopSetup{LoopSetup::Kind::Capped, 144, 0.1, 3, 0.5, 0.25, 0.001,
                                                       0.01, 0.2, 5, true, true}}));
        QVERIFY(scene.panes[1].label == "Mine" && scene.panes[1].loop);

        const Lesson lesson = loadLesson("data/format-1-lesson.toml");
        QVERIFY(lesson.beats.size() == 3 && lesson.beats[0].answers.size() == 2 &&
                lesson.beats[0].checks.size() == 2 && lesson.beats[0].speed == 8);
        QVERIFY(lesson.beats[0].bookmark.views ==
                (Views{.charts = {"energy", "energy-error"}, .showsTheory = true}));
        QVERIFY(lesson.beats[1].bookmark.cursor == (Cursor{100, 1, 4}));
        QVERIFY(
            lesson.beats[1].bookmark.views ==
            (Views{
                View::Step, Shelf::Reports, {"energy", "amplitude"}, false, 2, {}, {Part::Kind::Pane, 1}}));
        QVERIFY(lesson.beats[2].bookmark.views.camera.fitted() == (Camera{1, 0.5}) &&
                lesson.beats[2].bookmark.views.shelf == Shelf::None);
    }
};

DRIFTLAB_TEST(ResilienceTest)
#include "resilience_test.moc"
