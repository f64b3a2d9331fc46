#include "core/analysis/test_bed.h"

#include "core/language/parser.h"

namespace driftlab {

ExperimentPtr testBed(const QString& rule, const QString& kind) {
    Scene scene = defaultScene(kind);
    scene.panes = {{.rule = rule}};
    if (kind == u"orbit") {
        scene.system.initial = {{0.4, 0, 0}, {0, 2, 0}};
    }
    for (; scene.system.dimension <= systemById(kind).mostDimensions; ++scene.system.dimension) {
        try {
            return compile(scene);
        } catch (const SceneError&) {
            continue;
        }
    }
    return {};
}

ExperimentPtr referenceProblemFor(const QString& rule, const Scene* home) {
    ExperimentPtr orbit = testBed(rule, "orbit");
    if (orbit && orbit->panes()[0].compiled.forceEvaluations > 0) {
        return orbit;
    }
    for (const ExperimentPtr& bed : {testBed(rule, "spring"), orbit, testBed(rule, "pendulum")}) {
        if (bed) {
            return bed;
        }
    }
    Scene scene = home != nullptr ? *home : defaultScene();
    if (home == nullptr) {
        compileRule(parseRule(rule), systemById("spring").dynamics(1));
    }
    scene.panes = {{.rule = rule}};
    return compile(scene);
}

Scene withDrag(const Experiment& spring) {
    Scene scene = spring.scene();
    scene.system.parameters.at("damping") = 0.7;
    return scene;
}

} // namespace driftlab
