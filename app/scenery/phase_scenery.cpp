#include "app/scenery/phase_scenery.h"

#include "core/base/words.h"
#include "core/swarm/landmarks.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace driftlab {
namespace {

constexpr double ellipseWidth = 7;

QColor ellipseColour(const Experiment& experiment, std::size_t pane) {
    return mixed(styleOf(experiment, pane).colour, colours::paper, 0.8);
}

} // namespace

Vector PhaseScenery::pointOf(const State& state) const {
    const QPointF point = plane_.pointOf(state);
    return {point.x(), point.y(), 0};
}

Box PhaseScenery::opening() const {
    const Box points = Scenery::opening();
    const double middle = experiment().solution().restFrequency() || points.isEmpty() ? 0 : points.centre().x;
    double across =
        halfOf(std::max({points.most.x - middle, middle - points.least.x, 0.1 * std::abs(middle)}), 0);
    // A swarm is framed once, and needs room to grow.
    const double room = needsPhasePlane(experiment()) ? 1.35 : 1.1;
    // A wide swing may go over the top, so the whole circle is in view.
    across = wraps() && across >= 1 ? std::numbers::pi : room * across;
    const double omega = 2 * std::numbers::pi / experiment().solution().period();
    return Box::around(
        {middle, 0, 0},
        {across, std::max({room * points.most.y, -room * points.least.y, 0.7 * omega * across}), 0});
}

/// It keeps the opening's proportions, and its middle too unless the motion has gone far from there.
Box PhaseScenery::framed(const Box& points, const Box& opening) const {
    if (points.isEmpty()) {
        return opening;
    }
    const Vector unit(opening.half().x, opening.half().y, 1);
    const double aboutMiddle =
        Box::around(Vector(0),
                    glm::max(points.most - opening.centre(), opening.centre() - points.least) / unit)
            .reach();
    const double aboutOwn = Box::around(Vector(0), points.half() / unit).reach();
    return aboutMiddle < 1.5 * aboutOwn
               ? opening.scaled(std::max(aboutMiddle, 1.0))
               : Box::around(points.centre(), opening.half() * std::max(aboutOwn, 1.0));
}

Axes PhaseScenery::axes() const {
    const Vector least = viewport().unproject(field().bottomLeft(), Vector(0));
    const Vector most = viewport().unproject(field().topRight(), Vector(0));
    return {field(), {least.x, most.x}, {least.y, most.y}};
}

QPolygonF PhaseScenery::lineOf(std::span<const Trail::Point> trail) const {
    QPolygonF line;
    for (const QPointF point : Scenery::lineOf(trail)) {
        if (wraps() && !line.isEmpty() &&
            std::abs(point.x() - line.back().x()) > std::numbers::pi * viewport().scale().x()) {
            line << QPointF(notANumber, notANumber);
        }
        line << point;
    }
    return line;
}

bool PhaseScenery::isSlice() const {
    return experiment().dynamics().dimension > 1 &&
           experiment().system().phasePlane == System::PhasePlane::Component;
}

bool PhaseScenery::hasContour(const PaneMoment& moment) const {
    // Where energy is not kept, each particle of a swarm has its own, and one contour would mislead.
    if (experiment().scene().swarm && !experiment().solution().conservesEnergy()) {
        return false;
    }
    return plane_.hasContours() && std::isfinite(moment.truth[Quantity::Energy]) &&
           (moment.truth.isLive() || !isSlice());
}

void PhaseScenery::paintBackground(QPainter& painter) const {
    axes().paint(painter, look(), plane_.coordinateName(), plane_.rateName());
    if (experiment().dynamics().dimension > 1) {
        return;
    }
    // On a line, a wall is a band of the plane.
    for (const Wall& wall : unitWalls(experiment().scene().system)) {
        const double depth = wall.thickness.value_or(wraps() ? solidWedge : 1e200);
        for (int turn = wraps() ? -2 : 0; turn <= (wraps() ? 2 : 0); ++turn) {
            const auto edge = [&](double behind) {
                const double x = wall.at.x - behind * wall.normal.x + 2 * std::numbers::pi * turn;
                return std::clamp(viewport().place({x, 0, 0}).x(), field().left(), field().right());
            };
            if (edge(0) != edge(depth)) {
                paintWall(painter,
                          QRectF(QPointF(edge(0), field().top()), QPointF(edge(depth), field().bottom())));
            }
        }
    }
}

void PhaseScenery::paintGuides(QPainter& painter, const PaneMoment& moment, std::size_t pane) const {
    drawClipped(painter, axes().place(plane_.invariantEllipse(pane)), field(),
                look().pen(ellipseColour(experiment(), pane), ellipseWidth));
    if (hasContour(moment) && setup().slot + 1 == setup().slots) {
        drawEnergyContour(painter, axes(), experiment(), moment.truth.state, moment.time,
                          look().pen(colours::ink, 1.2, Qt::DashLine));
    }
}

Legend PhaseScenery::key(const PaneMoment& moment, std::size_t pane) const {
    Legend legend;
    if (hasContour(moment)) {
        legend.push_back({isSlice() ? Tr::tr("true energy, in a slice") : Tr::tr("true energy"), colours::ink,
                          1.2, Qt::DashLine});
    }
    if (experiment().forecast(pane).modifiedEnergy) {
        legend.push_back({Tr::tr("modified energy"), ellipseColour(experiment(), pane), ellipseWidth});
    }
    return legend;
}

void drawEnergyContour(QPainter& painter, const Axes& axes, const Experiment& experiment,
                       const State& through, double time, const QPen& pen) {
    for (std::vector<QPointF> half :
         PhasePlane(experiment).energyContour(through, time, {axes.x.least, axes.x.most})) {
        drawClipped(painter, axes.place(half), axes.plot, pen);
        std::ranges::for_each(half, [](QPointF& point) { point.ry() *= -1; });
        drawClipped(painter, axes.place(half), axes.plot, pen);
    }
}

} // namespace driftlab
