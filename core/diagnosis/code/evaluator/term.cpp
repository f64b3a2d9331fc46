#include "core/diagnosis/code/evaluator/term.h"

#include "core/base/words.h"

#include <cmath>

namespace driftlab::code {
namespace {

constexpr int deepestTerm = 1500;
constexpr std::size_t mostWork = 1'500'000;

struct ScalarFunction {
    std::size_t arguments;
    double (*apply)(double, double);
};

const QHash<QString, ScalarFunction>& scalarFunctions() {
    static const QHash<QString, ScalarFunction> all{
        {"sin", {1, [](double a, double) { return std::sin(a); }}},
        {"cos", {1, [](double a, double) { return std::cos(a); }}},
        {"tan", {1, [](double a, double) { return std::tan(a); }}},
        {"asin", {1, [](double a, double) { return std::asin(a); }}},
        {"acos", {1, [](double a, double) { return std::acos(a); }}},
        {"atan", {1, [](double a, double) { return std::atan(a); }}},
        {"sinh", {1, [](double a, double) { return std::sinh(a); }}},
        {"cosh", {1, [](double a, double) { return std::cosh(a); }}},
        {"tanh", {1, [](double a, double) { return std::tanh(a); }}},
        {"exp", {1, [](double a, double) { return std::exp(a); }}},
        {"log", {1, [](double a, double) { return std::log(a); }}},
        {"sqrt", {1, [](double a, double) { return std::sqrt(a); }}},
        {"abs", {1, [](double a, double) { return std::abs(a); }}},
        {"floor", {1, [](double a, double) { return std::floor(a); }}},
        {"sign", {1, [](double a, double) -> double { return int{a > 0} - int{a < 0}; }}},
        {"!", {1, [](double a, double) { return a == 0 ? 1.0 : 0.0; }}},
        {"atan2", {2, [](double a, double b) { return std::atan2(a, b); }}},
        {"min", {2, [](double a, double b) { return std::min(a, b); }}},
        {"max", {2, [](double a, double b) { return std::max(a, b); }}},
        {"mod", {2, [](double a, double b) { return a - b * std::floor(a / b); }}},
        {"fmod", {2, [](double a, double b) { return std::fmod(a, b); }}},
        {"<", {2, [](double a, double b) { return a < b ? 1.0 : 0.0; }}},
        {"<=", {2, [](double a, double b) { return a <= b ? 1.0 : 0.0; }}},
        {">", {2, [](double a, double b) { return a > b ? 1.0 : 0.0; }}},
        {">=", {2, [](double a, double b) { return a >= b ? 1.0 : 0.0; }}},
        {"==", {2, [](double a, double b) { return a == b ? 1.0 : 0.0; }}},
        {"!=", {2, [](double a, double b) { return a != b ? 1.0 : 0.0; }}},
        {"&&", {2, [](double a, double b) { return a != 0 && b != 0 ? 1.0 : 0.0; }}},
        {"||", {2, [](double a, double b) { return a != 0 || b != 0 ? 1.0 : 0.0; }}}};
    return all;
}

/// Of an operation on one or two numbers.
double resultOf(const TermNode& node, double a, double b) {
    switch (node.op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Power: return std::pow(a, b);
    case Op::Negate: return -a;
    case Op::Whole: return std::trunc(a);
    case Op::Call: return scalarFunctions()[node.name].apply(a, b);
    default: return a;
    }
}

/// From 0.7 to 1.3, and the same on every system.
double arbitraryFor(const QString& name, double salt) {
    for (const QChar letter : name) {
        salt = std::fmod(salt * 1.7 + letter.unicode(), 97.3);
    }
    return 1 + 0.3 * std::sin(salt);
}

bool isWholeNumber(Term term) {
    return term->is(Op::Number) && term->value == std::round(term->value.value_or(0));
}

/// The operand that an operation comes to, as x*1 does to x; or null.
Term operandThatIs(const TermNode& node) {
    const Term a = node.operands.front();
    const Term b = node.operands.back();
    const auto pick = [&](bool isFirst, bool isLast) { return isFirst ? a : (isLast ? b : nullptr); };
    switch (node.op) {
    case Op::Add: return pick(b->isNumber(0), a->isNumber(0));
    case Op::Multiply: return pick(a->isNumber(0) || b->isNumber(1), b->isNumber(0) || a->isNumber(1));
    case Op::Divide: return pick(a->isNumber(0) || b->isNumber(1), false);
    case Op::Power: return pick(b->isNumber(1) || (a->isNumber(0) && b->value > 0), false);
    case Op::Choice: return pick(false, node.operands[1] == b);
    case Op::Negate: return a->is(Op::Negate) ? a->operands[0] : nullptr;
    default: return nullptr;
    }
}

/// Leaves out nodes that were made before the one numbered `first`. A node is always made after its operands.
void collect(Term term, bool withDefinitions, int first, std::vector<bool>& seen, TermList& all) {
    if (term->id < first || seen[term->id - first]) {
        return;
    }
    seen[term->id - first] = true;
    if (withDefinitions || !term->is(Op::Constant)) {
        for (const Term operand : term->operands) {
            collect(operand, withDefinitions, first, seen, all);
        }
    }
    all.push_back(term);
}

} // namespace

bool isScalarFunction(const QString& name, std::size_t arguments) {
    return scalarFunctions().value(name).arguments == arguments && arguments > 0;
}

Term Terms::number(double value) {
    return make({.value = value == 0 ? 0 : value});
}

Term Terms::constant(const QString& name, Term definition, TermNode::Origin origin) {
    return make({Op::Constant, name, definition != nullptr ? TermList{definition} : TermList(), origin});
}

/// Null if it stays as it is.
Term Terms::simplified(const TermNode& node) {
    const Term a = node.operands.front();
    const Term b = node.operands.back();
    if (std::ranges::all_of(node.operands, isWholeNumber) && node.value &&
        node.value == std::round(*node.value) && std::abs(*node.value) < 1e15 && !node.is(Op::Constant) &&
        !node.is(Op::Whole)) {
        return number(*node.value);
    }
    if (node.is(Op::Subtract)) {
        return simplifiedDifference(a, b);
    }
    if (node.is(Op::Power) && b->isNumber(0)) {
        return number(1);
    }
    if (node.is(Op::Negate) && a->is(Op::Number)) {
        return number(-*a->value);
    }
    if (node.is(Op::Choice) && a->value) {
        return node.operands[*a->value != 0 ? 1 : 2];
    }
    if (node.is(Op::Call) && isOneOf(node.name, u"&& ||") && (a->value || b->value)) {
        const auto [known, other] = a->value ? std::pair(a, b) : std::pair(b, a);
        return (known->value != 0) == (node.name == u"||") ? known : other;
    }
    return operandThatIs(node);
}

Term Terms::simplifiedDifference(Term a, Term b) {
    if (a == b || a->isNumber(0)) {
        return a == b ? number(0) : negate(b);
    }
    if (a->is(Op::Add) && b->is(Op::Add) && a->operands[0] == b->operands[0]) {
        return subtract(a->operands[1], b->operands[1]);
    }
    if (a->is(Op::Add) && a->operands[0] == b) {
        return a->operands[1];
    }
    return b->isNumber(0) ? a : nullptr;
}

void Terms::spend(std::size_t work) {
    work_ += work;
    if (work_ > mostWork) {
        throw InputError(Tr::tr("the step is too long to be followed"));
    }
}

Term Terms::make(TermNode node) {
    spend(1);
    std::size_t hash = qHashMulti(0, static_cast<int>(node.op), node.name, node.detail, node.place.offset);
    if (node.is(Op::Number)) {
        hash = qHash(node.value.value_or(0));
    } else {
        node.value.reset();
    }
    node.depth = 0;
    node.varies = node.is(Op::Variable) || node.is(Op::Force);
    node.isUnknown = node.is(Op::Unknown);
    for (const Term operand : node.operands) {
        hash = qHashMulti(hash, operand->id);
        node.depth = std::max(node.depth, operand->depth + 1);
        node.varies = node.varies || operand->varies;
        node.isUnknown = node.isUnknown || (operand->isUnknown && !node.is(Op::Constant));
    }
    if (node.depth > deepestTerm) {
        throw InputError(Tr::tr("the step is too long to be followed"));
    }
    if (!node.operands.empty() && node.op < Op::Unknown) {
        if (node.operands.front()->value && node.operands.back()->value && !node.is(Op::Choice)) {
            const double value = resultOf(node, *node.operands.front()->value, *node.operands.back()->value);
            node.value = std::isfinite(value) ? std::optional(value) : std::nullopt;
        }
        if (const Term simple = simplified(node)) {
            return simple;
        }
    }
    for (auto [at, end] = known_.equal_range(hash); at != end; ++at) {
        const TermNode& other = *at->second;
        if (std::tie(other.op, other.name, other.operands, other.detail, other.place, other.value) ==
            std::tie(node.op, node.name, node.operands, node.detail, node.place, node.value)) {
            return at->second;
        }
    }
    node.id = static_cast<int>(nodes_.size());
    return known_.emplace(hash, &nodes_.emplace_back(std::move(node)))->second;
}

TermList nodesOf(const TermList& roots, bool withDefinitions) {
    TermList all;
    std::vector<bool> seen(roots.empty() ? 0 : std::ranges::max(roots, {}, &TermNode::id)->id + 1);
    for (const Term root : roots) {
        collect(root, withDefinitions, 0, seen, all);
    }
    return all;
}

bool reads(Term term, Term part) {
    if (term->id <= part->id) {
        return term == part;
    }
    TermList all;
    std::vector<bool> seen(term->id + 1 - part->id);
    collect(term, false, part->id, seen, all);
    return seen[0];
}

TermList variablesIn(Term term) {
    TermList found;
    QSet<Term> seen;
    const std::function<void(Term)> enter = [&](Term node) {
        if (!node->varies || seen.contains(node)) {
            return;
        }
        seen << node;
        if (node->is(Op::Variable)) {
            found.push_back(node);
        }
        std::for_each(node->operands.begin() + (node->is(Op::Choice) ? 1 : 0), node->operands.end(),
                      std::cref(enter));
    };
    enter(term);
    return found;
}

Term Substitution::operator()(Term term) {
    if (const Term known = done_.value(term)) {
        return known;
    }
    Term result = rule_ ? rule_(term) : nullptr;
    if (result == nullptr) {
        TermNode changed = *term;
        std::ranges::transform(term->operands, changed.operands.begin(), std::ref(*this));
        if (changed.operands == term->operands) {
            result = term;
        } else {
            result = term->is(Op::Constant) ? changed.operands[0] : terms_.make(std::move(changed));
        }
    }
    done_[term] = result;
    return result;
}

double Evaluation::operator()(Term term) {
    if (const auto known = done_.constFind(term); known != done_.constEnd()) {
        return *known;
    }
    const TermList& parts = term->operands;
    double result = 0;
    if (term->is(Op::Constant) && !term->value && !parts.empty() && std::isnormal((*this)(parts[0]))) {
        result = (*this)(parts[0]);
    } else if (term->isLeaf()) {
        result = term->value ? *term->value : arbitraryFor(term->name, 0);
    } else if (term->is(Op::Choice)) {
        result = (*this)(parts[(*this)(parts[0]) != 0 ? 1 : 2]);
    } else if (term->is(Op::Force)) {
        double salt = term->detail;
        for (const Term part : parts) {
            result += arbitraryFor(term->name, salt += 3) * (*this)(part);
        }
        result = std::cos(result) / 3 - result;
    } else {
        result = term->is(Op::Unknown) ? std::nan("")
                                       : resultOf(*term, (*this)(parts.front()), (*this)(parts.back()));
    }
    done_[term] = result;
    return result;
}

} // namespace driftlab::code
