#include "core/diagnosis/code/expansion.h"

#include "core/base/words.h"

#include <cmath>

namespace driftlab::code {
namespace {

constexpr std::size_t mostProducts = 600;
constexpr std::size_t mostExpanded = 200'000; ///< Products made by one expansion.

double powerOf(const Polynomial::Product& product, Term factor) {
    const auto found = std::ranges::find(product, factor, &Polynomial::Factor::term);
    return found == product.end() ? 0 : found->power;
}

/// Of a sum with the step left out.
Polynomial powerOf(Terms& terms, const Polynomial& base, double power) {
    const bool isWhole = power == std::round(power);
    if (power == 0 || (base.isZero() && power > 0)) {
        return Polynomial(power == 0 ? 1 : 0);
    }
    if (base.products().size() == 1 && (isWhole || base.number() > 0)) {
        auto [product, coefficient] =
            std::pair(base.products().begin()->first, base.products().begin()->second);
        for (Polynomial::Factor& factor : product) {
            factor.power *= power;
        }
        Polynomial result;
        result.add(product, std::pow(coefficient, power));
        return result;
    }
    return isWhole && power > 0 && power <= 3 ? base * powerOf(terms, base, power - 1)
                                              : Polynomial(base.term(terms), power);
}

} // namespace

void Polynomial::add(const Product& product, double coefficient) {
    double& sum = products_[product];
    sum += coefficient;
    if (!std::isfinite(sum) || products_.size() > mostProducts) {
        throw InputError(Tr::tr("the force is too involved to be written as one formula"));
    }
    if (std::abs(sum) <= 1e-13 * std::abs(coefficient)) {
        products_.erase(product);
    }
}

Polynomial operator+(Polynomial left, const Polynomial& right) {
    for (const auto& [product, coefficient] : right.products_) {
        left.add(product, coefficient);
    }
    return left;
}

Polynomial operator*(const Polynomial& left, const Polynomial& right) {
    Polynomial result;
    for (const auto& [first, a] : left.products_) {
        for (const auto& [second, b] : right.products_) {
            Polynomial::Product product = first;
            for (const Polynomial::Factor& factor : second) {
                const auto same = std::ranges::find(product, factor.term, &Polynomial::Factor::term);
                (same == product.end() ? product.emplace_back(Polynomial::Factor{factor.term, 0}) : *same)
                    .power += factor.power;
            }
            std::erase_if(product, [](const Polynomial::Factor& factor) { return factor.power == 0; });
            std::sort(product.begin(), product.end());
            result.add(product, a * b);
        }
    }
    return result;
}

std::optional<double> Polynomial::number() const {
    if (products_.empty()) {
        return 0;
    }
    return products_.size() == 1 && products_.begin()->first.empty()
               ? std::optional(products_.begin()->second)
               : std::nullopt;
}

Polynomial Polynomial::coefficientOf(Term factor, double power) const {
    Polynomial result;
    for (const auto& [product, coefficient] : products_) {
        if (powerOf(product, factor) == power) {
            Product rest = product;
            std::erase(rest, Factor{factor, power});
            result.add(rest, coefficient);
        }
    }
    return result;
}

TermList Polynomial::factors() const {
    TermList all;
    for (const auto& entry : products_) {
        std::ranges::transform(entry.first, std::back_inserter(all), &Factor::term);
    }
    return all;
}

Term Polynomial::term(Terms& terms) const {
    Term sum = terms.number(0);
    for (const auto& [product, coefficient] : products_) {
        // Fifteen digits drop the round-off of adding up such weights as 1/6 and 1/3.
        const bool isLeading = sum->isNumber(0) && std::abs(coefficient) != 1;
        Term part = terms.number(
            QString::number(isLeading ? coefficient : std::abs(coefficient), 'g', 15).toDouble());
        for (const bool isAbove : {true, false}) {
            for (const auto& [factor, power] : product) {
                if ((power > 0) == isAbove) {
                    const Term raised = terms.power(factor, terms.number(std::abs(power)));
                    part = isAbove ? terms.multiply(part, raised) : terms.divide(part, raised);
                }
            }
        }
        sum = coefficient < 0 && !isLeading ? terms.subtract(sum, part) : terms.add(sum, part);
    }
    return sum;
}

Polynomial Expansion::leading(Term term) {
    for (int order = std::min(lowestOrder(term), 0); order <= 2; ++order) {
        if (Polynomial first = upTo(term, order); !first.isZero()) {
            return first;
        }
    }
    return {};
}

int Expansion::lowestOrder(Term term) {
    if (const auto known = lowest_.constFind(term); known != lowest_.constEnd()) {
        return *known;
    }
    const auto of = [&](std::size_t operand) { return lowestOrder(term->operands[operand]); };
    int order = term == step_ ? 1 : 0;
    if (term->is(Op::Add) || term->is(Op::Subtract) || term->is(Op::Choice)) {
        order = std::min(of(term->operands.size() - 2), of(term->operands.size() - 1));
    } else if (term->is(Op::Multiply) || term->is(Op::Divide)) {
        order = term->is(Op::Multiply) ? of(0) + of(1) : of(0) - of(1);
    } else if (term->is(Op::Negate)) {
        order = of(0);
    } else if (term->is(Op::Power) && term->operands[1]->is(Op::Number) && of(0) != 0) {
        order = static_cast<int>(std::clamp(std::floor(of(0) * *term->operands[1]->value), -9.0, 9.0));
    }
    return lowest_[term] = std::clamp(order, -9, 99);
}

Polynomial Expansion::truncated(const Polynomial& whole, int order) {
    Polynomial kept;
    work_ += whole.products().size();
    for (const auto& [product, coefficient] : whole.products()) {
        if (powerOf(product, step_) <= order) {
            kept.add(product, coefficient);
        }
    }
    return kept;
}

Polynomial Expansion::upTo(Term term, int order) {
    if (order < lowestOrder(term)) {
        return {};
    }
    if (work_ > mostExpanded) {
        throw InputError(Tr::tr("the force is too involved to be written as one formula"));
    }
    const auto known = known_.find({term, order});
    return known != known_.end() ? known->second
                                 : known_[{term, order}] = truncated(expanded(term, order), order);
}

Polynomial Expansion::expanded(Term term, int order) {
    const TermList& parts = term->operands;
    switch (term->op) {
    case Op::Number: return Polynomial(*term->value);
    case Op::Add: return upTo(parts[0], order) + upTo(parts[1], order);
    case Op::Subtract: return upTo(parts[0], order) - upTo(parts[1], order);
    case Op::Negate: return Polynomial() - upTo(parts[0], order);
    case Op::Multiply:
        return upTo(parts[0], order - lowestOrder(parts[1])) * upTo(parts[1], order - lowestOrder(parts[0]));
    case Op::Divide:
        return upTo(parts[0], order + lowestOrder(parts[1])) *
               raised(parts[1], -1, order - lowestOrder(parts[0]));
    case Op::Power:
        if (const std::optional<double> power = coefficient(parts[1], 0).number();
            power && coefficient(parts[1], 1).isZero()) {
            return raised(parts[0], *power, order);
        }
        if (coefficient(parts[1], 0).isZero()) {
            return upTo(terms_.call("exp", {terms_.multiply(parts[1], terms_.call("log", {parts[0]}))}),
                        order);
        }
        break;
    case Op::Choice: return branches(term, order);
    default:
        if (term->isLeaf() || term->is(Op::Unknown)) {
            return Polynomial(term);
        }
    }
    return term->is(Op::Call) && term->name == u"sqrt" ? raised(parts[0], 0.5, order) : function(term, order);
}

/// What the branches share comes out of the choice, but for a division, which the condition may be guarding.
Polynomial Expansion::branches(Term choice, int order) {
    const Polynomial other = upTo(choice->operands[2], order);
    const Polynomial difference = upTo(choice->operands[1], order) - other;
    const auto divides = [](Term part) { return part->is(Op::Divide) && part->operands[1]->varies; };
    Polynomial result = other;
    for (int power = lowestOrder(choice); power <= order; ++power) {
        if (const Polynomial part = difference.coefficientOf(step_, power); !part.isZero()) {
            const Polynomial rest = other.coefficientOf(step_, power);
            const Polynomial guarded =
                std::ranges::any_of(nodesOf({part.term(terms_)}), divides) ? rest : Polynomial();
            const Term chosen = terms_.choice(coefficient(choice->operands[0], 0).term(terms_),
                                              (part + guarded).term(terms_), guarded.term(terms_));
            result = result + (Polynomial(chosen) - guarded) * powerOf(terms_, Polynomial(step_), power);
        }
    }
    return result;
}

/// By the binomial series, about the base's first term.
Polynomial Expansion::raised(Term base, double power, int order) {
    const int lowest = lowestOrder(base);
    const int further = order - static_cast<int>(std::clamp(std::floor(lowest * power), -9.0, 9.0));
    const Polynomial first = coefficient(base, lowest);
    const Polynomial rest =
        upTo(base, lowest + further) * powerOf(terms_, Polynomial(step_), -lowest) - first;
    Polynomial result;
    Polynomial product(1);
    for (int k = 0; k <= further && !product.isZero(); ++k) {
        result = result + product * powerOf(terms_, first, power - k);
        product = truncated(product * rest, further) * Polynomial((power - k) / (k + 1));
    }
    return result * powerOf(terms_, Polynomial(step_), lowest * power);
}

/// Only those that a step applies to its own length get more than their first term.
Polynomial Expansion::function(Term call, int order) {
    TermNode first = *call;
    for (Term& operand : first.operands) {
        operand = coefficient(operand, 0).term(terms_);
    }
    const Term value = terms_.make(first);
    const bool isPlain =
        value->value && std::ranges::all_of(first.operands, [](Term part) { return part->is(Op::Number); });
    Polynomial result = isPlain ? Polynomial(*value->value) : Polynomial(value);
    if (order > 0 && call->is(Op::Call) && isOneOf(call->name, u"exp sin cos")) {
        const Term slope =
            call->name == u"exp" ? value : terms_.call(call->name == u"sin" ? "cos" : "sin", first.operands);
        const Polynomial change = upTo(call->operands[0], order) - coefficient(call->operands[0], 0);
        result = result + coefficient(slope, 0) * change * Polynomial(call->name == u"cos" ? -1 : 1) +
                 result * change * change * Polynomial(call->name == u"exp" ? 0.5 : -0.5);
    }
    return result;
}

} // namespace driftlab::code
