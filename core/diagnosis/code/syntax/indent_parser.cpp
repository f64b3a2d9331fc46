#include "core/diagnosis/code/syntax/parser.h"

namespace driftlab::code {
namespace {

/// Python and GDScript.
class IndentParser final : public Parser {
public:
    using Parser::Parser;

private:
    Node statement() override {
        const Token& first = peek();
        const Place start = first.place;
        if (accept(u"@")) {
            const QString mark = word();
            const bool isSetter = peek(1).is(u"setter");
            while (!isAtBreak() && (peek().isAnyOf(u"( .") || !peek().followsSpace)) {
                skipGroup();
            }
            Node marked = guardedStatement();
            marked.key = mark == u"property" ? "get" : (mark == u"staticmethod" ? "static" : marked.key);
            // A setter has the name of its getter, and must not take its place.
            return isSetter ? Node() : marked;
        }
        if (first.is(u"export") && peek(1).is(u"(")) {
            at_ += pastBrackets(1);
        } else if (first.isAnyOf(u"static async export onready") && peek(1).isAnyOf(u"def func var")) {
            take();
        }
        if (peek().isAnyOf(u"def func") && peek(1).isWord()) {
            take();
            const QString name = word();
            expect(u"(");
            Node given = parameters(u")");
            return function(start, name, std::move(given), suite(first));
        }
        if (first.is(u"match") && peek(1).isWord()) {
            take();
            const Node subject = expression();
            expect(u":");
            return cases(subject, first.indent);
        }
        if (first.isAnyOf(u"if elif while for class try with")) {
            return compound(first);
        }
        Node node = simple();
        if (!peek().startsLine && !peek().is(u";")) {
            fail();
        }
        return node;
    }

    /// As a chain of `if`s.
    Node cases(const Node& subject, int indent) {
        if (isAtEnd() || peek().indent <= indent) {
            return {};
        }
        const Token& head = peek();
        accept(u"case");
        const Node label = binary(0);
        std::vector<Node> parts = nodes(made(Kind::Binary, head.place, "==", nodes(subject, label)));
        parts.push_back(suite(head));
        parts.push_back(cases(subject, indent));
        return label.text == u'_' ? parts[1] : made(Kind::If, head.place, {}, std::move(parts));
    }

    Node compound(const Token& first) {
        const Place start = take().place;
        if (first.isAnyOf(u"if elif")) {
            std::vector<Node> parts = nodes(expression());
            parts.push_back(suite(first));
            const bool goesOn = peek().indent == first.indent && peek().isAnyOf(u"elif else");
            parts.push_back(!goesOn ? Node() : (peek().is(u"elif") ? guardedStatement() : suite(take())));
            return made(Kind::If, start, {}, std::move(parts));
        }
        if (first.is(u"while")) {
            Node condition = expression();
            return made(Kind::Loop, start, {}, nodes(Node(), std::move(condition), Node(), suite(first)));
        }
        if (first.is(u"for")) {
            std::vector<Node> parts = nodes(loopTarget());
            parts.push_back(expressions());
            parts.push_back(suite(first));
            return made(Kind::Each, start, {}, std::move(parts));
        }
        if (first.is(u"class")) {
            const QString name = word();
            const QString base = peek().isAnyOf(u"( extends") ? peek(1).text : QString();
            Node type = made(Kind::Class, start, name, suite(first).parts);
            type.type = base;
            return type;
        }
        Node body = suite(first);
        while (first.is(u"try") && peek().indent == first.indent && peek().isAnyOf(u"except else finally")) {
            const Token& clause = take();
            if (Node more = suite(clause); !clause.is(u"except")) {
                body.parts.push_back(std::move(more));
            }
        }
        return body;
    }

    Node typedDeclaration() {
        at_ += peek(1).isWord() ? 1 : 0;
        Node declared = declaration(u"");
        // GDScript may name a getter and a setter after it.
        if (!isAtBreak() && peek().isAnyOf(u": setget")) {
            skipLine();
        }
        return declared;
    }

    Node simple() {
        const Place start = peek().place;
        if (peek().isAnyOf(u"import from")) {
            return imports();
        }
        if (accept(u"raise")) {
            skipLine();
            return made(Kind::Return, start, "throw", nodes(Node()));
        }
        if (peek().isAnyOf(u"pass assert del extends class_name signal enum tool") ||
            (peek().is(u"print") && !peek(1).isAnyOf(u"( =")) || peek().isAnyOf(u"GlowScript Web")) {
            take();
            skipLine();
            return {};
        }
        if (peek().isAnyOf(u"break continue")) {
            return made(take().is(u"break") ? Kind::Break : Kind::Continue, start);
        }
        if (accept(u"return")) {
            return made(Kind::Return, start, {},
                        nodes(isAtBreak() || peek().is(u";") ? Node() : expressions()));
        }
        if (accept(u"yield")) {
            return isAtBreak() ? Node() : expressions();
        }
        if (accept(u"global") || accept(u"nonlocal")) {
            Node names = expressions();
            return made(Kind::Global, start, {}, names.is(Kind::List) ? names.parts : nodes(names));
        }
        if ((peek(1).is(u":") && !peek().is(u"lambda")) ||
            (peek().isAnyOf(u"var const") && peek(1).isWord())) {
            return typedDeclaration();
        }
        Node target = expressions();
        if (!isAtBreak() && accept(u":")) {
            binary(0);
        }
        const std::function<Node()> value = [&] { return assignmentTo(expressions(), value); };
        return assignmentTo(std::move(target), value);
    }

