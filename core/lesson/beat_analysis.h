#pragma once

#include "core/analysis/analysis.h"
#include "core/lesson/lesson.h"

namespace driftlab {

/// Measures the run of a beat, on the timeline's device and while the timeline has the beat's scene.
class BeatAnalysis : public Analysis {
public:
    explicit BeatAnalysis(Timeline& timeline);

    void setBeat(const std::optional<Beat>& beat);

    /// The scene's numbers are there at once, and the run's when the worker has made them. A swarm's come
    /// once the
    /// cursor has been at the beat's frame.
    [[nodiscard]] const Measurements& measurements() const { return measurements_; }
    [[nodiscard]] bool isComplete() const { return hasRun_ && hasSwarm_; }
    [[nodiscard]] bool hasItsScene() const;

protected:
    Task makeTask() override;

private:
    void takeSwarm();

    std::optional<Beat> beat_;

    Measurements measurements_;
    bool hasRun_ = false;
    bool hasSwarm_ = false;
};

} // namespace driftlab
