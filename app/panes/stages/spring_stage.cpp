#include "app/panes/stages/spring_stage.h"

#include "core/base/numbers.h"

#include <QPainterPath>

#include <numbers>

namespace driftlab {
namespace {

/// A helix seen a little from above, with a straight lead at each end. The far side of the wire is paler.
void drawCoil(QPainter& painter, QPointF from, QPointF to, double radius, const Look& look) {
    constexpr int turns = 8;
    constexpr int pointsPerHalfTurn = 7;
    const double length = lengthOf(to - from);
    if (length < 1) {
        return;
    }
    const QPointF along = (to - from) / length;
    const QPointF across(-along.y(), along.x());
    const double lead = std::min(length * 0.15, look.px(9));
    const auto wireAt = [&](double halfTurns) {
        const double angle = std::numbers::pi * halfTurns;
        const double advance =
            lead + (length - 2 * lead) * halfTurns / (2 * turns) + 0.22 * radius * (std::cos(angle) - 1);
        return from + along * advance + across * radius * std::sin(angle);
    };
    for (const int side : {1, 0}) {
        painter.setPen(side == 1 ? look.pen(mixed(colours::ghost, colours::paper, 0.4), 1.5)
                                 : look.pen(colours::accent, 1.9));
        QPainterPath arcs;
        for (int half = side; half <= 2 * turns; half += 2) {
            QPolygonF arc;
            for (int i = 0; i <= pointsPerHalfTurn; ++i) {
                arc << wireAt(
                    std::clamp(half - 0.5 + static_cast<double>(i) / pointsPerHalfTurn, 0.0, 2.0 * turns));
            }
            arcs.addPolygon(arc);
        }
        painter.strokePath(arcs, painter.pen());
    }
    painter.drawLine(from, wireAt(0));
    painter.drawLine(wireAt(2 * turns), to);
}

} // namespace

void SpringStage::paintLink(QPainter& painter, QPointF body) const {
    const QPointF pin = place(Vector(0));
    drawCoil(painter, pin, body, look().px(6), look());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::accent);
    painter.drawEllipse(pin, look().px(3.5), look().px(3.5));
}

HangingSpringStage::HangingSpringStage(const StageSetup& setup) : Stage(setup) {
    double farthest = 0;
    for (const State& state : experiment().outline()) {
        farthest = std::max(farthest, std::abs(state.x.x));
    }
    amplitude_ = framed(farthest);
    const double top = ceiling() + look().px(30);
    const double bottom = area().bottom() - look().px(15);
    travel_ = std::max((bottom - top) / 2, 1.0);
    pixelsPerUnit_ = travel_ / (headroom * amplitude_);
    rest_ = {area().right() - std::max(0.22 * area().width(), look().px(40)), (top + bottom) / 2};
}

QPointF HangingSpringStage::place(const Vector& position) const {
    return rest_ - QPointF(0, position.x * pixelsPerUnit_);
}

QPointF HangingSpringStage::bodyAt(const Vector& position) const {
    return rest_ - QPointF(0, std::clamp(position.x * pixelsPerUnit_, -travel_, travel_));
}

QLineF HangingSpringStage::velocityArrow(const State& state) const {
    const QPointF base = bodyAt(state.x) + QPointF(bodyRadius() + look().px(17), 0);
    return {base, base - QPointF(0, std::clamp(state.v.x * pixelsPerUnit_ * arrowTime(), -area().height(),
                                               area().height()))};
}

Vector HangingSpringStage::positionAt(QPointF point, const State& /*state*/) const {
    return {snapped((rest_.y() - point.y()) / pixelsPerUnit_, pixelsPerUnit_), 0, 0};
}

Vector HangingSpringStage::velocityAt(QPointF arrowTip, const State& state) const {
    const double pixelsPerSpeed = pixelsPerUnit_ * arrowTime();
    return {snapped((bodyAt(state.x).y() - arrowTip.y()) / pixelsPerSpeed, pixelsPerSpeed), 0, 0};
}

void HangingSpringStage::paintScenery(QPainter& painter) const {
    painter.setFont(look().font(0.85));
    for (const double level : {-amplitude_, 0.0, amplitude_}) {
        const double y = std::round(place({level, 0, 0}).y()) + 0.5;
        painter.setPen(QPen(level == 0 ? colours::grid : colours::hairline, 1));
        painter.drawLine(QPointF(area().left() + look().px(10), y),
                         QPointF(area().right() - look().px(10), y));
        if (level == 0 || amplitude_ * pixelsPerUnit_ > look().px(13)) {
            drawLabel(painter, {area().left() + look().px(10), y}, Qt::AlignLeft | Qt::AlignBottom,
                      (level == 0 ? "x = " : "") + readableText(level), colours::muted);
        }
    }
    const double halfWidth = look().px(26);
    painter.setPen(look().pen(colours::ghost, 1));
    for (int hatch = -4; hatch < 4; ++hatch) {
        const QPointF foot(rest_.x() + hatch * halfWidth / 4, ceiling());
        painter.drawLine(foot, foot + QPointF(look().px(6), -look().px(6)));
    }
    painter.setPen(look().pen(colours::accent, 2));
    painter.drawLine(QPointF(rest_.x() - halfWidth, ceiling()), QPointF(rest_.x() + halfWidth, ceiling()));
}

void HangingSpringStage::paintLink(QPainter& painter, QPointF body) const {
    drawCoil(painter, {rest_.x(), ceiling()}, body - QPointF(0, bodyRadius()), look().px(10), look());
}

void HangingSpringStage::paintBody(QPainter& painter, QPointF centre) const {
    const QPointF half(bodyRadius() * 1.25, bodyRadius());
    painter.drawRoundedRect(QRectF(centre - half, centre + half), look().px(3), look().px(3));
}

QPolygonF HangingSpringStage::trailOf(const PaneMoment& moment) const {
    const double pixelsPerFrame =
        (rest_.x() - area().left()) / static_cast<double>(trailFrames(experiment()));
    double age = static_cast<double>(moment.trail.size()) - 1 + moment.lead;
    QPolygonF line;
    for (const State& state : moment.trail) {
        line << place(state.x) - QPointF(age-- * pixelsPerFrame, 0);
    }
    return line << place(moment.drawn.x);
}

} // namespace driftlab
