#include "app/panes/swarm_painter.h"

#include "app/panes/phase_axes.h"
#include "core/analysis/phase_plane.h"
#include "core/base/numbers.h"
#include "core/base/words.h"

#include <glm/ext/matrix_transform.hpp>

namespace driftlab {
namespace {

/// More would cost memory and time, and show only noise.
constexpr double mostPixels = 4e6;

Axes axesOf(const StageSetup& setup) {
    return phaseAxes(*setup.experiment, Axes::plotIn(setup.area, setup.look));
}

/// From nothing, through the pane's colour, towards ink.
std::array<QRgb, 256> shades(std::size_t pane) {
    constexpr double solidTone = 0.62;
    const QColor colour = paneColour(pane);
    std::array<QRgb, 256> table{};
    for (std::size_t tone = 1; tone < table.size(); ++tone) {
        const double fraction = static_cast<double>(tone) / 255;
        const double depth = 1.3 * std::max(0.0, fraction - solidTone);
        table.at(tone) = qPremultiply(
            faded(mixed(colour, colours::ink, depth), std::min(1.0, fraction / solidTone)).rgba());
    }
    return table;
}

} // namespace

Projection swarmProjection(const StageSetup& setup, double density) {
    if (!setup.experiment->scene().swarm) {
        return {};
    }
    Projection projection;
    QRectF area = setup.area;
    if (showsPhaseSwarm(*setup.experiment)) {
        const Axes axes = axesOf(setup);
        const QPointF origin = axes.place({0, 0});
        area = axes.plot;
        projection.matrix = glm::scale(
            glm::translate(projection.matrix, {origin.x(), origin.y(), 0}),
            {area.width() / (axes.x.most - axes.x.least), -area.height() / (axes.y.most - axes.y.least), 1});
        projection.wrapsAngle = setup.experiment->system().phasePlane == System::PhasePlane::Angle;
    } else {
        projection.matrix = makeStage(setup)->projection();
    }
    density = std::min(density, std::sqrt(mostPixels / (area.width() * area.height())));
    projection.size = (area.size() * density).toSize();
    projection.matrix =
        glm::translate(glm::scale(glm::dmat4(1), {density, density, 1}), {-area.left(), -area.top(), 0}) *
        projection.matrix;
    return projection;
}

void paintSwarm(QPainter& painter, const PaneContext& context, const QRectF& area) {
    const std::shared_ptr<const SwarmMoment>& swarm = context.snapshot.swarm;
    if (!swarm || swarm->projection.size.isEmpty()) {
        return;
    }
    const std::array<QRgb, 256> table = shades(context.pane);
    QImage image = makeImage(swarm->projection.size, QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(swarm->panes[context.pane].tones, reinterpret_cast<QRgb*>(image.bits()),
                           [&table](char tone) { return table[static_cast<unsigned char>(tone)]; });
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    QRectF target(QPointF(), QSizeF(image.size()).scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    // To within a pixel it is the area itself, which takes the fast path.
    painter.drawImage(
        std::max(area.width() - target.width(), area.height() - target.height()) < 3 ? area : target, image);
}

void paintPhaseSwarm(QPainter& painter, const PaneContext& context, const StageSetup& setup) {
    const Look& look = context.look;
    const PhasePlane plane(context.experiment());
    const PaneMoment& moment = context.moment();
    const Axes axes = axesOf(setup);
    axes.paint(painter, look, plane.coordinateName(), plane.rateName());
    if (std::isfinite(moment.truth[Quantity::Energy])) {
        drawEnergyContour(painter, axes, context.experiment(), moment.truth.state, moment.time,
                          QPen(faded(colours::ghost, 0.7), 1));
    }
    paintSwarm(painter, context, axes.plot);
    if (context.snapshot.swarm && context.snapshot.swarm->panes[context.pane].inView == 0 &&
        !context.snapshot.swarm->projection.size.isEmpty()) {
        painter.setFont(look.font(0.95));
        drawTag(painter, axes.plot.center(), axes.plot, Tr::tr("out of view"), paneTextColour(context.pane));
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
