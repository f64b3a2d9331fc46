// data/released holds what version 0.1.0 wrote for its examples and for a few more scenes, on the CPU in
// float64 and then in float32. Those tables are never made again. Single bodies and equations must keep
// every bit. Sums over interacting bodies depend on the width of the processor's vectors.

#include "core/base/text_file.h"
#include "tests/support/program.h"
#include "tests/support/system.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace driftlab;
using namespace driftlab::testing;

class ReleasedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void statesAreKept_data() {
        QTest::addColumn<QString>("table");
        const QStringList tables = filesIn("data/released", "*.csv");
        QCOMPARE(tables.size(), 51);
        for (const QString& table : tables) {
            QTest::newRow(qPrintable(table)) << table;
        }
    }

    void statesAreKept() {
        QFETCH(const QString, table);
        const bool isSwarm = table.endsWith(".swarm.csv");
        const bool isOfBodies = table.endsWith(".bodies.csv");
        const QString name = QFileInfo(table).baseName() + ".toml";
        // The tables hold glibc's sines, logarithms and powers, and other systems round those differently.
        const bool usesLibrary =
            name.contains(QRegularExpression("pendulum|driven|^2[3-9]|duffing|walls|tolerances"));
        const bool isToTheBit = !isSwarm && !isOfBodies && (isLinux || !usesLibrary);
        if (!isLinux && name.contains(QRegularExpression("^2[4-9]|duffing|walls|tolerances"))) {
            QSKIP("Chaos and error control magnify the last digits of another library.");
        }
        const QString folder =
            QFileInfo::exists("data/released/" + name) ? "data/released/" : ":/lessons/examples/";
        const Executable program;
        program.write(name, readTextFile(folder + name).text.replace("[swarm]", "[swarm]\ncount = 2000"));
        const QString frames = isOfBodies ? "--frames 20 --every 10" : "--frames 1000 --every 500";
        const QString command =
            "simulate " + name + " --device cpu " + (isSwarm ? "--swarm --frames 100 --every 100" : frames);
        const QStringList rows = program.run(command + " --precision f64").lines() +
                                 program.run(command + " --precision f32").lines();
        const QStringList expected = readTextFile(table).text.trimmed().split('\n');
        QCOMPARE(rows.size(), expected.size());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            if (isToTheBit) {
                QCOMPARE(rows[row], expected[row]);
                continue;
            }
            for (int column = 0; column <= expected[row].count(','); ++column) {
                const double value = expected[row].section(',', column, column).toDouble();
                COMPARE_NEAR(rows[row].section(',', column, column).toDouble(), value,
                             (2 * row < rows.size() ? 1e-9 : 1e-4) * std::max(1.0, std::abs(value)));
            }
        }
    }
};

DRIFTLAB_TEST(ReleasedTest)
#include "released_test.moc"
