#pragma once

#include "core/timeline/frame_cache.h"
#include "core/timeline/last_paths.h"
#include "core/timeline/swarm_frames.h"

#include <QElapsedTimer>

namespace driftlab {

/// A cursor on the run of an experiment. The state at a frame depends only on the scene, the device, the
/// precision and the frame, never on how the cursor got there. No call waits for the device.
class Timeline : public QObject {
    Q_OBJECT

public:
    Timeline(DeviceSource& source, BackendChoice backend, ExperimentPtr experiment);

    /// Keeps the cursor, unless the system or its start has changed.
    void setExperiment(ExperimentPtr experiment);
    void setBackend(BackendChoice backend);

    void seek(Cursor cursor);
    void stepFrames(qint64 frames);
    /// To a pane's next step, or with a negative direction, its previous one.
    void stepSubstep(std::size_t pane, int direction);
    /// On by this many periods of the true motion.
    void fastForward(double periods);
    /// To frame 0, forgetting how far the cursor has been.
    void reset();
    /// Gives up a long computation, at a frame that it has reached.
    void stopComputing();

    /// For playback: moves on by as many of `frames` as are ready, and returns how many that was. Bodies are
    /// drawn `blend` of the way to the frame after.
    qint64 play(qint64 frames, double blend);
    /// Densities and a simulated display have none.
    [[nodiscard]] bool hasPicturesBetweenFrames() const;
    /// Playback that comes to this frame goes no further.
    void setStop(qint64 frame) { stop_ = frame; }
    [[nodiscard]] bool isAtStop() const { return cursor_.frame == stop_ || cursor_.frame == maxFrames; }
    /// The frame at which the run is expected to pause, if that is known. Pictures against time then end
    /// there.
    void setGoal(std::optional<qint64> frame);
    /// How many frames to keep ready beyond the cursor.
    void setLookahead(qint64 frames);

    [[nodiscard]] const ExperimentPtr& experiment() const { return experiment_; }
    [[nodiscard]] BackendChoice backend() const { return backend_; }
    [[nodiscard]] Cursor cursor() const { return cursor_; }
    /// The furthest frame that has been shown since the last reset or edit.
    [[nodiscard]] qint64 reached() const { return reached_; }
    /// Nothing until the first device has opened.
    [[nodiscard]] const std::optional<DeviceStatus>& deviceStatus() const { return status_; }

    /// If not, it waits for the worker, and what Experiment finds by trials should not be asked for yet.
    [[nodiscard]] bool isAnalysed() const { return isAnalysed_; }
    /// The last complete view; it is at the cursor when `isReady()`.
    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] bool isReady() const { return isReady_; }
    /// Whether the cursor has been ahead of the snapshot for long enough that a user should be told.
    [[nodiscard]] bool isOverdue() const { return !isReady_ && sinceReady_.hasExpired(250); }
    /// While not ready, the fraction of the way to the cursor that is computed.
    [[nodiscard]] double progress() const;

    [[nodiscard]] Worker& worker() { return worker_; }
    [[nodiscard]] SwarmFrames& swarm() { return swarm_; }
    [[nodiscard]] const SwarmFrames& swarm() const { return swarm_; }

Q_SIGNALS:
    /// The cursor moved, or the snapshot or the progress changed.
    void changed();
    /// What a pane shows has changed: the snapshot, or that it is overdue.
    void shown();
    /// A new generation has begun, and every task of the worker was dropped.
    void restarted();
    /// It follows `restarted`, at once if the experiment was analysed before.
    void analysed();
    void deviceChanged();

private:
    void restart();
    void takeAnalysis(const ExperimentPtr& experiment);
    [[nodiscard]] std::vector<Sample> startOf(const Experiment& experiment) const;
    void orderFrames();
    void orderSteps(std::span<const Sample> tracks);
    void refresh();
    void showSwarm();
    void takeFrames();
    void showProgress();
    void takeSnapshot(const ExperimentPtr& experiment, std::span<const Sample> tracks);
    [[nodiscard]] qint64 computedFrames() const;
    /// The end of the next or the previous step of a pane under error control.
    [[nodiscard]] Cursor acceptedStep(std::size_t pane, int direction) const;
    [[nodiscard]] PaneMoment momentOf(std::size_t pane, std::span<const Sample> tracks) const;
    [[nodiscard]] qint64 localFrame() const { return experiment_->scene().localFrame(cursor_.frame); }
    [[nodiscard]] FrameRange trailRange() const;
    [[nodiscard]] FrameRange pathRange() const;

    Worker worker_;
    FrameCache cache_;
    SwarmFrames swarm_;
    LastPaths lastPaths_;
    ExperimentPtr experiment_;
    BackendChoice backend_;
    std::optional<DeviceStatus> status_;

    Cursor cursor_;
    double blend_ = 0;
    qint64 reached_ = 0;
    qint64 lookahead_ = 0;
    std::optional<qint64> goal_;
    qint64 stop_ = maxFrames;
    qint64 owed_ = 0; ///< Frames of playback that came due while a swarm was being computed.

    std::vector<Sample> start_; ///< Frame 0, which needs no device.
    std::shared_ptr<const FrameSteps> steps_;
    std::optional<qint64> orderedSteps_;
    Job stepsJob_;
    Job analysisJob_;
    bool isAnalysed_ = false;
    Snapshot snapshot_;
    bool isReady_ = true;
    QElapsedTimer sinceReady_;
};

} // namespace driftlab
