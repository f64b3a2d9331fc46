#pragma once

#include "core/experiment/experiment.h"

namespace driftlab {

/// What a survey works out for each copy of a swarm; see SurveyJob. Its points are the places of the
/// elements, or the selected one's point in the phase plane.
Program surveyProgram(const Experiment& experiment, bool isPhasePlane);

} // namespace driftlab
