#include "core/models/particle/fountain_solution.h"

#include "core/base/bisection.h"
#include "core/base/words.h"
#include "core/reference/scouted_solution.h"

namespace driftlab {
namespace {

constexpr int mostBounces = 10'000; ///< In one call.
/// Bounces come ever faster, and end in a finite time. One that lasts less than this ends them.
constexpr double shortestBounce = 1e-9;

} // namespace

FountainSolution::FountainSolution(const SystemSetup& setup)
    : Solution(setup.initial), gravity_(setup.parameters.at("gravity")), drag_(setup.parameters.at("drag")),
      floor_(setup.parameters.at("floor")), bounce_(setup.parameters.at("bounce")),
      slide_(setup.parameters.at("slide")) {
    if (setup.initial.x.y < floor_) {
        throw SceneError({SceneError::Section::System, "position"}, Tr::tr("`position` is under the floor"));
    }
}

std::unique_ptr<Solution> FountainSolution::amongWalls(System system, Scene scene) {
    const std::map<QString, double>& values = scene.system.parameters;
    system.afterVelocity.clear();
    system.afterStep.clear();
    scene.system.walls.push_back({.at = {0, values.at("floor"), 0},
                                  .normal = {0, 1, 0},
                                  .bounce = values.at("bounce"),
                                  .slide = values.at("slide")});
    return std::make_unique<ScoutedSolution>(system, scene, false);
}

// With z = drag·t, a velocity carries a body (1 − e⁻ᶻ)/drag far, and an acceleration (t − that)/drag.
State FountainSolution::flown(const State& from, double duration) const {
    const double z = drag_ * duration;
    const double carried = z > 0 ? -std::expm1(-z) / drag_ : duration;
    const double fallen = z > 1e-3 ? (duration - carried) / drag_
                                   : duration * duration * (0.5 - z * (1.0 / 6 - z * (1.0 / 24 - z / 120)));
    const Vector pull(0, -gravity_, 0);
    return {from.x + from.v * carried + pull * fallen, from.v * std::exp(-z) + pull * carried};
}

// The height rises at most once and then falls for ever, so it passes the floor exactly once.
double FountainSolution::timeToFloor(const State& from) const {
    const State lifted{{0, from.x.y - floor_, 0}, from.v};
    double early = 0;
    double late = shortestBounce;
    while (flown(lifted, late).x.y >= 0) {
        early = std::exchange(late, 2 * late);
    }
    return bisect(early, late, 54, [&](double time) { return flown(lifted, time).x.y >= 0; });
}

std::optional<State> FountainSolution::flow(const State& from, double /*time*/, double duration) const {
    State state = from;
    for (int bounces = 0; bounces < mostBounces && isWithin(state, divergenceLimit(Precision::Float64));
         ++bounces) {
        State end = flown(state, duration);
        if (state.x.y <= floor_ && std::abs(state.v.y) < gravity_ * shortestBounce) {
            // Endless bounces have taken all the speed along the floor, unless they take none.
            end = slide_ < 1 ? State{state.x} : end;
            end.x.y = floor_;
            end.v.y = 0;
            return end;
        }
        if (end.x.y >= floor_) {
            return end;
        }
        const double flight = std::min(timeToFloor(state), duration);
        state = flown(state, flight);
        state.x.y = floor_;
        state.v *= Vector(slide_, -bounce_, slide_);
        duration -= flight;
    }
    return std::nullopt;
}

double FountainSolution::period() const {
    const double flight = timeToFloor(initial());
    return flight > 1e3 * shortestBounce ? 2 * flight : 1;
}

} // namespace driftlab
