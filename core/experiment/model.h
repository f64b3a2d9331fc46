#pragma once

#include "core/experiment/observable.h"
#include "core/numerics/eigenvalues.h"
#include "core/reference/solution.h"
#include "core/scene/system_form.h"

namespace driftlab {

struct Pane;
struct Sample;

/// What the window calls the energy, or what stands for it.
struct EnergyWords {
    QString symbol; ///< Empty if it has none.
    QString change;
    QString readout; ///< With %1 for the error.
    QString errorTitle;
    QString logErrorTitle;
    QString meanTitle;
    QString spreadTitle;
    QString absence; ///< Why there is no chart of it.
};

/// A column of `simulate`'s table, from the motion of the first free element and what was observed of it.
struct CsvColumn {
    QString name;
    std::function<double(const State&, const Sample&)> value;
};

/// One kind of system. Everything else asks it what it has, and never which it is. It keeps no state, so
/// threads share it.
class Model : public SystemForm {
public:
    /// The true motion. Throws SceneError for a start from which there is none.
    [[nodiscard]] virtual std::unique_ptr<Solution> solve(const System& system, const Scene& scene) const = 0;
    /// Throws SceneError for such a start too, and takes no time.
    virtual void checkStart(const System& /*system*/, const Scene& /*scene*/) const {}

    /// By default, the energy, amplitude and position of one element, and the scene's plots.
    [[nodiscard]] virtual std::vector<Observable> observables(const Experiment& experiment) const;
    /// The ids of the two charts that it opens with.
    [[nodiscard]] virtual QStringList usualCharts(const Experiment& experiment) const;
    [[nodiscard]] virtual EnergyWords energyWords() const = 0;
    [[nodiscard]] virtual std::vector<CsvColumn> columns(const Experiment& experiment) const = 0;

    // These size the errors of the energy; see EnergyScale.

    /// An element's share of the potential energy.
    [[nodiscard]] virtual Program potential(const Experiment& experiment) const;
    [[nodiscard]] virtual double kineticEnergy(const Experiment& experiment, const State& state) const;
    /// The greatest in the opening of the true motion. Nothing if it would take too long to tell.
    [[nodiscard]] virtual std::optional<double> kineticPeak(const Experiment& experiment) const;
    /// The share of its terms within which the energy counts as 0.
    [[nodiscard]] virtual double energyRoundOff() const { return 1e-12; }

    // These find what is wrong with a pane. The sentences are empty if nothing is.

    /// Whether its coupling keeps its digits in float32, at a state.
    [[nodiscard]] virtual bool couplesInFloat32(const Experiment& /*experiment*/,
                                                const State& /*state*/) const {
        return true;
    }
    /// The rates λ that limit a step at a state.
    [[nodiscard]] virtual std::vector<Eigenvalue> eigenvalues(const Experiment& experiment,
                                                              const State& state, double time) const;
    /// Why a pane's step cannot follow the motion.
    [[nodiscard]] virtual QString stepWarning(const Experiment& /*experiment*/, std::size_t /*pane*/) const {
        return {};
    }
    /// What a pane is about to run into, in the frame after a state.
    [[nodiscard]] virtual QString watch(const Experiment& /*experiment*/, const Pane& /*pane*/,
                                        const State& /*state*/, double /*time*/) const {
        return {};
    }
};

/// core/models/registry.cpp defines it.
const Model& modelOf(const System& system);

} // namespace driftlab
