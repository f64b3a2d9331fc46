#include "core/compiler/lowering.h"

#include "core/base/words.h"
#include "core/compiler/contact.h"
#include "core/compiler/derived_functions.h"
#include "core/compiler/layout.h"

#include <numbers>
#include <numeric>

namespace driftlab {
namespace {

using Kind = Expression::Kind;

constexpr double largestUnrolledPower = 1024;
/// A scope has this name, which no rule can spell, if its `y` is the whole state.
constexpr const char* wholeState = "(y)";

const std::map<QString, Operation>& scalarFunctions() {
    static const std::map<QString, Operation> functions{
        {"sqrt", Operation::Sqrt}, {"abs", Operation::Abs},   {"sin", Operation::Sin},
        {"cos", Operation::Cos},   {"acos", Operation::Acos}, {"exp", Operation::Exp},
        {"log", Operation::Log},   {"atan", Operation::Atan}, {"floor", Operation::Floor}};
    return functions;
}

/// Gives the parts of `y` the names that the system's formulas know them by.
void bindState(Scope& scope, const Value& y, const Dynamics& dynamics) {
    auto next = y.begin();
    for (const Layout::Field& field : dynamics.layout.motion()) {
        scope[field.name].assign(next, next + field.size);
        next += field.size;
    }
}

Value joined(Value first, const Value& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The line and column of a force or of a function's body would mislead in the text of the rule.
template <typename Lower>
Value blamingCall(const Expression& call, const Lower& lower) {
    try {
        return lower();
    } catch (const RuleError& error) {
        throw RuleError(call.span, error.reason());
    }
}

void checkTarget(const Statement& statement, const Expression& target, const Scope& scope) {
    const QString name = target.names().front();
    if (name == u'h' || name == u"dt" || name == u't') {
        throw RuleError(target.span, Tr::tr("%1 cannot be assigned: the clock sets it").arg(quoted(name)));
    }
    if (name.contains(QChar::ReplacementCharacter) && statement.assignment == u'=' && scope.contains(name)) {
        throw RuleError(
            target.span,
            Tr::tr(
                "%1 has letters that could not be read, and may stand for two names; save the file as UTF-8")
                .arg(quoted(name)));
    }
}

/// Ways to give each of some unknowns one of the sizes. All alike come first. Mixtures are too many to try
/// for more than four.
std::vector<std::vector<std::size_t>> choicesOf(const std::vector<std::size_t>& sizes, std::size_t unknowns) {
    std::vector<std::vector<std::size_t>> choices;
    choices.reserve(sizes.size());
    for (const std::size_t size : sizes) {
        choices.emplace_back(unknowns, size);
    }
    const auto mixtures =
        unknowns > 1 && unknowns <= 4 ? static_cast<std::size_t>(std::pow(sizes.size(), unknowns)) : 0;
    for (std::size_t mixture = 0; mixture < mixtures; ++mixture) {
        std::vector<std::size_t>& choice = choices.emplace_back();
        for (std::size_t digits = mixture; choice.size() < unknowns; digits /= sizes.size()) {
            choice.push_back(sizes[digits % sizes.size()]);
        }
    }
    return choices;
}

/// The state that a side of a `solve` adds to. Its unknown is then a state nearby, and 0 may be a
/// singularity.
std::optional<Value> stateAddedIn(const Expression& side, const Scope& scope) {
    for (const char* name : {"y", "x", "v"}) {
        if (scope.contains(name) && isAddedIn(side, name)) {
            return scope.at(name);
        }
    }
    return std::nullopt;
}

void requireArguments(const Expression& call, std::size_t count, const QString& usage) {
    if (call.operands.size() != count) {
        throw RuleError(call.span,
                        Tr::tr("%1 is written %2").arg(quoted(call.text), quoted(call.text + usage)));
    }
}

std::size_t variableIndex(const Expression& component, const Value& vector, const Layout& layout) {
    const QStringList variables = layout.namesOf(Layout::Role::Variable);
    if (variables.size() != std::ssize(vector)) {
        throw RuleError(component.span, Tr::tr("a component is `.x`, `.y` or `.z`; only the whole state of "
                                               "first-order equations has others"));
    }
    if (!variables.contains(component.text)) {
        throw RuleError(component.span, unknownWordMessage(component.text, variables));
    }
    return variables.indexOf(component.text);
}

std::size_t componentIndex(const Expression& component, const Value& vector, const Layout& layout) {
    if (!QStringList{"x", "y", "z"}.contains(component.text)) {
        return variableIndex(component, vector, layout);
    }
    const auto index = static_cast<std::size_t>(component.text[0].unicode() - u'x');
    if (index >= vector.size()) {
        throw RuleError(component.span,
                        Tr::tr("there is no `.%1` here: the value has only %2")
                            .arg(component.text,
                                 vector.size() == 1 ? Tr::tr("one component") : Tr::tr("two components")));
    }
    return index;
}

} // namespace

Lowering::Lowering(ProgramBuilder& builder, const Dynamics& dynamics, const std::vector<Register>& inputs)
    : builder_(builder), dynamics_(dynamics), step_(inputs[input::h]) {
    Q_ASSERT(inputs.size() == input::count && dynamics.dimension >= 1 && dynamics.dimension <= 3);
    for (qsizetype i = 0; i < dynamics.parameters.size(); ++i) {
        formulaScope_[dynamics.parameters[i]] = {inputs.at(input::parameters + i)};
    }
    for (const int slot : dynamics.layout.slotsOfY()) {
        state_.push_back(inputs[input::state + slot]);
    }
    bindState(formulaScope_, state_, dynamics);
    formulaScope_["t"] = {inputs[input::t]};
    if (dynamics.coupling) {
        builder.setCoupling(dynamics.coupling);
    }
}

Scope Lowering::ruleScope() const {
    Scope scope = formulaScope_;
    scope["h"] = scope["dt"] = {step_};
    return scope;
}

Scope Lowering::scopeOf(const Rule& rule) const {
    Scope scope = ruleScope();
    // The variables may have any name, even `y` or `h`, so a rule knows them only together.
    for (const QString& name : dynamics_.layout.namesOf(Layout::Role::Variable)) {
        if (scope.at(name) != Value{step_}) {
            scope.erase(name);
        }
    }
    if (callsSlope(rule)) {
        scope["y"] = state_;
        scope[wholeState] = {};
    } else if (!dynamics_.hasVelocity()) {
        throw RuleError(rule.front().span,
                        Tr::tr("these equations have no split into `x` and `v`, so the rule must work on `y` "
                               "and call `slope`, as in `y += slope(y, t)*h`"));
    }
    return scope;
}

void Lowering::joinState(Scope& scope) const {
    if (scope.contains(wholeState) && dynamics_.hasVelocity()) {
        scope["y"] = joined(scope.at("x"), scope.at("v"));
    }
}

QStringList Lowering::functionNames() {
    QStringList names{"accel", "slope", "project", "vec", "length", "dot", "select"};
    for (const auto& entry : derivedFunctions(1)) {
        names << entry.first;
    }
    for (const auto& entry : scalarFunctions()) {
        names << entry.first;
    }
    return names;
}

Value Lowering::lower(const Expression& expression, const Scope& scope) {
    if (builder_.operationCount() > maxOperations) {
        throw RuleError(expression.span,
                        Tr::tr("a step takes more than the limit of %1 operations, where a sine counts as 50")
                            .arg(maxOperations));
    }
    switch (expression.kind) {
    case Kind::Number: return {builder_.constant(expression.number)};
    case Kind::Name: return lowerName(expression, scope);
    case Kind::Negation: return eachComponent(Operation::Negate, lower(expression.operands[0], scope), {0});
    case Kind::Not: return {compare("==", lowerScalar(expression.operands[0], scope), builder_.constant(0))};
    case Kind::Choice:
        return lowerChoice(expression.span, expression.operands[1], expression.operands[0],
                           expression.operands[2], scope);
    case Kind::Binary: return lowerBinary(expression, scope);
    case Kind::Call: return lowerCall(expression, scope);
    case Kind::Component: break;
    }
    const Value vector = lower(expression.operands[0], scope);
    return {vector[componentIndex(expression, vector, dynamics_.layout)]};
}

Register Lowering::lowerScalar(const Expression& expression, const Scope& scope) {
    const Value value = lower(expression, scope);
    if (value.size() != 1) {
        throw RuleError(expression.span,
                        Tr::tr("a single number is needed here, not a vector; take its `length(…)` or `.x`"));
    }
    return value[0];
}

Value Lowering::lowerVector(const Expression& expression, const Scope& scope) {
    Value value = lower(expression, scope);
    if (std::ssize(value) != dynamics_.dimension) {
        throw RuleError(expression.span,
                        Tr::tr("a vector is needed here, not a single number; build one with `vec(…)`"));
    }
    return value;
}

void Lowering::assign(const Statement& statement, Scope& scope) {
    std::vector<Value> values;
    for (std::size_t i = 0; i < statement.targets.size(); ++i) {
        const Expression& target = statement.targets[i];
        checkTarget(statement, target, scope);
        const Value value = lowerForTarget(statement, i, scope);
        values.push_back(statement.assignment == u'=' ? value
                                                      : arithmetic(statement.assignment.left(1), target.span,
                                                                   lower(target, scope), value));
    }
    store(statement, values, scope);
}

Lowering::Solved Lowering::solve(const Statement& statement, Scope& scope) {
    for (const Expression& target : statement.targets) {
        checkTarget(statement, target, scope);
    }
    if (calls({statement}, "project")) {
        throw RuleError(statement.span, Tr::tr("`project` cannot be part of a `solve`"));
    }
    const std::vector<Value> guesses = guessesFor(statement, scope);
    const Value guess = std::accumulate(guesses.begin(), guesses.end(), Value(), joined);
    if (guess.size() > maxUnknowns) {
        throw RuleError(statement.span,
                        Tr::tr("the unknowns have more than the limit of %1 numbers").arg(maxUnknowns));
    }
    const auto partsOf = [&](const Value& unknown) {
        std::vector<Value> parts = guesses;
        auto next = unknown.begin();
        for (Value& part : parts) {
            std::ranges::generate(part, [&] { return *next++; });
        }
        return parts;
    };
    const std::size_t earlierCalls = forceCalls_.size();
    const auto rightSide = [&](const Value& unknown) {
        Scope own = scope;
        store(statement, partsOf(unknown), own);
        forceCalls_.resize(earlierCalls);
        Value sides;
        for (const Expression& side : statement.values) {
            sides = joined(sides, lower(side, own));
        }
        return sides;
    };
    Solved solved{solveFixedPoint(builder_, guess, rightSide)};
    // Once more, so that the calls of the force are on record with the solution in them.
    rightSide(solved.value);
    solved.forceCalls = static_cast<int>(forceCalls_.size() - earlierCalls);
    store(statement, partsOf(solved.value), scope);
    return solved;
}

// Nothing declares what kind of value an unknown is, so each is tried.
std::vector<Value> Lowering::guessesFor(const Statement& statement, const Scope& scope) {
    std::vector<std::size_t> sizes{1, static_cast<std::size_t>(dynamics_.dimension), state_.size()};
    std::swap(sizes.front(), sizes[calls({statement}, "slope") ? 2 : 1]);
    std::exception_ptr likeliest;
    for (const std::vector<std::size_t>& choice : choicesOf(sizes, statement.targets.size())) {
        std::vector<Value> guesses;
        Scope own = scope;
        for (const QString& name : statement.targetNames()) {
            // A parameter of the same name is no guess: a stock rule must mean the same on every system.
            const bool hasGuess = scope.contains(name) && !(dynamics_.parameters.contains(name) &&
                                                            scope.at(name) == formulaScope_.at(name));
            const Value zero(choice[guesses.size()], builder_.constant(0));
            guesses.push_back(hasGuess
                                  ? scope.at(name)
                                  : stateAddedIn(statement.values[guesses.size()], scope).value_or(zero));
            own[name] = guesses.back();
        }
        ProgramBuilder scratch = builder_;
        Lowering trial(scratch, dynamics_, programInputs());
        try {
            if (std::ranges::equal(statement.values, guesses,
                                   [&](const Expression& side, const Value& guess) {
                                       return trial.lower(side, own).size() == guess.size();
                                   })) {
                return guesses;
            }
        } catch (const RuleError&) {
            likeliest = likeliest ? likeliest : std::current_exception();
        }
    }
    if (likeliest) {
        std::rethrow_exception(likeliest);
    }
    throw RuleError(
        statement.values[0].span,
        Tr::tr("the two sides of a `solve` must be of one kind: numbers, vectors or whole states"));
}

void Lowering::store(const Statement& statement, const std::vector<Value>& values, Scope& scope) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (const Expression& target = statement.targets[i]; target.kind == Kind::Component) {
            Value whole = lower(target.operands[0], scope);
            whole[componentIndex(target, whole, dynamics_.layout)] = values[i][0];
            scope[target.operands[0].text] = whole;
        } else {
            scope[target.text] = values[i];
        }
        if (statement.targets[i].names().front() == u'y' && scope.contains(wholeState) &&
            dynamics_.hasVelocity()) {
            bindState(scope, Value(scope.at("y")), dynamics_);
        }
        holdPins(scope);
        joinState(scope);
    }
}

