#include "core/code/step_series.h"

#include "core/code/formulas.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

/// A number goes with every component of a vector.
template <typename Combine>
SeriesValue eachPair(const SeriesValue& left, const SeriesValue& right, const Combine& combine) {
    SeriesValue result;
    for (std::size_t i = 0; i < std::max(left.size(), right.size()); ++i) {
        result.push_back(combine(left[std::min(i, left.size() - 1)], right[std::min(i, right.size() - 1)]));
    }
    return result;
}

SeriesValue blend(const Series& fraction, const SeriesValue& from, const SeriesValue& to) {
    return eachPair(from, to, [&](const Series& a, const Series& b) { return a + fraction * (b - a); });
}

Series dotProduct(const SeriesValue& left, const SeriesValue& right) {
    Series sum;
    for (const Series& product : eachPair(left, right, std::multiplies())) {
        sum = sum + product;
    }
    return sum;
}

Series lengthOf(SeriesValue vector) {
    // A vector and its negative then give the same factor.
    if (const Series first = vector[0].order(0);
        first.terms().size() == 1 && first.terms().begin()->second < 0) {
        vector = eachPair({Series()}, vector, std::minus());
    }
    return vector.size() == 1 ? Series::factor("abs(" + vector[0].order(0).text() + u')')
                              : Series::factor("length(" + textOf(orderOf(vector, 0)) + u')');
}

/// 1 where a value is not 0.
Series truthOf(const Series& value) {
    return Series::factor("((" + value.order(0).text() + ") != 0)");
}

Series combined(const QString& sign, const Series& a, const Series& b) {
    if (sign == u'+' || sign == u'-') {
        return sign == u'+' ? a + b : a - b;
    }
    if (sign == u'*' || sign == u'/') {
        return a * (sign == u'*' ? b : b.raisedTo(-1));
    }
    if (sign == u'^' && b.number()) {
        return a.raisedTo(*b.number());
    }
    if (sign == u'^' && b.order(0).terms().empty()) {
        return (b * Series::factor("log(" + a.order(0).text() + u')')).exponential();
    }
    return Series::factor(QStringLiteral("((%1) %2 (%3))").arg(a.order(0).text(), sign, b.order(0).text()));
}

/// For the functions whose series matters. `firsts` has the first component of each argument.
std::optional<SeriesValue> expanded(const QString& name, const std::vector<SeriesValue>& given,
                                    const SeriesValue& firsts) {
    if (name == u"sqrt" || name == u"exp") {
        return SeriesValue{name == u"exp" ? firsts[0].exponential() : firsts[0].raisedTo(0.5)};
    }
    if (name == u"length" || name == u"normalize") {
        return name == u"length" ? SeriesValue{lengthOf(given[0])}
                                 : eachPair(given[0], {lengthOf(given[0]).raisedTo(-1)}, std::multiplies());
    }
    if (name == u"dot" || name == u"lerp") {
        return name == u"dot" ? SeriesValue{dotProduct(given[0], given.at(1))}
                              : blend(firsts.at(2), given[0], given[1]);
    }
    if ((name == u"max" || name == u"min") && firsts.size() == 2 && firsts[0].order(0).number() &&
        firsts[1].order(0).number()) {
        return SeriesValue{
            firsts[(firsts[0].order(0).number() > firsts[1].order(0).number()) == (name == u"max") ? 0 : 1]};
    }
    return std::nullopt;
}

bool hasSwitch(const Series& series) {
    static const QRegularExpression switches(R"([<>=]|\b(?:min|max|clamp|floor|mod)\(|/length\()");
    return series.text().contains(switches);
}

} // namespace

StepSeries::StepSeries(const Rule& rule, int dimension, bool hasForce, const QStringList& state)
    : dimension_(dimension), hasForce_(hasForce) {
    for (const QString& name : namesSetBy(rule)) {
        values_[name] = {Series()};
    }
    for (const QString& name : state) {
        values_[name] = vectorNamed(name, dimension);
    }
    run(rule, 0, rule.size());
}

void StepSeries::run(const Rule& rule, std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; i = endOfStatement(rule, i)) {
        rule[i].targets.empty() ? runBranches(rule, i, endOfStatement(rule, i)) : runSmoothly(rule[i]);
    }
}

void StepSeries::runBranches(const Rule& rule, std::size_t first, std::size_t end) {
    std::size_t middle = first + 1;
    while (middle < end && rule[middle].depth > rule[first].depth) {
        ++middle;
    }
    const Series holds = truthOf(evaluate(rule[first].values.at(0))[0]);
    const Values before = values_;
    const Rule earlier = std::exchange(smooth_, {});

    std::array<Values, 2> ends;
    std::array<Rule, 2> lines;
    std::array<bool, 2> jumps{};
    for (const int branch : {0, 1}) {
        values_ = before;
        run(rule, (branch == 0 ? first : middle) + 1, branch == 0 ? middle : end);
        jumps.at(branch) = hasJumped(before, false);
        ends.at(branch) = values_;
        lines.at(branch) = std::exchange(smooth_, {});
    }

    smooth_ = earlier;
    if (jumps[0] == jumps[1] && !lines[0].empty()) {
        for (auto& [name, value] : values_) {
            value = blend(holds, ends[1].at(name), ends[0].at(name));
        }
        smooth_.insert(smooth_.end(), rule.begin() + static_cast<std::ptrdiff_t>(first),
                       rule.begin() + static_cast<std::ptrdiff_t>(end));
        return;
    }
    const int smooth = jumps[1] ? 0 : 1;
    jumps_.push_back(rule[first].span.line);
    values_ = ends.at(smooth);
    for (Statement& line : lines.at(smooth)) {
        --line.depth;
        smooth_.push_back(line);
    }
}

