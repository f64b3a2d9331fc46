#include "core/models/bodies/bodies_system.h"
#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/compiler/compiler.h"
#include "core/compiler/interpreter.h"
#include "core/language/parser.h"
#include "core/models/bodies/bodies_keys.h"
#include "core/models/bodies/groups.h"
#include "core/scene/scene_check.h"
#include "core/scene/typed_system.h"
#include <numeric>

namespace driftlab {

namespace {

using Part = SceneError::Section;
using Allowed = Parameter::Allowed;

void checkVector(const SceneError::Place& place, const Vector& vector) {
    for (int i = 0; i < 3; ++i) {
        checkNumber(place, vector[i], Allowed::Any);
    }
}

void checkGroup(const GroupSetup& group, std::size_t index) {
    const auto at = [&](const char* key) { return SceneError::inList("group", index, key); };

    for (const auto& [key, vector] : {std::pair("position", group.position),
                                      {"velocity", group.velocity},
                                      {"along", group.along},
                                      {"across", group.across}}) {
        checkVector(at(key), vector);
    }
    for (const MemberSetup& member : group.members) {
        Q_ASSERT(member.index >= 0 && member.index < group.count);
        checkNumber(at("body"), member.mass.value_or(1), Allowed::Positive);
        checkVector(at("body"), member.position.value_or(Vector(0)));
        checkVector(at("body"), member.velocity.value_or(Vector(0)));
    }
    const bool isSheet = group.shape == GroupSetup::Shape::Sheet;
    if (group.count < 2 ||
        (isSheet && (group.rows < 2 || group.count % group.rows != 0 || group.count < 2 * group.rows))) {
        throw SceneError(at("count"), Tr::tr("`count` is all of a group's bodies: at least 2, and for a "
                                             "sheet, at least 2 in each of 2 or more equal `rows`"));
    }
    checkKeys(keysOf(group), group, at(""));
}

void checkCounts(const BodiesSetup& setup, bool hasPairs) {
    qint64 links = std::ssize(setup.links);
    for (std::size_t i = 0; i < setup.groups.size(); ++i) {
        checkGroup(setup.groups[i], i);
        links += linksIn(setup.groups[i]);
    }
    const SceneError::Place place{Part::System, setup.groups.empty() ? "body" : "group"};
    if (setup.count() == 0) {
        throw SceneError(place, Tr::tr("there are no bodies; add a [[system.body]] or a [[system.group]]"));
    }
    if (hasPairs && setup.count() > maxPairedBodies) {
        throw SceneError(place, Tr::tr("there are %1 bodies, and the limit with a `pair_potential` is %2")
                                    .arg(countText(setup.count()), countText(maxPairedBodies)));
    }
    if (setup.count() > maxBodies) {
        throw SceneError(place, Tr::tr("there are %1 bodies, and the limit is %2")
                                    .arg(countText(setup.count()), countText(maxBodies)));
    }
    if (links > maxLinks) {
        throw SceneError(
            place,
            Tr::tr("there are %1 links, and the limit is %2").arg(countText(links), countText(maxLinks)));
    }
}

/// Of the body or the group that a body comes from.
SceneError::Place placeOf(const BodiesSetup& setup, qint64 body, const QString& key) {
    if (body < std::ssize(setup.bodies)) {
        return SceneError::inList("body", static_cast<std::size_t>(body), key);
    }
    std::size_t group = 0;
    for (body -= std::ssize(setup.bodies); body >= setup.groups[group].bodyCount(); ++group) {
        body -= setup.groups[group].bodyCount();
    }
    return SceneError::inList("group", group, key);
}

void addListed(Network& network, const BodiesSetup& setup) {
    for (const BodySetup& body : setup.bodies) {
        const auto at = [&](const char* key) { return placeOf(setup, network.count(), key); };
        checkNumber(at("mass"), body.mass, Allowed::Positive);
        checkVector(at("position"), body.position);
        checkVector(at("velocity"), body.velocity);
        if (body.isPinned && body.velocity != Vector(0)) {
            throw SceneError(at("velocity"), Tr::tr("a pinned body cannot have a velocity"));
        }
        if (!body.name.isEmpty() && network.names.contains(body.name)) {
            throw SceneError(at("name"), Tr::tr("two bodies have the name %1").arg(quoted(body.name)));
        }
        network.names << body.name;
        network.add({body.position, body.velocity}, body.mass, body.isPinned);
    }
}

void addLinks(Network& network, const BodiesSetup& setup) {
    for (std::size_t i = 0; i < setup.links.size(); ++i) {
        const auto& [first, second, stiffness, restLength, damping] = setup.links[i];
        Q_ASSERT(std::min(first, second) >= 0 && std::max(first, second) < network.count());
        if (first == second) {
            throw SceneError(SceneError::inList("link", i, "between"),
                             Tr::tr("a link cannot join a body to itself"));
        }
        checkKeys(linkKeys(), setup.links[i], SceneError::inList("link", i, {}));
        const double length = glm::distance(bodyOf(network.start, first, network.dimension).x,
                                            bodyOf(network.start, second, network.dimension).x);
        network.links.push_back({first, second, stiffness, restLength.value_or(length), damping});
    }
    std::vector<int> ends(network.count());
    for (const Link& link : network.links) {
        for (const int body : {link.first, link.second}) {
            if (++ends[body] > maxLinksAtBody) {
                throw SceneError({Part::System, "link"},
                                 Tr::tr("body %1 has more than the limit of %2 links")
                                     .arg(network.nameOf(body), QString::number(maxLinksAtBody)));
            }
        }
    }
}

void checkPlaces(const Network& network, const SystemSetup& setup) {
    std::vector<std::tuple<double, double, double, int>> places;
    const std::vector<Wall> walls = unitWalls(setup);
    for (int body = 0; body < network.count(); ++body) {
        const Vector x = bodyOf(network.start, body, network.dimension).x;
        places.emplace_back(x.x, x.y, x.z, body);
        for (std::size_t i = 0; i < walls.size(); ++i) {
            if (walls[i].facing(x).gapOf(x) < -1e-15 * (glm::length(x) + glm::length(walls[i].at))) {
                throw SceneError(
                    SceneError::inList("wall", i, "normal"),
                    Tr::tr("body %1 starts inside wall %2; `normal` points towards the free side")
                        .arg(network.nameOf(body), QString::number(i + 1)));
            }
        }
    }
    std::ranges::sort(places);
    for (std::size_t i = 1; i < places.size(); ++i) {
        const auto& [x, y, z, body] = places[i];
        if (const int other = std::get<3>(places[i - 1]); places[i - 1] == std::tuple(x, y, z, other)) {
            throw SceneError(placeOf(bodiesIn(setup), body, "position"),
                             Tr::tr("bodies %1 and %2 start in the same place, %3")
                                 .arg(network.nameOf(other), network.nameOf(body),
                                      vectorText({x, y, z}, network.dimension, 6)));
        }
    }
}

Program lawOf(const QString& key, const QString& potential, const System& system,
              std::span<const double> parameters) {
    constexpr std::size_t mostInstructions = 300;
    Program law;
    try {
        law = deriveLaw(parseFormula(potential), system.parameterNames(), key == u"link_potential");
    } catch (const RuleError& error) {
        throw formulaError(key, error);
    }
    if (law.instructions.size() > mostInstructions) {
        throw SceneError({Part::System, key},
                         Tr::tr("%1 and its slope take more than the limit of %2 operations")
                             .arg(quoted(key))
                             .arg(mostInstructions));
    }
    Interpreter<double> energy(law, parameters);
    for (const double square : {0.07, 1.3, 40.0}) {
        const double one = energy.step(StateVector{square, 0.7, 1.9, 1.1, 0.8}, 0)[law::Energy];
        if (std::abs(one - energy.step(StateVector{square, 1.9, 0.7, 1.1, 0.8}, 0)[law::Energy]) >
            1e-9 * std::abs(one)) {
            throw SceneError({Part::System, key}, Tr::tr("%1 must stay the same when `m1` and `m2` change "
                                                         "places, because a pair has no first body")
                                                      .arg(quoted(key)));
        }
    }
    return law;
}

/// Each group is held by its own bodies, of which a sample stands for all, by the listed ones and by the
/// field.
void setGroupsOrbiting(Network& network, const BodiesSetup& setup, const std::optional<Program>& pairLaw,
                       const System& system, std::span<const double> parameters) {
    constexpr int sample = 512;
    const Dynamics dynamics = system.dynamics(network.dimension);
    const Program fields = compileComponents({dynamics.acceleration()}, dynamics);
    const Program laws = pairLaw.value_or(Program());
    Interpreter<double> field(fields, parameters);
    Interpreter<double> law(laws, parameters);
    const auto listed = static_cast<int>(setup.bodies.size());
    int first = listed;
    for (const GroupSetup& group : setup.groups) {
        const auto pullOf = [&](int begin, int count, const Vector& point) {
            Vector sum(0);
            const int taken = pairLaw ? std::min(count, sample) : 0;
            for (int body = begin; body < begin + taken; ++body) {
                const Vector way = bodyOf(network.start, body, network.dimension).x - point;
                law.run(StateVector{glm::dot(way, way), network.masses[first], network.masses[body]}, 0);
                sum += law.output(law::Scale) * law.output(law::Weight) * count / taken * way;
            }
            return sum;
        };
        if (!group.isLinked()) {
            setOrbiting(network, group, first, [&](const Vector& point) {
                const StateVector outside = field.step(Layout::vectorOf({point}, network.dimension), 0);
                return toVector({outside.begin(), outside.end()}) + pullOf(0, listed, point) +
                       pullOf(first, group.count, point);
            });
        }
        first += group.count;
    }
}

} // namespace

std::shared_ptr<const Bodies> makeBodies(const SystemSetup& setup, const System& system) {
    const BodiesSetup& own = bodiesIn(setup);
    const QString pairPotential = setup.formulas["pair_potential"];
    const QString linkPotential = setup.formulas["link_potential"];
    checkCounts(own, !pairPotential.trimmed().isEmpty());
    const std::vector<double> parameters = system.valuesOf(setup.parameters);
    const std::optional<Program> pairLaw =
        pairPotential.trimmed().isEmpty()
            ? std::nullopt
            : std::optional(lawOf("pair_potential", pairPotential, system, parameters));
    const Program linkLaw = lawOf("link_potential", linkPotential, system, parameters);

    Network network{.dimension = setup.dimension};
    addListed(network, own);
    for (const GroupSetup& group : own.groups) {
        addGroup(network, group);
    }
    setGroupsOrbiting(network, own, pairLaw, system, parameters);
    applyChanges(network, own);
    addLinks(network, own);
    checkPlaces(network, setup);
    return std::make_shared<const Bodies>(
        std::move(network), pairLaw, linkLaw,
        deriveTension(parseFormula(linkPotential), system.parameterNames()));
}

} // namespace driftlab
