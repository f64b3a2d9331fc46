// What a newcomer meets, and how the rest is found.

#include "app/dialogs/manual.h"
#include "app/panes/pane_header.h"
#include "core/io/examples.h"
#include "tests/support/testing.h"
#include "tests/support/text_recorder.h"
#include "tests/support/window_driver.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolBar>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// A number's field and its slider count as one.
qsizetype controlsIn(const QWidget& window) {
    return std::ranges::count_if(window.findChildren<QWidget*>(), [](const QWidget* widget) {
        const bool isField = qobject_cast<const QLineEdit*>(widget) != nullptr;
        return widget->isVisible() && (isField || qobject_cast<const QAbstractButton*>(widget) != nullptr ||
                                       qobject_cast<const QComboBox*>(widget) != nullptr);
    });
}

void typeInDialog(const QString& words) {
    for (const QChar letter : words) {
        QTest::keyClick(QApplication::activeModalWidget()->focusWidget(), letter.toLatin1());
    }
}

} // namespace

class FirstScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewcomerMeetsFewControlsAndMoreShowsTheRest() {
        QVERIFY(!Settings().showsMore);
        WindowDriver ui;
        const qsizetype all = controlsIn(ui.window);
        ui.find<QToolButton>("more")->click();
        ui.settle();
        const qsizetype few = controlsIn(ui.window);
        QVERIFY2(few <= 27 && all > few + 15, qPrintable(QString("%1 of %2").arg(few).arg(all)));
        // A command keeps its key while its button is hidden, and what applies appears.
        ui.press(Qt::Key_V);
        QVERIFY(ui.bench.explainer.views().isOverlaid);
        ui.openExample("Ball in a box");
        QVERIFY(ui.find<QLineEdit>("bounce") != nullptr);
    }

    // That is 1366×768 at 125 %, less a title bar and a task bar.
    void theWindowFitsASmallLaptop() {
        const QSize size(1093, 540);
        WindowDriver ui(realDevices(), {}, size);
        ui.find<QToolButton>("more")->click();
        ui.settle();
        QCOMPARE(ui.window.size(), size);
        QVERIFY(ui.find<QToolBar>()->sizeHint().width() <= size.width());
        TextRecorder page(size);
        ui.window.render(&page);
        QStringList faults = page.faults();
        faults.removeAll("elided: Gallery…");
        QCOMPARE(faults, QStringList());
    }

    void aCommandIsFoundByItsWordsAndRun() {
        WindowDriver ui;
        WindowDriver::answerNextDialog([](QWidget* /*dialog*/) { typeInDialog("labor clock\r"); });
        ui.press(Qt::Key_Slash);
        QTRY_VERIFY(ui.scene().panes[0].loop.has_value());
    }

    void theManualOpensAtWhatIsOnScreenAndIsSearched() {
        WindowDriver ui;
        ui.openExample("Ball in a box");
        QStringList pages;
        qsizetype listed = 0;
        WindowDriver::answerNextDialog([&](QWidget* dialog) {
            QCoreApplication::processEvents();
            pages << static_cast<Manual*>(dialog)->page();
            listed = dialog->findChild<QListWidget*>()->count();
            typeInDialog("report cards");
            pages << static_cast<Manual*>(dialog)->page();
            pages << dialog->findChild<QTextBrowser*>()->textCursor().block().text();
            dialog->close();
        });
        ui.press(Qt::SHIFT | Qt::Key_F1);
        QCOMPARE(pages, (QStringList{"walls.md", "rules.md", "Report cards"}));
        QCOMPARE(listed, QDir(":/docs").entryList({"*.md"}).size());
    }

    void theGalleryIsSearchedByTyping() {
        WindowDriver ui;
        WindowDriver::answerNextDialog([](QWidget* /*dialog*/) { typeInDialog("epidem\r"); });
        ui.press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(ui.bench.document.name(), "Epidemic");
    }

    void methodsStandUnderTheirFamilies() {
        WindowDriver ui;
        const auto* list = ui.find<PaneHeader>()->findChild<QComboBox*>();
        const auto familyOf = [&](const QString& id) {
            int row = list->findData(id);
            while (list->itemData(row).isValid()) {
                --row;
            }
            return list->itemText(row);
        };
        QCOMPARE((QStringList{familyOf("rk4"), familyOf("verlet"), familyOf("bdf2"), familyOf("beeman")}),
                 (QStringList{"Explicit", "Symplectic", "Implicit", "With memory"}));
    }
};

DRIFTLAB_TEST(FirstScreenTest)
#include "first_screen_test.moc"
