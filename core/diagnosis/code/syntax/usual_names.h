#pragma once

#include <QStringList>

#include <map>
#include <optional>

namespace driftlab::code {

/// What a name in the user's code stands for.
struct NameRole {
    enum class Kind : std::uint8_t {
        Position,
        Velocity,
        Momentum,
        Acceleration, ///< This and the next are the scene's, for code that never works them out.
        Force,
        State, ///< Position and velocity together.
        Step,
        Time,
        Constant,
        Variable, ///< It is memory if it is read before it is written.
    };

    Kind kind = Kind::Variable;
    int axis = -1; ///< If it is one component of a vector.

    bool operator==(const NameRole&) const = default;

    /// As the command line spells it: "velocity", "position.y".
    [[nodiscard]] QString id() const;
    [[nodiscard]] QString title() const;
};

const std::vector<NameRole>& allRoles();

using NameRoles = std::map<QString, NameRole>;
/// Reads "p=position,q=velocity.y". Throws InputError.
NameRoles parseRoles(const QString& list);
/// The role that was chosen for a name, or for the vector that it is a part of.
std::optional<NameRole> chosenFor(const QString& name, const NameRoles& chosen);

/// What programmers usually mean by a name such as `p.vel`, `m_fPosX` or `Time.deltaTime`.
struct UsualRole {
    NameRole role;
    bool isPlain = false; ///< It has no other common meaning, as `r` and `omega` have.
};
UsualRole usualRoleOf(const QString& name);

/// From 0 to 4. It settles which factor of a product is the vector, where the text does not say.
int likenessToVector(const QString& name);

/// The stock systems' name for a constant such as `stiffness` or `m`, or empty.
QString stockConstantFor(const QString& name);

/// Whether it is a name such as `FPS`.
bool isFrameRate(const QString& name);
/// Whether a function of this name is likely to give an acceleration, a force or a rate.
bool soundsLikeForce(const QString& name);

/// The last part of a path, as a name of the rule language.
QString shortName(const QString& name);

} // namespace driftlab::code
