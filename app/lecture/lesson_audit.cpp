#include "app/lecture/lesson_audit.h"

namespace driftlab {

LessonAudit::LessonAudit(DeviceSource& source, const Lesson& lesson)
    : timeline_(source, Backend::Cpu, compile(defaultScene())), analysis_(timeline_) {
    connect(&analysis_, &Analysis::changed, this, &LessonAudit::advance, Qt::QueuedConnection);
    setLesson(lesson);
}

void LessonAudit::setLesson(const Lesson& lesson) {
    std::vector<Run> runs;
    for (const Beat& beat : lesson.beats) {
        const auto same =
            std::ranges::find_if(runs_, [&](const Run& run) { return run.beat.runsLike(beat); });
        runs.push_back({beat, same == runs_.end() ? std::nullopt : same->measurements});
    }
    runs_ = std::move(runs);
    advance();
}

QStringList LessonAudit::faultsOf(std::size_t index) const {
    const Run& run = runs_.at(index);
    return run.measurements ? run.beat.faults(*run.measurements) : QStringList();
}

void LessonAudit::advance() {
    for (Run& run : runs_) {
        const auto& [experiment, cursor, views] = run.beat.bookmark;
        if (run.measurements || experiment->scene().swarm || cursor.frame > affordableFrames(*experiment)) {
            continue;
        }
        if (timeline_.experiment()->scene() != experiment->scene()) {
            timeline_.setExperiment(experiment);
        }
        analysis_.setBeat(run.beat);
        if (!analysis_.isComplete()) {
            break;
        }
        run.measurements = analysis_.measurements();
    }
    Q_EMIT changed();
}

} // namespace driftlab
