#pragma once

#include "core/compiler/state.h"
#include "core/scene/scene.h"
#include <QStringList>
#include <optional>
#include <vector>

namespace driftlab {

struct BodySetup {
    QString name;
    double mass = 1;
    Vector position{0};
    Vector velocity{0};
    bool isPinned = false;

    bool operator==(const BodySetup&) const = default;
};

struct LinkSetup {
    int first = 0; ///< Bodies count from 0: those that are listed, and then those of each group.
    int second = 0;
    double stiffness = 1;
    std::optional<double> restLength; ///< With none, the distance at the start.
    double damping = 0;

    bool operator==(const LinkSetup&) const = default;
};

/// How one body of a group differs from the group's pattern.
struct MemberSetup {
    int index = 0; ///< Its place in the pattern, from 0.
    std::optional<double> mass;
    std::optional<Vector> position;
    std::optional<Vector> velocity;
    std::optional<bool> isPinned;
    bool isDeleted = false;

    bool operator==(const MemberSetup&) const = default;
};

/// Many bodies in a pattern.
struct GroupSetup {
    enum class Shape : std::uint8_t { Chain, Sheet, Cluster, Disc };
    /// Of a chain, or of a sheet's first row.
    enum class Pins : std::uint8_t { None, First, Ends, Edge };

    Shape shape = Shape::Chain;
    int count = 16;
    std::uint32_t seed = 1;
    Vector position{0}; ///< Of the first body, or of the centre.
    Vector velocity{0};
    double mass = 1; ///< Of each body in a chain or sheet, and of a whole cluster or disc.
    double radius = 1;

    // Of a chain or sheet.
    Vector along{1, 0, 0};  ///< From the first body to the end of the first row.
    Vector across{0, 1, 0}; ///< From the first row to the last.
    int rows = 1;
    double stiffness = 1;
    double damping = 0;
    Pins pins = Pins::None;

    std::vector<MemberSetup> members;      ///< Those that differ from the pattern, in its order.
    std::vector<std::pair<int, int>> cuts; ///< The links that it lacks, by places in the pattern.

    bool operator==(const GroupSetup&) const = default;

    /// Less those that are deleted.
    [[nodiscard]] int bodyCount() const {
        return count - static_cast<int>(std::ranges::count(members, true, &MemberSetup::isDeleted));
    }
    [[nodiscard]] bool isLinked() const { return shape <= Shape::Sheet; }
    /// As files spell them, in the order of the enumeration.
    static QStringList shapeIds() { return {"chain", "sheet", "cluster", "disc"}; }
};

/// Bodies that act on one another, by the formulas `pair_potential` and `link_potential`.
struct BodiesSetup {

    std::vector<BodySetup> bodies;
    std::vector<GroupSetup> groups;
    std::vector<LinkSetup> links;
    /// The body that charts, the inspector and the camera look at. With none, it is the first that is free,
    /// and the camera follows the centre of mass.
    std::optional<int> selected;
    std::optional<int> centre; ///< The body that pictures are drawn relative to, if any.

    bool operator==(const BodiesSetup&) const = default;

    [[nodiscard]] qint64 count() const {
        qint64 sum = std::ssize(bodies);
        for (const GroupSetup& group : groups) {
            sum += group.bodyCount();
        }
        return sum;
    }
    /// Drops the components beyond a dimension.
    void setDimension(int dimension) {
        for (int i = dimension; i < 3; ++i) {
            for (BodySetup& body : bodies) {
                body.position[i] = body.velocity[i] = 0;
            }
            for (GroupSetup& group : groups) {
                group.position[i] = group.velocity[i] = group.along[i] = 0;
                for (MemberSetup& member : group.members) {
                    for (std::optional<Vector>* vector : {&member.position, &member.velocity}) {
                        if (*vector) {
                            (**vector)[i] = 0;
                        }
                    }
                }
                // A sheet that lay flat hangs down instead.
                if (const double width = group.rows > 1 ? std::exchange(group.across[i], 0) : 0;
                    group.across == Vector(0) && i == 2) {
                    group.across.y = -std::abs(width);
                }
            }
        }
    }

    static QString usualLinkPotential() { return "k*(r - rest)^2/2"; }
};

inline BodiesSetup& bodiesIn(SystemSetup& setup) {
    return setup.own.as<BodiesSetup>();
}

inline const BodiesSetup& bodiesIn(const SystemSetup& setup) {
    return setup.own.as<BodiesSetup>();
}

} // namespace driftlab
