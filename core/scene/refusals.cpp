#include "core/scene/refusals.h"

#include "core/base/words.h"

namespace driftlab {
namespace {

SceneError::Place placeOf(Feature feature, std::size_t pane) {
    using Section = SceneError::Section;
    switch (feature) {
    case Feature::Walls: return {Section::System, "wall"};
    case Feature::HugeStep: return {Section::Top, "huge_step"};
    case Feature::Swarm: return {Section::Top, "swarm"};
    default: Q_ASSERT(feature == Feature::Tolerance);
    }
    return {Section::Pane, "tolerance", pane};
}

} // namespace

std::vector<Refusal> refusals() {
    const QString choosesItsSteps =
        Tr::tr("a pane with a tolerance chooses its own steps, so a game loop or a "
               "huge step cannot choose them too");
    const QString tooLargeForSwarm = Tr::tr("a swarm is for a few bodies, at most %3 in the plane, because "
                                            "each copy has to fit in %1 numbers and %2 "
                                            "operations; memory and a tolerance leave room for fewer")
                                         .arg(maxStateSize)
                                         .arg(maxUnrolledOperations)
                                         .arg(maxStateSize / 4);
    return {
        {Feature::Walls, Feature::NoVelocity,
         Tr::tr("a wall reverses a velocity, and first-order equations have none")},
        {Feature::Walls, Feature::CurvedSpace,
         Tr::tr("this system's position is made of angles, in which a mirrored velocity would change the "
                "energy, so it takes no walls")},
        {Feature::HugeStep, Feature::GameLoop,
         Tr::tr("a game loop chooses the steps, so in the clock laboratory a stall takes the place of a huge "
                "step")},
        {Feature::Tolerance, Feature::GameLoop, choosesItsSteps},
        {Feature::Tolerance, Feature::HugeStep, choosesItsSteps},
        {Feature::Tolerance, Feature::Memory,
         Tr::tr("a method with memory cannot have a tolerance, because its memory suits only steps of one "
                "length")},
        {Feature::Tolerance, Feature::ManyElements,
         Tr::tr("a tolerance is for up to %1 bodies, because all of them would take the steps that the "
                "closest pair needs")
             .arg(fewElements)},
        {Feature::Swarm, Feature::LargeStep, tooLargeForSwarm},
    };
}

Features featuresOf(const Scene& scene, const System& system, std::size_t pane) {
    const Layout layout = system.dynamics(scene.system.dimension).layout;
    const PaneSetup& setup = scene.panes.at(pane);
    Features features;
    for (const auto& [feature, isThere] : std::initializer_list<std::pair<Feature, bool>>{
             {Feature::Walls, !scene.system.walls.empty()},
             {Feature::HugeStep, scene.hugeStep.has_value()},
             {Feature::GameLoop, setup.loop.has_value()},
             {Feature::Tolerance, setup.tolerance.has_value()},
             {Feature::Swarm, scene.swarm.has_value()},
             {Feature::NoVelocity, !layout.has(Layout::Role::Velocity)},
             {Feature::CurvedSpace, system.kinetic.names().contains("x")},
             {Feature::ManyElements, layout.elements() > fewElements},
             {Feature::LargeStep, layout.wholeSize() > maxStateSize}}) {
        if (isThere) {
            features.insert(feature);
        }
    }
    return features;
}

std::optional<Refusal> refusalOf(const Features& features) {
    // Most scenes have nothing to refuse, and the reasons take time to translate.
    if (features.size() < 2) {
        return std::nullopt;
    }
    for (const Refusal& refusal : refusals()) {
        if (features.contains(refusal.refused) && features.contains(refusal.beside)) {
            return refusal;
        }
    }
    return std::nullopt;
}

bool allows(const Scene& scene, const System& system, Feature feature) {
    Features features = featuresOf(scene, system, 0);
    features.insert(feature);
    return !refusalOf(features);
}

void checkCombination(const Features& features, std::size_t pane) {
    if (const std::optional<Refusal> refusal = refusalOf(features)) {
        throw SceneError(placeOf(refusal->refused, pane), refusal->reason);
    }
}

void refuse(Feature refused, Feature beside, std::size_t pane) {
    throw SceneError(placeOf(refused, pane), refusalOf({refused, beside}).value().reason);
}

} // namespace driftlab
