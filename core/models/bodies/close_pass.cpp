#include "core/models/bodies/close_pass.h"
#include "core/compiler/compiler.h"

namespace driftlab {

namespace {

/// Moves one body relative to the other, as if they were alone, in steps that shrink as they close in.
template <typename Pull>
std::optional<ClosePass> followPair(Vector way, Vector motion, const Pull& pullAt, double frame, double h) {
    constexpr int mostSteps = 400;
    std::optional<ClosePass> pass;
    Vector pull = pullAt(way);
    double time = 0;
    for (int step = 0; step < mostSteps && (pass ? glm::dot(way, motion) < 0 : time < frame); ++step) {
        const double distance = glm::length(way);
        const double speed = glm::length(motion);
        // A pass turns the pair by about its pull, times the time that it lasts, over its speed.
        if (pass || (distance < speed * h && 2 * glm::length(pull) * distance > 0.05 * speed * speed)) {
            pass = ClosePass{.time = time, .distance = distance};
        }
        const double length = 0.1 * distance / (speed + std::sqrt(glm::length(pull) * distance));
        if (!pass && length >= frame - time) {
            break;
        }
        motion += pull * (length / 2);
        way += motion * length;
        pull = pullAt(way);
        motion += pull * (length / 2);
        time += length;
    }
    return pass;
}

} // namespace

std::optional<ClosePass> findClosePass(const Bodies& bodies, std::span<const double> parameters,
                                       const State& state, double time, double frame, double h) {
    const Network& network = bodies.network();
    if (!bodies.pairLaw() || network.count() > fewElements) {
        return std::nullopt;
    }
    Interpreter<double> law(*bodies.pairLaw(), parameters);
    for (int first = 0; first < network.count(); ++first) {
        const State own = bodyOf(state, first, network.dimension);
        for (int second = first + 1; second < network.count(); ++second) {
            const State other = bodyOf(state, second, network.dimension);
            const double share =
                (network.isPinned[first] ? 0 : 1) +
                (network.isPinned[second] ? 0 : network.masses[first] / network.masses[second]);
            const auto pullAt = [&](const Vector& way) {
                law.run(StateVector{glm::dot(way, way), network.masses[first], network.masses[second]}, 0);
                return -share * law.output(law::Scale) * law.output(law::Weight) * way;
            };
            if (const std::optional<ClosePass> pass =
                    followPair(other.x - own.x, other.v - own.v, pullAt, frame, h)) {
                return ClosePass{first, second, time + pass->time, pass->distance};
            }
        }
    }
    return std::nullopt;
}

} // namespace driftlab
