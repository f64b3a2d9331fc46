#include "core/experiment/observables.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

#include "core/coupling/passes.h"
#include <numbers>

namespace driftlab {
namespace {

/// The angle, give or take whole turns, that is nearest to the one before.
double unwrapped(double angle, double before) {
    constexpr double turn = 2 * std::numbers::pi;
    return std::isnan(before) ? angle : angle + turn * std::nearbyint((before - angle) / turn);
}

void countSteps(const Pane& pane, double time, Sample& sample) {
    const StateVector& state = sample.run.state;
    ErrorControl::Progress progress{
        .step = pane.h,
        .steps = sample.loop() != nullptr ? static_cast<double>(sample.loop()->steps() * pane.substeps)
                                          : std::round(time / pane.h),
        .extraForces = pane.compiled.solves ? pane.step.layout.valueIn(state, field::extraForces) : 0};
    if (pane.control) {
        progress = pane.control->progressIn(state);
    }
    sample[Quantity::StepSize] = progress.step;
    sample[Quantity::Steps] = progress.steps;
    sample[Quantity::Rejected] = progress.rejected;
    sample[Quantity::Forces] =
        pane.forceCost ? *pane.forceCost * progress.tries() + progress.extraForces : notANumber;
}

} // namespace

void measureGaps(std::span<Sample> tracks) {
    for (Sample& sample : tracks.subspan(1, tracks.size() - 2)) {
        sample[Quantity::Gap] = sample.isLive() && tracks.front().isLive()
                                    ? distance(sample.state, tracks.front().state)
                                    : notANumber;
    }
}

namespace {

constexpr double strayingExcess = 3;
constexpr double explodingExcess = 100;

/// About how many times as large as the true motion a pane's has become. NaN if that cannot be told.
double excessOf(const Experiment& experiment, std::size_t pane, const Sample& sample, const Sample& truth) {
    // A link that `project` leaves too long counts with its full spring energy, which says little.
    if (std::isfinite(sample[Quantity::Stretch]) && calls(experiment.panes()[pane].rule, "project")) {
        return sample[Quantity::Stretch];
    }
    const double size = std::max(experiment.motionSize(), distance(truth.state, {}));
    const double apart = size > 0 ? sample[Quantity::Distance] / size : notANumber;
    // A true motion that itself runs away makes a large error in energy of a small one in position.
    if (apart < 1 || !experiment.system().hasEnergy || !experiment.energyScale().divisor ||
        !std::isfinite(sample[Quantity::EnergyError])) {
        return apart;
    }
    return std::sqrt(std::abs(sample[Quantity::EnergyError]));
}

} // namespace

Sample Sample::ended(const State& last, qint64 frame) {
    Sample sample{.state = last, .endedAt = frame};
    sample.values.fill(notANumber);
    return sample;
}

Observables::Observables(const Experiment& experiment, SumOnDevice onDevice)
    : experiment_(&experiment), onDevice_(std::move(onDevice)),
      element_(experiment.elementProgram(), experiment.parameters()) {}

Sample Observables::observe(const State& state, double time, const QList<double>& sums) {
    Sample sample =
        observeElement(experiment_->selectedIn(state), sums.isEmpty() ? sumsOf(state, time) : sums, time);
    sample.state = state;
    for (const Observable& observable : experiment_->observables()) {
        if (observable.measure) {
            sample[observable.quantity] = observable.measure(state);
        }
    }
    return sample;
}

Sample Observables::observeElement(const State& own, const QList<double>& sums, double time) {
    Q_ASSERT(sums.size() == std::ssize(experiment_->summedProgram().outputs));
    element_.run(own, time);
    Sample sample;
    sample.values.fill(notANumber);
    std::size_t nextOutput = 0;
    auto nextSum = sums.begin();
    for (const Observable& observable : experiment_->observables()) {
        const auto outputs = static_cast<int>(observable.program.outputs.size());
        if (observable.reduction == Observable::Reduction::LengthOfSum) {
            sample[observable.quantity] = glm::length(toVector({nextSum, nextSum + outputs}));
            nextSum += outputs;
        } else {
            for (int i = 0; i < outputs; ++i) {
                sample[observable.quantity + i] = observable.reduction == Observable::Reduction::Sum
                                                      ? *nextSum++
                                                      : element_.output(nextOutput++);
            }
        }
    }
    return sample;
}

QList<double> Observables::sumsOf(const State& state, double time) {
    const Program& program = experiment_->summedProgram();
    if (program.outputs.empty()) {
        return {};
    }
    if (experiment_->isCostly()) {
        return onDevice_ ? onDevice_(state, time) : QList<double>(std::ssize(program.outputs), notANumber);
    }
    if (!summed_) {
        summed_.emplace(program, experiment_->parameters());
    }
    return outputLayout(program).sumsIn(summed_->step(Layout::vectorOf(state, program.dimension), time));
}

Sample Observables::truth(const Sample& earlier, double earlierTime, const Instant& now) {
    if (!earlier.isLive()) {
        return earlier;
    }
    const Solution& solution = experiment_->solution();
    std::optional<State> state = earlier.state;
    ErrorEstimate error = earlier.error;
    if (solution.isExact()) {
        // No closed form has a force that depends on the time, so only the whole duration counts.
        double duration = 0;
        for (const StepRange& stretch : experiment_->schedule().stretchesBetween(0, now.time)) {
            duration += stretch.interval;
        }
        state = solution.at(duration);
    } else {
        for (const StepRange& stretch : experiment_->schedule().stretchesBetween(earlierTime, now.time)) {
            state = solution.flow(*state, stretch.startTime, stretch.interval);
            if (!state) {
                break;
            }
            solution.trackError(error, *state, stretch.startTime, stretch.interval);
        }
    }
    Sample sample =
        state && !error.isTooLarge ? observe(*state, now.time) : Sample::ended(earlier.state, now.frame);
    sample.error = error;
    sample.lastTime = earlierTime;
    sample.energyScale = earlier.energyScale;
    // A potential is held against its force only near the start, and the reference may come to where they
    // differ.
    const double change =
        std::abs((sample.isLive() ? sample : earlier)[Quantity::Energy] - experiment_->initialEnergy());
    const bool hasChanged = experiment_->system().isTyped &&
                            change > 1e-4 * sample.energyScale + experiment_->energyScale().roundOff;
    if (solution.conservesEnergy() && !hasChanged) {
        // Exactly, so that the solver's own round-off never shows as a pane's error.
        sample[Quantity::Energy] = experiment_->initialEnergy();
    }
    if (std::isnan(sample[Quantity::AngularMomentum]) && solution.isKnown() &&
        (sample.isLive() || solution.isExact())) {
        // Where it is no observable, the solution gave it at the start, and keeps it.
        sample[Quantity::AngularMomentum] = earlier[Quantity::AngularMomentum];
    }
    sample[Quantity::SimulatedTime] = now.time;
    sample[Quantity::ApparentSpeed] = 1;
    return sample;
}

Sample Observables::compare(std::size_t pane, Sample sample, const Sample& truth, const Sample& earlier) {
    const State& state = sample.state;
    sample[Quantity::EnergyError] = (sample[Quantity::Energy] - truth[Quantity::Energy]) / truth.energyScale;
    sample[Quantity::EnergyErrorSize] = std::abs(sample[Quantity::EnergyError]);
    if (const std::optional<QuadraticForm>& kept = experiment_->forecast(pane).modifiedEnergy) {
        sample[Quantity::ModifiedEnergy] = (*kept)(state);
    }
    if (truth.isLive()) {
        const Deviation deviation = experiment_->solution().compare(state, truth.state);
        sample[Quantity::Distance] = distance(state, truth.state);
        sample[Quantity::AmplitudeError] = deviation.amplitude;
        sample[Quantity::PhaseError] = unwrapped(deviation.phase, earlier[Quantity::PhaseError]);
        if (!std::isnan(deviation.angularMomentum)) {
            sample[Quantity::AngularMomentum] = deviation.angularMomentum;
        }
        // Within a revolution the axis wobbles by more than it drifts, so it is read at the farthest point.
        const bool isFarthest =
            glm::dot(earlier.state.x, earlier.state.v) > 0 && glm::dot(state.x, state.v) <= 0;
        const double held = earlier[Quantity::Precession];
        sample[Quantity::Precession] =
            isFarthest || std::isnan(held) ? unwrapped(deviation.precession, held) : held;
    }
    return sample;
}

Sample Observables::measure(std::size_t pane, const PaneRun& run, const Instant& now, const Sample& truth,
                            const Sample& earlier) {
    const GameLoop* loop = run.schedule.loop();
    const double time = loop != nullptr ? loop->simulatedTime() : now.time;
    const std::shared_ptr<const Sample> ownTruth =
        loop == nullptr
            ? nullptr
            : std::make_shared<const Sample>(this->truth(earlier.ownTruth ? *earlier.ownTruth : truth,
                                                         earlier.run.schedule.time(), {now.frame, time}));
    const State state = experiment_->panes()[pane].compiled.layout.motionOf(run.state);
    Sample sample =
        run.hasEnded() ? Sample::ended(state, earlier.endedAt.value_or(now.frame))
                       : compare(pane, observe(state, time, run.sums), ownTruth ? *ownTruth : truth, earlier);
    sample.run = run;
    sample.ownTruth = ownTruth;
    sample.warning = earlier.warning;
    sample.strayedAt = earlier.strayedAt;
    sample.explodedAt = earlier.explodedAt;
    if (!sample.explodedAt) {
        const double excess = excessOf(*experiment_, pane, sample, ownTruth ? *ownTruth : truth);
        if (excess > strayingExcess && !sample.strayedAt) {
            sample.strayedAt = now.frame;
        }
        if (excess > explodingExcess) {
            sample.explodedAt = now.frame;
        }
    }
    if (sample.warning.isEmpty()) {
        sample.warning = experiment_->model().watch(*experiment_, experiment_->panes()[pane], state, time);
    }
    if (sample.isLive()) {
        countSteps(experiment_->panes()[pane], time, sample);
    }
    if (loop != nullptr) {
        sample[Quantity::Accumulator] = 1000 * loop->owedAt(now.time);
        sample[Quantity::StepsInFrame] = static_cast<double>(loop->stepsInFrame());
        sample[Quantity::SimulatedTime] = time;
        sample[Quantity::ApparentSpeed] = loop->apparentSpeed();
    }
    return sample;
}

std::vector<Sample> Observables::start(Precision precision) {
    const State& initial = experiment_->scene().system.initial;
    Sample exact = observe(initial, 0);
    // A few last bits away, so that the twin does not share the reference's round-off.
    exact.error = {scaled(initial, 1 + 1e-15), distance(initial, {})};
    exact.energyScale = experiment_->energyScale().divisor.value_or(1);
    if (const double momentum = experiment_->solution().compare(initial, initial).angularMomentum;
        !std::isnan(momentum)) {
        exact[Quantity::AngularMomentum] = momentum;
    }
    if (const double energy = exact[Quantity::Energy]; !experiment_->solution().isKnown()) {
        const std::optional<double> divisor =
            experiment_->isCostly() ? divisorOfCostlySystem(*experiment_, energy) : exact.energyScale;
        exact = Sample::ended(initial, 0);
        exact[Quantity::Energy] = experiment_->solution().conservesEnergy() ? energy : notANumber;
        exact.energyScale = divisor.value_or(1);
    }
    std::vector<Sample> samples;
    for (const PaneRun& run : startPanes(*experiment_, precision)) {
        samples.push_back(measure(samples.size(), run, {}, exact, exact));
    }
    samples.push_back(exact);
    measureGaps(samples);
    return samples;
}

QString endOfReference(const Experiment& experiment, const Sample& truth) {
    if (truth.isLive() || !experiment.solution().isKnown() || experiment.solution().isExact()) {
        return {};
    }
    const bool isMagnified = truth.error.isTooLarge && !std::isnan(truth.error.twin.x.x);
    return (isMagnified
                ? Tr::tr("The reference ends at t = %1: this motion magnifies its errors too much to trust "
                         "it further.")
                : Tr::tr("The reference ends at t = %1: the motion changes too abruptly there to follow."))
        .arg(readableText(truth.lastTime, 4));
}

} // namespace driftlab
