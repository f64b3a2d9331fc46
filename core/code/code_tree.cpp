#include "core/code/code_tree.h"

#include "core/base/words.h"
#include "core/code/expression_reader.h"

namespace driftlab {
namespace {

using Lines = std::vector<CodeLine>;

bool isAmong(const CodeToken& token, QStringView words) {
    return token.kind != CodeToken::Kind::Text && std::ranges::count(words.split(u' '), token.text) > 0;
}

bool isWord(const CodeToken& token) {
    return token.kind == CodeToken::Kind::Word;
}

class StatementReader : ExpressionReader {
public:
    using ExpressionReader::ExpressionReader;

    CodeTree read() {
        CodeTree tree;
        for (std::size_t i = 0; peek(i).kind != CodeToken::Kind::End; ++i) {
            const bool isDeclaration =
                isTypeName(peek(i).text) && isWord(peek(i + 1)) && !peek(i + 1).startsLine;
            const bool hasSuffix = peek(i).kind == CodeToken::Kind::Number && peek(i).text.endsWith(u'f');
            tree.hasTypes = tree.hasTypes || isDeclaration || hasSuffix || isAmong(peek(i), u"func fn");
        }
        while (!isAtEnd()) {
            // A piece that was cut out of a function may close more braces than it opens.
            accept(u"}") ? void() : statement(tree.lines);
        }
        return tree;
    }

private:
    void statement(Lines& lines) {
        const std::size_t start = at;
        try {
            const Nesting nesting(*this);
            readStatement(lines);
        } catch (const CodeProblem& problem) {
            at = start;
            lines.push_back({.place = problem.place, .text = problem.message(), .names = skipStatement()});
        }
    }

    /// Returns the words in it.
    QStringList skipStatement() {
        QStringList words;
        do {
            for (std::size_t left = isAmong(peek(), u"( [ {") ? pastBrackets(0) : 1; left > 0; --left) {
                words << (isWord(peek()) ? QStringList(peek().text) : QStringList());
                take();
            }
        } while (!peek().startsLine && !peek().is(u"}") && !accept(u";"));
        return words;
    }

    void readStatement(Lines& lines) {
        const CodeToken& first = peek();
        if (accept(u";") || accept(u"pass")) {
            return;
        }
        if (first.is(u"{")) {
            std::ranges::move(block(first), std::back_inserter(lines));
        } else if (first.is(u"if")) {
            lines.push_back(branch(first));
        } else if (isAmong(first, u"for foreach while do loop") && !peek(1).is(u"=")) {
            lines.push_back(loop());
        } else if (isAmong(first, u"return break continue")) {
            CodeLine line{CodeLine::Kind::Return, first.place, take().text};
            if (!peek().startsLine && !isAmong(peek(), u"; }")) {
                line.nodes = {expressions()};
            }
            lines.push_back(line);
        } else if (accept(u"#") && accept(u"define")) {
            const CodeNode name{CodeNode::Kind::Name, take().text, {}, first.place};
            lines.push_back({CodeLine::Kind::Assignment, first.place, "=", {name, expression()}});
        } else if (!skipPreamble() && !readClass(lines) && !readFunction(lines)) {
            readSimple(lines);
        }
    }

    /// Imports, attributes and the like, which say nothing of the motion.
    bool skipPreamble() {
        if (peek().text.startsWith(u'@') && isWord(peek())) {
            take();
            at += peek().is(u"(") && !peek().startsLine ? pastBrackets(0) : 0;
        } else if (peek().is(u"[") && (isWord(peek(pastBrackets(0))) || peek(pastBrackets(0)).is(u"["))) {
            at += pastBrackets(0);
        } else if (isAmong(peek(), u"public private protected") && peek(1).is(u":")) {
            at += 2;
        } else if (peek().is(u"layout") && peek(1).is(u"(")) {
            at += pastBrackets(1);
        } else if (isAmong(peek(), u"import from using package extends class_name global nonlocal typedef "
                                   u"precision signal") &&
                   isWord(peek(1))) {
            skipStatement();
        } else {
            return false;
        }
        return true;
    }

    bool readClass(Lines& lines) {
        const CodeToken& first = peek();
        std::size_t ahead = 0;
        while (isWord(peek(ahead)) && ahead < 4 && !isAmong(peek(ahead), u"class struct namespace buffer")) {
            ++ahead;
        }
        if (!isAmong(peek(ahead), u"class struct namespace buffer") || !isWord(peek(ahead + 1)) ||
            peek(ahead + 1).startsLine ||
            isWord(peek(ahead + 2)) != isAmong(peek(ahead + 2), u"extends implements")) {
            return false;
        }
        while (!isAtEnd() && !isAmong(peek(), u"{ ;") && !(peek().is(u":") && peek(1).startsLine)) {
            take();
        }
        std::ranges::move(block(first), std::back_inserter(lines));
        return true;
    }

