#pragma once

#include "core/code/code_tree.h"
#include "core/code/name_roles.h"
#include "core/rule/state.h"

namespace driftlab {

constexpr qsizetype longestCode = 32'768; ///< In characters.

/// What a name in the code was taken to be.
struct TranslatedName {
    QString name;
    NameRole role;
    QString inRule; ///< Empty if the rule has no need of it.
    bool isKept = false;
};

/// Somebody's update code as a rule. If there are problems, the rule is empty.
struct Translation {
    QString rule;
    /// The same, with all its memory started as the method needs, whatever the code starts it as.
    QString wellStarted;
    /// Its lines, with their places in the code for spans. Memory starts here as if the code had been
    /// running, so that a poor start does not hide what the step does.
    Rule settled;
    std::vector<TranslatedName> names;
    std::vector<CodeProblem> problems;
    std::vector<CodePlace> wholeDivisions;
    QStringList faults; ///< Sentences on lines that do not do what they seem to.
    QStringList notes;  ///< What was assumed.

    std::map<QString, std::optional<double>>
        constants;                  ///< By their names in the rule, with the code's values.
    std::optional<Vector> position; ///< This and the next two, if the code gives them.
    std::optional<Vector> velocity;
    std::optional<double> step;
    int dimension = 1;
    bool hasOwnForce = true;
    bool pilesUp = false;       ///< Its force is added to that of the step before.
    bool keepsPosition = false; ///< It moves by an earlier position, and not by a velocity.

    /// The code's first name for that, or empty.
    [[nodiscard]] QString nameOf(NameRole::Kind kind) const;
};

/// It never runs the code. One that leaves its force to the scene is given that scene's dimension, if it can
/// be. Throws InputError for code past the limit.
Translation translate(const QString& code, const NameRoles& chosen = {}, int sceneDimension = 1);

} // namespace driftlab