void Lowering::holdPins(Scope& scope) {
    const Symbol isFree(builder_, input::isFree);
    for (const char* name : {"x", "v"}) {
        for (int i = 0; i < dynamics_.dimension && dynamics_.coupling && dynamics_.coupling->hasPins(); ++i) {
            Register& value = scope.at(name).at(i);
            const Register held = *name == 'x' ? state_[i] : builder_.constant(0);
            const bool isHeld = value < input::count ? value == formulaScope_.at(name)[i]
                                                     : builder_.instructionOf(value).a == input::isFree;
            value = isHeld ? value : isFree.choose(Symbol(builder_, value), Symbol(builder_, held)).id();
        }
    }
}

Value Lowering::lowerForTarget(const Statement& statement, std::size_t index, const Scope& scope) {
    const Expression& source = statement.values[index];
    const QString name = statement.targets[index].names().front();
    const bool isVector = (name == u'x' || name == u'v') && dynamics_.hasVelocity();
    const bool isState = name == u'y' && scope.contains(wholeState);
    const bool scales = statement.assignment == u"*=" || statement.assignment == u"/=";
    if (statement.targets[index].kind == Kind::Component || (scales && (isVector || isState))) {
        return {lowerScalar(source, scope)};
    }
    const Value value = isVector ? lowerVector(source, scope) : lower(source, scope);
    if (isState && value.size() != state_.size()) {
        throw RuleError(source.span, Tr::tr("a whole state is needed here, such as `y` or a slope"));
    }
    return value;
}

