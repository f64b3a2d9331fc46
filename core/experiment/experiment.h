#pragma once

#include "core/base/lazy.h"
#include "core/compiler/compiler.h"
#include "core/experiment/energy_scale.h"
#include "core/experiment/forecast.h"
#include "core/experiment/model.h"
#include "core/experiment/pane.h"
#include "core/numerics/stability.h"
#include "core/reference/solution.h"
#include "core/scene/plots.h"
#include "core/schedule/step_schedule.h"

namespace driftlab {

/// A scene that has been checked and compiled. It never changes, so threads share it. Making one runs
/// nothing.
class Experiment {
public:
    /// The outputs of `formulas()`.
    enum Formula : std::uint8_t { Kinetic, Potential, Amplitude };

    /// Throws SceneError.
    explicit Experiment(Scene scene);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const System& system() const { return system_; }
    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] const Dynamics& dynamics() const { return dynamics_; }
    [[nodiscard]] const std::vector<Pane>& panes() const { return panes_; }
    /// The first pane's. All of them are of one kind.
    [[nodiscard]] const StepSchedule& schedule() const { return panes_.front().schedule; }
    [[nodiscard]] const std::vector<double>& parameters() const { return parameters_; }
    [[nodiscard]] const Program& formulas() const { return formulas_; }
    [[nodiscard]] const std::vector<Program>& plots() const { return plots_; }
    [[nodiscard]] const std::vector<Observable>& observables() const { return observables_; }
    /// One of those that every model has: "energy", "amplitude" or "position".
    [[nodiscard]] const Observable& observable(const QString& id) const;
    /// The programs of the observables in turn: of those of the selected element, and of those that are
    /// summed.
    [[nodiscard]] const Program& elementProgram() const { return elementProgram_; }
    [[nodiscard]] const Program& summedProgram() const { return summedProgram_; }
    /// The system's, and then the scene's.
    [[nodiscard]] const std::vector<CompiledDrawing>& drawings() const { return drawings_; }
    /// Without outputs if the scene has no Poincaré section.
    [[nodiscard]] const Program& section() const { return section_; }

    [[nodiscard]] const Elements& elements() const { return system_.elements; }
    [[nodiscard]] State selectedIn(const State& state) const {
        return dynamics_.layout.elementOf(state, elements().selected);
    }
    /// Its elements are too many to follow one by one.
    [[nodiscard]] bool isCrowded() const { return dynamics_.layout.elements() > fewElements; }
    /// See Coupling.
    [[nodiscard]] bool isCostly() const { return dynamics_.coupling && dynamics_.coupling->isCostly(); }
    /// About what the states of all panes at one frame take.
    [[nodiscard]] qint64 frameBytes() const;

    /// A pane's title, with its substeps when another pane has the same title.
    [[nodiscard]] QString distinctTitle(std::size_t pane) const;

    [[nodiscard]] bool hasErrorControl() const {
        return std::ranges::any_of(panes_, [](const Pane& pane) { return pane.control.has_value(); });
    }
    /// Why the energy is not to be trusted, or empty.
    [[nodiscard]] const QString& warning() const { return warning_; }

    /// The longest life of a swarm's particle, or 0 if they never die.
    [[nodiscard]] double lifetime() const;

    // The rest takes trial runs, which are made when they are first needed.

    /// Makes them all. The worker calls it, so that the window's thread has none to wait for.
    void analyse() const;
    [[nodiscard]] bool isAnalysed() const { return isAnalysed_; }
    /// Whether anything has needed the true motion yet.
    [[nodiscard]] bool isSolved() const { return solution_.isKnown(); }

    [[nodiscard]] const Solution& solution() const;
    [[nodiscard]] const std::vector<State>& outline() const;
    /// The largest that the state is along that outline.
    [[nodiscard]] double motionSize() const;
    /// "exact", or "reference" where the true motion is itself computed in steps.
    [[nodiscard]] QString truthName() const;
    /// NaN for a costly system, whose energy only a device works out.
    [[nodiscard]] double initialEnergy() const;
    /// The scene's precision, or if it leaves that open, float64 where float32 would not do.
    [[nodiscard]] PrecisionChoice precision() const;
    [[nodiscard]] const EnergyScale& energyScale() const;
    [[nodiscard]] const Forecast& forecast(std::size_t pane) const;
    /// Of one of `panes()`.
    [[nodiscard]] const Forecast& forecast(const Pane& pane) const { return forecast(&pane - panes_.data()); }
    /// Why a pane's steps cannot follow the motion, or empty.
    [[nodiscard]] const QString& warningOf(std::size_t pane) const;

private:
    void addPanes();

    Scene scene_;
    System system_;
    const Model& model_;
    Dynamics dynamics_;
    std::vector<double> parameters_;
    std::vector<Pane> panes_;
    Program formulas_;
    std::vector<Program> plots_;
    std::vector<Observable> observables_;
    Program elementProgram_;
    Program summedProgram_;
    Program section_;
    std::vector<CompiledDrawing> drawings_;
    QString warning_;

    mutable std::atomic<bool> isAnalysed_ = false;
    Lazy<std::unique_ptr<Solution>> solution_;
    Lazy<std::vector<State>> outline_;
    Lazy<double> initialEnergy_;
    Lazy<double> motionSize_;
    std::array<Lazy<Forecast>, maxPanes> forecasts_;
    Lazy<bool> fitsFloat32_;
    Lazy<EnergyScale> energyScale_;
    std::array<Lazy<QString>, maxPanes> paneWarnings_;
};

using ExperimentPtr = std::shared_ptr<const Experiment>;

inline ExperimentPtr compile(Scene scene) {
    return std::make_shared<const Experiment>(std::move(scene));
}

} // namespace driftlab
