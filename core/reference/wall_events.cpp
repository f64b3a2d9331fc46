#include "core/reference/wall_events.h"

#include "core/compiler/half_spaces.h"
#include "core/compiler/interpreter.h"

namespace driftlab {
namespace {

/// Both are fractions of the motion's size.
constexpr double touching = 1e-15;
constexpr double lowestBounce = 1e-12;

/// In a sharp corner, a body bounces from face to face many times in no time.
void bounce(State& state, const std::vector<Wall>& faces) {
    constexpr int mostRounds = 1000;
    bool hasBounced = true;
    for (int round = 0; round < mostRounds && std::exchange(hasBounced, false); ++round) {
        for (const Wall& face : faces) {
            if (const double speed = glm::dot(state.v, face.normal); speed < 0) {
                state.x -= face.gapOf(state.x) * face.normal;
                state.v = face.slide * (state.v - speed * face.normal) - face.bounce * speed * face.normal;
                hasBounced = hasBounced || -speed > touching * glm::length(state.v);
            }
        }
    }
}

/// Puts a body on all the faces at once, with no speed towards or away from any.
void restOn(State& state, const std::vector<Wall>& faces, int dimension) {
    FreeDirections directions(dimension);
    Vector anchor(0);
    for (const Wall& face : faces) {
        if (const std::optional<Vector> lost = directions.addPlane(face.normal)) {
            anchor -= face.gapOf(anchor) / glm::dot(*lost, face.normal) * *lost;
        }
    }
    // Endless bounces have taken all the speed along a face, unless they take none.
    const bool slides = std::ranges::all_of(faces, [](const Wall& face) { return face.slide >= 1; });
    state = {anchor + directions.partOf(state.x), slides ? directions.partOf(state.v) : Vector(0)};
}

} // namespace

WallEvents::WallEvents(const Dynamics& dynamics, std::vector<Wall> walls, std::vector<double> parameters,
                       double size)
    : layout_(dynamics.layout), walls_(std::move(walls)),
      slope_(walls_.empty() ? Program() : compileSlope(dynamics)), parameters_(std::move(parameters)),
      size_(size) {}

std::optional<WallEvents::Touch> WallEvents::crossedFace(const State& from, const State& to) const {
    std::optional<Touch> deepest;
    for (const Wall& wall : walls_) {
        for (int element = 0; element < layout_.elements(); ++element) {
            const Touch touch{element, wall.facing(partOf(from, element).x)};
            if (gapOf(touch, to) < (deepest ? gapOf(*deepest, to) : 0) && !isOn(touch, to)) {
                deepest = touch;
            }
        }
    }
    return deepest;
}

bool WallEvents::isOn(const Touch& touch, const State& state) const {
    return std::abs(gapOf(touch, state)) <= touching * sizeAt(touch.face, partOf(state, touch.element));
}

double WallEvents::gapOf(const Touch& touch, const State& state) const {
    return touch.face.gapOf(partOf(state, touch.element).x);
}

double WallEvents::speedOf(const Touch& touch, const State& state) const {
    return glm::dot(partOf(state, touch.element).v, touch.face.normal);
}

bool WallEvents::mayBeGrazed(const State& from, const State& to, double h) const {
    for (const Wall& wall : walls_) {
        for (int element = 0; element < layout_.elements(); ++element) {
            const State own = partOf(from, element);
            const Touch touch{element, wall.facing(own.x)};
            const double approach = -speedOf(touch, from) * h;
            if (approach > std::max(gapOf(touch, from), lowestBounce * sizeAt(wall, own)) &&
                speedOf(touch, to) > 0) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Wall> WallEvents::facesAt(const State& own) const {
    std::vector<Wall> faces;
    for (const Wall& wall : walls_) {
        if (const Wall face = wall.facing(own.x); face.gapOf(own.x) <= lowestBounce * sizeAt(wall, own)) {
            faces.push_back(face);
        }
    }
    return faces;
}

void WallEvents::apply(State& state, double time, bool isImpact) const {
    const int dimension = layout_.dimension();
    for (int element = 0; element < layout_.elements() && !walls_.empty(); ++element) {
        State own = partOf(state, element);
        std::vector<Wall> faces = facesAt(own);
        if (faces.empty()) {
            continue;
        }
        if (isImpact) {
            bounce(own, faces);
            setBody(state, element, dimension, own);
        }
        const Vector force = partOf(Interpreter<double>(slope_, parameters_).step(state, time), element).v;
        std::erase_if(faces, [&](const Wall& face) {
            return std::pow(glm::dot(own.v, face.normal), 2) >=
                   2 * glm::length(force) * lowestBounce * sizeAt(face, own);
        });
        if (std::ranges::any_of(faces, [&](const Wall& face) { return glm::dot(force, face.normal) < 0; })) {
            restOn(own, faces, dimension);
            setBody(state, element, dimension, own);
        }
    }
}

double WallEvents::distanceInSpace(const State& a, const State& b) const {
    double sum = 0;
    for (int element = 0; element < layout_.elements(); ++element) {
        sum = std::hypot(sum, glm::distance(partOf(a, element).x, partOf(b, element).x));
    }
    return sum;
}

} // namespace driftlab
