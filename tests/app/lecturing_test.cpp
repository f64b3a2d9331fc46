// What a lecturer does beside the script: what-ifs, jumps, and the editor's buttons.

#include "app/editing/code_edit.h"
#include "app/lecture/beat_form.h"
#include "app/lecture/lesson_panel.h"
#include "app/lecture/words_field.h"
#include "core/io/examples.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QTabBar>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QString implicitLesson() {
    return stockLessons().at(11).path;
}

void finishBeat(WindowDriver& ui, std::size_t beat) {
    ui.bench.lesson.goTo(beat, true);
    QTRY_VERIFY_WITH_TIMEOUT(ui.bench.lesson.phase() == LessonPlayer::Phase::Done, 60'000);
}

} // namespace

class LecturingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWhatIfUpdatesTheNumbersInTheWords() {
        WindowDriver ui(realDevices(), implicitLesson());
        finishBeat(ui, 0);
        const auto* panel = ui.find<LessonPanel>();
        VERIFY_CONTAINS(panel->words(), "slope at the start of the step");
        VERIFY_CONTAINS(panel->words(), "13.7");
        // After 200 steps, (1 + 0.05²)⁻²⁰⁰ of the energy is left, and every claim still holds.
        ui.bench.document.edit({}, [](Scene& scene) { scene.frame = 0.05; });
        QTRY_VERIFY_WITH_TIMEOUT(panel->words().contains("60.7"), 60'000);
        QVERIFY(!panel->words().contains("what-if"));
        ui.bench.document.edit({}, [](Scene& scene) { scene.panes[1].method = "verlet"; });
        QTRY_VERIFY_WITH_TIMEOUT(panel->words().contains("may no longer fit"), 60'000);
        ui.press(Qt::Key_Backspace);
        QTRY_VERIFY_WITH_TIMEOUT(panel->words().contains("13.7"), 60'000);
    }

    void aKeyAndADigitJumpToABeat() {
        WindowDriver ui(realDevices(), implicitLesson());
        QTest::keyClick(ui.window.windowHandle(), Qt::Key_J);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_4);
        QTRY_COMPARE(ui.bench.lesson.beatIndex(), 3U);
    }

    void theEditorTicksAnAnswerAndSetsSpeedMarksAndNames() {
        WindowDriver ui(realDevices(), implicitLesson());
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        finishBeat(ui, 0);
        const auto beat = [&] { return readLesson(ui.bench.lesson.lesson().source, "saved").beats.front(); };
        ui.find<BeatForm>()->setCurrentIndex(1);
        ui.find<QCheckBox>("Answer 2 is right")->click();
        QVERIFY(beat().words.answers[0].rightIf == "0" && beat().words.answers[1].rightIf == "1");

        auto* speed = ui.find<QComboBox>("Beat speed");
        speed->setCurrentIndex(speed->findData(0.25));
        Q_EMIT speed->activated(speed->currentIndex());
        QCOMPARE(beat().speed, 0.25);

        ui.find<QAbstractButton>("Choose the lines that the beat points at")->click();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        menu->actions().at(2)->trigger();
        menu->close();
        QVERIFY(beat().bookmark.views.marks == (std::vector<Mark>{{.pane = 0, .lines = {2}}}));

        ui.settle();
        ui.type("label", "Forward");
        QCOMPARE(ui.scene().panes[0].label, "Forward");
    }

    void lettersTypedAfterATabStayInTheEditor() {
        WindowDriver ui(realDevices(), implicitLesson());
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        finishBeat(ui, 1);
        const Scene before = ui.scene();
        auto* form = ui.find<BeatForm>();
        form->setCurrentIndex(1);
        form->tabBar()->setFocus();
        ui.press(Qt::Key_Tab);
        for (const char letter : QByteArray("how w o")) {
            QTest::keyClick(ui.window.windowHandle(), letter);
        }
        QVERIFY(form->isVisible() && ui.scene() == before);
        QCOMPARE(ui.bench.lesson.beat().question, "how w o");
        for (const char letter : QByteArray("\tyes\tit is")) {
            QTest::keyClick(ui.window.windowHandle(), letter);
        }
        QVERIFY(ui.bench.lesson.beat().words.answers.at(0) == (BeatWords::Answer{"yes", "it is", "0"}));
    }

    void escapeTakesBackAForceThatIsStillWrong() {
        WindowDriver ui;
        ui.openExample("Projectile");
        const Scene before = ui.scene();
        auto* box = ui.find<CodeEdit>("acceleration");
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, "vec(0, -");
        QCOMPARE(ui.scene().system.formulas["acceleration"], "vec");
        ui.press(Qt::Key_Escape);
        QVERIFY(ui.scene() == before);
    }
};

DRIFTLAB_TEST(LecturingTest)
#include "lecturing_test.moc"
