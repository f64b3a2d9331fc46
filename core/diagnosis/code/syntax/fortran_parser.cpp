#include "core/base/words.h"
#include "core/diagnosis/code/syntax/parser.h"

#include <QSet>

#include <span>

namespace driftlab::code {
namespace {

/// Programs, modules and common blocks all share one scope, as their names nearly always allow.
class FortranParser final : public Parser {
public:
    using Parser::Parser;

    /// The main program has labels too.
    Node program() override {
        Node all = body();
        while (!isAtEnd()) {
            all.parts.push_back(guardedStatement());
            std::ranges::move(body().parts, std::back_inserter(all.parts));
        }
        all.isWhole = hasProgram_ && !hasImplicit_;
        return all;
    }

private:
    Node statement() override {
        at_ += peek().kind == Token::Kind::Number ? 1 : 0;
        at_ += peek(1).is(u":") ? 2 : 0;
        const Place start = peek().place;
        if (isAssignment()) {
            return asStatementFunction(assignmentTo(unary(), [this] { return expression(); }));
        }
        if (accept(u"data")) {
            return firstValues();
        }
        if (startsProcedure()) {
            return procedure(start);
        }
        if (peek().is(u"type") && !peek(1).is(u"(")) {
            const QString name = lastWordOfLine();
            return closed(made(Kind::Class, start, name, body().parts));
        }
        if (peek().isAnyOf(u"real integer double logical character complex type class dimension")) {
            return declarations(start);
        }
        const Token& first = take();
        if (first.isAnyOf(u"if elseif")) {
            return branches(start);
        }
        if (first.is(u"forall") || (first.is(u"do") && accept(u"concurrent"))) {
            return forAll(start);
        }
        if (first.is(u"do")) {
            return loop(start);
        }
        if (first.is(u"select")) {
            expect(u"case");
            const Node subject = unary();
            return closed(cases(subject));
        }
        if (first.isAnyOf(u"interface abstract")) {
            while (!isAtEnd() && !(take().is(u"end") && accept(u"interface"))) {
            }
            skipLine();
            return {};
        }
        return simple(first);
    }

    /// `f(x) = -x` defines a function if `f` is declared as a plain number.
    Node asStatementFunction(Node node) {
        const Node& target = node.parts[0];
        if (!node.is(Kind::Assign) || !target.is(Kind::Call) || !numbers_.contains(target.parts[0].text)) {
            return node;
        }
        Node parameters{.kind = Kind::List};
        for (const Node& each : std::span(target.parts).subspan(1)) {
            parameters.parts.push_back(
                {.kind = Kind::Declare, .text = each.text, .parts = {Node()}, .place = each.place});
        }
        return function(node.place, target.parts[0].text, std::move(parameters), returning(node.parts[1]));
    }

    /// Of `data a, b /1, 2/`, for plain numbers.
    Node firstValues() {
        Node block{.kind = Kind::Block};
        do {
            std::vector<Node> names;
            do {
                const Place place = peek().place;
                names.push_back(made(Kind::Name, place, word()));
            } while (accept(u","));
            expect(u"/");
            for (const Node& name : names) {
                accept(u",");
                block.parts.push_back(made(Kind::Assign, name.place, {}, nodes(name, unary())));
            }
            expect(u"/");
            accept(u",");
        } while (!peek().startsLine);
        return block;
    }

    Node simple(const Token& first) {
        if (first.is(u"call")) {
            Node called = unary();
            return called.is(Kind::Call) ? called : made(Kind::Call, first.place, {}, nodes(called));
        }
        if (first.is(u"goto") || (first.is(u"go") && accept(u"to"))) {
            // It stays unreadable unless it turns out to leave or to repeat a loop.
            Node jump =
                made(Kind::Unreadable, first.place, Tr::tr("%1 is not understood here").arg(quoted("goto")),
                     nodes(made(Kind::Name, first.place, "goto")));
            jump.key = take().text;
            return jump;
        }
        if (first.isAnyOf(u"parameter allocate common read")) {
            return listed(first);
        }
        if (!first.isAnyOf(
                u"exit cycle return stop write print open close format continue implicit use program module "
                u"contains end endprogram endmodule external intrinsic save public private deallocate flush "
                u"rewind procedure pause")) {
            --at_;
            fail();
        }
        isContained_ = first.is(u"contains") || (isContained_ && !first.text.startsWith("end"));
        uses_ += int{first.is(u"use")};
        // `implicit real*8 (a-h, o-z)` leaves the names from i to n whole.
        bool keepsWholes = false;
        for (int i = 0; i < 8 && first.is(u"implicit"); ++i) {
            keepsWholes = keepsWholes || (peek(i).is(u"h") && peek(i + 1).is(u",") && peek(i + 2).is(u"o"));
        }
        hasImplicit_ = hasImplicit_ || (first.is(u"implicit") && !keepsWholes);
        hasProgram_ = hasProgram_ || keepsWholes;
        hasProgram_ = hasProgram_ || first.is(u"program");
        skipLine();
        if (first.isAnyOf(u"exit cycle")) {
            return made(first.is(u"exit") ? Kind::Break : Kind::Continue, first.place);
        }
        return first.isAnyOf(u"return stop") ? made(Kind::Return, first.place, {}, nodes(Node())) : Node();
    }

