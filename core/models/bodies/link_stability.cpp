#include "core/models/bodies/link_stability.h"
#include "core/base/words.h"
#include "core/models/bodies/bodies.h"
#include "core/systems/system.h"

namespace driftlab {

// By Gershgorin's theorem, ω² is at most the largest sum, over a link and its neighbours, of stiffness over
// mass times the cosine between them. That is exact for one link, and nearly so for a straight rope.
std::optional<StiffestLink> findStiffestLink(const Bodies& bodies, std::span<const double> parameters) {
    const Network& network = bodies.network();
    const LinkOrder& order = bodies.topology().linkOrder();
    Interpreter<double> law(bodies.linkLaw(), parameters);
    std::vector<std::pair<Vector, double>> ends; // The direction, and the stiffness over the body's mass.
    for (const Link& link : order.atBodies) {
        const Vector way = bodyOf(network.start, link.second, network.dimension).x -
                           bodyOf(network.start, link.first, network.dimension).x;
        const auto pullAt = [&](double r) {
            law.run(StateVector{r * r, network.masses[link.first], network.masses[link.second],
                                link.stiffness, link.restLength},
                    0);
            return law.output(law::Scale) * law.output(law::Weight) * r;
        };
        const double length = glm::length(way);
        ends.emplace_back(way / length, std::max(0.0, (pullAt(1.0001 * length) - pullAt(0.9999 * length)) /
                                                          (0.0002 * length)));
    }

    std::optional<StiffestLink> stiffest;
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const Link& link = order.atBodies[end];
        StiffestLink own{link};
        for (const int body : {link.first, link.second}) {
            for (int other = order.bodyStarts[body];
                 other < order.bodyStarts[body + 1] && !network.isPinned[body]; ++other) {
                const double cosine = std::abs(glm::dot(ends[end].first, ends[other].first));
                own.omega += cosine * ends[other].second;
                own.dampingRate += cosine * order.atBodies[other].damping / network.masses[body];
            }
        }
        own.omega = std::sqrt(own.omega);
        if (own.omega > (stiffest ? 1.000001 * stiffest->omega : 0)) {
            stiffest = own;
        }
    }
    return stiffest;
}

QString linkWarning(const Bodies& bodies, const StiffestLink& stiffest, const Pane& pane) {
    if (calls(pane.rule, "project")) {
        return {};
    }
    const System& spring = systemById("spring");
    std::optional<Stability> stability;
    try {
        stability = measureStability(
            compileRule(pane.rule, spring.dynamics(1)),
            spring.valuesOf(
                {{"k", stiffest.omega * stiffest.omega}, {"mass", 1}, {"damping", stiffest.dampingRate}}),
            stiffest.omega, pane.schedule.longestInterval(), pane.substeps);
    } catch (const RuleError&) {
        return {};
    }
    const Network& network = bodies.network();
    return stability && stability->isAlarming()
               ? Tr::tr("The stiffest link joins bodies %1 and %2.")
                         .arg(network.nameOf(stiffest.link.first), network.nameOf(stiffest.link.second)) +
                     u' ' + stability->warning(pane.schedule.jitter() > 0)
               : QString();
}

} // namespace driftlab
