// Counts the force evaluations that Dormand-Prince needs for a final error, beside Odeint's dopri5. The exit
// status is 1 when the target is missed. docs/performance.md explains the method.

#include "core/devices/cpu/cpu_device.h"
#include "core/timeline/block.h"
#include "tests/support/testing.h"

#include <boost/numeric/odeint.hpp>

#include <cstdio>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

using Point = std::vector<double>;

/// The sums of logarithms over a sweep of tolerances.
struct Work {
    double logError = 0;
    double logCost = 0;
    int runs = 0;
    void add(const Point& end, const Point& truth, double cost) {
        double square = 0;
        for (std::size_t i = 0; i < end.size(); ++i) {
            square += std::pow(end[i] - truth[i], 2);
        }
        logError += std::log(square) / 2;
        logCost += std::log(cost);
        ++runs;
    }
    /// At an error of 1, along the line of a fifth-order method through the sweep's middle.
    [[nodiscard]] double cost() const { return std::exp((logCost + logError / 5) / runs); }
};

std::pair<Point, double> runOdeint(const Experiment& experiment, double tolerance) {
    namespace odeint = boost::numeric::odeint;
    const Program program = compileSlope(experiment.dynamics());
    Interpreter<double> slope(program, experiment.parameters());
    const StateVector start =
        Layout::vectorOf(experiment.scene().system.initial, experiment.dynamics().dimension);
    Point y(start.begin(), start.begin() + std::ssize(experiment.dynamics().layout.slotsOfY()));
    double calls = 0;
    const auto system = [&](const Point& state, Point& rate, double t) {
        ++calls;
        slope.run(StateVector(state.begin(), state.end()), t);
        for (std::size_t i = 0; i < rate.size(); ++i) {
            rate[i] = slope.output(i);
        }
    };
    odeint::integrate_adaptive(
        odeint::make_controlled(tolerance, tolerance, odeint::runge_kutta_dopri5<Point>()), system, y, 0.0,
        experiment.scene().frame, 1e-3);
    return {y, calls};
}

std::pair<Point, double> runOwn(Scene scene, double tolerance) {
    scene.panes = {{.method = "dormand-prince", .tolerance = tolerance}};
    const ExperimentPtr experiment = compile(scene);
    CpuDevice cpu;
    Playthrough playthrough({experiment.get(), &cpu});
    playthrough.play(1);
    const std::vector<PaneRun>& bodies = playthrough.panes();
    const StateVector& end = bodies[0].state;
    const ErrorControl::Progress progress = experiment->panes()[0].control->progressIn(end);
    // All that really runs: the new slopes of every try, the try at the start, the one that passes the end,
    // the side step, the very first slope, and two to guess the first step.
    const Pane& pane = experiment->panes()[0];
    const int slopes = pane.compiled.forceEvaluations - (pane.control->reusesForce() ? 1 : 0);
    return {{end.begin(), end.begin() + std::ssize(experiment->dynamics().layout.slotsOfY())},
            slopes * (progress.steps + progress.rejected + 4) + 3};
}

} // namespace

int main() {
    try {
        bool hasMissed = false;
        for (const auto& [name, time, system] :
             {std::tuple("Arenstorf's orbit", "17.0652165601579626",
                         equationsSystem("m = 0.012277471; a = ((x + m)^2 + y^2)^1.5; b = ((x - 1 + m)^2 + "
                                         "y^2)^1.5; x' = u; y' = w; u' = x + 2*w - (1 - m)*(x + m)/a - m*(x "
                                         "- 1 + m)/b; w' = y - 2*u - (1 - m)*y/a - m*y/b",
                                         "x = 0.994, y = 0, u = 0, w = -2.00158510637908252")),
              {"The comet", "20", "kind = 'orbit'\nposition = [-1.9, 0]\nvelocity = [0, -0.2294]"},
              {"Lorenz", "5",
               equationsSystem("x' = 10*(y - x); y' = x*(28 - z) - y; z' = x*y - 8*z/3",
                               "x = -5, y = -7, z = 20")},
              {"Van der Pol, mu = 1", "20",
               equationsSystem("x' = v; v' = (1 - x^2)*v - x", "x = 2, v = 0")}}) {
            const ExperimentPtr experiment = scene(QString("frame = ") + time, system, pane("rk4"));
            const Point truth = runOdeint(*experiment, 1e-15).first;
            Work own;
            Work peer;
            for (int quarters = 20; quarters <= 44; ++quarters) {
                const double tolerance = std::pow(10.0, -quarters / 4.0);
                const auto [ownEnd, ownCost] = runOwn(experiment->scene(), tolerance);
                const auto [peerEnd, peerCost] = runOdeint(*experiment, tolerance);
                own.add(ownEnd, truth, ownCost);
                peer.add(peerEnd, truth, peerCost);
            }
            const double ratio = own.cost() / peer.cost();
            std::printf("  %-22s %5.3f of Odeint's evaluations   at most 1.2%s\n", name, ratio,
                        ratio <= 1.2 ? "" : "   MISSED");
            hasMissed = hasMissed || !(ratio <= 1.2);
        }
        return hasMissed ? 1 : 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
