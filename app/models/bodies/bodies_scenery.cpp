#include "app/models/bodies/bodies_scenery.h"

#include "app/look/drawing.h"
#include "app/look/theme.h"
#include "app/models/bodies/body_menu.h"
#include "app/models/bodies/network_painter.h"
#include "core/compiler/interpreter.h"
#include "core/models/bodies/bodies_model.h"
#include "core/models/bodies/body_edits.h"

namespace driftlab {
namespace {

constexpr int mostTraced = 12;
constexpr int mostSampled = 400;

/// Each body rests a link's length beyond the one before it.
std::vector<double> restPlacesOf(const Network& network) {
    std::vector<double> gaps(network.count(), notANumber);
    for (const Link& link : network.links) {
        if (std::abs(link.first - link.second) == 1) {
            gaps[std::max(link.first, link.second)] = link.restLength;
        }
    }
    std::vector<double> places{network.start.x.x};
    for (int body = 1; body < network.count(); ++body) {
        const double x = bodyOf(network.start, body, 1).x.x;
        places.push_back(
            std::isnan(gaps[body]) ? x : places.back() + std::copysign(gaps[body], x - places.back()));
    }
    return places;
}

} // namespace

BodiesScenery::BodiesScenery(const Experiment& experiment)
    : Scenery(experiment), network_(bodiesOf(experiment).network()) {
    if (network().dimension == 1 && !network().links.empty()) {
        restPlaces_ = restPlacesOf(network());
    }
    // From a planet, its moons are wanted, and not its sun.
    for (int body = 0; body < network().count() && bodiesIn(experiment.scene().system).centre &&
                       !isCrowded() && network().links.empty();
         ++body) {
        const double distance = glm::length(relative(network().start, body).x);
        sight_ = distance > 0 ? std::min(sight_, 50 * distance) : sight_;
    }
}

State BodiesScenery::originIn(const State& all) const {
    const std::optional<int> centre = bodiesIn(experiment().scene().system).centre;
    return centre && !isChain() ? bodyOf(all, *centre, network().dimension) : State();
}

State BodiesScenery::relative(const State& all, int body) const {
    const State own = bodyOf(all, body, network().dimension);
    const State origin = originIn(all);
    return {own.x - origin.x, own.v - origin.v};
}

Scenery::Traits BodiesScenery::traits() const {
    if (isChain()) {
        return {Viewport::Fit::Stretch, true, false};
    }
    Traits traits = Scenery::traits();
    traits.hangs = network().dimension == 2 && !isCrowded() && !network().links.empty() &&
                   std::ranges::count(network().isPinned, true) == 1;
    return traits;
}

Vector BodiesScenery::pointOf(const State& all, int body) const {
    const Vector x = relative(all, body).x;
    return isChain() ? Vector(restPlaces_[body], x.x - restPlaces_[body], 0) : x;
}

Vector BodiesScenery::pointOf(const State& state) const {
    return selected() || isChain() ? pointOf(state, experiment().elements().selected)
                                   : network().centreOfMass(state) - originIn(state).x;
}

QPolygonF BodiesScenery::placesOf(const State& all) const {
    const Vector origin = originIn(all).x;
    const int dimension = network().dimension;
    QPolygonF places(network().count());
    for (int body = 0; QPointF& place : places) {
        place = viewport().place(isChain() ? pointOf(all, body) : positionOf(all, body, dimension) - origin);
        ++body;
    }
    return places;
}

double BodiesScenery::radiusOf(int body) const {
    if (isCrowded()) {
        return look().px(3);
    }
    heaviest_ = heaviest_ > 0 ? heaviest_ : std::ranges::max(network().masses);
    // Masses differ by powers of ten, and the lightest has to be seen too.
    const double size = std::max(0.45, std::pow(network().masses[body] / heaviest_, 0.08));
    return look().px(size * (network().count() > mostTraced ? 3.5 : 8));
}

std::optional<int> BodiesScenery::elementAt(QPointF point, const State& all) const {
    std::optional<int> nearest;
    double least = look().px(11);
    // A density has no bodies to point at.
    for (int body = 0; body < network().count() && !(isCrowded() && network().links.empty()); ++body) {
        if (const double gap = lengthOf(placeOf(all, body) - point); gap < least) {
            least = gap;
            nearest = body;
        }
    }
    return nearest;
}

Box BodiesScenery::boxOf(const State& state) const {
    std::vector<Vector> points;
    const int count = std::min(network().count(), mostSampled);
    for (int i = 0; i < count; ++i) {
        const auto body = static_cast<int>(qint64{i} * (network().count() - 1) / std::max(count - 1, 1));
        if (const Vector point = pointOf(state, body);
            std::isfinite(point.x + point.y + point.z) &&
            (std::isinf(sight_) || glm::length(relative(network().start, body).x) <= sight_)) {
            points.push_back(point);
        }
    }
    // A few stars are always thrown far out.
    const std::size_t strays = isCrowded() && network().links.empty() ? points.size() / 100 : 0;
    Box box;
    for (int axis = 0; axis < 3 && !points.empty(); ++axis) {
        const auto along = [axis](const Vector& point) { return point[axis]; };
        std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(strays), {}, along);
        box.least[axis] = points[strays][axis];
        std::ranges::nth_element(points, points.begin() + static_cast<std::ptrdiff_t>(strays), std::greater(),
                                 along);
        box.most[axis] = points[strays][axis];
    }
    return box;
}

