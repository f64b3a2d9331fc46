#include "core/diagnosis/code/syntax/tree.h"

#include "core/diagnosis/code/syntax/parser.h"

namespace driftlab::code {
namespace {

Node treeOf(std::vector<Token> tokens, const Language& language) {
    switch (language.syntax) {
    case Language::Syntax::Indents: return parseIndents(std::move(tokens), language);
    case Language::Syntax::Matlab: return parseMatlab(std::move(tokens), language);
    case Language::Syntax::Fortran: return parseFortran(std::move(tokens), language);
    default: return parseBraces(preprocessed(tokens, language), language);
    }
}

} // namespace

Node parse(const QString& text, const Language& language) {
    Q_ASSERT(language.syntax != Language::Syntax::NotRead);
    Node tree = treeOf(tokensOf(text, language), language);
    tree.type = language.id;
    for (const auto& [id, sign] : language.libraries) {
        if (text.contains(sign)) {
            tree.type += u' ' + id;
        }
    }
    return tree;
}

void visit(const Node& node, const std::function<void(const Node&)>& visit) {
    visit(node);
    for (const Node& part : node.parts) {
        code::visit(part, visit);
    }
}

QString nameOf(const Node& function, const Node& tree) {
    Q_ASSERT(function.is(Node::Kind::Function));
    QString name = function.text.isEmpty() ? function.key : function.text;
    visit(tree, [&](const Node& node) {
        if (name.isEmpty() &&
            std::ranges::any_of(node.parts, [&](const Node& part) { return &part == &function; })) {
            name = node.is(Node::Kind::Declare) ? node.text : node.parts[0].text;
        }
    });
    return name;
}

const Node* functionOf(const Node& tree, Place place) {
    const Node* found = nullptr;
    visit(tree, [&](const Node& node) {
        found = node.is(Node::Kind::Function) && node.place.holds(place) ? &node : found;
    });
    return found;
}

QString pathOf(const Node& node) {
    if (node.is(Node::Kind::Member)) {
        const QString owner = pathOf(node.parts[0]);
        return owner.isEmpty() ? owner : owner + u'.' + node.text;
    }
    return node.is(Node::Kind::Name) ? node.text : QString();
}

bool isGrowth(const Node& node) {
    if (!node.is(Node::Kind::Assign) || !node.parts[0].is(Node::Kind::Name)) {
        return false;
    }
    const Node& list = node.parts[1];
    if (list.is(Node::Kind::Call)) {
        const bool isStacked = list.parts.size() == 2 && list.parts[0].text == u"vstack" &&
                               list.parts[1].parts.size() == 2 &&
                               pathOf(list.parts[1].parts[0]) == node.parts[0].text;
        const bool hasAxis =
            list.parts.size() == 4 && list.parts[3].key == u"axis" && list.parts[3].number == 0;
        return isStacked || ((list.parts.size() == 3 || hasAxis) && list.parts[0].text == u"append" &&
                             pathOf(list.parts[1]) == node.parts[0].text);
    }
    return list.is(Node::Kind::List) && list.text == u';' && list.parts.size() == 2 &&
           pathOf(list.parts[0]) == node.parts[0].text;
}

bool isAxisCall(const Node& node) {
    return node.is(Node::Kind::Call) && node.parts.size() == 1 && node.parts[0].is(Node::Kind::Member) &&
           isOneOf(node.parts[0].text, u"x y z");
}

bool isWholeType(const QString& type) {
    return isOneOf(type,
                   u"int long short unsigned uint ulong size_t integer i32 u32 int32_t int64_t uint32_t "
                   u"uint64_t Uint32 Uint64 Integer");
}

bool isRealType(const QString& type) {
    return isOneOf(type,
                   u"float double real f32 f64 number decimal bool boolean logical Double Float GLfloat "
                   u"GLdouble");
}

bool isOneOf(QStringView word, QStringView words) {
    for (qsizetype at = word.isEmpty() ? -1 : words.indexOf(word); at >= 0;
         at = words.indexOf(word, at + 1)) {
        const qsizetype end = at + word.size();
        if ((at == 0 || words[at - 1] == u' ') && (end == words.size() || words[end] == u' ')) {
            return true;
        }
    }
    return false;
}

} // namespace driftlab::code
