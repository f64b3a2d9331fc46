#pragma once

#include "core/experiment/pane.h"
#include "core/methods/stability.h"
#include "core/reference/solution.h"
#include "core/rule/compiler.h"
#include "core/scene/plots.h"
#include "core/schedule/step_schedule.h"

namespace driftlab {

/// A scene that has been checked and compiled. It never changes, so threads share it.
class Experiment {
public:
    /// The outputs of `formulas()`.
    enum Observable : std::uint8_t { Kinetic, Potential, Amplitude };

    /// Throws SceneError.
    explicit Experiment(Scene scene);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const System& system() const { return system_; }
    [[nodiscard]] const Dynamics& dynamics() const { return dynamics_; }
    [[nodiscard]] const std::vector<Pane>& panes() const { return panes_; }
    /// The first pane's. All of them are of one kind.
    [[nodiscard]] const StepSchedule& schedule() const { return panes_.front().schedule; }
    [[nodiscard]] const std::vector<double>& parameters() const { return parameters_; }
    [[nodiscard]] const Program& formulas() const { return formulas_; }
    [[nodiscard]] const Plots& plots() const { return plots_; }
    /// Without outputs if the scene has no Poincaré section.
    [[nodiscard]] const Program& section() const { return section_; }
    [[nodiscard]] const Solution& solution() const { return *solution_; }
    [[nodiscard]] const std::vector<State>& outline() const { return outline_; }

    /// A pane's title, with its substeps when another pane has the same title.
    [[nodiscard]] QString distinctTitle(std::size_t pane) const;

    /// "exact", or "reference" where the true motion is itself computed in steps.
    [[nodiscard]] QString truthName() const;

    [[nodiscard]] bool hasErrorControl() const {
        return std::ranges::any_of(panes_, [](const Pane& pane) { return pane.control.has_value(); });
    }
    /// Why the energy is not to be trusted, or empty.
    [[nodiscard]] const QString& warning() const { return warning_; }

    /// The longest life of a swarm's particle, or 0 if they never die.
    [[nodiscard]] double lifetime() const;
    /// Only the spring has one.
    [[nodiscard]] std::optional<QuadraticForm> energyForm() const;

    [[nodiscard]] double initialEnergy() const { return initialEnergy_; }
    /// What energy errors are relative to; nothing when the start has no energy, and they are absolute.
    [[nodiscard]] std::optional<double> energyScale() const { return energyScale_; }

private:
    void addPanes();
    void analyse(Pane& pane) const;

    Scene scene_;
    System system_;
    Dynamics dynamics_;
    std::vector<double> parameters_;
    std::vector<Pane> panes_;
    Program formulas_;
    Plots plots_;
    Program section_;
    std::unique_ptr<Solution> solution_;
    std::vector<State> outline_;
    QString warning_;
    double initialEnergy_ = 0;
    std::optional<double> energyScale_;
};

using ExperimentPtr = std::shared_ptr<const Experiment>;

inline ExperimentPtr compile(Scene scene) {
    return std::make_shared<const Experiment>(std::move(scene));
}

} // namespace driftlab
