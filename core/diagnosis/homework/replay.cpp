#include "core/diagnosis/homework/replay.h"

#include <random>

namespace driftlab {
namespace {

// What it takes, besides the rule's own instructions, to begin a run, to take a step and to judge a value.
constexpr qint64 startingWork = 1500;
constexpr qint64 steppingWork = 24;
constexpr qint64 valueWork = 10;
/// Threads share the budget, so it is paid in sums of about this.
constexpr qint64 payment = 20'000;

std::variant<Interpreter<double>, Interpreter<float>>
interpreterOf(const Program& program, std::span<const double> parameters, double h, Precision precision) {
    if (precision == Precision::Float32) {
        return Interpreter<float>(program, parameters, h);
    }
    return Interpreter<double>(program, parameters, h);
}

qint64 workOfStep(const Program& program) {
    // A sine or a power takes the interpreter as long as several plain instructions.
    qint64 weight = 0;
    for (const Instruction& instruction : program.instructions) {
        weight += weightOf(instruction.operation);
    }
    return workOf(program) * (program.hasLoops() ? 2 : 1) + weight / 8 + steppingWork;
}

/// From −1 to 1, and the same for the same two numbers.
double scatter(std::uint32_t seed, std::size_t index) {
    std::minstd_rand random((seed * 2'654'435'761U) ^ (static_cast<std::uint32_t>(index) * 2'246'822'519U));
    random.discard(2);
    return 2 * static_cast<double>(random()) / std::minstd_rand::max() - 1;
}

} // namespace

qint64 Simulation::workUpTo(std::size_t row) const {
    const double work = static_cast<double>(rows.stepOf(row)) * refinement *
                        static_cast<double>(workOfStep(pane->step.advance));
    return static_cast<qint64>(std::min(work, 1e15));
}

bool canGoStepByStep(const Simulation& simulation, const Recording& recording) {
    // Each value of a row takes a twin.
    constexpr std::size_t mostValues = 64;
    return !simulation.pane->control && recording.hasWholeState &&
           recording.stateRoles.size() <= mostValues &&
           std::ranges::count(simulation.pane->rule, Statement::Kind::Keep, &Statement::kind) == 0;
}

Replay::Replay(const Simulation& simulation, const Recording& recording, Pace pace,
               const Disturbance& disturbance, Budget& budget)
    : simulation_(simulation), recording_(recording), pace_(pace), disturbance_(disturbance), budget_(budget),
      stepWork_(workOfStep(simulation.pane->step.advance)), parameters_(simulation.parameters),
      rule_(interpreterOf(simulation.pane->step.advance, parameters_, 0, disturbance.arithmetic)) {
    // It covers what is still unpaid when a short run ends.
    budget_.spend(startingWork + std::min(payment / 2, 8 * stepWork_));
    Q_ASSERT(pace == Pace::WholeRun || canGoStepByStep(simulation, recording));
    Q_ASSERT(simulation.rows.counts->size() == recording.rows());
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        parameters_[i] = nudged(parameters_[i], static_cast<std::uint32_t>(i) + 10);
    }
    const RowSchedule& rows = simulation.rows;
    const double firstInterval =
        rows.isEven ? 0 : timeAt(rows.lead > 0 ? 0 : 1) - (rows.lead > 0 ? 0 : timeAt(0));
    setStep(rows.isEven ? rows.h : rows.h * firstInterval / static_cast<double>(rows.stride));
    restart();
}

double Replay::nudged(double value, std::uint32_t salt) const {
    if (disturbance_.seed == 0 || disturbance_.role) {
        return value;
    }
    // Float64 has only one twin, so its nudge is not scattered. The salts below 6 are those of the start.
    return value * (disturbance_.arithmetic == Precision::Float32
                        ? 1 + 0x1p-23 * scatter(disturbance_.seed, salt)
                        : 1 + (salt < 6 ? 0x1p-50 : 0));
}

double Replay::timeAt(std::size_t row) const {
    const Recording::Column& times = recording_.columns[TimeRole];
    if (disturbance_.role != TimeRole) {
        return times.values[row];
    }
    const double lastBit =
        std::abs(times.values[row]) * (simulation_.precision == Precision::Float32 ? 0x1p-23 : 0x1p-52);
    const double side = disturbance_.seed == 0 ? (row % 2 == 0 ? 1 : -1) : scatter(disturbance_.seed, row);
    const double slack = simulation_.rows.hasExactTimes ? 0 : times.slackOf(row);
    return times.values[row] + side * (slack + lastBit);
}

