// Links that `project` holds.

#include "tests/support/testing.h"

#include <QRegularExpression>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

ExperimentPtr hangingRope(double k, int iterations, int substeps) {
    return scene("frame = 0.016666666666666666",
                 "kind = 'bodies'\nacceleration = 'vec(0, -9.81)'\ngroup = [{shape = 'chain', count = 21, "
                 "along = [0, -2], mass = 0.05, pinned = 'first', k = " +
                     QString::number(k) + "}]",
                 pane("position-based", substeps) + "iterations = " + QString::number(iterations));
}

} // namespace

class StretchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // A load of 10 hangs from a link whose rest length is 1.
    void projectHonoursThePotential_data() {
        QTest::addColumn<QString>("potential");
        QTest::addColumn<double>("stretch");
        QTest::newRow("hardening") << "100*k*(r - rest)^4/4" << std::cbrt(0.1);
        QTest::newRow("with a parameter") << "c*(r - rest)^2/2" << 0.25;
        QTest::newRow("with masses") << "m1*m2*10*(r - rest)^2/2" << 0.2;
        QTest::newRow("slack") << "500*max(r - rest - 0.5, 0)^2" << 0.51;
        QTest::newRow("softening") << "20*log(cosh(r - rest))" << std::atanh(0.5);
    }

    void projectHonoursThePotential() {
        QFETCH(const QString, potential);
        QFETCH(const double, stretch);
        const ExperimentPtr experiment = scene(
            "frame = 0.02",
            "kind = 'bodies'\nacceleration = 'vec(0, -10) - 2*v'\nparameters = {c = 40}\nlink_potential = '" +
                potential +
                "'\nbody = [{position = [0, 0], pinned = true, mass = 5}, {position = [0, -1]}]\nlink = "
                "[{between = [1, 2]}]",
            pane("position-based", 2));
        for (const Backend backend : backendsUnderTest(Precision::Float64)) {
            Playthrough playthrough({experiment.get(), &device(backend)});
            playthrough.play(800);
            const std::vector<PaneRun>& bodies = playthrough.panes();
            COMPARE_NEAR(bodyOf(experiment->panes()[0].compiled.layout.motionOf(bodies[0].state), 1, 2).x.y,
                         -1 - stretch, 1e-5);
        }
    }

    void theCureThatIsNamedWorks() {
        const ExperimentPtr slack = hangingRope(1e5, 1, 1);
        QVERIFY(runOnCpu(slack, 600).at(600)[0][Quantity::Stretch] > 0.5);
        const QRegularExpressionMatch cure =
            QRegularExpression(R"(With (\d+) iterations or (\d+) substeps)").match(slack->warningOf(0));
        QVERIFY(cure.hasMatch());
        for (const ExperimentPtr& cured :
             {hangingRope(1e5, cure.captured(1).toInt(), 1), hangingRope(1e5, 1, cure.captured(2).toInt())}) {
            QVERIFY(runOnCpu(cured, 600).at(600)[0][Quantity::Stretch] < 0.011);
            QCOMPARE(cured->warningOf(0), "");
        }
    }

    void linksThatAreSoftNeedNoCure() {
        const ExperimentPtr soft = hangingRope(50, 8, 2);
        QVERIFY(runOnCpu(soft, 100).at(100)[0][Quantity::Stretch] > 0.5);
        QCOMPARE(soft->warningOf(0), "");
    }
};

DRIFTLAB_TEST(StretchTest)
#include "stretch_test.moc"
