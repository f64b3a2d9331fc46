#include "core/code/expression_reader.h"

#include "core/base/words.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <map>

namespace driftlab {
namespace {

constexpr int deepestCode = 48;
constexpr std::size_t longestExpression = 400;
constexpr int notBinding = 3;
constexpr int signBinding = 7;

/// 0 for a token that is no binary operator.
int bindingOf(const CodeToken& token) {
    static const std::map<QString, int> bindings{
        {"or", 1}, {"||", 1}, {"and", 2}, {"&&", 2},  {"<", 4},  {"<=", 4}, {">", 4}, {">=", 4},
        {"==", 4}, {"!=", 4}, {"===", 4}, {"!==", 4}, {"^", 4},  {"&", 4},  {"|", 4}, {"+", 5},
        {"-", 5},  {"*", 6},  {"/", 6},   {"%", 6},   {"//", 6}, {"@", 6},  {"**", 8}};
    const auto found = token.kind == CodeToken::Kind::Text ? bindings.end() : bindings.find(token.text);
    return found == bindings.end() ? 0 : found->second;
}

CodeNode nodeAt(const CodeToken& token, CodeNode::Kind kind, std::vector<CodeNode> parts = {}) {
    return {kind, token.text, std::move(parts), token.place, token.number, token.isInteger};
}

} // namespace

bool isTypeName(const QString& word) {
    static const QRegularExpression names(
        R"(^(float|double|void|int|long|real|half|f16|f32|f64|[iu]32|d?vec[234][fh]?|(float|double)[234])$)");
    return word.contains(names);
}

ExpressionReader::Nesting::Nesting(ExpressionReader& reader) : reader_(reader) {
    if (reader.depth_ == deepestCode) {
        throw CodeProblem(reader.peek().place,
                          Tr::tr("this is nested deeper than the limit of %1").arg(deepestCode));
    }
    ++reader.depth_;
}

const CodeToken& ExpressionReader::take() {
    const CodeToken& token = peek();
    at += isAtEnd() ? 0 : 1;
    return token;
}

bool ExpressionReader::accept(QStringView spelling) {
    const bool isThere = peek().is(spelling);
    at += isThere ? 1 : 0;
    return isThere;
}

void ExpressionReader::expect(QStringView spelling) {
    if (!accept(spelling)) {
        throw CodeProblem(peek().place, Tr::tr("%1 is missing here").arg(quoted(spelling.toString())));
    }
}

void ExpressionReader::failHere() const {
    throw CodeProblem(peek().place, isAtEnd() ? Tr::tr("the code ends in the middle of a statement")
                                              : Tr::tr("%1 is not understood here").arg(quoted(peek().text)));
}

std::size_t ExpressionReader::pastBrackets(std::size_t ahead) const {
    const bool isAngle = peek(ahead).is(u"<");
    const QStringView openers = isAngle ? u"<" : u"([{";
    const QStringView closers = isAngle ? u">" : u")]}";
    const std::size_t last = ahead + longestExpression;
    int depth = 0;
    do {
        if (const CodeToken& token = peek(ahead++);
            token.kind == CodeToken::Kind::Sign && token.text.size() == 1) {
            depth += int{openers.contains(token.text[0])} - int{closers.contains(token.text[0])};
        }
    } while (depth > 0 && ahead < last && peek(ahead).kind != CodeToken::Kind::End);
    return ahead;
}

CodeNode ExpressionReader::expressions() {
    CodeNode first = expression();
    if (!peek().is(u",")) {
        return first;
    }
    CodeNode list{.kind = CodeNode::Kind::List, .parts = {first}, .place = first.place};
    while (accept(u",")) {
        list.parts.push_back(expression());
    }
    return list;
}

CodeNode ExpressionReader::expression() {
    const Nesting nesting(*this);
    const QScopedValueRollback start(expressionStart_, brackets_ == 0 ? at : expressionStart_);
    CodeNode first = binary(1);
    const CodeToken& sign = peek();
    if (accept(u"?")) {
        CodeNode chosen = expression();
        expect(u":");
        return nodeAt(sign, CodeNode::Kind::Choice, {chosen, first, expression()});
    }
    if ((!sign.startsLine || brackets_ > 0) && accept(u"if")) {
        CodeNode condition = binary(1);
        expect(u"else");
        return nodeAt(sign, CodeNode::Kind::Choice, {first, condition, expression()});
    }
    return first;
}

/// Without semicolons a line ends its statement, but an operator at the start of the next can only go on.
bool ExpressionReader::continuesLine() const {
    return !peek().startsLine || brackets_ > 0 ||
           (peek().kind == CodeToken::Kind::Sign && !peek().is(u"(") && !peek().is(u"[") && !peek().is(u"*"));
}

CodeNode ExpressionReader::binary(int leastBinding) {
    CodeNode left = unary();
    while (bindingOf(peek()) >= leastBinding && continuesLine()) {
        const CodeToken& sign = take();
        const Nesting nesting(*this);
        CodeNode right = binary(bindingOf(sign) + (sign.is(u"**") ? 0 : 1));
        std::vector<CodeNode> parts(2);
        parts[0] = std::move(left);
        parts[1] = std::move(right);
        left = nodeAt(sign, CodeNode::Kind::Binary, std::move(parts));
    }
    return left;
}

/// Of `(float)` and the like, or 0.
std::size_t ExpressionReader::castLength() const {
    return peek().is(u"(") &&
                   (peek(1).is(u"float") || peek(1).is(u"double") || peek(1).text.startsWith("Vector")) &&
                   peek(2).is(u")")
               ? 3
               : 0;
}

CodeNode ExpressionReader::unary() {
    if (at - expressionStart_ > longestExpression) {
        throw CodeProblem(
            peek().place,
            Tr::tr("this is longer than the limit of %1 names, numbers and signs").arg(longestExpression));
    }
    const CodeToken& sign = peek();
    if (castLength() > 0) {
        const Nesting nesting(*this);
        at += castLength();
        CodeNode value = unary();
        value.isInteger = false;
        return value;
    }
    if (accept(u"-") || accept(u"!") || accept(u"not") || accept(u"+") || accept(u"*") || accept(u"&") ||
        accept(u"new")) {
        const Nesting nesting(*this);
        const CodeNode value = binary(sign.is(u"not") ? notBinding : signBinding);
        return sign.is(u"-") || sign.is(u"!") || sign.is(u"not")
                   ? nodeAt(sign, CodeNode::Kind::Unary, {value})
                   : value;
    }
    return postfix(primary());
}

CodeNode ExpressionReader::postfix(CodeNode node) {
    static const QRegularExpression vectorType("^[Vv]ec(?:tor)?[23][dfDF]?$");
    for (int links = 0; continuesLine(); ++links) {
        const bool isGeneric = peek().is(u"<") && isTypeName(peek(1).text) && peek(2).is(u">");
        at += isGeneric ? 3 : 0;
        if (links == deepestCode) {
            failHere();
        }
        if (accept(u".") || accept(u"->") || accept(u"::")) {
            if (peek().kind != CodeToken::Kind::Word) {
                failHere();
            }
            node = nodeAt(take(), CodeNode::Kind::Member, {node});
        } else if (const bool isCall = peek().is(u"("); accept(u"(") || accept(u"[")) {
            node = {isCall ? CodeNode::Kind::Call : CodeNode::Kind::Index, {}, {node}, node.place};
            readList(isCall ? u")" : u"]", node);
        } else if (node.kind == CodeNode::Kind::Name && node.text.contains(vectorType) && accept(u"{")) {
            node = {CodeNode::Kind::Call, {}, {node}, node.place};
            readList(u"}", node);
        } else if (peek().is(u"as") && !peek().startsLine) {
            at += 2;
        } else {
            break;
        }
    }
    return node;
}

void ExpressionReader::readList(QStringView closer, CodeNode& list) {
    const QScopedValueRollback inside(brackets_, brackets_ + 1);
    list.keys.resize(std::ssize(list.parts));
    while (!accept(closer)) {
        // A whole slice.
        if (closer == u"]" && accept(u":")) {
            accept(u",");
            continue;
        }
        const bool hasKey = peek().kind == CodeToken::Kind::Word &&
                            (peek(1).is(u"=") || (closer == u"}" && peek(1).is(u":")));
        list.keys << (hasKey ? peek().text : QString());
        at += hasKey ? 2 : 0;
        list.parts.push_back(expression());
        if (!peek().is(closer) && !accept(u",")) {
            expect(closer);
        }
    }
}

CodeNode ExpressionReader::primary() {
    const CodeToken& token = peek();
    if (accept(u"(") || accept(u"[") || accept(u"{")) {
        CodeNode list = nodeAt(token, CodeNode::Kind::List);
        readList(token.is(u"(") ? u")" : (token.is(u"[") ? u"]" : u"}"), list);
        return token.is(u"(") && list.parts.size() == 1 ? list.parts.front() : list;
    }
    switch (token.kind) {
    case CodeToken::Kind::Number: return nodeAt(take(), CodeNode::Kind::Number);
    case CodeToken::Kind::Word: return nodeAt(take(), CodeNode::Kind::Name);
    case CodeToken::Kind::Text: return nodeAt(take(), CodeNode::Kind::Other);
    default: failHere();
    }
}

} // namespace driftlab
