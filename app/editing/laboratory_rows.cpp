#include "app/editing/laboratory_rows.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

#include <QBoxLayout>

namespace driftlab {
namespace {

constexpr qint64 largestSeed = std::numeric_limits<std::uint32_t>::max();

template <typename Value>
Value converted(const QString& name, double value) {
    if constexpr (std::is_same_v<Value, double>) {
        return value;
    } else {
        return static_cast<Value>(wholeNumber(name, value, 0, name == u"count" ? maxParticles : largestSeed));
    }
}

template <typename Value>
double numberOf(Value value) {
    if constexpr (std::is_enum_v<Value>) {
        return static_cast<int>(value);
    } else {
        return static_cast<double>(value);
    }
}

template <typename Value>
Setting ofSwarm(const QString& name, const QString& label, Value SwarmSetup::* member) {
    return {name, label,
            [member](const Scene& scene) { return numberOf(scene.swarm.value_or(SwarmSetup()).*member); },
            [name, member](Scene& scene, double value) {
                scene.swarm.value().*member = converted<Value>(name, value);
            }};
}

template <typename Value>
Setting ofLoop(std::size_t pane, const QString& name, const QString& label, Value LoopSetup::* member) {
    return {name, label,
            [pane, member](const Scene& scene) {
                return numberOf(scene.panes.at(pane).loop.value_or(LoopSetup()).*member);
            },
            [pane, name, member](Scene& scene, double value) {
                scene.panes.at(pane).loop.value().*member = converted<Value>(name, value);
            }};
}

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
    const bool hasVelocity = document.experiment()->dynamics().hasVelocity();
    if (hasVelocity && document.experiment()->dynamics().layout.elements() == 1) {
        column.addWidget(makeChoiceRow(document, ofSwarm("shape", Tr::tr("Shape"), &SwarmSetup::shape),
                                       {Tr::tr("Cloud"), Tr::tr("Ring"), Tr::tr("Phase-space patch")}));
    }
    Setting count = ofSwarm("count", Tr::tr("Particles"), &SwarmSetup::count);
    count.zeroText = Tr::tr("auto");
    count.characters = 9;
    for (const Setting& setting :
         {count,
          ofSwarm("position_spread", hasVelocity ? Tr::tr("Spread in x") : Tr::tr("Spread"),
                  &SwarmSetup::positionSpread),
          ofSwarm("velocity_spread", Tr::tr("Spread in v"), &SwarmSetup::velocitySpread),
          ofSwarm("seed", Tr::tr("Seed"), &SwarmSetup::seed)}) {
        if (hasVelocity || setting.name != u"velocity_spread") {
            column.addWidget(new ParameterRow(document, setting));
        }
    }
}

void addLoopRows(QVBoxLayout& column, Document& document, std::size_t pane) {
    const auto add = [&](const QString& name, const QString& label, auto member, const QString& hint) {
        auto* row = new ParameterRow(document, ofLoop(pane, name, label, member));
        row->setToolTip(hint);
        column.addWidget(row);
    };
    const LoopSetup::Kind kind = document.scene().panes.at(pane).loop.value().kind;
    column.addWidget(
        makeChoiceRow(document, ofLoop(pane, "kind", Tr::tr("Game loop"), &LoopSetup::kind),
                      {Tr::tr("Variable step"), Tr::tr("Fixed step"), Tr::tr("Fixed step, capped")}));
    if (kind != LoopSetup::Kind::Variable) {
        add("step", Tr::tr("Step, s"), &LoopSetup::step, Tr::tr("You can type 1/120."));
    }
    if (kind == LoopSetup::Kind::Capped) {
        add("max_elapsed", Tr::tr("Clamp, s"), &LoopSetup::maxElapsed,
            Tr::tr("A longer frame counts as this long; 0 is no clamp."));
        add("max_steps", Tr::tr("Cap, steps"), &LoopSetup::maxSteps,
            Tr::tr("The most steps in one displayed frame."));
        column.addWidget(makeFlagRow(
            document, ofLoop(pane, "backlog", Tr::tr("Keep the backlog"), &LoopSetup::keepsBacklog)));
    }
    if (kind != LoopSetup::Kind::Variable) {
        column.addWidget(makeFlagRow(
            document, ofLoop(pane, "interpolate", Tr::tr("Interpolate"), &LoopSetup::interpolates)));
    }
    add("display_rate", Tr::tr("Display, Hz"), &LoopSetup::displayRate, Tr::tr("Try 30, 60 and 144."));
    add("jitter", Tr::tr("Jitter"), &LoopSetup::jitter,
        Tr::tr("The share of its length by which a frame may come early or late."));
    add("stall", Tr::tr("Stall, s"), &LoopSetup::stall, Tr::tr("One frame takes this much longer."));
    add("stall_at", Tr::tr("Stall at, s"), &LoopSetup::stallAt,
        Tr::tr("The wall time at which that happens."));
    add("step_cost", Tr::tr("Step cost, s"), &LoopSetup::stepCost,
        Tr::tr("The wall time that one step takes."));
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
