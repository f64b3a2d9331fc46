#pragma once

#include "core/compiler/program_builder.h"
#include "core/experiment/experiment.h"
#include "core/timeline/snapshot.h"
#include <map>

namespace driftlab {

/// What registers hold for the selected one of several bodies. They depend on all the others, so those that
/// are asked for are noted, and then worked out in one run.
class BodyValues {
public:
    /// NaN until it has been worked out.
    double of(Register source);

    /// Returns whether any were still wanted.
    bool workOut(const ProgramBuilder& builder, const Experiment& experiment, const NextStep& next);

private:
    std::map<Register, double> values_;
    Value wanted_;
};

} // namespace driftlab
