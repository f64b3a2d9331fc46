#include "app/models/particle/fountain_scenery.h"

#include "core/base/numbers.h"

#include <cmath>
#include <numbers>

namespace driftlab {

Box FountainScenery::framed(const Box& points, const Box& /*opening*/) const {
    Box box = points.isEmpty() ? Box{Vector(0), Vector(0)} : points;
    box.include(anchorOf(box));
    const double reach =
        halfOf(std::max(1.36 * box.half().y, 1.1 * std::hypot(box.half().x, box.half().z)), 0);
    return Box::around({box.centre().x, box.least.y + 0.56 * reach, box.centre().z}, Vector(reach));
}

Vector FountainScenery::positionAt(QPointF point, const State& state) const {
    const Vector position = Scenery::positionAt(point, state);
    return {position.x, std::max(floor(), position.y), position.z};
}

void FountainScenery::paintBackground(QPainter& painter) const {
    const Vector middle = anchorOf(viewport().box());
    const double radius = 0.95 * viewport().box().reach();
    const double spacing = roundUpToNice(radius / 6);
    const auto at = [&](double x, double z) { return viewport().place(middle + Vector(x, 0, z)); };
    // The lines belong to the floor, and so move under a camera that pans.
    for (int line = -7; line <= 7; ++line) {
        const Vector offset = (glm::round(middle / spacing) + static_cast<double>(line)) * spacing - middle;
        const Vector half = glm::sqrt(radius * radius - offset * offset);
        drawClipped(painter, {at(offset.x, -half.x), at(offset.x, half.x)}, area(),
                    QPen(colours::hairline, 1));
        drawClipped(painter, {at(-half.z, offset.z), at(half.z, offset.z)}, area(),
                    QPen(colours::hairline, 1));
    }
    QPolygonF rim;
    for (int corner = 0; corner <= 64; ++corner) {
        rim << at(radius * std::cos(corner * std::numbers::pi / 32),
                  radius * std::sin(corner * std::numbers::pi / 32));
    }
    drawClipped(painter, rim, area(), QPen(faded(colours::ghost, 0.6), 1));
    paintWalls(painter);
    paintOutline(painter);
    drawScaleBar(painter, area(), viewport().scale().x(), look());
}

} // namespace driftlab