    /// `name: type = value`. Only GDScript holds a variable to its type.
    Node declaration(QStringView closer) {
        const Place start = peek().place;
        const QString name = word();
        const QString type =
            closer != u':' && accept(u":") && !peek().is(u"=") ? pathOf(binary(0)) : QString();
        Node declared =
            made(Kind::Declare, start, name, nodes(accept(u"=") || accept(u":=") ? expression() : Node()));
        declared.type = language_.has(Language::Trait::WholeDivision) ? type : QString();
        return declared;
    }

    Node parameters(QStringView closer) {
        Node list{.kind = Kind::List};
        while (!accept(closer)) {
            if (peek().isAnyOf(u", / **")) {
                take();
            } else if (peek().is(u"(")) {
                // Python 2 unpacks a tuple here.
                list.parts.push_back(unary());
            } else if (const bool isRest = accept(u"*"); peek().isWord() || !isRest) {
                list.parts.push_back(declaration(closer));
                list.parts.back().key = isRest ? "rest" : "";
            }
        }
        return list;
    }

    Node imports() {
        const Place start = peek().place;
        QString module;
        for (const bool isFrom = accept(u"from"); isFrom && !peek().is(u"import") && !isAtBreak();) {
            module += take().text;
        }
        expect(u"import");
        std::vector<Node> all;
        while (!isAtBreak() && !peek().is(u";")) {
            if (!peek().isWord()) {
                take();
                continue;
            }
            const QString path = pathOf(binary(0));
            const bool isRenamed = accept(u"as");
            all.push_back(made(Kind::Import, start, isRenamed ? word() : path.section(u'.', 0, 0)));
            all.back().type = module.isEmpty() ? (isRenamed ? path : all.back().text) : module + u'.' + path;
        }
        return made(Kind::Block, start, {}, std::move(all));
    }

    /// What follows the next colon, on that line or set in below it.
    Node suite(const Token& head) {
        while (!peek().is(u":") && !isAtBreak()) {
            skipGroup();
        }
        expect(u":");
        const Place start = peek().place;
        std::vector<Node> statements;
        while (!peek().startsLine || peek().indent > head.indent) {
            if (!accept(u";")) {
                statements.push_back(guardedStatement());
            }
        }
        return made(Kind::Block, start, {}, std::move(statements));
    }

    void skipBodyOf(const Token& first) override {
        while (first.startsLine && !isAtEnd() && (!peek().startsLine || peek().indent > first.indent)) {
            take();
        }
    }

    Node loopTarget() {
        const Place start = peek().place;
        std::vector<Node> names;
        do {
            names.push_back(unary());
        } while (accept(u","));
        at_ += peek().is(u":") ? 2 : 0;
        expect(u"in");
        return names.size() == 1 ? std::move(names[0]) : made(Kind::List, start, "(", std::move(names));
    }

    /// Several, with commas between them, are a tuple.
    Node expressions() {
        const Place start = peek().place;
        std::vector<Node> all = nodes(expression());
        if (isAtBreak() || !peek().is(u",")) {
            return std::move(all[0]);
        }
        while (accept(u",") && !isAtBreak() && !peek().is(u"=")) {
            all.push_back(expression());
        }
        return made(Kind::List, start, "(", std::move(all));
    }

    Node expression() override {
        Node value = binary(0);
        const Place start = value.place;
        at_ += !isAtBreak() && peek().is(u"as") && !language_.has(Language::Trait::AssignsLocally) ? 2 : 0;
        if (isAtBreak() || !accept(u"if")) {
            return value;
        }
        Node condition = binary(0);
        expect(u"else");
        return made(Kind::Choice, start, {}, nodes(std::move(condition), std::move(value), expression()));
    }

    Node item() override {
        // Further keywords are handed on, and change nothing that is followed.
        if (peek().is(u"**")) {
            const Place start = take().place;
            expression();
            return made(Kind::Unary, start, "*", nodes(made(Kind::List, start, "(")));
        }
        const QString key = peek().isWord() && peek(1).is(u"=") ? peek().text : QString();
        at_ += key.isEmpty() ? 0 : 2;
        Node value = slice();
        value.key = key;
        if (!accept(u"for")) {
            return value;
        }
        const Place start = value.place;
        std::vector<Node> parts = nodes(loopTarget());
        parts.push_back(binary(0));
        parts.push_back(accept(u"if") ? binary(0) : Node());
        parts.push_back(std::move(value));
        return made(Kind::Comprehension, start, {}, std::move(parts));
    }

    std::optional<Node> ownValue() override {
        const Place start = peek().place;
        if (peek().is(u"await") && peek(1).isWord()) {
            take();
            return unary();
        }
        if (accept(u"lambda")) {
            Node given = parameters(u":");
            return function(start, {}, std::move(given), returning(expression()));
        }
        if (!accept(u"{")) {
            return std::nullopt;
        }
        std::vector<Node> entries = items(u"}");
        for (Node& entry : entries) {
            if (entry.is(Kind::Range)) {
                entry.parts[1].key = entry.parts[0].text;
                entry = Node(entry.parts[1]);
            }
        }
        return made(Kind::List, start, "{", std::move(entries));
    }
};

} // namespace

Node parseIndents(std::vector<Token> tokens, const Language& language) {
    return IndentParser(std::move(tokens), language).program();
}

} // namespace driftlab::code
