#pragma once

#include "core/diagnosis/code/evaluator/term.h"

#include <map>

namespace driftlab::code {

/// A sum of products of *factors*, which are terms that are not looked into. Equal sums have equal forms.
class Polynomial {
public:
    struct Factor {
        Term term;
        double power;

        bool operator==(const Factor&) const = default;
        bool operator<(const Factor& other) const {
            return std::tie(term->id, power) < std::tie(other.term->id, other.power);
        }
    };
    using Product = std::vector<Factor>; ///< In order.

    Polynomial() = default;
    explicit Polynomial(double number) { add({}, number); }
    explicit Polynomial(Term factor, double power = 1) { add({{factor, power}}, 1); }

    /// Throws InputError when it grows too long.
    void add(const Product& product, double coefficient);
    friend Polynomial operator+(Polynomial left, const Polynomial& right);
    friend Polynomial operator*(const Polynomial& left, const Polynomial& right);
    friend Polynomial operator-(const Polynomial& left, const Polynomial& right) {
        return left + right * Polynomial(-1);
    }
    bool operator==(const Polynomial& other) const { return (*this - other).isZero(); }

    [[nodiscard]] const std::map<Product, double>& products() const { return products_; }
    [[nodiscard]] bool isZero() const { return products_.empty(); }
    [[nodiscard]] std::optional<double> number() const;
    /// The products that have this power of the factor, without it.
    [[nodiscard]] Polynomial coefficientOf(Term factor, double power) const;
    [[nodiscard]] TermList factors() const;
    [[nodiscard]] Term term(Terms& terms) const;

private:
    std::map<Product, double> products_;
};

/// Expands terms in powers of the step. What a step does as it goes to 0 shows the force that it holds, and
/// whatever it does once a step, however short. The functions throw InputError for a term that is too
/// involved.
class Expansion {
public:
    Expansion(Terms& terms, Term step) : terms_(terms), step_(step) {}

    Polynomial coefficient(Term term, int order) { return upTo(term, order).coefficientOf(step_, order); }
    /// The first term that is not 0, with its power of the step.
    Polynomial leading(Term term);

private:
    Polynomial upTo(Term term, int order);
    Polynomial expanded(Term term, int order);
    Polynomial branches(Term choice, int order);
    Polynomial raised(Term base, double power, int order);
    Polynomial function(Term call, int order);
    Polynomial truncated(const Polynomial& whole, int order);
    /// No power of the step in it is lower.
    int lowestOrder(Term term);

    Terms& terms_;
    Term step_;
    std::map<std::pair<Term, int>, Polynomial> known_;
    QHash<Term, int> lowest_;
    std::size_t work_ = 0;
};

} // namespace driftlab::code
