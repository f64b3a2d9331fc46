#include "app/charts/chart_panel.h"
#include "app/charts/convergence_panel.h"
#include "app/charts/theory_overlay.h"
#include "tests/support/window_driver.h"

#include <QProgressBar>

using namespace driftlab;
using namespace driftlab::testing;

class ExplainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void aKeyWalksTheLinesIntoTheNextStep() {
        WindowDriver ui;
        ui.type("Frame", "7");
        QCOMPARE(ui.bench.explainer.paneView(), nullptr);
        int inked = 0;
        for (std::size_t line = 1; line <= 4; ++line) {
            ui.press(Qt::Key_L);
            QCOMPARE(ui.bench.explainer.views().linesWalked, line);
            QCOMPARE(ui.shown().cursor.frame, 7);
            const int before =
                std::exchange(inked, pixelsOf(ui.find<PaneCanvas>({}, 2), legible(paletteColour(2))));
            QVERIFY(inked > before);
        }
        ui.press(Qt::Key_L);
        QCOMPARE(ui.shown().cursor.frame, 8);
        QCOMPARE(ui.bench.explainer.views().linesWalked, 1U);
        ui.press(Qt::SHIFT | Qt::Key_L);
        QCOMPARE(ui.shown().cursor.frame, 7);
        QCOMPARE(ui.bench.explainer.views().linesWalked, 4U);
        QCOMPARE(differingLines(*ui.shown().experiment, 1, 0), (std::vector{false, true, true}));
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.bench.explainer.paneView(), nullptr);
    }

    void theoryLiesOverTheEnergyChart() {
        WindowDriver ui;
        const std::size_t measured = ui.find<ChartCanvas>()->chart()->content().curves.size();
        ui.press(Qt::Key_T);
        // One curve for explicit Euler; two edges and a modified energy for each of the others.
        QCOMPARE(ui.find<ChartCanvas>()->chart()->content().curves.size(), measured + 7);
        QCOMPARE(theoryText(*ui.shown().experiment, 0), "E = E₀ · 1.01ⁿ at step n");
        ui.openExample("Circular orbit");
        QCOMPARE(ui.find<ChartCanvas>()->chart()->content().curves.size(), measured);
        QCOMPARE(theoryText(*ui.shown().experiment, 0), "no prediction");
    }

    void aClickOnTheMapMovesTheScene() {
        WindowDriver ui;
        ui.type("k", "4");
        ui.press(Qt::Key_S);
        auto* canvas = ui.find<PaneCanvas>({}, 1);
        ui.click(canvas, StabilityView::axesOf(canvas->context()).place(QPointF(2.5, 0.5)));
        COMPARE_NEAR(ui.scene().frame, 1.25, 0.01);
        COMPARE_NEAR(ui.scene().system.parameters.at("damping"), 2, 0.03);
        VERIFY_CONTAINS(ui.shown().experiment->warningOf(1), "It would hold with 3 substeps");
        QVERIFY(pixelsOf(canvas, QColor(0xa8, 0x32, 0x1e)) > 5000);
    }

    void convergenceOffersEqualCost() {
        WindowDriver ui;
        ui.bench.document.edit({}, [](Scene& scene) { scene.panes[0].method = "rk4"; });
        ui.press(Qt::Key_C);
        QVERIFY(pixelsOf(ui.find<ConvergencePanel>(), styleOf(*ui.shown().experiment, 0).colour) > 200);
        ui.trigger("Equal Cost");
        QCOMPARE(ui.scene().panes[2].substeps, 4);
        VERIFY_CONTAINS(ui.message(), "Verlet: 4 × 1");
    }

    void fastForwardShowsProgressAndCancels() {
        WindowDriver ui;
        ui.press(Qt::Key_F);
        QCOMPARE(ui.shown().cursor.frame, 62'832);
        ui.type("frame", "1e-5");
        QTest::keyClick(ui.window.windowHandle(), Qt::Key_F);
        QTRY_VERIFY(ui.window.findChild<QProgressBar*>()->isVisible());
        ui.press(Qt::Key_Escape);
        QVERIFY(ui.shown().cursor.frame > 62'832 && ui.shown().cursor.frame < 600'000'000);
    }

    void everyViewPaintsEverySystem() {
        for (const char* example : {"Eccentric orbit", "Pendulum", "Plucked spring, explicit Euler"}) {
            WindowDriver ui;
            ui.openExample(example);
            for (const char* frame : {"0", "210"}) {
                ui.type("Frame", frame);
                for (const Qt::Key key : {Qt::Key_I, Qt::Key_P, Qt::Key_S, Qt::Key_M}) {
                    ui.press(key);
                    QVERIFY2(pixelsOf(ui.find<PaneCanvas>({}, 2), styleOf(*ui.shown().experiment, 2).text()) >
                                 50,
                             example);
                }
            }
        }
    }
};

DRIFTLAB_TEST(ExplainTest)
#include "explain_test.moc"
