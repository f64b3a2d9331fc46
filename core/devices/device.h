#pragma once

#include "core/compiler/compiler.h"
#include "core/devices/survey.h"

#include <functional>
#include <span>

namespace driftlab {

enum class Backend : std::uint8_t { Vulkan, Metal, Direct3D11, OpenGL, Cpu };

/// As `--device` spells them, in the order of the enumeration.
QStringList backendIds();
QString backendId(Backend backend);
QString backendName(Backend backend);

struct DeviceInfo {
    Backend backend = Backend::Cpu;
    QString name;
    bool isHardwareGpu = false;
    bool hasFloat64 = true;
    qint64 memory = 0;              ///< Bytes that swarms may take.
    int largestGroup = fewElements; ///< The threads that one work group may have.

    /// "Vulkan · name of the device · float64"
    [[nodiscard]] QString describe(Precision precision) const;
};

/// A grid of small simulations in one dimension. From column to column h rises, and from row to row one
/// parameter; each cell measures how fast swings grow.
struct GrowthGrid {
    /// Each cell squares the step's matrix this many times.
    static constexpr int squarings = 24;

    const CompiledMethod* method = nullptr;
    std::vector<int> spanned; ///< The slots of the state that the matrix spans; see StepMatrix.
    std::span<const double> parameters;
    Precision precision = Precision::Float64;
    int columns = 0;
    int rows = 0;
    double hSpacing = 0; ///< Column n has h = (n + ½) times this.
    int sweptParameter = 0;
    double firstValue = 0;
    double valueSpacing = 0;
};

/// Thrown out of a computation whose result is no longer wanted.
class Cancelled : public std::exception {};

/// A long computation calls it between dispatches, to learn whether it should stop.
using IsCancelled = std::function<bool()>;

/// Something that runs compiled rules. It is used on the thread that made it, and throws DeviceError.
class Device {
public:
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    virtual ~Device() = default;

    [[nodiscard]] virtual const DeviceInfo& info() const = 0;

    /// Mesa's software device silently ends a kernel's loops after 65,535 turns in all.
    static constexpr qint64 maxStepsPerDispatch = 16'384;
    /// Fewer for a program with loops of its own.
    static qint64 stepsPerDispatch(const Program& step);

    /// A buffer of one state, and the state that it holds.
    virtual std::unique_ptr<StateBuffer> makeState(const Step& step, Precision precision,
                                                   const StateVector& start) = 0;
    virtual StateVector stateIn(StateBuffer& buffer) = 0;
    /// A buffer of a swarm's copies. Without contents, it holds nothing in particular until it is started or
    /// copied to.
    virtual std::unique_ptr<StateBuffer> makeCopies(const BufferShape& shape, const QByteArray& contents) = 0;
    virtual QByteArray read(const StateBuffer& copies) = 0;
    virtual void copy(const StateBuffer& from, StateBuffer& to) = 0;

    /// One submission, whose jobs have at most maxStepsPerDispatch steps each. They are all of swarms, and
    /// are done in order, or each is of another single state. A coupled step may be too long for one
    /// submission, so the device cuts those itself.
    virtual std::vector<StepResult> advance(std::span<const StepJob> jobs) = 0;
    /// One submission.
    virtual std::vector<Survey> survey(std::span<const SurveyJob> jobs) = 0;

    /// For each cell, row by row, log₂ of the factor by which a step multiplies the amplitude; at most
    /// `largestLogGrowth`, which also stands for a cell that diverged. It is one submission.
    virtual std::vector<float> logGrowth(const GrowthGrid& grid) = 0;
    static constexpr float largestLogGrowth = 50;
};

/// What swarms may take of the computer's own memory: half of it, or of the process's limit.
qint64 hostMemory();

/// Roughly how many additions one step of the program is worth.
qint64 stepCost(const Program& program);

} // namespace driftlab
