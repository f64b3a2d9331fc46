#include "core/diagnosis/homework/row_samples.h"

namespace driftlab {
namespace {

void estimateVelocities(State& state, const Comparison& comparison, std::size_t row) {
    const int dimension = comparison.experiment->dynamics().dimension;
    const std::vector<double>& times = comparison.diagnosis.times;
    const State before = comparison.stateOf(row - 1);
    const State after = comparison.stateOf(row + 1);
    for (int slot = 0; slot < 2 * qsizetype{dimension} + state.rest.size(); ++slot) {
        if (double& value = state.at(slot, dimension); slot / dimension % 2 == 1 && std::isnan(value)) {
            value = (after.at(slot - dimension, dimension) - before.at(slot - dimension, dimension)) /
                    (times[row + 1] - times[row - 1]);
        }
    }
}

} // namespace

std::vector<RowSample> sampleRows(const Comparison& comparison) {
    constexpr std::size_t mostSamples = 4000;
    const Experiment& experiment = *comparison.experiment;
    const Solution& solution = experiment.solution();
    const std::vector<double>& times = comparison.diagnosis.times;
    Observables observables(experiment);
    std::vector<RowSample> samples;
    for (std::size_t row = 0; row < times.size(); row += times.size() / mostSamples + 1) {
        State state = comparison.stateOf(row);
        if (row > 0 && row + 1 < times.size() && experiment.dynamics().hasVelocity()) {
            estimateVelocities(state, comparison, row);
        }
        Sample sample = observables.observe(state, times[row]);
        // A reference that is itself computed in steps could take longer than the whole comparison.
        const std::optional<State> truth = solution.isExact() ? solution.at(times[row]) : std::nullopt;
        if (truth || solution.conservesEnergy()) {
            const double energy = truth ? observables.observe(*truth, times[row])[Quantity::Energy]
                                        : experiment.initialEnergy();
            sample[Quantity::EnergyError] =
                (sample[Quantity::Energy] - energy) / experiment.energyScale().divisor.value_or(1);
            sample[Quantity::EnergyErrorSize] = std::abs(sample[Quantity::EnergyError]);
        }
        if (truth) {
            const Deviation deviation = solution.compare(state, *truth);
            sample[Quantity::Distance] = distance(state, *truth);
            sample[Quantity::AmplitudeError] = deviation.amplitude;
            sample[Quantity::AngularMomentum] = deviation.angularMomentum;
        }
        samples.push_back({times[row], sample.values});
    }
    return samples;
}

} // namespace driftlab
