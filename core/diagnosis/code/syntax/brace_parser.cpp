#include "core/diagnosis/code/syntax/parser.h"

namespace driftlab::code {
namespace {

constexpr QStringView modifiers =
    u"public private protected internal static const constexpr final readonly writeonly coherent "
    u"volatile extern inline virtual override "
    u"abstract sealed partial explicit friend export async uniform varying "
    u"attribute highp mediump lowp flat register "
    u"default synchronized transient unsafe mutable typename signed in out inout ref "
    u"buffer shared __device__ __host__ __global__";

/// C, C++, C#, Java, JavaScript and the shading languages.
class BraceParser final : public Parser {
public:
    using Parser::Parser;

private:
    [[nodiscard]] bool isAtBreak() const override { return peek().startsLine && peek().isAnyOf(u"++ -- @"); }
    [[nodiscard]] bool hasTypesFirst() const { return language_.has(Language::Trait::TypesFirst); }

    Node statement() override {
        const Place start = peek().place;
        if (peek().is(u"{")) {
            return block();
        }
        if (peek().isAnyOf(u"if while do for foreach switch try") ||
            (peek().is(u"loop") && peek(1).is(u"{"))) {
            return compound(start);
        }
        if (peek().isAnyOf(u"break continue")) {
            return ended(made(take().is(u"break") ? Kind::Break : Kind::Continue, start));
        }
        if (accept(u"return")) {
            return ended(
                made(Kind::Return, start, {}, nodes(peek().isAnyOf(u"; }") ? Node() : expression())));
        }
        if (accept(u"throw")) {
            skipLine();
            return made(Kind::Return, start, "throw", nodes(Node()));
        }
        // An `extern` variable is the global one of that name.
        if (peek().isAnyOf(u"import package precision delete assert yield") ||
            (peek().is(u"export") && peek(1).isAnyOf(u"{ *")) ||
            (peek().is(u"extern") && isRealType(peek(1).text) && peek(3).isAnyOf(u"; ,")) ||
            (peek().is(u"using") && !peek(2).is(u"="))) {
            take();
            skipLine();
            return {};
        }
        if (std::optional<Node> declared = declaration()) {
            return std::move(*declared);
        }
        return ended(expressions());
    }

    Node ended(Node node) {
        if (!accept(u";") && !peek().startsLine && !peek().is(u"}")) {
            fail();
        }
        return node;
    }

    Node block() {
        expect(u"{");
        Node statements = statementsUntil(u"}");
        accept(u"}");
        statements.text = "{";
        return statements;
    }

    Node body() { return accept(u";") ? Node() : guardedStatement(); }

    Node compound(Place start) {
        const Token& first = take();
        if (first.is(u"if")) {
            accept(u"constexpr");
            std::vector<Node> parts = nodes(condition());
            parts.push_back(body());
            parts.push_back(accept(u"else") ? body() : Node());
            return made(Kind::If, start, {}, std::move(parts));
        }
        if (first.isAnyOf(u"while loop")) {
            Node holds = first.is(u"loop") ? Node() : condition();
            return made(Kind::Loop, start, {}, nodes(Node(), std::move(holds), Node(), body()));
        }
        if (first.is(u"do")) {
            Node statements = body();
            expect(u"while");
            return made(Kind::Loop, start, "do", nodes(Node(), condition(), Node(), std::move(statements)));
        }
        if (first.is(u"switch")) {
            const Node subject = condition();
            expect(u"{");
            return cases(subject);
        }
        return first.is(u"try") ? attempt() : forLoop(start);
    }

    Node condition() {
        if (!peek().is(u"(") || peek(pastBrackets(0)).isAnyOf(u"&& || < > ==")) {
            return expression();
        }
        take();
        // It may declare the variable that it tests.
        if (const std::size_t start = at_; typeAhead() && !(peek().isWord() && peek(1).is(u"="))) {
            at_ = start;
        }
        Node holds = expression();
        expect(u")");
        return holds;
    }

