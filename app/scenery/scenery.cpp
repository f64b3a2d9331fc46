#include "app/scenery/scenery.h"

#include "core/analysis/chart_kind.h"
#include "core/base/numbers.h"
#include "core/swarm/landmarks.h"

#include "app/scenery/body_painter.h"
#include "app/scenery/model_view.h"
#include <cmath>
#include <numbers>

namespace driftlab {

Scenery::Traits Scenery::traits() const {
    return {experiment_.dynamics().dimension == 3 ? Viewport::Fit::Perspective : Viewport::Fit::Equal};
}

Box Scenery::boxOf(const State& state) const {
    Box box;
    box.include(pointOf(state));
    return box;
}

Box Scenery::opening() const {
    Box box;
    for (const std::vector<State>& states : {experiment_.outline(), swarmLandmarks(experiment_)}) {
        for (const State& state : states) {
            box.include(boxOf(state));
        }
    }
    const State start = drawnElementOf(experiment_.scene().system.initial);
    for (const CompiledDrawing& drawing :
         traits().hasDrawings ? std::span(experiment_.drawings()) : std::span<const CompiledDrawing>()) {
        for (const Vector& point : pointsOf(drawing.program, experiment_.parameters(), start, 0)) {
            // A point that is as good as infinite stands for the edge of the picture.
            if (glm::length(point) < 1e29) {
                const double radius = drawing.radius.value_or(0);
                box.include(Box::around(point, {radius, radius, 0}));
            }
        }
    }
    return box;
}

Scenery::Coil Scenery::coilBetween(QPointF from, QPointF to) const {
    // A body that is out of view is drawn at the edge, and its spring follows it there.
    const double inset = bodyRadius() + look().px(2);
    return {{from, pulledInto(field().adjusted(inset, inset, -inset, -inset), to)}, look().px(6)};
}

double Scenery::halfOf(double half, double centre) {
    return half > std::max(1e-100, 1e-9 * std::abs(centre)) ? half : std::max(1.0, 0.5 * std::abs(centre));
}

Box Scenery::framed(const Box& points, const Box& /*opening*/) const {
    Box box = points.isEmpty() ? Box{Vector(0), Vector(0)} : points;
    if (const std::optional<double> radius = escapeRadius(experiment_)) {
        box.include(Box::around(Vector(0), {*radius, *radius, 0}));
    }
    const double reach = halfOf(box.reach(), glm::length(box.centre()));
    // In space, the box has to stay in view however it is turned.
    return Box::around(box.centre(), traits().fit == Viewport::Fit::Perspective
                                         ? Vector(std::max(1.05 * reach, 0.7 * glm::length(box.half())))
                                         : glm::max(box.half(), Vector(0.2 * reach, 0.2 * reach, 0)) *
                                               (reach > box.reach() ? 5.0 : 1.0));
}

void Scenery::aim(const ScenerySetup& setup) {
    setup_ = setup;
    viewport_ = Viewport(plot(), setup.box, traits().fit, setup.camera);
    labels_ = std::make_shared<LabelPlacer>(field());
    // The scale bar, and the names of axes in space, are in the background, which is painted apart.
    if (traits().fit != Viewport::Fit::Stretch) {
        labels_->keepClear(
            {area().bottomLeft() - QPointF(0, look().px(28)), QSizeF(look().px(60), look().px(28))});
    }
    for (int axis = 0; axis < 3 && traits().fit == Viewport::Fit::Perspective; ++axis) {
        labels_->keepClear(pulledInto(plot(), viewport_.place(axisLine(axis).most)), look().px(8));
    }
}

Box Scenery::axisLine(int axis) const {
    const Box& box = viewport_.box();
    const Vector origin = glm::clamp(Vector(0), box.least, box.most);
    Box line{origin, origin};
    line.least[axis] = box.least[axis];
    line.most[axis] = box.most[axis];
    return line;
}

QRectF Scenery::plot() const {
    const double margin = bodyRadius() + look().px(6);
    // The top is left to the key.
    return area().adjusted(margin, margin + look().px(14), -margin, -margin);
}

double Scenery::snapped(double value, double pixelsPerUnit) {
    const double grain = std::pow(10.0, std::floor(std::log10(2 / pixelsPerUnit)));
    return QString::number(std::round(value / grain) * grain, 'g', 12).toDouble() + 0.0;
}

QPolygonF Scenery::lineOf(std::span<const Trail::Point> trail) const {
    QPolygonF line;
    line.reserve(std::ssize(trail));
    for (const Trail::Point& point : trail) {
        line << viewport_.place(pointOf(point.state));
    }
    return line;
}

QPointF Scenery::bodyAt(const State& state) const {
    const double inset = bodyRadius() + look().px(2);
    return pulledInto(field().adjusted(inset, inset, -inset, -inset), place(state));
}

QLineF Scenery::arrowFromRim(QPointF body, QPointF offset) const {
    const double length = std::isfinite(lengthOf(offset)) ? lengthOf(offset) : 0;
    const QPointF direction = length > 0 ? offset / length : QPointF(0, -1);
    const QPointF base = body + direction * (bodyRadius() + look().px(2));
    return {base, base + direction * std::min(length, area().width() + area().height())};
}

QPointF Scenery::offsetFromRim(QPointF body, QPointF tip) const {
    return (tip - body) *
           std::max(0.0, 1 - (bodyRadius() + look().px(2)) / std::max(lengthOf(tip - body), 1.0));
}

QLineF Scenery::velocityArrow(const State& state) const {
    return arrowFromRim(bodyAt(state),
                        viewport_.place(state.x + state.v * setup_->arrowTime) - viewport_.place(state.x));
}

Vector Scenery::positionAt(QPointF point, const State& state) const {
    Vector position = viewport_.unproject(point, state.x);
    for (int i = 0; i < 3; ++i) {
        position[i] = snapped(position[i], viewport_.scale().x());
    }
    return position;
}

Vector Scenery::velocityAt(QPointF arrowTip, const State& state) const {
    const double time = setup_->arrowTime;
    const QPointF reached = viewport_.place(state.x) + offsetFromRim(bodyAt(state), arrowTip);
    Vector velocity = (viewport_.unproject(reached, state.x + state.v * time) - state.x) / time;
    for (int i = 0; i < 3; ++i) {
        velocity[i] = snapped(velocity[i], viewport_.scale().x() * time);
    }
    return velocity;
}

void Scenery::paintBackground(QPainter& painter) const {
    if (traits().fit == Viewport::Fit::Perspective) {
        paintAxesInSpace(painter);
    } else {
        paintGrid(painter);
    }
    if (const std::optional<double> radius = escapeRadius(experiment_)) {
        QPolygonF circle;
        for (int i = 0; i <= 120; ++i) {
            circle << viewport_.place(*radius * Vector(std::cos(i * std::numbers::pi / 60),
                                                       std::sin(i * std::numbers::pi / 60), 0));
        }
        drawClipped(painter, circle, area(), QPen(colours::ghost, 1, Qt::DashLine));
    }
    paintWalls(painter);
    if (experiment_.solution().isExact()) {
        paintOutline(painter);
    }
    drawScaleBar(painter, area(), viewport_.scale().x(), look());
}

/// Its squares are as large as the scale bar. They show that the camera moves where nothing else would.
void Scenery::paintGrid(QPainter& painter) const {
    const PainterScope scope(painter);
    const double spacing = scaleBarLength(viewport_.scale().x(), look());
    const Vector first = glm::ceil(viewport_.unproject(area().bottomLeft(), Vector(0)) / spacing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int i = 0; i * spacing * viewport_.scale().x() < std::max(area().width(), area().height()); ++i) {
        const Vector line = first + static_cast<double>(i);
        const QPointF crossing = viewport_.place(line * spacing);
        const auto pen = [](double index) {
            return QPen(index == 0 ? colours::hairline : mixed(colours::grid, colours::paper, 0.45), 1);
        };
        drawClipped(painter, {QPointF(crossing.x(), area().top()), QPointF(crossing.x(), area().bottom())},
                    area(), pen(line.x));
        drawClipped(painter, {QPointF(area().left(), crossing.y()), QPointF(area().right(), crossing.y())},
                    area(), pen(line.y));
    }
}

void Scenery::paintAxesInSpace(QPainter& painter) const {
    painter.setFont(look().font());
    for (int axis = 0; axis < 3; ++axis) {
        const Box line = axisLine(axis);
        drawClipped(painter, {viewport_.place(line.least), viewport_.place(line.most)}, area(),
                    QPen(colours::hairline, 1));
        drawLabel(painter, pulledInto(plot(), viewport_.place(line.most)), Qt::AlignCenter,
                  experiment_.dynamics().layout.axisName(axis), colours::muted);
    }
}

/// In the plane, as much of it as can be in view. In space, a square of its face.
QPolygonF Scenery::outlineOf(const Wall& wall) const {
    const Vector centre = viewport_.box().centre();
    const double gap = wall.gapOf(centre);
    const bool isFlat = traits().fit != Viewport::Fit::Perspective;
    const double span =
        isFlat ? (area().width() + area().height()) / viewport_.scale().x() : 0.8 * viewport_.box().reach();
    const Vector along =
        glm::normalize(
            glm::cross(wall.normal, std::abs(wall.normal.z) < 0.9 ? Vector(0, 0, 1) : Vector(1, 0, 0))) *
        span;
    const Vector face = centre - std::clamp(gap, -2 * span, 2 * span) * wall.normal;
    const Vector across = glm::cross(wall.normal, along);
    const Vector front = isFlat ? face : face + across;
    const Vector back = isFlat ? centre - std::clamp(gap + wall.thickness.value_or(std::abs(gap) + span),
                                                     -2 * span, 2 * span) *
                                              wall.normal
                               : face - across;
    return {viewport_.place(front - along), viewport_.place(front + along), viewport_.place(back + along),
            viewport_.place(back - along)};
}

void Scenery::paintWalls(QPainter& painter) const {
    for (const Wall& wall : experiment_.dynamics().walls) {
        paintWall(painter, outlineOf(wall));
    }
}

void Scenery::paintWall(QPainter& painter, const QPolygonF& outline) const {
    if (std::ranges::all_of(outline, [](QPointF corner) { return std::isfinite(corner.x() + corner.y()); })) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(colours::accent, 0.22));
        painter.drawPolygon(outline.intersected(QPolygonF(area())));
        drawClipped(painter, outline + QPolygonF{outline.front()}, area(), look().pen(colours::accent, 1.6));
    }
}

