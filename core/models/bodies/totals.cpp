#include "core/models/bodies/totals.h"

#include "core/base/words.h"
#include "core/compiler/linear_solve.h"
#include "core/models/bodies/bodies_model.h"

namespace driftlab {

namespace {

/// A total may be 0, so its size is taken from the energy and from the bodies' mass or moment of inertia.
std::function<double(const Experiment&)> sizeWith(double inertia) {
    return [inertia](const Experiment& experiment) {
        const Network& network = bodiesOf(experiment).network();
        const std::optional<double>& energy = experiment.energyScale().divisor;
        return std::sqrt(inertia * (energy ? *energy : kineticEnergyOf(network, network.start)));
    };
}

void addStrains(std::vector<Observable>& totals, const Network& network) {
    totals.push_back({.id = "strain",
                      .title = Tr::tr("Largest strain"),
                      .axisTitle = Tr::tr("strain"),
                      .quantity = Quantity::Strain,
                      .measure =
                          [&network](const State& state) {
                              const Extent strains = strainsOf(network, state);
                              return std::max({0.0, strains.most, -strains.least});
                          },
                      .isPercent = true});
    totals.push_back(
        {.id = "stretch", .quantity = Quantity::Stretch, .measure = [&network](const State& state) {
             const Extent strains = strainsOf(network, state);
             return strains.isEmpty() ? notANumber : std::max(0.0, strains.most);
         }});
}

} // namespace

Program compilePotential(const Experiment& experiment) {
    const Dynamics& dynamics = experiment.dynamics();
    ProgramBuilder builder;
    builder.setCoupling(dynamics.coupling);
    const Value inputs = programInputs();
    const Symbol field(builder,
                       builder.splice(compileFormulas({experiment.system().potential}, dynamics), inputs)[0]);
    const Symbols x = symbolsOf(builder, std::span(inputs).first(dynamics.dimension));
    const Symbol share = field * Symbol(builder, input::mass) + bodiesOf(experiment).potential(builder, x);
    return builder.finish({share.id()}, dynamics.dimension);
}

std::vector<Observable> totalsOf(const Experiment& experiment) {
    using Reduction = Observable::Reduction;
    const Network& network = bodiesOf(experiment).network();
    const int dimension = network.dimension;
    double wholeMass = 0;
    double inertia = 0;
    for (int body = 0; body < network.count(); ++body) {
        wholeMass += network.masses[body];
        inertia += network.masses[body] * std::pow(glm::length(bodyOf(network.start, body, dimension).x), 2);
    }

    ProgramBuilder builder;
    const Value inputs = programInputs();
    const Symbol potential(builder, builder.splice(compilePotential(experiment), inputs)[0]);
    const Symbols x = symbolsOf(builder, std::span(inputs).first(dimension));
    const Symbols v =
        symbolsOf(builder, std::span(inputs).subspan(experiment.dynamics().layout.slotOf(u"v"), dimension));
    Symbols momentum = v;
    for (Symbol& component : momentum) {
        component = Symbol(builder, input::mass) * component;
    }
    const auto turnIn = [&](int first, int second) {
        return x[first] * momentum[second] - x[second] * momentum[first];
    };
    const auto programOf = [&](const Symbols& outputs) {
        return builder.finish(valueOf(outputs), dimension);
    };

    std::vector<Observable> totals{{"energy", Tr::tr("Energy"), Tr::tr("energy E"), Quantity::Energy,
                                    programOf({dotOf(momentum, v) * 0.5 + potential}), Reduction::Sum},
                                   {"momentum",
                                    Tr::tr("Momentum"),
                                    Tr::tr("total"),
                                    Quantity::Momentum,
                                    programOf(momentum),
                                    Reduction::Sum,
                                    {},
                                    false,
                                    sizeWith(wholeMass)}};
    if (dimension > 1) {
        const bool isFlat = dimension == 2;
        totals.push_back(
            {"angular-momentum",
             Tr::tr("Angular momentum"),
             Tr::tr("total"),
             Quantity::AngularMomentum,
             programOf(isFlat ? Symbols{turnIn(0, 1)} : Symbols{turnIn(1, 2), turnIn(2, 0), turnIn(0, 1)}),
             isFlat ? Reduction::Sum : Reduction::LengthOfSum,
             {},
             false,
             sizeWith(inertia)});
    }
    if (!network.links.empty()) {
        addStrains(totals, network);
    }
    return totals;
}

double kineticEnergyOf(const Network& network, const State& state) {
    double kinetic = 0;
    for (int body = 0; body < network.count(); ++body) {
        const Vector v = bodyOf(state, body, network.dimension).v;
        kinetic += glm::dot(network.masses[body] * v, v) / 2;
    }
    return kinetic;
}

Extent strainsOf(const Network& network, const State& state) {
    Extent strains;
    for (const Link& link : network.links) {
        const double length = glm::distance(bodyOf(state, link.first, network.dimension).x,
                                            bodyOf(state, link.second, network.dimension).x);
        if (link.restLength > 0) {
            strains.include(length / link.restLength - 1);
        }
    }
    return strains;
}

} // namespace driftlab
