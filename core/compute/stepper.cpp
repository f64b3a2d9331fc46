#include "core/compute/stepper.h"

namespace driftlab {

std::vector<LegResult> Stepper::run(std::span<const std::optional<State>> starts, qint64 firstFrame,
                                    qint64 frames, Record record) const {
    std::vector<Leg> legs;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const Pane& pane = experiment->panes()[i];
        legs.push_back({.program = &pane.compiled.step,
                        .parameters = experiment->parameters(),
                        .precision = precision,
                        .frame = experiment->scene().frame,
                        .substeps = pane.substeps,
                        .start = starts[i].value_or(State()),
                        .firstStep = firstFrame * pane.substeps,
                        .steps = starts[i] ? frames * pane.substeps : 0,
                        .recordEvery = record == Record::Frames ? pane.substeps : 1});
    }
    return device->run(legs, isCancelled);
}

} // namespace driftlab
