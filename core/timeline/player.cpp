#include "core/timeline/player.h"

namespace driftlab {
namespace {

constexpr double catchUpSeconds = 0.1;
constexpr double lookaheadSeconds = 0.5;
constexpr double noticeSeconds = 1;
constexpr qint64 mostHeldBack = 3; ///< Frames.

/// The wait for the first frames after an edit is too short to be called slow.
constexpr double excusedWaitSeconds = 0.5;

} // namespace

Player::Player(Timeline& timeline) : timeline_(timeline) {
    timer_.setTimerType(Qt::PreciseTimer);
    setDisplayRate(60);
    const auto tick = [this] {
        if (isPlaying()) {
            const double elapsed = static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9;
            sinceTick_.restart();
            advance(elapsed);
        }
    };
    connect(&timer_, &QTimer::timeout, this, tick);
    // Painting holds up the timer. Ticking just before it lets the device work on a swarm's next frame
    // meanwhile.
    connect(&timeline.swarm(), &SwarmFrames::arrived, this, tick);
}

void Player::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    clock_.reset();
    behindFor_ = waited_ = 0;
    heldBack_ = 0;
    if (playing) {
        sinceTick_.start();
        timer_.start();
    } else {
        timer_.stop();
        // Leaves the place between two frames, so that a paused view shows only computed states.
        timeline_.seek(timeline_.cursor());
    }
    Q_EMIT changed();
}

void Player::setSpeed(double speed) {
    speed_ = std::clamp(speed, slowest, fastest);
    Q_EMIT changed();
}

void Player::setDisplayRate(double hertz) {
    // Raster windows are not synchronised with the display, and timers are a millisecond or two unsteady.
    // Ticking a little faster than the display gives each of its refreshes a new picture.
    timer_.setInterval(static_cast<int>(850 / std::clamp(hertz, 30.0, 144.0)));
}

void Player::advance(double elapsedSeconds) {
    const double rate = timeline_.experiment()->scene().framesPerSecond * speed_;
    clock_.setSettings(
        {.step = 1 / rate, .maxSteps = std::max<qint64>(8, std::llround(rate * catchUpSeconds))});
    timeline_.setLookahead(std::max<qint64>(1, std::llround(rate * lookaheadSeconds)));

    const FixedStepClock::Tick tick = clock_.advance(elapsedSeconds);
    qint64 due = tick.steps + std::exchange(heldBack_, 0);
    if (!timeline_.hasPicturesBetweenFrames() && rate * timer_.interval() < 1000) {
        // Ticks come faster than frames, so those after a late one can catch up without skipping a picture.
        heldBack_ = std::clamp<qint64>(due - 1, 0, mostHeldBack);
        due -= heldBack_;
    }
    const qint64 played = timeline_.play(due, clock_.fraction());
    const qint64 missed = timeline_.isAtStop() ? 0 : due - played;
    waited_ = std::clamp(waited_ + static_cast<double>(missed) / rate - elapsedSeconds / 20, 0.0,
                         1.1 * excusedWaitSeconds);
    setBehindFor(tick.dropped > 0 || waited_ > excusedWaitSeconds ? noticeSeconds
                                                                  : behindFor_ - elapsedSeconds);
    if (timeline_.isAtStop()) {
        setPlaying(false);
    }
}

void Player::setBehindFor(double seconds) {
    const bool wasBehind = isBehind();
    behindFor_ = std::max(seconds, 0.0);
    if (wasBehind != isBehind()) {
        Q_EMIT changed();
    }
}

} // namespace driftlab