    Node attempt() {
        at_ += peek().is(u"(") ? pastBrackets(0) : 0;
        Node tried = block();
        while (accept(u"catch")) {
            at_ += peek().is(u"(") ? pastBrackets(0) : 0;
            skipGroup();
        }
        tried.parts.push_back(accept(u"finally") ? block() : Node());
        return tried;
    }

    /// As a chain of `if`s. A case that does not end itself runs on into the next.
    Node cases(const Node& subject) {
        std::vector<std::pair<Node, Node>> all;
        while (!isAtEnd() && !accept(u"}")) {
            Node label = take().is(u"case") ? binary(0) : Node();
            expect(u":");
            all.emplace_back(std::move(label), statementsUntil(u"case default }"));
        }
        Node chain;
        std::vector<Node> following;
        for (; !all.empty(); all.pop_back()) {
            auto& [label, statements] = all.back();
            Node* last = &statements;
            while (last->is(Kind::Block) && !last->parts.empty()) {
                last = &last->parts.back();
            }
            if (last->is(Kind::Break)) {
                *last = {};
            } else {
                statements.parts.insert(statements.parts.end(), following.begin(), following.end());
            }
            following = statements.parts;
            const Place place = label.place;
            chain =
                label.is(Kind::Empty)
                    ? statements
                    : made(Kind::If, place, {},
                           nodes(made(Kind::Binary, place, "==", nodes(subject, label)), statements, chain));
        }
        return chain;
    }

    Node forLoop(Place start) {
        expect(u"(");
        std::optional<Node> declared = peek().is(u";") ? Node() : variables(typeAhead());
        std::vector<Node> parts =
            nodes(declared ? std::move(*declared) : (peek(1).isAnyOf(u"of in") ? unary() : expressions()));
        if (peek().isAnyOf(u": of in")) {
            const bool isOverKeys = take().is(u"in") && !hasTypesFirst();
            parts[0] = parts[0].is(Kind::Block) ? Node(parts[0].parts[0]) : parts[0];
            parts.push_back(expression());
            if (isOverKeys) {
                parts[1] = made(Kind::Call, start, {}, nodes(made(Kind::Name, start, "indices"), parts[1]));
            }
        } else {
            expect(u";");
            parts.push_back(peek().is(u";") ? Node() : expression());
            expect(u";");
            parts.push_back(peek().is(u")") ? Node() : expressions());
        }
        expect(u")");
        parts.push_back(body());
        // An iterator from `begin()` to `end()` stands for each element in turn.
        if (const Node& first = parts[0].parts.size() == 1 ? parts[0].parts[0] : parts[0];
            parts.size() == 4 && first.is(Kind::Declare) && first.parts[0].is(Kind::Call) &&
            first.parts[0].parts[0].text == u"begin" && first.parts[0].parts[0].is(Kind::Member)) {
            Node item = made(Kind::Declare, first.place, first.text, nodes(Node()));
            item.passing = Node::Passing::Reference;
            return made(Kind::Each, start, {}, nodes(item, first.parts[0].parts[0].parts[0], parts[3]));
        }
        const Kind kind = parts.size() == 3 ? Kind::Each : Kind::Loop;
        return made(kind, start, {}, std::move(parts));
    }

    /// Takes modifiers and attributes, and returns a Declare with what they say.
    Node takeModifiers() {
        Node marks{.kind = Kind::Declare, .parts = {Node()}, .place = peek().place};
        while (skipAttribute() || takeModifier(marks)) {
        }
        return marks;
    }

    bool skipAttribute() {
        const std::size_t before = at_;
        if (peek().is(u"@") || (peek().is(u"layout") && peek(1).is(u"("))) {
            at_ += peek().is(u"@") ? 2 : 1;
            at_ += peek().is(u"(") ? pastBrackets(0) : 0;
        } else if (peek().is(u"[") && hasTypesFirst()) {
            skipGroup();
        } else if (peek().is(u"template")) {
            at_ += pastGenerics(1);
        }
        return at_ > before;
    }

