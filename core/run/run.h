#pragma once

#include "core/devices/device.h"
#include "core/devices/pacer.h"
#include <deque>

namespace driftlab {

/// The one driver of a device. It keeps some buffers there, one for each of its *tracks*, and takes them
/// through the steps that are queued for them, in submissions that are short however long the work is. It
/// throws DeviceError.
class Run {
public:
    /// A copy of every track's buffer, on the device.
    using Checkpoint = std::vector<std::unique_ptr<StateBuffer>>;

    /// The device must outlive it.
    Run(Device& device, std::size_t tracks) : device_(&device), tracks_(tracks) {}

    /// Gives a track its buffer, and drops what was queued for the one before.
    void place(std::size_t track, std::unique_ptr<StateBuffer> buffer) {
        tracks_.at(track) = {std::move(buffer)};
    }
    [[nodiscard]] StateBuffer& buffer(std::size_t track) const { return *tracks_.at(track).buffer; }

    /// The job may have any number of steps, and needs no `state` or `poll`. It is repeated if its `tries`
    /// are not 0. Nothing is done for a track that has diverged.
    void queue(std::size_t track, StepJob job);
    [[nodiscard]] std::size_t queued(std::size_t track) const { return tracks_.at(track).jobs.size(); }
    [[nodiscard]] bool isIdle() const;

    /// One submission, of some tens of milliseconds. Both throw Cancelled.
    void submit(const IsCancelled& isCancelled = {});
    void finish(const IsCancelled& isCancelled = {});

    /// What a track has done since this was last asked.
    StepResult takeResult(std::size_t track);

    /// Both are only for swarms. One state is kept by what comes back of it. Restoring drops what is queued.
    [[nodiscard]] Checkpoint save() const;
    void restore(const Checkpoint& checkpoint);
    void dropQueued();

private:
    struct Track {
        std::unique_ptr<StateBuffer> buffer;
        std::deque<StepJob> jobs;
        StepResult result;
    };

    /// The first steps of a job, as many as suit a share of a submission.
    static StepJob firstPart(const StepJob& job, double budget);
    static void takeIn(Track& track, const StepJob& part, StepResult result);

    Device* device_;
    std::vector<Track> tracks_;
    std::size_t nextTrack_ = 0; ///< Tracks take turns, so that none waits for all the steps of another.
    Pacer pacer_{1e8};          ///< In additions.
};

/// Consecutive steps of one state, from start to end.
struct Trajectory {
    const Step* step = nullptr;
    std::span<const double> parameters;
    Precision precision = Precision::Float64;
    StateVector start;
    StepRange range;
    int recordEvery = 0;        ///< See Sampling.
    bool stepsAreTries = false; ///< A step that is repeated is not, so that each try can be recorded.
};

struct TrajectoryResult {
    StateVector end;       ///< The last state that had not diverged.
    qint64 steps = 0;      ///< How many led there.
    bool diverged = false; ///< In the step after those.
    std::vector<StateVector> records;
};

/// A run from start to end. Throws Cancelled too.
std::vector<TrajectoryResult> runTrajectories(Device& device, std::span<const Trajectory> trajectories,
                                              const IsCancelled& isCancelled = {});

} // namespace driftlab
