// Equations, walls, tolerances and their views, in the real window.

#include "app/editing/formula_box.h"
#include "core/models/equations/equations.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QPushButton>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

void choose(WindowDriver& ui, QComboBox* box, int index) {
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
    ui.settle();
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equationsAreTypedAndTheirAxesChosen() {
        WindowDriver ui;
        auto* system = ui.find<QComboBox>("system");
        choose(ui, system, system->findData("equations"));
        QCOMPARE(ui.scene().panes[1].method, "implicit-euler");
        ui.find<CodeEdit>("equations")->setPlainText("S' = -beta*S*I\nI' = beta*S*I - I\nR' = I");
        ui.settle();
        QCOMPARE(variablesIn(ui.scene().system), (QStringList{"S", "I", "R"}));
        QVERIFY(ui.scene().system.formulas["invariant"].isEmpty() &&
                ui.scene().system.parameters.size() == 1);
        ui.type("R", "0");
        ui.type("Frame", "20");
        const Vector before = ui.shown().panes[2].sample.state.x;
        COMPARE_NEAR(before.x + before.y + before.z, 2, 1e-12);
        choose(ui, ui.find<QComboBox>("axes"), 2);
        choose(ui, ui.find<QComboBox>("axes", 2), 3);
        ui.type("Frame", "20");
        QCOMPARE(ui.shown().panes[2].sample.state.x, Vector(before.z, before.y, 0));
    }

    void aWallAndAToleranceAreSetInThePanel() {
        WindowDriver ui;
        ui.openExample("Projectile");
        ui.find<QPushButton>("add_wall")->click();
        ui.settle();
        ui.type("Frame", "50");
        QVERIFY(ui.shown().panes[2].sample.state.x.y > ui.scene().system.walls.at(0).at.y);
        ui.press(Qt::Key_3);
        ui.type("tolerance", "1e-4");
        QVERIFY(ui.scene().panes[2].tolerance == 1e-4 &&
                ui.bench.explainer.views().charts.contains("step-size"));
        ui.press(Qt::Key_O);
        VERIFY_CONTAINS(ui.message(), "a pane with a tolerance chooses its own steps");
    }

    void theRegionIsTheTextbooks() {
        Timeline timeline(realDevices(), {},
                          scene({}, "kind = 'spring'",
                                pane("explicit-euler") + pane("implicit-euler") + pane("trapezoid")));
        StabilityMaps maps(timeline, StabilityMap::Plane::Complex);
        maps.setWanted(true);
        QTRY_VERIFY_WITH_TIMEOUT(maps.isReady(), 60'000);
        for (int cell = 0; cell < StabilityMap::size * StabilityMap::size; cell += 997) {
            const QPoint place(cell % StabilityMap::size, cell / StabilityMap::size);
            const std::complex<double> z =
                (std::complex(place.x() + 0.5, place.y() + 0.5) * (2.0 / StabilityMap::size) -
                 std::complex(1.0, 1.0)) *
                StabilityMap::complexReach;
            const std::array factors{1.0 + z, 1.0 / (1.0 - z), (2.0 + z) / (2.0 - z)};
            for (std::size_t pane = 0; pane < factors.size(); ++pane) {
                if (const double expected = std::log2(std::abs(factors.at(pane))); std::abs(expected) < 1.5) {
                    COMPARE_NEAR(
                        maps.mapOf(timeline.experiment()->panes()[pane].rule)->at(place.x(), place.y()),
                        expected, 0.005);
                }
            }
        }
    }

    void simulateWritesTheNewColumnsAndStatuses() {
        const Executable program;
        program.write("a.toml", "[system]\n" + equationsSystem("b' = b^2; a' = 1", "a = 0, b = 1") +
                                    "invariant = 'a + 1/b'\n" + pane("implicit-euler") + pane("rk45") +
                                    "tolerance = 1e-9");
        const Executable::Outcome outcome =
            program.run("simulate a.toml --frames 12 --every 100 --device cpu");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.lines().first(3),
                 (QStringList{"pane,method,substeps,frame,t,b,a,invariant,status,steps,rejected",
                              "1,implicit-euler,1,0,0,1,0,1,ok,0,0", "2,dormand-prince,1,0,0,1,0,1,ok,0,0"}));
        VERIFY_CONTAINS(outcome.lines().at(3), ",,,,unsolved,");
        VERIFY_CONTAINS(outcome.lines().at(4), ",,,,stalled,");
        VERIFY_CONTAINS(outcome.errors, "pane 2: The step shrank to nothing at t = 1");
    }
};

DRIFTLAB_TEST(CourseTest)
#include "course_test.moc"