    /// C#'s `T x = new(1)` is what C++ writes as `T x(1)`.
    void skipNewWithoutType() {
        at_ += language_.id == u"c#" && peek().is(u"=") && peek(1).is(u"new") && peek(2).is(u"(") ? 2 : 0;
    }

    bool takeModifier(Node& marks) {
        // In C#, `new` before a type hides a member of the base class.
        if (peek().is(u"new") && hasTypesFirst() && peek(1).isWord() && peek(2).isWord()) {
            take();
            return true;
        }
        if (!peek().isAnyOf(modifiers) || (peek().is(u"default") && !peek(1).isWord()) ||
            !(peek(1).isWord() || peek(1).isAnyOf(u": ; ~")) || (!hasTypesFirst() && peek().is(u"const"))) {
            return false;
        }
        marks.passing = peek().isAnyOf(u"ref out inout") ? Node::Passing::Reference : marks.passing;
        marks.key = take().is(u"static") ? "static" : marks.key;
        accept(u":");
        return true;
    }

    void takeMarks(Node& declared) {
        while (peek().isAnyOf(u"* & && const ...")) {
            const Token& mark = take();
            if (mark.is(u"...")) {
                declared.key = "rest";
            } else if (!mark.isWord()) {
                declared.passing = mark.is(u"*") ? Node::Passing::Pointer : Node::Passing::Reference;
            }
        }
    }

    /// Reads a type into a Declare. A container becomes an array of its elements.
    void readType(Node& declared) {
        do {
            at_ += peek().isAnyOf(u"struct enum const") ? 1 : 0;
            declared.type = word();
            // A type within a generic one, as an iterator is.
            at_ += peek(pastGenerics(0)).is(u"::") ? pastGenerics(0) : 0;
        } while (accept(u"::") || accept(u".") ||
                 (isOneOf(declared.type, u"unsigned long short") &&
                  (isWholeType(peek().text) || peek().isAnyOf(u"double char"))));
        if (const std::size_t length = pastGenerics(0); length > 0) {
            const std::size_t end = at_ + length;
            if (isOneOf(declared.type, u"vector array valarray deque list List ArrayList LinkedList Array") &&
                length > 2) {
                take();
                Node element{.parts = {Node()}};
                readType(element);
                declared.type = element.type;
                declared.key = "container";
                declared.parts.push_back(accept(u",") ? binary(9) : Node());
                declared.parts.insert(declared.parts.end(), element.parts.begin() + 1, element.parts.end());
            }
            // Java leaves the elements' type to the declaration.
            if (length == 2 && declared.type.endsWith("List")) {
                declared.type = "double";
                declared.key = "container";
                declared.parts.emplace_back();
            }
            at_ = end;
        }
        // C# marks a type that may be null.
        at_ += peek().is(u"?") && !peek().followsSpace && peek(1).isWord() && peek(2).isAnyOf(u"= ; , )") ? 1
                                                                                                          : 0;
        while (peek().is(u"[") && peek(1).isAnyOf(u"] ,")) {
            declared.parts.resize(declared.parts.size() + pastBrackets(0) - 1);
            skipGroup();
        }
    }

    /// The type that starts a declaration here, which is then taken; or nothing.
    std::optional<Node> typeAhead(bool isParameter = false) {
        const std::size_t start = at_;
        Node declared = takeModifiers();
        if (peek().isAnyOf(u"let var const auto") && !peek(1).isAnyOf(u"= . (")) {
            declared.key = take().is(u"var") && !hasTypesFirst() ? "hoisted" : declared.key;
            at_ += pastGenerics(0);
            return declared;
        }
        if (hasTypesFirst() && peek().isWord() && !peek().isAnyOf(u"new operator goto") &&
            !peek(1).is(u"=") &&
            (!peek(1).is(u"(") ||
             (peek(2).isAnyOf(u"* &") && peek(3).isWord() && (peek(4).is(u"[") || peek(5).isAnyOf(u"( [")) &&
              (isRealType(peek().text) || peek(5).is(u"("))))) {
            try {
                readType(declared);
            } catch (const Problem&) {
                declared.type.clear();
            }
            std::size_t ahead = 0;
            while (peek(ahead).isAnyOf(u"* & && const")) {
                ++ahead;
            }
            if (!declared.type.isEmpty() &&
                (peek(ahead).isWord() || (peek().is(u"(") && peek(1).isAnyOf(u"* &")) ||
                 (isParameter && peek(ahead).isAnyOf(u", ) [ =")))) {
                return declared;
            }
        }
        at_ = start;
        return std::nullopt;
    }

