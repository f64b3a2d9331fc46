#include "core/models/bodies/body_edits.h"

#include "core/base/words.h"

namespace driftlab {
namespace {

template <typename AnyLink>
bool joins(const AnyLink& link, int first, int second) {
    return std::minmax(link.first, link.second) == std::minmax(first, second);
}

/// Those from `first` on move up or down.
void renumber(BodiesSetup& setup, int first, int change) {
    for (LinkSetup& link : setup.links) {
        link.first += link.first >= first ? change : 0;
        link.second += link.second >= first ? change : 0;
    }
    if (setup.centre >= first) {
        setup.centre = *setup.centre + change;
    }
}

bool isListed(const BodiesSetup& setup, int body) {
    return body < std::ssize(setup.bodies);
}

/// The place of a group's body in the pattern, which also counts those that are deleted.
int placeInPattern(const BodiesSetup& setup, int body) {
    const std::size_t group = groupOf(setup, body).value();
    int place = body - static_cast<int>(setup.bodies.size());
    for (const GroupSetup& earlier : std::span(setup.groups).first(group)) {
        place -= earlier.bodyCount();
    }
    for (const MemberSetup& member : setup.groups[group].members) {
        place += member.isDeleted && member.index <= place ? 1 : 0;
    }
    return place;
}

/// It is made if the body has none yet.
MemberSetup& memberOf(BodiesSetup& setup, int body) {
    const int index = placeInPattern(setup, body);
    std::vector<MemberSetup>& members = setup.groups[*groupOf(setup, body)].members;
    const auto found = std::ranges::lower_bound(members, index, {}, &MemberSetup::index);
    return found != members.end() && found->index == index ? *found : *members.insert(found, {index});
}

/// The network has them before those that are listed.
std::span<const Link> linksOfGroups(const BodiesSetup& setup, const Network& network) {
    return std::span(network.links).first(network.links.size() - setup.links.size());
}

void cutLink(BodiesSetup& setup, const Link& link) {
    setup.groups[*groupOf(setup, link.first)].cuts.emplace_back(placeInPattern(setup, link.first),
                                                                placeInPattern(setup, link.second));
}

} // namespace

std::optional<std::size_t> groupOf(const BodiesSetup& setup, int body) {
    Q_ASSERT(body >= 0 && body < setup.count());
    std::optional<std::size_t> group;
    for (qint64 end = std::ssize(setup.bodies); body >= end; end += setup.groups[*group].bodyCount()) {
        group = group ? *group + 1 : 0;
    }
    return group;
}

void setMass(BodiesSetup& setup, int body, double mass) {
    if (isListed(setup, body)) {
        setup.bodies[body].mass = mass;
    } else {
        memberOf(setup, body).mass = mass;
    }
}

void setPosition(BodiesSetup& setup, int body, const Vector& position) {
    if (isListed(setup, body)) {
        setup.bodies[body].position = position;
    } else {
        memberOf(setup, body).position = position;
    }
}

void setVelocity(BodiesSetup& setup, const Network& network, int body, const Vector& velocity) {
    if (network.isPinned[body] && velocity != Vector(0)) {
        throw SceneError(SceneError::inList("body", 0, "velocity"),
                         Tr::tr("a pinned body cannot have a velocity"));
    }
    if (isListed(setup, body)) {
        setup.bodies[body].velocity = velocity;
    } else {
        memberOf(setup, body).velocity = velocity;
    }
}

void moveBody(BodiesSetup& setup, const Network& network, int body, const Vector& position) {
    const std::optional<std::size_t> index = groupOf(setup, body);
    if (!index || setup.groups[*index].shape == GroupSetup::Shape::Chain) {
        setPosition(setup, body, position);
        return;
    }
    const Vector way = position - bodyOf(network.start, body, network.dimension).x;
    setup.groups[*index].position += way;
    for (MemberSetup& member : setup.groups[*index].members) {
        if (member.position) {
            *member.position += way;
        }
    }
}

void pinBody(BodiesSetup& setup, const Network& network, int body, bool isPinned) {
    if (isPinned == network.isPinned[body]) {
        return;
    }
    if (isListed(setup, body)) {
        setup.bodies[body].isPinned = isPinned;
        setup.bodies[body].velocity = Vector(0);
        return;
    }
    MemberSetup& member = memberOf(setup, body);
    member.isPinned = isPinned;
    member.velocity.reset();
}

void addBody(BodiesSetup& setup, const Network& network, const Vector& position) {
    const double mass = network.masses[setup.selected.value_or(network.firstFree())];
    setup.selected = static_cast<int>(setup.bodies.size());
    renumber(setup, *setup.selected, 1);
    setup.bodies.push_back({.mass = mass, .position = position});
}

void deleteBody(BodiesSetup& setup, const Network& network, int body) {
    if (network.count() == 1) {
        throw SceneError(SceneError::inList("body", 0, "name"), Tr::tr("the last body cannot be deleted"));
    }
    if (isListed(setup, body)) {
        setup.bodies.erase(setup.bodies.begin() + body);
    } else {
        MemberSetup& member = memberOf(setup, body);
        member = {.index = member.index, .isDeleted = true};
        std::erase_if(setup.groups, [](const GroupSetup& group) { return group.bodyCount() == 0; });
    }
    std::erase_if(setup.links,
                  [body](const LinkSetup& link) { return link.first == body || link.second == body; });
    setup.centre = setup.centre == body ? std::nullopt : setup.centre;
    renumber(setup, body, -1);
    if (setup.selected >= body) {
        setup.selected = std::max(0, *setup.selected - 1);
    }
}

void resizeGroup(BodiesSetup& setup, std::size_t group, int count) {
    Q_ASSERT(setup.links.empty() && setup.groups.at(group).rows == 1);
    GroupSetup& own = setup.groups[group];
    own.count = count;
    std::erase_if(own.members, [count](const MemberSetup& member) { return member.index >= count; });
    std::erase_if(own.cuts, [count](const auto& cut) { return std::max(cut.first, cut.second) >= count; });
    for (std::optional<int>* body : {&setup.selected, &setup.centre}) {
        if (*body >= setup.count()) {
            body->reset();
        }
    }
}

bool areLinked(const Network& network, int first, int second) {
    return std::ranges::any_of(network.links, [&](const Link& link) { return joins(link, first, second); });
}

void toggleLink(BodiesSetup& setup, const Network& network, int first, int second) {
    if (!areLinked(network, first, second)) {
        const Link model = network.links.empty() ? Link() : network.links.back();
        setup.links.push_back({first, second, model.stiffness, std::nullopt, model.damping});
        return;
    }
    for (const Link& link : linksOfGroups(setup, network)) {
        if (joins(link, first, second)) {
            cutLink(setup, link);
        }
    }
    std::erase_if(setup.links, [&](const LinkSetup& link) { return joins(link, first, second); });
}

void listLinksAt(BodiesSetup& setup, const Network& network, int body) {
    for (const Link& link : linksOfGroups(setup, network)) {
        if (link.first == body || link.second == body) {
            cutLink(setup, link);
            setup.links.push_back({link.first, link.second, link.stiffness, link.restLength, link.damping});
        }
    }
}

} // namespace driftlab
