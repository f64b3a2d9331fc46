#include "core/swarm/seeding.h"

#include "core/base/bisection.h"
#include "core/base/counter_rng.h"
#include "core/base/parallel.h"

#include <numbers>

namespace driftlab {
namespace {

constexpr double turn = 2 * std::numbers::pi;

bool isInEllipse(glm::dvec2 point, glm::dvec2 centre, glm::dvec2 radii) {
    const glm::dvec2 offset = (point - centre) / radii;
    return glm::dot(offset, offset) < 1;
}

/// A cat's head within the square from −1 to 1. All of its edge can be seen from the origin.
bool isInHead(glm::dvec2 point) {
    const double x = std::abs(point.x);
    const bool isInEar = point.y > -0.1 && x < 0.9 - 0.08 * point.y && point.y < 0.98 - 0.9 * (0.82 - x);
    return isInEar || isInEllipse(point, {0, -0.22}, {1, 0.76});
}

bool isInFace(glm::dvec2 point) {
    const glm::dvec2 half(std::abs(point.x), point.y);
    const bool isEye =
        isInEllipse(half, {0.4, -0.02}, {0.21, 0.17}) && !isInEllipse(half, {0.4, -0.02}, {0.06, 0.15});
    const bool isNose = half.y < -0.28 && half.y > -0.46 + 1.3 * half.x;
    const bool isMouth = half.y < -0.45 && isInEllipse(half, {0.17, -0.45}, {0.21, 0.21}) &&
                         !isInEllipse(half, {0.17, -0.45}, {0.14, 0.14});
    return isInHead(point) && !isEye && !isNose && !isMouth;
}

/// Anticlockwise, and back to its first point.
std::vector<glm::dvec2> edgeOfHead() {
    constexpr int rays = 1024;
    std::vector<glm::dvec2> edge(rays + 1);
    for (int ray = 0; ray <= rays; ++ray) {
        const glm::dvec2 direction(std::cos(turn * ray / rays), std::sin(turn * ray / rays));
        edge[ray] = direction * bisect(0, 2, 24, [&](double radius) { return isInHead(radius * direction); });
    }
    return edge;
}

State onPatch(const Scene& scene, glm::dvec2 point) {
    State state = scene.system.initial;
    state.x.x += point.x * scene.swarm->positionSpread;
    state.v.x += point.y * scene.swarm->velocitySpread;
    return state;
}

/// Within the unit ball, and denser towards its middle, so that a cloud has no hard edge.
Vector inBall(CounterRng& random, int dimension) {
    Vector sum(0);
    for (int drawn = 0; drawn < 2;) {
        Vector point(0);
        for (int i = 0; i < dimension; ++i) {
            point[i] = random.signedFraction();
        }
        if (glm::dot(point, point) <= 1) {
            sum += point;
            ++drawn;
        }
    }
    return sum / 2.0;
}

State inCloud(State state, const SwarmSetup& swarm, int dimension, CounterRng& random) {
    if (swarm.velocitySpread > 0) {
        state.v += swarm.velocitySpread * inBall(random, dimension);
    }
    if (swarm.shape == SwarmSetup::Shape::Cloud) {
        state.x += swarm.positionSpread * inBall(random, dimension);
    }
    return state;
}

State seedParticle(const Experiment& experiment, CounterRng& random) {
    const Scene& scene = experiment.scene();
    const SwarmSetup& swarm = *scene.swarm;
    if (swarm.shape == SwarmSetup::Shape::Patch) {
        glm::dvec2 point(1);
        while (!isInFace(point)) {
            point = {random.signedFraction(), random.signedFraction()};
        }
        return onPatch(scene, point);
    }
    State state = scene.system.initial;
    if (!experiment.dynamics().hasVelocity()) {
        for (const int slot : experiment.dynamics().layout.slotsOfY()) {
            state.at(slot, scene.system.dimension) += swarm.positionSpread * inBall(random, 1).x;
        }
        return state;
    }
    const int dimension = scene.system.dimension;
    for (int element = 0; element < experiment.dynamics().layout.elements(); ++element) {
        if (!experiment.elements().isPinned[element]) {
            setBody(state, element, dimension,
                    inCloud(bodyOf(state, element, dimension), swarm, dimension, random));
        }
    }
    if (swarm.shape == SwarmSetup::Shape::Cloud) {
        return state;
    }
    // By Kepler's third law, this scaling gives an orbit of the same shape.
    const double scale = 1 + swarm.positionSpread * inBall(random, 1).x / std::hypot(state.x.x, state.x.y);
    const double angle = turn * random.fraction();
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    const glm::dmat3 rotation(cosine, sine, 0, -sine, cosine, 0, 0, 0, 1);
    return {rotation * state.x * scale, rotation * state.v / std::sqrt(scale)};
}

void put(char* contents, const BufferShape& shape, int column, qint64 index, double value) {
    const qint64 place = index * shape.columns() + column;
    if (shape.precision == Precision::Float32) {
        reinterpret_cast<float*>(contents)[place] = static_cast<float>(value);
    } else {
        reinterpret_cast<double*>(contents)[place] = value;
    }
}

void put(char* contents, const BufferShape& shape, qint64 index, const State& state) {
    const StateVector values = Layout::vectorOf(state, shape.layout.dimension());
    for (int slot = 0; slot < values.size(); ++slot) {
        put(contents, shape, slot, index, values[slot]);
    }
}

double valueIn(const QByteArray& contents, const BufferShape& shape, int column, qint64 index) {
    const qint64 place = index * shape.columns() + column;
    return shape.precision == Precision::Float32
               ? reinterpret_cast<const float*>(contents.constData())[place]
               : reinterpret_cast<const double*>(contents.constData())[place];
}

} // namespace

QByteArray seedParticles(const Experiment& experiment, const BufferShape& shape, qint64 first) {
    const Scene& scene = experiment.scene();
    // Births are spread over the mean time from one to the next, so the flow is steady from the start.
    const double cycle = experiment.lifetime() * (0.75 + StepJob::longestRest / 2);
    QByteArray contents(shape.bytes(), 0);
    inParallel(shape.count, 16'384, [&, bytes = contents.data()](qint64 from, qint64 to) {
        for (qint64 i = from; i < to; ++i) {
            CounterRng random(scene.swarm->seed, static_cast<std::uint32_t>(first + i));
            put(bytes, shape, i, seedParticle(experiment, random));
            if (shape.isMortal()) {
                put(bytes, shape, shape.layout.slotOf(field::life), i, -cycle * random.fraction());
            }
        }
    });
    return contents;
}

