#pragma once

#include "core/code/name_roles.h"

namespace driftlab {

/// Puts the lines of a step into the names of the rule language.
class Renaming {
public:
    explicit Renaming(NameRoles roles);

    /// What stands for a name. One that only the setup reads is given a role here.
    Expression formulaFor(const QString& name);
    Expression renamed(const Expression& formula);

    /// Without the lines that set the step or the time, and with those that bring in the scene's force.
    Rule renamed(const Rule& step);

    [[nodiscard]] const NameRoles& roles() const { return roles_; }
    /// The code's name for each constant, by the rule's.
    [[nodiscard]] std::map<QString, QString> constants() const;

private:
    QString freshName(const QString& wanted);
    [[nodiscard]] Expression mass() const;
    Expression forceAt(const Expression& call);
    void addLine(Rule& lines, const Statement& line);
    Rule sceneForces();

    NameRoles roles_;
    std::map<QString, Expression> formulas_;
    QStringList taken_;
    bool isTimeAdvanced_ = false;
};

} // namespace driftlab
