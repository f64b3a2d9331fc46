#include "app/panes/mark_painter.h"

#include "app/scenery/drawing_painter.h"
#include "core/base/words.h"

#include <algorithm>
#include <cmath>

namespace driftlab {
namespace {

void paintRightAngle(QPainter& painter, const Scenery& scenery, QPointF before, QPointF corner,
                     QPointF after) {
    const double size =
        std::min({scenery.look().px(11), lengthOf(before - corner) / 3, lengthOf(after - corner) / 3});
    if (!(size > 0 && std::isfinite(lengthOf(before - after)))) {
        return;
    }
    const QPointF one = (before - corner) / lengthOf(before - corner);
    const QPointF other = (after - corner) / lengthOf(after - corner);
    if (std::abs(QPointF::dotProduct(one, other)) < 1e-3) {
        drawClipped(painter, {corner + size * one, corner + size * (one + other), corner + size * other},
                    scenery.field(), scenery.look().pen(colours::accent, 1.2));
    }
}

void paintFigure(QPainter& painter, const Scenery& scenery, QPolygonF corners, const Mark& mark) {
    const Look& look = scenery.look();
    const qsizetype count = corners.size();
    QPointF middle;
    for (const QPointF corner : corners) {
        middle += corner / static_cast<double>(count);
    }
    if (mark.isClosed) {
        corners << corners.front();
    }
    painter.setPen(Qt::NoPen);
    if (mark.isClosed &&
        std::ranges::all_of(corners, [&](QPointF corner) { return isInside(scenery.field(), corner); })) {
        painter.setBrush(faded(colours::caution, 0.75));
        painter.drawPolygon(corners);
    } else if (count == 1 && isInside(scenery.field(), middle)) {
        painter.setBrush(colours::accent);
        painter.drawEllipse(middle, look.px(4), look.px(4));
    }
    drawClipped(painter, corners, scenery.field(), look.pen(colours::accent, 2));
    for (qsizetype i = mark.isClosed ? 0 : 1; i + 1 < corners.size(); ++i) {
        paintRightAngle(painter, scenery, corners[(i + count - 1) % count], corners[i], corners[i + 1]);
    }
    paintSideLabels(painter, scenery, corners, mark.labels);
}

} // namespace

void paintConstructions(QPainter& painter, const Scenery& scenery, const PaneContext& context) {
    const std::vector<Trail::Point>& trail = context.snapshot.trails.at(context.pane).points;
    for (const Mark& mark : context.views.marks) {
        // The last point of a trail that is not a step lies between two, and a construction stays with the
        // earlier.
        const bool isBetween = !trail.empty() && trail.back().state != context.moment().sample.state;
        const std::size_t back = static_cast<std::size_t>(mark.stepsBack) + (isBetween ? 1 : 0);
        if (!mark.isOn(context.pane) || (mark.stepsBack > 0 && back >= trail.size())) {
            continue;
        }
        const State& state =
            mark.stepsBack == 0 ? context.moment().sample.state : trail[trail.size() - 1 - back].state;
        QPolygonF corners;
        for (const Vector& point :
             mark.pointsAt(context.experiment(), context.pane, state,
                           context.moment().time - mark.stepsBack * context.setup().h)) {
            corners << scenery.viewport().place(point);
        }
        if (!corners.isEmpty()) {
            paintFigure(painter, scenery, corners, mark);
        }
    }
}

bool isMarked(const PaneContext& context, std::size_t statement) {
    return std::ranges::any_of(context.views.marks, [&](const Mark& mark) {
        return mark.isOn(context.pane) && std::ranges::count(mark.lines, static_cast<int>(statement) + 1) > 0;
    });
}

} // namespace driftlab