    /// A type after a colon, as TypeScript and WGSL have it. Of a union only the first counts.
    void readAnnotation(Node& declared) {
        if (peek().isWord()) {
            readType(declared);
        }
        declared.type = isOneOf(declared.type, u"number any") ? QString() : declared.type;
        while (!peek().startsLine && !peek().isAnyOf(u"= ; , ) }")) {
            skipGroup();
        }
    }

    /// One name of a declaration, with its marks, extents and value.
    Node declarator(Node declared) {
        const bool isFunctionPointer = peek().is(u"(") && peek(1).isAnyOf(u"* &") && accept(u"(");
        takeMarks(declared);
        if (peek().isAnyOf(u"[ {") && !peek(1).is(u"]")) {
            Node names = unary();
            names.key = "declares";
            return assignmentTo(std::move(names), [this] { return expression(); });
        }
        // A static member is defined with its class before it.
        at_ += peek(1).is(u"::") && peek(2).isWord() ? 2 : 0;
        // A parameter needs no name where it is not used.
        declared.text = !declared.type.isEmpty() && peek().isAnyOf(u", ) [ =") ? QString() : word();
        if (isFunctionPointer) {
            while (peek().is(u"[")) {
                skipGroup();
            }
            expect(u")");
            at_ += peek().is(u"(") ? pastBrackets(0) : 0;
        }
        while (accept(u"[")) {
            declared.parts.push_back(peek().is(u"]") ? Node() : expression());
            expect(u"]");
        }
        at_ += peek().isAnyOf(u"? !") && peek(1).is(u":") ? 1 : 0;
        if (!hasTypesFirst() && accept(u":")) {
            readAnnotation(declared);
        }
        if (peek().is(u"{") && peek(1).isAnyOf(u"get set")) {
            skipGroup();
        }
        skipNewWithoutType();
        if (accept(u"=") || peek().is(u"{")) {
            declared.parts[0] = expression();
        } else if (hasTypesFirst() && accept(u"(")) {
            declared.parts[0] = construction(declared, items(u")"));
        }
        declared.place = made(Kind::Empty, declared.place).place;
        return declared;
    }

    /// A call of a type's constructor. That of a container takes its size and what to fill it with.
    [[nodiscard]] Node construction(const Node& declared, std::vector<Node> arguments) const {
        const bool isContainer = declared.parts.size() > 1;
        if (isContainer) {
            Node empty =
                made(Kind::NewArray, declared.place, {}, {declared.parts.begin() + 2, declared.parts.end()});
            empty.type = declared.type;
            arguments.insert(arguments.begin(), empty);
        }
        arguments.insert(arguments.begin(),
                         made(Kind::Name, declared.place, isContainer ? "container" : declared.type));
        return made(Kind::Call, declared.place, {}, std::move(arguments));
    }

    std::optional<Node> variables(const std::optional<Node>& type) {
        if (!type) {
            return std::nullopt;
        }
        std::vector<Node> all;
        do {
            all.push_back(declarator(*type));
        } while (accept(u",") && !peek().is(u"}"));
        return made(Kind::Block, type->place, {}, std::move(all));
    }

