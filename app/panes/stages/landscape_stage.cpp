#include "app/panes/stages/landscape_stage.h"

#include "core/base/words.h"

namespace driftlab {

LandscapeStage::LandscapeStage(const StageSetup& setup) : Stage(setup), observables_(experiment()) {
    // The origin is kept in the middle unless the motion is far from it, since potentials are often even.
    Extent reach;
    energies_ = {};
    for (const State& state : experiment().outline()) {
        reach.include(state.x.x);
        energies_.include(energyOf(state));
        energies_.include(energyOf({state.x}));
    }
    const double farthest = std::max(std::abs(reach.least), std::abs(reach.most));
    middle_ = farthest > 4 * reach.size() && reach.size() > 0 ? (reach.least + reach.most) / 2 : 0;
    pixelsPerUnit_ =
        area().width() / (2 * 1.4 * framed(std::max(reach.most - middle_, middle_ - reach.least)));
    energies_ = energies_.isEmpty()
                    ? Extent{0, 1}
                    : Extent{energies_.least, energies_.least + 3.5 * framed(energies_.size())};
}

double LandscapeStage::energyOf(const State& state) const {
    return experiment().system().hasEnergy ? observables_.observe(state, 0)[Quantity::Energy] : 0;
}

QPointF LandscapeStage::at(double x, double energy) const {
    const double floor = area().bottom() - look().px(30);
    return {area().center().x() + (x - middle_) * pixelsPerUnit_,
            floor - (energy - energies_.least) / energies_.size() * (floor - area().top())};
}

QPointF LandscapeStage::place(const Vector& position) const {
    return at(position.x, energyOf({position}));
}

QLineF LandscapeStage::velocityArrow(const State& state) const {
    const QPointF base = bodyAt(state.x) + QPointF(std::copysign(bodyRadius() + look().px(2), state.v.x), 0);
    return {base, base + QPointF(std::clamp(state.v.x * pixelsPerUnit_ * arrowTime(), -area().width(),
                                            area().width()),
                                 0)};
}

Vector LandscapeStage::positionAt(QPointF point, const State& /*state*/) const {
    return {snapped(middle_ + (point.x() - area().center().x()) / pixelsPerUnit_, pixelsPerUnit_), 0, 0};
}

Vector LandscapeStage::velocityAt(QPointF arrowTip, const State& state) const {
    const double along = arrowTip.x() - bodyAt(state.x).x();
    const double pixelsPerSpeed = pixelsPerUnit_ * arrowTime();
    return {snapped(std::copysign(std::max(0.0, std::abs(along) - bodyRadius() - look().px(2)), along) /
                        pixelsPerSpeed,
                    pixelsPerSpeed),
            0, 0};
}

void LandscapeStage::paintScenery(QPainter& painter) const {
    constexpr int samples = 120;
    QPolygonF ground;
    for (int i = 0; i <= samples; ++i) {
        ground << place(
            {middle_ + (static_cast<double>(i) / samples - 0.5) * area().width() / pixelsPerUnit_, 0, 0});
    }
    drawClipped(painter, ground, area(), look().pen(colours::accent, 1.6));
    drawScaleBar(painter, area(), pixelsPerUnit_, look());
    drawTag(painter, area().topLeft(), area().adjusted(look().px(6), 0, 0, 0),
            experiment().system().hasEnergy ? Tr::tr("ground: potential · trail: energy")
                                            : Tr::tr("trail: x, older upward"),
            colours::muted);
}

QPolygonF LandscapeStage::trailOf(const PaneMoment& moment) const {
    const double rise = energies_.size() / static_cast<double>(trailFrames(experiment()));
    double age = static_cast<double>(moment.trail.size()) - 1 + moment.lead;
    QPolygonF line;
    for (const State& state : moment.trail) {
        line << at(state.x.x, experiment().system().hasEnergy ? energyOf(state) : rise * age--);
    }
    return line << at(moment.drawn.x.x, energyOf(moment.drawn));
}

} // namespace driftlab
