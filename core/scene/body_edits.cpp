#include "core/scene/body_edits.h"

#include "core/base/numbers.h"
#include "core/base/words.h"
#include "core/scene/groups.h"

namespace driftlab {
namespace {

constexpr int mostWrittenOut = 4096;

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

} // namespace

std::optional<std::size_t> groupOf(const BodiesSetup& setup, int body) {
    Q_ASSERT(body >= 0 && body < setup.count());
    std::optional<std::size_t> group;
    for (qint64 end = std::ssize(setup.bodies); body >= end; end += setup.groups[*group].count) {
        group = group ? *group + 1 : 0;
    }
    return group;
}

BodySetup& listedBody(BodiesSetup& setup, const Network& network, int body) {
    // The network has the groups' links first, in their order.
    for (auto link = network.links.begin(); body >= std::ssize(setup.bodies);
         setup.groups.erase(setup.groups.begin())) {
        const GroupSetup& group = setup.groups.front();
        if (group.count > mostWrittenOut) {
            throw SceneError({SceneError::Section::Group, "count"},
                             Tr::tr("single bodies can be edited only in groups of up to %1")
                                 .arg(countText(mostWrittenOut)));
        }
        for (int i = 0; i < group.count; ++i) {
            const auto index = static_cast<int>(setup.bodies.size());
            const State start = bodyOf(network.start, index, network.dimension);
            setup.bodies.push_back({{}, network.masses[index], start.x, start.v, network.isPinned[index]});
        }
        for (const auto end = link + linksIn(group); link != end; ++link) {
            setup.links.push_back(
                {link->first, link->second, link->stiffness, link->restLength, link->damping});
        }
    }
    return setup.bodies[body];
}

void moveBody(BodiesSetup& setup, const Network& network, int body, const Vector& position) {
    const std::optional<std::size_t> index = groupOf(setup, body);
    if (GroupSetup* group = index ? &setup.groups[*index] : nullptr;
        group != nullptr && group->shape != GroupSetup::Shape::Chain) {
        group->position += position - bodyOf(network.start, body, network.dimension).x;
    } else {
        listedBody(setup, network, body).position = position;
    }
}

void pinBody(BodiesSetup& setup, const Network& network, int body, bool isPinned) {
    BodySetup& own = listedBody(setup, network, body);
    own.isPinned = isPinned;
    own.velocity = isPinned ? Vector(0) : own.velocity;
}

void addBody(BodiesSetup& setup, const Network& network, const Vector& position) {
    const double mass = network.masses[setup.selected.value_or(network.firstFree())];
    setup.selected = static_cast<int>(setup.bodies.size());
    renumber(setup, *setup.selected, 1);
    setup.bodies.push_back({.mass = mass, .position = position});
}

void deleteBody(BodiesSetup& setup, const Network& network, int body) {
    if (network.count() == 1) {
        throw SceneError({SceneError::Section::Body, "name"}, Tr::tr("the last body cannot be deleted"));
    }
    listedBody(setup, network, body);
    setup.bodies.erase(setup.bodies.begin() + body);
    std::erase_if(setup.links,
                  [body](const LinkSetup& link) { return link.first == body || link.second == body; });
    setup.centre = setup.centre == body ? std::nullopt : setup.centre;
    renumber(setup, body, -1);
    if (setup.selected >= body) {
        setup.selected = std::max(0, *setup.selected - 1);
    }
}

bool areLinked(const Network& network, int first, int second) {
    return std::ranges::any_of(network.links, [&](const Link& link) { return joins(link, first, second); });
}

void toggleLink(BodiesSetup& setup, const Network& network, int first, int second) {
    const auto isBetween = [&](const LinkSetup& link) { return joins(link, first, second); };
    if (!areLinked(network, first, second)) {
        const Link model = network.links.empty() ? Link() : network.links.back();
        setup.links.push_back({first, second, model.stiffness, std::nullopt, model.damping});
    } else if (std::erase_if(setup.links, isBetween) == 0) {
        listedBody(setup, network, first);
        std::erase_if(setup.links, isBetween);
    }
}

} // namespace driftlab
