#include "app/charts/chart_kind.h"

#include "core/base/words.h"

namespace driftlab {

std::vector<ChartKind> chartKinds(const Experiment& experiment) {
    const System& system = experiment.system();
    const bool isRelative = experiment.energyScale().has_value();
    std::vector<ChartKind> kinds{
        {.id = "energy",
         .title = Tr::tr("Energy"),
         .axisTitle = Tr::tr("energy E"),
         .naturalSize = experiment.energyScale()},
        {.id = "energy-error",
         .title = Tr::tr("Energy error"),
         .axisTitle = isRelative ? Tr::tr("relative error") : Tr::tr("error"),
         .quantity = Quantity::EnergyError,
         .isError = true,
         .isPercent = isRelative,
         .naturalSize = 1},
        {.id = "energy-error-log",
         .title = Tr::tr("Energy error, logarithmic"),
         .axisTitle = isRelative ? Tr::tr("|relative error|") : Tr::tr("|error|"),
         .quantity = Quantity::EnergyErrorSize,
         .isError = true,
         .isLogarithmic = true,
         .naturalSize = 1},
    };
    if (system.oscillates) {
        kinds.push_back({.id = "amplitude",
                         .title = Tr::tr("Displacement and amplitude"),
                         .axisTitle = Tr::tr("displacement x"),
                         .quantity = Quantity::Displacement,
                         .envelope = Quantity::Amplitude});
    } else {
        kinds.push_back({.id = "amplitude",
                         .title = system.amplitudeLabel,
                         .axisTitle = system.amplitudeLabel.toLower(),
                         .quantity = Quantity::Amplitude});
    }
    return kinds;
}

ChartKind chartKind(const Experiment& experiment, const QString& id) {
    const std::vector<ChartKind> kinds = chartKinds(experiment);
    const auto found = std::ranges::find(kinds, id, &ChartKind::id);
    return found == kinds.end() ? kinds.front() : *found;
}

} // namespace driftlab
