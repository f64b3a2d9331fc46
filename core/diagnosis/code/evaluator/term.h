#pragma once

#include "core/diagnosis/code/syntax/tree.h"

#include <QHash>
#include <QSet>

#include <deque>
#include <optional>
#include <unordered_map>

namespace driftlab::code {

struct TermNode;
/// A formula for one number. Equal formulas are one node, so comparing pointers compares formulas.
using Term = const TermNode*;
using TermList = std::vector<Term>;

struct TermNode {
    enum class Op : std::uint8_t {
        Number,
        Variable, ///< What something holds at the start of a step.
        Constant, ///< A name that no step changes. Its operand, if it has one, is how it was worked out.
        Input,    ///< A key, a button or a touch of the ground.
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Negate,
        Call,    ///< A function of the rule language, `fmod`, a comparison, `&&`, `||` or `!`.
        Choice,  ///< The condition, the value if it holds, and the other.
        Whole,   ///< Its operand without the fraction. `detail` is a Cut.
        Unknown, ///< `name` says why. If `detail` is 1, it may simply be its first operand; with 2, it is
                 ///< surely new.
        Force,   ///< A force function that is not given. `detail` is the component, or -1.
    };
    /// How a fraction came to be dropped.
    enum Cut : std::uint8_t { ByDivision, ByStoring, ByAbs, ByCast };
    /// The `detail` of a Constant.
    enum Origin : std::uint8_t { Named, Part, Unnamed };

    Op op = Op::Number;
    QString name;
    TermList operands;
    int detail = 0;
    Place place;
    std::optional<double> value; ///< If it can be worked out.
    int id = 0;
    int depth = 0;
    bool varies = false;    ///< It reads a Variable.
    bool isUnknown = false; ///< It reads an Unknown, other than through a Constant.

    [[nodiscard]] bool is(Op other) const { return op == other; }
    [[nodiscard]] bool isNumber(double number) const { return op == Op::Number && value == number; }
    [[nodiscard]] bool isLeaf() const { return op <= Op::Input; }
};
using Op = TermNode::Op;

/// Makes and owns terms. It drops what cannot matter, such as a factor of 1, and otherwise keeps them as
/// written.
class Terms {
public:
    Term number(double value);
    Term variable(const QString& name) { return make({.op = Op::Variable, .name = name}); }
    Term constant(const QString& name, Term definition = nullptr, TermNode::Origin origin = TermNode::Named);
    Term add(Term a, Term b) { return make({.op = Op::Add, .operands = {a, b}}); }
    Term subtract(Term a, Term b) { return make({.op = Op::Subtract, .operands = {a, b}}); }
    Term multiply(Term a, Term b) { return make({.op = Op::Multiply, .operands = {a, b}}); }
    Term divide(Term a, Term b) { return make({.op = Op::Divide, .operands = {a, b}}); }
    Term power(Term a, Term b) { return make({.op = Op::Power, .operands = {a, b}}); }
    Term negate(Term a) { return make({.op = Op::Negate, .operands = {a}}); }
    Term call(const QString& name, TermList operands) { return make({Op::Call, name, std::move(operands)}); }
    Term choice(Term condition, Term a, Term b) {
        return make({.op = Op::Choice, .operands = {condition, a, b}});
    }

    /// From the fields up to `place`. Throws InputError if it is too deep to be walked, or one too many.
    Term make(TermNode node);

    /// Counts other work as so many terms. Throws InputError past the limit.
    void spend(std::size_t work);
    /// How many terms have been asked for, which measures the time spent.
    [[nodiscard]] std::size_t work() const { return work_; }

private:
    Term simplified(const TermNode& node);
    Term simplifiedDifference(Term a, Term b);

    std::size_t work_ = 0;
    std::deque<TermNode> nodes_;
    std::unordered_multimap<std::size_t, Term> known_;
};

/// Whether a function of this name and this many numbers can be a Call.
bool isScalarFunction(const QString& name, std::size_t arguments);

/// Every node of the terms once, operands first. A Constant's definition is entered only on request.
TermList nodesOf(const TermList& roots, bool withDefinitions = false);
bool reads(Term term, Term part);
/// The variables that a term reads, other than to choose a branch.
TermList variablesIn(Term term);
inline bool contains(const TermList& terms, Term term) {
    return std::ranges::find(terms, term) != terms.end();
}

/// Replaces nodes in any number of terms. A Constant whose definition changes gives way to that definition.
class Substitution {
public:
    /// `rule` is asked about each node before its operands, and gives null to leave it.
    Substitution(Terms& terms, std::function<Term(Term)> rule) : terms_(terms), rule_(std::move(rule)) {}
    Substitution(Terms& terms, QHash<Term, Term> replacements)
        : terms_(terms), done_(std::move(replacements)) {}
    Term operator()(Term term);

private:
    Terms& terms_;
    std::function<Term(Term)> rule_;
    QHash<Term, Term> done_;
};

/// Works terms out. A leaf without a value gets an arbitrary one near 1, and a Force is an arbitrary smooth
/// function, so that two formulas agree only if they are the same.
class Evaluation {
public:
    explicit Evaluation(QHash<Term, double> given = {}) : done_(std::move(given)) {}
    double operator()(Term term);

private:
    QHash<Term, double> done_;
};

} // namespace driftlab::code
