#include "core/analysis/body_values.h"

#include "core/compiler/interpreter.h"
#include "core/coupling/passes.h"

namespace driftlab {

double BodyValues::of(Register source) {
    const auto [entry, isNew] = values_.try_emplace(source, notANumber);
    if (isNew) {
        wanted_.push_back(source);
    }
    return entry->second;
}

bool BodyValues::workOut(const ProgramBuilder& builder, const Experiment& experiment, const NextStep& next) {
    if (wanted_.empty()) {
        return false;
    }
    const Program program = builder.finish(wanted_, experiment.dynamics().dimension);
    const StateVector all =
        Interpreter<double>(program, experiment.parameters(), next.h).step(next.from, next.time);
    const Layout places = outputLayout(program);
    for (int slot = 0; slot < places.size(); ++slot) {
        values_[wanted_[slot]] = all[places.indexOf(slot, experiment.elements().selected)];
    }
    wanted_.clear();
    return true;
}

} // namespace driftlab
