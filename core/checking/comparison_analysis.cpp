#include "core/checking/comparison_analysis.h"

namespace driftlab {

void ComparisonAnalysis::setFile(const QString& path) {
    setWanted(false);
    path_ = path;

    recording_.reset();
    result_.reset();
    failure_.clear();
    setWanted(!path.isEmpty());
    arrived(false);
}

Task ComparisonAnalysis::makeTask() {
    if (!recording_ && !failure_.isEmpty()) {
        return {};
    }
    // Other variables are other columns.
    if (const VariableRoles roles = rolesOf(timeline().experiment()->scene().system);
        std::exchange(roles_, roles) != roles) {
        recording_.reset();
    }
    return [this, path = path_, recording = recording_,
            experiment = timeline().experiment()](TaskContext& context) mutable {
        std::shared_ptr<const Comparison> result;
        QString failure;
        try {
            recording = recording ? recording
                                  : std::make_shared<const Recording>(
                                        loadRecording(path, rolesOf(experiment->scene().system)));
            result = std::make_shared<const Comparison>(
                compare(experiment, recording, context.stepper.isCancelled));
        } catch (const InputError& error) {
            failure = error.message();
        }
        context.deliver([=, this] {
            recording_ = recording;
            result_ = result;
            failure_ = failure;
            arrived(true);
        });
        return true;
    };
}

} // namespace driftlab
