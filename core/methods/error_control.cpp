#include "core/methods/error_control.h"

#include "core/rule/carry.h"
#include "core/rule/interpreter.h"
#include "core/rule/symbol.h"

namespace driftlab {
namespace {

/// They follow the state that is shown and the one that is accepted.
enum ControlSlot : std::uint8_t {
    Tolerance,
    Time,
    Step,
    Steps,
    Rejected,
    ExtraForces,
    Tries,
    WasRejected,
    IsVerified, ///< The step has been tried and would be accepted, but ends after the frame does.
    TroubleCode,
    IsDone,
    ControlSlots
};

constexpr double safety = 0.9;
constexpr double leastFactor = 0.2;
constexpr double mostFactor = 5;

/// One step, and its error in each component of y.
struct Trial {
    struct Result {
        Symbols state;
        Symbol hasFailed;
        Symbol extraForces;
        Symbol intrusion;
        Symbols error;
    };

    const CompiledMethod& method;
    const std::vector<int>& places;
    bool doubles;
    double gain = 1; ///< From the difference that doubling finds, to the error.

    Result step(ProgramBuilder& builder, const Symbols& from, const Symbol& t, const Symbol& h) const {
        const Symbols outputs = stepFrom(builder, method.checkedStep, from, t, h);
        const auto checks = outputs.begin() + std::ssize(from);
        return {{outputs.begin(), checks},
                checks[CompiledMethod::HasFailed],
                checks[CompiledMethod::ExtraForces],
                checks[CompiledMethod::Intrusion],
                {checks + CompiledMethod::Estimate, outputs.end()}};
    }

