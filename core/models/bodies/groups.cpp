#include "core/models/bodies/groups.h"
#include "core/base/counter_rng.h"
#include <map>
#include <numbers>
#include <set>

namespace driftlab {

namespace {

Vector anyDirection(CounterRng& random, int dimension) {
    const double angle = 2 * std::numbers::pi * random.fraction();
    const double height = dimension == 3 ? random.signedFraction() : 0;
    const double reach = std::sqrt(1 - height * height);
    return dimension == 1 ? Vector(std::copysign(1, std::cos(angle)), 0, 0)
                          : Vector(reach * std::cos(angle), reach * std::sin(angle), height);
}

/// A cluster is Plummer's sphere, with a core of a third of its radius. A disc's density falls by e in a
/// quarter of its radius.
Vector offsetOf(const GroupSetup& group, int index, int dimension) {
    CounterRng random(group.seed, index);
    const bool isDisc = group.shape == GroupSetup::Shape::Disc;
    // It is drawn first. After a rejected radius, the next numbers may be another body's first ones.
    const Vector direction = anyDirection(random, isDisc ? std::min(dimension, 2) : dimension);
    double radius = 2;
    while (radius > 1) {
        const double first = random.fraction();
        radius = isDisc ? -std::log(first * random.fraction()) / 4
                        : 1 / (3 * std::sqrt(std::pow(first, -2.0 / 3) - 1));
    }
    Vector offset = radius * direction;
    if (isDisc && dimension == 3) {
        offset.z = 0.02 * random.signedFraction();
    }
    return group.radius * offset;
}

/// A sheet is linked along its rows and columns, and across both diagonals of each square.
void addGrid(Network& network, const GroupSetup& group) {
    const int first = network.count();
    const int columns = group.count / group.rows;
    const auto placeOf = [&](int column, int row) {
        return group.position + group.along * (column / (columns - 1.0)) +
               group.across * (row / std::max(group.rows - 1.0, 1.0));
    };
    for (int index = 0; index < group.count; ++index) {
        const int column = index % columns;
        const int row = index / columns;
        using Pins = GroupSetup::Pins;
        const bool isPinned =
            row == 0 && (group.pins == Pins::Edge || (group.pins != Pins::None && column == 0) ||
                         (group.pins == Pins::Ends && column == columns - 1));
        network.add({placeOf(column, row), isPinned ? Vector(0) : group.velocity}, group.mass, isPinned);
        for (const auto& [right, down] : {std::pair(-1, 0), {0, -1}, {-1, -1}, {1, -1}}) {
            if (column + right >= 0 && column + right < columns && row + down >= 0) {
                network.links.push_back(
                    {first + index + right + down * columns, first + index, group.stiffness,
                     glm::distance(placeOf(column + right, row + down), placeOf(column, row)),
                     group.damping});
            }
        }
    }
    if (group.rows > 1) {
        network.sheets.push_back({first, columns, group.rows});
    }
}

/// A sheet with a hole or a tear is drawn as its links. `numbers` has −1 for a body that is deleted.
std::vector<Network::Sheet> wholeSheets(const Network& network, const std::vector<int>& numbers,
                                        const std::set<std::pair<int, int>>& cuts) {
    std::vector<Network::Sheet> sheets;
    for (const Network::Sheet& sheet : network.sheets) {
        const int last = sheet.first + sheet.columns * sheet.rows - 1;
        const bool isTorn = std::ranges::any_of(
            cuts, [&](const auto& cut) { return cut.first >= sheet.first && cut.first <= last; });
        if (!isTorn &&
            std::ranges::count(numbers.begin() + sheet.first, numbers.begin() + last + 1, -1) == 0) {
            sheets.push_back({numbers[sheet.first], sheet.columns, sheet.rows});
        }
    }
    return sheets;
}

} // namespace

qint64 linksIn(const GroupSetup& group) {
    const qint64 rows = group.rows;
    const qint64 columns = group.count / rows;
    return group.isLinked() ? rows * (columns - 1) + (rows - 1) * (3 * columns - 2) : 0;
}

bool areNeighbours(const GroupSetup& group, int first, int second) {
    const int columns = std::max(1, group.count / group.rows);
    return std::max(std::abs(first % columns - second % columns),
                    std::abs(first / columns - second / columns)) == 1;
}

void addGroup(Network& network, const GroupSetup& group) {
    if (group.isLinked()) {
        addGrid(network, group);
        return;
    }
    for (int index = 0; index < group.count; ++index) {
        network.add({group.position + offsetOf(group, index, network.dimension), group.velocity},
                    group.mass / group.count, false);
    }
}

void setOrbiting(Network& network, const GroupSetup& group, int first,
                 const std::function<Vector(const Vector&)>& pullAt) {
    constexpr int rings = 16;
    constexpr int probes = 12;
    const bool isDisc = group.shape == GroupSetup::Shape::Disc;
    const int dimension = network.dimension;
    // The median, since a probe may land beside a body.
    std::array<double, rings + 2> speeds{};
    for (int ring = 1; ring <= rings + 1; ++ring) {
        const double radius = group.radius * ring / rings;
        std::array<double, probes> pulls{};
        CounterRng random(0, ring);
        for (double& pull : pulls) {
            const Vector outward = anyDirection(random, isDisc ? std::min(dimension, 2) : dimension);
            pull = -glm::dot(pullAt(group.position + radius * outward), outward);
            pull = std::isfinite(pull) ? pull : 0;
        }
        std::ranges::sort(pulls);
        speeds.at(ring) = std::sqrt(std::max(0.0, radius * (pulls[probes / 2 - 1] + pulls[probes / 2]) / 2));
    }

    std::vector<Vector> velocities;
    Vector mean(0);
    for (int index = 0; index < group.count; ++index) {
        const Vector offset = bodyOf(network.start, first + index, dimension).x - group.position;
        const double ring = std::min<double>(glm::length(offset) / group.radius * rings, rings);
        const auto inner = static_cast<std::size_t>(ring);
        CounterRng random(~group.seed, index);
        const Vector heading = isDisc && dimension > 1 ? glm::normalize(Vector(-offset.y, offset.x, 0))
                                                       : anyDirection(random, dimension);
        mean += velocities.emplace_back(
                    std::lerp(speeds.at(inner), speeds.at(inner + 1), ring - std::floor(ring)) * heading) /
                static_cast<double>(group.count);
    }
    for (int index = 0; index < group.count; ++index) {
        for (int i = 0; i < dimension; ++i) {
            network.start.at((2 * (first + index) + 1) * dimension + i, dimension) +=
                velocities[index][i] - mean[i];
        }
    }
}

void applyChanges(Network& network, const BodiesSetup& setup) {
    std::map<int, const MemberSetup*> members;
    std::set<std::pair<int, int>> cuts;
    auto first = static_cast<int>(setup.bodies.size());
    for (const GroupSetup& group : setup.groups) {
        for (const MemberSetup& member : group.members) {
            members[first + member.index] = &member;
        }
        for (const auto& [one, other] : group.cuts) {
            cuts.emplace(first + std::min(one, other), first + std::max(one, other));
        }
        first += group.count;
    }
    if (members.empty() && cuts.empty()) {
        return;
    }

    Network changed{.dimension = network.dimension, .names = network.names};
    const MemberSetup unchanged;
    std::vector<int> numbers; // Of each body afterwards, or −1.
    for (int body = 0; body < network.count(); ++body) {
        const MemberSetup& member = members.contains(body) ? *members.at(body) : unchanged;
        numbers.push_back(member.isDeleted ? -1 : changed.count());
        if (!member.isDeleted) {
            const State start = bodyOf(network.start, body, network.dimension);
            const bool isPinned = member.isPinned.value_or(network.isPinned[body]);
            changed.add(
                {member.position.value_or(start.x), isPinned ? Vector(0) : member.velocity.value_or(start.v)},
                member.mass.value_or(network.masses[body]), isPinned);
        }
    }
    for (Link link : network.links) {
        const bool isCut =
            cuts.contains({std::min(link.first, link.second), std::max(link.first, link.second)});
        link.first = numbers[link.first];
        link.second = numbers[link.second];
        if (!isCut && link.first >= 0 && link.second >= 0) {
            changed.links.push_back(link);
        }
    }
    changed.sheets = wholeSheets(network, numbers, cuts);
    network = std::move(changed);
}

} // namespace driftlab
