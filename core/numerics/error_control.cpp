#include "core/numerics/error_control.h"

#include "core/compiler/carry.h"
#include "core/compiler/contact.h"
#include "core/compiler/derivative.h"
#include "core/compiler/force_features.h"
#include "core/compiler/interpreter.h"
#include "core/numerics/step_trial.h"

namespace driftlab {
namespace {

/// The controller's own variables, each of which is a field over the run.
enum ControlSlot : std::uint8_t {
    Tolerance,
    Time,
    NextStep,
    UncutStep,    ///< The length that a step had before it was cut at a feature of the force, or 0.
    CrossingStep, ///< A step of this length is not cut.
    Frames,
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
constexpr std::array<QStringView, ControlSlots> controlNames{
    u"(tolerance)",    u"(time)",        u"(step)",     u"(uncut step)",    u"(crossing step)",
    field::frames,     u"(steps)",       u"(rejected)", field::extraForces, u"(tries)",
    u"(was rejected)", u"(is verified)", u"(trouble)",  field::done};
constexpr QStringView acceptedName = u"(accepted)";
constexpr QStringView sizesName = u"(sizes)"; ///< The largest that each field of the motion has had.

/// The method's own fields hold the state that is shown.
Layout controlledLayout(Layout layout) {
    layout.add(acceptedName, layout.size(), Layout::Role::Control);
    layout.add(sizesName, static_cast<int>(layout.motion().size()), Layout::Role::Control, Layout::Over::Run);
    for (const QStringView name : controlNames) {
        layout.add(name, 1, Layout::Role::Control, Layout::Over::Run);
    }
    return layout;
}

constexpr double safety = 0.9;
constexpr double leastFactor = 0.2;
constexpr double mostFactor = 5;
/// Without it, steps would follow the tail of a bell curve down to where numbers end.
constexpr double leastUnit = 1e-30;
/// A step may move a position by this share of the largest size that it has had,
constexpr double longestMove = 0.25;
/// or take this share of a frame, so that it can leave 0.
constexpr double shareOfFrame = 1.0 / 64;

using SlotGroups = std::vector<std::vector<int>>;

SlotGroups groupsOf(const Dynamics& dynamics) {
    SlotGroups groups;
    for (const Layout::Field& field : dynamics.layout.motion()) {
        std::vector<int>& group = groups.emplace_back(field.size);
        std::iota(group.begin(), group.end(), field.first);
    }
    return groups;
}

/// A method's step as it is away from walls, which is where it shows its order.
CompiledMethod withoutWalls(CompiledMethod method) {
    ProgramBuilder builder;
    builder.setCoupling(method.stepWithForces.coupling);
    Value checked = builder.splice(method.stepWithForces, programInputs());
    checked.resize(method.layout.size());
    checked.resize(method.checkedLayout().slotOf(field::estimate), builder.constant(0));
    setStep(method, builder, checked);
    return method;
}

/// Writes the program, of which each run is one try.
class Controller {
public:
    Controller(const StepTrial& trial, const Dynamics& dynamics, int order)
        : trial_(trial), dynamics_(dynamics), groups_(groupsOf(dynamics)), order_(order) {}

