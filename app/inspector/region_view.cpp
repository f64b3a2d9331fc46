#include "app/inspector/region_view.h"

#include "app/look/axes.h"
#include "app/panes/readout.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/numerics/eigenvalues.h"

namespace driftlab {
namespace {

/// Of the eigenvalue whose growth most exceeds the true one.
std::pair<QString, QString> verdictOn(const TestEquation& test, const std::vector<Eigenvalue>& points) {
    const Eigenvalue worst = std::ranges::max(points, {}, [&](Eigenvalue point) {
        return test.growthAt(point) - std::exp(std::min(point.real(), 700.0));
    });
    const double growth = test.growthAt(worst);
    const QString change =
        (growth > 1 ? Tr::tr("grows ×%1 a step") : Tr::tr("shrinks ×%1 a step")).arg(factorText(growth));
    return {std::abs(growth - 1) <= neutralGrowth - 1 ? Tr::tr("holds: ×1 a step") : change,
            "hλ = " + eigenvalueText(worst) + " · " +
                Tr::tr("truly ×%1").arg(factorText(std::exp(worst.real())))};
}

/// One that lies beyond the axes is shown at their edge, with an arrow.
void markEigenvalue(QPainter& painter, const Axes& axes, const PaneContext& context, Eigenvalue point) {
    const Look& look = context.look;
    const double excess =
        std::max(std::abs(point.real()), std::abs(point.imag())) / StabilityMap::complexReach;
    const Eigenvalue edge = point / std::max(excess, 1.0);
    QPointF place = axes.place(QPointF(edge.real(), edge.imag()));
    if (excess > 1) {
        const QPointF tip =
            std::exchange(place, place + (axes.plot.center() - place) *
                                             (look.px(22) / lengthOf(axes.plot.center() - place)));
        drawArrow(painter, place, tip, look.pen(colours::ink, 2));
    }
    drawMarker(painter, context.style(), place, look.px(7), colours::ink);
    drawPaneMarker(painter, context.style(), place, look.px(4));
}

} // namespace

void RegionView::paint(QPainter& painter, const PaneContext& context) const {
    const Look& look = context.look;
    const PaneMoment& moment = context.moment();
    std::vector<Eigenvalue> points =
        context.experiment().model().eigenvalues(context.experiment(), moment.sample.state, moment.time);
    for (Eigenvalue& point : points) {
        point *= moment.next.h;
    }
    const StabilityMapPtr map = analysis_.mapOf(context.setup().rule);
    const bool hasMap = map && !map->logGrowth.empty();
    const auto [headline, detail] = hasMap && !points.empty()
                                        ? verdictOn(TestEquation(context.setup().rule), points)
                                        : std::pair<QString, QString>();

    const QRectF room = Axes::plotIn(
        paintReadout(painter, context, headline, detail).adjusted(0, look.px(growthKeyHeight), 0, 0), look);
    const double side = std::min(room.width(), room.height());
    const Scale scale{-StabilityMap::complexReach, StabilityMap::complexReach};
    const Axes axes{QRectF(room.center() - QPointF(side, side) / 2, QSizeF(side, side)).toRect(), scale,
                    scale};
    painter.setFont(look.font());
    if (hasMap) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(axes.plot, pictures_.of(map, context.pane));
    } else {
        drawLabel(painter, axes.plot.center(), Qt::AlignCenter,
                  map ? Tr::tr("This rule cannot run on the spring.") : Tr::tr("Computing…"), colours::muted);
    }
    painter.setPen(QPen(faded(colours::ink, 0.5), 1));
    painter.drawLines(QList{QLineF(axes.place(QPointF(scale.least, 0)), axes.place(QPointF(scale.most, 0))),
                            QLineF(axes.place(QPointF(0, scale.least)), axes.place(QPointF(0, scale.most)))});
    axes.paint(painter, look, "Re hλ", "Im hλ");
    paintGrowthKey(
        painter,
        {room.left(), axes.plot.top() - look.px(growthKeyHeight + 3), room.width(), look.px(growthKeyHeight)},
        look);
    for (const Eigenvalue point : points) {
        markEigenvalue(painter, axes, context, point);
    }
}

} // namespace driftlab
