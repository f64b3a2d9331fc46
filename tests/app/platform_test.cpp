// What Windows, macOS and their laptops need, tried on whichever system runs the tests.

#include "app/look/keys.h"
#include "app/look/look.h"
#include "app/window/window_host.h"
#include "core/base/text_file.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QAction>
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
