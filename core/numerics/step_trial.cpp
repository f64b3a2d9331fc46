#include "core/numerics/step_trial.h"

#include "core/compiler/interpreter.h"

namespace driftlab {
namespace {

StepTrial::Result checkedStep(ProgramBuilder& builder, const CompiledMethod& method, const Symbols& from,
                              const Symbol& t, const Symbol& h) {
    const Symbols outputs = stepFrom(builder, method.checkedStep, from, t, h);
    const Layout checks = method.checkedLayout();
    return {{outputs.begin(), outputs.begin() + method.layout.size()},
            outputs[checks.slotOf(field::failed)],
            outputs[checks.slotOf(field::extraForces)],
            outputs[checks.slotOf(field::intrusion)],
            {outputs.begin() + checks.slotOf(field::estimate), outputs.end()}};
}

} // namespace

StepTrial::Result StepTrial::take(ProgramBuilder& builder, const Symbols& from, const Symbol& t,
                                  const Symbol& h) const {
    Result whole = checkedStep(builder, method, from, t, h);
    if (doubles) {
        const Result first = checkedStep(builder, method, from, t, h * 0.5);
        const Result second = checkedStep(builder, method, first.state, t + h * 0.5, h * 0.5);
        whole.hasFailed = whole.hasFailed | first.hasFailed | second.hasFailed;
        whole.extraForces = whole.extraForces + first.extraForces + second.extraForces;
        whole.error.clear();
        for (const int slot : places) {
            whole.error.push_back((whole.state[slot] - second.state[slot]) * gain);
        }
        // The whole step and its halves can bounce alike, and both wrongly.
        whole.error[0] = absolute(whole.error[0]) + whole.intrusion;
    }
    return whole;
}

Symbol StepTrial::meanSquare(const Symbols& from, const Result& result, const Symbols& units,
                             const Symbol& tolerance) const {
    Symbol sum = tolerance.number(0);
    for (std::size_t i = 0; i < result.error.size(); ++i) {
        const int slot = places[i];
        const Symbol size = larger(absolute(from[slot]), absolute(result.state[slot]));
        const Symbol ratio = result.error[i] / (size + units[slot]) / tolerance;
        sum = sum + ratio * ratio;
    }
    const auto numbers = static_cast<qsizetype>(result.error.size()) * method.layout.elements();
    return totals({sum})[0] / static_cast<double>(numbers);
}

// From the shortest step whose error stands clear of round-off.
int StepTrial::measureOrder(std::span<const double> parameters, StateVector start) const {
    ProgramBuilder builder;
    const Symbols from =
        symbolsOf(builder, std::span<const Register>(programInputs()).first(method.layout.size()));
    const Symbol one = from[0].number(1);
    const Symbol square = meanSquare(from, take(builder, from, {builder, input::t}, {builder, input::h}),
                                     Symbols(from.size(), one), one);
    const Program program = builder.finish({square.id()}, method.layout.dimension());
    // A start is often so symmetric that the leading error vanishes there.
    for (std::size_t i = 0; i < places.size(); ++i) {
        double& value = start[places[i]];
        value += 0.05 * (1 + std::abs(value)) * std::sin(static_cast<double>(i + 1));
    }
    Interpreter<double> interpreter(program, parameters);
    const auto errorAt = [&](int power) {
        interpreter.configure(parameters, std::exp2(power));
        interpreter.run(start, 0.37);
        return std::sqrt(interpreter.output(0));
    };
    for (int power = -60; power < 40; ++power) {
        if (const double order = std::log2(errorAt(power + 1) / errorAt(power));
            errorAt(power) > 1e-12 && std::isfinite(order)) {
            return static_cast<int>(std::clamp(std::round(order), 2.0, 10.0));
        }
    }
    return 2;
}

} // namespace driftlab
