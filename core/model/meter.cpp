#include "core/model/meter.h"

#include <limits>

namespace driftlab {

Sample Sample::ended(const State& last, qint64 frame) {
    Sample sample{.state = last, .endedAt = frame};
    sample.values.fill(std::numeric_limits<double>::quiet_NaN());
    return sample;
}

Meter::Meter(const Experiment& experiment)
    : experiment_(&experiment), gauges_(experiment.gauges(), experiment.parameters()) {}

Sample Meter::gauge(const State& state, double time) {
    gauges_.run(state, time);
    Sample sample{.state = state};
    sample[Quantity::Energy] = gauges_.output(Experiment::Kinetic) + gauges_.output(Experiment::Potential);
    sample[Quantity::Displacement] = state.x.x;
    sample[Quantity::Amplitude] = gauges_.output(Experiment::Amplitude);
    return sample;
}

Sample Meter::truth(const Sample& earlier, const Instant& now) {
    if (!earlier.isLive()) {
        return earlier;
    }
    const Solution& solution = experiment_->solution();
    const std::optional<State> state = solution.at(now.time);
    Sample sample = state ? gauge(*state, now.time) : Sample::ended(earlier.state, now.frame);
    if (solution.conservesEnergy()) {
        // Exactly, so that the solver's own round-off never shows as a pane's error.
        sample[Quantity::Energy] = experiment_->initialEnergy();
    }
    return sample;
}

Sample Meter::measure(const State& state, double time, const Sample& truth) {
    Sample sample = gauge(state, time);
    sample[Quantity::EnergyError] =
        (sample[Quantity::Energy] - truth[Quantity::Energy]) / experiment_->energyScale().value_or(1);
    sample[Quantity::EnergyErrorSize] = std::abs(sample[Quantity::EnergyError]);
    return sample;
}

std::vector<Sample> Meter::start(Precision precision) {
    const State& initial = experiment_->scene().system.initial;
    const Sample exact = gauge(initial, 0);
    const Sample pane = isWithin(initial, divergenceLimit(precision))
                            ? measure(rounded(initial, precision), 0, exact)
                            : Sample::ended(initial, 0);
    std::vector<Sample> samples(experiment_->panes().size(), pane);
    samples.push_back(exact);
    return samples;
}

State rounded(const State& state, Precision precision) {
    if (precision == Precision::Float64) {
        return state;
    }
    State result;
    for (int i = 0; i < 3; ++i) {
        // GCC 12 drops a vectorised double → float → double round trip unless the float is volatile.
        const volatile auto x = static_cast<float>(state.x[i]);
        const volatile auto v = static_cast<float>(state.v[i]);
        result.x[i] = x;
        result.v[i] = v;
    }
    return result;
}

} // namespace driftlab
