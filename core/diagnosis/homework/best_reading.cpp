#include "core/diagnosis/homework/best_reading.h"

#include "core/diagnosis/homework/kinematics.h"
#include "core/diagnosis/tables/readings.h"

namespace driftlab {
namespace {

/// The readings in degrees that the scene's force allows: of every column, and of the angles alone.
std::vector<RecordingPtr> readingsInDegrees(const Recording& recording, const Experiment& experiment) {
    const Dynamics& dynamics = experiment.dynamics();
    const auto uses = [&](const char* function) { return calls(dynamics.rates, function); };
    if (dynamics.coupling || !(uses("sin") || uses("cos"))) {
        return {};
    }
    std::vector<int> angles = recording.stateRoles;
    std::erase_if(angles, [&](int role) {
        const double factor =
            recording.columns[role].values.front() / componentOf(experiment.scene().system.initial, role);
        return !dynamics.hasVelocity() ? !(std::abs(factor * radiansInDegree - 1) < 0.1) : role >= VRole;
    });
    std::vector<RecordingPtr> readings{withDegrees(recording, recording.stateRoles)};
    if (!angles.empty() && angles != recording.stateRoles) {
        readings.push_back(withDegrees(recording, angles));
    }
    return readings;
}

/// With no scene, an angle in degrees beside its rate in radians shows in how the two change.
std::vector<RecordingPtr> readingsInDegrees(const Recording& recording) {
    if (recording.dimension() > 1 || !recording.columns[TimeRole].exists()) {
        return {};
    }
    const double factor = Kinematics(recording, recording.columns[TimeRole].values, 1).unitByVelocity();
    return std::abs(factor * radiansInDegree - 1) < 0.1 ? std::vector{withDegrees(recording, {XRole})}
                                                        : std::vector<RecordingPtr>();
}

} // namespace

SceneTrial bestTrial(const ExperimentPtr& experiment, const RecordingPtr& recording, Budget& budget) {
    SceneTester tester(experiment, budget);
    SceneTrial best = tester.test(recording);
    if (!best.followers.isEmpty()) {
        return best;
    }
    for (const RecordingPtr& reading : readingsInDegrees(*recording, *experiment)) {
        if (SceneTrial trial = tester.test(reading); trial.rowsFollowed() > best.rowsFollowed()) {
            best = std::move(trial);
        }
    }
    for (const Cut cut : {Cut::TowardsZero, Cut::Downwards}) {
        if (!best.followers.isEmpty()) {
            break;
        }
        if (SceneTrial trial = tester.test(withDigitsCutOff(*best.recording, cut));
            !trial.followers.isEmpty()) {
            best = std::move(trial);
        }
    }
    return best;
}

std::optional<Diagnosis> diagnoseReadings(RecordingPtr& recording, const Experiment* experiment, qint64 reach,
                                          Budget& budget) {
    const std::optional<Diagnosis> plain = diagnose(*recording, experiment, reach, SearchDepth::Full, budget);
    if (plain && plain->explains) {
        return plain;
    }
    std::vector<RecordingPtr> readings;
    if (recording->columns.at(recording->stateRoles.front()).written.empty()) {
        readings = experiment != nullptr ? readingsInDegrees(*recording, *experiment)
                                         : readingsInDegrees(*recording);
    }
    if (plain && plain->missedNarrowly) {
        readings.push_back(withDigitsCutOff(*recording, Cut::TowardsZero));
        readings.push_back(withDigitsCutOff(*recording, Cut::Downwards));
    }
    for (const RecordingPtr& reading : readings) {
        std::optional<Diagnosis> other =
            budget.hasRunOut() ? std::nullopt
                               : diagnose(*reading, experiment, reach, SearchDepth::Plain, budget);
        if (other && other->explains) {
            recording = reading;
            return other;
        }
    }
    return plain;
}

} // namespace driftlab
