#include "core/analysis/phase_plane.h"

#include "core/base/bisection.h"
#include "core/base/words.h"

#include <numbers>

namespace driftlab {

QPointF PhasePlane::pointOf(const State& all) const {
    const State state = experiment_->selectedIn(all);
    switch (experiment_->system().phasePlane) {
    case System::PhasePlane::Angle: return {std::remainder(state.x.x, 2 * std::numbers::pi), state.v.x};
    case System::PhasePlane::Radial:
        return {glm::length(state.x), glm::dot(state.x, state.v) / glm::length(state.x)};
    case System::PhasePlane::Component: break;
    }
    return {state.x.x, state.v.x};
}

QString PhasePlane::coordinateName() const {
    if (experiment_->system().phasePlane == System::PhasePlane::Radial) {
        return "r";
    }
    return ofSelected(experiment_->dynamics().dimension == 1 ? experiment_->dynamics().layout.axisName(0)
                                                             : "x.x");
}

QString PhasePlane::rateName() const {
    if (experiment_->system().phasePlane == System::PhasePlane::Radial) {
        return Tr::tr("radial velocity");
    }
    if (!experiment_->dynamics().hasVelocity()) {
        return {};
    }
    return experiment_->dynamics().dimension == 1 ? "v" : "v.x";
}

QString PhasePlane::ofSelected(const QString& name) const {
    const Elements& elements = experiment_->elements();
    return experiment_->dynamics().layout.elements() > 1
               ? Tr::tr("%1 of body %2").arg(name, elements.nameOf(elements.selected))
               : name;
}

State PhasePlane::lift(QPointF point, const State& model) const {
    if (experiment_->system().phasePlane == System::PhasePlane::Radial) {
        // The angular momentum is what is held.
        return {{point.x(), 0, 0},
                {point.y(),
                 point.x() > 0 ? glm::length(glm::cross(model.x, model.v)) / point.x() : notANumber, 0}};
    }
    return {{point.x(), model.x.y, model.x.z}, {point.y(), model.v.y, model.v.z}};
}

std::vector<std::vector<QPointF>> PhasePlane::energyContour(const State& through, double time,
                                                            const Extent& range) const {
    constexpr int samples = 240;
    Interpreter<double> formulas(experiment_->formulas(), experiment_->parameters());
    formulas.run({through.x, {1, 0, 0}}, time);
    const double halfMass = formulas.output(Experiment::Kinetic);
    const auto energyOf = [&](const State& state) {
        formulas.run(state, time);
        return formulas.output(Experiment::Kinetic) + formulas.output(Experiment::Potential);
    };
    const double energy = energyOf(through);
    const auto rateAt = [&](double coordinate) {
        return std::sqrt((energy - energyOf(lift({coordinate, 0}, through))) / halfMass);
    };

    // The curve stands upright at a turning point, so the way there is filled in ever more finely.
    const auto approachTurn = [&](double inside, double outside) {
        std::vector<QPointF> points;
        const double turn = bisect(inside, outside, 24, [&](double coordinate) {
            const double rate = rateAt(coordinate);
            if (std::isfinite(rate)) {
                points.emplace_back(coordinate, rate);
            }
            return std::isfinite(rate);
        });
        points.emplace_back(turn, 0);
        return points;
    };

    std::vector<std::vector<QPointF>> pieces;
    bool wasInside = false;
    for (int i = 0; i <= samples; ++i) {
        const double here = range.least + range.size() * i / samples;
        const double before = here - range.size() / samples;
        const double rate = rateAt(here);
        if (std::isfinite(rate) && !wasInside) {
            std::ranges::reverse(
                pieces.emplace_back(i > 0 ? approachTurn(here, before) : std::vector<QPointF>()));
        }
        if (std::isfinite(rate)) {
            pieces.back().emplace_back(here, rate);
        } else if (wasInside) {
            std::ranges::copy(approachTurn(before, here), std::back_inserter(pieces.back()));
        }
        wasInside = std::isfinite(rate);
    }
    return pieces;
}

// With the square completed the form is (v + xv·x/2vv)² + w²x², a circle in those two terms.
std::vector<QPointF> PhasePlane::invariantEllipse(std::size_t pane) const {
    constexpr int samples = 120;
    const std::optional<QuadraticForm>& form = experiment_->forecast(pane).modifiedEnergy;
    std::vector<QPointF> points;
    if (form) {
        const State& start = experiment_->scene().system.initial;
        const double radius = std::sqrt((*form)({{start.x.x, 0, 0}, {start.v.x, 0, 0}}) / form->vv);
        const double shear = form->xv / (2 * form->vv);
        const double w = std::sqrt(form->xx / form->vv - shear * shear);
        for (int i = 0; i <= samples; ++i) {
            const double angle = 2 * std::numbers::pi * i / samples;
            const double x = radius * std::cos(angle) / w;
            points.emplace_back(x, radius * std::sin(angle) - shear * x);
        }
    }
    return points;
}

} // namespace driftlab