void Scenery::paintOutline(QPainter& painter) const {
    QPolygonF path;
    for (const State& state : experiment_.outline()) {
        path << place(state);
    }
    drawClipped(painter, path, field(), truePen(look()));
}

void Scenery::paintGuides(QPainter& /*painter*/, const PaneMoment& /*moment*/, std::size_t /*pane*/) const {}

void Scenery::paintLink(QPainter& /*painter*/, QPointF /*body*/) const {}

void Scenery::paintBody(QPainter& painter, QPointF centre) const {
    painter.drawEllipse(centre, bodyRadius(), bodyRadius());
}

// A third of a radian of the motion, or less if the fastest arrow would then be half as long as the motion's
// reach.
double Scenery::arrowTime() const {
    Box way;
    double fastest = 0;
    for (const State& state : experiment_.outline()) {
        const auto [box, velocity] = reachOf(state);
        way.include(box);
        fastest = std::max(fastest, glm::length(velocity));
    }
    const double usual = 0.3 * experiment_.solution().period() / (2 * std::numbers::pi);
    return way.reach() > 0 && usual * fastest > 0.5 * way.reach() ? 0.5 * way.reach() / fastest : usual;
}

QString Scenery::subject() const {
    const Layout& layout = experiment_.dynamics().layout;
    return typeid(*this).name() + experiment_.system().id + QString::number(layout.dimension()) +
           layout.variablesInSlots().join(u' ');
}

std::optional<int> Scenery::elementAt(QPointF point, const State& state) const {
    return lengthOf(point - bodyAt(state)) < 1.6 * bodyRadius() ? std::optional(0) : std::nullopt;
}

void Scenery::dragBody(Scene& scene, QPointF point) const {
    scene.system.initial.x = positionAt(pulledInto(field(), point), scene.system.initial);
}

void Scenery::dragArrow(Scene& scene, QPointF tip) const {
    scene.system.initial.v = velocityAt(tip, scene.system.initial);
}

void Scenery::paintTruth(QPainter& painter, const State& truth) const {
    paintGhost(painter, *this, truth);
}

void Scenery::paintElements(QPainter& painter, const PaneContext& context) const {
    driftlab::paintBody(painter, *this, context);
}

std::unique_ptr<Scenery> makeScenery(const Experiment& experiment, View view) {
    return viewOf(experiment).makeScenery(experiment, view);
}

} // namespace driftlab
