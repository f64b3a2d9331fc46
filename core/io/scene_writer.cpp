#include "core/io/scene_writer.h"

#include "core/base/numbers.h"
#include "core/base/toml_table.h"
#include "core/io/scene_reader.h"
#include "core/model/system.h"

namespace driftlab {
namespace {

QString entry(const QString& key, const QString& value) {
    return key + " = " + value + u'\n';
}

QString optionalText(const QString& key, const QString& text) {
    return text.isEmpty() ? QString() : entry(key, tomlString(text));
}

QString real(double value) {
    const QString text = exactText(value);
    return text.contains(u'.') || text.contains(u'e') ? text : text + ".0";
}

QString vector(const Vector& value, int dimension) {
    QStringList components;
    for (int i = 0; i < dimension; ++i) {
        components << real(value[i]);
    }
    return u'[' + components.join(", ") + u']';
}

QString writeSystem(const SystemSetup& system) {
    QString text = "\n[system]\n" + entry("kind", tomlString(system.kind));
    const QString start = entry("position", vector(system.initial.x, system.dimension)) +
                          entry("velocity", vector(system.initial.v, system.dimension));
    if (!systemById(system.kind).isTyped) {
        for (const QString& name : systemById(system.kind).parameterNames()) {
            text += entry(name, real(system.parameters.at(name)));
        }
        return text + start;
    }
    text += entry("acceleration", tomlString(system.acceleration)) +
            optionalText("potential", system.potential) + start;
    text += system.parameters.empty() ? "" : "\n[system.parameters]\n";
    for (const auto& [name, value] : system.parameters) {
        const bool isBare = std::ranges::all_of(name, [](QChar letter) { return letter.unicode() < 128; });
        text += entry(isBare ? name : tomlString(name), real(value));
    }
    return text;
}

} // namespace

QString writeScene(const Scene& scene) {
    QString text = scene.heading.isEmpty() ? QString() : scene.heading + u'\n';
    text += entry("format", QString::number(sceneFormat));
    text += optionalText("title", scene.title);
    text += entry("frame", real(scene.frame));
    text += entry("frames", QString::number(scene.frames));
    text += entry("frames_per_second", exactText(scene.framesPerSecond));
    if (scene.restartEvery > 0) {
        text += entry("restart_every", QString::number(scene.restartEvery));
    }
    text += entry("precision", tomlString(precisionId(scene.precision)));
    text += writeSystem(scene.system);
    for (const PaneSetup& pane : scene.panes) {
        text += "\n[[pane]]\n" + optionalText("label", pane.label) + optionalText("method", pane.method) +
                optionalText("rule", pane.rule) + entry("substeps", QString::number(pane.substeps));
    }
    return text;
}

} // namespace driftlab