    /// A statement that does the same to each name in a list.
    Node listed(const Token& first) {
        Node block{.kind = Kind::Block};
        const bool isBracketed = first.isAnyOf(u"parameter allocate") && accept(u"(");
        while (!peek().startsLine && !peek().isAnyOf(u"; )")) {
            if (!peek().isWord()) {
                at_ += peek().is(u"/") ? 3 : pastBrackets(0);
                continue;
            }
            Node each = assignmentTo(unary(), [this] { return expression(); });
            const Place place = each.place;
            numbers_.remove(each.is(Kind::Call) ? each.parts[0].text : QString());
            if (first.is(u"common")) {
                each = made(Kind::Global, place, {}, nodes(each.is(Kind::Call) ? each.parts[0] : each));
            } else if (first.is(u"read")) {
                each =
                    made(Kind::Assign, place, {},
                         nodes(each, made(Kind::Call, place, {}, nodes(made(Kind::Name, place, "input")))));
            } else if (each.is(Kind::Call)) {
                Node array = made(Kind::NewArray, place, {}, {each.parts.begin() + 1, each.parts.end()});
                array.type = "real";
                each = made(Kind::Assign, place, {}, nodes(each.parts[0], array));
            }
            block.parts.push_back(std::move(each));
        }
        at_ += isBracketed ? 1 : 0;
        return block;
    }

    [[nodiscard]] bool isAssignment() const {
        std::size_t ahead = 1;
        while (peek(ahead).isAnyOf(u"( %")) {
            ahead = peek(ahead).is(u"(") ? pastBrackets(ahead) : ahead + 2;
        }
        return peek().isWord() && peek(ahead).is(u"=");
    }

    [[nodiscard]] bool startsProcedure() const {
        for (std::size_t i = 0; !peek().is(u"end") && (i == 0 || !peek(i).startsLine); ++i) {
            if (peek(i).isAnyOf(u"function subroutine") && peek(i + 1).isWord()) {
                return true;
            }
        }
        return false;
    }

    QString lastWordOfLine() {
        QString last = take().text;
        while (!peek().startsLine) {
            last = take().text;
        }
        return last;
    }

    /// Up to a word that ends it, or up to and with the statement that has this label.
    Node body(const QString& label = {}) {
        Node block = made(Kind::Block, peek().place);
        QStringList labels;
        std::vector<Place> starts;
        while (!isAtEnd() && !(peek().isAnyOf(u"end endforall enddo endif endtype endselect endfunction "
                                              u"endsubroutine else elseif case") &&
                               !isAssignment())) {
            if (accept(u";")) {
                continue;
            }
            const QString own = peek().kind == Token::Kind::Number ? peek().text : QString();
            lastLabel_ = own;
            labels_ << own;
            labels << own;
            starts.resize(labels.size() - 1);
            starts.push_back(peek().place);
            block.parts.push_back(guardedStatement());
            // A jump back makes a loop of what lies between.
            for (qsizetype i = 0; i < labels.size(); ++i) {
                if (resolveJumps(block.parts.back(), Kind::Continue,
                                 [&](const QString& to) { return to == labels[i] && to != label; })) {
                    const auto first = block.parts.begin() + i;
                    Node again = made(Kind::Block, starts[i], {}, {first, block.parts.end()});
                    again.parts.push_back(made(Kind::Break, again.place));
                    resolveJumps(again, Kind::Break,
                                 [&](const QString& to) { return !labels_.contains(to); });
                    block.parts.erase(first, block.parts.end());
                    block.parts.push_back(
                        made(Kind::Loop, again.place, {}, nodes(Node(), Node(), Node(), again)));
                    labels = labels.first(i + 1);
                }
            }
            if (!label.isEmpty() && lastLabel_ == label) {
                break;
            }
        }
        return block;
    }

