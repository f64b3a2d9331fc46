#include "core/compiler/step_lowering.h"

#include "core/base/words.h"
#include "core/compiler/symbol.h"
#include "core/language/printer.h"

#include <algorithm>
#include <utility>

namespace driftlab {
namespace {

/// Whether the system has changed x or v in this step. It lives in the scope, under a name that no rule can
/// spell.
constexpr const char* disturbed = "(disturbed)";
/// These are there too, so that a branch which is not taken leaves them alone.
constexpr const char* failed = "(failed)";
constexpr const char* extra = "(extra forces)";

/// What a line assigns to `name`, as it would have been a step before the start.
QString likelyStart(const Rule& rule, const Statement& setter, const QString& name) {
    const auto valueIn = [](const Statement& line, const QString& target) {
        return line.values.at(line.targetNames().indexOf(target));
    };
    const Expression value = valueIn(setter, name);
    if (setter.assignment != u'=' || value.names().contains(name)) {
        return "0";
    }
    if (print(value) == u'x') {
        return "x - v*h + accel(x, v)*(h*h/2)";
    }
    for (const Statement& line : rule) {
        if (value.kind == Expression::Kind::Name && value.text != u'v' &&
            line.targetNames().contains(value.text)) {
            return print(valueIn(line, value.text));
        }
    }
    return print(value);
}

Dynamics underRule(Dynamics dynamics, const Rule& rule) {
    dynamics.isProjected = calls(rule, "project");
    return dynamics;
}

} // namespace

StepLowering::StepLowering(ProgramBuilder& builder, const Dynamics& dynamics, const Rule& rule,
                           std::vector<Register> inputs)
    : builder_(builder), dynamics_(underRule(dynamics, rule)), rule_(rule), inputs_(std::move(inputs)),
      lowering_(builder, dynamics_, inputs_), lines_(lowering_, lowering_.scopeOf(rule)),
      start_(startMemory(inputs_)), layout_(dynamics.layout) {
    for (const Statement& line : rule) {
        if (line.kind != Statement::Kind::Keep) {
            continue;
        }
        const QString& name = line.targets[0].text;
        if (name == u'x' || name == u'v' || layout_.namesOf(Layout::Role::Memory).contains(name) ||
            (name == u'y' && callsSlope(rule))) {
            throw RuleError(line.targets[0].span,
                            Tr::tr("%1 is kept from step to step already").arg(quoted(name)));
        }
        if (layout_.fieldsOf(Layout::Role::Memory).size() == maxKeptNames) {
            throw RuleError(line.span,
                            Tr::tr("there are more than the limit of %1 `keep` lines").arg(maxKeptNames));
        }
        const auto first = inputs_.begin() + input::state + layout_.size();
        layout_.add(name, static_cast<int>(start_.at(name).size()), Layout::Role::Memory);
        if (layout_.size() > maxStateSize) {
            throw RuleError(
                line.span,
                Tr::tr("the state and its memory have more than the limit of %1 numbers").arg(maxStateSize));
        }
        lines_.scope[name].assign(first, first + layout_.fields().back().size);
    }
    lines_.scope[disturbed] = lines_.scope[failed] = lines_.scope[extra] = {builder.constant(0)};
}

Scope StepLowering::startMemory(const std::vector<Register>& inputs) const {
    // With a lowering of its own, since these forces are not a step's.
    Lowering lowering(builder_, dynamics_, inputs);
    Scope scope = lowering.scopeOf(rule_);
    for (const Statement& line : rule_) {
        try {
            if (line.kind == Statement::Kind::Keep) {
                lowering.assign(line, scope);
            }
        } catch (const UnknownName& error) {
            if (std::ranges::none_of(rule_, [&](const Statement& other) {
                    return other.targetNames().contains(error.name);
                })) {
                throw;
            }
            throw RuleError(error.span(),
                            Tr::tr("a `keep` line runs before the first step, so it cannot read %1; it can "
                                   "read `x`, `v`, `t`, `h`, parameters and earlier `keep` lines")
                                .arg(quoted(error.name)));
        }
    }
    return scope;
}

std::vector<Register> StepLowering::stateIn(const Scope& scope) const {
    // A slot that no variable has stays 0.
    Value state(layout_.motionSize(), builder_.constant(0));
    Value y = scope.at(dynamics_.hasVelocity() ? "x" : "y");
    if (dynamics_.hasVelocity()) {
        std::ranges::copy(scope.at("v"), std::back_inserter(y));
    }
    const std::vector<int> places = layout_.slotsOfY();
    for (std::size_t i = 0; i < places.size(); ++i) {
        state[places[i]] = y[i];
    }
    for (const Layout::Field& field : layout_.fieldsOf(Layout::Role::Memory)) {
        std::ranges::copy(scope.at(field.name), std::back_inserter(state));
    }
    return state;
}

void StepLowering::execute(const Statement& line) {
    try {
        if (line.kind == Statement::Kind::Solve) {
            solve(line);
        } else if (line.kind == Statement::Kind::Estimate) {
            addEstimate(line);
        } else {
            lines_.execute(line);
        }
    } catch (const UnknownName& error) {
        explain(error, line);
    }
    for (const Layout::Field& field : layout_.fieldsOf(Layout::Role::Memory)) {
        if (std::ssize(lines_.scope.at(field.name)) != field.size) {
            throw RuleError(
                line.span,
                Tr::tr(
                    "%1 must stay a vector or a number, as its `keep` line starts it; `0*v` is the vector 0")
                    .arg(quoted(field.name)));
        }
    }
}

void StepLowering::solve(const Statement& line) {
    for (std::size_t i = 0; i < line.targets.size(); ++i) {
        const QString& name = line.targets[i].text;
        if (lines_.scope.contains(name) && QStringList{"x", "v", "y"}.contains(name) &&
            isAddedIn(line.values[i], name)) {
            throw RuleError(
                line.span,
                Tr::tr("both sides mean the new %1, so it cancels. Solve for a new name, as in `%2`")
                    .arg(quoted(name), "solve next = " + name + " + …"));
        }
    }
    const Lowering::Solved solved = lowering_.solve(line, lines_.scope);
    solved_ = static_cast<const FixedPoint&>(solved);
    lines_.scope[failed] = {(Symbol(builder_, solved.hasFailed) | Symbol(builder_, hasFailed())).id()};
    lines_.scope[extra] = {(Symbol(builder_, extraForces()) +
                            (Symbol(builder_, solved.rounds) - 1.0) * static_cast<double>(solved.forceCalls))
                               .id()};
}

void StepLowering::addEstimate(const Statement& line) {
    for (const Expression& part : line.values) {
        std::ranges::copy(lowering_.lower(part, lines_.scope), std::back_inserter(estimate_));
    }
    if (estimate_.size() > dynamics_.layout.slotsOfY().size()) {
        throw RuleError(line.span, Tr::tr("the estimate has more numbers than the state"));
    }
}

Register StepLowering::hasFailed() const {
    return lines_.scope.at(failed)[0];
}

Register StepLowering::extraForces() const {
    return lines_.scope.at(extra)[0];
}

void StepLowering::explain(const UnknownName& error, const Statement& line) const {
    const auto setter = std::ranges::find_if(
        rule_, [&](const Statement& other) { return other.targetNames().contains(error.name); });
    if (dynamics_.layout.namesOf(Layout::Role::Variable).contains(error.name)) {
        throw RuleError(error.span(), Tr::tr("a rule reaches the variable %1 as %2")
                                          .arg(quoted(error.name), quoted("y." + error.name)));
    }
    if (setter == rule_.end()) {
        const QString advice =
            error.reason().endsWith(u'.')
                ? u' ' + Tr::tr("Set it on an earlier line, or with `keep` if it comes from the last step.")
                : QString();
        throw UnknownName({.text = error.name, .span = error.span()}, error.reason() + advice);
    }
    const auto isForce = [](const Expression& value) { return value.calls("accel") || value.calls("slope"); };
    if (&*setter == &line && std::ranges::all_of(line.values, isForce)) {
        throw RuleError(
            error.span(),
            Tr::tr("%1 is on both sides. To make this line an equation for it, begin it with `solve`")
                .arg(quoted(error.name)));
    }
    if (&*setter > &line && line.kind == Statement::Kind::Solve && setter->kind == Statement::Kind::Solve) {
        throw RuleError(
            error.span(),
            Tr::tr("%1 is solved for only on a later line. Unknowns that need each other share one "
                   "`solve`, as in `solve a, b = …, …`")
                .arg(quoted(error.name)));
    }
    if (&*setter < &line) {
        throw RuleError(error.span(),
                        Tr::tr("%1 is set in only some branches of an `if`; give it a value before that")
                            .arg(quoted(error.name)));
    }
    throw RuleError(
        error.span(),
        Tr::tr("%1 is not known yet. To carry it from step to step it needs a `keep` line, such as `%2`")
            .arg(quoted(error.name), "keep " + error.name + " = " + likelyStart(rule_, *setter, error.name)));
}

void StepLowering::followUp(const Statement& line) {
    if (line.kind != Statement::Kind::Keep &&
        (line.targetNames().contains("v") || (line.targetNames().contains("y") && callsSlope(rule_)))) {
        runSystemLines(dynamics_.afterVelocity);
    }
}

// In a scope of their own, since the rule may have used the same names for other things.
void StepLowering::runSystemLines(const Rule& lines) {
    if (lines.empty()) {
        return;
    }
    LineLowering own(lowering_, lowering_.formulaScope());
    for (const char* name : {"x", "v"}) {
        own.scope[name] = lines_.scope.at(name);
    }
    for (const Statement& line : lines) {
        own.enter(line);
        own.execute(line);
    }
    own.finish();
    Register& flag = lines_.scope.at(disturbed)[0];
    for (const char* name : {"x", "v"}) {
        const Value before = std::exchange(lines_.scope[name], own.scope.at(name));
        for (std::size_t i = 0; i < before.size() && layout_.has(Layout::Role::Memory); ++i) {
            if (const Register after = own.scope.at(name)[i]; after != before[i]) {
                flag = builder_.apply(Operation::Select, builder_.apply(Operation::Equal, before[i], after),
                                      flag, builder_.constant(1));
            }
        }
    }
    lowering_.joinState(lines_.scope);
}

// After a bounce the memory tells of a motion that is over, so it starts afresh.
void StepLowering::finish() {
    lines_.finish();
    const Symbols landed = symbolsOf(builder_, state());
    runSystemLines(dynamics_.afterStep);
    Symbol moved = landed[0].number(0);
    for (int i = 0; i < dynamics_.dimension && !dynamics_.afterStep.empty(); ++i) {
        moved = moved + absolute(Symbol(builder_, state()[i]) - landed[i]);
    }
    intrusion_ = moved.id();
    const Register flag = lines_.scope.at(disturbed)[0];
    if (builder_.constantIn(flag) == 0.0) {
        return;
    }
    std::vector<Register> inputs = inputs_;
    std::ranges::copy(state(), inputs.begin() + input::state);
    inputs[input::t] = builder_.apply(Operation::Add, inputs[input::t], inputs[input::h]);
    const Scope fresh = startMemory(inputs);
    for (const Layout::Field& field : layout_.fieldsOf(Layout::Role::Memory)) {
        lines_.scope[field.name] =
            lowering_.select({}, flag, fresh.at(field.name), lines_.scope.at(field.name));
    }
}

} // namespace driftlab
