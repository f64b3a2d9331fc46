#pragma once

#include "core/compiler/step.h"
#include "core/scene/scene.h"
#include "core/schedule/step_range.h"
#include <functional>

namespace driftlab {

constexpr qsizetype bytesPerReal(Precision precision) {
    return precision == Precision::Float32 ? 4 : 8;
}

/// What a buffer holds: one state, or for a swarm, many copies of a state. Each copy is a row of reals, with
/// a spare to make their number even.
struct BufferShape {
    Layout layout = Layout::ofBodies(1);
    Precision precision = Precision::Float32;
    qint64 count = 0; ///< Of the copies. It is 0 for one state.

    [[nodiscard]] bool isSwarm() const { return count > 0; }
    [[nodiscard]] bool isMortal() const { return layout.find(field::life) != nullptr; }
    [[nodiscard]] int columns() const { return (layout.size() + 1) / 2 * 2; }
    [[nodiscard]] qint64 bytes() const { return count * columns() * bytesPerReal(precision); }

    /// The same copies, with the fields of a step.
    [[nodiscard]] BufferShape under(const Step& step) const {
        BufferShape shape{step.layout, precision, count};
        if (isMortal()) {
            shape.layout.add(field::life, 1, Layout::Role::Control, Layout::Over::Run);
        }
        return shape;
    }
};

/// Numbers in the memory of the device that made it, which it must not outlive.
class StateBuffer {
public:
    explicit StateBuffer(BufferShape shape) : shape_(std::move(shape)) {}
    StateBuffer(const StateBuffer&) = delete;
    StateBuffer& operator=(const StateBuffer&) = delete;
    virtual ~StateBuffer() = default;

    [[nodiscard]] const BufferShape& shape() const { return shape_; }

private:
    BufferShape shape_;
};

/// What comes back of one state on its way.
struct Sampling {
    qint64 every = 0; ///< A record is made whenever the steps so far are a multiple of this; 0 makes none.
    std::optional<int> element; ///< With one, a record has only its motion, and not the whole state.
    const Program* summed =
        nullptr; ///< With one, a record has the sums of its outputs over the elements too.

    /// How many records the first `steps` of a range make.
    [[nodiscard]] qint64 recordsIn(const StepRange& range, qint64 steps) const {
        return every == 0 ? 0 : (range.firstStep % every + steps) / every;
    }
    /// The steps to the first of them, or if there is none, one more than the range has.
    [[nodiscard]] qint64 untilRecord(const StepRange& range) const {
        return every == 0 ? range.steps + 1 : std::min(every - range.firstStep % every, range.steps + 1);
    }
};

struct Record {
    StateVector state;
    QList<double> sums;
};

/// Consecutive steps of what a buffer holds.
struct StepJob {
    /// A mortal particle lives from half the lifetime to all of it, and then stays dead for up to this
    /// fraction of it.
    static constexpr double longestRest = 0.125;

    const Step* step = nullptr;
    std::span<const double> parameters;
    StateBuffer* state = nullptr;
    StepRange range;
    Sampling sampling; ///< Not for a swarm.
    /// The step's start is run first, at the time 0. Each copy of a swarm takes the motion of its own birth
    /// for that.
    bool isStart = false;
    /// With this above 0, the program is repeated for each step until its field `done` is set, and is run at
    /// most so often.
    qint64 tries = 0;

    const StateBuffer* births =
        nullptr; ///< A particle is reborn in the state of one of these, by a seeded choice.
    double lifetime = 0;
    std::uint32_t seed = 0;

    /// Called now and then while a coupled step takes long. It throws Cancelled.
    std::function<void()> poll;
};

struct StepResult {
    /// It may be fewer than were asked for. One state is then the last that had not diverged. Copies that
    /// have gone further are not changed by being asked for the same steps again.
    qint64 steps = 0;
    bool diverged = false; ///< In the step after those. A swarm goes on regardless.
    std::vector<Record> records;
};

/// One state that lies in the computer's memory. A GPU keeps a small one so too, and sends it with each job.
class HostState : public StateBuffer {
public:
    HostState(const Layout& layout, Precision precision, StateVector start)
        : StateBuffer({layout, precision}), values(std::move(start)) {}

    StateVector values;
};

/// The record that a job makes of a whole state in the computer's memory, at a time.
Record recordOf(const StepJob& job, const StateVector& state, double time);

} // namespace driftlab