    /// Whether any `goto` has such a label, and so becomes that kind of exit.
    static bool resolveJumps(Node& node, Kind exit, const std::function<bool(const QString&)>& leads) {
        bool isFound =
            node.is(Kind::Unreadable) && !node.key.isEmpty() && node.key[0].isDigit() && leads(node.key);
        if (isFound) {
            node = {.kind = exit, .place = node.place};
        }
        for (Node& part : node.parts) {
            isFound = resolveJumps(part, exit, leads) || isFound;
        }
        return isFound;
    }

    Node closed(Node node) {
        take();
        skipLine();
        return node;
    }

    Node procedure(Place start) {
        const QString type = peek().text;
        while (!peek().isAnyOf(u"function subroutine")) {
            skipGroup();
        }
        const bool hasResult = take().is(u"function");
        const QString name = word();
        Node parameters =
            made(Kind::List, start, {}, !peek().startsLine && accept(u"(") ? items(u")") : nodes());
        for (Node& parameter : parameters.parts) {
            parameter = {.kind = Kind::Declare,
                         .text = parameter.text,
                         .parts = {Node()},
                         .place = parameter.place,
                         .passing = Node::Passing::Reference};
        }
        const Node result{.kind = Kind::Declare,
                          .text = peek().is(u"result") ? peek(2).text : name,
                          .parts = {Node()},
                          .type = type == u"integer" ? type : "real"};
        skipLine();
        const bool isContained = isContained_;
        const int uses = uses_;
        const bool hadImplicit = hasImplicit_;
        hasImplicit_ = hasImplicit_ && isContained;
        labels_.clear();
        for (const Node& parameter : parameters.parts) {
            numbers_.remove(parameter.text);
        }
        numbers_.remove(name);
        Node statements = body();
        Node results = made(Kind::List, start, {}, hasResult ? nodes(result) : nodes());
        if (hasResult) {
            statements.parts.insert(statements.parts.begin(), result);
        }
        Node defined =
            function(start, name, std::move(parameters), std::move(statements), std::move(results));
        defined.key = isContained || uses_ > uses ? "" : "external";
        defined.isWhole = !std::exchange(hasImplicit_, hadImplicit) && uses_ == uses;
        isContained_ = isContained;
        return closed(std::move(defined));
    }

    /// Without its size, such as `(8)` or `*8`.
    QString declaredType() {
        QString type = take().text;
        if (isOneOf(type, u"type class")) {
            type = peek(1).text;
        }
        at_ += peek().is(u"*") ? 2 : (peek().isAnyOf(u"( precision") ? pastBrackets(0) : 0);
        return type;
    }

    /// That of a text, as in `name*20`.
    void skipLength() { at_ += peek().is(u"*") ? 2 : 0; }

    void noteShape(const QString& name, bool isNumber) {
        if (isNumber) {
            numbers_ << name;
        } else {
            numbers_.remove(name);
        }
    }

    Node declarations(Place start) {
        const QString type = declaredType();
        std::vector<Node> extents;
        bool isConstant = false;
        bool isSaved = false;
        while (accept(u",")) {
            isConstant = isConstant || peek().is(u"parameter");
            isSaved = isSaved || peek().is(u"save");
            if (accept(u"dimension") && accept(u"(")) {
                extents = items(u")");
            } else {
                take();
                at_ += peek().is(u"(") ? pastBrackets(0) : 0;
            }
        }
        accept(u"::");
        std::vector<Node> all;
        do {
            const Place place = peek().place;
            const QString name = word();
            skipLength();
            std::vector<Node> parts = !peek().startsLine && accept(u"(") ? items(u")") : extents;
            noteShape(name, parts.empty() && type != u"character");
            parts.insert(parts.begin(), accept(u"=") ? expression() : Node());
            all.push_back(made(Kind::Declare, place, name, std::move(parts)));
            all.back().type = type == u"dimension" ? "real" : type;
            // A first value is given once, and the variable then lasts from call to call.
            all.back().key = isSaved || (!isConstant && !all.back().parts[0].is(Kind::Empty)) ? "static" : "";
        } while (accept(u","));
        return made(Kind::Block, start, {}, std::move(all));
    }