Value Lowering::lowerName(const Expression& name, const Scope& scope) {
    if (const auto found = scope.find(name.text); found != scope.end()) {
        return found->second;
    }
    if (name.text == u"pi" || name.text == u'π') {
        return {builder_.constant(std::numbers::pi)};
    }
    if (name.text == u'e') {
        throw UnknownName(
            name, Tr::tr("%1 is not known; did you mean %2?").arg(quoted(name.text), quoted("exp(1)")));
    }
    if (functionNames().contains(name.text)) {
        throw RuleError(name.span,
                        Tr::tr("%1 is a function; its arguments follow in brackets").arg(quoted(name.text)));
    }
    if (const qsizetype place = QStringList{"y", "vy", "z", "vz"}.indexOf(name.text);
        place >= 0 && place / 2 + 1 < dynamics_.dimension && dynamics_.hasVelocity()) {
        throw UnknownName(
            name, Tr::tr("%1 is not known; did you mean %2?")
                      .arg(quoted(name.text), quoted((place % 2 == 0 ? "x." : "v.") + name.text.right(1))));
    }
    // The state comes first, so that it wins a tie.
    QStringList known = scope.contains("x") && scope.contains("v") ? QStringList{"x", "v"} : QStringList();
    for (const auto& entry : scope) {
        if (!entry.first.startsWith(u'(')) {
            known << entry.first;
        }
    }
    throw UnknownName(name, unknownWordMessage(name.text, known));
}

