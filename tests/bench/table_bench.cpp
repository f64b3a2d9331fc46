// Checks that the time and memory for a table grow no faster than its rows. The exit status is 1 when a
// target is missed. docs/performance.md explains the method.

#include "core/checking/comparison.h"
#include "tests/bench/report.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>

#include "tests/support/system.h"
#include <cstdio>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

struct Cost {
    double seconds = 0;
    double megabytes = 0; ///< The most that the program has held so far.
};

QString springTable(int rows) {
    QString text = "t,x,v\n";
    double x = 1;
    double v = 0;
    for (int row = 0; row < rows; ++row) {
        text += QString::asprintf("%.2f,%.15f,%.15f\n", row * 0.01, x, v);
        v -= x * 0.01;
        x += v * 0.01;
    }
    return text;
}

Cost costOf(const ExperimentPtr& experiment, int rows) {
    const QString text = springTable(rows);
    QElapsedTimer timer;
    timer.start();
    if (compareRuns(experiment, readTable(text, "spring.csv")).front()->bestMethod() != u"symplectic-euler") {
        throw std::runtime_error("the method was not found");
    }
    const Cost cost{static_cast<double>(timer.nsecsElapsed()) / 1e9,
                    testing::peakResidentBytes() / (1 << 20)};
    std::printf("  %9d rows %6.2f s %6.0f MB\n", rows, cost.seconds, cost.megabytes);
    return cost;
}

} // namespace

int main() {
    try {
        const ExperimentPtr experiment = scene("frame = 0.01", "kind = 'spring'", pane("verlet"));
        Report report;
        std::puts("With a scene");
        const Cost few = costOf(experiment, 200'000);
        const Cost many = costOf(experiment, 2'000'000);
        report.atMost("time for ten times the rows", many.seconds / few.seconds, 12);
        report.atMost("memory for ten times the rows", many.megabytes / few.megabytes, 12);
        std::puts("Without a scene");
        const double shorter = costOf(nullptr, 200'000).seconds;
        report.atMost("time for ten times the rows", costOf(nullptr, 2'000'000).seconds / shorter, 12);
        return report.hasMissed ? 1 : 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
