#include "core/diagnosis/homework/comparison_analysis.h"

#include "core/diagnosis/homework/candidate_system.h"
#include "core/diagnosis/homework/row_samples.h"

namespace driftlab {
namespace {

ComparisonPtr compareRun(const ExperimentPtr& experiment, const Table& table, std::size_t run,
                         QStringList& labels, const IsCancelled& isCancelled, const OnProgress& onProgress) {
    if (experiment) {
        checkComparable(*experiment);
    }
    const std::vector<RecordingPtr> runs = runsIn(table, shapeOf(experiment.get()));
    labels.clear();
    std::ranges::transform(runs, std::back_inserter(labels), &Recording::label);
    const RecordingPtr& chosen = runs[std::min(run, runs.size() - 1)];
    Budget budget(isCancelled, onProgress, Budget::limitFor(chosen->rows()));
    Comparison comparison = compare(experiment, chosen, budget);
    comparison.samples = sampleRows(comparison);
    return std::make_shared<const Comparison>(std::move(comparison));
}

ComparisonPtr answer(const ComparisonAnalysis::Request& request, const ExperimentPtr& experiment,
                     const Table& table, QStringList& labels, const IsCancelled& isCancelled,
                     const OnProgress& onProgress) {
    using Against = ComparisonAnalysis::Against;
    if (request.against == Against::Scene) {
        return compareRun(experiment, table, request.run, labels, isCancelled, onProgress);
    }
    if (request.against == Against::SceneIfItAgrees && experiment->schedule().isEven() &&
        !experiment->dynamics().coupling) {
        const std::vector<RecordingPtr> runs = runsIn(table, shapeOf(experiment.get()));
        if (followsScene(experiment, runs.front(), isCancelled)) {
            return compareRun(experiment, table, request.run, labels, isCancelled, onProgress);
        }
    }
    return compareRun({}, table, request.run, labels, isCancelled, onProgress);
}

} // namespace

void ComparisonAnalysis::ask(const Request& request) {
    setWanted(false);
    request_ = request;
    progress_.reset();
    table_.reset();
    result_.reset();
    runLabels_.clear();
    failure_.clear();
    setWanted(!request.path.isEmpty());
    arrived(false);
}

Task ComparisonAnalysis::makeTask() {
    const ExperimentPtr experiment = timeline().experiment();
    progress_.reset();
    if ((!table_ && !failure_.isEmpty()) ||
        (result_ && result_->experiment->scene() == experiment->scene())) {
        return {};
    }
    // Other variables are other columns.
    if (const ColumnHints hints = hintsFor(experiment.get(), request_.columns);
        std::exchange(hints_, hints) != hints) {
        table_.reset();
    }
    return
        [this, request = request_, hints = hints_, table = table_, experiment](TaskContext& context) mutable {
            ComparisonPtr result;
            QStringList labels;
            QString failure;
            const OnProgress onProgress = [&](int percent) {
                context.deliver([this, percent] {
                    progress_ = percent;
                    Q_EMIT progressed();
                });
            };
            try {
                if (!table) {
                    table = std::make_shared<const Table>(loadTable(request.path, hints));
                }
                result = answer(request, experiment, *table, labels, context.engine.isCancelled, onProgress);
            } catch (const InputError& error) {
                failure = error.message();
            }
            context.deliver([=, this] {
                progress_.reset();
                table_ = table;
                result_ = result;
                runLabels_ = labels;
                failure_ = failure;
                // From now on the scene is the user's to edit.
                if (result) {
                    request_.against = Against::Scene;
                }
                arrived(true);
            });
            return true;
        };
}

} // namespace driftlab
