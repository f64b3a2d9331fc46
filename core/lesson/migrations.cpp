#include "core/lesson/migrations.h"

#include "core/analysis/chart_kind.h"
#include "core/analysis/phase_plane.h"
#include "core/coupling/topology.h"
#include "core/swarm/landmarks.h"
#include <numbers>

namespace driftlab {
namespace {

/// The kinds of picture that format 1 had, as far as their coordinates differ.
enum class Picture : std::uint8_t { Space, Fountain, Bodies, Phase, Pendulums, Landscape, Trace };

Picture pictureOf(const Experiment& experiment, View view) {
    const System& system = experiment.system();
    const bool isLine = experiment.dynamics().dimension == 1;

    if (needsPhasePlane(experiment) || (view == View::Phase && experiment.dynamics().hasVelocity())) {
        return Picture::Phase;
    }
    if (experiment.dynamics().coupling) {
        return Picture::Bodies;
    }
    if (system.painter.endsWith(u"pendulum") && !experiment.scene().swarm) {
        return Picture::Pendulums;
    }
    if (!isLine) {
        return system.painter == u"fountain" ? Picture::Fountain : Picture::Space;
    }
    const bool hasGround = system.painter == u"landscape" && system.hasEnergy &&
                           experiment.dynamics().reads("x") && experiment.dynamics().walls.empty();
    return hasGround ? Picture::Landscape : Picture::Trace;
}

void includeBodies(Box& box, const State& all, const Experiment& experiment) {
    const Graph& graph = experiment.dynamics().coupling->topology().graph();
    const State& initial = experiment.scene().system.initial;
    const int dimension = experiment.dynamics().dimension;
    const std::optional<int> centre = experiment.elements().centre;
    const auto placeOf = [&](const State& state, int body) {
        return bodyOf(state, body, dimension).x - (centre ? bodyOf(state, *centre, dimension).x : Vector(0));
    };
    // From a planet, its moons were in view, and not its sun.
    Extent distances;
    for (int body = 0; centre && graph.links.empty() && body < graph.count(); ++body) {
        distances.include(body != *centre ? glm::length(placeOf(initial, body)) : notANumber);
    }
    for (int body = 0; body < graph.count(); ++body) {
        const Vector start = placeOf(initial, body);
        if (dimension == 1 && !graph.links.empty()) {
            box.include(Vector(start.x, placeOf(all, body).x - start.x, 0));
        } else if (glm::length(start) <= 50 * distances.least) {
            box.include(placeOf(all, body));
        }
    }
    // A rope had room to swing round its one pin.
    if (const auto pin = std::find(graph.isPinned.begin(), graph.isPinned.end(), true);
        dimension > 1 && !graph.links.empty() && std::count(pin, graph.isPinned.end(), true) == 1) {
        const Vector pivot = placeOf(initial, static_cast<int>(pin - graph.isPinned.begin()));
        const double length = glm::distance(pivot, placeOf(initial, graph.count() - 1));
        box.include(Box::around(pivot, {length, length, 0}));
    }
}

/// Where the opening of the motion lies in the picture.
Box extentOfMotion(const Experiment& experiment, Picture picture) {
    Observables observables(experiment);
    std::vector<State> states = swarmLandmarks(experiment);
    std::ranges::copy(experiment.outline(), std::back_inserter(states));
    Box box;
    for (const State& state : states) {
        if (picture == Picture::Bodies) {
            includeBodies(box, state, experiment);
        } else if (picture == Picture::Phase) {
            const QPointF point = PhasePlane(experiment).pointOf(state);
            box.include(Vector(point.x(), point.y(), 0));
        } else if (picture == Picture::Landscape) {
            box.include(Vector(state.x.x, observables.observe(state, 0)[Quantity::Energy], 0));
            box.include(Vector(state.x.x, observables.observe({state.x}, 0)[Quantity::Energy], 0));
        } else {
            box.include(picture == Picture::Trace ? Vector(0, state.x.x, 0) : state.x);
        }
    }
    return box;
}

Box phaseView(const Experiment& experiment, const Box& points) {
    const double middle = experiment.solution().restFrequency() ? 0 : points.centre().x;
    const double half = std::max({points.most.x - middle, middle - points.least.x, 0.1 * std::abs(middle)});
    const bool isWholeCircle = experiment.system().phasePlane == System::PhasePlane::Angle && half >= 1;
    const double room = needsPhasePlane(experiment) ? 1.35 : 1.1;
    const double across = isWholeCircle ? std::numbers::pi : room * (half > 0 ? half : 1);
    const double omega = 2 * std::numbers::pi / experiment.solution().period();
    return Box::around(
        {middle, 0, 0},
        {across, std::max({room * points.most.y, -room * points.least.y, 0.7 * omega * across}), 0});
}

/// The box that a camera without bounds began with.
Box openingView(const Experiment& experiment, Picture picture) {
    const int dimension = experiment.dynamics().dimension;
    if (picture == Picture::Pendulums) {
        return Box::around(Vector(0), Vector(dimension, dimension, 0));
    }
    Box box = extentOfMotion(experiment, picture);
    if (picture == Picture::Fountain) {
        box.least.y = experiment.scene().system.parameters.at("floor");
        const double reach = std::max(1.36 * box.half().y, 1.1 * std::hypot(box.half().x, box.half().z));
        return Box::around({box.centre().x, box.least.y + 0.56 * reach, box.centre().z}, Vector(reach));
    }
    if (picture == Picture::Phase) {
        return phaseView(experiment, box);
    }
    if (picture == Picture::Landscape) {
        const double farthest = std::max(-box.least.x, box.most.x);
        const double middle = farthest > 8 * box.half().x ? box.centre().x : 0;
        const double half = 1.2 * std::max(box.most.x - middle, middle - box.least.x);
        box = {{middle - half, box.least.y, 0}, {middle + half, box.most.y + 2 * box.half().y, 0}};
    }
    const double reach = box.reach() > 1e-9 * glm::length(box.centre()) ? box.reach() : 1;
    if (dimension == 3) {
        return Box::around(box.centre(), Vector(1.08 * reach));
    }
    const double leastHalf = picture == Picture::Trace || reach > box.reach() ? reach : 0.2 * reach;
    return Box::around(box.centre(), glm::max(box.half(), Vector(leastHalf, leastHalf, 0)));
}

} // namespace

QStringList migrateMissingCharts(const Experiment& experiment) {
    QStringList ids = openingCharts(experiment);
    if (experiment.dynamics().hasVelocity()) {
        std::ranges::replace(ids, "position", "amplitude");
        std::ranges::replace(ids, "energy-error", "energy");
        std::ranges::replace(ids, "distance", "energy");
    }
    return ids;
}

Camera migrateZoom(const Camera& camera, double zoom, const Experiment& experiment, View view) {
    if (zoom == 1) {
        return camera;
    }
    const Picture picture = pictureOf(experiment, view);
    const Box box = camera.bounds ? *camera.bounds : openingView(experiment, picture);
    Vector anchor = box.centre();
    if (picture == Picture::Fountain) {
        anchor.y = experiment.scene().system.parameters.at("floor");
    }
    return camera.showing(box.scaled(1 / std::clamp(zoom, 1e-3, 20.0), anchor));
}

} // namespace driftlab
