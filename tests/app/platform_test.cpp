// What Windows, macOS and their laptops need, tried on whichever system runs the tests.

#include "app/look/keys.h"
#include "app/look/look.h"
#include "app/window/window_host.h"
#include "core/base/text_file.h"
#include "core/io/examples.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QFileInfo>
#include <QFileOpenEvent>

using namespace driftlab;
using namespace driftlab::testing;

class PlatformTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandWithKeysHasOneAtHandOnAMac() {
        const WindowDriver ui;
        int count = 0;
        for (const QAction* action : ui.window.actions()) {
            if (const QList<QKeySequence> keys = action->shortcuts(); !keys.isEmpty()) {
                QVERIFY2(std::ranges::any_of(keys, isAtHandOnMac), qPrintable(action->text()));
                ++count;
            }
        }
        QVERIFY(count > 50 && !isAtHandOnMac(Qt::Key_F5) && !isAtHandOnMac(Qt::CTRL | Qt::Key_Space));
    }

    void everyLessonHoldsOnAGpuWithoutFloat64_data() {
        QTest::addColumn<QString>("path");
        for (const Example& lesson : stockLessons()) {
            QTest::newRow(qPrintable(QFileInfo(lesson.path).baseName())) << lesson.path;
        }
    }

    void everyLessonHoldsOnAGpuWithoutFloat64() {
        QFETCH(const QString, path);
        const Backend gpu = backendsUnderTest().front();
        Executable program;
        program.environment.insert("DRIFTLAB_HIDE_FLOAT64", "1");
        const auto outcome = program.run("check " + path + " --device " + backendId(gpu));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.out + outcome.errors));
        VERIFY_CONTAINS(outcome.errors, device(gpu).info().describe(Precision::Float32));
        const bool needsFloat64 = readTextFile(path).text.contains(R"(precision = "f64")");
        QCOMPARE(outcome.errors.contains("CPU"), needsFloat64);
        QCOMPARE(outcome.errors.contains("has no float64"), needsFloat64);
    }

    void aChartSaysThatItsFloat64IsFromTheCpu() {
        Executable program;
        program.environment.insert("DRIFTLAB_HIDE_FLOAT64", "1");
        program.write("a.toml", "[system]\nkind = 'spring'");
        QCOMPARE(program
                     .run("render a.toml --charts global-error -o a.svg --device " +
                          backendId(backendsUnderTest().front()))
                     .status,
                 0);
        VERIFY_CONTAINS(readTextFile(program.path("a.svg")).text, "float64 (CPU)");
    }

    void aFileFromFinderOpens() {
        const Executable folder;
        folder.write("a.toml", "[system]\nkind = 'orbit'");
        applyTheme();
        Settings settings;
        Workbench bench(realDevices(), {});
        const WindowHost host(bench, settings);
        QFileOpenEvent event(folder.path("a.toml"));
        QApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(bench.document.scene().system.kind, "orbit");
    }
};

QTEST_MAIN(PlatformTest)
#include "platform_test.moc"
