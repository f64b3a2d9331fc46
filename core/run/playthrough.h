#pragma once

#include "core/run/engine.h"

namespace driftlab {

/// Takes all the panes of an experiment from frame to frame, each as its schedule says. Their states stay on
/// the device, and only what is asked for comes back. Its functions throw DeviceError and Cancelled, after
/// which it has to `resume`.
class Playthrough {
public:
    /// What is wanted of the frames on the way.
    struct Wanted {
        qint64 every = 1; ///< The multiples of this are, and the last frame is.
        /// With one, a pane's state may be only the motion of this element, until it ends.
        std::optional<int> element;
    };
    /// Hears of each frame that is wanted, and of each in which a pane ends. At those, only that pane is sure
    /// to be up to date.
    using OnFrame = std::function<void(qint64 frame)>;

    /// The engine's experiment and device must outlive it.
    Playthrough(Engine engine, std::vector<PaneRun> panes);
    /// At frame 0.
    explicit Playthrough(const Engine& engine)
        : Playthrough(engine, startPanes(*engine.experiment, engine.precision)) {}

    void setCancellation(IsCancelled isCancelled) { engine_.isCancelled = std::move(isCancelled); }
    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] const std::vector<PaneRun>& panes() const { return panes_; }

    /// Goes on from other runs. Nothing is sent to the device for a pane that is there already.
    void resume(std::span<const PaneRun> panes);

    /// `onProgress` hears of the frame that it has reached, several times a second.
    void play(qint64 lastFrame, const OnFrame& onFrame = {}, const Wanted& wanted = {1, std::nullopt},
              const OnFrame& onProgress = {});

    /// Takes each pane that has not ended through a range, whatever its schedule says. Returns states that it
    /// passed, evenly spaced and up to `records` in each frame's worth of steps.
    std::vector<std::vector<Record>> take(std::span<const StepRange> ranges, int records);

private:
    /// Queues a range for each pane, and waits for all. Only a pane that ends is brought up to date.
    std::vector<StepResult> run(std::span<const StepRange> ranges, std::span<const Sampling> samplings);
    void playEven(qint64 lastFrame, const OnFrame& onFrame, const Wanted& wanted);
    void playFrame(qint64 frame);
    void fetch(std::size_t pane);
    [[nodiscard]] Sampling samplingOf(qint64 every, std::optional<int> element = {}) const;

    Engine engine_;
    std::vector<PaneRun> panes_;
    /// Where each pane's present state is, in `panes_` or on the device. It may be in both.
    struct Place {
        bool isHere = true;
        bool isOnDevice = false;
    };
    std::vector<Place> places_;
    Run run_;
    Pacer pacer_; ///< In frames.
};

/// The largest divisor of `substeps` that is at most `records`.
int recordsInFrame(int substeps, int records);

} // namespace driftlab
