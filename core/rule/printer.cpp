#include "core/rule/printer.h"

#include "core/base/numbers.h"

namespace driftlab {
namespace {

using Kind = Expression::Kind;

Precedence bindingOf(const Expression& expression) {
    switch (expression.kind) {
    case Kind::Binary: return precedenceOf(expression.text).value_or(Precedence::Atom);
    case Kind::Negation: return Precedence::Negation;
    default: return Precedence::Atom;
    }
}

QString printOperand(const Expression& operand, bool bracketed, const Substitution& substitute) {
    const QString text = print(operand, substitute);
    return bracketed ? u'(' + text + u')' : text;
}

QString printBinary(const Expression& expression, const Substitution& substitute) {
    const Precedence own = bindingOf(expression);
    const Precedence left = bindingOf(expression.operands[0]);
    const Precedence right = bindingOf(expression.operands[1]);
    const bool groupsFromLeft = own == Precedence::Sum || own == Precedence::Product;
    // a*(b*c) keeps its brackets: in floating point it is not (a*b)*c.
    const bool bracketLeft = groupsFromLeft ? left < own : left <= own;
    const bool bracketRight = own == Precedence::Power ? right < Precedence::Negation : right <= own;
    const QString symbol = own <= Precedence::Sum ? u' ' + expression.text + u' ' : expression.text;
    return printOperand(expression.operands[0], bracketLeft, substitute) + symbol +
           printOperand(expression.operands[1], bracketRight, substitute);
}

} // namespace

QString print(const Expression& expression, const Substitution& substitute) {
    if (const std::optional<QString> text = substitute ? substitute(expression) : std::nullopt) {
        return *text;
    }
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
    case Kind::Number: return exactText(expression.number);
    case Kind::Name: return expression.text;
    case Kind::Negation:
        return u'-' + printOperand(operands[0], bindingOf(operands[0]) < Precedence::Negation, substitute);
    case Kind::Binary: return printBinary(expression, substitute);
    case Kind::Component: {
        const bool bracketed = bindingOf(operands[0]) < Precedence::Atom || operands[0].kind == Kind::Number;
        return printOperand(operands[0], bracketed, substitute) + u'.' + expression.text;
    }
    case Kind::Call: break;
    }
    QStringList arguments;
    for (const Expression& operand : operands) {
        arguments << print(operand, substitute);
    }
    return expression.text + u'(' + arguments.join(", ") + u')';
}

QString print(const Statement& statement) {
    return print(statement.target) + u' ' + statement.assignment + u' ' + print(statement.value);
}

QStringList printLines(const Rule& rule) {
    qsizetype widest = 0;
    for (const Statement& statement : rule) {
        widest = std::max(widest, print(statement.target).size() + statement.assignment.size());
    }
    QStringList lines;
    for (const Statement& statement : rule) {
        lines << print(statement.target).leftJustified(widest - statement.assignment.size()) + u' ' +
                     statement.assignment + u' ' + print(statement.value);
    }
    return lines;
}

} // namespace driftlab
