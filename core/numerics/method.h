#pragma once

#include <QStringList>

#include "core/compiler/dynamics.h"
#include "core/scene/scene.h"
#include <optional>
#include <vector>

namespace driftlab {

/// A stock integrator, read from resources/methods/<id>.toml.
struct Method {
    QString id;
    QString name;
    QStringList aliases; ///< Other ids that it answers to.
    QString about;
    QString rule;
    QString firstOrderRule; ///< The same step in `y`, if its own lines show x and v apart and need not.
    qint64 rank = 0;        ///< Its place in lists.
    QString colour; ///< This and the next are names that the window knows. Without them it chooses some.
    QString marker;
    bool explainsTables = true; ///< If not, a table is put down to it only in a scene that has it.

    /// What its file declares, for forces that ignore velocity. Tests measure each; the program never shows
    /// them.
    struct Claims {
        double order = 0;
        double orderWithDrag = 0;
        bool isSymplectic = false;
        bool isReversible = false;
        double stabilityLimit = 0;          ///< In ωh. A file leaves it out if there is none.
        bool isConjugateSymplectic = false; ///< It is a symplectic method in other variables.
        qint64 cost = 0; ///< Force evaluations in a step, once it is under way, on the spring.
    } claims;

    [[nodiscard]] const QString& ruleFor(const Dynamics& dynamics) const {
        return !dynamics.hasVelocity() && !firstOrderRule.isEmpty() ? firstOrderRule : rule;
    }
    [[nodiscard]] bool runsOn(const Dynamics& dynamics) const;
    /// Whether it is also worth offering: one that projects links is another method in disguise without them.
    [[nodiscard]] bool suits(const Dynamics& dynamics) const;
};

const std::vector<Method>& methods();
QStringList methodIds();
/// The id that a name is an alias of, if it is one.
std::optional<QString> methodAliased(const QString& name);

/// Throws InputError for an unknown id.
const Method& methodById(const QString& id);

/// After a change of system to equations, a method that needs x and v gives way to one that does not.
void replaceUnfitMethods(Scene& scene);

} // namespace driftlab