    /// The body of what began with `head`: in braces, or indented after a colon, or one statement.
    Lines block(const CodeToken& head) {
        Lines lines;
        if (accept(u"{")) {
            while (!isAtEnd() && !accept(u"}")) {
                statement(lines);
            }
        } else if (accept(u":")) {
            const bool isBelow = peek().startsLine;
            // A piece that was copied from its first letter on has lost only that line's indent.
            const int column = isBelow ? std::max(peek().place.column, head.place.column + 1)
                                       : std::numeric_limits<int>::max();
            while (!isAtEnd() && !peek().is(u"}") && (!peek().startsLine || peek().place.column >= column)) {
                statement(lines);
            }
        } else {
            statement(lines);
        }
        return lines;
    }

    CodeLine branch(const CodeToken& head) {
        const Nesting nesting(*this);
        CodeLine line{CodeLine::Kind::If, take().place};
        // In `if (x < 0) -v;` the brackets end the condition, and in `if (a) and b:` they do not.
        const bool isBracketed =
            peek().is(u"(") &&
            (isAmong(peek(pastBrackets(0)), u"{ * (") || peek(pastBrackets(0)).startsLine) && !endsInColon();
        at += isBracketed ? 1 : 0;
        line.nodes = {expression()};
        if (isBracketed) {
            expect(u")");
        }
        const bool isIndented = peek().is(u":");
        line.body = block(head);
        accept(u";");
        if (isIndented && peek().place.column < head.place.column) {
            return line;
        }
        if (peek().is(u"elif")) {
            line.otherwise = {branch(peek())};
        } else if (const CodeToken& word = peek(); accept(u"else")) {
            line.otherwise = block(word);
        }
        return line;
    }

    [[nodiscard]] bool endsInColon() const {
        std::size_t ahead = 1;
        while (!peek(ahead).startsLine) {
            ++ahead;
        }
        return peek(ahead - 1).is(u":");
    }

    CodeLine loop() {
        const CodeToken& head = take();
        CodeLine line{CodeLine::Kind::Loop, head.place};
        const std::size_t bracketed = peek().is(u"(") && !endsInColon() ? pastBrackets(0) : 0;
        for (std::size_t taken = 0;
             bracketed > 0 ? taken < bracketed : !isAtEnd() && !isAmong(peek(), u"{ :");) {
            for (std::size_t left = bracketed == 0 && isAmong(peek(), u"( [") ? pastBrackets(0) : 1; left > 0;
                 --left, ++taken) {
                line.names << (isWord(peek()) ? QStringList(peek().text) : QStringList());
                take();
            }
        }
        line.body = block(head);
        if (head.is(u"do") && peek().is(u"while")) {
            skipStatement();
        }
        return line;
    }

    bool readFunction(Lines& lines) {
        const CodeToken& head = peek();
        std::size_t open = 0;
        while (open < 12 && (open == 0 || !peek(open).startsLine) &&
               (isWord(peek(open)) || isAmong(peek(open), u":: * & < > , [ ] . ="))) {
            ++open;
        }
        if (open == 0 || !peek(open).is(u"(")) {
            return false;
        }
        QStringList words;
        for (std::size_t i = 0; i < open; ++i) {
            words << peek(i).text;
        }
        const std::size_t end = pastBrackets(open);
        const bool hasKeyword =
            std::ranges::any_of(QStringList{"def", "func", "fn", "function"},
                                [&](const QString& word) { return words.contains(word); });
        const bool isArrow = peek(end).is(u"=>");
        const bool opensBody =
            peek(end + (isAmong(peek(end), u"const override noexcept") ? 1 : 0)).is(u"{") &&
            !words.contains("=") && !isAmong(head, u"switch catch with lock");
        if (!hasKeyword && !isArrow && !opensBody) {
            return false;
        }
        CodeLine line{CodeLine::Kind::Function,
                      head.place,
                      words.value(words.contains("=") ? words.indexOf("=") - 1 : words.size() - 1),
                      {},
                      parametersIn(open, end)};
        at += end;
        while (!isAtEnd() && !isAmong(peek(), u"{ : =>")) {
            take();
        }
        // TypeScript gives the result's type after a colon.
        at += peek().is(u":") && peek(2).is(u"{") && !peek(1).startsLine ? 2 : 0;
        if (accept(u"=>") && !peek().is(u"{")) {
            line.body = {{CodeLine::Kind::Return, peek().place, "return", {expression()}}};
        } else {
            line.body = block(head);
        }
        lines.push_back(line);
        return true;
    }