    Node parameters(bool areTyped = false) {
        Node list{.kind = Kind::List};
        expect(u"(");
        while (!accept(u")") &&
               !(peek().is(u"void") && peek(1).is(u")") && accept(u"void") && accept(u")"))) {
            const std::optional<Node> type = typeAhead(areTyped);
            // One that is a function may be declared as the function is.
            if (type && peek().isWord() && peek(1).is(u"(")) {
                list.parts.push_back(made(Kind::Declare, peek().place, word(), nodes(Node())));
                skipGroup();
            } else {
                list.parts.push_back(declarator(type ? *type : takeModifiers()));
            }
            accept(u",");
        }
        return list;
    }

    /// From the parameters on. A constructor's initialisers become assignments at the start of its body.
    Node definition(Place start, const QString& name) {
        Node given = parameters(language_.has(Language::Trait::CopiesObjects));
        std::vector<Node> statements;
        for (bool isListed = false; !peek().isAnyOf(u"{ => ; =") && !isAtEnd();) {
            if (isListed && hasTypesFirst() && peek().isWord() && peek(1).isAnyOf(u"( {")) {
                Node field = made(Kind::Member, peek().place, word(), nodes(made(Kind::Name, start, "this")));
                std::vector<Node> values = items(take().is(u"(") ? u")" : u"}");
                Node value = values.size() == 1 ? values[0] : made(Kind::List, start, "{", values);
                statements.push_back(
                    made(Kind::Assign, start, {}, nodes(std::move(field), std::move(value))));
            } else {
                isListed = isListed || peek().is(u":");
                skipGroup();
            }
        }
        if (peek().isAnyOf(u"; =")) {
            skipLine();
            return {};
        }
        accept(u"=>");
        statements.push_back(peek().is(u"{") ? block() : returning(expression()));
        return function(start, name, std::move(given), made(Kind::Block, start, {}, std::move(statements)));
    }

    /// Whether the brackets this far ahead hold a function's parameters.
    [[nodiscard]] bool startsDefinition(std::size_t ahead, bool isTyped) const {
        const std::size_t end = pastBrackets(ahead);
        const Token& after = peek(end);
        // No argument has two words side by side, or ends in a star.
        bool isPrototype = peek(ahead + 1).isAnyOf(u") void const") || isWholeType(peek(ahead + 1).text) ||
                           isRealType(peek(ahead + 1).text) || peek(ahead + 2).is(u"&");
        for (std::size_t i = ahead + 1; i + 1 < end; ++i) {
            isPrototype = isPrototype || (peek(i).isWord() && !peek(i).is(u"new") && peek(i + 1).isWord()) ||
                          (peek(i).isAnyOf(u"* &") && peek(i + 1).isAnyOf(u", )"));
        }
        const bool isMember = classes_ > 0 && language_.has(Language::Trait::CopiesObjects);
        return peek(ahead).is(u"(") &&
               (after.isAnyOf(u"{ const override noexcept throws") ||
                (after.is(u":") && (isTyped || classes_ > 0 || !hasTypesFirst())) ||
                (isMember && after.isAnyOf(u"; =")) || (isTyped && (isPrototype || after.isAnyOf(u"=> ->"))));
    }

    std::optional<Node> declaration() {
        const std::size_t before = at_;
        const Node marks = takeModifiers();
        const Place start = marks.place;
        if (peek().is(u";") || peek().is(u"}")) {
            return Node();
        }
        if (peek().isAnyOf(u"class struct namespace interface enum record") &&
            (peek(1).is(u"{") || !peek(2).isWord() || peek(2).isAnyOf(u"extends implements final") ||
             peek(1).is(u"class")) &&
            !peek(2).is(u"*")) {
            return typeDefinition(start);
        }
        if (peek().isAnyOf(u"delegate event") && peek(1).isWord() && hasTypesFirst()) {
            skipLine();
            return Node();
        }
        if (peek().isAnyOf(u"typedef using")) {
            return alias(start);
        }
        // A shader's block of uniforms declares its members.
        if (at_ > before && peek(1).is(u"{")) {
            take();
            return made(Kind::Block, start, {}, block().parts);
        }
        const bool isMarked =
            peek().isAnyOf(u"function fn get set ~") && peek(1).isWord() && peek(2).is(u"(");
        const QString mark = isMarked ? take().text : marks.key;
        std::optional<Node> type = isMarked ? std::nullopt : typeAhead();
        if (std::optional<Node> defined = namedFunction(start, type || isMarked)) {
            defined->key = defined->key.isEmpty() ? mark : defined->key;
            defined->type = type && type->parts.size() == 1 ? type->type : QString();
            return isOneOf(mark, u"set ~") ? Node() : defined;
        }
        at_ = before;
        type = typeAhead();
        if (!type && classes_ > 0 && !hasTypesFirst()) {
            type = takeModifiers();
        }
        return type ? std::optional(ended(*variables(type))) : std::nullopt;
    }

