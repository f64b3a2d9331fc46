#pragma once

#include "core/compiler/interpreter.h"
#include "core/experiment/pane_run.h"

#include <array>

namespace driftlab {

/// One track, a pane's or the true motion's, at one moment.
struct Sample {
    State state;
    std::optional<qint64> endedAt;              ///< The frame in which the track diverged or ended.
    std::array<double, quantityCount> values{}; ///< NaN where there is none.
    PaneRun run;                                ///< This and the next only for a pane.
    std::shared_ptr<const Sample> ownTruth; ///< Under a game loop, at its own time, which may lag the wall's.
    ErrorEstimate error;                    ///< This and the next only for the true motion.
    double lastTime = 0;                    ///< At which it was known, once it has ended.

    double energyScale = 1; ///< Of the true motion too: the divisor of EnergyScale.
    QString warning;        ///< The first that the model has given of a pane's run.
    /// The frames in which a pane first went far from the true motion, and in which it lost all likeness to
    /// it.
    std::optional<qint64> strayedAt;
    std::optional<qint64> explodedAt;

    [[nodiscard]] const GameLoop* loop() const { return run.schedule.loop(); }
    /// What a game loop's display shows.
    [[nodiscard]] State shown() const {
        return loop() != nullptr && loop()->isInterpolated() ? mix(run.before, state, loop()->blend())
                                                             : state;
    }
    [[nodiscard]] bool isLive() const { return !endedAt; }
    /// The last frame that is worth a picture, if there will be no more.
    [[nodiscard]] std::optional<qint64> lostAt() const { return explodedAt ? explodedAt : endedAt; }
    double operator[](Quantity quantity) const { return values[static_cast<std::size_t>(quantity)]; }
    double& operator[](Quantity quantity) { return values[static_cast<std::size_t>(quantity)]; }

    static Sample ended(const State& last, qint64 frame);
};

/// Measures each pane's gap from the first, among the tracks of one moment.
void measureGaps(std::span<Sample> tracks);

struct Instant {
    qint64 frame = 0; ///< The first frame at or after it.
    double time = 0;  ///< Since the start.
};

/// Reads the quantities off states, always in float64. Each thread needs its own.
class Observables {
public:
    /// Gives the sums of a state, at a time.
    using SumOnDevice = std::function<QList<double>(const State&, double)>;

    /// Without a device, a costly system has no sums.
    explicit Observables(const Experiment& experiment, SumOnDevice onDevice = {});

    /// The true motion now, given its sample a moment earlier.
    Sample truth(const Sample& earlier, double earlierTime, const Instant& now);

    /// A pane's run against the true motion. Angles count on from its earlier sample.
    Sample measure(std::size_t pane, const PaneRun& run, const Instant& now, const Sample& truth,
                   const Sample& earlier);

    /// Frame 0: a sample for each pane, then one for the true motion.
    std::vector<Sample> start(Precision precision);

    /// Only the quantities that need no comparison with the true motion. The sums are worked out unless they
    /// are given.
    Sample observe(const State& state, double time, const QList<double>& sums = {});
    /// Those of them that follow from one element's motion, and from the sums over all.
    Sample observeElement(const State& own, const QList<double>& sums, double time);
    /// Of the outputs of Experiment::summedProgram.
    QList<double> sumsOf(const State& state, double time);

private:
    Sample compare(std::size_t pane, Sample sample, const Sample& truth, const Sample& earlier);

    const Experiment* experiment_;
    SumOnDevice onDevice_;
    std::optional<Interpreter<double>> summed_;
    Interpreter<double> element_;
};

/// Why a reference has ended, in a sentence. Empty while it has not, and for an exact solution.
QString endOfReference(const Experiment& experiment, const Sample& truth);

} // namespace driftlab
