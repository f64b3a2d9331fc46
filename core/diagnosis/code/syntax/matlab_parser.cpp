#include "core/diagnosis/code/syntax/parser.h"

namespace driftlab::code {
namespace {

/// MATLAB and Octave.
class MatlabParser final : public Parser {
public:
    using Parser::Parser;

private:
    Node statement() override {
        const Place start = peek().place;
        if (accept(u"function")) {
            return definition(start);
        }
        if (accept(u"if")) {
            return closed(branches(start, {}));
        }
        if (accept(u"switch")) {
            const Node subject = expression();
            statementsUntil(u"case");
            expect(u"case");
            return closed(branches(start, subject));
        }
        if (accept(u"while")) {
            Node condition = expression();
            return closed(made(Kind::Loop, start, {}, nodes(Node(), std::move(condition), Node(), body())));
        }
        if (accept(u"for")) {
            const bool isBracketed = accept(u"(");
            std::vector<Node> parts = nodes(unary());
            expect(u"=");
            parts.push_back(expression());
            at_ += isBracketed ? 1 : 0;
            parts.push_back(body());
            return closed(made(Kind::Each, start, {}, std::move(parts)));
        }
        // A block of `arguments` only says what a function accepts.
        if (peek().is(u"arguments") && (peek(1).startsLine || peek(2).isAnyOf(u"Input Output Repeating"))) {
            while (!isAtEnd() && !(peek().is(u"end") && peek().startsLine)) {
                take();
            }
            expect(u"end");
            return {};
        }
        return simple(start);
    }

    Node simple(Place start) {
        if (peek().isAnyOf(u"break continue return")) {
            const Token& exit = take();
            return made(exit.is(u"return") ? Kind::Return
                                           : (exit.is(u"break") ? Kind::Break : Kind::Continue),
                        start, {}, nodes(Node()));
        }
        if (accept(u"global")) {
            std::vector<Node> names;
            while (!peek().startsLine && peek().isWord()) {
                names.push_back(made(Kind::Name, start, word()));
            }
            return made(Kind::Global, start, {}, std::move(names));
        }
        // A command such as `hold on` takes its words as text.
        if (peek().isWord() && (peek(1).startsLine || peek(1).isWord() || peek(1).isAnyOf(u"; ,"))) {
            take();
            while (!peek().startsLine && !peek().isAnyOf(u"; ,")) {
                take();
            }
            return {};
        }
        Node node = assignmentTo(expression(), [this] { return expression(); });
        if (!peek().startsLine && !peek().isAnyOf(u"; ,")) {
            fail();
        }
        return asGrowth(std::move(node));
    }

    /// `xs(end+1) = x` as `xs = [xs, x]`, which means the same.
    static Node asGrowth(Node node) {
        if (!node.is(Kind::Assign) || !node.parts[0].is(Kind::Call) || node.parts[0].parts.size() != 2) {
            return node;
        }
        const Node array = node.parts[0].parts[0];
        const Node& index = node.parts[0].parts[1];
        if (array.is(Kind::Name) && index.is(Kind::Binary) && index.text == u'+' &&
            index.parts[0].text == u"end" && index.parts[1].number == 1) {
            node.parts =
                nodes(array, Node{.kind = Kind::List, .text = ";", .parts = nodes(array, node.parts[1])});
        }
        return node;
    }

    Node body() {
        return statementsUntil(
            u"end endif endfor endwhile endswitch endfunction else elseif case otherwise function");
    }

    Node closed(Node node) {
        at_ += peek().text.startsWith("end") ? 1 : 0;
        return node;
    }

    /// Of an `if`, or of a `switch` if there is a subject.
    Node branches(Place start, const Node& subject) {
        std::vector<Node> parts = nodes(expression());
        if (!subject.is(Kind::Empty)) {
            parts[0] = made(Kind::Binary, start, "==", nodes(subject, parts[0]));
        }
        parts.push_back(body());
        if (peek().isAnyOf(u"elseif case")) {
            parts.push_back(branches(take().place, subject));
        } else {
            parts.push_back(accept(u"else") || accept(u"otherwise") ? body() : Node());
        }
        return made(Kind::If, start, {}, std::move(parts));
    }

    /// Either every function of a file has an `end`, and they may then be nested, or none has.
    [[nodiscard]] bool endsFunctions() const {
        int open = 0;
        int brackets = 0;
        for (const Token& token : tokens()) {
            brackets += int{token.isAnyOf(u"( [ {")} - int{token.isAnyOf(u") ] }")};
            if (brackets == 0) {
                open += int{token.isAnyOf(u"function if for parfor while switch try arguments")} -
                        int{token.isAnyOf(u"end endif endfor endwhile endswitch endfunction")};
            }
        }
        return open == 0;
    }