    Result take(ProgramBuilder& builder, const Symbols& from, const Symbol& t, const Symbol& h) const {
        Result whole = step(builder, from, t, h);
        if (doubles) {
            const Result first = step(builder, from, t, h * 0.5);
            const Result second = step(builder, first.state, t + h * 0.5, h * 0.5);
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
};

/// The mean square of each error over 1 + the size of its component.
Symbol meanSquare(const Trial& trial, const Symbols& from, const Trial::Result& result,
                  const Symbol& tolerance) {
    Symbol sum = tolerance.number(0);
    for (std::size_t i = 0; i < result.error.size(); ++i) {
        const int slot = trial.places[i];
        const Symbol ratio = result.error[i] /
                             (tolerance * (larger(absolute(from[slot]), absolute(result.state[slot])) + 1.0));
        sum = sum + ratio * ratio;
    }
    const auto numbers = static_cast<qsizetype>(result.error.size()) * trial.method.layout.wholeSize() /
                         trial.method.layout.size();
    return totals({sum})[0] / static_cast<double>(numbers);
}

/// From the shortest step whose error stands clear of round-off.
int measureErrorOrder(const Trial& trial, std::span<const double> parameters, StateVector start) {
    ProgramBuilder builder;
    const Symbols from =
        symbolsOf(builder, std::span<const Register>(programInputs()).first(trial.method.layout.size()));
    const Symbol square = meanSquare(
        trial, from, trial.take(builder, from, {builder, input::t}, {builder, input::h}), from[0].number(1));
    const Program program = builder.finish({square.id()}, trial.method.layout.dimension());
    // A start is often so symmetric that the leading error vanishes there.
    for (std::size_t i = 0; i < trial.places.size(); ++i) {
        double& value = start[trial.places[i]];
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

Program controller(const Trial& trial, int order) {
    ProgramBuilder builder;
    const int size = trial.method.layout.size();
    const Symbols inputs = symbolsOf(builder, programInputs());
    const Symbols y(inputs.begin() + size, inputs.begin() + size + size);
    const Symbols old(inputs.begin() + size + size, inputs.begin() + size + size + ControlSlots);
    const Symbol frameEnd = inputs[input::t] + inputs[input::h];
    const Symbol endsLater = frameEnd < old[Time] + old[Step];
    const Symbol isSideStep = old[IsVerified] & endsLater;
    const Symbol h = isSideStep.choose(frameEnd - old[Time], old[Step]);
    const Trial::Result result = trial.take(builder, y, old[Time], h);

    const Symbol square = meanSquare(trial, y, result, old[Tolerance]);
    const Symbol error = (square.apply(Operation::IsBounded) & !result.hasFailed).choose(square, 1e15);
    const Symbol isGood = (!isSideStep) & (error <= 1.0);
    const Symbol isAccepted = isGood & !endsLater;
    const Symbol isRejected = (!isSideStep) & !isGood;
    const Symbol wanted = larger(error, 1e-20).apply(Operation::Power, -0.5 / order) * safety;
    const Symbol factor = smaller(larger(wanted, leastFactor), old[WasRejected].choose(1.0, mostFactor));

    Symbols next = old;
    const Symbol counts = isAccepted | isRejected;
    next[Time] = isAccepted.choose(old[Time] + old[Step], old[Time]);
    // A step that the clock cannot count exactly would put the state out of step with its time.
    next[Step] = counts.choose((next[Time] + old[Step] * factor) - next[Time], old[Step]);
    next[Steps] = old[Steps] + isAccepted;
    next[Rejected] = old[Rejected] + isRejected;
    next[ExtraForces] = old[ExtraForces] + counts * result.extraForces;
    next[Tries] = isSideStep.choose(0.0, old[Tries] + 1.0);
    next[WasRejected] = counts.choose(isRejected, old[WasRejected]);
    next[IsVerified] = !counts;
    const Symbol moves = !(h <= 0.0);
    const Symbol isUnsolved = isSideStep & moves & result.hasFailed;
    const auto code = [](ErrorControl::Trouble trouble) {
        return static_cast<double>(static_cast<int>(trouble));
    };
    using Trouble = ErrorControl::Trouble;
    next[TroubleCode] =
        isUnsolved * code(Trouble::Unsolved) +
        (next[Step] <= roundOff(next[Time]) * 4.0)
            .choose(code(Trouble::Stalled),
                    (!(next[Tries] < double{ErrorControl::mostTries})) * code(Trouble::TooManySteps));
    next[IsDone] = isSideStep & !isUnsolved;

    Symbols outputs;
    for (int slot = 0; slot < size; ++slot) {
        const Symbol& landed = result.state[slot];
        outputs.push_back((moves & (isSideStep | landed.apply(Operation::IsBounded)) & !isUnsolved)
                              .choose(landed, y[slot]));
    }
    outputs[0] = old[TroubleCode].choose(std::numeric_limits<double>::quiet_NaN(), outputs[0]);
    for (int slot = 0; slot < size; ++slot) {
        outputs.push_back(isAccepted.choose(result.state[slot], y[slot]));
    }
    outputs.insert(outputs.end(), next.begin(), next.end());
    Program program = builder.finish(valueOf(outputs), trial.method.layout.dimension());
    program.sharedSlots = ControlSlots;
    return program;
}

} // namespace

ErrorControl::ErrorControl(const CompiledMethod& method, const Dynamics& dynamics,
                           std::span<const double> parameters, const State& start)
    : parameters_(parameters.begin(), parameters.end()), slots_(dynamics.slotsOfY()),
      slope_(compileSlope(dynamics)),
      // An estimate knows nothing of a bounce.
      doubles_(!method.hasEstimate() || !dynamics.afterStep.empty()) {
    Q_ASSERT(!method.layout.hasMemory());
    order_ = measureErrorOrder({method, slots_, doubles_}, parameters,
                               StateLayout::vectorOf(start, dynamics.dimension));
    // The state of several bodies has no place for two memories.
    const CompiledMethod carrying =
        carryingForces(method, dynamics.bodies ? 0 : (maxStateSize - ControlSlots) / 2);
    start_ = carrying.start;
    reusesForce_ = carrying.layout.hasMemory();
    // Two half steps err 2^(order − 1) times less than the whole one, which is the step that is kept.
    program_ = controller({carrying, slots_, doubles_, 1 / (1 - std::exp2(1 - order_))}, order_);
}

template <typename Real>
StateVector ErrorControl::start(const State& state, double tolerance) const {
    const StateVector y =
        Interpreter<Real>(start_, parameters_).step(StateLayout::vectorOf(state, program_.dimension), 0);
    StateVector all(2 * y.size() + ControlSlots);
    std::ranges::copy(y, std::ranges::copy(y, all.begin()).out);
    all[2 * y.size() + Tolerance] = static_cast<Real>(tolerance);
    all[2 * y.size() + Step] = static_cast<Real>(
        firstStep({y.begin(), y.begin() + qsizetype{2} * program_.dimension + state.rest.size()}, tolerance));
    // A frame of no length finds the first step that is accepted.
    for (Interpreter<Real> tries(program_, parameters_);
         all.back() == 0 && progressIn(all).trouble == Trouble::None;) {
        all = tries.step(all, 0);
    }
    std::ranges::copy(y, all.begin());
    return all;
}

template StateVector ErrorControl::start<float>(const State&, double) const;
template StateVector ErrorControl::start<double>(const State&, double) const;

// From the sizes of the state, its slope and the slope's rate, as in Hairer, Nørsett and Wanner, section
// II.4.
double ErrorControl::firstStep(const StateVector& y, double tolerance) const {
    const auto sizeOf = [&](const StateVector& values) {
        double sum = 0;
        for (const int slot : slots_) {
            sum += std::pow(values[slot] / (tolerance * (1 + std::abs(y[slot]))), 2);
        }
        return std::sqrt(sum / static_cast<double>(slots_.size()));
    };
    Interpreter<double> slope(slope_, parameters_);
    const StateVector rate = slope.step(y, 0);
    const double probe = std::min(sizeOf(y), sizeOf(rate)) > 1e-5 ? 0.01 * sizeOf(y) / sizeOf(rate) : 1e-6;
    StateVector change = y;
    std::ranges::transform(y, rate, change.begin(),
                           [&](double value, double speed) { return value + speed * probe; });
    std::ranges::transform(slope.step(change, probe), rate, change.begin(), std::minus());
    const double step =
        std::min(100 * probe, std::pow(0.01 / std::max(sizeOf(rate), sizeOf(change) / probe), 1.0 / order_));
    return step > 1e-30 && step < 1e14 ? step : 1e-6;
}

ErrorControl::Progress ErrorControl::progressIn(const StateVector& state) {
    Q_ASSERT(state.size() > ControlSlots);
    const qsizetype size = (state.size() - ControlSlots) / 2;
    const double* control = &state[2 * size];
    return {{&state[size], control},
            control[Time],
            control[Step],
            control[Steps],
            control[Rejected],
            control[ExtraForces],
            static_cast<Trouble>(static_cast<int>(control[TroubleCode]))};
}

} // namespace driftlab
