#include "core/language/parser.h"

#include "core/base/words.h"
#include "core/language/lexer.h"

#include <cmath>
#include <map>

namespace driftlab {
namespace {

using Kind = Expression::Kind;

bool isAssignment(const QString& symbol) {
    return QStringList{"=", "+=", "-=", "*=", "/="}.contains(symbol);
}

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
        for (const Token& token : tokens_) {
            indents_.try_emplace(token.span.line, token.span.column);
        }
    }

    Rule rule() {
        while (startLine()) {
            statement(0);
        }
        if (rule_.empty()) {
            fail(Tr::tr("the rule is empty; it needs lines such as `x += v*h`"));
        }
        return std::move(rule_);
    }

    Rule equations() {
        while (startLine()) {
            Statement& line = add(Statement::Kind::Assignment, 0);
            line.targets = {rateOrName()};
            if (std::ranges::count(rule_, line.targets, &Statement::targets) > 1) {
                throw RuleError(line.span, Tr::tr("%1 has a line already").arg(quoted(line.targets[0].text)));
            }
            if (!at(u"=")) {
                failExpecting(quoted("="));
            }
            line.assignment = take().text;
            line.values = {expression()};
            expectEndOfLine();
        }
        return std::move(rule_);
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
    [[nodiscard]] const Token& peekNext() const {
        return tokens_[std::min(position_ + 1, tokens_.size() - 1)];
    }
    // No word is reserved. One is a keyword only where a name could not stand, so every name keeps its
    // meaning.
    [[nodiscard]] bool atWord(QStringView word) const {
        return peek().kind == Token::Kind::Name && peek().text == word;
    }
    /// Unless a line that starts here assigns to it.
    [[nodiscard]] bool atKeyword(QStringView word) const {
        return atWord(word) && !isAssignment(peekNext().text) && peekNext().text != u'.' &&
               peekNext().text != u',';
    }
    [[nodiscard]] bool atPrefix(QStringView word) const {
        return atWord(word) && (peekNext().kind == Token::Kind::Name ||
                                peekNext().kind == Token::Kind::Number || peekNext().text == u'(');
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
            tokens_[position_ + 1].kind == Token::Kind::Number &&
            tokens_[position_ + 1].span.column == peek().span.column + 1) {
            fail(Tr::tr("this looks like a decimal comma; write numbers with a point, as in 0.5"));
        }
        if (at(u",") && wanted == quoted(")")) {
            fail(Tr::tr("brackets hold one value; a vector is written `vec(a, b)`"));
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

    void expect(QStringView text) {
        if (peek().text != text) {
            failAfterValue(quoted(text.toString()));
        }
        take();
    }

    Statement& add(Statement::Kind kind, int depth) {
        if (rule_.size() == maxRuleLines) {
            fail(Tr::tr("the rule is longer than the limit of %1 lines").arg(maxRuleLines));
        }
        if (depth > maxNesting) {
            fail(Tr::tr("nesting is deeper than the limit of %1").arg(maxNesting));
        }
        return rule_.emplace_back(Statement{.kind = kind, .depth = depth, .span = peek().span});
    }

    void statement(int depth) {
        if (atKeyword(u"if")) {
            branches(depth);
            return;
        }
        if (atKeyword(u"else") || atKeyword(u"elif")) {
            fail(Tr::tr("this `else` follows no `if` at the same indentation"));
        }
        if (atKeyword(u"estimate") && peekNext().kind != Token::Kind::Separator &&
            peekNext().kind != Token::Kind::End) {
            estimate(depth);
            return;
        }
        const bool isKept = atWord(u"keep") && peekNext().kind == Token::Kind::Name;
        if (isKept && depth > 0) {
            fail(Tr::tr("a `keep` line cannot stand inside an `if`"));
        }
        Statement& line = add(isKept ? Statement::Kind::Keep : Statement::Kind::Assignment, depth);
        if (atWord(u"solve") && peekNext().kind == Token::Kind::Name) {
            line.kind = Statement::Kind::Solve;
        }
        readTargets(line);
        line.assignment = take().text;
        line.values = {expression()};
        while (line.values.size() < line.targets.size()) {
            expect(u",");
            line.values.push_back(expression());
        }
        if (depth == 0 || !(at(u"}") || atKeyword(u"else") || atKeyword(u"end"))) {
            expectEndOfLine();
        }
    }

    void readTargets(Statement& line) {
        if (line.kind != Statement::Kind::Assignment) {
            take();
            line.targets = {node(Kind::Name, take())};
            while (line.kind == Statement::Kind::Solve && at(u",")) {
                take();
                if (peek().kind != Token::Kind::Name) {
                    failExpecting(Tr::tr("a name to solve for"));
                }
                if (line.targetNames().contains(peek().text)) {
                    fail(Tr::tr("%1 is among the unknowns already").arg(quoted(peek().text)));
                }
                line.targets.push_back(node(Kind::Name, take()));
            }
            if (!at(u"=")) {
                failExpecting(line.kind == Statement::Kind::Keep ? Tr::tr("`=` and a first value")
                                                                 : quoted("="));
            }
            return;
        }
        line.targets = {target()};
        while (at(u",")) {
            take();
            line.targets.push_back(target());
        }
        if (!isAssignment(peek().text)) {
            failExpecting(Tr::tr("`=`, `+=` or `-=`"));
        }
    }

    void estimate(int depth) {
        if (depth > 0 || std::ranges::count(rule_, Statement::Kind::Estimate, &Statement::kind) > 0) {
            fail(Tr::tr("a rule has one `estimate` line, outside any `if`"));
        }
        Statement& line = add(Statement::Kind::Estimate, depth);
        while (line.values.empty() || at(u",")) {
            take();
            line.values.push_back(expression());
        }
        expectEndOfLine();
    }

    Expression rateOrName() {
        if (peek().kind != Token::Kind::Name) {
            failExpecting(Tr::tr("a variable's name"));
        }
        const auto atPrime = [this] {
            return peek().text.size() == 1 && QStringView(u"'’′‘´").contains(peek().text);
        };
        Expression name = node(Kind::Name, take());
        if (atPrime()) {
            take();
            name.text += u'\'';
        } else if (at(u"/") && peekNext().text == u"dt" && name.text.size() > 1 &&
                   name.text.startsWith(u'd')) {
            take();
            take();
            name.text = name.text.mid(1) + u'\'';
        }
        if (at(u"/")) {
            fail(Tr::tr("the independent variable is `t`; write a line as `y' = …` or `dy/dt = …`"));
        }
        if (at(u"(")) {
            fail(Tr::tr("write a line as `y' = …`, with no brackets on the left; starting values are set "
                        "apart from the equations"));
        }
        if (atPrime() || peek().text == u'″' || peek().text == u'"') {
            fail(Tr::tr("the equations are of first order; write a second derivative as two lines, such as "
                        "`x' = v` and `v' = -x`"));
        }
        return name;
    }

    Expression target() {
        if (peek().kind != Token::Kind::Name) {
            failExpecting(Tr::tr("a name to assign to"));
        }
        Expression name = node(Kind::Name, take());
        return at(u".") ? component(std::move(name)) : name;
    }

    /// An `if`, with each `else` that belongs to it.
    void branches(int depth) {
        const int indent = indents_.at(peek().span.line);
        const auto goesOnWith = [&](QStringView word) {
            const std::size_t end = position_;
            const bool isFound = startLine() && atKeyword(word) && indents_.at(peek().span.line) >= indent;
            position_ = isFound ? position_ : end;
            lineStart_ = position_;
            return isFound;
        };
        for (auto kind = Statement::Kind::If;
             kind == Statement::Kind::If || goesOnWith(u"else") || goesOnWith(u"elif");
             kind = Statement::Kind::Else) {
            Statement& header = add(kind, depth);
            if (atWord(u"else") && peekNext().text == u"if") {
                take();
            }
            const bool isLast = take().text == u"else";
            if (!isLast) {
                header.values = {chain(Precedence::Or)};
            }
            branch(depth + 1, indent);
            if (isLast) {
                break;
            }
        }
        if (goesOnWith(u"end")) {
            take();
        }
    }

    /// In braces, on the same line, or indented.
    void branch(int depth, int indent) {
        const bool hasColon = at(u":");
        if (hasColon || atKeyword(u"then")) {
            take();
        }
        const int headerLine = peek().span.line;
        const std::size_t size = rule_.size();
        if (peek().text == u';') {
            fail(Tr::tr("this `;` ends the branch before it has begun"));
        }
        if (startLine() && at(u"{")) {
            take();
            while (startLine() && !at(u"}")) {
                statement(depth);
            }
            expect(u"}");
        } else if (peek().span.line == headerLine) {
            // As in Python, a colon takes the rest of the line; as in C, no colon takes one statement.
            while (startLine() && peek().span.line == headerLine && (rule_.size() == size || hasColon) &&
                   !atBranchEnd()) {
                statement(depth);
            }
        } else {
            while (startLine() && indents_.at(peek().span.line) > indent && !atBranchEnd()) {
                statement(depth);
            }
        }
        if (rule_.size() == size) {
            throw RuleError(rule_.back().span,
                            Tr::tr("this branch is empty; indent its lines, or put them in braces"));
        }
    }

    [[nodiscard]] bool atBranchEnd() const {
        return at(u"}") || atKeyword(u"else") || atKeyword(u"elif") || atKeyword(u"end");
    }

    Expression expression() {
        Expression value = chain(Precedence::Or);
        if (!atWord(u"if")) {
            return value;
        }
        const Token& word = take();
        Expression condition = chain(Precedence::Or);
        expect(u"else");
        return node(Kind::Choice, word, std::move(value), std::move(condition), expression());
    }

    /// Operators of one precedence, grouped from the left.
    Expression chain(Precedence level) {
        if (level == Precedence::Negation) {
            return signedPower();
        }
        if (level == Precedence::Not && atPrefix(u"not")) {
            const Token& word = take();
            return node(Kind::Not, word, chain(level));
        }
        const auto tighter = static_cast<Precedence>(static_cast<int>(level) + 1);
        Expression left = chain(tighter);
        for (int links = 0; precedenceOf(peek().text) == level; ++links) {
            if (level == Precedence::Comparison && links > 0) {
                fail(Tr::tr("comparisons cannot be chained; write `a < b and b < c`"));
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
        } else if (at(u"!")) {
            // It binds as tightly as in C, and `not` as loosely as in Python.
            const SourceSpan span = take().span;
            value = node(Kind::Not, {.text = "not", .span = span}, signedPower());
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
        if (peek().kind != Token::Kind::Name) {
            failExpecting(Tr::tr("`x`, `y`, `z` or a variable's name after the dot"));
        }
        return node(Kind::Component, take(), std::move(vector));
    }

    Expression atom() {
        if (peek().kind == Token::Kind::Number) {
            return number();
        }
        if (atPrefix(u"if")) {
            const Token& word = take();
            Expression condition = chain(Precedence::Or);
            if (atWord(u"then")) {
                take();
            }
            Expression value = chain(Precedence::Or);
            expect(u"else");
            return node(Kind::Choice, word, std::move(value), std::move(condition), expression());
        }
        if (peek().kind == Token::Kind::Name) {
            const Token& name = take();
            return at(u"(") ? call(name) : node(Kind::Name, name);
        }

        if (!at(u"(")) {
            failExpecting(Tr::tr("a number, a name or `(`"));
        }
        take();
        Expression inner = expression();
        expect(u")");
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
        expect(u")");
        return result;
    }

    std::vector<Token> tokens_;
    std::map<int, int> indents_; ///< The first column of each line.
    Rule rule_;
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

Rule parseEquations(const QString& source) {
    return Parser(source).equations();
}

QStringList variablesOf(const Rule& equations) {
    QStringList names;
    for (const Statement& line : equations) {
        if (line.targets[0].text.endsWith(u'\'')) {
            names << line.targets[0].text.chopped(1);
        }
    }
    return names;
}

} // namespace driftlab
