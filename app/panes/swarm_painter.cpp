#include "app/panes/swarm_painter.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

#include <glm/ext/matrix_transform.hpp>

namespace driftlab {
namespace {

/// More would cost memory and time, and show only noise.
constexpr double mostPixels = 4e6;

/// Where the picture of a projection goes on a scenery, by where each puts the middle of the scenery's box
/// and a point above it.
QRectF placeOf(const Projection& projection, const Scenery& scenery) {
    const Box& box = scenery.viewport().box();
    const auto binned = [&](const Vector& point) {
        const glm::dvec4 pixel = projection.matrix * glm::dvec4(point, 1);
        return QPointF(pixel.x, pixel.y) / pixel.w;
    };
    const Vector above = box.centre() + Vector(0, 0.1 * box.reach(), 0);
    const QPointF middle = scenery.viewport().place(box.centre());
    const double scale =
        lengthOf(scenery.viewport().place(above) - middle) / lengthOf(binned(above) - binned(box.centre()));
    const QRectF target(middle - scale * binned(box.centre()), QSizeF(projection.size) * scale);
    // To within a pixel it is the field itself, which takes the fast path.
    const double miss = lengthOf(target.topLeft() - scenery.field().topLeft()) +
                        lengthOf(target.bottomRight() - scenery.field().bottomRight());
    return miss > 3 && miss < 1e5 ? target : scenery.field();
}

} // namespace

std::array<QRgb, 256> densityShades(const QColor& colour) {
    constexpr double solidTone = 0.62;

    std::array<QRgb, 256> table{};
    for (std::size_t tone = 1; tone < table.size(); ++tone) {
        const double fraction = static_cast<double>(tone) / 255;
        const double depth = 1.3 * std::max(0.0, fraction - solidTone);
        table.at(tone) = qPremultiply(
            faded(mixed(colour, colours::ink, depth), std::min(1.0, fraction / solidTone)).rgba());
    }
    return table;
}

Projection swarmProjection(const Scenery& scenery, double density) {
    Projection projection = scenery.projection();
    const QRectF area = scenery.field();
    density = std::min(density, std::sqrt(mostPixels / (area.width() * area.height())));
    projection.size = (area.size() * density).toSize();
    projection.matrix =
        glm::translate(glm::scale(glm::dmat4(1), {density, density, 1}), {-area.left(), -area.top(), 0}) *
        projection.matrix;
    return projection;
}

void paintSwarm(QPainter& painter, const Scenery& scenery, const PaneContext& context) {
    const std::shared_ptr<const SwarmMoment>& swarm = context.snapshot.swarm;
    if (!swarm || swarm->projection.size.isEmpty()) {
        return;
    }
    const std::array<QRgb, 256> table = densityShades(context.style().colour);
    QImage image = makeImage(swarm->projection.size, QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(swarm->panes[context.pane].tones, reinterpret_cast<QRgb*>(image.bits()),
                           [&table](char tone) { return table[static_cast<unsigned char>(tone)]; });
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(scenery.field(), Qt::IntersectClip);
    painter.drawImage(placeOf(swarm->projection, scenery), image);
    if (swarm->panes[context.pane].inView == 0 && swarm->panes[context.pane].alive > 0 &&
        !context.views.sharesPicture()) {
        painter.setFont(context.look.font());
        drawTag(painter, scenery.field().center(), scenery.field(), Tr::tr("out of view"),
                context.style().text());
    }
}

std::pair<QString, QString> swarmReadout(const Snapshot& snapshot, std::size_t pane) {
    const Experiment& experiment = *snapshot.experiment;
    const SwarmReading& reading = snapshot.swarm->panes[pane];
    const QString count = Tr::tr("%1 particles").arg(countText(reading.alive));
    if (experiment.system().isMortal()) {
        return {Tr::tr("top speed %1").arg(readableText(reading.topSpeed, 3)), count};
    }
    if (experiment.scene().swarm->shape != SwarmSetup::Shape::Patch) {
        return {Tr::tr("escaped %1").arg(readableText(100 * reading.escaped, 3) + QStringLiteral("\u00a0%")),
                count};
    }
    if (std::isnan(reading.area)) {
        return {Tr::tr("too stretched to measure"), count};
    }
    return {Tr::tr("area ×%1")
                .arg(reading.area > 0.1 && reading.area < 10 ? fixedText(reading.area, 3)
                                                             : readableText(reading.area)),
            count};
}

} // namespace driftlab