Value Lowering::lowerBinary(const Expression& binary, const Scope& scope) {
    const std::optional<Precedence> precedence = precedenceOf(binary.text);
    if (precedence == Precedence::Sum || precedence == Precedence::Product) {
        const Value left = lower(binary.operands[0], scope);
        return arithmetic(binary.text, binary.span, left, lower(binary.operands[1], scope));
    }
    const Register left = lowerScalar(binary.operands[0], scope);
    const Register right = lowerScalar(binary.operands[1], scope);
    if (precedence < Precedence::Not) {
        const Register second = compare("!=", right, builder_.constant(0));
        return precedence == Precedence::And ? select(binary.span, left, {second}, {builder_.constant(0)})
                                             : select(binary.span, left, {builder_.constant(1)}, {second});
    }
    return {precedence == Precedence::Power ? power(left, right) : compare(binary.text, left, right)};
}

Value Lowering::arithmetic(const QString& symbol, SourceSpan span, const Value& left, const Value& right) {
    if (symbol == u'*') {
        if (left.size() > 1 && right.size() > 1) {
            throw RuleError(span,
                            Tr::tr("two vectors cannot be multiplied; use `dot(a, b)` or their components"));
        }
        return eachComponent(Operation::Multiply, left, right);
    }
    if (symbol == u'/') {
        if (right.size() > 1) {
            throw RuleError(span, Tr::tr("nothing can be divided by a vector; divide by its `length(…)`"));
        }
        return eachComponent(Operation::Divide, left, right);
    }
    if (left.size() != right.size() && std::min(left.size(), right.size()) > 1) {
        throw RuleError(span, Tr::tr("%1 cannot join a vector and a whole state").arg(quoted(symbol)));
    }
    if (left.size() != right.size()) {
        throw RuleError(span, Tr::tr("%1 cannot join a vector and a single number").arg(quoted(symbol)));
    }
    return eachComponent(symbol == u'+' ? Operation::Add : Operation::Subtract, left, right);
}

