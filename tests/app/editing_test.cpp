// Writing rules and forces, and checking a recording, in the real window.

#include "app/charts/chart_panel.h"
#include "app/editing/force_editor.h"
#include "app/editing/line_editor.h"
#include "app/inspector/report_cards.h"
#include "app/menus/file_commands.h"
#include "app/panes/pane_painter.h"
#include "core/analysis/report_rows.h"
#include "core/base/numbers.h"
#include "core/io/scene_reader.h"
#include "core/io/scene_writer.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QSemaphore>
#include <QSlider>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QPointF pointOfLine(const PaneCanvas& canvas, int line) {
    const PaneLayout layout(canvas.context().experiment(), canvas.context().views, canvas.rect(),
                            Look(canvas.font()));
    return layout.code.topLeft() + QPointF(30, (line + 0.5) * layout.rowHeight);
}

double energyError(const WindowDriver& ui) {
    return ui.shown().panes[0].sample[Quantity::EnergyError];
}

void replaceText(WindowDriver& ui, CodeEdit* box, const QString& text) {
    box->setFocus();
    QApplication::clipboard()->setText(text);
    ui.press(QKeySequence::SelectAll);
    ui.press(QKeySequence::Paste);
}

/// Counts the windows that are shown while it lives, however briefly.
class WindowCounter : public QObject {
public:
    WindowCounter() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        count += event->type() == QEvent::Show && watched->isWindowType() ? 1 : 0;
        return false;
    }

    int count = 0;
};

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void swappingTwoLinesBoundsTheSpringAndTheCardNamesIt() {
        WindowDriver ui;
        ui.type("Frame", "500");
        ui.press(Qt::Key_R);
        QVERIFY(energyError(ui) > 100);
        QCOMPARE(ui.bench.explainer.reports().result().panes[0].likeness.sentence(),
                 "This is Explicit Euler.");

        auto* canvas = ui.find<PaneCanvas>();
        ui.click(canvas, pointOfLine(*canvas, 1));
        ui.press(Qt::ALT | Qt::Key_Down);
        QVERIFY(std::abs(energyError(ui)) < 0.053);
        QCOMPARE(ui.shown().cursor.frame, 500);
        QVERIFY(ui.bench.timeline.deviceStatus()->device.backend != Backend::Cpu);
        const RuleReport& report = ui.bench.explainer.reports().result().panes[0];
        QCOMPARE(report.likeness.sentence(), "This is Symplectic Euler.");
        QCOMPARE(reportRows(report)[2].second, "ωh < 2");
        QVERIFY(pixelsOf(ui.find<ReportCards>(), styleOf(*ui.shown().experiment, 0).text()) > 100);
        QCOMPARE(readScene(writeScene(ui.scene()), "saved")->scene().panes[0].rule,
                 "a = accel(x, v)\nv = v + a*h\nx = x + v*h");

        ui.press(Qt::Key_Escape);
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.scene().panes[0].method, "explicit-euler");
    }

    void linesCanBeDragged() {
        WindowDriver ui;
        auto* canvas = ui.find<PaneCanvas>();
        ui.drag(canvas, pointOfLine(*canvas, 2), pointOfLine(*canvas, 1));
        QCOMPARE(ui.find<QLabel>("ruleStatus")->text(), "This is Symplectic Euler.");
        const auto* text = ui.find<LineEditor>();
        const double pitch = text->fontMetrics().lineSpacing();
        ui.drag(text->grips(), {5, 2.6 * pitch}, {5, 0.6 * pitch});
        QCOMPARE(ui.find<QLabel>("ruleStatus")->text(),
                 "This is Symplectic Euler, drift first, for forces that ignore time.");
    }

    void wrongTextIsUnderlinedWhileTheLastGoodRuleRuns() {
        WindowDriver ui;
        ui.press(Qt::Key_E);
        auto* text = ui.find<LineEditor>();
        replaceText(ui, text, "v = v − k × x × dt\nx\u00a0= x + v × dt");
        const Scene good = ui.scene();
        QVERIFY(good.panes[0].method.isEmpty());
        replaceText(ui, text, "x += vel*h");
        QCOMPARE(ui.find<QLabel>("ruleStatus")->text(), "Line 1: “vel” is not known; did you mean “v”?");
        QCOMPARE(text->extraSelections().at(0).cursor.selectedText(), "vel");
        ui.type("Frame", "100");
        QVERIFY(ui.scene() == good && text->isVisible());
        COMPARE_NEAR(ui.shown().panes[0].sample.state.x.x, -0.809384821133, 1e-9);

        // Edits made while it stays open are not part of the typing.
        ui.type("mass", "2");
        ui.type("mass", "3");
        ui.press(QKeySequence::Undo);
        QCOMPARE(ui.scene().system.parameters.at("mass"), 2.0);
    }

    void lettersGoIntoTheRuleAndNotToTheShortcuts() {
        WindowDriver ui;
        ui.press(Qt::Key_E);
        ui.press(Qt::Key_Home);
        for (const char letter : std::string_view("spirit = 1;")) {
            QTest::keyClick(ui.window.windowHandle(), letter);
        }
        QVERIFY(ui.scene().panes[0].rule.startsWith("spirit = 1;a = "));
        QVERIFY(!ui.bench.player.isPlaying() && ui.bench.explainer.paneView() == nullptr);
    }

    void aBranchIsIndentedAsItIsTyped() {
        WindowDriver ui;
        ui.press(Qt::Key_E);
        auto* editor = ui.find<LineEditor>();
        editor->selectAll();
        for (const char* line : {"if x > 0:", "v = 1"}) {
            QTest::keyClicks(editor, line);
            QTest::keyClick(editor, Qt::Key_Return);
        }
        QCOMPARE(ui.scene().panes[0].rule, "if x > 0:\n  v = 1\n  ");
    }

    void aSwarmShowsItsOwnKernel() {
        WindowDriver ui;
        ui.bench.document.edit({}, [](Scene& scene) { scene.swarm = SwarmSetup{.count = 10}; });
        ui.settle();
        ui.trigger("Show the Kernel");
        const QString source = ui.find<QPlainTextEdit>("kernel")->toPlainText();
        QVERIFY(source.contains("prepare(own") && source.contains("fma(") &&
                source.contains("#define FLOAT64 0"));
    }

    void theKernelCanBeOpened() {
        WindowDriver ui;
        ui.trigger("Show the Kernel");
        VERIFY_CONTAINS(ui.find<QPlainTextEdit>("kernel")->toPlainText(), "void advance(inout real s");
    }

    void rowsThatAreReplacedDoNotFlashUpAsWindows() {
        WindowDriver ui;
        WindowCounter windows;
        ui.openExample("Double well");
        QCOMPARE(windows.count, 0);
    }

    void aForceAppliesAsItIsTypedAndIsOneEdit() {
        WindowDriver ui;
        ui.openExample("Double well");
        ui.type("b", "3");
        auto* force = ui.find<CodeEdit>("acceleration");
        force->setFocus();
        force->selectAll();
        for (const char letter : std::string_view("-pull*x - b*x^3")) {
            QTest::keyClick(ui.window.windowHandle(), letter);
        }
        ui.settle();
        QVERIFY(force->hasFocus());
        QCOMPARE(ui.scene().system.parameters, (std::map<QString, double>{{"b", 3}, {"pull", 1}}));
        QCOMPARE(ui.scene().system.formulas["potential"], "pull*x^2/2 + b*x^4/4");
        VERIFY_CONTAINS(ui.find<QLabel>("functions")->text(), "length");
        VERIFY_CONTAINS(ui.window.windowTitle(), "Your own force");
        ui.press(Qt::Key_Return);
        ui.press(QKeySequence::Undo);
        QCOMPARE(force->toPlainText(), "a*x - b*x^3");
        VERIFY_CONTAINS(ui.window.windowTitle(), "Double well");
    }

    void aPotentialThatNoLongerFitsIsClearedOrWarnedOf() {
        WindowDriver ui;
        ui.openExample("Double well");
        replaceText(ui, ui.find<CodeEdit>("potential"), "x^2");
        VERIFY_CONTAINS(ui.find<QLabel>("potentialStatus")->text(), "does not match");
        ui.type("a", "2");
        replaceText(ui, ui.find<CodeEdit>("acceleration"), "vec(-x.x, -4*x.y");
        VERIFY_CONTAINS(ui.find<QLabel>("accelerationStatus")->text(), "“)” should follow");
        ui.press(Qt::Key_ParenRight);
        QVERIFY(ui.scene().system.dimension == 2 && ui.scene().system.parameters.empty() &&
                ui.scene().system.formulas["potential"].isEmpty());
        VERIFY_CONTAINS(ui.find<QLabel>("potentialStatus")->text(), "cleared");
        QCOMPARE(ui.bench.explainer.views().charts, (QStringList{"distance", "position"}));
    }

    void theForceEditorGrowsAndKeepsItsMistakeInView() {
        WindowDriver ui(realDevices(), ":/lessons/examples/21-follow-camera.toml");
        auto* force = ui.find<CodeEdit>("acceleration");
        const int before = force->height();
        replaceText(ui, force, QString("-k*x + ").repeated(25) + "sine(x)");
        QVERIFY(force->height() > 2 * before);
        const auto* status = ui.find<QLabel>("accelerationStatus");
        QTRY_COMPARE(status->visibleRegion().boundingRect(), status->rect());
    }

    void anEditLeavesItsAnalysisToTheWorker() {
        WindowDriver ui;
        ui.openExample("Pythagorean problem");
        QSemaphore begun;
        QSemaphore released;
        const Job obstacle = ui.bench.timeline.worker().post(Worker::Priority::Urgent, [&](TaskContext&) {
            begun.release();
            released.acquire();
            return true;
        });
        begun.acquire();
        ui.bench.document.edit({}, [](Scene& scene) { scene.frame /= 2; });
        ui.window.grab();
        runFor(50);
        const ExperimentPtr edited = ui.bench.document.experiment();
        const bool wasLeft = !edited->isSolved() && ui.shown().experiment != edited;
        released.release();
        ui.settle();
        QVERIFY(wasLeft);
        QVERIFY(edited->isAnalysed() && ui.shown().experiment == edited);
    }

    void aFormulaIsChartedAsItIsTyped() {
        WindowDriver ui;
        ui.type("Frame", "10");
        auto* choice = ui.find<ChartPanel>({}, 1)->findChild<QComboBox*>();
        choice->setCurrentIndex(0);
        Q_EMIT choice->activated(0);
        replaceText(ui, ui.find<CodeEdit>("plot"), "k*x + tt");
        VERIFY_CONTAINS(ui.find<QLabel>("plotStatus")->text(), "“tt” is not known");
        ui.press(Qt::Key_Backspace);
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.bench.explainer.views().charts, (QStringList{"energy", "plot-1"}));
        QCOMPARE(ui.find<ChartCanvas>({}, 1)->chart()->valuesAt(10).last(),
                 "exact: " + readableText(std::cos(1) + 1, 6));
        QCOMPARE(readScene(writeScene(ui.scene()), "saved")->scene().plots, QStringList{"k*x + t"});
        ui.find<QComboBox>("system")->setFocus();
        ui.press(Qt::Key_Down);
        QVERIFY(ui.scene().system.kind == "orbit" && ui.scene().plots.isEmpty());
    }
};

DRIFTLAB_TEST(EditingTest)
#include "editing_test.moc"