    Program program() {
        const Symbol frameStart = (t_ < Step::ownClock / 2).choose(t_, old_[Frames] * frame_);
        const Symbol frameEnd = frameStart + frame_;
        const Symbol endsLater = frameEnd < old_[Time] + old_[NextStep];
        const Symbol isSideStep = old_[IsVerified] & endsLater;
        const Symbol h = isSideStep.choose(frameEnd - old_[Time], old_[NextStep]);
        const StepTrial::Result result = trial_.take(builder_, y_, old_[Time], h);
        const Symbol square = trial_.meanSquare(y_, result, unitsFor(h), old_[Tolerance]);
        const Symbol isNumber = square.apply(Operation::IsBounded) & !result.hasFailed;
        const Symbol error = isNumber.choose(isInstantImpact(h).choose(smaller(square, 0.01), square), 1e15);
        const Symbol share = isNumber.choose(clearShare(result.state, h), 1.0);
        const Symbol longest = isNumber.choose(longestStep(result.state, h), h);

        const Symbol crossing = larger(old_[CrossingStep], tinyStep_);
        const Symbol isCut = (!isSideStep) & (share < 1.0) & (crossing * 1.5 < h);
        const Symbol moves = !(h <= 0.0);
        const Symbol isDone = isSideStep & ((error <= 1.0) | !moves);
        const Symbol isGood = (!isSideStep) & (error <= 1.0) & (h <= longest) & !isCut;
        const Symbol isAccepted = isGood & !endsLater;
        const Symbol isRejected = !(isDone | isGood);
        const Symbol counts = isAccepted | isRejected;

        const Symbol wanted = larger(error, 1e-20).apply(Operation::Power, -0.5 / order_) * safety;
        const Symbol factor = smaller(larger(wanted, leastFactor), old_[WasRejected].choose(1.0, mostFactor));
        Symbol step = smaller(larger(h * factor, isAccepted * old_[UncutStep]), longest * safety);
        step = isCut.choose(larger(share * h * shortOfFeature - tinyStep_ * 0.25, crossing), step);
        // A side step that fails sends the long step back. The run goes on from the last frame, whose side
        // step passed.
        step = (isSideStep & (tinyStep_ < frameStart - old_[Time])).choose(frameStart - old_[Time], step);

        Symbols next = old_;
        next[Time] = isAccepted.choose(old_[Time] + h, old_[Time]);
        // A step that the clock cannot count exactly would put the state out of step with its time.
        next[NextStep] = counts.choose((next[Time] + step) - next[Time], old_[NextStep]);
        // A step that is far too long can seem to reach a feature, so the error test shortens it too.
        const Symbol uncut = larger(old_[UncutStep], h) * (error <= 1.0).choose(1.0, leastFactor);
        next[UncutStep] = counts.choose(isCut * uncut, old_[UncutStep]);
        // A condition that switches back and forth, as dry friction does at rest, is soon left to the error
        // test.
        next[CrossingStep] =
            isAccepted.choose((share < 1.0).choose(h * 2.0, old_[CrossingStep] * 0.5), old_[CrossingStep]);
        next[Frames] = old_[Frames] + isDone;
        next[Steps] = old_[Steps] + isAccepted;
        next[Rejected] = old_[Rejected] + isRejected;
        next[ExtraForces] = old_[ExtraForces] + counts * result.extraForces;
        next[Tries] = isDone.choose(0.0, old_[Tries] + 1.0);
        next[WasRejected] = counts.choose(isRejected, old_[WasRejected]);
        next[IsVerified] = !counts;
        next[TroubleCode] = troubleOf(next);
        next[IsDone] = isDone;

        Symbols outputs;
        for (std::size_t slot = 0; slot < y_.size(); ++slot) {
            const Symbol& landed = result.state[slot];
            outputs.push_back((moves & landed.apply(Operation::IsBounded)).choose(landed, y_[slot]));
        }
        outputs[0] = old_[TroubleCode].choose(std::numeric_limits<double>::quiet_NaN(), outputs[0]);
        for (std::size_t slot = 0; slot < y_.size(); ++slot) {
            outputs.push_back(isAccepted.choose(result.state[slot], y_[slot]));
        }
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            outputs.push_back(
                isAccepted.choose(larger(sizes_[group], sizeOf(result.state, group)), sizes_[group]));
        }
        outputs.insert(outputs.end(), next.begin(), next.end());
        Program program = builder_.finish(valueOf(outputs), dynamics_.dimension);
        program.sharedSlots = layout_.sharedSize();
        return program;
    }

private:
    Symbols inputsOf(std::span<const QStringView> names) {
        Symbols inputs;
        for (const QStringView name : names) {
            const Layout::Field& field = *layout_.find(name);
            for (int slot = field.first; slot < field.first + field.size; ++slot) {
                inputs.emplace_back(builder_, input::state + slot);
            }
        }
        return inputs;
    }