Value Lowering::eachComponent(Operation operation, const Value& left, const Value& right) {
    Value result;
    for (std::size_t i = 0; i < std::max(left.size(), right.size()); ++i) {
        result.push_back(builder_.apply(operation, left[i % left.size()], right[i % right.size()]));
    }
    return result;
}

Register Lowering::compare(const QString& symbol, Register left, Register right) {
    if (symbol == u"==" || symbol == u"!=") {
        const Register equal = builder_.apply(Operation::Equal, left, right);
        return symbol == u"==" ? equal : builder_.apply(Operation::Subtract, builder_.constant(1), equal);
    }
    if (symbol.startsWith(u'>')) {
        std::swap(left, right);
    }
    return builder_.apply(symbol.endsWith(u'=') ? Operation::LessOrEqual : Operation::Less, left, right);
}

/// Whole powers become products, by repeated squaring: these are faster and round alike on every device.
Register Lowering::power(Register base, Register exponent) {
    const std::optional<double> known = builder_.constantIn(exponent);
    if (!known || *known != std::floor(*known) || std::abs(*known) > largestUnrolledPower) {
        return builder_.apply(Operation::Power, base, exponent);
    }
    std::optional<Register> product;
    for (auto bits = static_cast<unsigned>(std::abs(*known)); bits != 0; bits /= 2) {
        if (bits % 2 == 1) {
            product = product ? builder_.apply(Operation::Multiply, *product, base) : base;
        }
        base = builder_.apply(Operation::Multiply, base, base);
    }
    const Register one = builder_.constant(1);
    return *known < 0 ? builder_.apply(Operation::Divide, one, product.value_or(one)) : product.value_or(one);
}

