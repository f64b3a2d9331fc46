#include "core/analysis/section.h"

#include "core/compiler/method_runner.h"
#include "core/scene/box.h"

namespace driftlab {
namespace {

/// Finds the crossings within a pane's steps, by taking a part of the step with the pane's own method.
class Crossings {
public:
    Crossings(const Experiment& experiment, const Pane& pane)
        : parameters_(experiment.parameters()), method_(pane.compiled, parameters_),
          formulas_(experiment.section(), parameters_), state_(pane.start), level_(levelAt(pane.start, 0)) {}

    /// Takes the state after each step in turn.
    std::optional<QPointF> next(const State& state, double time) {
        const State before = std::exchange(state_, state);
        const double start = std::exchange(time_, time);
        const double levelBefore = std::exchange(level_, levelAt(state, time));
        if (!(levelBefore < 0 && level_ >= 0)) {
            return std::nullopt;
        }
        const auto stepBy = [&](double share) {
            method_.configure(parameters_, share * (time - start));
            return method_.run(before, start, 1);
        };
        // A method with memory starts afresh here, and so misses the end of the real step a little.
        const State whole = stepBy(1);
        const Layout& layout = method_.layout();
        const auto levelWithin = [&](double share) {
            State part = stepBy(share);
            for (int slot = 0; slot < layout.motionSize(); ++slot) {
                part.at(slot, layout.dimension()) +=
                    share * (state.at(slot, layout.dimension()) - whole.at(slot, layout.dimension()));
            }
            return levelAt(part, std::lerp(start, time, share));
        };
        approachRoot(levelWithin, levelBefore, level_);
        const QPointF point(formulas_.output(1), formulas_.output(2));
        return std::isfinite(point.x() + point.y()) ? std::optional(point) : std::nullopt;
    }

private:
    /// Calls a function ever nearer to its root between 0 and 1, by the Illinois form of false position.
    template <typename Function>
    static void approachRoot(const Function& function, double atStart, double atEnd) {
        const double enough = 1e-9 * (atEnd - atStart);
        double older = 0;
        double newer = 1;
        double atOlder = atStart;
        double atNewer = atEnd;
        for (int round = 0; round < 30 && std::abs(atNewer) > enough; ++round) {
            const double share = std::lerp(older, newer, atOlder / (atOlder - atNewer));
            const double value = function(share);
            if ((value < 0) == (atNewer < 0)) {
                atOlder /= 2;
            } else {
                older = newer;
                atOlder = atNewer;
            }
            newer = share;
            atNewer = value;
        }
    }

    double levelAt(const State& state, double time) {
        formulas_.run(state, time);
        return formulas_.output(0);
    }

    std::span<const double> parameters_;
    MethodRunner method_;
    Interpreter<double> formulas_;
    State state_;
    double time_ = 0;
    double level_;
};

std::vector<QPointF> cycleOf(const std::vector<QPointF>& points) {
    constexpr std::size_t longestCycle = 16;
    constexpr std::size_t fewestRepeats = 4;
    Box box;
    for (const QPointF point : points) {
        box.include(Vector(point.x(), point.y(), 0));
    }
    const Vector blur = 1e-4 * glm::max(box.half(), glm::abs(box.centre()));
    const std::span<const QPointF> later = std::span(points).last(points.size() / 2);
    // Points that only drift slowly also gather in a few places, but do not come back to them in turn.
    for (std::size_t period = 1; period <= std::min(longestCycle, later.size() / fewestRepeats); ++period) {
        bool repeats = true;
        for (std::size_t i = period; i < later.size() && repeats; ++i) {
            const QPointF gap = later[i] - later[i % period];
            repeats = std::abs(gap.x()) <= blur.x && std::abs(gap.y()) <= blur.y;
        }
        if (repeats) {
            return {later.begin(), later.begin() + static_cast<std::ptrdiff_t>(period)};
        }
    }
    return {};
}

} // namespace

Section measureSection(const Engine& engine, std::size_t pane) {
    constexpr std::size_t mostPoints = 3000;
    constexpr qint64 budget = 300'000'000; // In additions.
    constexpr qint64 stepsAtOnce = 8192;
    const Experiment& experiment = *engine.experiment;
    const Pane& setup = experiment.panes().at(pane);
    Section section;
    if (experiment.section().outputs.empty()) {
        return section;
    }

    const qint64 mostSteps = std::min<qint64>(budget / stepCost(setup.step.advance), 3'000'000);
    Trajectory job{
        &setup.step,
        experiment.parameters(),
        engine.precision,
        setup.stateFrom(setup.start, experiment.parameters(), engine.precision),
        {setup.schedule.usualInterval(), setup.substeps, 0, stepsAtOnce, setup.control ? Step::ownClock : 0},
        1,
        true};
    Crossings crossings(experiment, setup);
    const auto pass = [&](const StateVector& state, double time) {
        if (time > section.duration && section.points.size() < mostPoints) {
            section.duration = time;
            if (const std::optional<QPointF> point =
                    crossings.next(setup.compiled.layout.motionOf(state), time)) {
                section.points.push_back(*point);
            }
        }
    };
    for (bool goesOn = true;
         goesOn && job.range.firstStep < mostSteps && section.points.size() < mostPoints;) {
        const TrajectoryResult result =
            runTrajectories(*engine.device, {&job, 1}, engine.isCancelled).front();
        for (qint64 step = 0; step < std::ssize(result.records); ++step) {
            if (setup.control) {
                const ErrorControl::Progress progress = setup.control->progressIn(result.records[step]);
                pass(progress.accepted, progress.time);
            } else {
                pass(result.records[step], job.range.timeOf<double>(step + 1));
            }
        }
        job.start = result.end;
        job.range.firstStep += stepsAtOnce;
        goesOn = !result.diverged;
    }
    section.cycle = cycleOf(section.points);
    return section;
}

} // namespace driftlab
