#include "app/charts/chart_kind.h"

#include "core/base/words.h"

namespace driftlab {
namespace {

/// For angles that may grow without bound, and are worth seeing however large they get.
constexpr double neverClipped = 1e15;

void addEnergy(std::vector<ChartKind>& kinds, const Experiment& experiment) {
    const bool isRelative = experiment.energyScale().has_value();
    kinds.push_back({.id = "energy",
                     .title = Tr::tr("Energy"),
                     .axisTitle = Tr::tr("energy E"),
                     .hasTheory = true,
                     .naturalSize = experiment.energyScale()});
    kinds.push_back({.id = "energy-error",
                     .title = Tr::tr("Energy error"),
                     .axisTitle = isRelative ? Tr::tr("relative error") : Tr::tr("error"),
                     .quantity = Quantity::EnergyError,
                     .isError = true,
                     .isPercent = isRelative,
                     .hasTheory = true,
                     .naturalSize = 1});
    kinds.push_back({.id = "energy-error-log",
                     .title = Tr::tr("Energy error, logarithmic"),
                     .axisTitle = isRelative ? Tr::tr("|relative error|") : Tr::tr("|error|"),
                     .quantity = Quantity::EnergyErrorSize,
                     .isError = true,
                     .isLogarithmic = true,
                     .hasTheory = true,
                     .naturalSize = 1});
}

void addAmplitude(std::vector<ChartKind>& kinds, const System& system) {
    if (system.oscillates) {
        kinds.push_back({.id = "amplitude",
                         .title = Tr::tr("Displacement and %1").arg(system.amplitudeLabel.toLower()),
                         .axisTitle = Tr::tr("displacement x"),
                         .quantity = Quantity::Displacement,
                         .envelope = Quantity::Amplitude});
    } else {
        kinds.push_back({.id = "amplitude",
                         .title = system.amplitudeLabel,
                         .axisTitle = system.amplitudeLabel.toLower(),
                         .quantity = Quantity::Amplitude});
    }
}

/// Those that the true motion has a measure of.
void addDeviations(std::vector<ChartKind>& kinds, const Experiment& experiment) {
    const State& start = experiment.scene().system.initial;
    const Deviation known = experiment.solution().compare(start, start);
    kinds.push_back({.id = "distance",
                     .title = experiment.solution().isExact() ? Tr::tr("Distance from the exact solution")
                                                              : Tr::tr("Distance from the reference"),
                     .axisTitle = Tr::tr("distance in (x, v)"),
                     .quantity = Quantity::Distance,
                     .isError = true,
                     .isLogarithmic = true,
                     .naturalSize = distance(start, {})});
    if (!std::isnan(known.amplitude)) {
        kinds.push_back({.id = "amplitude-error",
                         .title = Tr::tr("Amplitude error"),
                         .axisTitle = Tr::tr("relative error"),
                         .quantity = Quantity::AmplitudeError,
                         .isError = true,
                         .isPercent = true,
                         .naturalSize = 0.5});
    }
    if (!std::isnan(known.phase)) {
        kinds.push_back({.id = "phase-error",
                         .title = Tr::tr("Phase error"),
                         .axisTitle = Tr::tr("radians ahead"),
                         .quantity = Quantity::PhaseError,
                         .isError = true,
                         .naturalSize = 2});
    }
    if (!std::isnan(known.angularMomentum)) {
        kinds.push_back({.id = "angular-momentum",
                         .title = Tr::tr("Angular momentum"),
                         .axisTitle = Tr::tr("x × v"),
                         .quantity = Quantity::AngularMomentum});
    }
    if (!std::isnan(known.precession)) {
        kinds.push_back({.id = "precession",
                         .title = Tr::tr("Precession"),
                         .axisTitle = Tr::tr("radians turned"),
                         .quantity = Quantity::Precession,
                         .isError = true,
                         .naturalSize = neverClipped});
    }
}

} // namespace

std::vector<ChartKind> chartKinds(const Experiment& experiment) {
    std::vector<ChartKind> kinds;
    addEnergy(kinds, experiment);
    for (ChartKind& kind : kinds) {
        if (!experiment.system().hasEnergy) {
            kind.absence =
                Tr::tr("There is no energy chart, because energy needs a potential and this force has none. "
                       "Type one, or choose the distance from the reference in the heading above.");
        }
    }
    addAmplitude(kinds, experiment.system());
    addDeviations(kinds, experiment);
    return kinds;
}

ChartKind chartKind(const Experiment& experiment, const QString& id) {
    const std::vector<ChartKind> kinds = chartKinds(experiment);
    const auto found = std::ranges::find(kinds, id, &ChartKind::id);
    return found == kinds.end() ? kinds.front() : *found;
}

} // namespace driftlab
