// Checks that a table of usual size is answered within seconds, and that the time and memory for a long one
// grow no faster than its rows. The exit status is 1 when a target is missed. docs/performance.md explains
// the method.

#include "tests/bench/report.h"
#include "tests/support/printing_loop.h"
#include "tests/support/program.h"
#include "tests/support/system.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>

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

/// Runs `driftlab compare` on tables of a few thousand rows, most of them of kinds that make the search long.
void timeUsualTables(Report& report) {
    const Executable program;
    const auto timed = [&](const QString& name, const QString& sceneFile, const PrintingLoop& loop) {
        program.write("table.txt", loop.table());
        const double before = childSeconds();
        const Executable::Outcome outcome = program.run("compare " + sceneFile + " table.txt");
        if (outcome.status != 0 && outcome.status != 1) {
            throw std::runtime_error("DRIFTLAB_PROGRAM gave no answer: " + outcome.errors.toStdString());
        }
        report.atMost(name, childSeconds() - before, 5);
    };
    const Stepping rk4 = textbookMethod("rk4");
    const Stepping chained =
        rungeKutta({{}, {0.5}, {0.5, 0.5}, {0.5, 0.5, 1}}, {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6});
    const ForceFunction vanDerPol = [](const Coordinates& x, const Coordinates& v) -> Coordinates {
        return -x + (1.0 - x * x) * v;
    };
    const Stepping bouncing = [](const ForceFunction& force, Coordinates& x, Coordinates& v, double h) {
        textbookMethod("symplectic-euler")(force, x, v, h);
        if (x[1] < 0) {
            x[1] = 0;
            v[1] *= -0.8;
        }
    };
    const ForceFunction air = [](const Coordinates& /*x*/, const Coordinates& v) -> Coordinates {
        return Coordinates{0, -9.81} - 0.1 * v;
    };
    const QString orbit = "orbit.toml";
    program.write(orbit, "frame = 0.001\n[system]\nkind = 'orbit'\n" + pane("rk4"));
    std::puts("Seconds of processor time for 3000 rows");
    timed("Verlet on an orbit", {}, {textbookMethod("verlet"), orbitForce(1), {1, 0}, {0, 1.2}, 0.01, 3000});
    timed("the true motion, as positions with no time", {},
          {rk4, orbitForce(13), {2, 0}, {0, std::sqrt(6.5)}, 1.0 / 64, 3000, "%.6f", false, false});
    timed("a row for every ten steps", {},
          {textbookMethod("verlet"), orbitForce(1), {1, 0}, {0, 1.2}, 0.01, 3000, "%.6f", true, true, 10});
    timed("a bouncing ball", {}, {bouncing, air, {0, 5}, {2, 0}, 0.002, 3000});
    timed("an unknown force", {}, {rk4, vanDerPol, {1}, {0}, 0.01, 3000});
    timed("an unknown method, as positions on a spring", {},
          {chained, springForce(1), {1}, {0}, 0.05, 3000, "%.6f", true, false});
    timed("another constant than the scene's", orbit, {rk4, orbitForce(1.1), {1, 0}, {0, 1}, 0.001, 3000});
    timed("a slight unknown fault, with a scene", orbit,
          {chained, orbitForce(1), {1, 0}, {0, 1}, 0.001, 3000, "%g", true, false});
}

} // namespace

int main() {
    try {
        const ExperimentPtr experiment = scene("frame = 0.01", "kind = 'spring'", pane("verlet"));
        Report report;
        timeUsualTables(report);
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
