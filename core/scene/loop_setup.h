#pragma once

#include <cstdint>

namespace driftlab {

/// A pane's simulated display and game loop in the clock laboratory. Times are in seconds.
struct LoopSetup {
    /// One step as long as the last frame took; fixed steps from an accumulator; the same with a clamp and a
    /// cap.
    enum class Kind : std::uint8_t { Variable, Fixed, Capped };

    Kind kind = Kind::Fixed;
    double displayRate = 60; ///< Hertz.
    double jitter = 0;       ///< The fraction of its length by which a frame may come early or late.
    std::uint32_t seed = 1;
    double stall = 0;    ///< Added once,
    double stallAt = 1;  ///< to the frame that is on screen at this time.
    double stepCost = 0; ///< Wall time that a step takes.
    double step = 1.0 / 120;
    double maxElapsed = 0.25; ///< 0 is no clamp.
    qint64 maxSteps = 8;
    bool keepsBacklog = false;
    bool interpolates = false;

    bool operator==(const LoopSetup&) const = default;

    /// The length of a step while the display keeps its rate.
    [[nodiscard]] double usualStep() const { return kind == Kind::Variable ? 1 / displayRate : step; }
};

} // namespace driftlab
