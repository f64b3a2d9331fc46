#include "app/inspector/phase_view.h"

#include "app/look/legend.h"
#include "app/panes/pane_painter.h"
#include "core/analysis/phase_plane.h"
#include "core/base/words.h"

#include <numbers>

namespace driftlab {
namespace {

/// The same for all panes: the true motion with room around it, scaled so that its loop is round.
Axes fitAxes(const Experiment& experiment, const QRectF& plot) {
    constexpr double headroom = 1.5;
    const PhasePlane plane(experiment);
    Extent across;
    Extent up{0, 0};
    for (const State& state : experiment.outline()) {
        across.include(plane.pointOf(state).x());
        up.include(std::abs(plane.pointOf(state).y()));
    }
    const double omega = 2 * std::numbers::pi / experiment.solution().period();
    const bool swingsAboutZero = experiment.solution().restFrequency().has_value();
    const double middle = swingsAboutZero ? 0 : (across.least + across.most) / 2;
    double halfWidth = std::max({across.most - middle, middle - across.least, 0.1 * std::abs(middle)});
    halfWidth = halfWidth > 0 ? halfWidth : 1;
    if (experiment.system().phasePlane == System::PhasePlane::Angle && halfWidth >= 1) {
        // A wide swing may go over the top, so the whole circle is in view.
        halfWidth = 1.05 * std::numbers::pi / headroom;
    }
    const double halfHeight = std::max(up.most, 0.7 * omega * halfWidth);
    const double side = std::min(plot.width(), plot.height()) / headroom;
    const QPointF reach(halfWidth * plot.width() / side, halfHeight * plot.height() / side);
    return {plot, {middle - reach.x(), middle + reach.x()}, {-reach.y(), reach.y()}};
}

QPolygonF trailOf(const PaneContext& context, const Axes& axes) {
    const PhasePlane plane(context.experiment());
    const bool wraps = context.experiment().system().phasePlane == System::PhasePlane::Angle;
    std::vector<State> states = context.moment().trail;
    states.push_back(context.moment().drawn);
    std::vector<QPointF> points;
    for (const State& state : states) {
        const QPointF point = plane.pointOf(state);
        if (wraps && !points.empty() && std::abs(point.x() - points.back().x()) > std::numbers::pi) {
            points.emplace_back(notANumber, notANumber);
        }
        points.push_back(point);
    }
    return axes.place(points);
}

} // namespace

void drawEnergyContour(QPainter& painter, const Axes& axes, const Experiment& experiment,
                       const State& through, double time, const QPen& pen) {
    for (std::vector<QPointF> half :
         PhasePlane(experiment).energyContour(through, time, {axes.x.least, axes.x.most})) {
        drawClipped(painter, axes.place(half), axes.plot, pen);
        std::ranges::for_each(half, [](QPointF& point) { point.ry() *= -1; });
        drawClipped(painter, axes.place(half), axes.plot, pen);
    }
}

void PhaseView::paint(QPainter& painter, const PaneContext& context) const {
    const Look& look = context.look;
    const PaneMoment& moment = context.moment();
    const PhasePlane plane(context.experiment());
    QRectF area = paintReadout(painter, context, energyReadout(context.snapshot, context.pane),
                               stepReadout(context.snapshot, context.pane));
    const QRectF legendLine(area.left() + look.px(10), area.top(), area.width() - look.px(20), look.px(16));
    area.setTop(legendLine.bottom());
    const Axes axes = fitAxes(context.experiment(), Axes::plotIn(area, look));
    axes.paint(painter, look, plane.coordinateName(), plane.rateName());

    Legend legend{{Tr::tr("true energy"), colours::ink, 1.2, Qt::DashLine}};
    if (const std::vector<QPointF> ellipse = plane.invariantEllipse(context.pane); !ellipse.empty()) {
        legend.push_back({Tr::tr("modified energy"), faded(paneColour(context.pane), 0.25), 7});
        drawClipped(painter, axes.place(ellipse), axes.plot,
                    look.pen(legend.back().colour, legend.back().width));
    }
    drawLegend(painter, legendLine, look, legend);

    const QPolygonF trail = trailOf(context, axes);
    drawFadingTrail(painter, trail, axes.plot, look.pen(paneColour(context.pane), 1.8));
    if (moment.ghost) {
        drawEnergyContour(painter, axes, context.experiment(), moment.truth.state, moment.time,
                          look.pen(colours::ink, 1.2, Qt::DashLine));
        painter.setPen(look.pen(colours::ghost, 1.4));
        painter.setBrush(faded(colours::ghost, 0.15));
        painter.drawEllipse(pulledInto(axes.plot, axes.place(plane.pointOf(*moment.ghost))), look.px(8),
                            look.px(8));
    }
    if (moment.sample.isLive()) {
        const QPointF body = pulledInto(axes.plot, trail.back());
        drawPaneMarker(painter, context.pane, body, look.px(5));
        if (!isInside(axes.plot, trail.back())) {
            painter.setFont(look.font(0.95));
            drawTag(painter, body, axes.plot.adjusted(look.px(9), look.px(9), -look.px(9), -look.px(9)),
                    Tr::tr("out of view"), paneTextColour(context.pane));
        }
    }
}

} // namespace driftlab
