#include "core/base/words.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"
#include "core/code/step_writer.h"
#include "core/code/usual_names.h"

#include <QScopedValueRollback>

namespace driftlab {
namespace {

constexpr int deepestCall = 6;
constexpr std::size_t mostNodes = 20'000;
constexpr std::size_t mostNodesInFormula = 600;

} // namespace

bool isOneOf(const QString& word, QStringView words) {
    return std::ranges::count(words.split(u' '), word.toLower()) > 0;
}

bool changesItsVector(const QString& method) {
    return isOneOf(method,
                   u"add sub mult multiplyscalar div dividescalar scl addscaledvector muladd limit negate");
}

Expression StepWriter::problem(const CodeProblem& cause) {
    step_.problems.push_back(cause);
    return callFormula(problemCall, {numberFormula(static_cast<double>(step_.problems.size() - 1))});
}

Expression StepWriter::valueOrProblem(const CodeNode& node) {
    try {
        return formula(node);
    } catch (const CodeProblem& cause) {
        return problem(cause);
    }
}

Expression StepWriter::formula(const CodeNode& node) {
    Expression result = translate(node);
    if (sizeOf(result) > mostNodesInFormula || ++nodes_ > mostNodes) {
        throw CodeProblem(node.place, Tr::tr("with its functions written out, this is too long for a rule"));
    }
    return result;
}

std::vector<Expression> StepWriter::formulas(std::span<const CodeNode> nodes) {
    std::vector<Expression> all;
    std::ranges::transform(nodes, std::back_inserter(all),
                           [this](const CodeNode& node) { return formula(node); });
    return all;
}

Expression StepWriter::translate(const CodeNode& node) {
    switch (node.kind) {
    case CodeNode::Kind::Number:
        if (!std::isfinite(node.number)) {
            break;
        }
        return numberFormula(node.number);
    case CodeNode::Kind::Name:
    case CodeNode::Kind::Member:
    case CodeNode::Kind::Index: return variable(node);
    case CodeNode::Kind::Call: return call(node);
    case CodeNode::Kind::List:
        return node.parts.size() == 1 ? formula(node.parts[0]) : callFormula("vec", formulas(node.parts));
    case CodeNode::Kind::Unary:
        return {node.text == u'-' ? Expression::Kind::Negation : Expression::Kind::Not,
                {},
                0,
                formulas(node.parts)};
    case CodeNode::Kind::Binary: return binary(node);
    case CodeNode::Kind::Choice: return {Expression::Kind::Choice, {}, 0, formulas(node.parts)};
    case CodeNode::Kind::Other: break;
    }
    throw CodeProblem(node.place, Tr::tr("%1 is not a number").arg(quoted(node.text)));
}

std::optional<Expression> StepWriter::boundTo(const Expression& name) const {
    const auto found =
        name.kind == Expression::Kind::Name ? bound_.find(name.text.section(u'.', 0, 0)) : bound_.end();
    if (found == bound_.end()) {
        return std::nullopt;
    }
    const Expression& owner = found->second;
    // Each field of an empty object is 0, and each of one with no translation has none.
    if (!name.text.contains(u'.') || owner.kind != Expression::Kind::Name || owner.text == zeroVector) {
        return owner;
    }
    return nameFormula(owner.text + name.text.mid(found->first.size()));
}

Expression StepWriter::variable(const CodeNode& node) {
    const QString path = pathOf(node);
    if (std::optional<Expression> constant = libraryConstant(path)) {
        return *constant;
    }
    if (node.kind == CodeNode::Kind::Member && !paths_.isObject(pathOf(node.parts[0])) &&
        node.parts[0].text != u"this" && node.parts[0].text != u"self" &&
        libraryCall(node.text, {Expression()})) {
        return *libraryCall(node.text, {formula(node.parts[0])});
    }
    if (!path.isEmpty()) {
        return rewritten(paths_.variableAt(node, isSetup_),
                         [this](const Expression& part) { return boundTo(part); });
    }
    if (node.text.size() == 1 && QStringLiteral("xyz").contains(node.text)) {
        return componentFormula(formula(node.parts[0]), node.text[0].unicode() - u'x');
    }
    throw CodeProblem(node.place, Tr::tr("this part of a value is not understood"));
}

Expression StepWriter::binary(const CodeNode& node) {
    static const std::map<QString, QString> spellings{{"&&", "and"}, {"||", "or"},  {"&", "and"}, {"|", "or"},
                                                      {"**", "^"},   {"===", "=="}, {"!==", "!="}};
    if (node.text == u'^') {
        throw CodeProblem(node.place,
                          Tr::tr("`^` is an exclusive or in these languages, not a power; use `pow`"));
    }
    const std::vector<Expression> sides = formulas(node.parts);
    const auto isWhole = [](const CodeNode& side) {
        return (side.kind == CodeNode::Kind::Unary ? side.parts[0] : side).isInteger;
    };
    if (node.text == u'/' && tree_.hasTypes && std::ranges::all_of(node.parts, isWhole) &&
        node.parts[1].number > 0) {
        const double quotient =
            (node.parts[0].isInteger ? node.parts[0].number : -node.parts[0].parts[0].number) /
            node.parts[1].number;
        if (quotient != std::trunc(quotient)) {
            step_.wholeDivisions.push_back(node.parts[1].place);
            return numberFormula(std::trunc(quotient));
        }
    }
    if (node.text == u"//") {
        return callFormula("floor", {binaryFormula(sides[0], "/", sides[1])});
    }
    if (node.text == u'%' || node.text == u'@') {
        return callFormula(node.text == u'%' ? "mod" : "dot", sides);
    }
    return binaryFormula(sides[0], spellings.contains(node.text) ? spellings.at(node.text) : node.text,
                         sides[1]);
}

const CodeLine* StepWriter::functionCalledBy(const CodeNode& node) const {
    const auto found =
        node.kind == CodeNode::Kind::Call && !isLibrary(pathOf(node.parts[0]).section(u'.', 0, -2))
            ? found_.functions.find(node.parts[0].text)
            : found_.functions.end();
    return found == found_.functions.end() ? nullptr : found->second;
}

bool StepWriter::givesRates(const CodeLine& function) {
    bool unpacks = false;
    bool returnsList = false;
    visitCode(function.body, [&](const CodeNode& node) {
        unpacks = unpacks || (node.kind == CodeNode::Kind::Index && node.parts.back().isInteger);
        returnsList = returnsList || node.kind == CodeNode::Kind::List;
    });
    unpacks = unpacks || (!function.body.empty() && function.body[0].kind == CodeLine::Kind::Assignment &&
                          function.body[0].nodes[0].kind == CodeNode::Kind::List);
    return unpacks && returnsList && std::ranges::any_of(function.names, [](const QString& name) {
               return isOneOf(name, u"y u s state");
           });
}

Expression StepWriter::call(const CodeNode& node) {
    const CodeNode& callee = node.parts[0];
    const CodeLine* function = functionCalledBy(node);
    if (function != nullptr && !givesRates(*function)) {
        std::vector<Expression> results = writeOut(*function, node);
        if (results.empty()) {
            throw CodeProblem(node.place, Tr::tr("%1 does not end in one `return`").arg(quoted(callee.text)));
        }
        return results.size() == 1 ? results[0] : callFormula("vec", std::move(results));
    }
    std::span<const CodeNode> given = std::span(node.parts).subspan(1);
    // An empty set of rates, as the first stage of RK4 is given.
    if (given.empty() && callee.text.startsWith("Deriv")) {
        return numberFormula(0);
    }
    // After the list, NumPy takes only its type.
    given = callee.text == u"array" && !given.empty() ? given.first(1) : given;
    std::vector<Expression> arguments = formulas(given);
    const bool isMethod = callee.kind == CodeNode::Kind::Member && !isLibrary(pathOf(callee.parts[0])) &&
                          !isOneOf(callee.parts[0].text, u"this self") &&
                          !paths_.isObject(pathOf(callee.parts[0]));
    if (function != nullptr || (soundsLikeForce(callee.text) && !libraryCall(callee.text, arguments))) {
        return callFormula(forceCall + callee.text, std::move(arguments));
    }
    if (isMethod) {
        if (changesItsVector(callee.text) && callee.text != u"add" && callee.text != u"sub" &&
            &node != standalone_ && !pathOf(callee.parts[0]).isEmpty()) {
            throw CodeProblem(callee.place,
                              Tr::tr("%1 also changes the vector that it is called on; call it on a copy")
                                  .arg(quoted(callee.text)));
        }
        arguments.insert(arguments.begin(), formula(callee.parts[0]));
    }
    if (std::optional<Expression> known = libraryCall(callee.text, std::move(arguments))) {
        return *known;
    }

    throw CodeProblem(
        callee.place,
        Tr::tr("the function %1 is not known; give its definition too").arg(quoted(callee.text)));
}

std::vector<Expression> StepWriter::writeOut(const CodeLine& function, const CodeNode& caller) {
    if (calls_ == deepestCall || ++nodes_ > mostNodes) {
        throw CodeProblem(caller.place,
                          Tr::tr("with its functions written out, this is too long for a rule"));
    }
    const QString suffix = u'_' + QString::number(++written_);
    std::map<QString, Expression> bound;
    for (std::size_t i = 1; i < caller.parts.size() && std::cmp_less_equal(i, function.names.size()); ++i) {
        bound[function.names[static_cast<qsizetype>(i) - 1]] = valueOrProblem(caller.parts[i]);
    }
    const bool returns = !function.body.empty() && function.body.back().kind == CodeLine::Kind::Return &&
                         !function.body.back().nodes.empty();
    // One that returns nothing can only work by changing what it was given, or what is outside it.
    for (const CodeLine& line : returns ? std::span(function.body) : std::span<const CodeLine>()) {
        const QString path = line.kind == CodeLine::Kind::Assignment ? pathOf(line.nodes[0]) : QString();
        const QString name = path.section(u'.', 0, 0);
        const bool isOwnObject = paths_.isObject(name) && !function.names.contains(name) && !path.isEmpty() &&
                                 line.nodes[0].kind == CodeNode::Kind::Member &&
                                 line.nodes[0].parts[0].text == name;
        if (!path.isEmpty() && (line.nodes[0].kind == CodeNode::Kind::Name || isOwnObject) &&
            !bound[name].text.endsWith(suffix)) {
            if (function.names.contains(name)) {
                add(assignmentOf(nameFormula(name + suffix), bound[name]), caller.place);
            }
            bound[name] = nameFormula(name + suffix);
        }
    }
    const QScopedValueRollback inner(bound_, bound);
    const QScopedValueRollback deeper(calls_, calls_ + 1);
    statements(std::span(function.body).first(function.body.size() - (returns ? 1 : 0)));
    return returns ? valuesIn(function.body.back().nodes[0]) : std::vector<Expression>();
}

std::vector<Expression> StepWriter::valuesIn(const CodeNode& node) {
    if (const CodeLine* function = functionCalledBy(node); function != nullptr && !givesRates(*function)) {
        return writeOut(*function, node);
    }
    std::vector<Expression> values;
    for (const CodeNode& part :
         node.kind == CodeNode::Kind::List ? std::span(node.parts) : std::span(&node, 1)) {
        values.push_back(valueOrProblem(part));
    }
    return values;
}

} // namespace driftlab