void StepSeries::runSmoothly(const Statement& line) {
    const Values before = values_;
    assign(line);
    if (!hasJumped(before, true)) {
        smooth_.push_back(line);
        return;
    }
    jumps_.push_back(line.span.line);
    // Within its limit, a `min` or the like is one of its arguments.
    for (const std::size_t kept : {0, 1, 2}) {
        Statement open = line;
        for (Expression& value : open.values) {
            value = rewritten(value, [kept](const Expression& node) {
                const bool isSwitch = node.kind == Expression::Kind::Choice ||
                                      (node.kind == Expression::Kind::Call &&
                                       QStringList{"min", "max", "clamp"}.contains(node.text));
                return isSwitch && kept < node.operands.size() ? std::optional(node.operands[kept])
                                                               : std::nullopt;
            });
        }
        values_ = before;
        assign(open);
        if (!hasJumped(before, false)) {
            smooth_.push_back(open);
            return;
        }
    }
    values_ = before;
}

bool StepSeries::hasJumped(const Values& before, bool onlyBySwitch) const {
    static const QRegularExpression state(R"(^[xv](?:\.[xyz])?$)");
    for (const auto& [name, earlier] : before) {
        const SeriesValue changes = orderOf(eachPair(values_.at(name), earlier, std::minus()), 0);
        const bool heldState = name == u'x' || name == u'v' || earlier[0].order(0).text().contains(state);
        if (heldState && std::ranges::any_of(changes, [&](const Series& change) {
                return onlyBySwitch ? hasSwitch(change) : !change.terms().empty();
            })) {
            return true;
        }
    }
    return false;
}

void StepSeries::assign(const Statement& line) {
    std::vector<SeriesValue> results;
    results.reserve(line.targets.size());
    for (std::size_t i = 0; i < line.targets.size(); ++i) {
        results.push_back(evaluate(valueFor(line, i)));
    }
    for (std::size_t i = 0; i < line.targets.size(); ++i) {
        const Expression& target = line.targets[i];
        SeriesValue& value = values_.at(line.targetNames().at(static_cast<qsizetype>(i)));
        if (target.kind == Expression::Kind::Name) {
            value = results[i];
        } else {
            value.resize(dimension_);
            value[std::min(target.text[0].unicode() - u'x', dimension_ - 1)] = results[i][0];
        }
    }
}

SeriesValue StepSeries::evaluate(const Expression& formula) const {
    const std::vector<Expression>& parts = formula.operands;
    switch (formula.kind) {
    case Expression::Kind::Number: return {Series(formula.number)};
    case Expression::Kind::Name:
        return values_.contains(formula.text) ? values_.at(formula.text)
                                              : SeriesValue{Series::factor(formula.text)};
    case Expression::Kind::Negation: return eachPair({Series()}, evaluate(parts[0]), std::minus());
    case Expression::Kind::Not: return {Series(1) - truthOf(evaluate(parts[0])[0])};
    case Expression::Kind::Choice:
        return blend(truthOf(evaluate(parts[1])[0]), evaluate(parts[2]), evaluate(parts[0]));
    case Expression::Kind::Binary:
        return eachPair(evaluate(parts[0]), evaluate(parts[1]),
                        [&](const Series& a, const Series& b) { return combined(formula.text, a, b); });
    case Expression::Kind::Component: {
        const SeriesValue vector = evaluate(parts[0]);
        return {vector[std::min<std::size_t>(formula.text[0].unicode() - u'x', vector.size() - 1)]};
    }
    case Expression::Kind::Call: break;
    }
    return evaluateCall(formula);
}

SeriesValue StepSeries::evaluateCall(const Expression& call) const {
    const QString& name = call.text;
    if (name == u"accel") {
        return hasForce_ ? vectorNamed("accel(x, v)", dimension_) : SeriesValue(dimension_);
    }
    std::vector<SeriesValue> given;
    SeriesValue firsts;
    QStringList texts;
    for (const Expression& argument : call.operands) {
        given.push_back(evaluate(argument));
        firsts.push_back(given.back()[0]);
        texts << textOf(orderOf(given.back(), 0));
    }
    if (given.empty() || name == u"vec") {
        return given.empty() ? SeriesValue{Series()} : firsts;
    }
    if (const std::optional<SeriesValue> known = expanded(name, given, firsts)) {
        return *known;
    }
    return vectorNamed(name + u'(' + texts.join(", ") + u')', name == u"cross" && dimension_ == 3 ? 3 : 1);
}

} // namespace driftlab
