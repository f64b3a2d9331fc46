#pragma once

#include "core/base/checkpoints.h"
#include "core/schedule/step_schedule.h"
#include "core/swarm/reading.h"
#include "core/swarm/swarm_plan.h"

#include <deque>

namespace driftlab {

/// The swarms of all the panes of an experiment, on a device. Their state at a frame never depends on how
/// they got there: going back restores a checkpoint, or the start, and replays. Frames count from the last
/// restart.
class SwarmRun {
public:
    /// A run that only goes forward keeps no checkpoints.
    enum class Use : std::uint8_t { Seeking, Forward };

    /// The experiment and the device must outlive it. Throws SwarmTooLarge; the rest throw DeviceError.
    SwarmRun(const Experiment& experiment, Device& device, Use use);

    /// Does some tens of milliseconds of work towards a frame, and returns whether it is there.
    bool approach(qint64 frame);
    void reach(qint64 frame);
    /// The frame that it is at, or is working on.
    [[nodiscard]] qint64 frame() const { return frame_; }

    /// Call these only after `approach` has returned true.
    [[nodiscard]] std::vector<SwarmReading> read(const Projection& projection = {}) const;
    [[nodiscard]] QByteArray contents(std::size_t pane, std::size_t buffer) const;
    [[nodiscard]] ParticleLayout layoutOf(std::size_t pane, std::size_t buffer) const;

    [[nodiscard]] const SwarmPlan& plan() const { return plan_; }
    /// What it holds of the device's memory.
    [[nodiscard]] qint64 bytes() const;

private:
    using Buffers = std::vector<std::unique_ptr<ParticleBuffer>>; ///< Pane by pane.

    struct Checkpoint {
        Buffers buffers;
        std::vector<StepSchedule> schedules;
        std::optional<MemoryClaim> claim;
    };

    void seedNextBuffer();
    [[nodiscard]] Buffers makeBuffers() const;
    void copy(const Buffers& from, const Buffers& to) const;
    [[nodiscard]] ParticleJob jobFor(std::size_t pane, std::size_t buffer, const StepRange& range) const;
    void restore(qint64 frame);
    void setOutFor(qint64 frame);
    void remember();
    bool queueJobs();
    void submitJobs();
    [[nodiscard]] double areaOf(std::size_t pane) const;

    const Experiment& experiment_;
    Device& device_;
    Use use_;
    SwarmPlan plan_;
    std::vector<CompiledMethod> methods_;
    Program formulas_;
    Buffers births_;
    double startArea_ = 0;
    Extent startAmplitudes_;

    Checkpoint now_;
    qint64 frame_ = 0;
    std::vector<StepRange> ranges_; ///< What is left of each pane's present range.
    std::deque<ParticleJob> jobs_;
    bool hasArrived_ = true;
    double budget_; ///< Additions in a submission, which follows the device's speed.

    Checkpoints<Checkpoint> checkpoints_{16};
};

} // namespace driftlab