    Node branches(Place start) {
        expect(u"(");
        std::vector<Node> parts = items(u")");
        parts.resize(1);
        if (!accept(u"then")) {
            parts.insert(parts.end(), {guardedStatement(), Node()});
            return made(Kind::If, start, {}, std::move(parts));
        }
        parts.push_back(body());
        if (peek().is(u"elseif") || (accept(u"else") && !peek().startsLine && peek().is(u"if"))) {
            parts.push_back(guardedStatement());
        } else {
            parts.push_back(closed(body()));
        }
        return made(Kind::If, start, {}, std::move(parts));
    }

    Node cases(const Node& subject) {
        const Place start = peek().place;
        if (!accept(u"case") || accept(u"default")) {
            return body();
        }
        std::vector<Node> parts = nodes(made(Kind::Binary, start, "==", nodes(subject, unary())));
        parts.push_back(body());
        parts.push_back(cases(subject));
        return made(Kind::If, start, {}, std::move(parts));
    }

    Node loop(Place start) {
        const QString label =
            !peek().startsLine && peek().kind == Token::Kind::Number ? take().text : QString();
        accept(u",");
        const bool isEndless = peek().startsLine || peek().is(u";");
        const bool counts = !isEndless && !accept(u"while");
        std::vector<Node> parts;
        if (counts) {
            parts.push_back(unary());
            expect(u"=");
            std::vector<Node> bounds;
            do {
                bounds.push_back(expression());
            } while (accept(u","));
            bounds.resize(3);
            parts.push_back(made(Kind::Range, start, {}, std::move(bounds)));
        } else {
            parts = nodes(Node(), isEndless ? Node() : unary(), Node());
        }
        parts.push_back(label.isEmpty() ? closed(body()) : body(label));
        resolveJumps(parts.back(), Kind::Continue, [&](const QString& to) { return to == label; });
        resolveJumps(parts.back(), Kind::Break, [&](const QString& to) { return !labels_.contains(to); });
        return made(counts ? Kind::Each : Kind::Loop, start, {}, std::move(parts));
    }

    /// From its `(i = 1:n)` on.
    Node forAll(Place start) {
        expect(u"(");
        std::vector<Node> parts = nodes(unary());
        expect(u"=");
        parts.push_back(slice());
        expect(u")");
        parts.push_back(peek().startsLine ? closed(body()) : guardedStatement());
        return made(Kind::Each, start, {}, std::move(parts));
    }

    /// Such as `(i*h, i = 0, n)`, from after its bracket.
    Node impliedLoop(Place start) {
        Node value = expression();
        expect(u",");
        Node counter = unary();
        expect(u"=");
        std::vector<Node> bounds = items(u")");
        bounds.resize(3);
        return made(Kind::Comprehension, start, {},
                    nodes(std::move(counter), made(Kind::Range, start, {}, std::move(bounds)), Node(),
                          std::move(value)));
    }

    Node item() override {
        for (std::size_t i = 1; peek().is(u"(") && i + 3 < pastBrackets(0); i = pastBrackets(i)) {
            if (peek(i).is(u",") && peek(i + 2).is(u"=")) {
                return impliedLoop(take().place);
            }
        }
        const QString key = peek().isWord() && peek(1).is(u"=") ? peek().text : QString();
        at_ += key.isEmpty() ? 0 : 2;
        Node value = peek().is(u"*") ? made(Kind::Range, take().place, {}, std::vector<Node>(3)) : slice();
        value.key = key;
        return value;
    }

    std::optional<Node> ownValue() override {
        const Token& first = peek();
        if (accept(u"(/") || accept(u"[")) {
            return made(Kind::List, first.place, ";", items(first.is(u"[") ? u"]" : u"/)"));
        }
        if (accept(u".true.") || accept(u".false.")) {
            return made(Kind::Name, first.place, QString(first.text).remove(u'.'));
        }
        return std::nullopt;
    }

    bool isContained_ = false; ///< Procedures here see the variables of their host.
    bool hasImplicit_ = false; ///< This unit or its host has a statement `implicit`.
    bool hasProgram_ = false;
    int uses_ = 0;
    QStringList labels_;    ///< Those of this procedure that have been passed.
    QString lastLabel_;     ///< That of the last statement read, which may end several loops at once.
    QSet<QString> numbers_; ///< The names that were last declared as no array.
};

} // namespace

Node parseFortran(std::vector<Token> tokens, const Language& language) {
    return FortranParser(std::move(tokens), language).program();
}

} // namespace driftlab::code
