#include "app/inspector/stability_view.h"

#include "app/panes/readout.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

constexpr double warningHeight = 54;

QString verdictOf(const PaneContext& context) {
    const std::optional<Stability>& stability = context.experiment().forecast(context.pane).stability;
    if (!mapPointOf(context.experiment(), context.pane) || !stability) {
        return Tr::tr("map of the spring");
    }
    if (stability->isAtLimit) {
        return Tr::tr("grows steadily");
    }
    if (std::abs(stability->growth - 1) <= neutralGrowth - 1) {
        return Tr::tr("holds: ×1 a step");
    }
    return (stability->grows() ? Tr::tr("grows ×%1 a step") : Tr::tr("shrinks ×%1 a step"))
        .arg(factorText(stability->growth));
}

} // namespace

Axes StabilityView::axesOf(const PaneContext& context) {
    const Look& look = context.look;
    // A low pane has no room to keep for the warning, which then lies over the map.
    const double kept = context.area.height() > look.px(260) ? warningHeight : 0;
    return {
        Axes::plotIn(context.area.adjusted(0, look.px(growthKeyHeight + 2), 0,
                                           -readoutHeight(context.area.width(), look) - look.px(2 + kept)),
                     look),
        {0, StabilityMap::largestOmegaH},
        {0, StabilityMap::largestZeta}};
}

void StabilityView::paint(QPainter& painter, const PaneContext& context) const {
    const Look& look = context.look;
    const Axes axes = axesOf(context);
    const std::optional<MapPoint> point = mapPointOf(context.experiment(), context.pane);
    const QRectF above =
        paintReadout(painter, context, verdictOf(context),
                     point ? QStringLiteral("ωh = %1 · ζ = %2")
                                 .arg(readableText(point->omegaH, 3), readableText(point->zeta, 3))
                           : QString());
    const StabilityMapPtr map = analysis_.mapOf(context.setup().rule);
    if (map && !map->logGrowth.empty()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(axes.plot, pictures_.of(map, context.pane));
    } else {
        painter.setFont(look.font());
        drawLabel(painter, axes.plot.center(), Qt::AlignCenter,
                  map ? Tr::tr("This rule cannot run on the spring.") : Tr::tr("Computing…"), colours::muted);
    }
    axes.paint(painter, look, Tr::tr("step ωh"), Tr::tr("damping ratio ζ"));
    paintGrowthKey(painter,
                   {axes.plot.left(), above.top() - look.px(2), axes.plot.width(), look.px(growthKeyHeight)},
                   look);
    if (point) {
        const QPointF place =
            axes.place(QPointF(std::min(point->omegaH, axes.x.most), std::min(point->zeta, axes.y.most)));
        drawMarker(painter, context.style(), place, look.px(9), colours::ink);
        drawPaneMarker(painter, context.style(), place, look.px(5.5));
    }
    if (const std::optional<Stability>& stability = context.experiment().forecast(context.pane).stability;
        stability && stability->grows()) {
        drawNotice(painter, above.adjusted(0, above.height() - look.px(warningHeight), 0, look.px(4)),
                   stability->warning(context.setup().schedule.jitter() > 0), look);
    }
}

std::function<void(Scene&)> StabilityView::editAt(const PaneContext& context, QPointF point) const {
    const Axes axes = axesOf(context);
    const double slack = context.look.px(10);
    if (!mapPointOf(context.experiment(), context.pane) ||
        !axes.plot.adjusted(0, 0, 0, slack).contains(point)) {
        return {};
    }
    const QPointF value = axes.valueAt(point);
    // No damping at all is the case that matters most, and too thin a line to hit.
    const MapPoint target{std::max(value.x(), StabilityMap::omegaHOf(0)),
                          point.y() > axes.plot.bottom() - 3 ? 0 : value.y()};
    return [target, pane = context.pane, kind = context.experiment().system().id](Scene& scene) {
        // The picture may be a moment behind the scene.
        if (scene.system.kind == kind && pane < scene.panes.size()) {
            moveToMapPoint(scene, pane, target);
        }
    };
}

} // namespace driftlab
