#pragma once

#include <QtGlobal>

#include <optional>

namespace driftlab {

struct ClockSettings {
    double step = 1.0 / 30;                  ///< Seconds of wall time that one step stands for.
    std::optional<double> maxElapsed = 0.25; ///< Seconds; a longer stall counts as this long.
    std::optional<qint64> maxSteps = 8;      ///< In one call.
    bool keepsBacklog = false;               ///< Steps beyond the cap are owed to later calls, not dropped.
};

/// Turns uneven wall time into whole steps of one length, with an accumulator.
class FixedStepClock {
public:
    struct Tick {
        qint64 steps = 0;
        double dropped = 0; ///< Seconds given up to the clamp and the cap.
    };

    explicit FixedStepClock(const ClockSettings& settings = {}) : settings_(settings) {}

    /// Keeps the fraction of a step that has built up.
    void setSettings(const ClockSettings& settings) { settings_ = settings; }
    void reset() { accumulator_ = 0; }

    Tick advance(double elapsedSeconds);

    /// How far wall time is into the next step, from 0 to 1.
    [[nodiscard]] double fraction() const { return qMin(accumulator_, 1.0); }
    /// Seconds that have passed and are not yet stepped.
    [[nodiscard]] double owed() const { return accumulator_ * settings_.step; }

private:
    ClockSettings settings_;
    double accumulator_ = 0; ///< In steps.
};

} // namespace driftlab
