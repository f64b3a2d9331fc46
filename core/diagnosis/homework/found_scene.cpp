#include "core/diagnosis/homework/found_scene.h"

#include "core/base/words.h"
#include "core/diagnosis/homework/causes.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace driftlab {
namespace {

/// A pane with the mistake, if a pane can hold it.
std::optional<PaneSetup> mistakenPane(const Explanation& explanation,
                                      const std::map<QString, double>& values) {
    const Candidate& candidate = *explanation.hypothesis.candidate;
    if (candidate.form == nullptr || !candidate.form->acceleration.isEmpty() || candidate.beforeStart) {
        return std::nullopt;
    }
    PaneSetup pane{.rule = candidate.form->rule, .label = Tr::tr("Your program")};
    for (const Mistake::Constant& constant : candidate.mistake->constants) {
        pane.rule.replace(QRegularExpression("\\b" + constant.name + "\\b"),
                          exactText(values.at(constant.name)));
    }
    return pane;
}

/// A scene's walls bounce in a way of their own, which is the nearest that it has to the program's.
void addFloor(SystemSetup& system, const Impact& impact, const std::map<QString, double>& values) {
    Wall floor{.normal = Vector(0), .bounce = std::clamp(values.at("bounce"), 0.0, 1.0)};
    floor.at[impact.axis] = values.at("floor");
    floor.normal[impact.axis] = impact.side;
    if (floor.gapOf(system.initial.x) >= 0) {
        system.walls.push_back(floor);
    }
}

} // namespace

Scene foundScene(const Explanation& explanation, const Recording& recording) {
    const CandidateSystem& system = *explanation.hypothesis.system;
    const Simulation& simulation = explanation.fit.simulation;
    const std::map<QString, double> values = valuesIn(explanation, recording);
    const auto substeps = static_cast<int>(simulation.rows.stride) * simulation.refinement;
    Scene scene = system.scene;
    scene.title = QFileInfo(recording.fileName).fileName();
    scene.system.initial = simulation.start;
    for (const Unknown& constant : system.constants) {
        if (const auto own = scene.system.parameters.find(system.dynamics.parameters[constant.index]);
            own != scene.system.parameters.end()) {
            own->second = std::clamp(constant.in(simulation), constant.least, constant.most);
        }
    }
    if (system.bounce != nullptr) {
        addFloor(scene.system, system.impact, values);
    }
    scene.frame = values.at("h") * static_cast<double>(simulation.rows.stride);
    scene.frames = std::min(simulation.rows.counts->back() + 1, maxFrames);
    const bool isFloat32 = simulation.precision == Precision::Float32 && explanation.isConfirmed &&
                           !explanation.isFloat32Unproven;
    scene.precision = isFloat32 ? PrecisionChoice(Precision::Float32) : PrecisionChoice();
    scene.panes = {{.method = explanation.hypothesis.candidate->name}};
    if (const std::optional<PaneSetup> pane = mistakenPane(explanation, values)) {
        scene.panes.push_back(*pane);
    }
    // Beside it, the last methods of the first lesson show what a better choice would do.
    const QStringList& usual = systemById("spring").methods;
    for (auto method = usual.rbegin(); method != usual.rend() && scene.panes.size() < 3; ++method) {
        if (*method != scene.panes.front().method) {
            scene.panes.push_back({.method = *method});
        }
    }
    for (PaneSetup& pane : scene.panes) {
        pane.substeps = substeps;
    }
    return scene;
}

} // namespace driftlab