    /// One whose name may have its class before it, as `Body::step` has.
    std::optional<Node> namedFunction(Place start, bool isTyped) {
        while (isTyped && peek().isAnyOf(u"* &")) {
            take();
        }
        QString name = peek().isWord() ? take().text : QString();
        at_ += peek(pastGenerics(0)).isAnyOf(isTyped ? u":: (" : u"::") ? pastGenerics(0) : 0;
        while (accept(u"::")) {
            name += u'.' + take().text;
        }
        if (name.endsWith(u'~')) {
            name += take().text;
        }
        if (name.endsWith("operator")) {
            do {
                name += take().text;
            } while (!peek().is(u"(") && !isAtEnd());
        }
        const bool hasInitialisers = name.contains(u'.') && peek().is(u"(") && peek(pastBrackets(0)).is(u":");
        if (isTyped && !name.isEmpty() && peek().is(u"=>") && hasTypesFirst()) {
            take();
            Node getter = function(start, name, {}, returning(expression()));
            getter.key = "get";
            return getter;
        }
        if (name.isEmpty() || !(hasInitialisers || startsDefinition(0, isTyped))) {
            return std::nullopt;
        }
        const int classes = std::exchange(classes_, 0);
        Node defined = definition(start, name);
        classes_ = classes;
        return defined;
    }

    Node typeDefinition(Place start) {
        const Token& first = take();
        accept(u"class");
        const QString name = peek().isWord() ? word() : QString();
        QString base;
        while (!peek().isAnyOf(u"{ ;") && !isAtEnd()) {
            const Token& token = take();
            base = base.isEmpty() && token.isWord() && !token.isAnyOf(u"extends public final") ? token.text
                                                                                               : base;
        }
        // An interface says nothing of the motion, unless it has static members.
        const bool isInterface = first.is(u"interface") && !peek(1).is(u"static") && !peek(2).is(u"static");
        if (!peek().is(u"{") || first.is(u"enum") || isInterface) {
            return first.is(u"enum") && accept(u"{") ? enumerators(start) : (skipGroup(), Node());
        }
        const bool isClass = !first.is(u"namespace");
        classes_ += int{isClass};
        Node type = made(isClass ? Kind::Class : Kind::Block, start, name, block().parts);
        classes_ -= int{isClass};
        type.type = base;
        type.key = first.text;
        if (peek().startsLine || !peek().isWord() || isAlias_) {
            return type;
        }
        return made(
            Kind::Block, start, {},
            nodes(type,
                  *variables(Node{.kind = Kind::Declare, .parts = {Node()}, .place = start, .type = name})));
    }

    Node enumerators(Place start) {
        std::vector<Node> all = items(u"}");
        double number = 0;
        for (Node& each : all) {
            number = each.is(Kind::Assign) ? each.parts[1].number : number;
            each = made(Kind::Declare, start, each.is(Kind::Assign) ? each.parts[0].text : each.text,
                        nodes(Node{.kind = Kind::Number, .number = number++, .isWhole = true}));
        }
        return made(Kind::Block, start, {}, std::move(all));
    }

