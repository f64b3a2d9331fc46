#include "core/diagnosis/homework/findings.h"
#include "core/numerics/method.h"
#include "tests/support/testing.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

ExperimentPtr expecting(const QString& method, const QString& top = {}, int substeps = 1) {
    return scene(top, "kind = 'spring'", pane(method, substeps));
}

Comparison compareText(const ExperimentPtr& experiment, const QString& text) {
    return *compareRuns(experiment, readTable(text, "mine.csv")).front();
}

QString wordsOf(const Comparison& comparison) {
    return findingsOf(comparison).text();
}

/// A student's symplectic Euler on the unit spring, with a slip in one step if asked.
template <typename Real = double>
QString homework(int frames, char format, int digits, int slipAt = -1) {
    QString text = "t,x,v\n";
    const auto h = static_cast<Real>(0.1);
    Real x = 1;
    Real v = 0;
    Real t = 0;
    for (int frame = 0; frame <= frames; ++frame) {
        text += QString("%1,%2,%3\n")
                    .arg(static_cast<double>(t), 0, 'g', 9)
                    .arg(static_cast<double>(x), 0, format, digits)
                    .arg(static_cast<double>(v), 0, format, digits);
        const Real pull = x * h;
        // The same step as v first, then x, but rounded in another order.
        x = x + v * h - pull * h;
        v -= frame + 1 == slipAt ? 0 : pull;
        t += h;
    }
    return text;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsFilesAsProgramsWriteThem() {
        for (const char* name : {"python", "numpy", "matlab", "excel"}) {
            const Table table = loadTable(QString("data/%1.csv").arg(name));
            const Comparison same = *compareRuns(expecting("symplectic-euler"), table).front();
            QCOMPARE(same.recording->rows(), 31U);
            QCOMPARE(same.candidates, QStringList{"symplectic-euler"});
            QCOMPARE(same.firstDifference(), std::nullopt);
            const Comparison other = *compareRuns(expecting("explicit-euler"), table).front();
            QCOMPARE(other.bestMethod(), "symplectic-euler");
            QCOMPARE(other.firstDifference(), 1);
        }
    }

    void tellsEveryMethodFromTheOthers() {
        const auto orbit = [](const QString& method) {
            return scene("frame = 0.06", "kind = 'orbit'\nvelocity = [0.1, 1.1]", pane(method, 3));
        };
        QStringList verlets;
        for (const QString& id : methodIds()) {
            const ExperimentPtr source = orbit(id);
            if (!methodById(id).explainsTables || !methodById(id).suits(source->dynamics())) {
                continue;
            }
            const Block run = computeBlock({source.get(), &device(Backend::Cpu)},
                                           {0, Observables(*source).start(Precision::Float64)}, 300);
            QString text = "frame x y\n";
            for (qint64 frame = 0; frame <= 300 && run.at(frame)[0].isLive(); frame += 5) {
                text += QString("%1 %2 %3\n")
                            .arg(frame)
                            .arg(run.at(frame)[0].state.x.x, 0, 'g', 12)
                            .arg(run.at(frame)[0].state.x.y, 0, 'g', 12);
            }
            const Comparison comparison = compareText(orbit("verlet"), text);
            // Positions alone cannot tell the Verlets apart, and nothing else is confused.
            const bool isVerlet = !comparison.firstDifference();
            QVERIFY2(comparison.candidates.contains(id), qPrintable(id));
            QCOMPARE(comparison.candidates.contains("verlet"), isVerlet);
            QVERIFY(isVerlet ||
                    (comparison.candidates == QStringList{id} && comparison.firstDifference() == 5));
            verlets << (isVerlet ? QStringList{id} : QStringList());
        }
        for (const QString& id : verlets) {
            QVERIFY(methodById(id).claims.order == 2 && methodById(id).claims.stabilityLimit == 2);
        }
        QVERIFY(verlets.contains("stormer") && verlets.contains("beeman") &&
                !verlets.contains("position-verlet"));
    }

    void forgivesRoundOffButNoSlip() {
        QVERIFY(compareText(expecting("symplectic-euler"), homework(20'000, 'g', 17)).matches());
        const Comparison slipped = compareText(expecting("symplectic-euler"), homework(100, 'f', 6, 37));
        QVERIFY(!slipped.matches());
        QCOMPARE(slipped.firstDifference(), 37);

        const QString single = homework<float>(300, 'g', 9);
        VERIFY_CONTAINS(wordsOf(compareText(expecting("symplectic-euler"), single)), "float32");
        QCOMPARE(compareText(expecting("symplectic-euler", "precision = 'f32'"), single).candidates,
                 QStringList{"symplectic-euler"});
    }

    void saysWhenTheDataAreTooCoarse() {
        const Comparison coarse =
            compareText(expecting("verlet"), "t,x\n0,1.00\n0.1,1.00\n0.2,0.98\n0.3,0.96\n");
        QVERIFY(coarse.candidates.contains("verlet") && coarse.candidates.contains("rk4") &&
                !coarse.candidates.contains("explicit-euler"));
        VERIFY_CONTAINS(wordsOf(coarse), "Other methods fit too: ");
        QVERIFY(!coarse.isUnsure());
        const Comparison coarser = compareText(expecting("verlet"), "t,x\n0,1.0\n0.1,1.0\n0.2,1.0\n");
        QVERIFY(coarser.isUnsure());
        VERIFY_CONTAINS(wordsOf(coarser), "too few or too coarse");
    }

    void namesTheColumnsThatItLeavesOut() {
        const Comparison comparison =
            compareText(expecting("symplectic-euler"), "t,x,v,speed\n0,1.0000,,0\n0.1,0.9900,,9");
        QCOMPARE(comparison.candidates, QStringList{"symplectic-euler"});
        VERIFY_CONTAINS(wordsOf(comparison), "`v` is empty");
        VERIFY_CONTAINS(wordsOf(comparison), "not known: `speed`");
    }

    void aLineThatIsNoRowIsNamed() {
        VERIFY_CONTAINS(wordsOf(compareText(expecting("verlet"), "t,x\n0,1\ndone\n0.1,0.995")),
                        "line 3, `done`");
    }

    void rowsMayFallOnSubsteps() {
        const Comparison fine =
            compareText(expecting("explicit-euler", "frame = 0.4", 4), homework(20, 'g', 15));
        QCOMPARE(fine.bestMethod(), "symplectic-euler");
        QCOMPARE(fine.firstDifferentStep, 1);
        QCOMPARE(fine.firstDifference(), 1);
    }

    void refusesWhatIsAmbiguous_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("mine.csv:3: `#DIV/0!`") << "t,x\n0,1\n#DIV/0!,1\n0.2,1";
        QTest::newRow("no rows of numbers") << "t,x\n";
        QTest::newRow("mine.csv:3: this row has 4 cells but the header has 2; decimal commas")
            << "t,x\n0,1\n0,1,0,99";
        QTest::newRow("mine.csv:3: `1.234,5` in column `x`") << "t;x\n0;1\n1;1.234,5";
        QTest::newRow("this is not a table") << "def step():\n  go()\n  x = 1\n  stop()";
        QTest::newRow("mine.csv:2: `NA` in column `t`") << "t,x\nNA,1\n0.1,1";
        QTest::newRow("column `x` holds no numbers") << "t,x\n0,\n0.1,";
        QTest::newRow("ends before column `v`") << "t,x,v\n0,1";
        QTest::newRow("two columns of the header could be `X`") << "t,x,X\n0,1,2";

        QTest::newRow("too coarse") << "t,x\n0,1\n0,0.99";
        QTest::newRow("frames must be whole") << "frame,x\n0,1\n0.5,1";
        QTest::newRow("limit of 50000000 steps") << "frame,x\n0,1\n900000000,1";
    }
    void refusesWhatIsAmbiguous() {
        QFETCH(const QString, text);
        VERIFY_CONTAINS(errorFrom([&] { compareText(expecting("verlet"), text); }), QTest::currentDataTag());
    }
};

DRIFTLAB_TEST(ComparisonTest)
#include "comparison_test.moc"
