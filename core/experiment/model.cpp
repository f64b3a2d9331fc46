#include "core/experiment/model.h"

#include "core/base/words.h"
#include "core/compiler/interpreter.h"
#include "core/compiler/symbol.h"
#include "core/experiment/experiment.h"

namespace driftlab {

std::vector<Observable> Model::observables(const Experiment& experiment) const {
    const int dimension = experiment.dynamics().dimension;
    ProgramBuilder builder;
    const Value inputs = programInputs();
    const Symbols formulas = symbolsOf(builder, builder.splice(experiment.formulas(), inputs));
    const QString amplitude = translated(experiment.system().amplitudeLabel);
    std::vector<Observable> all{
        {"energy", Tr::tr("Energy"), Tr::tr("energy E"), Quantity::Energy,
         builder.finish({(formulas[Experiment::Kinetic] + formulas[Experiment::Potential]).id()}, dimension)},
        {"amplitude", amplitude, amplitude.toLower(), Quantity::Amplitude,
         builder.finish({formulas[Experiment::Amplitude].id()}, dimension)},
        {"position", Tr::tr("Position"), Tr::tr("position x"), Quantity::Displacement,
         builder.finish({inputs.begin(), inputs.begin() + dimension}, dimension)}};
    Quantity next = Quantity::Plotted;
    for (qsizetype i = 0; i < experiment.scene().plots.size(); ++i) {
        const QString formula = experiment.scene().plots[i].simplified();
        all.push_back({plotId(i), formula, formula, next, experiment.plots().at(i)});
        next = next + all.back().components();
    }
    return all;
}

QStringList Model::usualCharts(const Experiment& experiment) const {
    const System& system = experiment.system();
    return {system.hasEnergy ? "energy" : "distance", system.isTyped ? "position" : "amplitude"};
}

Program Model::potential(const Experiment& experiment) const {
    return compileFormulas({experiment.system().potential}, experiment.dynamics());
}

double Model::kineticEnergy(const Experiment& experiment, const State& state) const {
    Interpreter<double> formulas(experiment.formulas(), experiment.parameters());
    formulas.run(state, 0);
    return formulas.output(Experiment::Kinetic);
}

std::optional<double> Model::kineticPeak(const Experiment& experiment) const {
    KineticPeak peak(experiment);
    for (const State& state : experiment.solution().sketch(KineticPeak::durationIn(experiment))) {
        peak.include(state);
    }
    return peak.value();
}

std::vector<Eigenvalue> Model::eigenvalues(const Experiment& experiment, const State& state,
                                           double time) const {
    return eigenvaluesAt(experiment.dynamics(), experiment.parameters(), state, time);
}

} // namespace driftlab