    /// The name of each is its last word before a type or a default.
    [[nodiscard]] QStringList parametersIn(std::size_t open, std::size_t end) const {
        QStringList names;
        QString name;
        bool isSettled = false;
        for (std::size_t i = open + 1; i < end; i = isAmong(peek(i), u"( [ <") ? pastBrackets(i) : i + 1) {
            if (peek(i).is(u",") || i + 1 == end) {
                names << std::exchange(name, {});
                isSettled = false;
            }
            isSettled = isSettled || isAmong(peek(i), u": =");
            name = isWord(peek(i)) && !isSettled ? peek(i).text : name;
        }
        names.removeIf(
            [](const QString& each) { return each.isEmpty() || each == u"self" || each == u"void"; });
        return names;
    }

    /// Goes past the words before a declared name, and returns whether there were any.
    bool skipType() {
        std::size_t name = 0;
        for (std::size_t ahead = 0;
             ahead < 24 && isWord(peek(ahead)) && !(ahead > 0 && peek(ahead).startsLine);) {
            name = ahead++;
            while (ahead < 24 && peek(ahead).is(u"::") && isWord(peek(ahead + 1))) {
                ahead += 2;
            }
            ahead = peek(ahead).is(u"<") || (peek(ahead).is(u"[") && peek(ahead + 1).is(u"]"))
                        ? pastBrackets(ahead)
                        : ahead;
            ahead += isAmong(peek(ahead), u"* &") && isAmong(peek(ahead + 2), u"= ; ,") ? 1 : 0;
        }
        const bool isPattern = isAmong(peek(name), u"let const var auto") && peek(name + 1).is(u"[");
        at += name + (isPattern ? 1 : 0);
        return name > 0 && !isPattern;
    }

    void skipAnnotation() {
        if (accept(u":")) {
            while (!peek().startsLine && !isAmong(peek(), u"= ; , }")) {
                at += isAmong(peek(), u"< [") ? pastBrackets(0) : 1;
            }
        }
    }

    void readSimple(Lines& lines) {
        const bool isDeclaration = skipType();
        do {
            const CodeToken& first = peek();
            at += isAmong(first, u"++ --") ? 1 : 0;
            const CodeNode target = isDeclaration ? expression() : expressions();
            skipAnnotation();
            const CodeToken& sign = isAmong(first, u"++ --") ? first : peek();
            if (isAmong(sign, u"++ --")) {
                at += &sign == &first ? 0 : 1;
                lines.push_back({CodeLine::Kind::Assignment,
                                 first.place,
                                 sign.text.left(1) + u'=',
                                 {target, {CodeNode::Kind::Number, "1", {}, sign.place, 1}}});
            } else if (isAmong(sign, u"= := += -= *= /= %= **=")) {
                take();
                readAssignment(
                    lines,
                    {CodeLine::Kind::Assignment, first.place, sign.is(u":=") ? "=" : sign.text, {target}},
                    isDeclaration);
            } else if (!isDeclaration && target.kind == CodeNode::Kind::Call) {
                lines.push_back({CodeLine::Kind::Call, first.place, {}, {target}});
            } else if (!isDeclaration && target.kind == CodeNode::Kind::Binary) {
                throw CodeProblem(target.place,
                                  Tr::tr("this line works out a value, but sets nothing to it"));
            }
        } while (isDeclaration && accept(u","));
        if (!peek().startsLine && !peek().is(u"}") && !accept(u";")) {
            throw CodeProblem(peek().place, Tr::tr("%1 is not understood here").arg(quoted(peek().text)));
        }
    }

    /// `a = b = c` becomes two lines.
    void readAssignment(Lines& lines, CodeLine line, bool isDeclaration) {
        const Nesting nesting(*this);
        if (accept(u"lambda")) {
            CodeLine function{CodeLine::Kind::Function, line.place, line.nodes[0].text};
            for (; !isAtEnd() && !accept(u":"); take()) {
                function.names << (isWord(peek()) ? QStringList(peek().text) : QStringList());
            }
            function.body = {{CodeLine::Kind::Return, line.place, "return", {expression()}}};
            lines.push_back(function);
            return;
        }
        line.nodes.push_back(isDeclaration ? expression() : expressions());
        if (accept(u"=")) {
            readAssignment(lines, {CodeLine::Kind::Assignment, line.place, "=", {line.nodes[1]}},
                           isDeclaration);
        }
        lines.push_back(line);
    }
};

} // namespace

CodeTree parseCode(const QString& code) {
    return StatementReader(code).read();
}

} // namespace driftlab
