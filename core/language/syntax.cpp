#include "core/language/syntax.h"

#include "core/base/words.h"

namespace driftlab {

RuleError::RuleError(SourceSpan span, const QString& reason)
    : InputError(Tr::tr("line %1, column %2: %3")
                     .arg(QString::number(span.line), QString::number(span.column), reason)),
      span_(span), reason_(reason) {}

bool Expression::operator==(const Expression& other) const {
    return kind == other.kind && text == other.text && number == other.number && operands == other.operands;
}

QStringList Expression::names() const {
    QStringList found = kind == Kind::Name ? QStringList{text} : QStringList();
    for (const Expression& operand : operands) {
        found << operand.names();
    }
    found.removeDuplicates();
    return found;
}

bool Expression::calls(const QString& function) const {
    return (kind == Kind::Call && text == function) ||
           std::ranges::any_of(operands, [&](const Expression& operand) { return operand.calls(function); });
}

bool calls(const Rule& rule, const QString& function) {
    return std::ranges::any_of(rule, [&](const Statement& line) {
        return std::ranges::any_of(line.values,
                                   [&](const Expression& value) { return value.calls(function); });
    });
}

bool callsSlope(const Rule& rule) {
    return calls(rule, "slope");
}

bool Statement::operator==(const Statement& other) const {
    return kind == other.kind && depth == other.depth && targets == other.targets &&
           assignment == other.assignment && values == other.values;
}

QStringList Statement::targetNames() const {
    QStringList names;
    for (const Expression& target : targets) {
        names << target.names();
    }
    return names;
}

std::optional<Precedence> precedenceOf(const QString& symbol) {
    if (symbol == u"and" || symbol == u"or") {
        return symbol == u"or" ? Precedence::Or : Precedence::And;
    }
    if (symbol == u'+' || symbol == u'-') {
        return Precedence::Sum;
    }
    if (symbol == u'*' || symbol == u'/') {
        return Precedence::Product;
    }
    if (symbol == u'^') {
        return Precedence::Power;
    }
    if (symbol == u'<' || symbol == u'>' || symbol == u"<=" || symbol == u">=" || symbol == u"==" ||
        symbol == u"!=") {
        return Precedence::Comparison;
    }
    return std::nullopt;
}

bool isAddedIn(const Expression& sum, const QString& name) {
    const auto isAdded = [&](const Expression& term) {
        return (term.kind == Expression::Kind::Name && term.text == name) || isAddedIn(term, name);
    };
    return sum.kind == Expression::Kind::Binary &&
           ((sum.text == u'+' && std::ranges::any_of(sum.operands, isAdded)) ||
            (sum.text == u'-' && isAdded(sum.operands[0])));
}

} // namespace driftlab
