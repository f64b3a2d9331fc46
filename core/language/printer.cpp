#include "core/language/printer.h"

#include "core/base/numbers.h"

namespace driftlab {
namespace {

using Kind = Expression::Kind;

Precedence bindingOf(const Expression& expression) {
    switch (expression.kind) {
    case Kind::Binary: return precedenceOf(expression.text).value_or(Precedence::Atom);
    case Kind::Negation: return Precedence::Negation;
    case Kind::Not: return Precedence::Not;
    case Kind::Choice: return Precedence::Choice;
    default: return Precedence::Atom;
    }
}

QString printOperand(const Expression& operand, bool bracketed, const Substitution& substitute) {
    const QString text = print(operand, substitute);
    return bracketed ? u'(' + text + u')' : text;
}

QString printList(const std::vector<Expression>& items, const Substitution& substitute = {}) {
    QStringList texts;
    for (const Expression& item : items) {
        texts << print(item, substitute);
    }
    return texts.join(", ");
}

QString printBinary(const Expression& expression, const Substitution& substitute) {
    const Precedence own = bindingOf(expression);
    const Precedence left = bindingOf(expression.operands[0]);
    const Precedence right = bindingOf(expression.operands[1]);
    const bool groupsFromLeft = own != Precedence::Comparison && own != Precedence::Power;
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
    case Kind::Not: {
        // Without brackets, `not -a` would be a difference.
        const QString text = print(operands[0], substitute);
        return "not " + (bindingOf(operands[0]) < Precedence::Not || text.startsWith(u'-')
                             ? u'(' + text + u')'
                             : text);
    }
    case Kind::Choice:
        return printOperand(operands[0], operands[0].kind == Kind::Choice, substitute) + " if " +
               printOperand(operands[1], operands[1].kind == Kind::Choice, substitute) + " else " +
               print(operands[2], substitute);
    case Kind::Binary: return printBinary(expression, substitute);
    case Kind::Component: {
        const bool bracketed = bindingOf(operands[0]) < Precedence::Atom || operands[0].kind == Kind::Number;
        return printOperand(operands[0], bracketed, substitute) + u'.' + expression.text;
    }
    case Kind::Call: break;
    }
    return expression.text + u'(' + printList(operands, substitute) + u')';
}

QStringList printLines(const Rule& rule) {
    const auto isAligned = [](const Statement& line) {
        return line.kind == Statement::Kind::Assignment && line.depth == 0 && line.targets.size() == 1;
    };
    qsizetype widest = 0;
    for (const Statement& line : rule) {
        widest =
            std::max(widest, isAligned(line) ? print(line.targets[0]).size() + line.assignment.size() : 0);
    }
    QStringList lines;
    for (const Statement& line : rule) {
        QString text(qsizetype{2} * line.depth, u' ');
        if (line.kind == Statement::Kind::Estimate) {
            text += "estimate " + printList(line.values);
        } else if (line.targets.empty()) {
            const QString word = line.kind == Statement::Kind::If ? "if " : "else if ";
            text += line.values.empty()
                        ? "else:"
                        : word + printOperand(line.values[0], line.values[0].kind == Kind::Choice, {}) + u':';
        } else {
            text +=
                QStringList{"", "keep ", "solve "}.at(static_cast<int>(line.kind)) +
                printList(line.targets).leftJustified(isAligned(line) ? widest - line.assignment.size() : 0) +
                u' ' + line.assignment + u' ' + printList(line.values);
        }
        lines << text;
    }
    return lines;
}

} // namespace driftlab