    /// The length of a group's vector. Among bodies it is their root mean square.
    [[nodiscard]] Symbol sizeOf(const Symbols& state, std::size_t group) const {
        if (groups_[group].size() == 1 && !dynamics_.coupling) {
            return absolute(state[groups_[group].front()]);
        }
        Symbol square = t_.number(0);
        for (const int slot : groups_[group]) {
            square = square + state[slot] * state[slot];
        }
        const double count = dynamics_.layout.elements();
        return (totals({square})[0] / count).apply(Operation::Sqrt);
    }

    /// For each slot, the size under which its errors count as absolute: 1, or less for a motion that is
    /// smaller.
    [[nodiscard]] Symbols unitsFor(const Symbol& h) const {
        Symbols units(y_.size(), h.number(1));
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            // A step away from 0 can err by all of its own size, however short it is.
            const Symbol isLeavingZero = sizes_[group].equals(0.0) | (h <= tinyStep_ * 1.5);
            for (const int slot : groups_[group]) {
                units[slot] = isLeavingZero.choose(1.0, smaller(larger(sizes_[group], leastUnit), 1.0));
            }
        }
        return units;
    }

    /// In a sharp corner, endless impacts can fall within a time that the clock cannot divide. They are taken
    /// as one.
    [[nodiscard]] Symbol isInstantImpact(const Symbol& h) const {
        return dynamics_.walls.empty() || dynamics_.coupling
                   ? h.number(0)
                   : (h <= tinyStep_ * 1.5) & isAtWall(y_, dynamics_.walls, dynamics_.dimension, h);
    }

    Symbol clearShare(const Symbols& landed, const Symbol& h) {
        const std::optional<Program> program = compileClearShare(dynamics_);
        if (!program) {
            return h.number(1);
        }
        const int size = dynamics_.layout.motionSize();
        Symbols ends(y_.begin(), y_.begin() + size);
        ends.insert(ends.end(), landed.begin(), landed.begin() + size);
        return stepFrom(builder_, *program, ends, old_[Time], h).front();
    }

    /// What the scale of the motion allows. Where the force is nearly nothing, the error alone would allow
    /// any step.
    Symbol longestStep(const Symbols& landed, const Symbol& h) {
        constexpr double noLimit = 1000; // In steps of the present length.
        Symbol longest = h * noLimit;
        if (isPolynomial(compileSlope(dynamics_))) {
            return longest;
        }
        Symbols move = y_;
        std::ranges::transform(landed, y_, move.begin(),
                               [](const Symbol& to, const Symbol& from) { return to - from; });
        const std::vector<Layout::Field> fields = dynamics_.layout.motion();
        for (std::size_t group = 0; group < fields.size(); ++group) {
            if (fields[group].role == Layout::Role::Velocity) {
                continue;
            }
            const Symbol way = sizeOf(move, group);
            const Symbol allowed = sizes_[group] * longestMove;
            longest =
                (way * noLimit <= allowed)
                    .choose(longest, smaller(longest, larger(h * (allowed / way), frame_ * shareOfFrame)));
        }
        return longest;
    }

    /// Such a force has nothing narrow in it.
    static bool isPolynomial(const Program& slope) {
        return std::ranges::all_of(
            std::span(slope.instructions).subspan(slope.invariantCount), [&](const Instruction& instruction) {
                const bool hasSteadyDivisor =
                    instruction.b >= input::h && instruction.b < input::count + slope.invariantCount;
                using enum Operation;
                const Operation operation = instruction.operation;
                return operation == Negate || operation == Add || operation == Subtract ||
                       operation == Multiply || (operation == Divide && hasSteadyDivisor);
            });
    }

