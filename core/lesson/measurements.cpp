#include "core/lesson/measurements.h"

#include "core/analysis/cost.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/compiler.h"

namespace driftlab {
namespace {

constexpr auto namedQuantities = std::to_array<std::pair<Quantity, const char*>>({
    {Quantity::Energy, "energy"},
    {Quantity::EnergyError, "energy_error"},
    {Quantity::EnergyErrorSize, "energy_error_size"},
    {Quantity::Displacement, "x"},
    {Quantity::Amplitude, "amplitude"},
    {Quantity::Distance, "distance"},
    {Quantity::AmplitudeError, "amplitude_error"},
    {Quantity::PhaseError, "phase_error"},
    {Quantity::AngularMomentum, "angular_momentum"},
    {Quantity::Precession, "precession"},
    {Quantity::ModifiedEnergy, "modified_energy"},
    {Quantity::Gap, "gap"},
    {Quantity::Strain, "strain"},
    {Quantity::StepSize, "step_size"},
    {Quantity::Rejected, "rejected"},
    {Quantity::Forces, "forces"},
    {Quantity::Accumulator, "accumulator"},
    {Quantity::StepsInFrame, "steps_in_frame"},
    {Quantity::SimulatedTime, "simulated_time"},
    {Quantity::ApparentSpeed, "apparent_speed"},
});

double leastError(const PaneConvergence& convergence, Precision precision) {
    Extent errors;
    for (const auto& point : convergence.global.at(static_cast<std::size_t>(precision)).points) {
        errors.include(point.second);
    }
    return errors.least;
}

} // namespace

Measurements Measurements::namesFor(const Experiment& experiment) {
    const std::size_t panes = experiment.panes().size();
    Measurements all;
    all.addScene(experiment, 0);
    all.addRun(experiment, std::vector<Sample>(panes + 1), std::vector<Extents>(panes));
    for (std::size_t pane = 0; pane < panes; ++pane) {
        all.addAnalysis(pane, {}, {});
        all.addGapSlope(pane, 0);
    }
    if (experiment.scene().swarm) {
        all.addSwarm({.panes = std::vector<SwarmReading>(panes)});
    }
    return all;
}

bool Measurements::isAnalysed(const QString& name) {
    Measurements first;
    first.addAnalysis(0, {}, {});
    return first.values_.contains(name.chopped(1) + u'1');
}

void Measurements::addScene(const Experiment& experiment, qint64 frame) {
    const Scene& scene = experiment.scene();
    values_.insert(scene.system.parameters.begin(), scene.system.parameters.end());
    values_.insert({{"frame", static_cast<double>(frame)},
                    {"t", scene.timeOf(frame)},
                    {"period", experiment.solution().period()},
                    {"start_energy", experiment.initialEnergy()}});
    for (std::size_t i = 0; i < scene.panes.size(); ++i) {
        const Pane& pane = experiment.panes()[i];
        put("h", i, pane.h);
        put("substeps", i, pane.substeps);
        put("cost", i, forceCost(experiment, i));
        const std::optional<Stability>& stability = experiment.forecast(i).stability;
        put("growth", i, stability ? stability->growth : notANumber);
    }
}

void Measurements::addRun(const Experiment& experiment, std::span<const Sample> tracks,
                          std::span<const Extents> extents) {
    for (std::size_t track = 0; track < tracks.size(); ++track) {
        const Sample& sample = tracks[track];
        const bool isTruth = track + 1 == tracks.size();
        const auto set = [&](const QString& name, double value) {
            values_[isTruth ? "true_" + name : name + QString::number(track + 1)] = value;
        };
        const auto& [x, v, rest] = sample.isLive() ? experiment.selectedIn(sample.state)
                                                   : State{Vector(notANumber), Vector(notANumber)};
        for (const auto& [name, value] : {std::pair("y", x.y),
                                          {"z", x.z},
                                          {"v", v.x},
                                          {"vy", v.y},
                                          {"vz", v.z},
                                          {"speed", glm::length(v)}}) {
            set(name, value);
        }
        set("diverged", static_cast<double>(sample.endedAt.value_or(0)));
        set("steps",
            sample.loop() != nullptr ? static_cast<double>(sample.loop()->steps()) : sample[Quantity::Steps]);
        for (const auto& [quantity, name] : namedQuantities) {
            const auto i = static_cast<std::size_t>(quantity);
            set(name, sample.values.at(i));
            if (!isTruth) {
                const Extent& extent = extents[track].at(i);
                set(QString("min_") + name, extent.isEmpty() ? notANumber : extent.least);
                set(QString("max_") + name, extent.isEmpty() ? notANumber : extent.most);
            }
        }
    }
}

void Measurements::addAnalysis(std::size_t pane, const RuleReport& report,
                               const PaneConvergence& convergence) {
    constexpr auto inFloat64 = static_cast<std::size_t>(Precision::Float64);
    put("order", pane, report.order.value_or(notANumber));
    put("stability_limit", pane, report.stabilityLimit.value_or(notANumber));
    put("area_factor", pane, report.areaFactor.value_or(notANumber));
    put("reversible", pane, report.isReversible.value_or(false) ? 1 : 0);
    put("evaluations", pane, report.forceEvaluations);
    put("slope", pane, convergence.global[inFloat64].slope.value_or(notANumber));
    put("local_slope", pane, convergence.local[inFloat64].slope.value_or(notANumber));
    put("best_single", pane, leastError(convergence, Precision::Float32));
    put("best_double", pane, leastError(convergence, Precision::Float64));
}

void Measurements::addSwarm(const SwarmMoment& swarm) {
    values_["particles"] = static_cast<double>(swarm.count);
    for (std::size_t pane = 0; pane < swarm.panes.size(); ++pane) {
        const SwarmReading& reading = swarm.panes[pane];
        put("alive", pane, static_cast<double>(reading.alive));
        put("mean_energy", pane, reading.meanEnergy);
        put("energy_spread", pane, reading.energySpread);
        put("escaped", pane, reading.escaped);
        put("top_speed", pane, reading.topSpeed);
        put("area", pane, reading.area);
    }
}

void Measurements::add(const Measurements& other) {
    values_.insert(other.values_.begin(), other.values_.end());
}

bool Measurements::covers(const Expression& formula) const {
    return std::ranges::all_of(formula.names(), [this](const QString& name) {
        return values_.contains(name) || name == u"pi" || name == u'π';
    });
}

double Measurements::valueOf(const Expression& formula) const {
    if (!covers(formula)) {
        for (const QString& name : formula.names()) {
            if (!values_.contains(name) && values_.contains(name + u'1')) {
                throw RuleError(
                    {}, Tr::tr("%1 needs a pane's number, as in %2").arg(quoted(name), quoted(name + u'1')));
            }
        }
        return evaluateConstant(formula, values_);
    }
    std::map<QString, double> named;
    for (const QString& name : formula.names()) {
        if (values_.contains(name)) {
            named[name] = values_.at(name);
        }
    }
    return evaluateConstant(formula, named);
}

QString Measurements::listFor(const Expression& formula) const {
    QStringList entries;
    for (const QString& name : formula.names()) {
        if (values_.contains(name)) {
            entries << name + " = " + exactText(values_.at(name));
        }
    }
    return entries.join(", ");
}

} // namespace driftlab
