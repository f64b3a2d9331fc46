#include "core/code/code_setup.h"

#include "core/code/code_step.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"
#include "core/code/usual_names.h"
#include "core/rule/compiler.h"
#include "core/rule/interpreter.h"

namespace driftlab {
namespace {

bool isPlainly(const QString& name, std::initializer_list<NameRole::Kind> kinds) {
    const UsualRole usual = usualRoleOf(name);
    return usual.isPlain && std::ranges::count(kinds, usual.role.kind) > 0;
}

bool isPlainNumber(const Expression& formula) {
    return !formula.calls("vec") && (formula.names().isEmpty() || formula.names() == QStringList("pi"));
}

/// As a number or a `vec` of numbers.
std::optional<Expression> workedOut(const Expression& formula) {
    for (const int dimension : {1, 2, 3}) {
        try {
            const Program program = compileComponents({formula}, {.dimension = dimension});
            Interpreter<double> interpreter(program, {});
            std::vector<Expression> components;
            for (std::size_t i = 0; i < program.outputs.size(); ++i) {
                components.push_back(numberFormula(interpreter.output(i)));
                if (!std::isfinite(interpreter.output(i))) {
                    return std::nullopt;
                }
            }
            return components.size() == 1 ? components[0] : callFormula("vec", components);
        } catch (const RuleError&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace

CodeSetup::CodeSetup(const Rule& lines) {
    for (const Statement& line : lines) {
        for (std::size_t i = 0; i < line.targets.size(); ++i) {
            take(line.targets[i], valueFor(line, i), line.span);
        }
    }
}

void CodeSetup::take(const Expression& target, const Expression& value, SourceSpan span) {
    const QString name = target.names().value(0);
    const Expression formula = substituted(value, derived_);
    if (target.kind != Expression::Kind::Name || formula.calls(problemCall) ||
        formula.names().contains(zeroVector) || sizeOf(formula) > 200) {
        return;
    }
    starts_[name] = assignmentOf(target, formula, span);
    const bool isState = isPlainly(name, {NameRole::Kind::Position, NameRole::Kind::Velocity});
    if (isState || isPlainly(name, {NameRole::Kind::Step}) || isPlainNumber(formula)) {
        derived_.erase(name);
    } else {
        derived_[name] = formula;
    }
    const bool isHalfStep = isState && std::ranges::any_of(formula.names(), [](const QString& each) {
                                return isPlainly(each, {NameRole::Kind::Step});
                            });
    if (const Expression known = substituted(formula, numbers_);
        !isHalfStep && (known.names().isEmpty() || known.names() == QStringList("pi"))) {
        if (const std::optional<Expression> number = workedOut(known)) {
            numbers_[name] = *number;
        }
    }
}

std::vector<double> CodeSetup::valueOf(const QString& name) const {
    std::vector<double> components;
    if (numbers_.contains(name)) {
        const Expression& value = numbers_.at(name);
        for (const Expression& part : value.calls("vec") ? value.operands : std::vector{value}) {
            components.push_back(evaluateConstant(part));
        }
    }
    return components;
}

std::optional<Statement> CodeSetup::startOf(const QString& name) const {
    return starts_.contains(name) ? std::optional(starts_.at(name)) : std::nullopt;
}

Rule CodeSetup::withDerivedConstants(Rule step) const {
    const QStringList changing = namesSetBy(step);
    for (const QString& name : inputsOf(step)) {
        if (derived_.contains(name) && !changing.contains(name) &&
            std::ranges::none_of(derived_.at(name).names(), [&](const QString& each) {
                return changing.contains(each) || each == name;
            })) {
            step.insert(step.begin(), starts_.at(name));
        }
    }
    return step;
}

} // namespace driftlab
