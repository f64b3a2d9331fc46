#include "core/analysis/section.h"

namespace driftlab {
namespace {

/// Finds crossings between frames, on the cubic that has the state and the slope of both.
class Crossings {
public:
    Crossings(const Experiment& experiment, const State& start)
        : slopes_(compileSlope(experiment.dynamics())), slope_(slopes_, experiment.parameters()),
          formulas_(experiment.section(), experiment.parameters()), state_(start), level_(levelAt(start, 0)) {
    }

    std::optional<QPointF> next(const State& state, double time) {
        const State before = std::exchange(state_, state);
        const double start = std::exchange(time_, time);
        if (!(std::exchange(level_, levelAt(state, time)) < 0 && level_ >= 0)) {
            return std::nullopt;
        }
        // Bézier's control points lie a third of the way along each tangent.
        const auto along = [&](const State& from, double at, double duration) {
            const State rate = slope_.step(from, at);
            return scaled(mix(from, scaled(rate, duration), 0.5), 2);
        };
        const std::array corners{before, along(before, start, (time - start) / 3),
                                 along(state, time, (start - time) / 3), state};
        Extent bracket{0, 1};
        for (int halving = 0; halving < 30; ++halving) {
            const double u = (bracket.least + bracket.most) / 2;
            const State middle = mix(corners[1], corners[2], u);
            const State point = mix(mix(mix(corners[0], corners[1], u), middle, u),
                                    mix(middle, mix(corners[2], corners[3], u), u), u);
            (levelAt(point, std::lerp(start, time, u)) < 0 ? bracket.least : bracket.most) = u;
        }
        return QPointF(formulas_.output(1), formulas_.output(2));
    }

private:
    double levelAt(const State& state, double time) {
        formulas_.run(state, time);
        return formulas_.output(0);
    }

    Program slopes_;
    Interpreter<double> slope_;
    Interpreter<double> formulas_;
    State state_;
    double time_ = 0;
    double level_;
};

} // namespace

Section measureSection(const Stepper& stepper, std::size_t pane) {
    constexpr std::size_t mostPoints = 3000;
    constexpr double budget = 3e8; // In additions.
    const Experiment& experiment = *stepper.experiment;
    const Pane& setup = experiment.panes().at(pane);
    Section section;
    if (experiment.section().outputs.empty()) {
        return section;
    }

    const double interval = setup.schedule.usualInterval();
    const double frameCost =
        static_cast<double>(stepCost(setup.step)) * setup.stepsPerFrame * interval / experiment.scene().frame;
    const auto frames = static_cast<qint64>(std::clamp(budget / frameCost, 1.0, 1e6));
    TrajectoryJob job{&setup.step,
                      experiment.parameters(),
                      stepper.precision,
                      setup.stateFrom(setup.start, experiment.parameters(), stepper.precision),
                      {},
                      setup.substeps,
                      setup.control ? 1 : 0};
    Crossings crossings(experiment, setup.start);
    qint64 frame = 0;
    for (bool goesOn = true; goesOn && frame < frames && section.points.size() < mostPoints;) {
        job.range = {interval, setup.substeps, frame * setup.substeps,
                     std::min<qint64>(frames - frame, 8192) * setup.substeps};
        const TrajectoryResult result = stepper.device->run({&job, 1}, stepper.isCancelled).front();
        for (const StateVector& state : result.records) {
            section.duration = static_cast<double>(++frame) * interval;
            if (const std::optional<QPointF> point =
                    crossings.next(setup.compiled.layout.motionOf(state), section.duration)) {
                section.points.push_back(*point);
            }
        }
        job.start = result.end;
        goesOn = !result.diverged;
    }
    return section;
}

} // namespace driftlab
