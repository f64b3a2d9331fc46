#include "core/rule/parser.h"

#include "core/base/words.h"
#include "core/rule/lexer.h"

#include <cmath>

namespace driftlab {
namespace {

using Kind = Expression::Kind;

template <typename... Operands>
Expression node(Kind kind, const Token& token, Operands... operands) {
    Expression expression{.kind = kind, .text = token.text, .span = token.span};
    (expression.operands.push_back(std::move(operands)), ...);
    return expression;
}

class Parser {
public:
    explicit Parser(const QString& source) : tokens_(tokenize(source)) {
        std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::Comment; });
    }

    Rule rule() {
        Rule statements;
        while (startLine()) {
            if (statements.size() == maxRuleLines) {
                fail(Tr::tr("the rule is longer than the limit of %1 lines").arg(maxRuleLines));
            }
            statements.push_back(statement());
            expectEndOfLine();
        }
        if (statements.empty()) {
            fail(Tr::tr("the rule is empty; it needs lines such as `x += v*h`"));
        }
        return statements;
    }

    Expression formula() {
        startLine();
        Expression value = expression();
        expectEndOfLine();
        if (startLine()) {
            fail(Tr::tr("a formula is a single expression, on one line"));
        }
        return value;
    }

private:
    [[nodiscard]] const Token& peek() const { return tokens_[position_]; }
    [[nodiscard]] bool at(QStringView symbol) const {
        return peek().kind == Token::Kind::Symbol && peek().text == symbol;
    }
    [[nodiscard]] bool atEndOfLine() const {
        return peek().kind == Token::Kind::Separator || peek().kind == Token::Kind::End;
    }
    [[noreturn]] void fail(const QString& reason) const { throw RuleError(peek().span, reason); }

    const Token& take() {
        if (position_ - lineStart_ >= maxTokensPerLine) {
            fail(Tr::tr("the line is longer than the limit of %1 names, numbers and signs")
                     .arg(maxTokensPerLine));
        }
        return tokens_[position_++];
    }

    bool startLine() {
        while (peek().kind == Token::Kind::Separator) {
            ++position_;
        }
        lineStart_ = position_;
        return peek().kind != Token::Kind::End;
    }

    [[noreturn]] void failExpecting(const QString& wanted) const {
        if (peek().kind == Token::Kind::Invalid) {
            fail(Tr::tr("%1 has no meaning in a rule").arg(quoted(peek().text)));
        }
        fail(atEndOfLine() ? Tr::tr("the line ends where %1 should follow").arg(wanted)
                           : Tr::tr("expected %1, but found %2").arg(wanted, quoted(peek().text)));
    }

    /// Explains the usual reasons why an expression stops short of `wanted`.
    [[noreturn]] void failAfterValue(const QString& wanted) const {
        if (at(u",") && tokens_[position_ - 1].kind == Token::Kind::Number &&
            tokens_[position_ + 1].kind == Token::Kind::Number) {
            fail(Tr::tr("this looks like a decimal comma; write numbers with a point, as in 0.5"));
        }
        if (peek().kind == Token::Kind::Name || peek().kind == Token::Kind::Number || at(u"(")) {
            fail(Tr::tr("an operator is missing before %1; write `*` to multiply").arg(quoted(peek().text)));
        }
        failExpecting(wanted);
    }

    void expectEndOfLine() const {
        if (at(u")")) {
            fail(Tr::tr("this `)` closes no bracket"));
        }
        if (!atEndOfLine()) {
            failAfterValue(Tr::tr("the end of the line"));
        }
    }

    void closeBracket() {
        if (!at(u")")) {
            failAfterValue("`)`");
        }
        take();
    }

    Statement statement() {
        if (peek().kind != Token::Kind::Name) {
            failExpecting(Tr::tr("a name to assign to"));
        }
        Expression target = node(Kind::Name, take());
        if (at(u".")) {
            target = component(std::move(target));
        }
        if (!at(u"=") && !at(u"+=") && !at(u"-=")) {
            failExpecting(Tr::tr("`=`, `+=` or `-=`"));
        }
        QString assignment = take().text;
        return {std::move(target), std::move(assignment), expression()};
    }

    Expression expression() { return chain(Precedence::Comparison); }

    /// Operators of one precedence, grouped from the left.
    Expression chain(Precedence level) {
        if (level == Precedence::Negation) {
            return signedPower();
        }
        const auto tighter = static_cast<Precedence>(static_cast<int>(level) + 1);
        Expression left = chain(tighter);
        for (int links = 0; peek().kind == Token::Kind::Symbol && precedenceOf(peek().text) == level;
             ++links) {
            if (level == Precedence::Comparison && links > 0) {
                fail(Tr::tr("comparisons cannot be chained; write `(a < b)*(b < c)`"));
            }
            const Token& symbol = take();
            left = node(Kind::Binary, symbol, std::move(left), chain(tighter));
        }
        return left;
    }

    /// Every recursion of the grammar passes through here, so this is where nesting is counted.
    Expression signedPower() {
        if (depth_++ > maxNesting) {
            fail(Tr::tr("nesting is deeper than the limit of %1").arg(maxNesting));
        }
        Expression value;
        if (at(u"-")) {
            const Token& sign = take();
            value = node(Kind::Negation, sign, signedPower());
        } else if (at(u"+")) {
            take();
            value = signedPower();
        } else {
            value = power();
        }
        --depth_;
        return value;
    }

    Expression power() {
        Expression base = atom();
        while (at(u".")) {
            base = component(std::move(base));
        }
        if (!at(u"^")) {
            return base;
        }
        const Token& symbol = take();
        return node(Kind::Binary, symbol, std::move(base), signedPower());
    }

    Expression component(Expression vector) {
        take();
        if (peek().text != u'x' && peek().text != u'y' && peek().text != u'z') {
            failExpecting(Tr::tr("`x`, `y` or `z` after the dot"));
        }
        return node(Kind::Component, take(), std::move(vector));
    }

    Expression atom() {
        if (peek().kind == Token::Kind::Number) {
            return number();
        }
        if (peek().kind == Token::Kind::Name) {
            const Token& name = take();
            return at(u"(") ? call(name) : node(Kind::Name, name);
        }
        if (at(u"*") && position_ > 0 && tokens_[position_ - 1].text == u'*') {
            fail(Tr::tr("a power is written with `^`, as in `h^2`"));
        }
        if (!at(u"(")) {
            failExpecting(Tr::tr("a number, a name or `(`"));
        }
        take();
        Expression inner = expression();
        closeBracket();
        return inner;
    }

    Expression number() {
        bool fits = false;
        const double value = peek().text.toDouble(&fits);
        if (!fits || !std::isfinite(value)) {
            fail(Tr::tr("the number %1 is out of range").arg(quoted(peek().text)));
        }
        return {.kind = Kind::Number, .number = value, .span = take().span};
    }

    Expression call(const Token& name) {
        Expression result = node(Kind::Call, name);
        take();
        if (!at(u")")) {
            result.operands.push_back(expression());
            while (at(u",")) {
                take();
                result.operands.push_back(expression());
            }
        }
        closeBracket();
        return result;
    }

    std::vector<Token> tokens_;
    std::size_t position_ = 0;
    std::size_t lineStart_ = 0;
    int depth_ = 0;
};

} // namespace

Rule parseRule(const QString& source) {
    return Parser(source).rule();
}

Expression parseFormula(const QString& source) {
    return Parser(source).formula();
}

} // namespace driftlab
