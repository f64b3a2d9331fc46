#pragma once

#include "core/diagnosis/code/reading.h"

namespace driftlab::code {

/// What a name in the code was taken to be.
struct TranslatedName {
    QString name;
    NameRole role;
    QString inRule; ///< Empty if the rule has no need of it.
    bool isKept = false;
};

/// Somebody's step in the rule language, with the system that it is written for.
struct Translation {
    QString rule;       ///< Empty if no rule can hold it, as for several bodies under Verlet.
    QString force;      ///< The acceleration that it holds; empty if it takes the scene's, or is equations.
    QString equations;  ///< For first-order equations, and for more than three positions.
    QString shownForce; ///< Either of those in the code's own names; empty if it would not be recognised.
    std::map<QString, QString>
        ownNames; ///< Of the constants that the code names, by their names in the rule.
    QStringList variables;
    std::vector<TranslatedName> names;
    std::map<QString, std::optional<double>>
        constants;                            ///< By their names in the rule, with the code's values.
    std::vector<std::optional<double>> start; ///< Of the state, where the code gives it.
    int dimension = 1;

    double halfKick = 0; ///< Steps of force that the velocity gets before the first step: 0 or ±½.
    double stagger = 0;  ///< The steps by which the velocity starts ahead of the position.
    QString poorStart; ///< Something that is kept from step to step, and does not start as the method needs.
    QStringList notes; ///< What was assumed.
};

/// The rule is that of `written`, and the force that of `sound`, which is the same code with its faults taken
/// out. Code that leaves its force to the scene is given that scene's dimension, if it can be.
Translation translationOf(const Reading& written, const Reading& sound, int sceneDimension);

/// Of code that is not understood, there are only the names.
std::vector<TranslatedName> namesOf(const Motion& motion);

} // namespace driftlab::code