void Replay::setStep(double h) {
    // Under error control the step is a frame, whose ends must not move.
    h_ = simulation_.pane->control ? h : nudged(h, 7);
    std::visit([this](auto& rule) { rule.configure(parameters_, h_ / simulation_.refinement); }, rule_);
}

void Replay::restart() {
    const Pane& pane = *simulation_.pane;
    State start = simulation_.start;
    for (int i = 0; i < 3; ++i) {
        start.x[i] = nudged(start.x[i], i);
        start.v[i] = nudged(start.v[i], i + 3);
    }
    for (std::uint32_t salt = 0; double& value : start.rest) {
        value = nudged(value, salt++ % 6);
    }
    time_ = simulation_.rows.startTime;
    sinceRestart_ = stepsTaken_ = 0;
    if (simulation_.beforeStart != nullptr) {
        start = Interpreter<double>(*simulation_.beforeStart, parameters_, h_).step(start, time_);
    }
    if (pane.control) {
        state_ = pane.stateFrom(start, parameters_, disturbance_.arithmetic);
        return;
    }
    startFrom(Layout::vectorOf(start, pane.compiled.layout.dimension()));
}

void Replay::startFrom(const StateVector& motion) {
    const CompiledMethod& method = simulation_.pane->compiled;
    auto starter =
        interpreterOf(method.start, parameters_, h_ / simulation_.refinement, disturbance_.arithmetic);
    state_ = std::visit([&](auto& rule) { return rule.step(motion, time_); }, starter);
    if (method.solves) {
        state_.append(0);
    }
}

void Replay::adoptRow(std::size_t row) {
    const CompiledMethod& method = simulation_.pane->compiled;
    const int dimension = method.layout.dimension();
    for (const int role : recording_.stateRoles) {
        const Recording::Column& column = recording_.columns[role];
        state_[slotOfRole(role, dimension)] =
            column.values[row] + (disturbance_.role == role ? column.slackOf(row) : 0);
    }
    // Interacting bodies carry their forces from step to step.
    if (method.layout.has(Layout::Role::Memory)) {
        startFrom(Layout::vectorOf(method.layout.motionOf(state_), dimension));
        unpaidWork_ += startingWork;
    } else if (method.solves) {
        state_.back() = 0;
    }
    stepsTaken_ = 0;
}

void Replay::step() {
    const bool isAdaptive = simulation_.pane->control.has_value();
    for (int part = 0; part < simulation_.refinement; ++part) {
        const double time = time_ + h_ * part / simulation_.refinement;
        // Under error control, a step is a frame of many tries.
        for (bool isDone = !isWithin(state_, largestReal<double>); !isDone;) {
            std::visit([&](auto& rule) { rule.stepInto(next_, state_, time); }, rule_);
            std::swap(state_, next_);
            isDone = !isAdaptive || state_.back() != 0 || std::isnan(state_[0]);
            pay(stepWork_);
        }
    }
    pay(1);
    ++step_;
    ++stepsTaken_;
    ++sinceRestart_;
    // Some programs sum their time, and some multiply.
    if (disturbance_.arithmetic == Precision::Float32 && disturbance_.seed % 2 == 1 && !isAdaptive) {
        time_ = static_cast<float>(time_) + static_cast<float>(h_);
    } else {
        time_ = simulation_.rows.isEven ? simulation_.rows.startTime + static_cast<double>(sinceRestart_) * h_
                                        : time_ + h_;
    }
    if (sinceRestart_ == simulation_.restartEvery) {
        restart();
    }
}

void Replay::pay(qint64 work) {
    unpaidWork_ += work;
    if (unpaidWork_ > payment) {
        budget_.spend(std::exchange(unpaidWork_, 0));
    }
}

const double* Replay::next() {
    const RowSchedule& rows = simulation_.rows;
    if (row_ > 0 && pace_ == Pace::StepByStep) {
        adoptRow(row_ - 1);
    }
    if (row_ > 0 && !rows.isEven) {
        setStep(rows.h * (timeAt(row_) - timeAt(row_ - 1)) / static_cast<double>(rows.stride));
    }
    for (const qint64 last = rows.stepOf(row_++); step_ < last;) {
        step();
    }
    pay(valueWork * std::ssize(recording_.stateRoles));
    return std::as_const(state_).begin();
}

bool Replay::hasDiverged() const {
    return !isWithin(state_, simulation_.precision == Precision::Float32 ? 1e38 : largestReal<double>);
}

} // namespace driftlab
