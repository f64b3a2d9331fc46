#include "core/compiler/compiler.h"

#include "core/base/words.h"
#include "core/compiler/contact.h"
#include "core/compiler/derivative.h"
#include "core/compiler/linearity.h"
#include "core/compiler/step_lowering.h"

#include <limits>
#include <numeric>

namespace driftlab {

namespace {

/// A solution is linear if its equation is, so each `solve` is replaced by its right side, with a part of the
/// state for the unknown.
bool solvesLinearly(const Rule& rule, const Dynamics& dynamics) {
    ProgramBuilder builder;
    StepLowering step(builder, dynamics, rule, programInputs());
    for (Statement line : rule) {
        step.lines().enter(line);
        if (line.kind == Statement::Kind::Solve) {
            Scope& scope = step.lines().scope;
            const std::vector<Value> guesses = step.lowering().guessesFor(line, scope);
            for (std::size_t i = 0; i < guesses.size(); ++i) {
                scope[line.targets[i].text].assign(guesses[i].size(), input::state);
            }
            line.kind = Statement::Kind::Assignment;
        }
        step.execute(line);
        step.followUp(line);
    }
    step.finish();
    return isLinear(builder.finish(step.state(), dynamics.dimension));
}

bool takesComponent(const Expression& expression, const QString& name) {
    return (expression.kind == Expression::Kind::Component && expression.text == name) ||
           std::ranges::any_of(expression.operands,
                               [&](const Expression& operand) { return takesComponent(operand, name); });
}

} // namespace

Layout CompiledMethod::checkedLayout() const {
    Layout checked = layout;
    for (const QStringView name : {field::failed, field::extraForces, field::intrusion}) {
        checked.add(name, 1, Layout::Role::Control);
    }
    checked.add(field::estimate, std::max(0, static_cast<int>(checkedStep.outputs.size()) - checked.size()),
                Layout::Role::Control);
    return checked;
}

void setStep(CompiledMethod& method, ProgramBuilder& builder, Value checked) {
    const int size = method.layout.size();
    method.checkedStep = builder.finish(checked, method.layout.dimension());
    checked[0] = Symbol(builder, checked[method.checkedLayout().slotOf(field::failed)])
                     .choose(std::numeric_limits<double>::quiet_NaN(), Symbol(builder, checked[0]))
                     .id();
    checked.resize(size);
    method.advance = builder.finish(checked, method.layout.dimension());
}

CompiledMethod compileRule(const Rule& rule, const Dynamics& dynamics, Contact contact) {
    ProgramBuilder builder;
    StepLowering step(builder, dynamics, rule, programInputs());
    for (const Statement& line : rule) {
        step.lines().enter(line);
        step.execute(line);
        step.followUp(line);
    }
    step.finish();
    CompiledMethod method{{step.layout(), builder.finish(step.start(), dynamics.dimension)}};
    Value outputs = step.state();
    Value checked = outputs;
    checked.insert(checked.end(), {step.hasFailed(), step.extraForces(), step.intrusion()});
    std::ranges::copy(step.estimate(), std::back_inserter(checked));
    setStep(method, builder, checked);
    method.solves = std::ranges::count(rule, Statement::Kind::Solve, &Statement::kind) > 0;
    method.isLinear =
        !dynamics.coupling && (method.solves ? solvesLinearly(rule, dynamics) : isLinear(method.advance));
    for (const Lowering::ForceCall& call : step.lowering().forceCalls()) {
        std::ranges::copy(call.force, std::back_inserter(outputs));
        ++method.forceEvaluations;
    }
    method.stepWithForces = builder.finish(outputs, dynamics.dimension);
    if (!dynamics.walls.empty()) {
        addContact(method, dynamics.walls, contact);
    }
    return method;
}

QString doubtIn(const Rule& rule, const Layout& layout) {
    const QStringList variables = layout.namesOf(Layout::Role::Variable);
    for (int place = 0; place < std::min<qsizetype>(variables.size(), 3); ++place) {
        const QString name(QChar(u'x' + place));
        const auto takesIt = [&](const Expression& part) { return takesComponent(part, name); };
        const bool isTaken = std::ranges::any_of(rule, [&](const Statement& line) {
            return std::ranges::any_of(line.targets, takesIt) || std::ranges::any_of(line.values, takesIt);
        });
        if (isTaken && variables[place] != name && variables.contains(name)) {
            return Tr::
                tr("%1 means variable %2, which is %3, and not the variable %4. List the equations of `x`, "
                   "`y` and `z` first and in that order, or give those variables other names.")
                    .arg(quoted(u'.' + name), QString::number(place + 1), quoted(variables[place]),
                         quoted(name));
        }
    }
    for (const Statement& line : rule) {
        for (const Expression& target : line.targets) {
            const auto readsIt = [&](const Statement& other) {
                return std::ranges::any_of(other.values, [&](const Expression& value) {
                    return value.names().contains(target.text);
                });
            };
            if (target.kind == Expression::Kind::Name && target.text != u'y' &&
                variables.contains(target.text) && std::ranges::none_of(rule, readsIt)) {
                return Tr::tr("Setting %1 has no effect. The variable of that name is %2.")
                    .arg(quoted(target.text), quoted("y." + target.text));
            }
        }
    }
    return {};
}

void checkAcceleration(const Dynamics& dynamics) {
    ProgramBuilder builder;
    Lowering lowering(builder, dynamics, programInputs());
    const std::vector<int> places = dynamics.layout.slotsOfY();
    lowering.slope({places.begin(), places.end()}, input::t);
    if (builder.operationCount() > maxOperations / 8) {
        throw RuleError(
            dynamics.rates.front().span,
            Tr::tr("the force takes more than the limit of %1 operations").arg(maxOperations / 8));
    }
}

Program compileSlope(const Dynamics& dynamics, SlopeOutput output) {
    ProgramBuilder builder;
    const std::vector<int> places = dynamics.layout.slotsOfY();
    const Value y(places.begin(), places.end());
    const Value rates = Lowering(builder, dynamics, programInputs()).slope(y, input::t);
    Value outputs;
    if (output == SlopeOutput::Jacobian) {
        for (const Symbols& row : Derivative(builder, rates, y).jacobian()) {
            std::ranges::copy(valueOf(row), std::back_inserter(outputs));
        }
    } else {
        outputs.assign(dynamics.layout.motionSize(), builder.constant(0));
        for (std::size_t i = 0; i < places.size(); ++i) {
            outputs[places[i]] = rates[i];
        }
    }
    return builder.finish(outputs, dynamics.dimension);
}

Program compileFormulas(const std::vector<Expression>& formulas, const Dynamics& dynamics) {
    ProgramBuilder builder;
    const Dynamics alone = dynamics.alone();
    Lowering lowering(builder, alone, programInputs());
    std::vector<Register> outputs;
    outputs.reserve(formulas.size());
    for (const Expression& formula : formulas) {
        outputs.push_back(lowering.lowerScalar(formula, lowering.formulaScope()));
    }
    return builder.finish(outputs, dynamics.dimension);
}

Program compileComponents(const std::vector<Expression>& formulas, const Dynamics& dynamics,
                          FormulaScope scope) {
    ProgramBuilder builder;
    const Dynamics alone = dynamics.alone();
    Lowering lowering(builder, alone, programInputs());
    std::vector<Register> outputs;
    for (const Expression& formula : formulas) {
        std::ranges::copy(lowering.lower(formula, scope == FormulaScope::OfRule ? lowering.ruleScope()
                                                                                : lowering.formulaScope()),
                          std::back_inserter(outputs));
    }
    return builder.finish(outputs, dynamics.dimension);
}

double evaluateConstant(const Expression& formula, const std::map<QString, double>& named) {
    ProgramBuilder builder;
    Scope scope;
    for (const auto& [name, number] : named) {
        scope[name] = {builder.constant(number)};
    }
    const Dynamics none;
    const Register value = Lowering(builder, none, programInputs()).lowerScalar(formula, scope);
    return builder.constantIn(value).value_or(std::numeric_limits<double>::quiet_NaN());
}

} // namespace driftlab
