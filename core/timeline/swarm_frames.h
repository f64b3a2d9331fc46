#pragma once

#include "core/timeline/snapshot.h"
#include "core/timeline/worker.h"

namespace driftlab {

/// Orders a swarm's pictures from the worker, one frame at a time, and keeps its statistics for the charts.
class SwarmFrames : public QObject {
    Q_OBJECT

public:
    explicit SwarmFrames(Worker& worker) : worker_(worker) {}

    /// Forgets everything but the projection, for a new generation.
    void reset(ExperimentPtr experiment);
    void want(qint64 frame);
    void setProjection(const Projection& projection);

    /// Whether there is nothing to wait for at this frame: it is here, or there is no swarm, or it was
    /// refused.
    [[nodiscard]] bool holds(qint64 frame) const {
        return !isActive() || (moment_ && moment_->frame == frame);
    }
    /// The same for the wanted frame, in the present projection.
    [[nodiscard]] bool isReady() const { return !isActive() || !isOrdered_; }
    [[nodiscard]] bool isActive() const { return experiment_->scene().swarm && refusal_.isEmpty(); }

    [[nodiscard]] const std::shared_ptr<const SwarmMoment>& moment() const { return moment_; }
    /// Of every frame that was shown, and of up to a hundred on the way to each. The true motion's track
    /// holds the values at the start.
    [[nodiscard]] const Summary& summary() const { return summary_; }
    /// How far the worker is known to have got towards the wanted frame.
    [[nodiscard]] qint64 computedFrames() const { return computed_; }
    /// Why the scene's swarm does not run, or empty.
    [[nodiscard]] const QString& refusal() const { return refusal_; }

Q_SIGNALS:
    void arrived();
    void progressed();
    void refused(const QString& reason);

private:
    class Order;

    void resubmit();
    void record(const SwarmMoment& moment);
    void refuse(const QString& reason);

    Worker& worker_;
    Job job_;
    ExperimentPtr experiment_;
    Projection projection_;
    std::optional<qint64> wanted_;
    bool isOrdered_ = false;
    qint64 computed_ = 0;
    std::shared_ptr<const SwarmMoment> moment_;
    Summary summary_{1, 0};
    Sample start_;
    QString refusal_;
};

} // namespace driftlab
