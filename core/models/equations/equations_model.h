#pragma once

#include "core/experiment/model.h"

namespace driftlab {

/// First-order equations in a few variables, which the user types.
class EquationsModel final : public Model {
public:
    [[nodiscard]] QStringList keys(const System& stock) const override;
    void setUp(SystemSetup& setup, const System& stock) const override;
    void read(const TomlTable& table, SystemSetup& setup) const override;
    [[nodiscard]] QString write(const SystemSetup& setup, const QString& prefix) const override;
    void complete(System& system, const SystemSetup& setup) const override;
    [[nodiscard]] std::vector<FormulaKey> formulas(const SystemSetup& setup) const override;
    [[nodiscard]] QString formulaHint() const override;
    [[nodiscard]] QStringList freeNames(const SystemSetup& setup) const override;
    [[nodiscard]] QStringList reservedNames(const SystemSetup& setup) const override;
    /// A new variable starts at 1.
    QString changeFormulas(Scene& scene, const Formulas& typed) const override;
    [[nodiscard]] QString mismatch(const System& system, const SystemSetup& setup) const override;

    [[nodiscard]] std::unique_ptr<Solution> solve(const System& system, const Scene& scene) const override;
    [[nodiscard]] std::vector<Observable> observables(const Experiment& experiment) const override;
    [[nodiscard]] EnergyWords energyWords() const override;
    [[nodiscard]] std::vector<CsvColumn> columns(const Experiment& experiment) const override;
    /// A start is often typed to a few digits, so an invariant that is meant to be 0 is well away from it.
    [[nodiscard]] double energyRoundOff() const override { return 1e-6; }
    [[nodiscard]] QString stepWarning(const Experiment& experiment, std::size_t pane) const override;
};

} // namespace driftlab
