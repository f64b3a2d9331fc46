#include "app/panes/stages/pendulum_stage.h"

#include "core/base/words.h"

#include <numbers>

namespace driftlab {
namespace {

QPointF tangentAt(double angle) {
    return {std::cos(angle), -std::sin(angle)};
}

} // namespace

PendulumStage::PendulumStage(const StageSetup& setup)
    : Stage(setup), pivot_(area().center() - QPointF(0, look().px(5))),
      rod_(std::max(1.0, std::min(area().width(), area().height()) / 2 - look().px(21))) {}

QPointF PendulumStage::at(double angle, double radius) const {
    return pivot_ + radius * QPointF(std::sin(angle), std::cos(angle));
}

QLineF PendulumStage::velocityArrow(const State& state) const {
    const QPointF tangent = tangentAt(state.x.x);
    const QPointF base = place(state.x) + tangent * std::copysign(bodyRadius() + look().px(2), state.v.x);
    return {base, base + tangent * std::clamp(state.v.x * pixelsPerSpeed(), -area().width(), area().width())};
}

Vector PendulumStage::positionAt(QPointF point, const State& /*state*/) const {
    return {snapped(std::atan2(point.x() - pivot_.x(), point.y() - pivot_.y()), rod_), 0, 0};
}

Vector PendulumStage::velocityAt(QPointF arrowTip, const State& state) const {
    const double along = QPointF::dotProduct(arrowTip - place(state.x), tangentAt(state.x.x));
    const double beyondRim = std::max(0.0, std::abs(along) - bodyRadius() - look().px(2));
    return {snapped(std::copysign(beyondRim, along) / pixelsPerSpeed(), pixelsPerSpeed()), 0, 0};
}

void PendulumStage::paintScenery(QPainter& painter) const {
    painter.setFont(look().font(0.8));
    drawLabel(painter, area().topLeft() + QPointF(look().px(10), 0), Qt::AlignLeft | Qt::AlignTop,
              Tr::tr("trail: older inward"), colours::muted);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours::grid, 1));
    painter.drawEllipse(pivot_, rod_, rod_);
    painter.drawLine(pivot_, at(0, rod_));
    const double turning =
        Observables(experiment()).observe(experiment().scene().system.initial, 0)[Quantity::Amplitude];
    painter.setPen(QPen(faded(colours::ghost, 0.7), 1, Qt::DashLine));
    if (turning < std::numbers::pi) {
        painter.drawPolyline(QPolygonF{at(-turning, rod_), pivot_, at(turning, rod_)});
    }
}

void PendulumStage::paintLink(QPainter& painter, QPointF body) const {
    painter.setPen(look().pen(colours::accent, 2.5));
    painter.drawLine(pivot_, body);
    painter.setBrush(colours::paper);
    painter.drawEllipse(pivot_, look().px(3.5), look().px(3.5));
}

QPolygonF PendulumStage::trailOf(const PaneMoment& moment) const {
    const double sinking = 0.6 * rod_ / static_cast<double>(trailFrames(experiment()));
    double age = static_cast<double>(moment.trail.size()) - 1 + moment.lead;
    QPolygonF line;
    for (const State& state : moment.trail) {
        line << at(state.x.x, rod_ - sinking * age--);
    }
    return line << place(moment.drawn.x);
}

} // namespace driftlab
