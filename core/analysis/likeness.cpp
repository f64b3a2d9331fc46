#include "core/analysis/likeness.h"

#include "core/analysis/test_bed.h"
#include "core/base/words.h"
#include "core/language/parser.h"
#include "core/numerics/method.h"

namespace driftlab {
namespace {

using Velocity = Likeness::Velocity;

/// Up to three of its numbers.
Vector valueOf(const Layout::Field& field, const StateVector& state) {
    return toVector({state.begin() + field.first, state.begin() + field.first + field.size});
}

/// What has held in every trial so far.
struct Match {
    std::array<bool, 3> velocities{true, true, true}; ///< By Velocity.
    Velocity velocity = Velocity::Other;
    bool sharesMemory = true; ///< The method keeps something that the rule holds too.
};

/// Runs both for a few steps, since memory shows only after the first. Returns whether their positions agree.
bool tryFrom(const State& start, double time, MethodRunner& own, MethodRunner& stock, Match& match) {
    const double h = own.h();
    StateVector mine = own.start(start, time);
    StateVector theirs = stock.start(start, time);
    for (int step = 0; step < 3; ++step) {
        const StateVector earlier = std::exchange(theirs, stock.step(theirs, time + step * h));
        mine = own.step(mine, time + step * h);
        const State expected = stock.layout().motionOf(theirs);
        const auto [x, v, rest] = own.layout().motionOf(mine);
        const double allowed = 1e-11 * (distance(expected, {}) + distance(start, {}));
        if (!std::isfinite(allowed)) {
            break;
        }
        const auto isNear = [&](const Vector& a, const Vector& b) { return glm::distance(a, b) <= allowed; };
        if (!isNear(x, expected.x)) {
            return false;
        }
        const Vector next = stock.layout().motionOf(stock.step(theirs, time + (step + 1) * h)).x;
        const std::array velocities{expected.v, (x - stock.layout().motionOf(earlier).x) / h, (next - x) / h};
        for (std::size_t i = 0; i < velocities.size(); ++i) {
            match.velocities.at(i) = match.velocities.at(i) && isNear(v, velocities.at(i));
        }
        match.sharesMemory =
            match.sharesMemory &&
            std::ranges::any_of(stock.layout().fieldsOf(Layout::Role::Memory), [&](const auto& kept) {
                return std::ranges::any_of(own.layout().fields(), [&](const auto& held) {
                    return held.role != Layout::Role::Position &&
                           (isNear(valueOf(held, mine), valueOf(kept, theirs)) ||
                            (held.name == u'v' && isNear(v, valueOf(kept, earlier))));
                });
            });
    }
    return true;
}

std::optional<Match> matchOn(const Experiment& bed, const Method& method) {
    // No bed has links, so only its lines tell a rule that projects from one that does not.
    if (!method.runsOn(bed.dynamics()) || calls(parseRule(method.ruleFor(bed.dynamics())), "project") !=
                                              calls(bed.panes()[0].rule, "project")) {
        return std::nullopt;
    }
    const CompiledMethod compiled = compileRule(parseRule(method.ruleFor(bed.dynamics())), bed.dynamics());
    Match match;
    // Two step lengths, so that a rule with a number in place of h is not taken for one that uses it.
    for (const double h : {0.13, 0.047}) {
        MethodRunner own(bed.panes()[0].compiled, bed.parameters(), h);
        MethodRunner stock(compiled, bed.parameters(), h);
        // States of all sizes and signs, so that a wall or a cap in the rule shows.
        for (int probe = 1; probe <= 48; ++probe) {
            const double size = std::pow(1.2, probe - 6);
            State state{.rest = bed.scene().system.initial.rest};
            for (int i = 0; i < bed.dynamics().dimension; ++i) {
                state.x[i] = size * std::cos(2.4 * probe + 1.7 * i);
                state.v[i] = size * std::sin(1.1 * probe + 2.3 * i);
            }
            // A rule may start in a way of its own. If it has the method's velocities, it must have them at
            // any time.
            if (!tryFrom(state, 0, own, stock, match) ||
                (match.velocities[0] && !tryFrom(state, size, own, stock, match))) {
                return std::nullopt;
            }
        }
    }
    match.velocity =
        static_cast<Velocity>(std::ranges::find(match.velocities, true) - match.velocities.begin());
    return match;
}

QString slipIn(const CompiledMethod& method) {
    const std::vector<Register>& outputs = method.advance.outputs;
    const auto isUnchanged = [&](const Layout::Field& field) {
        return outputs[field.first] == input::state + field.first;
    };
    for (const Layout::Field& field : method.layout.fieldsOf(Layout::Role::Memory)) {
        if (isUnchanged(field)) {
            return Tr::tr("%1 is kept, but no line changes it.").arg(quoted(field.name));
        }
        if (outputs[field.first] == outputs[0]) {
            return Tr::tr("%1 is set after `x` has moved, so it is no earlier position.")
                .arg(quoted(field.name));
        }
    }
    return method.layout.has(Layout::Role::Memory) && isUnchanged(*method.layout.find(u"v"))
               ? Tr::tr("No line sets `v`, which the energy and the order need.")
               : QString();
}

Scene driven(const Experiment& spring) {
    Scene scene = defaultScene("custom");
    scene.system.formulas["acceleration"] = "-x*(2 + sin(t))";
    scene.system.formulas["potential"].clear();
    scene.system.dimension = spring.dynamics().dimension;
    scene.panes = spring.scene().panes;
    return scene;
}

bool differsOn(const Scene& scene, const Method& method) {
    try {
        return matchOn(*compile(scene), method).value_or(Match()).velocity != Velocity::Same;
    } catch (const SceneError&) {
        return true; // A dearer force can take a long rule past the limit of operations.
    }
}

} // namespace

QString Likeness::sentence() const {
    return (identity() + u' ' + QString(slip).remove(u'`')).trimmed();
}

QString Likeness::identity() const {
    if (method.isEmpty()) {
        return Tr::tr("This is none of the stock methods.");
    }
    const QString name = translated(methodById(method).name);
    switch (velocity) {
    case Velocity::HalfStepBehind: return Tr::tr("This is %1, with v half a step behind.").arg(name);
    case Velocity::HalfStepAhead: return Tr::tr("This is %1, with v half a step ahead.").arg(name);
    case Velocity::Other: return Tr::tr("This has the positions of %1, but not its velocities.").arg(name);
    case Velocity::Same: break;
    }
    if (!onlyOn.isEmpty()) {
        return (onlyOn == u"spring" ? Tr::tr("On the unit spring, this is %1.")
                                    : Tr::tr("On its own system, this is %1."))
            .arg(name);
    }
    if (differsWithDrag || differsWhenDriven) {
        const QString timeOrBoth = differsWithDrag ? Tr::tr("velocity and time") : Tr::tr("time");
        return Tr::tr("This is %1, for forces that ignore %2.")
            .arg(name, differsWhenDriven ? timeOrBoth : Tr::tr("velocity"));
    }
    return Tr::tr("This is %1.").arg(name);
}

Likeness likenessOn(const Experiment& bed) {
    const Pane& pane = bed.panes()[0];
    const ExperimentPtr spring = bed.system().id == u"orbit" && pane.compiled.forceEvaluations > 0
                                     ? testBed(pane.source, "spring")
                                     : nullptr;
    // Several methods may take the same steps. The likeliest is the same under more forces, and keeps the
    // same things.
    std::optional<std::pair<std::tuple<Velocity, int, bool>, Likeness>> best;
    for (const Method& method : methods()) {
        const std::optional<Match> match = matchOn(bed, method);
        if (!match) {
            continue;
        }
        Likeness likeness{
            .method = method.id, .velocity = match->velocity, .onlyOn = spring ? QString() : bed.system().id};
        if (spring && match->velocity == Velocity::Same) {
            likeness.differsWithDrag = differsOn(withDrag(*spring), method);
            likeness.differsWhenDriven = differsOn(driven(*spring), method);
        }
        const std::tuple doubt(match->velocity,
                               int{likeness.differsWithDrag} + int{likeness.differsWhenDriven},
                               !match->sharesMemory);
        if (!best || doubt < best->first) {
            best = {doubt, likeness};
        }
    }
    Likeness likeness = best ? best->second : Likeness();
    likeness.slip = !best || likeness.velocity == Velocity::Other ? slipIn(pane.compiled) : QString();
    return likeness;
}

Likeness likenessOf(const QString& rule, const Scene* home) {
    return likenessOn(*referenceProblemFor(rule, home));
}

} // namespace driftlab
