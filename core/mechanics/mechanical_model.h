#pragma once

#include "core/experiment/model.h"

namespace driftlab {

/// What the models share whose elements have a position and a velocity, and move under an `acceleration` with
/// its `potential`.
class MechanicalModel : public Model {
public:
    [[nodiscard]] QString formulaHint() const final;
    [[nodiscard]] QStringList freeNames(const SystemSetup& setup) const override;
    [[nodiscard]] QStringList reservedNames(const SystemSetup& setup) const final;
    /// The scene goes into other dimensions if the force calls for that, as `vec(a, b)` does for two.
    QString changeFormulas(Scene& scene, const Formulas& typed) const final;
    /// Whether the force at rest is minus the potential's slope. A push that depends on time alone is no
    /// mismatch.
    [[nodiscard]] QString mismatch(const System& system, const SystemSetup& setup) const final;

    [[nodiscard]] EnergyWords energyWords() const final;
    [[nodiscard]] std::vector<CsvColumn> columns(const Experiment& experiment) const final;

protected:
    /// Throws SceneError.
    static void setAcceleration(System& system, const QString& acceleration, int dimension);
    /// Whether a body by itself keeps its energy under a typed force, among the walls.
    [[nodiscard]] bool isConservative(const System& system, const SystemSetup& setup) const;
};

} // namespace driftlab
