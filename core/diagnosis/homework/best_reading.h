#pragma once

#include "core/diagnosis/homework/diagnosis.h"
#include "core/diagnosis/homework/scene_trial.h"

namespace driftlab {

// A table may be in degrees, or have its digits cut off. These find the reading of it that makes sense.

/// The plain reading, unless one in degrees gets further, or one with its digits cut off gets to the end.
SceneTrial bestTrial(const ExperimentPtr& experiment, const RecordingPtr& recording, Budget& budget);

/// Diagnoses the recording, and if nothing explains it, its other readings. One of those that is explained
/// takes its place.
std::optional<Diagnosis> diagnoseReadings(RecordingPtr& recording, const Experiment* experiment, qint64 reach,
                                          Budget& budget);

} // namespace driftlab
