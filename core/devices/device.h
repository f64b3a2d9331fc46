#pragma once

#include "core/compiler/compiler.h"
#include "core/devices/particles.h"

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
    qint64 memory = 0; ///< Bytes that swarms may take.

    /// "Vulkan · name of the device · float64"
    [[nodiscard]] QString describe(Precision precision) const;
};

/// Consecutive steps of one body, or of interacting bodies, under one rule.
struct TrajectoryJob {
    const Program* program = nullptr;
    std::span<const double> parameters;
    Precision precision = Precision::Float64;
    StateVector start;
    StepRange range;
    int recordEvery =
        0; ///< The state is kept whenever the steps so far are a multiple of this; 0 keeps none.
    /// With this above 0, the program is repeated for each step until it leaves its last slot at 1, as that
    /// of ErrorControl is. A dispatch may then take fewer steps than it is asked to, and runs the program at
    /// most so often.
    qint64 tries = 0;
    /// Device::run sets it for interacting bodies, of which one step can take long. It throws Cancelled.
    std::function<void()> poll;
};

struct TrajectoryResult {
    StateVector end;       ///< The last state that had not diverged.
    qint64 steps = 0;      ///< How many led there.
    bool diverged = false; ///< In the step after those.
    std::vector<StateVector> records;

    /// Adds the trajectory that went on from this one.
    void append(const TrajectoryResult& later) {
        end = later.end;
        steps += later.steps;
        diverged = diverged || later.diverged;
        records.insert(records.end(), later.records.begin(), later.records.end());
    }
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

    /// Runs trajectories of any length, as a series of short dispatches.
    std::vector<TrajectoryResult> run(std::span<const TrajectoryJob> trajectories,
                                      const IsCancelled& isCancelled = {});

    /// Mesa's software device silently ends a kernel's loops after 65,535 turns in all.
    static constexpr qint64 maxStepsPerDispatch = 16'384;
    /// Fewer for a program with loops of its own.
    static qint64 stepsPerDispatch(const Program& step);

    /// Runs trajectories of at most maxStepsPerDispatch steps each, in one submission.
    virtual std::vector<TrajectoryResult> dispatch(std::span<const TrajectoryJob> trajectories) = 0;

    /// For each cell, row by row, log₂ of the factor by which a step multiplies the amplitude; at most
    /// `largestLogGrowth`, which also stands for a cell that diverged. It is one submission.
    virtual std::vector<float> logGrowth(const GrowthGrid& grid) = 0;
    static constexpr float largestLogGrowth = 50;

    /// Without contents, it holds nothing in particular until it is copied to. It must not outlive the
    /// device.
    virtual std::unique_ptr<ParticleBuffer> makeParticles(const ParticleLayout& layout,
                                                          const QByteArray& contents) = 0;
    virtual QByteArray read(const ParticleBuffer& buffer) = 0;

    virtual void copy(const ParticleBuffer& from, ParticleBuffer& to) = 0;

    /// Each of these is one submission, whose jobs are done in order.
    virtual void advance(std::span<const ParticleJob> jobs) = 0;
    virtual std::vector<Survey> survey(std::span<const SurveyJob> jobs) = 0;
};

/// What swarms may take of the computer's own memory: half of it, or of the process's limit.
qint64 hostMemory();

/// Roughly how many additions one step of the program is worth.
qint64 stepCost(const Program& program);

} // namespace driftlab