    static Symbol troubleOf(const Symbols& control) {
        const auto code = [](ErrorControl::Trouble trouble) {
            return static_cast<double>(static_cast<int>(trouble));
        };
        const Symbol hasStalled = control[NextStep] <= roundOff(control[Time]) * 4.0;
        const Symbol hasRunOut = !(control[Tries] < double{ErrorControl::mostTries});
        return hasStalled.choose(code(ErrorControl::Trouble::Stalled),
                                 hasRunOut * code(ErrorControl::Trouble::TooManySteps));
    }

    const StepTrial& trial_;
    const Dynamics& dynamics_;
    SlotGroups groups_;
    int order_;
    ProgramBuilder builder_;
    Symbol t_{builder_, input::t};
    Symbol frame_{builder_, input::h};
    Layout layout_ = controlledLayout(trial_.method.layout);
    Symbols y_ = inputsOf({&acceptedName, 1});
    Symbols sizes_ = inputsOf({&sizesName, 1});
    Symbols old_ = inputsOf(controlNames);
    Symbol tinyStep_ = roundOff(old_[Time] + frame_) * crossingRoundOffs;
};

} // namespace

ErrorControl::ErrorControl(const CompiledMethod& method, const Dynamics& dynamics,
                           std::span<const double> parameters, const State& start)
    : parameters_(parameters.begin(), parameters.end()), slots_(dynamics.layout.slotsOfY()),
      groups_(groupsOf(dynamics)), motionSize_(dynamics.layout.motionSize()), slope_(compileSlope(dynamics)),
      // An estimate knows nothing of a bounce.
      doubles_(!method.hasEstimate() || !dynamics.afterStep.empty()) {
    Q_ASSERT(!method.layout.has(Layout::Role::Memory));
    const CompiledMethod smooth = dynamics.walls.empty() ? method : withoutWalls(method);
    order_ = StepTrial{smooth, slots_, doubles_}.measureOrder(parameters,
                                                              Layout::vectorOf(start, dynamics.dimension));
    // The state of several bodies has no place for two memories.
    const int room = (maxStateSize - ControlSlots - static_cast<int>(groups_.size())) / 2;
    const CompiledMethod carrying = carryingForces(method, dynamics.coupling ? 0 : room);
    start_ = carrying.start;
    reusesForce_ = carrying.layout.has(Layout::Role::Memory);
    // Two half steps err 2^(order − 1) times less than the whole one, which is the step that is kept.
    const StepTrial trial{carrying, slots_, doubles_, 1 / (1 - std::exp2(1 - order_))};
    step_ = {controlledLayout(carrying.layout), {}, Controller(trial, dynamics, order_).program()};
    Q_ASSERT(step_.layout.size() <= maxStateSize);
}

template <typename Real>
StateVector ErrorControl::start(const State& state, double tolerance, double frame) const {
    const StateVector motion = Layout::vectorOf(state, step_.advance.dimension);
    const StateVector y = Interpreter<Real>(start_, parameters_).step(motion, 0);
    const Layout& layout = step_.layout;
    const auto placeOf = [&](ControlSlot slot) {
        return layout.indexOf(layout.slotOf(controlNames.at(slot)), 0);
    };
    StateVector all(layout.wholeSize());
    std::ranges::copy(y, all.begin());
    std::ranges::copy(y, &all[layout.indexOf(layout.slotOf(acceptedName), 0)]);
    double* sizes = &all[layout.indexOf(layout.slotOf(sizesName), 0)];

    // At a balance of forces, a variable may be nothing but their round-off, which no step can follow.
    const Program sensitivity = sensitivityOf(slope_, motionSize_);
    const std::vector<double> noises =
        largestSizes(Interpreter<double>(sensitivity, parameters_).step(motion, 0));
    const double noiseToSize = 16 * std::numeric_limits<Real>::epsilon() * frame / tolerance;
    std::ranges::transform(largestSizes(motion), noises, sizes, [&](double size, double noise) {
        return static_cast<Real>(
            std::max(size, std::isfinite(noise) ? std::min(1.0, noise * noiseToSize) : 0));
    });

    all[placeOf(Tolerance)] = static_cast<Real>(tolerance);
    all[placeOf(NextStep)] = static_cast<Real>(firstStep(motion, tolerance));

    // A frame that ends at the start finds the first step that passes.
    for (Interpreter<Real> tries(step_.advance, parameters_, frame);
         all[placeOf(IsDone)] == 0 && progressIn(all).trouble == Trouble::None;) {
        all = tries.step(all, -frame);
    }
    all[placeOf(Frames)] = 0;
    std::ranges::copy(y, all.begin());
    return all;
}