QByteArray seedOutline(const Scene& scene, const BufferShape& shape) {
    const std::vector<glm::dvec2> edge = edgeOfHead();
    double length = 0;
    for (std::size_t i = 1; i < edge.size(); ++i) {
        length += glm::distance(edge[i - 1], edge[i]);
    }
    // Evenly spaced, since the longest side is what limits how far the flow can stretch the polygon.
    QByteArray contents(shape.bytes(), 0);
    std::size_t side = 0;
    double along = 0;
    for (qint64 i = 0; i < shape.count; ++i, along += length / static_cast<double>(shape.count)) {
        for (; along > glm::distance(edge[side], edge[side + 1]); ++side) {
            along -= glm::distance(edge[side], edge[side + 1]);
        }
        put(contents.data(), shape, i,
            onPatch(scene, edge[side] + along * glm::normalize(edge[side + 1] - edge[side])));
    }
    return contents;
}

State particleIn(const QByteArray& contents, const BufferShape& shape, qint64 index) {
    StateVector values;
    for (int slot = 0; slot < shape.layout.motionSize(); ++slot) {
        values.append(valueIn(contents, shape, slot, index));
    }
    return shape.layout.motionOf(values);
}

double lifeIn(const QByteArray& contents, const BufferShape& shape, qint64 index) {
    return valueIn(contents, shape, shape.layout.slotOf(field::life), index);
}

// The trapezoid rule for ∮ x dv, with x measured from the first corner so that a distant patch keeps its
// digits.
double enclosedArea(const QByteArray& contents, const BufferShape& shape, qint64 spacing) {
    const State origin = particleIn(contents, shape, 0);
    State last = origin;
    double area = 0;
    for (qint64 i = spacing; i <= shape.count; i += spacing) {
        const State corner = particleIn(contents, shape, i % shape.count);
        area += ((corner.x.x + last.x.x) / 2 - origin.x.x) * (corner.v.x - last.v.x);
        last = corner;
    }
    return area;
}

} // namespace driftlab
