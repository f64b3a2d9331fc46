#include "core/experiment/warnings.h"

namespace driftlab {
namespace {

void addForPane(QStringList& warnings, std::size_t pane, const QString& warning) {
    if (!warning.isEmpty()) {
        warnings << Tr::tr("pane %1: %2").arg(QString::number(pane + 1), warning);
    }
}

} // namespace

QStringList warningsBeforeRun(const Experiment& experiment) {
    QStringList warnings;
    if (!experiment.warning().isEmpty()) {
        warnings << experiment.warning();
    }
    for (std::size_t pane = 0; pane < experiment.panes().size(); ++pane) {
        addForPane(warnings, pane, experiment.warningOf(pane));
    }
    return warnings;
}

QStringList warningsAfterRun(const Experiment& experiment, std::span<const Sample> tracks) {
    Q_ASSERT(tracks.size() >= experiment.panes().size());
    QStringList warnings;
    for (std::size_t pane = 0; pane < experiment.panes().size(); ++pane) {

        addForPane(
            warnings, pane,
            (tracks[pane].warning + u' ' + explainEnding(experiment, pane, tracks[pane].run)).trimmed());
    }
    return warnings;
}

} // namespace driftlab