    /// A nested function has the variables that the one round it sets, unless its own head names them.
    static void shareVariables(Node& outer) {
        QStringList own;
        std::vector<Node>& statements = outer.parts[1].parts;
        for (const Node& each : statements) {
            if (each.is(Kind::Assign)) {
                own << ((each.parts[0].parts.empty() ? each : each.parts[0]).parts[0].text);
            }
        }
        for (Node& inner : statements) {
            if (!inner.is(Kind::Function)) {
                continue;
            }
            Node shared{.kind = Kind::Global};
            for (const QString& name : own) {
                if (std::ranges::count(inner.parts[0].parts, name, &Node::text) +
                        std::ranges::count(inner.parts[2].parts, name, &Node::text) ==
                    0) {
                    shared.parts.push_back({.kind = Kind::Name, .text = name});
                }
            }
            inner.parts[1].parts.insert(inner.parts[1].parts.begin(), shared);
        }
    }

    Node definition(Place start) {
        Node results{.kind = Kind::List};
        if (peek(pastBrackets(0)).is(u"=")) {
            results = accept(u"[") ? names(u"]") : made(Kind::List, start, {}, nodes(unary()));
            expect(u"=");
        }
        const QString name = word();
        Node parameters = !peek().startsLine && accept(u"(") ? names(u")") : Node();
        Node whole =
            function(start, name, std::move(parameters),
                     endsFunctions_ ? statementsUntil(u"end endfunction") : body(), std::move(results));
        shareVariables(whole);
        return closed(std::move(whole));
    }

    Node names(QStringView closer) {
        Node list{.kind = Kind::List};
        while (!isAtEnd() && !accept(closer)) {
            if (const Token& token = take(); !token.is(u",")) {
                list.parts.push_back(made(Kind::Declare, token.place, token.text, nodes(Node())));
                list.parts.back().key = token.is(u"varargin") ? "rest" : "";
            }
        }
        return list;
    }

    /// In a matrix, a space ends an element unless it stands on both sides of an operator.
    [[nodiscard]] bool isAtBreak() const override {
        const bool startsElement =
            peek().isAnyOf(u"( [") || (peek().isAnyOf(u"+ -") && !peek(1).followsSpace);
        return (peek().startsLine && (brackets_ == 0 || brackets_ == matrixDepth_)) ||
               (brackets_ > 0 && brackets_ == matrixDepth_ && peek().followsSpace && startsElement);
    }

    Node item() override {
        if (peek().is(u":") && peek(1).isAnyOf(u", ) }")) {
            return made(Kind::Range, take().place, {}, std::vector<Node>(3));
        }
        // An option such as `FontSize=16`.
        at_ += peek().isWord() && peek(1).is(u"=") ? 2 : 0;
        return expression();
    }

    Node expression() override {
        const Place start = peek().place;
        std::vector<Node> parts = nodes(binary(0));
        while (parts.size() < 3 && !isAtBreak() && accept(u":")) {
            parts.push_back(binary(0));
        }
        if (parts.size() == 1) {
            return std::move(parts[0]);
        }
        if (parts.size() == 3) {
            std::swap(parts[1], parts[2]);
        }
        parts.resize(3);
        return made(Kind::Range, start, {}, std::move(parts));
    }

    Node matrix(Place start) {
        const int outer = std::exchange(matrixDepth_, ++brackets_);
        std::vector<Node> rows;
        while (!accept(u"]") && !accept(u"}")) {
            std::vector<Node> row;
            while (!peek().isAnyOf(u"; ] }") && (row.empty() || !peek().startsLine)) {
                row.push_back(peek().is(u"~") && peek(1).isAnyOf(u", ]") ? made(Kind::Name, take().place, "_")
                                                                         : expression());
                accept(u",");
            }
            accept(u";");
            rows.push_back(row.size() == 1 ? std::move(row[0])
                                           : made(Kind::List, start, ";", std::move(row)));
        }
        matrixDepth_ = outer;
        --brackets_;
        if (rows.size() == 1 && rows[0].is(Kind::List)) {
            return std::move(rows[0]);
        }
        Node all = made(Kind::List, start, ";", std::move(rows));
        all.key = "rows";
        return all;
    }

    std::optional<Node> ownValue() override {
        const Place start = peek().place;
        if (accept(u"[") || accept(u"{")) {
            return matrix(start);
        }
        // `feval(f, x)` is `f(x)`, and `f` may be a name in quotes.
        if (peek().is(u"feval") && peek(1).is(u"(")) {
            at_ += 2;
            std::vector<Node> parts = items(u")");
            parts.resize(std::max<std::size_t>(parts.size(), 1));
            parts[0].kind = parts[0].is(Kind::Text) ? Kind::Name : parts[0].kind;
            return made(Kind::Call, start, "feval", std::move(parts));
        }
        if (!accept(u"@")) {
            return std::nullopt;
        }
        if (!accept(u"(")) {
            return made(Kind::Name, start, word());
        }
        Node parameters = names(u")");
        Node anonymous = function(start, {}, std::move(parameters), returning(expression()));
        anonymous.key = "captures";
        return anonymous;
    }

    const bool endsFunctions_ = endsFunctions();
    int matrixDepth_ = -1; ///< The number of open brackets in the innermost matrix.
};

} // namespace

Node parseMatlab(std::vector<Token> tokens, const Language& language) {
    return MatlabParser(std::move(tokens), language).program();
}

} // namespace driftlab::code
