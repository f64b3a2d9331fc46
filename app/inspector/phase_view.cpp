#include "app/inspector/phase_view.h"

#include "app/look/legend.h"
#include "app/panes/pane_painter.h"
#include "app/panes/phase_axes.h"
#include "core/analysis/phase_plane.h"
#include "core/base/words.h"

#include <numbers>

namespace driftlab {
namespace {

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

void PhaseView::paint(QPainter& painter, const PaneContext& context) const {
    const Look& look = context.look;
    const PaneMoment& moment = context.moment();
    const PhasePlane plane(context.experiment());
    QRectF area = paintReadout(painter, context, energyReadout(context.snapshot, context.pane),
                               stepReadout(context.snapshot, context.pane));
    const QRectF legendLine(area.left() + look.px(10), area.top(), area.width() - look.px(20), look.px(16));
    area.setTop(legendLine.bottom());
    const Axes axes = phaseAxes(context.experiment(), Axes::plotIn(area, look));
    axes.paint(painter, look, plane.coordinateName(), plane.rateName());

    // The other dimensions are held as the true motion has them, so the curve needs that motion.
    const bool isSlice = context.experiment().dynamics().dimension > 1 &&
                         context.experiment().system().phasePlane == System::PhasePlane::Component;
    const bool knowsEnergy =
        std::isfinite(moment.truth[Quantity::Energy]) && (moment.truth.isLive() || !isSlice);
    Legend legend;
    if (knowsEnergy) {
        legend.push_back({isSlice ? Tr::tr("true energy, in a slice") : Tr::tr("true energy"), colours::ink,
                          1.2, Qt::DashLine});
    }
    if (const std::vector<QPointF> ellipse = plane.invariantEllipse(context.pane); !ellipse.empty()) {
        legend.push_back({Tr::tr("modified energy"), faded(paneColour(context.pane), 0.25), 7});
        drawClipped(painter, axes.place(ellipse), axes.plot,
                    look.pen(legend.back().colour, legend.back().width));
    }
    drawLegend(painter, legendLine, look, legend);

    const QPolygonF trail = trailOf(context, axes);
    drawFadingTrail(painter, trail, axes.plot, look.pen(paneColour(context.pane), 1.8));
    // Few enough to be told apart as steps.
    for (qsizetype i = 0; trail.size() <= 40 && i < trail.size(); ++i) {
        if (i > 0) {
            drawClipped(painter, {trail[i - 1], trail[i]}, axes.plot,
                        look.pen(paneColour(context.pane), 2.2));
        }
        if (isInside(axes.plot, trail[i])) {
            drawMarker(painter, context.pane, trail[i], look.px(2.4), paneColour(context.pane));
        }
    }
    if (knowsEnergy) {
        drawEnergyContour(painter, axes, context.experiment(), moment.truth.state, moment.time,
                          look.pen(colours::ink, 1.2, Qt::DashLine));
    }
    if (const QString end = endOfReference(context.experiment(), moment.truth); !end.isEmpty()) {
        drawNotice(painter, axes.plot, end, look);
    }
    if (moment.ghost) {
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
