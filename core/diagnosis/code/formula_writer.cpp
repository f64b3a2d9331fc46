#include "core/diagnosis/code/formula_writer.h"

#include "core/base/numbers.h"
#include "core/base/words.h"

#include "core/language/printer.h"
#include "core/systems/system.h"

#include <numbers>

namespace driftlab::code {
namespace {

using Form = Expression::Kind;

constexpr int mostNodes = 20'000;

Expression numberFormula(double value) {
    const Expression size = std::abs(value) == std::numbers::pi
                                ? nameFormula("pi")
                                : Expression{Form::Number, exactText(std::abs(value)), std::abs(value)};
    return value < 0 ? Expression{Form::Negation, {}, 0, {size}} : size;
}

Expression formula(Form form, const QString& text, std::vector<Expression> operands) {
    return {form, text, 0, std::move(operands)};
}

QString signOf(Op op) {
    return QStringView(u"+-*/^")[static_cast<int>(op) - static_cast<int>(Op::Add)];
}

TermList operandsAt(const TermList& terms, std::size_t index) {
    TermList operands;
    std::ranges::transform(terms, std::back_inserter(operands),
                           [&](Term term) { return term->operands[index]; });
    return operands;
}

bool areEqual(const TermList& terms) {
    return std::ranges::count(terms, terms[0]) == std::ssize(terms);
}

/// Whether that operand of a formula of vectors has to be a number.
bool isNumberOperand(Op op, std::size_t index) {
    return (op == Op::Choice && index == 0) || (op == Op::Divide && index == 1);
}

/// Takes what multiplies every component of a vector alike out of a sum for each component, and returns it.
Polynomial takeShared(std::vector<Polynomial>& components, const TermList& vector) {
    Polynomial shared;
    const Polynomial first = components.size() > 1 ? components[0].coefficientOf(vector[0], 1) : Polynomial();
    for (const auto& [product, coefficient] : first.products()) {
        Polynomial single;
        single.add(product, coefficient);
        std::vector<Polynomial> left = components;
        bool isEverywhere = true;
        for (std::size_t axis = 0; axis < components.size(); ++axis) {
            left[axis] = components[axis] - single * Polynomial(vector[axis]);
            isEverywhere = isEverywhere && left[axis].products().size() < components[axis].products().size();
        }
        if (isEverywhere) {
            components = left;
            shared = shared + single;
        }
    }
    return shared;
}

TermList symbolsOf(std::span<const Motion::Variable> variables) {
    TermList symbols;
    std::ranges::transform(variables, std::back_inserter(symbols), &Motion::Variable::symbol);
    return symbols;
}

} // namespace

Expression nameFormula(const QString& name) {
    return {Form::Name, name};
}

FormulaWriter::FormulaWriter(const Motion& motion, Terms& terms)
    : motion_(motion), terms_(terms),
      taken_(QStringLiteral(
                 "t h dt pi position velocity potential if else elif then and or not keep solve estimate")
                 .split(u' ')) {
    held_ = {{"h", {motion.h}}, {"t", {motion.t}}};
    if (motion.axes > 0 && motion.axes <= 3) {
        held_["x"] = symbolsOf(motion.positions());
        held_["v"] = symbolsOf(motion.velocities());
    } else {
        held_["y"] = symbolsOf(motion.state);
        for (const Motion::Variable& variable : motion.state) {
            // A momentum has given way to the velocity, which must not bear its name.
            const bool isScaled = variable.symbol->name.endsWith(u'*');
            variables_ << freshName(isScaled ? "v_" + shortName((&variable - motion.axes)->name)
                                             : shortName(variable.name));
        }
    }
    taken_ << "x" << "v" << "y";
    TermList roots = motion.force();
    for (const std::vector<Motion::Variable>* group : {&motion.state, &motion.memory}) {
        std::ranges::transform(*group, std::back_inserter(roots), &Motion::Variable::next);
    }
    TermList constants = nodesOf(roots);
    std::erase_if(constants,
                  [](Term term) { return !term->is(Op::Constant) || term->value == std::numbers::pi; });
    // Those without a value need a slider most, and those nearest the body deserve the usual names.
    std::ranges::stable_sort(constants, {}, [](Term term) {
        return std::tuple(term->value.has_value(), term->name.count(u'.'),
                          stockConstantFor(term->name) != term->name);
    });
    for (const Term constant : constants) {
        const QString stock = stockConstantFor(constant->name);
        const QString own =
            shortName(taken_.contains(shortName(constant->name)) ? QString(constant->name).replace(u'.', u'_')
                                                                 : constant->name);
        if (parameters_.size() < maxParameters || !constant->value) {
            const QString name = freshName(stock.isEmpty() || taken_.contains(stock) ? own : stock);
            parameters_[name] = constant;
            held_[name] = {constant};
        }
    }
}

QString FormulaWriter::freshName(const QString& wanted) {
    QString name = wanted;
    for (int number = 2; taken_.contains(name); ++number) {
        name = wanted + u'_' + QString::number(number);
    }
    taken_ << name;
    return name;
}

void FormulaWriter::hold(const QString& name, const TermList& terms) {
    held_[name] = terms;
}

bool FormulaWriter::isHeld(Term term) const {
    return std::ranges::any_of(held_,
                               [&](const auto& entry) { return std::ranges::count(entry.second, term) > 0; });
}

Expression FormulaWriter::part(const QString& name, std::size_t axis) const {
    const bool isWhole =
        held_.at(name).size() == 1 && (name != u'y' || !hasWholeState_ || !motion_.hasOwnForce());
    return isWhole ? nameFormula(name)
                   : formula(Form::Component, QChar(u'x' + static_cast<int>(axis)), {nameFormula(name)});
}

Expression FormulaWriter::formulaOf(const TermList& terms) {
    if (terms.size() == 1) {
        return scalar(terms[0]);
    }
    if (std::optional<Expression> whole = alike(terms)) {
        return *whole;
    }
    Expression vector = formula(Form::Call, "vec", {});
    std::ranges::transform(terms, std::back_inserter(vector.operands),
                           [this](Term term) { return scalar(term); });
    return vector;
}

/// As one formula of vectors, if every component is built in the same way.
std::optional<Expression> FormulaWriter::alike(const TermList& terms) {
    for (const auto& [name, held] : held_) {
        if (held == terms && name != u'y') {
            return nameFormula(name);
        }
    }
    const Term first = terms[0];
    if (first->isLeaf() ||
        std::ranges::any_of(terms, [&](Term term) { return term->op != first->op || isHeld(term); })) {
        return std::nullopt;
    }
    if (first->is(Op::Force)) {
        return force(first, true);
    }
    // Each operand is a vector, or else the same number throughout.
    std::vector<Expression> operands;
    std::size_t vectors = 0;
    for (std::size_t i = 0; i < first->operands.size() &&
                            (first->op <= Op::Divide || first->is(Op::Negate) || first->is(Op::Choice));
         ++i) {
        const TermList parts = operandsAt(terms, i);
        const bool isFactor = first->is(Op::Multiply) && areEqual(parts) && (i == 0 || vectors > 0);
        const bool isNumber = isFactor || isNumberOperand(first->op, i);
        if (isNumber && !areEqual(parts)) {
            return std::nullopt;
        }
        vectors += isNumber ? 0 : 1;
        operands.push_back(isNumber ? scalar(parts[0]) : formulaOf(parts));
    }
    if (operands.empty() || (first->is(Op::Multiply) && vectors != 1)) {
        return std::nullopt;
    }
    if (first->is(Op::Choice)) {
        return formula(Form::Choice, {}, {operands[1], operands[0], operands[2]});
    }
    return first->is(Op::Negate) ? formula(Form::Negation, {}, operands)
                                 : formula(Form::Binary, signOf(first->op), operands);
}

/// A sum of one product for each axis, to some power, as `dot` or `length` has it.
std::optional<Expression> FormulaWriter::dotProduct(Term term, const QString& ofSquare, double power) {
    std::array<TermList, 2> sides;
    for (Term rest = term; rest != nullptr && sides[0].size() <= 3;
         rest = rest->is(Op::Add) ? rest->operands[0] : nullptr) {
        const Term product = rest->is(Op::Add) ? rest->operands[1] : rest;
        const bool isSquare = product->is(Op::Power) && product->operands[1]->isNumber(2);
        if (!isSquare && !product->is(Op::Multiply)) {
            return std::nullopt;
        }
        sides[0].insert(sides[0].begin(), product->operands[0]);
        sides[1].insert(sides[1].begin(), product->operands[isSquare ? 0 : 1]);
    }
    if (motion_.axes < 2 || sides[0].size() != motion_.axes ||
        (!ofSquare.isEmpty() && sides[0] != sides[1])) {
        return std::nullopt;
    }
    const std::optional<Expression> left = alike(sides[0]);
    const std::optional<Expression> right = left ? alike(sides[1]) : left;
    if (!right || ofSquare.isEmpty()) {
        return right ? std::optional(formula(Form::Call, "dot", {*left, *right})) : std::nullopt;
    }
    const Expression length = formula(Form::Call, ofSquare, {*left});
    return power == 0.5 ? length : formula(Form::Binary, "^", {length, numberFormula(2 * power)});
}

Expression FormulaWriter::scalar(Term term) {
    if (++size_ > mostNodes) {
        throw InputError(Tr::tr("the step is too long for a rule"));
    }
    for (const auto& [name, held] : held_) {
        if (const auto found = std::ranges::find(held, term); found != held.end() && !term->is(Op::Number)) {
            return part(name, found - held.begin());
        }
    }
    const TermList& parts = term->operands;
    const bool isRoot = term->is(Op::Call) && term->name == u"sqrt";
    if (isRoot || (term->is(Op::Power) && parts[1]->is(Op::Number) && !isHeld(parts[0])) ||
        term->is(Op::Add)) {
        if (const auto whole = term->is(Op::Add)
                                   ? dotProduct(term, {}, 1)
                                   : dotProduct(parts[0], "length", isRoot ? 0.5 : *parts[1]->value)) {
            return *whole;
        }
    }
    if (term->isLeaf() || (term->is(Op::Whole) && term->value)) {
        if (!term->value) {
            throw Gone{term};
        }
        return numberFormula(*term->value);
    }
    switch (term->op) {
    case Op::Negate: return formula(Form::Negation, {}, {scalar(parts[0])});
    case Op::Choice: return formula(Form::Choice, {}, {scalar(parts[1]), scalar(parts[0]), scalar(parts[2])});
    case Op::Whole:
        return scalar(
            terms_.multiply(terms_.call("sign", parts), terms_.call("floor", {terms_.call("abs", parts)})));
    case Op::Force: return force(term, false);
    case Op::Call: return call(term);
    case Op::Unknown: throw InputError(term->name);
    default: return formula(Form::Binary, signOf(term->op), {scalar(parts[0]), scalar(parts[1])});
    }
}

Expression FormulaWriter::call(Term term) {
    const TermList& parts = term->operands;
    if (term->name == u"fmod") {
        return scalar(terms_.multiply(
            terms_.call("sign", {parts[0]}),
            terms_.call("mod", {terms_.call("abs", {parts[0]}), terms_.call("abs", {parts[1]})})));
    }
    std::vector<Expression> operands;
    std::ranges::transform(parts, std::back_inserter(operands), [this](Term each) { return scalar(each); });
    if (term->name[0].isLetter() || term->name == u'!') {
        return term->name == u'!' ? formula(Form::Not, {}, operands)
                                  : formula(Form::Call, term->name, operands);
    }
    return formula(Form::Binary, term->name == u"&&" ? "and" : (term->name == u"||" ? "or" : term->name),
                   operands);
}

/// A force that is not given is the scene's, at those arguments that go to the state as the step goes to 0.
Expression FormulaWriter::force(Term term, bool isWhole) {
    Expansion expansion(terms_, motion_.h);
    TermList state = symbolsOf(motion_.state);
    std::vector<bool> isGiven(state.size());
    Term time = nullptr;
    for (const Term argument : term->operands) {
        const TermList read = variablesIn(expansion.coefficient(argument, 0).term(terms_));
        const auto own = read.size() == 1
                             ? std::ranges::find(motion_.state, read[0], &Motion::Variable::symbol)
                             : motion_.state.end();
        time = read == TermList{motion_.t} ? argument : time;
        if (own != motion_.state.end()) {
            const std::size_t i = own - motion_.state.begin();
            state[i] = motion_.axes > 0 && i >= motion_.axes
                           ? terms_.multiply(argument, motion_.scales[i - motion_.axes])
                           : argument;
            isGiven[i] = true;
        }
    }
    Expression whole = formula(Form::Call, motion_.axes > 0 ? "accel" : "slope", {});
    const std::size_t width = std::max<std::size_t>(motion_.axes, 1);
    for (std::size_t first = 0; first < state.size(); first += width) {
        const auto from = state.begin() + static_cast<std::ptrdiff_t>(first);
        whole.operands.push_back(isGiven[first] ? formulaOf({from, from + static_cast<std::ptrdiff_t>(width)})
                                                : nameFormula(first == 0 ? "x" : "v"));
    }
    if (time != nullptr) {
        whole.operands.push_back(scalar(time));
    }
    const TermList rates = motion_.force();
    const auto isSame = [&](Term other) {
        return other->is(Op::Force) && other->name == term->name && other->detail == term->detail;
    };
    const auto rate =
        std::ranges::find_if(rates, [&](Term each) { return std::ranges::any_of(nodesOf({each}), isSame); });
    if (!isWhole && motion_.axes > 1) {
        whole = formula(Form::Component, QChar(u'x' + static_cast<int>((rate - rates.begin()) % 3)), {whole});
    }
    // Code that divides it by the mass was given a force.
    const bool isForce =
        rate != rates.end() && (*rate)->is(Op::Divide) && (*rate)->operands[0]->is(Op::Force);
    return isForce ? formula(Form::Binary, "*", {scalar((*rate)->operands[1]), whole}) : whole;
}

/// With its factors in alphabetical order, and the vector among them if one is named.
QString FormulaWriter::productText(const Polynomial::Product& product, double size, const QString& vector) {
    std::array<QStringList, 2> sides;
    for (const auto& [factor, power] : product) {
        const Expression raised = scalar(terms_.power(factor, terms_.number(std::abs(power))));
        const bool isTight = raised.kind == Form::Name || raised.kind == Form::Call ||
                             raised.kind == Form::Component || raised.text == u'^';
        sides.at(power > 0 ? 0 : 1) << (isTight ? print(raised) : u'(' + print(raised) + u')');
    }
    sides[0] << vector;
    sides[0].removeAll(QString());
    sides[0].sort();
    sides[1].sort();
    const QString number = exactText(QString::number(size, 'g', 15).toDouble());
    if (number != u'1' || sides[0].isEmpty()) {
        sides[0].prepend(number);
    }
    return (QStringList(sides[0].join(u'*')) + sides[1]).join(u'/');
}

/// Empty for a sum of 0 times a vector.
QString FormulaWriter::sumText(const Polynomial& sum, const QString& vector) {
    std::map<QString, bool> isNegative;
    for (const auto& [product, coefficient] : sum.products()) {
        isNegative[productText(product, std::abs(coefficient), vector)] = coefficient < 0;
    }
    QStringList parts;
    for (const auto& [text, hasMinus] : isNegative) {
        parts << (hasMinus ? u'-' + text : text);
    }
    return parts.isEmpty() && vector.isEmpty() ? "0" : parts.join(" + ").replace("+ -", "- ");
}

QString FormulaWriter::equationsText() {
    Expansion expansion(terms_, motion_.h);
    held_.erase("y");
    for (qsizetype i = 0; i < variables_.size(); ++i) {
        held_[variables_[i]] = {motion_.state[i].symbol};
    }
    QStringList lines;
    for (qsizetype i = 0; i < variables_.size(); ++i) {
        lines << variables_[i] + "' = " + sumText(expansion.coefficient(motion_.state[i].rate, 0));
    }
    return lines.join(u'\n');
}

QString FormulaWriter::forceText() {
    if (!variables_.isEmpty()) {
        FormulaWriter named = *this;
        named.hasWholeState_ = false;
        return named.equationsText();
    }
    Expansion expansion(terms_, motion_.h);
    std::vector<Polynomial> rest;
    std::ranges::transform(motion_.force(), std::back_inserter(rest),
                           [&](Term rate) { return expansion.coefficient(rate, 0); });
    QStringList parts;
    for (const QString name : {"v", "x"}) {
        parts << sumText(takeShared(rest, held_.at(name)), name);
    }
    parts.removeAll(QString());
    if (parts.isEmpty() || !std::ranges::all_of(rest, &Polynomial::isZero)) {
        QStringList components;
        std::ranges::transform(rest, std::back_inserter(components),
                               [this](const Polynomial& sum) { return sumText(sum); });
        parts.prepend(rest.size() == 1 ? components[0] : "vec(" + components.join(", ") + u')');
    }
    return parts.join(" + ").replace("+ -", "- ");
}

} // namespace driftlab::code
