#include "core/diagnosis/code/syntax/parser.h"

#include "core/base/words.h"

#include <QHash>

namespace driftlab::code {
namespace {

constexpr int deepestNesting = 200;
constexpr int comparisonBinding = 6;
constexpr int unaryBinding = 11;

} // namespace

/// Counts levels of the tree while it lives, so that none is deeper than the stack allows.
class Parser::Nesting {
public:
    explicit Nesting(Parser& parser) : parser_(parser), before_(parser.depth_) {}
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { parser_.depth_ = before_; }

    void deepen() const {
        if (++parser_.depth_ > deepestNesting) {
            throw Problem(parser_.peek().place,
                          Tr::tr("this is nested deeper than the limit of %1").arg(deepestNesting));
        }
    }

private:
    Parser& parser_;
    int before_;
};

Node Parser::program() {
    return statementsUntil({});
}

const Token& Parser::take() {
    const Token& token = peek();
    at_ += isAtEnd() ? 0 : 1;
    return token;
}

bool Parser::accept(QStringView spelling) {
    const bool isThere = peek().is(spelling);
    at_ += isThere ? 1 : 0;
    return isThere;
}

void Parser::expect(QStringView spelling) {
    if (!accept(spelling)) {
        throw Problem(peek().startsLine && at_ > 0 ? tokens_[at_ - 1].place : peek().place,
                      Tr::tr("this could not be read, as %1 was expected").arg(quoted(spelling.toString())));
    }
}

QString Parser::word() {
    if (!peek().isWord()) {
        fail();
    }
    return take().text;
}

void Parser::fail() const {
    if (isAtEnd() && at_ > 0) {
        throw Problem(tokens_[at_ - 1].place, Tr::tr("the code ends too soon"));
    }
    throw Problem(peek().place, Tr::tr("%1 is not understood here").arg(quoted(peek().text)));
}

std::size_t Parser::pastBrackets(std::size_t ahead) const {
    int depth = 0;
    for (std::size_t i = ahead; peek(i).kind != Token::Kind::End; ++i) {
        if (peek(i).kind == Token::Kind::Sign) {
            depth += int{peek(i).isAnyOf(u"( [ { (/")} - int{peek(i).isAnyOf(u") ] } /)")};
        }
        if (depth <= 0) {
            return i + 1;
        }
    }
    return ahead + 1;
}

std::size_t Parser::pastGenerics(std::size_t ahead) const {
    for (int depth = 0; depth > 0 || peek(ahead).is(u"<"); ++ahead) {
        const Token& token = peek(ahead);
        depth += int{token.is(u"<")} - int{token.is(u">")};
        if (depth == 0) {
            return ahead + 1;
        }
        if (!token.isWord() && token.kind != Token::Kind::Number &&
            !token.isAnyOf(u"< > , :: * & ( ) [ ] ?")) {
            break;
        }
    }
    return 0;
}

void Parser::skipLine() {
    while (!peek().startsLine && !peek().is(u";")) {
        skipGroup();
    }
}

Node Parser::made(Kind kind, Place start, QString text, std::vector<Node> parts) const {
    start.length =
        std::max(tokens_[std::clamp<std::size_t>(at_, 1, tokens_.size()) - 1].place.end() - start.offset, 0);
    return {.kind = kind, .text = std::move(text), .parts = std::move(parts), .place = start};
}

Node Parser::guardedStatement() {
    const std::size_t start = at_;
    const int brackets = std::exchange(brackets_, 0);
    Node node;
    try {
        const Nesting nesting(*this);
        nesting.deepen();
        node = statement();
        // A brace that closes nothing would otherwise be met again and again.
        if (at_ == start) {
            fail();
        }
    } catch (const Problem& problem) {
        at_ = start;
        const Token& first = peek();
        skipGroup();
        while (!peek().startsLine && !peek().isAnyOf(u"; }")) {
            skipGroup();
        }
        skipBodyOf(first);
        node = {.kind = Kind::Unreadable, .text = problem.message(), .place = problem.place};
        for (std::size_t i = start; i < std::min(at_, tokens_.size()); ++i) {
            // What it would have set comes first.
            if (tokens_[i].is(u"=") && node.key.isEmpty() && i > start && i <= start + 2 &&
                tokens_[i - 1].isWord()) {
                node.key = "stores";
                std::swap(node.parts.front(), node.parts.back());
            }
            if (tokens_[i].isWord()) {
                node.parts.push_back(
                    {.kind = Kind::Name, .text = tokens_[i].text, .place = tokens_[i].place});
            }
        }
    }
    brackets_ = brackets;
    return node;
}

Node Parser::statementsUntil(QStringView closers) {
    const Place start = peek().place;
    std::vector<Node> statements;
    while (!isAtEnd() && !peek().isAnyOf(closers)) {
        if (!accept(u";") && !accept(u",")) {
            statements.push_back(guardedStatement());
        }
    }
    return made(Kind::Block, start, {}, std::move(statements));
}

Node Parser::assignmentTo(Node target, const std::function<Node()>& value) {
    if (!peek().isAnyOf(u"= += -= *= /= %= **= //= |= &= ^=")) {
        return target;
    }
    const Nesting nesting(*this);
    nesting.deepen();
    const QString sign = take().text.chopped(1);
    const Place start = target.place;
    Node given = value();
    return made(Kind::Assign, start, sign, nodes(std::move(target), std::move(given)));
}

Node Parser::function(Place start, QString name, Node parameters, Node body, Node results) const {
    return made(Kind::Function, start, std::move(name),
                nodes(std::move(parameters), std::move(body), std::move(results)));
}

Node Parser::returning(Node value) const {
    const Place start = value.place;
    return made(Kind::Return, start, {}, nodes(std::move(value)));
}

std::optional<std::pair<QString, int>> Parser::nextOperator() const {
    static const QHash<QString, QString> synonyms{
        {"or", "||"},   {".or.", "||"},      {"and", "&&"},   {".and.", "&&"},  {"===", "=="},
        {".eq.", "=="}, {"!==", "!="},       {"~=", "!="},    {".ne.", "!="},   {".lt.", "<"},
        {".le.", "<="}, {".gt.", ">"},       {".eqv.", "=="}, {".neqv.", "!="}, {".ge.", ">="},
        {".*", "*"},    {"./", "/"},         {".^", "**"},    {".+", "+"},      {".-", "-"},
        {"is", "=="},   {"instanceof", "in"}};
    static const QHash<QString, QString> inMatlab{{"^", "**"}, {"*", "@*"}, {"&", "&&"}, {"|", "||"}};
    static const QHash<QString, int> bindings{
        {"??", 1}, {"||", 1}, {"&&", 2},  {"|", 3},  {"^", 4},   {"&", 5},   {"==", 6}, {"!=", 6}, {"<", 6},
        {">", 6},  {"<=", 6}, {">=", 6},  {"in", 6}, {"<<", 8},  {">>", 8},  {"+", 9},  {"-", 9},  {"*", 10},
        {"/", 10}, {"%", 10}, {"//", 10}, {"@", 10}, {"@*", 10}, {"\\", 10}, {"**", 12}};
    if (peek().kind == Token::Kind::Text || isAtBreak()) {
        return std::nullopt;
    }
    QString sign = synonyms.value(peek().text, peek().text);
    if (language_.syntax == Language::Syntax::Matlab) {
        sign = inMatlab.value(peek().text, sign);
    } else if (language_.syntax == Language::Syntax::Fortran && sign == u"/=") {
        sign = "!=";
    } else if ((sign == u'>' && peek(1).is(u">")) || (sign == u"not" && peek(1).is(u"in"))) {
        sign = sign == u'>' ? ">>" : "in";
    }
    return bindings.contains(sign) ? std::optional(std::pair(sign, bindings[sign])) : std::nullopt;
}

Node Parser::binary(int leastBinding) {
    const Nesting nesting(*this);
    nesting.deepen();
    const Place start = peek().place;
    Node left = unary();
    std::optional<Node> compared; // The right side of the last comparison, for Python's `a < b < c`.
    for (auto next = nextOperator(); next && next->second >= leastBinding; next = nextOperator()) {
        nesting.deepen();
        auto [sign, binding] = *next;
        const Token& token = take();
        if (sign == u">>" || token.is(u"not") || (token.is(u"is") && peek().is(u"not"))) {
            sign = token.is(u"is") ? "!=" : sign;
            take();
        }
        Node right = binary(sign == u"**" ? unaryBinding : binding + 1);
        // A test of a type may give the value a name.
        at_ +=
            token.isAnyOf(u"is instanceof") && language_.has(Language::Trait::TypesFirst) && peek().isWord()
                ? 1
                : 0;
        const bool chains = binding == comparisonBinding && language_.syntax == Language::Syntax::Indents;
        std::optional<Node> before = std::exchange(compared, chains ? std::optional(right) : std::nullopt);
        if (chains && before) {
            right = made(Kind::Binary, start, sign, nodes(std::move(*before), std::move(right)));
            sign = "&&";
        }
        left = made(Kind::Binary, start, sign, nodes(std::move(left), std::move(right)));
    }
    return left;
}

Node Parser::unary() {
    const Place start = peek().place;
    if (peek().isAnyOf(u"not .not.")) {
        take();
        return made(Kind::Unary, start, "!", nodes(binary(comparisonBinding)));
    }
    if (peek().isAnyOf(u"- + ! ~ * &")) {
        const QString sign = take().text;
        return made(Kind::Unary, start, sign == u'~' ? "!" : sign, nodes(binary(unaryBinding)));
    }
    return postfix(primary());
}

Node Parser::postfix(Node node) {
    const Nesting nesting(*this);
    const Place start = node.place;
    const bool isFortran = language_.syntax == Language::Syntax::Fortran;
    while (!isAtBreak()) {
        nesting.deepen();
        if (accept(u"(")) {
            node = made(Kind::Call, start, {}, items(u")", nodes(std::move(node))));
        } else if (accept(u"[")) {
            node = made(Kind::Index, start, {}, items(u"]", nodes(std::move(node))));
        } else if (peek().isAnyOf(isFortran ? u"%" : u". -> :: ?.") && peek(1).isWord()) {
            take();
            const QString member = word();
            node = made(Kind::Member, start, member, nodes(std::move(node)));
            // A method's type argument, as in `Get<T>()`, changes nothing.
            at_ += !peek().followsSpace && peek(pastGenerics(0)).is(u"(") &&
                           language_.syntax == Language::Syntax::Braces
                       ? pastGenerics(0)
                       : 0;
        } else if (language_.syntax == Language::Syntax::Matlab && !peek().followsSpace && accept(u"{")) {
            node = made(Kind::Call, start, {}, items(u"}", nodes(std::move(node))));
            // `cells{:}` gives all that it holds as arguments.
            if (node.parts.back().is(Kind::Range)) {
                node = made(Kind::Unary, start, "...", nodes(std::move(node.parts[0])));
            }
        } else if (language_.syntax == Language::Syntax::Matlab && peek().isAnyOf(u"' .'")) {
            take();
            node = made(Kind::Member, start, "T", nodes(std::move(node)));
        } else if (language_.id == u"javascript" && peek().is(u"!") && !peek().followsSpace) {
            take(); // TypeScript's mark for a value that is not null.
        } else if (peek().isAnyOf(u"++ --")) {
            const QString sign = take().text.left(1);
            node = made(Kind::Assign, start, sign,
                        nodes(std::move(node), Node{.kind = Kind::Number, .number = 1, .isWhole = true}));
            node.key = "after";
        } else {
            break;
        }
    }
    return node;
}

Node Parser::primary() {
    if (std::optional<Node> own = ownValue()) {
        return std::move(*own);
    }
    const Token& token = peek();
    if (accept(u"(") || accept(u"[")) {
        std::vector<Node> all = items(token.is(u"(") ? u")" : u"]");
        if (all.size() == 1 &&
            (all[0].is(Kind::Comprehension) || (token.is(u"(") && !tokens_[at_ - 2].is(u",")))) {
            all[0].place = made(Kind::Empty, token.place).place;
            return std::move(all[0]);
        }
        return made(Kind::List, token.place, token.text, std::move(all));
    }
    if (token.kind == Token::Kind::Sign || isAtEnd()) {
        fail();
    }
    take();
    if (token.kind == Token::Kind::Text) {
        while (peek().kind == Token::Kind::Text && !isAtBreak()) {
            take();
        }
        return made(Kind::Text, token.place, token.text.mid(1, token.text.size() - 2));
    }
    Node node = made(token.isWord() ? Kind::Name : Kind::Number, token.place, token.text);
    node.number = token.number;
    node.isWhole = token.isWhole;
    return node;
}

std::vector<Node> Parser::items(QStringView closer, std::vector<Node> first) {
    ++brackets_;
    while (!peek().is(closer)) {
        first.push_back(item());
        if (!accept(u",")) {
            break;
        }
    }
    --brackets_;
    expect(closer);
    return first;
}

Node Parser::slice() {
    const Place start = peek().place;
    std::vector<Node> parts;
    do {
        parts.push_back(peek().isAnyOf(u": :: , ) ]") ? Node() : expression());
        if (accept(u"::")) {
            parts.insert(parts.end(), {Node(), expression()});
        }
    } while (parts.size() < 3 && accept(u":"));
    if (parts.size() == 1) {
        return std::move(parts[0]);
    }
    parts.resize(3);
    return made(Kind::Range, start, {}, std::move(parts));
}

} // namespace driftlab::code