Register Lowering::dot(const Value& left, const Value& right) {
    const Value products = eachComponent(Operation::Multiply, left, right);
    Register sum = products[0];
    for (std::size_t i = 1; i < products.size(); ++i) {
        sum = builder_.apply(Operation::Add, sum, products[i]);
    }
    return sum;
}

Value Lowering::lowerCall(const Expression& call, const Scope& scope) {
    const std::vector<Expression>& arguments = call.operands;
    if (const auto function = scalarFunctions().find(call.text); function != scalarFunctions().end()) {
        requireArguments(call, 1, "(a)");
        return {builder_.apply(function->second, lowerScalar(arguments[0], scope))};
    }
    if (call.text == u"accel" || call.text == u"slope") {
        return call.text == u"accel" ? lowerAccel(call, scope) : lowerSlope(call, scope);
    }
    if (call.text == u"project") {
        return lowerProject(call, scope);
    }
    if (call.text == u"select") {
        requireArguments(call, 3, "(condition, a, b)");
        return lowerChoice(call.span, arguments[0], arguments[1], arguments[2], scope);
    }
    if (derivedFunctions(dynamics_.dimension).contains(call.text)) {
        return lowerDerived(call, scope);
    }
    if (call.text == u"length") {
        requireArguments(call, 1, "(a)");
        const Value vector = lower(arguments[0], scope);
        return {vector.size() == 1 ? builder_.apply(Operation::Abs, vector[0])
                                   : builder_.apply(Operation::Sqrt, dot(vector, vector))};
    }
    if (call.text == u"dot") {
        requireArguments(call, 2, "(a, b)");
        const Value left = lowerVector(arguments[0], scope);
        return {dot(left, lowerVector(arguments[1], scope))};
    }
    if (call.text == u"vec") {
        if (std::ssize(arguments) != dynamics_.dimension) {
            const QString parts = QStringList{"a", "b", "c"}.first(dynamics_.dimension).join(", ");
            throw RuleError(call.span,
                            Tr::tr("`vec` is written %1 here, with as many components as the position has")
                                .arg(quoted("vec(" + parts + u')')));
        }
        Value vector;
        for (const Expression& argument : arguments) {
            vector.push_back(lowerScalar(argument, scope));
        }
        return vector;
    }
    if (scope.contains(call.text)) {
        throw RuleError(call.span,
                        Tr::tr("%1 is not a function; write `*` to multiply").arg(quoted(call.text)));
    }
    throw RuleError(call.span, unknownWordMessage(call.text, functionNames()));
}

Value Lowering::lowerDerived(const Expression& call, const Scope& scope) {
    const auto& [parameters, body] = derivedFunctions(dynamics_.dimension).at(call.text);
    requireArguments(call, parameters.size(), u'(' + parameters.join(", ") + u')');
    Scope arguments;
    for (qsizetype i = 0; i < parameters.size(); ++i) {
        arguments[parameters[i]] = lower(call.operands[i], scope);
    }
    return blamingCall(call, [&, formula = &body] { return lower(*formula, arguments); });
}

Value Lowering::lowerChoice(SourceSpan span, const Expression& condition, const Expression& chosen,
                            const Expression& otherwise, const Scope& scope) {
    const Register test = lowerScalar(condition, scope);
    const Value first = lower(chosen, scope);
    return select(span, test, first, lower(otherwise, scope));
}

Value Lowering::select(SourceSpan span, Register condition, Value chosen, const Value& otherwise) {
    if (chosen.size() != otherwise.size()) {
        throw RuleError(span, Tr::tr("a choice is between two vectors or two numbers, not one of each"));
    }
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        chosen[i] = chosen[i] == otherwise[i]
                        ? chosen[i]
                        : builder_.apply(Operation::Select, condition, chosen[i], otherwise[i]);
    }
    return chosen;
}

