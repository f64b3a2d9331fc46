#pragma once

#include "core/experiment/experiment.h"
#include "core/mechanics/mechanical_model.h"
#include "core/models/bodies/bodies.h"
#include "core/models/bodies/bodies_setup.h"

namespace driftlab {

/// Bodies that act on one another, between all pairs and along links.
class BodiesModel final : public MechanicalModel {
public:
    [[nodiscard]] QStringList keys(const System& stock) const override;
    void setUp(SystemSetup& setup, const System& stock) const override;
    void read(const TomlTable& table, SystemSetup& setup) const override;
    [[nodiscard]] QString write(const SystemSetup& setup, const QString& prefix) const override;
    void complete(System& system, const SystemSetup& setup) const override;
    [[nodiscard]] std::vector<FormulaKey> formulas(const SystemSetup& setup) const override;
    [[nodiscard]] QStringList lists() const override { return {"body", "link", "group"}; }
    [[nodiscard]] QStringList freeNames(const SystemSetup& setup) const override;
    void crowd(SystemSetup& setup, int factor) const override;

    [[nodiscard]] std::unique_ptr<Solution> solve(const System& system, const Scene& scene) const override;
    [[nodiscard]] std::vector<Observable> observables(const Experiment& experiment) const override;
    [[nodiscard]] QStringList usualCharts(const Experiment& experiment) const override;
    [[nodiscard]] Program potential(const Experiment& experiment) const override;
    [[nodiscard]] double kineticEnergy(const Experiment& experiment, const State& state) const override;
    [[nodiscard]] std::optional<double> kineticPeak(const Experiment& experiment) const override;
    [[nodiscard]] bool couplesInFloat32(const Experiment& experiment, const State& state) const override;
    /// Those of the stiffest link, since all would be too many.
    [[nodiscard]] std::vector<Eigenvalue> eigenvalues(const Experiment& experiment, const State& state,
                                                      double time) const override;
    [[nodiscard]] QString stepWarning(const Experiment& experiment, std::size_t pane) const override;
    [[nodiscard]] QString watch(const Experiment& experiment, const Pane& pane, const State& state,
                                double time) const override;
};

/// Both are only for a system of this model.
inline const Bodies& bodiesOf(const System& system) {
    return dynamic_cast<const Bodies&>(*system.coupling);
}

inline const Bodies& bodiesOf(const Experiment& experiment) {
    return bodiesOf(experiment.system());
}

} // namespace driftlab