    Node alias(Place start) {
        Node type{.kind = Kind::Declare, .parts = {Node()}};
        if (take().is(u"using")) {
            const QString name = word();
            expect(u"=");
            readType(type);
            return made(Kind::Alias, start, name, nodes(type));
        }
        if (peek(1).is(u"{") || peek(2).is(u"{")) {
            isAlias_ = true;
            Node defined = typeDefinition(start);
            isAlias_ = false;
            defined.text = word();
            return defined;
        }
        readType(type);
        type = declarator(type);
        return made(Kind::Alias, start, type.text, nodes(type));
    }

    Node expressions() {
        const Place start = peek().place;
        std::vector<Node> all;
        do {
            all.push_back(expression());
        } while (accept(u","));
        return all.size() == 1 ? std::move(all[0]) : made(Kind::Block, start, {}, std::move(all));
    }

    Node expression() override {
        const Place start = peek().place;
        std::vector<Node> parts = nodes(binary(0));
        if (accept(u"as")) {
            Node ignored{.parts = {Node()}};
            readType(ignored);
        }
        if (!accept(u"?")) {
            return assignmentTo(std::move(parts[0]), [this] { return expression(); });
        }
        parts.push_back(expression());
        expect(u":");
        parts.push_back(expression());
        return made(Kind::Choice, start, {}, std::move(parts));
    }

    Node item() override {
        const Place start = peek().place;
        if (peek().is(u"...") || (peek().isAnyOf(u"ref out") && peek(1).isWord())) {
            const QString sign = take().is(u"...") ? "..." : "&";
            at_ += peek().isWord() && peek(1).isWord() ? 1 : 0;
            return made(Kind::Unary, start, sign, nodes(binary(0)));
        }
        const bool isDesignated = peek().is(u".") && peek(2).is(u"=") && accept(u".");
        if (!isDesignated && !peek(1).is(u":") &&
            !(peek().isWord() && startsDefinition(1, false) && !peek().is(u"function"))) {
            return expression();
        }
        const Token& key = take();
        Node value = peek().is(u"(") ? definition(start, {}) : (take(), expression());
        value.key = key.kind == Token::Kind::Text ? key.text.mid(1).chopped(1) : key.text;
        return value;
    }

    Node creation(Place start) {
        Node type{.parts = {Node()}, .place = start};
        if (peek().isWord()) {
            readType(type);
        }
        if (accept(u"(")) {
            Node call = construction(type, items(u")"));
            call.text = "new";
            if (!peek().is(u"{") || !hasTypesFirst()) {
                return call;
            }
            // In Java a class without a name follows, and in C# the values of fields.
            if (language_.id == u"java") {
                const int classes = std::exchange(classes_, 1);
                call.parts[0] =
                    made(Kind::Class, start, QStringLiteral("class %1").arg(start.offset), block().parts);
                call.parts[0].type = type.type;
                classes_ = classes;
                return call;
            }
            if (call.parts.size() > 1 && type.parts.size() == 1) {
                fail();
            }
        }
        Node array = made(Kind::NewArray, start);
        while (accept(u"[")) {
            array.parts = items(u"]", std::move(array.parts));
        }
        array.type = type.type;
        if (!peek().is(u"{")) {
            return array;
        }
        Node list = unary();
        list.text = type.parts.size() > 1 || !array.parts.empty() ? "[" : "{";
        list.type = type.type;
        return list;
    }

    std::optional<Node> lambda(Place start) {
        at_ += peek().is(u"async") && (peek(1).isWord() || peek(1).is(u"(")) ? 1 : 0;
        const Token& after = peek(pastBrackets(0));
        if (hasTypesFirst() ? peek().is(u"[") && after.is(u"(") : peek().is(u"function")) {
            at_ += peek(1).isWord() && peek().isWord() ? 2 : pastBrackets(0);
            return definition(start, {});
        }
        if (!after.is(u"=>") && !(after.is(u"->") && language_.id == u"java")) {
            return std::nullopt;
        }
        Node given = peek().is(u"(") ? parameters()
                                     : made(Kind::List, start, {},
                                            nodes(made(Kind::Declare, start, word(), nodes(Node()))));
        take();
        const int classes = std::exchange(classes_, 0);
        Node statements = peek().is(u"{") ? block() : returning(expression());
        classes_ = classes;
        return function(start, {}, std::move(given), std::move(statements));
    }

