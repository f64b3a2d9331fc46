#include "app/editing/laboratory_rows.h"

#include "app/editing/key_rows.h"
#include "core/base/words.h"
#include "core/scene/scene_keys.h"

#include <QBoxLayout>

namespace driftlab {
namespace {

SwarmSetup rememberedSwarm(const Document& document) {
    const SystemSetup& system = document.scene().system;
    // Spreads suit only the start that they were chosen for.
    const Scene* earlier = document.earlier([&](const Scene& scene) {
        return scene.swarm && scene.system.kind == system.kind &&
               scene.system.dimension == system.dimension && scene.system.initial == system.initial;
    });
    return (earlier != nullptr ? earlier->swarm : std::nullopt).value_or(defaultSwarm(document.scene()));
}

/// A scene whose frames and loops are those to use with the clock laboratory on, or off.
Scene rememberedTiming(const Document& document, bool hasLoops) {
    const QString& kind = document.scene().system.kind;
    if (const Scene* earlier = document.earlier([&](const Scene& scene) {
            return scene.panes[0].loop.has_value() == hasLoops && scene.system.kind == kind;
        })) {
        return *earlier;
    }
    Scene usual = defaultScene(kind);
    if (hasLoops) {
        // Wall time passes at its true rate, in frames fine enough to show an accumulator filling.
        usual.framesPerSecond = 720;
        usual.frame = 1 / usual.framesPerSecond;
        usual.panes = {{.loop = LoopSetup()}};
    }
    return usual;
}

QString capOf(const Scene& scene) {
    return systemById(scene.system.kind).parameterWith(Parameter::Role::Cap);
}

bool isCapped(const Scene& scene) {
    const auto cap = scene.system.parameters.find(capOf(scene));
    return cap != scene.system.parameters.end() && cap->second > 0;
}

double rememberedCap(const Document& document) {
    const Scene* earlier = document.earlier(isCapped);
    return (earlier != nullptr ? *earlier : defaultScene(document.scene().system.kind))
        .system.parameters.at(capOf(document.scene()));
}

} // namespace

void addSwarmRows(QVBoxLayout& column, Document& document) {
    const Dynamics& dynamics = document.experiment()->dynamics();
    Keys<SwarmSetup> keys = swarmKeys();
    QStringList leftOut;
    if (!dynamics.hasVelocity() || dynamics.layout.elements() > 1) {
        leftOut << "shape";
    }
    if (!dynamics.hasVelocity()) {
        leftOut << "velocity_spread";
        std::ranges::find(keys, "position_spread", &KeyInfo::name)->label = Tr::tr("Spread");
    }
    addKeyRows(
        column, document, keys, [](auto& scene) { return scene.swarm ? &*scene.swarm : nullptr; }, leftOut);
}

void addLoopRows(QVBoxLayout& column, Document& document, std::size_t pane) {
    const LoopSetup::Kind kind = document.scene().panes.at(pane).loop.value().kind;
    QStringList leftOut;
    if (kind != LoopSetup::Kind::Capped) {
        leftOut << "max_elapsed" << "max_steps" << "backlog";
    }
    if (kind == LoopSetup::Kind::Variable) {
        leftOut << "step" << "interpolate";
    }
    const auto loopIn = [pane](auto& scene) {
        return pane < scene.panes.size() && scene.panes[pane].loop ? &*scene.panes[pane].loop : nullptr;
    };
    addKeyRows(column, document, loopKeys(), loopIn, leftOut);
}

Setting swarmSwitch(const Document& document) {
    return {"swarm", Tr::tr("Swarm"), [](const Scene& scene) { return scene.swarm ? 1 : 0; },
            [&document](Scene& scene, double isOn) {
                scene.swarm = isOn != 0 ? std::optional(rememberedSwarm(document)) : std::nullopt;
            }};
}

Setting clockLabSwitch(const Document& document) {
    return {"loop", Tr::tr("Clock laboratory"),
            [](const Scene& scene) { return scene.panes[0].loop ? 1 : 0; },
            [&document](Scene& scene, double isOn) {
                const Scene timing = rememberedTiming(document, isOn != 0);
                scene.frame = timing.frame;
                scene.framesPerSecond = timing.framesPerSecond;
                scene.restartEvery = timing.restartEvery;
                scene.hugeStep = timing.hugeStep;
                for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
                    scene.panes[pane].loop = timing.panes[std::min(pane, timing.panes.size() - 1)].loop;
                }
            }};
}

Setting speedCapSwitch(const Document& document) {
    return {"cap", Tr::tr("Cap the speed"), [](const Scene& scene) { return isCapped(scene) ? 1 : 0; },
            [&document](Scene& scene, double isOn) {
                scene.system.parameters.at(capOf(scene)) = isOn != 0 ? rememberedCap(document) : 0;
            }};
}

} // namespace driftlab
