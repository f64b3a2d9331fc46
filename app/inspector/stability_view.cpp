#include "app/inspector/stability_view.h"

#include "app/panes/readout.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

namespace driftlab {
namespace {

constexpr double keyHeight = 18;
constexpr double warningHeight = 54;

/// Paper at no growth, deepening to slate where swings shrink and to brick where they grow. The scale is
/// steepest near 1, where the interest is.
QRgb colourOf(double logGrowth) {
    const bool grows = logGrowth > StabilityMap::neutral;
    const bool isDark = colours::paper.lightness() < 128;
    const QColor deepest = grows ? QColor(isDark ? 0xe0603f : 0xa8321e) : QColor(0x5c86a8);
    const double depth = (grows ? 0.12 : 0.04) + 0.85 * std::sqrt(std::min(std::abs(logGrowth) / 2, 1.0));
    return mixed(colours::paper, deepest, depth).rgb();
}

QImage colourIn(const StabilityMap& map) {
    constexpr int size = StabilityMap::size;
    constexpr int borderWidth = 3;
    QImage image = makeImage({size, size}, QImage::Format_RGB32);
    const auto grows = [&](int column, int row) {
        return map.at(std::min(column, size - 1), std::min(row, size - 1)) > StabilityMap::neutral;
    };
    for (int row = 0; row < size; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(size - 1 - row));
        for (int column = 0; column < size; ++column) {
            const bool isBorder = grows(column, row) != grows(column + borderWidth, row) ||
                                  grows(column, row) != grows(column, row + borderWidth);
            // Growth is hatched as well as coloured.
            const bool isHatch = grows(column, row) && (column + row) % 24 < 2;
            const QRgb colour = colourOf(map.at(column, row));
            pixels[column] =
                isBorder ? colours::ink.rgb() : (isHatch ? mixed(colour, colours::ink, 0.25).rgb() : colour);
        }
    }
    return image;
}

void paintKey(QPainter& painter, const QRectF& line, const Look& look) {
    painter.setFont(look.font());
    const QString shrinks = Tr::tr("shrinks ×¼");
    const QString grows = Tr::tr("×4 grows");
    drawLabel(painter, {line.left(), line.center().y()}, Qt::AlignLeft | Qt::AlignVCenter, shrinks,
              colours::muted);
    drawLabel(painter, {line.right(), line.center().y()}, Qt::AlignRight | Qt::AlignVCenter, grows,
              colours::muted);
    const QRectF bar =
        line.adjusted(painter.fontMetrics().horizontalAdvance(shrinks) + look.px(5), look.px(5),
                      -painter.fontMetrics().horizontalAdvance(grows) - look.px(5), -look.px(5));
    QImage ramp(65, 1, QImage::Format_RGB32);
    for (int i = 0; i < ramp.width(); ++i) {
        ramp.setPixel(i, 0, i == 32 ? colours::ink.rgb() : colourOf((i - 32) / 16.0));
    }
    if (bar.width() > 0) {
        painter.drawImage(bar, ramp);
    }
}

QString verdictOf(const PaneContext& context) {
    const std::optional<Stability>& stability = context.setup().stability;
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
        Axes::plotIn(context.area.adjusted(0, look.px(keyHeight + 2), 0,
                                           -readoutHeight(context.area.width(), look) - look.px(2 + kept)),
                     look),
        {0, StabilityMap::largestOmegaH},
        {0, StabilityMap::largestZeta}};
}

const QImage& StabilityView::pictureOf(const StabilityMapPtr& map, std::size_t pane) const {
    if (std::exchange(desk_, colours::desk) != colours::desk) {
        pictures_ = {};
    }
    auto& [source, picture] = pictures_.at(pane);
    if (source != map) {
        source = map;
        picture = colourIn(*map);
    }
    return picture;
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
        painter.drawImage(axes.plot, pictureOf(map, context.pane));
    } else {
        painter.setFont(look.font());
        drawLabel(painter, axes.plot.center(), Qt::AlignCenter,
                  map ? Tr::tr("This rule cannot run on the spring.") : Tr::tr("Computing…"), colours::muted);
    }
    axes.paint(painter, look, Tr::tr("step ωh"), Tr::tr("damping ratio ζ"));
    paintKey(painter, {axes.plot.left(), above.top() - look.px(2), axes.plot.width(), look.px(keyHeight)},
             look);
    if (point) {
        const QPointF place =
            axes.place(QPointF(std::min(point->omegaH, axes.x.most), std::min(point->zeta, axes.y.most)));
        drawMarker(painter, context.style(), place, look.px(9), colours::ink);
        drawPaneMarker(painter, context.style(), place, look.px(5.5));
    }
    if (const std::optional<Stability>& stability = context.setup().stability;
        stability && stability->grows()) {
        drawNotice(painter, above.adjusted(0, above.height() - look.px(warningHeight), 0, look.px(4)),
                   stability->warning(), look);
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
