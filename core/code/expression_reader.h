#pragma once

#include "core/code/code_tree.h"

namespace driftlab {

/// Walks the tokens of some code, and reads expressions from them. Throws CodeProblem.
class ExpressionReader {
public:
    explicit ExpressionReader(const QString& code) : tokens_(splitCode(code)) {}

    [[nodiscard]] const CodeToken& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(at + ahead, tokens_.size() - 1)];
    }
    [[nodiscard]] bool isAtEnd() const { return peek().kind == CodeToken::Kind::End; }
    const CodeToken& take();
    bool accept(QStringView spelling);
    void expect(QStringView spelling);
    /// How far ahead the token after the bracket that closes this one is.
    [[nodiscard]] std::size_t pastBrackets(std::size_t ahead) const;

    CodeNode expression();
    /// Several, with commas between them, are a List.
    CodeNode expressions();

    /// Counts one level of nesting while it lives, so that no tree is deeper than the stack allows.
    class Nesting {
    public:
        explicit Nesting(ExpressionReader& reader);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --reader_.depth_; }

    private:
        ExpressionReader& reader_;
    };

    std::size_t at = 0;

private:
    [[noreturn]] void failHere() const;
    CodeNode binary(int leastBinding);
    CodeNode unary();
    CodeNode postfix(CodeNode node);
    CodeNode primary();
    /// Adds the items up to the closing bracket.
    void readList(QStringView closer, CodeNode& list);
    [[nodiscard]] bool continuesLine() const;
    [[nodiscard]] std::size_t castLength() const;

    std::vector<CodeToken> tokens_;
    int depth_ = 0;
    int brackets_ = 0;
    std::size_t expressionStart_ = 0;
};

/// Such as `float` and `vec3`, in the languages that have types.
bool isTypeName(const QString& word);

} // namespace driftlab
