#pragma once

#include "core/diagnosis/code/syntax/tokens.h"

#include <optional>

namespace driftlab::code {

/// Reads the expressions that the languages share. Each family adds its statements and its own forms of
/// value. The functions throw Problem, which `guardedStatement` turns into a node.
class Parser {
public:
    Parser(std::vector<Token> tokens, const Language& language)
        : language_(language), tokens_(std::move(tokens)) {}
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    virtual ~Parser() = default;

    virtual Node program();

protected:
    using Kind = Node::Kind;

    virtual Node statement() = 0;
    /// A value that only this family has, if one starts here.
    virtual std::optional<Node> ownValue() = 0;
    /// What stands between commas in brackets.
    virtual Node item() { return expression(); }
    virtual Node expression() { return binary(0); }
    /// Whether the next token cannot continue the expression before it.
    [[nodiscard]] virtual bool isAtBreak() const { return peek().startsLine; }
    /// Goes on past what belongs to an unreadable line that started with this token.
    virtual void skipBodyOf(const Token& /*first*/) {}

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
    }
    [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }
    [[nodiscard]] bool isAtEnd() const { return peek().kind == Token::Kind::End; }
    const Token& take();
    bool accept(QStringView spelling);
    void expect(QStringView spelling);
    QString word();
    [[noreturn]] void fail() const;
    /// How far ahead the token after the bracket that closes this one is.
    [[nodiscard]] std::size_t pastBrackets(std::size_t ahead) const;
    /// Past the `>` that closes the arguments of a generic type; 0 if none open here.
    [[nodiscard]] std::size_t pastGenerics(std::size_t ahead) const;
    /// Takes a token, or a bracket with all that it holds.
    void skipGroup() { at_ += peek().isAnyOf(u"( [ { (/") ? pastBrackets(0) : 1; }
    void skipLine();

    /// A node that reaches from `start` to the last token taken.
    [[nodiscard]] Node made(Kind kind, Place start, QString text = {}, std::vector<Node> parts = {}) const;
    Node guardedStatement();
    /// Statements up to one of these words, which is left.
    Node statementsUntil(QStringView closers);
    /// The statement, if an assignment's operator follows the target; otherwise the target.
    Node assignmentTo(Node target, const std::function<Node()>& value);
    [[nodiscard]] Node function(Place start, QString name, Node parameters, Node body,
                                Node results = {}) const;
    [[nodiscard]] Node returning(Node value) const;

    Node binary(int leastBinding);
    Node unary();
    Node postfix(Node node);
    /// The items up to the closing bracket, after those that are given.
    std::vector<Node> items(QStringView closer, std::vector<Node> first = {});
    /// `a:b:c` with any part left out, or a plain expression.
    Node slice();

    const Language& language_;
    std::size_t at_ = 0;
    int brackets_ = 0; ///< How many lists of items are open.

private:
    class Nesting;
    [[nodiscard]] std::optional<std::pair<QString, int>> nextOperator() const;
    Node primary();

    std::vector<Token> tokens_;
    int depth_ = 0;
};

/// The parts of a node, moved in. An initialiser list would copy whole subtrees.
template <typename... Parts>
std::vector<Node> nodes(Parts... parts) {
    std::vector<Node> all;
    (all.push_back(std::move(parts)), ...);
    return all;
}

Node parseBraces(std::vector<Token> tokens, const Language& language);
Node parseIndents(std::vector<Token> tokens, const Language& language);
Node parseMatlab(std::vector<Token> tokens, const Language& language);
Node parseFortran(std::vector<Token> tokens, const Language& language);

} // namespace driftlab::code
