#pragma once

#include "core/schedule/fixed_step_clock.h"
#include "core/timeline/timeline.h"

#include <QElapsedTimer>
#include <QTimer>

namespace driftlab {

/// Moves a timeline with wall time. Speed changes how many frames pass in a second, never the step.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double slowest = 1.0 / 32;
    static constexpr double fastest = 64;

    explicit Player(Timeline& timeline);

    void setPlaying(bool playing);
    void setSpeed(double speed);
    void setDisplayRate(double hertz);

    /// What the timer does, given the wall time since it last did.
    void advance(double elapsedSeconds);

    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }
    [[nodiscard]] double speed() const { return speed_; }
    /// Whether time had to be dropped within the last second.
    [[nodiscard]] bool isBehind() const { return behindFor_ > 0; }

Q_SIGNALS:
    /// `isPlaying`, `speed` or `isBehind` changed.
    void changed();

private:
    void setBehindFor(double seconds);

    Timeline& timeline_;
    FixedStepClock clock_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    double speed_ = 1;
    double behindFor_ = 0; ///< Seconds for which the notice still stands.
    double waited_ = 0;    ///< Seconds that playback has lately spent waiting for frames.
    qint64 heldBack_ = 0;  ///< Frames that are due, and are left to the next ticks.
};

} // namespace driftlab
