#include "core/scene/scene_edits.h"

#include "core/scene/plots.h"
#include "core/scene/typed_system.h"

namespace driftlab {

void changeSystem(Scene& scene, const QString& kind) {
    const Scene fresh = defaultScene(kind);
    scene.system = fresh.system;
    scene.frame = scene.panes.front().loop ? scene.frame : fresh.frame;
    scene.hugeStep.reset();

    scene.timeUnit = {};
    scene.section.clear();
    scene.drawings.clear();

    changeDimension(scene, fresh.system.dimension);
}

void erasePane(Scene& scene, std::size_t pane) {
    Q_ASSERT(pane < scene.panes.size());
    scene.panes.erase(scene.panes.begin() + static_cast<std::ptrdiff_t>(pane));
    std::vector<std::size_t>& accepted = scene.homework.accepted;
    std::erase(accepted, pane);
    for (std::size_t& other : accepted) {
        other -= other > pane ? 1 : 0;
    }
    if (accepted.empty()) {
        accepted = Homework().accepted;
    }
}

void changeDimension(Scene& scene, int dimension) {
    scene.system.setDimension(dimension);
    scene.swarm = scene.swarm ? std::optional(defaultSwarm(scene)) : std::nullopt;
    dropUnfitPlots(scene);
}

} // namespace driftlab
