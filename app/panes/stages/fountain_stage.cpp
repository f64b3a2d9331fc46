#include "app/panes/stages/fountain_stage.h"

#include "core/base/numbers.h"

#include <glm/ext/matrix_transform.hpp>

#include <numbers>

namespace driftlab {
namespace {

constexpr double distanceInReaches = 4;
constexpr double arrowFraction = 0.5; ///< Of the usual length, which would reach far beyond a short flight.

/// The true path, and for a swarm, those of its fastest particles to each side.
std::vector<State> extremes(const Experiment& experiment) {
    std::vector<State> states = experiment.outline();
    const double spread = experiment.scene().swarm ? 0.7 * experiment.scene().swarm->velocitySpread : 0;
    for (const Vector push : {Vector(1, 0, 0), Vector(-1, 0, 0), Vector(0, 1, 0)}) {
        const State start{states.front().x, states.front().v + spread * push};
        states.push_back(experiment.solution()
                             .flow(start, 0, experiment.solution().period() / (push.y > 0 ? 4 : 2))
                             .value_or(start));
    }
    return states;
}

/// The least and the greatest corner of a box round them, which stands on the floor.
std::pair<Vector, Vector> boxOf(const Experiment& experiment) {
    Vector least = experiment.scene().system.initial.x;
    Vector most = least;
    for (const State& state : extremes(experiment)) {
        least = glm::min(least, state.x);
        most = glm::max(most, state.x);
    }
    least.y = experiment.scene().system.parameters.at("floor");
    return {least, most};
}

} // namespace

double FountainStage::reachOf(const Experiment& experiment) {
    const auto [least, most] = boxOf(experiment);
    const Vector size = most - least;
    const double reach = std::max(0.76 * size.y, 0.68 * std::hypot(size.x, size.z));
    return reach > 1e-100 && reach < 1e100 ? reach : 1;
}

FountainStage::FountainStage(const StageSetup& setup)
    : Stage(setup), reach_(reachOf(experiment()) / setup.camera.zoom),
      floor_(experiment().scene().system.parameters.at("floor")),
      pixelsPerUnit_(std::min(area().width(), area().height()) / (2 * reach_)) {
    const auto [least, most] = boxOf(experiment());
    middle_ = {(least.x + most.x) / 2, floor_, (least.z + most.z) / 2};
    const Vector target = middle_ + Vector(0, 0.52 * reach_, 0);
    const auto [yaw, pitch, zoom] = setup.camera;
    const double distance = distanceInReaches * reach_;
    const Vector eye = target + distance * Vector(std::cos(pitch) * std::sin(yaw), std::sin(pitch),
                                                  std::cos(pitch) * std::cos(yaw));
    // From the camera's space to the painter's, with w the depth in units of the distance.
    const QPointF centre = area().center();
    const glm::dmat4 lens(pixelsPerUnit_, 0, 0, 0, 0, -pixelsPerUnit_, 0, 0, -centre.x() / distance,
                          -centre.y() / distance, 0, -1 / distance, 0, 0, 1, 0);
    projection_ = lens * glm::lookAt(eye, target, Vector(0, 1, 0));
}

QPointF FountainStage::place(const Vector& position) const {
    const glm::dvec4 point = projection_ * glm::dvec4(position, 1);
    return point.w > 1e-3 ? QPointF(point.x, point.y) / point.w : QPointF(notANumber, notANumber);
}

Vector FountainStage::unproject(QPointF point, const Vector& beside) const {
    const double w = (projection_ * glm::dvec4(beside, 1)).w;
    return glm::inverse(projection_) * glm::dvec4(point.x() * w, point.y() * w, 1, w);
}

QLineF FountainStage::velocityArrow(const State& state) const {
    const QPointF tip = place(state.x + state.v * arrowFraction * arrowTime());
    const QLineF whole(bodyAt(state.x), std::isfinite(tip.x()) ? pulledInto(area(), tip) : bodyAt(state.x));
    return {whole.pointAt(std::min(1.0, bodyRadius() / std::max(whole.length(), 1.0))), whole.p2()};
}

Vector FountainStage::positionAt(QPointF point, const State& state) const {
    const Vector position = unproject(point, state.x);
    return {snapped(position.x, pixelsPerUnit_), std::max(floor_, snapped(position.y, pixelsPerUnit_)),
            snapped(position.z, pixelsPerUnit_)};
}

Vector FountainStage::velocityAt(QPointF arrowTip, const State& state) const {
    const double time = arrowFraction * arrowTime();
    const Vector velocity = (unproject(arrowTip, state.x + state.v * time) - state.x) / time;
    const double scale = pixelsPerUnit_ * time;
    return {snapped(velocity.x, scale), snapped(velocity.y, scale), snapped(velocity.z, scale)};
}

void FountainStage::paintScenery(QPainter& painter) const {
    const double radius = 0.95 * reach_;
    const double spacing = roundUpToNice(radius / 6);
    const int lines = static_cast<int>(radius / spacing);
    for (int line = -lines; line <= lines; ++line) {
        const double offset = line * spacing;
        const double half = std::sqrt(std::max(radius * radius - offset * offset, 0.0));
        const QPen pen(colours::hairline, 1);
        drawClipped(painter,
                    {place(middle_ + Vector(offset, 0, -half)), place(middle_ + Vector(offset, 0, half))},
                    area(), pen);
        drawClipped(painter,
                    {place(middle_ + Vector(-half, 0, offset)), place(middle_ + Vector(half, 0, offset))},
                    area(), pen);
    }
    QPolygonF rim;
    for (int corner = 0; corner <= 64; ++corner) {
        rim << place(middle_ + radius * Vector(std::cos(corner * std::numbers::pi / 32), 0,
                                               std::sin(corner * std::numbers::pi / 32)));
    }
    drawClipped(painter, rim, area(), QPen(faded(colours::ghost, 0.6), 1));
    paintTruePath(painter);
    drawScaleBar(painter, area(), pixelsPerUnit_, look());
}

} // namespace driftlab
