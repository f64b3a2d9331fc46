#pragma once

#include "core/mechanics/mechanical_model.h"

namespace driftlab {

/// One body, under a stock force or a typed one.
class ParticleModel final : public MechanicalModel {
public:
    [[nodiscard]] QStringList keys(const System& stock) const override;
    void setUp(SystemSetup& setup, const System& stock) const override;
    void read(const TomlTable& table, SystemSetup& setup) const override;
    [[nodiscard]] QString write(const SystemSetup& setup, const QString& prefix) const override;
    void complete(System& system, const SystemSetup& setup) const override;
    [[nodiscard]] std::vector<FormulaKey> formulas(const SystemSetup& setup) const override;

    [[nodiscard]] QString stepWarning(const Experiment& experiment, std::size_t pane) const override;
    [[nodiscard]] std::unique_ptr<Solution> solve(const System& system, const Scene& scene) const override;
    void checkStart(const System& system, const Scene& scene) const override;
};

} // namespace driftlab
