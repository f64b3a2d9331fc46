#include "core/reference/wall_events.h"

#include "core/rule/interpreter.h"

namespace driftlab {
namespace {

/// Both are fractions of the motion's size.
constexpr double touching = 1e-15;
constexpr double lowestBounce = 1e-12;

} // namespace

WallEvents::WallEvents(const Dynamics& dynamics, std::vector<Wall> walls, std::vector<double> parameters,
                       double size)
    : walls_(std::move(walls)), slope_(walls_.empty() ? Program() : compileSlope(dynamics)),
      parameters_(std::move(parameters)), size_(size) {}

bool WallEvents::isCrossed(const State& from, const State& to) const {
    return std::ranges::any_of(walls_, [&](const Wall& wall) {
        return wall.facing(from.x).gapOf(to.x) < -touching * sizeAt(wall, to);
    });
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
    for (const Wall& wall : walls_) {
        const Wall face = wall.facing(state.x);
        const double lowest = lowestBounce * sizeAt(wall, state);
        if (face.gapOf(state.x) > lowest) {
            continue;
        }
        double speed = glm::dot(state.v, face.normal);
        const Vector sliding = state.v - speed * face.normal;
        const bool bounces = isImpact && speed < 0;
        speed *= bounces ? -wall.bounce : 1;
        const double pressure =
            -glm::dot(Interpreter<double>(slope_, parameters_).step(state, time).v, face.normal);
        const bool rests = speed * speed < 2 * pressure * lowest;
        if (bounces || rests) {
            state = {state.x - face.gapOf(state.x) * face.normal,
                     rests ? sliding : sliding + speed * face.normal};
        }
    }
}

} // namespace driftlab