Box BodiesScenery::swing() const {
    const Program program =
        compileComponents({experiment().dynamics().acceleration()}, experiment().dynamics());
    const StateVector field = Interpreter<double>(program, experiment().parameters())
                                  .step(Layout::vectorOf({network().start.x}, network().dimension), 0);
    const Vector down = glm::normalize(toVector({field.begin(), field.end()}));
    std::vector<Vector> pins;
    for (int body = 0; body < network().count() && std::ssize(pins) < mostSampled; ++body) {
        if (network().isPinned[body]) {
            pins.push_back(pointOf(network().start, body));
        }
    }
    Box box;
    for (int body = network().count() - 1; body >= 0 && !pins.empty() && std::isfinite(down.x);
         body -= 1 + network().count() / mostSampled) {
        const Vector point = pointOf(network().start, body);
        const Vector pin =
            std::ranges::min(pins, {}, [&](const Vector& other) { return glm::distance(other, point); });
        box.include(pin + 1.05 * glm::distance(pin, point) * down);
        // A single pin lets it swing up on the other side.
        box.include(pins.size() == 1 ? 2.0 * pin - point + 2 * glm::dot(point - pin, down) * down : pin);
    }
    return box;
}

int BodiesScenery::freeEnd() const {
    const auto pin =
        static_cast<int>(std::ranges::find(network().isPinned, true) - network().isPinned.begin());
    const auto reachOfBody = [&](int body) {
        return glm::distance(pointOf(network().start, body), pointOf(network().start, pin));
    };
    int farthest = pin;
    for (int body = 0; body < network().count(); ++body) {
        farthest = reachOfBody(body) > reachOfBody(farthest) ? body : farthest;
    }
    return farthest;
}

Box BodiesScenery::opening() const {
    Box box = Scenery::opening();
    if (!network().links.empty() && !isChain()) {
        box.include(swing());
    }
    return box;
}

Box BodiesScenery::framed(const Box& points, const Box& opening) const {
    if (!isChain()) {
        const Box box = Scenery::framed(points, opening);
        // The corners of the box are mostly empty.
        return traits().fit == Viewport::Fit::Perspective ? box.scaled(0.95) : box;
    }
    const double height = 1.15 * halfOf(std::max(-points.least.y, points.most.y), 0);
    return Box::around({opening.centre().x, 0, 0}, {halfOf(opening.half().x, 0), height, 0});
}

