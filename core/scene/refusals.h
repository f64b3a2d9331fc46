#pragma once

#include "core/scene/scene.h"
#include "core/systems/system.h"
#include <set>

namespace driftlab {

/// What a scene can have that does not go with everything else.
enum class Feature : std::uint8_t {
    Walls,
    HugeStep,
    GameLoop,
    Tolerance,
    Swarm,
    Memory,       ///< The method keeps something from step to step.
    NoVelocity,   ///< The motion is not split into positions and velocities.
    CurvedSpace,  ///< The kinetic energy depends on the position, as it does where that is made of angles.
    ManyElements, ///< More than `fewElements`.
    LargeStep,    ///< The step of all elements together is more than one thread can take.
};
using Features = std::set<Feature>;

/// Two features that cannot be combined, and why.
struct Refusal {
    Feature refused;
    Feature beside;
    QString reason;
};

/// All of them. Every combination that is not here runs.
std::vector<Refusal> refusals();

/// Those of a pane that show before anything is compiled.
Features featuresOf(const Scene& scene, const System& system, std::size_t pane);

/// Nothing if they go together.
std::optional<Refusal> refusalOf(const Features& features);
/// Whether a feature could be added to the first pane of a scene.
bool allows(const Scene& scene, const System& system, Feature feature);
/// Both throw SceneError. The second is for a refusal that shows only as a pane is compiled.
void checkCombination(const Features& features, std::size_t pane);
[[noreturn]] void refuse(Feature refused, Feature beside, std::size_t pane);

} // namespace driftlab
