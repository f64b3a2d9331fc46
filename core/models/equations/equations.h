#pragma once

#include "core/scene/scene.h"
#include "core/systems/system.h"

namespace driftlab {

struct EquationsSetup {
    QStringList variables; ///< In the order of the state's slots. The first are drawn.

    bool operator==(const EquationsSetup&) const = default;
    void setDimension(int /*dimension*/) {}
};

inline const QStringList& variablesIn(const SystemSetup& setup) {
    return setup.own.as<EquationsSetup>().variables;
}

/// All of these throw SceneError. This one also checks the names.
Rule equationsIn(const QString& source);

/// Arranges the state of a setup's equations, with the `axes` in x. With none, they are its first three
/// variables.
void setVariables(SystemSetup& setup, const std::map<QString, double>& start, QStringList axes);

std::map<QString, double> startOf(const SystemSetup& setup);
/// The names that equations read and do not define.
QStringList namesReadBy(const Rule& equations);

/// Says that the equations do not keep the invariant; empty if they do.
QString invariantMismatch(const System& system, const SystemSetup& setup);

} // namespace driftlab
