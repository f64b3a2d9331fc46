#pragma once

#include "core/lesson/beat_analysis.h"

namespace driftlab {

/// Runs the beats of a lesson in the background, on the CPU, to find those whose claims are false. Swarms and
/// heavy runs are left out.
class LessonAudit : public QObject {
    Q_OBJECT

public:
    LessonAudit(DeviceSource& source, const Lesson& lesson);

    /// A run that has not changed is not repeated.
    void setLesson(const Lesson& lesson);
    /// As Beat::faults; none until its run is done.
    [[nodiscard]] QStringList faultsOf(std::size_t index) const;

Q_SIGNALS:
    void changed();

private:
    struct Run {
        Beat beat;
        std::optional<Measurements> measurements;
    };

    void advance();

    Timeline timeline_;
    BeatAnalysis analysis_;
    std::vector<Run> runs_;
};

} // namespace driftlab
