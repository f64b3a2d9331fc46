#include "core/diagnosis/homework/marking_analysis.h"

namespace driftlab {

MarkingAnalysis::MarkingAnalysis(Timeline& timeline, QStringList paths)
    : Analysis(timeline, Worker::Priority::Low), paths_(std::move(paths)) {
    Q_ASSERT(!paths_.isEmpty());
}

Task MarkingAnalysis::makeTask() {
    marks_.clear();
    experiment_ = timeline().experiment();
    Q_EMIT changed();
    return [this, paths = paths_, experiment = experiment_](TaskContext& context) mutable {
        const MarkedFile mark = markFile(experiment, paths.takeFirst(), {}, context.engine.isCancelled);
        context.deliver([this, mark, isLast = paths.isEmpty()] {
            marks_.push_back(mark);
            if (isLast) {
                doubtShortTables(marks_, experiment_->scene().homework);
            }
            arrived(isLast);
        });
        return paths.isEmpty();
    };
}

} // namespace driftlab
