// The methods and the exact solutions against Boost.Odeint, which shares no code with them.

#include "tests/support/testing.h"

#include <boost/numeric/ublas/fwd.hpp>
#include <boost/version.hpp>

// The implicit steppers use uBLAS, whose storage in Boost 1.74 calls what C++20 took out of std::allocator.
#if BOOST_VERSION < 107500
template <typename T>
class boost::numeric::ublas::unbounded_array<T, std::allocator<T>> : public std::vector<T> {
public:
    using std::vector<T>::vector;
    using std::vector<T>::resize;
};
#endif

#include <boost/numeric/odeint.hpp>

using namespace driftlab;
using namespace driftlab::testing;
namespace odeint = boost::numeric::odeint;

namespace {

using Triple = std::array<double, 3>;
using Phase = std::array<double, 6>;
using Force = std::function<Vector(const State&)>;

Triple triple(const Vector& vector) {
    return {vector.x, vector.y, vector.z};
}

Vector vector(const Triple& triple) {
    return {triple[0], triple[1], triple[2]};
}

State stateOf(const Phase& phase) {
    return {{phase[0], phase[1], phase[2]}, {phase[3], phase[4], phase[5]}};
}

Phase phaseOf(const State& state) {
    return {state.x.x, state.x.y, state.x.z, state.v.x, state.v.y, state.v.z};
}

auto firstOrder(const Force& force) {
    return [force](const Phase& phase, Phase& rate, double /*t*/) {
        rate = phaseOf({stateOf(phase).v, force(stateOf(phase))});
    };
}

template <typename Method>
State stepped(const Force& force, const State& start, double h, int steps) {
    Phase phase = phaseOf(start);
    odeint::integrate_n_steps(Method(), firstOrder(force), phase, 0.0, h, steps);
    return stateOf(phase);
}

State converged(const Force& force, const State& start, double time) {
    Phase phase = phaseOf(start);
    odeint::integrate_adaptive(odeint::make_controlled(1e-14, 1e-14, odeint::runge_kutta_dopri5<Phase>()),
                               firstOrder(force), phase, 0.0, time, 1e-3);
    return stateOf(phase);
}

Vector gravity(const State& state) {
    return -1.5 * state.x / std::pow(glm::length(state.x), 3);
}

} // namespace

class OdeintTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void methodsAgree() {
        constexpr double h = 0.01;
        constexpr int steps = 500;
        const QString start = "\nposition = [1, 0.2, -0.3]\nvelocity = [0.1, 1, 0.4]";
        const std::map<QString, Force> systems{
            {"kind = 'orbit'\ngm = 1.5", gravity},
            {"kind = 'spring'\nk = 3\nmass = 2", [](const State& s) { return -1.5 * s.x; }}};
        for (const auto& entry : systems) {
            const ExperimentPtr experiment =
                scene("frame = 0.01", entry.first + start,
                      pane("explicit-euler") + pane("symplectic-euler") + pane("verlet") + pane("rk4"));
            const Force& force = entry.second;
            const State& initial = experiment->scene().system.initial;

            // Odeint's symplectic Euler moves its first variable first, so the velocity goes there.
            std::pair<Triple, Triple> kickFirst{triple(initial.v), triple(initial.x)};
            const auto kick = [&](const Triple& x, Triple& rate) { rate = triple(force({vector(x)})); };
            const auto drift = [](const Triple& v, Triple& rate) { rate = v; };
            odeint::integrate_n_steps(odeint::symplectic_euler<Triple>(), std::pair(kick, drift), kickFirst,
                                      0.0, h, steps);

            std::pair<Triple, Triple> verlet{triple(initial.x), triple(initial.v)};
            const auto acceleration = [&](const Triple& x, const Triple& /*v*/, Triple& a, double /*t*/) {
                kick(x, a);
            };
            odeint::integrate_n_steps(odeint::velocity_verlet<Triple>(), acceleration, verlet, 0.0, h, steps);

            const std::array expected{stepped<odeint::euler<Phase>>(force, initial, h, steps),
                                      State{vector(kickFirst.second), vector(kickFirst.first)},
                                      State{vector(verlet.first), vector(verlet.second)},
                                      stepped<odeint::runge_kutta4<Phase>>(force, initial, h, steps)};
            for (const Backend backend : backendsUnderTest(Precision::Float64)) {
                const Block run =
                    computeBlock({experiment.get(), &device(backend)},
                                 {0, Observables(*experiment).start(Precision::Float64)}, steps);
                for (std::size_t pane = 0; pane < expected.size(); ++pane) {
                    COMPARE_NEAR(distance(run.at(steps)[pane].state, expected.at(pane)), 0, 1e-11);
                }
            }
        }
    }

    // Odeint takes the first step with another method. With Euler's, that is the same as taking the previous
    // slope to be the first.
    void adamsBashforthAgrees() {
        const ExperimentPtr experiment = scene(
            "frame = 0.01", "kind = 'orbit'\ngm = 1.5\nposition = [1, 0.2, -0.3]\nvelocity = [0.1, 1, 0.4]",
            pane("adams-bashforth2"));
        using AdamsBashforth = odeint::adams_bashforth<2, Phase, double, Phase, double, odeint::array_algebra,
                                                       odeint::default_operations, odeint::initially_resizer,
                                                       odeint::euler<Phase>>;
        const State expected =
            stepped<AdamsBashforth>(gravity, experiment->scene().system.initial, 0.01, 500);
        for (const Backend backend : backendsUnderTest(Precision::Float64)) {
            const Block run = computeBlock({experiment.get(), &device(backend)},
                                           {0, Observables(*experiment).start(Precision::Float64)}, 500);
            COMPARE_NEAR(distance(run.at(500)[0].state, expected), 0, 1e-11);
        }
    }

    void springSolutionHoldsInEveryRegime() {
        for (const double damping : {0.0, 0.3, 8 - 1e-9, 8.0, 8 + 1e-9, 11.0, 400.0}) {
            const ExperimentPtr experiment = scene(
                {}, "kind = 'spring'\nk = 8\nmass = 2\nposition = [1, -2]\nvelocity = [3, 0.5]\ndamping = " +
                        QString::number(damping, 'g', 15));
            const Force force = [damping](const State& s) { return -(8.0 * s.x + damping * s.v) / 2.0; };
            for (const double time : {0.0, 0.3, 4.0, 20.0}) {
                const State expected = converged(force, experiment->scene().system.initial, time);
                COMPARE_NEAR(distance(experiment->solution().at(time).value(), expected), 0, 1e-11);
            }
        }
    }

    void keplerSolutionHoldsBoundOrNot_data() {
        QTest::addColumn<QString>("velocity");
        QTest::newRow("ellipse") << "[0.3, 0.9, 0.2]";
        QTest::newRow("thin ellipse") << "[-0.2, 0.15, 0]";
        QTest::newRow("parabola") << "[-1, 1, 1]";
        QTest::newRow("barely bound") << "[-1, 1, 0.999999999]";
        QTest::newRow("hyperbola") << "[-2, 1, 0]";
        QTest::newRow("fast") << "[1, 60, 0]";
        QTest::newRow("straight out") << "[2, 0, 0]";
    }
    void keplerSolutionHoldsBoundOrNot() {
        QFETCH(const QString, velocity);
        const ExperimentPtr experiment =
            scene({}, "kind = 'orbit'\ngm = 1.5\nposition = [1, 0, 0]\nvelocity = " + velocity);
        for (const double time : {0.0, 1e-6, 0.4, 3.0, 25.0}) {
            const State expected = converged(gravity, experiment->scene().system.initial, time);
            COMPARE_NEAR(distance(experiment->solution().at(time).value(), expected), 0, 1e-8);
        }
    }

    void aFallEndsAtTheCentreWithAWarning() {
        const ExperimentPtr fall = scene("frame = 0.01", "kind = 'orbit'\nvelocity = [0, 0]");
        QVERIFY(fall->solution().at(1.1107).has_value());
        QVERIFY(!fall->solution().at(1.1108).has_value());
        VERIFY_CONTAINS(fall->solution().warning(0.01, 4096), "t = 1.11. No step can resolve");

        const ExperimentPtr graze = scene({}, "kind = 'orbit'\nvelocity = [0, 0.2]");
        VERIFY_CONTAINS(graze->solution().warning(0.1, 1), "cannot resolve the pass at r = 0.02");
        QCOMPARE(graze->solution().warning(0.1, 200), QString());
    }

    void dormandPrinceAgreesInItsStepAndItsEstimate() {
        const ExperimentPtr orbit = scene(
            "frame = 0.3", "kind = 'orbit'\ngm = 1.5\nposition = [1, 0.2, -0.3]\nvelocity = [0.1, 1, 0.4]",
            pane("dormand-prince"));
        const State& start = orbit->scene().system.initial;
        Phase end = phaseOf(start);
        Phase error{};
        odeint::runge_kutta_dopri5<Phase>().do_step(firstOrder(gravity), end, 0.0, 0.3, error);
        const CompiledMethod& method = orbit->panes()[0].compiled;
        const StateVector own = Interpreter<double>(method.checkedStep, orbit->parameters(), 0.3)
                                    .step(Layout::vectorOf(start, 3), 0);
        for (int i = 0; i < 6; ++i) {
            COMPARE_NEAR(own[i], end.at(i), 1e-15);
            COMPARE_NEAR(own[method.checkedLayout().slotOf(field::estimate) + i] / error.at(i), 1, 1e-8);
        }
    }

    // Odeint's implicit Euler keeps its first Jacobian and stops at a residual of 1e-6, so it is exact only
    // on a linear problem.
    void theImplicitMethodsAgreeOnAStiffProblem() {
        using Column = boost::numeric::ublas::vector<double>;
        using Matrix = boost::numeric::ublas::matrix<double>;
        const auto slope = [](const Column& y, Column& rate, double /*t*/) {
            rate[0] = -101 * y[0] - 100 * y[1];
            rate[1] = y[0];
        };
        const auto jacobian = [](const Column& /*y*/, Matrix& matrix, double /*t*/) {
            matrix(0, 0) = -101;
            matrix(0, 1) = -100;
            matrix(1, 0) = 1;
            matrix(1, 1) = 0;
        };
        const ExperimentPtr stiff =
            scene({}, equationsSystem("a' = -101*a - 100*b; b' = a", "a = 1, b = 1"),
                  pane("implicit-euler") + pane("bdf2", 1000) + pane("trapezoid") + "tolerance = 1e-11");
        const Block run = computeBlock({stiff.get(), &device(Backend::Cpu)},
                                       {0, Observables(*stiff).start(Precision::Float64)}, 10);
        Column y(2, 1);
        odeint::implicit_euler<double> euler;
        for (int step = 0; step < 10; ++step) {
            euler.do_step(std::pair(slope, jacobian), y, 0.1 * step, 0.1);
        }
        COMPARE_NEAR(glm::distance(run.at(10)[0].state.x, Vector(y[0], y[1], 0)), 0, 1e-14);

        y = Column(2, 1);
        const auto withTime = [&](const Column& state, Matrix& matrix, double t, Column& byTime) {
            jacobian(state, matrix, t);
            byTime.clear();
        };
        odeint::integrate_adaptive(odeint::make_controlled<odeint::rosenbrock4<double>>(1e-12, 1e-12),
                                   std::pair(slope, withTime), y, 0.0, 1.0, 1e-4);
        for (const std::size_t pane : {1, 2}) {
            COMPARE_NEAR(glm::distance(run.at(10)[pane].state.x, Vector(y[0], y[1], 0)), 0, 1e-7);
        }
    }
};

DRIFTLAB_TEST(OdeintTest)
#include "odeint_test.moc"