    /// `(float)x`, `(Body){…}` and `static_cast<float>(x)`.
    std::optional<Node> cast(Place start) {
        const bool isNamed = peek().text.endsWith("_cast") && pastGenerics(1) > 0;
        const std::size_t end = isNamed ? pastGenerics(1) : pastBrackets(0);
        const Token& next = peek(end);
        const QString type = peek(end - 2).text;
        bool isType = hasTypesFirst() && peek().is(u"(") && end > 2 &&
                      (isWholeType(type) || isRealType(type) || type == u'*' || next.is(u"{") ||
                       (next.isWord() && !next.startsLine && !next.isAnyOf(u"as is instanceof and or")));
        for (std::size_t i = 1; isType && i + 1 < end; ++i) {
            isType =
                peek(i).isWord() || peek(i).is(u"::") || (peek(i).is(u"*") && peek(i + 1).isAnyOf(u"* )"));
        }
        if (!isNamed && !isType) {
            return std::nullopt;
        }
        const QString pointee = type == u'*' ? peek(end - 3).text : QString();
        at_ += end;
        Node node = made(Kind::Cast, start, {}, nodes(binary(11)));
        node.type = type;
        node.key = pointee;
        return node;
    }

    std::optional<Node> ownValue() override {
        const Place start = peek().place;
        if (peek().is(u"class") && !hasTypesFirst()) {
            Node type = typeDefinition(start);
            type.text = QStringLiteral("class %1").arg(start.offset);
            return type;
        }
        at_ += peek().is(u"ref") && peek(1).isWord() && hasTypesFirst() ? 1 : 0;
        if (language_.id != u"c" && accept(u"new")) {
            return creation(start);
        }
        if (accept(u"{")) {
            return made(Kind::List, start, "{", items(u"}"));
        }
        if (peek().isAnyOf(u"++ --")) {
            const QString sign = take().text.left(1);
            return made(Kind::Assign, start, sign,
                        nodes(unary(), Node{.kind = Kind::Number, .number = 1, .isWhole = true}));
        }
        if (peek().isAnyOf(u"sizeof typeof await")) {
            const QString name = take().text;
            if (name == u"sizeof" && peek().is(u"(")) {
                skipGroup();
            } else {
                unary();
            }
            return made(Kind::Name, start, name);
        }
        if (std::optional<Node> own = lambda(start)) {
            return own;
        }
        if (std::optional<Node> own = cast(start)) {
            return own;
        }
        return typedValue(start);
    }

    /// One that begins with the name of a type, such as `Vec{1, 2}` or `vec2<f32>(1, 2)`.
    std::optional<Node> typedValue(const Place& start) {
        at_ += peek().is(u"std") && peek(1).is(u"::") ? 2 : 0;
        at_ += peek(1).is(u"::") && peek(3).is(u"{") && hasTypesFirst() ? 2 : 0;
        const std::size_t end = std::max<std::size_t>(pastGenerics(1), 1);
        if (peek().isWord() && end > 1 && peek(end).is(u"::")) {
            Node owner = made(Kind::Name, start, word());
            at_ += end - 1;
            return owner;
        }
        if (!peek().isWord() || !(peek(end).is(u"{") ? hasTypesFirst() : end > 1 && peek(end).is(u"("))) {
            return std::nullopt;
        }
        Node type{.parts = {Node()}, .place = start};
        readType(type);
        if (accept(u"(")) {
            return construction(type, items(u")"));
        }
        Node list = unary();
        list.type = type.parts.size() > 1 ? QString() : type.type;
        return list;
    }

    int classes_ = 0; ///< How many classes are open, outside any method.
    bool isAlias_ = false;
};

} // namespace

Node parseBraces(std::vector<Token> tokens, const Language& language) {
    return BraceParser(std::move(tokens), language).program();
}

} // namespace driftlab::code
