#include "core/experiment/body_totals.h"
#include "core/rule/compiler.h"

namespace driftlab {

Program compilePotential(const System& system, int dimension) {
    ProgramBuilder builder;
    builder.setBodies(system.bodies);
    const Symbol field(
        builder,
        builder.splice(compileFormulas({system.potential}, system.dynamics(dimension)), programInputs())[0]);
    const Symbols x = symbolsOf(builder, std::span<const Register>(programInputs()).first(dimension));
    Symbols outputs(2 * x.size(), field.number(0));
    outputs[0] = field * Symbol(builder, input::mass) + bodiesOf(system.bodies)->potential(builder, x);
    return builder.finish(valueOf(outputs), dimension);
}

BodyTotals totalsOf(const Network& network, const State& state) {
    BodyTotals totals;
    for (int body = 0; body < network.count(); ++body) {
        const State own = bodyOf(state, body, network.dimension);
        const Vector momentum = network.masses[body] * own.v;
        totals.kinetic += glm::dot(momentum, own.v) / 2;
        totals.momentum += momentum;
        totals.angularMomentum += glm::cross(own.x, momentum);
    }
    return totals;
}

std::optional<ClosePass> findClosePass(const Bodies& bodies, std::span<const double> parameters,
                                       const State& state, double time, double frame, double h) {
    const Network& network = bodies.network();
    const int count = bodies.pairLaw() && network.count() <= fewBodies ? network.count() : 0;
    for (int first = 0; first < count; ++first) {
        const State own = bodyOf(state, first, network.dimension);
        for (int second = first + 1; second < count; ++second) {
            const State other = bodyOf(state, second, network.dimension);
            const Vector way = other.x - own.x;
            const Vector motion = other.v - own.v;
            const double speed = glm::length(motion);
            const double when = std::clamp(-glm::dot(way, motion) / (speed * speed), -frame / 2, frame / 2);
            const double least = glm::length(way + when * motion);
            if (!(least < speed * h)) {
                continue;
            }
            // The pass turns the pair by about its pull, times the time that it lasts, over its speed.
            Interpreter<double> law(*bodies.pairLaw(), parameters);
            law.run(StateVector{least * least, network.masses[first], network.masses[second]}, 0);
            const double pull = std::abs(law.output(law::Scale) * law.output(law::Weight)) * least *
                                (1 + network.masses[first] / network.masses[second]);
            if (!(2 * pull * least < 0.05 * speed * speed)) {
                return ClosePass{first, second, time + when, least};
            }
        }
    }
    return std::nullopt;
}

} // namespace driftlab