Value Lowering::lowerAccel(const Expression& call, const Scope& scope) {
    if (!dynamics_.hasVelocity()) {
        throw RuleError(call.span,
                        Tr::tr("first-order equations have no `accel`; their rates are `slope(y, t)`"));
    }
    if (!scope.contains("h")) {
        throw RuleError(call.span, Tr::tr("`accel` can be called in a rule only"));
    }
    if (call.operands.size() != 2 && call.operands.size() != 3) {
        throw RuleError(call.span, Tr::tr("`accel` is written `accel(x, v)` or `accel(x, v, t)`"));
    }
    const Value x = lowerVector(call.operands[0], scope);
    const Value y = joined(x, lowerVector(call.operands[1], scope));
    const Register t =
        call.operands.size() == 3 ? lowerScalar(call.operands[2], scope) : formulaScope_.at("t")[0];
    return blamingCall(call, [&] { return force(y, t); });
}

Value Lowering::lowerProject(const Expression& call, const Scope& scope) {
    requireArguments(call, 1, "(x)");
    if (!scope.contains("h")) {
        throw RuleError(call.span, Tr::tr("`project` can be called in a rule only"));
    }
    const Value x = lowerVector(call.operands[0], scope);
    return dynamics_.coupling ? valueOf(dynamics_.coupling->project(builder_, symbolsOf(builder_, x),
                                                                    {builder_, step_}, dynamics_.sweeps))
                              : x;
}

Value Lowering::lowerSlope(const Expression& call, const Scope& scope) {
    if (!scope.contains(wholeState)) {
        throw RuleError(call.span, Tr::tr("`slope` can be called in a rule only"));
    }
    if (call.operands.size() != 1) {
        requireArguments(call, 2, "(y, t)");
    }
    if (call.operands.size() == 2 && call.operands[1].names().contains("y") &&
        !call.operands[0].names().contains("y")) {
        throw RuleError(call.span, Tr::tr("the state comes first: `slope(y, t)`"));
    }
    const Value y = lower(call.operands[0], scope);
    if (y.size() != state_.size()) {
        throw RuleError(call.operands[0].span,
                        Tr::tr("a whole state is needed here, such as `y` or a slope"));
    }
    const Register t =
        call.operands.size() == 2 ? lowerScalar(call.operands[1], scope) : formulaScope_.at("t")[0];
    return blamingCall(call, [&] { return slope(y, t); });
}

Value Lowering::slope(const Value& y, Register t) {
    return dynamics_.hasVelocity() ? joined({y.begin() + dynamics_.dimension, y.end()}, force(y, t))
                                   : force(y, t);
}

Value Lowering::force(const Value& y, Register t) {
    Scope scope = formulaScope_;
    bindState(scope, y, dynamics_);
    scope["t"] = {t};
    for (const Statement& line : dynamics_.rates) {
        const QString& name = line.targets[0].text;
        const Layout::Field* field = name.endsWith(u'\'') ? dynamics_.layout.find(name.chopped(1)) : nullptr;
        const bool isVector = field != nullptr && field->role == Layout::Role::Velocity;
        scope[name] =
            isVector ? lowerVector(line.values[0], scope) : Value{lowerScalar(line.values[0], scope)};
    }
    Value result;
    for (const Layout::Field& field : dynamics_.layout.motion()) {
        if (field.role != Layout::Role::Position) {
            result = joined(result, scope.at(field.name + u'\''));
        }
    }
    if (dynamics_.coupling) {
        const Symbols pull =
            dynamics_.coupling->acceleration(builder_, symbolsOf(builder_, scope.at("x")),
                                             symbolsOf(builder_, scope.at("v")), !dynamics_.isProjected);
        for (std::size_t i = 0; i < pull.size(); ++i) {
            const Symbol sum = Symbol(builder_, result[i]) + pull[i];
            result[i] =
                (dynamics_.coupling->hasPins() ? Symbol(builder_, input::isFree).choose(sum, 0.0) : sum).id();
        }
    }
    if (!dynamics_.supports.empty()) {
        result = valueOf(supported(symbolsOf(builder_, result), symbolsOf(builder_, y), dynamics_.supports));
    }

    return forceCalls_.emplace_back(ForceCall{y, t, result}).force;
}

} // namespace driftlab