template StateVector ErrorControl::start<float>(const State&, double, double) const;
template StateVector ErrorControl::start<double>(const State&, double, double) const;

Step ErrorControl::startingLike(const StateVector& started) const {
    const Layout& layout = step_.layout;
    ProgramBuilder builder;
    builder.setCoupling(step_.advance.coupling);
    const Value y = builder.splice(start_, programInputs());
    Value outputs(layout.size(), builder.constant(0));
    std::ranges::copy(y, outputs.begin());
    std::ranges::copy(y, &outputs[layout.slotOf(acceptedName)]);
    for (const QStringView name : {sizesName, controlNames[Tolerance], controlNames[NextStep]}) {
        const Layout::Field& field = *layout.find(name);
        for (int slot = field.first; slot < field.first + field.size; ++slot) {
            outputs[slot] = builder.constant(started[layout.indexOf(slot, 0)]);
        }
    }
    const Symbol frame(builder, input::h);
    const Symbol frames = (Symbol(builder, input::t) / frame + 0.5).apply(Operation::Floor);
    outputs[layout.slotOf(field::frames)] = frames.id();
    outputs[layout.slotOf(controlNames[Time])] = (frames * frame).id();
    return {layout, builder.finish(outputs, layout.dimension()), step_.advance};
}

std::vector<double> ErrorControl::largestSizes(const StateVector& motion) const {
    std::vector<double> sizes(groups_.size());
    for (qsizetype body = 0; body < motion.size(); body += motionSize_) {
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            double size = 0;
            for (const int slot : groups_[group]) {
                size = std::hypot(size, motion[body + slot]);
            }
            sizes[group] = std::max(sizes[group], size);
        }
    }
    return sizes;
}

// From the sizes of the state, its slope and the slope's rate, as in Hairer, Nørsett and Wanner, section
// II.4.
double ErrorControl::firstStep(const StateVector& y, double tolerance) const {
    const double largest = std::ranges::max(largestSizes(y));
    const double unit = largest > 0 ? std::min(1.0, largest) : 1;
    const auto sizeOf = [&](const StateVector& values) {
        double sum = 0;
        for (const int slot : slots_) {
            sum += std::pow(values[slot] / (tolerance * (unit + std::abs(y[slot]))), 2);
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

ErrorControl::Progress ErrorControl::progressIn(const StateVector& state) const {
    const Layout& layout = step_.layout;
    Q_ASSERT(state.size() == layout.wholeSize());
    const auto control = [&](ControlSlot slot) { return layout.valueIn(state, controlNames.at(slot)); };
    const Layout::Field& accepted = *layout.find(acceptedName);
    const double* first = &state[layout.indexOf(accepted.first, 0)];
    return {{first, first + qsizetype{accepted.size} * layout.elements()},
            control(Time),
            control(NextStep),
            control(Steps),
            control(Rejected),
            control(ExtraForces),
            control(Frames),
            static_cast<Trouble>(static_cast<int>(control(TroubleCode)))};
}

} // namespace driftlab
