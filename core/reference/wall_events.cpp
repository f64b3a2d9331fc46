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
                state.v = (state.v - speed * face.normal) - face.bounce * speed * face.normal;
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
    state = {anchor + directions.partOf(state.x), directions.partOf(state.v)};
}

} // namespace

WallEvents::WallEvents(const Dynamics& dynamics, std::vector<Wall> walls, std::vector<double> parameters,
                       double size)
    : walls_(std::move(walls)), slope_(walls_.empty() ? Program() : compileSlope(dynamics)),
      parameters_(std::move(parameters)), size_(size) {}

std::optional<Wall> WallEvents::crossedFace(const State& from, const State& to) const {
    std::optional<Wall> deepest;
    for (const Wall& wall : walls_) {
        const Wall face = wall.facing(from.x);
        if (face.gapOf(to.x) < (deepest ? deepest->gapOf(to.x) : 0) && !isOn(face, to)) {
            deepest = face;
        }
    }
    return deepest;
}

bool WallEvents::isOn(const Wall& face, const State& state) const {
    return std::abs(face.gapOf(state.x)) <= touching * sizeAt(face, state);
}

bool WallEvents::mayBeGrazed(const State& from, const State& to, double h) const {
    return std::ranges::any_of(walls_, [&](const Wall& wall) {
        const Wall face = wall.facing(from.x);
        const double approach = -glm::dot(from.v, face.normal) * h;
        return approach > std::max(face.gapOf(from.x), lowestBounce * sizeAt(wall, from)) &&
               glm::dot(to.v, face.normal) > 0;
    });
}

void WallEvents::apply(State& state, double time, bool isImpact) const {
    std::vector<Wall> faces;
    for (const Wall& wall : walls_) {
        if (const Wall face = wall.facing(state.x);
            face.gapOf(state.x) <= lowestBounce * sizeAt(wall, state)) {
            faces.push_back(face);
        }
    }
    if (faces.empty()) {
        return;
    }
    if (isImpact) {
        bounce(state, faces);
    }

    const Vector force = Interpreter<double>(slope_, parameters_).step(state, time).v;
    std::erase_if(faces, [&](const Wall& face) {
        return std::pow(glm::dot(state.v, face.normal), 2) >=
               2 * glm::length(force) * lowestBounce * sizeAt(face, state);
    });
    if (std::ranges::any_of(faces, [&](const Wall& face) { return glm::dot(force, face.normal) < 0; })) {
        restOn(state, faces, slope_.dimension);
    }
}

} // namespace driftlab
