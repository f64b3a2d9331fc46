#include "core/checking/comparison_analysis.h"
#include "core/checking/row_samples.h"

namespace driftlab {
namespace {

ComparisonPtr compareRun(const ExperimentPtr& experiment, const Table& table, std::size_t run,
                         QStringList& labels, const IsCancelled& isCancelled) {
    const std::vector<RecordingPtr> runs = runsIn(table, shapeOf(experiment.get()));
    labels.clear();
    std::ranges::transform(runs, std::back_inserter(labels), &Recording::label);
    Comparison comparison = compare(experiment, runs[std::min(run, runs.size() - 1)], isCancelled);
    comparison.samples = sampleRows(comparison);
    return std::make_shared<const Comparison>(std::move(comparison));
}

ComparisonPtr answer(const ComparisonAnalysis::Request& request, const ExperimentPtr& experiment,
                     const Table& table, QStringList& labels, const IsCancelled& isCancelled) {
    using Against = ComparisonAnalysis::Against;
    if (request.against == Against::Scene) {
        return compareRun(experiment, table, request.run, labels, isCancelled);
    }
    if (request.against == Against::SceneIfItAgrees && experiment->schedule().isEven() &&
        experiment->bodies() == nullptr) {
        const std::vector<RecordingPtr> runs = runsIn(table, shapeOf(experiment.get()));
        if (followsScene(experiment, runs.front(), isCancelled)) {
            return compareRun(experiment, table, request.run, labels, isCancelled);
        }
    }
    return compareRun({}, table, request.run, labels, isCancelled);
}

} // namespace

void ComparisonAnalysis::ask(const Request& request) {
    setWanted(false);
    request_ = request;
    table_.reset();
    result_.reset();
    runLabels_.clear();
    failure_.clear();
    setWanted(!request.path.isEmpty());
    arrived(false);
}

Task ComparisonAnalysis::makeTask() {
    const ExperimentPtr experiment = timeline().experiment();
    if ((!table_ && !failure_.isEmpty()) ||
        (result_ && result_->experiment->scene() == experiment->scene())) {
        return {};
    }
    // Other variables are other columns.
    if (const ColumnHints hints{request_.columns, experiment->scene().system.variables};
        std::exchange(hints_, hints) != hints) {
        table_.reset();
    }
    return
        [this, request = request_, hints = hints_, table = table_, experiment](TaskContext& context) mutable {
            ComparisonPtr result;
            QStringList labels;
            QString failure;
            try {
                table = table ? table : std::make_shared<const Table>(loadTable(request.path, hints));
                result = answer(request, experiment, *table, labels, context.stepper.isCancelled);
            } catch (const InputError& error) {
                failure = error.message();
            }
            context.deliver([=, this] {
                table_ = table;
                result_ = result;
                runLabels_ = labels;
                failure_ = failure;
                // From now on the scene is the user's to edit.
                request_.against = result ? Against::Scene : request_.against;
                arrived(true);
            });
            return true;
        };
}

} // namespace driftlab
