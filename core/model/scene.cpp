#include "core/model/scene.h"

#include "core/base/words.h"
#include "core/model/system.h"
#include "core/rule/printer.h"

namespace driftlab {

QStringList precisionIds() {
    return {"auto", "f32", "f64"};
}

QString precisionId(PrecisionChoice precision) {
    return precisionIds().at(precision ? 1 + static_cast<int>(*precision) : 0);
}

PrecisionChoice precisionById(const QString& id) {
    const qsizetype index = precisionIds().indexOf(canonicalName(id));
    if (index < 0) {
        throw InputError(
            Tr::tr("the precision %1 is not one of: %2").arg(quoted(id), precisionIds().join(", ")));
    }
    return index == 0 ? PrecisionChoice() : static_cast<Precision>(index - 1);
}

QString precisionName(Precision precision) {
    return precision == Precision::Float32 ? "float32" : "float64";
}

qint64 Scene::frameAt(double time) const {
    const double exact = time / frame;
    return static_cast<qint64>(
        std::clamp(std::ceil(exact * (1 - 1e-13)), 0.0, static_cast<double>(maxFrames)));
}

Scene defaultScene(const QString& kind) {
    const System& system = systemById(kind);
    Scene scene;
    scene.frame = system.frame;
    scene.system = {.kind = system.id, .dimension = system.dimension, .initial = system.initial};
    for (const Parameter& parameter : system.parameters) {
        scene.system.parameters[parameter.name] = parameter.defaultValue;
    }
    if (system.isTyped) {
        scene.system.acceleration = print(system.acceleration);
        scene.system.potential = print(system.potential);
    }
    scene.panes = {{.method = "explicit-euler"}, {.method = "symplectic-euler"}, {.method = "verlet"}};
    return scene;
}

} // namespace driftlab