QRectF BodiesScenery::plot() const {
    return area().adjusted(look().px(14), look().px(28), -look().px(14), -look().px(14));
}

std::vector<QPolygonF> BodiesScenery::linesOf(std::span<const Trail::Point> trail) const {
    std::vector<QPolygonF> lines;
    const bool tracesAll = network().count() <= mostTraced && network().links.empty();
    const int traced = selected().value_or(traits().hangs ? freeEnd() : -1);
    for (int body = 0; body < network().count() && !isCrowded() && !isChain(); ++body) {
        if (tracesAll || body == traced) {
            QPolygonF& line = lines.emplace_back();
            for (const Trail::Point& point : trail) {
                line << placeOf(point.state, body);
            }
        }
    }
    return lines;
}

bool BodiesScenery::hasArrow() const {
    return selected() && !isChain() && !isCrowded() && !network().isPinned[experiment().elements().selected];
}

QLineF BodiesScenery::velocityArrow(const State& state) const {
    const State own = relative(state, experiment().elements().selected);
    return arrowFromRim(viewport().place(own.x),
                        viewport().place(own.x + own.v * setup().arrowTime) - viewport().place(own.x));
}

Vector BodiesScenery::positionAt(QPointF point, const State& state) const {
    if (isChain()) {
        const double displacement = viewport().unproject(point, Vector(0)).y;
        return {restPlaces_[experiment().elements().selected] + snapped(displacement, viewport().scale().y()),
                0, 0};
    }
    Vector position =
        Scenery::positionAt(point, relative(state, experiment().elements().selected)) + originIn(state).x;
    position.y = network().dimension > 1 ? position.y : 0;
    return position;
}

Vector BodiesScenery::velocityAt(QPointF arrowTip, const State& state) const {
    const State own = relative(state, experiment().elements().selected);
    const QPointF body = viewport().place(own.x);
    const double time = setup().arrowTime;
    Vector velocity =
        (viewport().unproject(body + offsetFromRim(body, arrowTip), own.x + own.v * time) - own.x) / time;
    for (int i = 0; i < 3; ++i) {
        velocity[i] = i < network().dimension ? snapped(velocity[i], viewport().scale().x() * time) : 0;
    }
    return velocity + originIn(state).v;
}

void BodiesScenery::paintBackground(QPainter& painter) const {
    if (!isChain()) {
        Scenery::paintBackground(painter);
        return;
    }
    const double level = viewport().place(Vector(0)).y();
    drawClipped(painter, {QPointF(area().left(), level), QPointF(area().right(), level)}, area(),
                QPen(colours::hairline, 1));
    painter.setFont(look().font());
    drawLabel(painter, area().bottomLeft() + QPointF(look().px(8), 0), Qt::AlignLeft | Qt::AlignBottom,
              Tr::tr("displacement along the chain, drawn upward"), colours::muted);
}

QString BodiesScenery::subject() const {
    return Scenery::subject() + QString::number(experiment().elements().centre.value_or(-1));
}

void BodiesScenery::dragBody(Scene& scene, QPointF point) const {
    moveBody(bodiesIn(scene.system), network(), experiment().elements().selected,
             positionAt(pulledInto(field(), point), network().start));
}

void BodiesScenery::dragArrow(Scene& scene, QPointF tip) const {
    setVelocity(bodiesIn(scene.system), network(), experiment().elements().selected,
                velocityAt(tip, network().start));
}

void BodiesScenery::fillMenu(QMenu& menu, Document& document, const State& drawn, QPointF point) const {
    fillBodyMenu(menu, document, *this, drawn, point);
}

void BodiesScenery::paintTruth(QPainter& painter, const State& truth) const {
    paintGhosts(painter, *this, truth);
}

void BodiesScenery::paintElements(QPainter& painter, const PaneContext& context) const {
    paintNetwork(painter, *this, context);
}

Legend BodiesScenery::key(const PaneMoment& /*moment*/, std::size_t /*pane*/) const {
    return strainKey(network());
}

} // namespace driftlab
