#pragma once

#include "core/base/checkpoints.h"
#include "core/run/run.h"
#include "core/schedule/step_schedule.h"
#include "core/swarm/reading.h"
#include "core/swarm/swarm_plan.h"

namespace driftlab {

/// The swarms of all the panes of an experiment, on a device. Their state at a frame never depends on how
/// they got there: going back restores a checkpoint, or the start, and replays. Frames count from the last
/// restart.
class Swarm {
public:
    /// A run that only goes forward keeps no checkpoints.
    enum class Use : std::uint8_t { Seeking, Forward };

    /// The experiment and the device must outlive it. Throws SwarmTooLarge; the rest throw DeviceError.
    Swarm(const Experiment& experiment, Device& device, Use use);

    /// Does some tens of milliseconds of work towards a frame, and returns whether it is there.
    bool approach(qint64 frame);
    void reach(qint64 frame);
    /// The frame that it is at, or is working on.
    [[nodiscard]] qint64 frame() const { return frame_; }

    /// Call these only after `approach` has returned true.
    [[nodiscard]] std::vector<SwarmReading> read(const Projection& projection = {}) const;
    [[nodiscard]] QByteArray contents(std::size_t pane, std::size_t buffer) const;
    [[nodiscard]] BufferShape shapeOf(std::size_t pane, std::size_t buffer) const;

    [[nodiscard]] const SwarmPlan& plan() const { return plan_; }
    /// What it holds of the device's memory.
    [[nodiscard]] qint64 bytes() const;

private:
    struct Checkpoint {
        Run::Checkpoint buffers;
        std::vector<StepSchedule> schedules;
        std::optional<MemoryClaim> claim;
    };

    void seedNextBuffer();
    [[nodiscard]] std::size_t trackOf(std::size_t pane, std::size_t buffer) const {
        return pane * plan_.buffers.size() + buffer;
    }
    void queue(std::size_t pane, const StepRange& range, bool isStart = false);
    void restore(qint64 frame);
    void setOutFor(qint64 frame);
    void remember();
    void queueRanges();
    [[nodiscard]] double areaOf(std::size_t pane) const;

    const Experiment& experiment_;
    Device& device_;
    Use use_;
    SwarmPlan plan_;

    Program phaseSurvey_;
    Program placeSurvey_;
    std::vector<std::unique_ptr<StateBuffer>> births_;
    double startArea_ = 0;
    Extent startAmplitudes_;

    Run run_;                             ///< It has a track for each buffer of each pane.
    std::vector<StepSchedule> schedules_; ///< Empty until it has started.
    qint64 frame_ = 0;
    bool hasArrived_ = true;

    Checkpoints<Checkpoint> checkpoints_{16};
};

} // namespace driftlab
