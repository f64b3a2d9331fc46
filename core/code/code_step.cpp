#include "core/code/code_step.h"

#include "core/base/words.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"
#include "core/code/usual_names.h"
#include "core/code/variable_paths.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace driftlab {
namespace {

constexpr int deepestCall = 6;
constexpr std::size_t mostNodes = 20'000;
constexpr std::size_t mostNodesInFormula = 600;

bool isOneOf(const QString& word, QStringView words) {
    return std::ranges::count(words.split(u' '), word.toLower()) > 0;
}

/// In p5.js, Processing and three.js these change the vector that they are called on.
bool changesItsVector(const QString& method) {
    return isOneOf(method,
                   u"add sub mult multiplyscalar div dividescalar scl addscaledvector muladd limit negate");
}

/// A simulation runs with no key held down.
bool readsControls(const CodeNode& condition) {
    static const QRegularExpression words("^(?:input|keys?|mouse)$|pressed|key(?:is)?down|getkey",
                                          QRegularExpression::CaseInsensitiveOption);
    return condition.kind != CodeNode::Kind::Unary &&
           (condition.text.contains(words) || std::ranges::any_of(condition.parts, readsControls));
}

/// Turns statements into lines of a rule, with the user's own functions written out.
class StepWriter {
public:
    StepWriter(const CodeTree& tree, const FoundStep& found)
        : tree_(tree), found_(found), paths_(tree, found) {}

    CodeStep write() {
        isSetup_ = true;
        for (const CodeLine* line : found_.setup) {
            statement(*line);
        }
        step_ = {.setup = std::move(step_.lines), .problems = std::move(step_.problems)};
        isSetup_ = false;
        nodes_ = 0;
        statements(found_.body);
        std::ranges::copy(paths_.shifts(), std::back_inserter(step_.lines));
        return std::move(step_);
    }

private:
    Expression problem(const CodeProblem& cause) {
        step_.problems.push_back(cause);
        return callFormula(problemCall, {numberFormula(static_cast<double>(step_.problems.size() - 1))});
    }

    /// A value that cannot be translated is only marked, since it may turn out not to matter.
    Expression valueOrProblem(const CodeNode& node) {
        try {
            return formula(node);
        } catch (const CodeProblem& cause) {
            return problem(cause);
        }
    }

    Expression formula(const CodeNode& node) {
        Expression result = translate(node);
        if (sizeOf(result) > mostNodesInFormula || ++nodes_ > mostNodes) {
            throw CodeProblem(node.place,
                              Tr::tr("with its functions written out, this is too long for a rule"));
        }
        return result;
    }

    std::vector<Expression> formulas(std::span<const CodeNode> nodes) {
        std::vector<Expression> all;
        std::ranges::transform(nodes, std::back_inserter(all),
                               [this](const CodeNode& node) { return formula(node); });
        return all;
    }

    Expression translate(const CodeNode& node) {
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

    Expression variable(const CodeNode& node) {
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
            return substituted(paths_.variableAt(node, isSetup_), bound_);
        }
        if (node.text.size() == 1 && QStringLiteral("xyz").contains(node.text)) {
            return componentFormula(formula(node.parts[0]), node.text[0].unicode() - u'x');
        }
        throw CodeProblem(node.place, Tr::tr("this part of a value is not understood"));
    }

    Expression binary(const CodeNode& node) {
        static const std::map<QString, QString> spellings{{"&&", "and"}, {"||", "or"}, {"&", "and"},
                                                          {"|", "or"},   {"**", "^"},  {"===", "=="},
                                                          {"!==", "!="}};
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

    [[nodiscard]] const CodeLine* functionCalledBy(const CodeNode& node) const {
        const auto found =
            node.kind == CodeNode::Kind::Call && !isLibrary(pathOf(node.parts[0]).section(u'.', 0, -2))
                ? found_.functions.find(node.parts[0].text)
                : found_.functions.end();
        return found == found_.functions.end() ? nullptr : found->second;
    }

    /// Whether it returns the rates of a state that it has unpacked, as `x, v = y` does.
    static bool givesRates(const CodeLine& function) {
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

    Expression call(const CodeNode& node) {
        const CodeNode& callee = node.parts[0];
        const CodeLine* function = functionCalledBy(node);
        if (function != nullptr && !givesRates(*function)) {
            std::vector<Expression> results = writeOut(*function, node);
            if (results.empty()) {
                throw CodeProblem(node.place,
                                  Tr::tr("%1 does not end in one `return`").arg(quoted(callee.text)));
            }
            return results.size() == 1 ? results[0] : callFormula("vec", std::move(results));
        }
        std::span<const CodeNode> given = std::span(node.parts).subspan(1);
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

    /// Adds a function's lines, with names of their own, and returns its results.
    std::vector<Expression> writeOut(const CodeLine& function, const CodeNode& caller) {
        if (calls_ == deepestCall || ++nodes_ > mostNodes) {
            throw CodeProblem(caller.place,
                              Tr::tr("with its functions written out, this is too long for a rule"));
        }
        const QString suffix = u'_' + QString::number(++written_);
        std::map<QString, Expression> bound;
        for (std::size_t i = 1; i < caller.parts.size() && std::cmp_less_equal(i, function.names.size());
             ++i) {
            bound[function.names[static_cast<qsizetype>(i) - 1]] = valueOrProblem(caller.parts[i]);
        }
        const bool returns = !function.body.empty() && function.body.back().kind == CodeLine::Kind::Return &&
                             !function.body.back().nodes.empty();
        // One that returns nothing can only work by changing what it was given, or what is outside it.
        for (const CodeLine& line : returns ? std::span(function.body) : std::span<const CodeLine>()) {
            if (line.kind == CodeLine::Kind::Assignment && line.nodes[0].kind == CodeNode::Kind::Name &&
                !bound[line.nodes[0].text].text.endsWith(suffix)) {
                const QString& name = line.nodes[0].text;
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

    std::vector<Expression> valuesIn(const CodeNode& node) {
        if (const CodeLine* function = functionCalledBy(node);
            function != nullptr && !givesRates(*function)) {
            return writeOut(*function, node);
        }
        std::vector<Expression> values;
        for (const CodeNode& part :
             node.kind == CodeNode::Kind::List ? std::span(node.parts) : std::span(&node, 1)) {
            values.push_back(valueOrProblem(part));
        }
        return values;
    }

    void add(Statement line, CodePlace place) {
        line.depth = depth_;
        line.span = {place.line, place.column, place.length};
        step_.lines.push_back(std::move(line));
    }

    void statements(std::span<const CodeLine> lines) {
        for (const CodeLine& line : lines) {
            statement(line);
        }
    }

    void statement(const CodeLine& line) {
        try {
            switch (line.kind) {
            case CodeLine::Kind::Assignment: assignment(line); break;
            case CodeLine::Kind::Call: standalone(line); break;
            case CodeLine::Kind::If: branches(line); break;
            case CodeLine::Kind::Loop: loop(line); break;
            case CodeLine::Kind::Return: result(line); break;
            case CodeLine::Kind::Function: break;
            case CodeLine::Kind::Unreadable:
                step_.doubts.push_back({{line.place, line.text}, line.names});
                break;
            }
        } catch (const CodeProblem& cause) {
            doubt(cause, {&line, 1});
        }
    }

    /// It matters if the step uses anything that these lines may change.
    void doubt(const CodeProblem& cause, std::span<const CodeLine> lines) {
        for (const CodeLine& line : lines) {
            QStringList names;
            if (line.kind == CodeLine::Kind::Assignment || line.kind == CodeLine::Kind::Call) {
                const CodeLine changed{
                    .nodes = {line.kind == CodeLine::Kind::Call ? line.nodes[0].parts[0] : line.nodes[0]}};
                visitCode({&changed, 1}, [&](const CodeNode& node) { names << node.text; });
            }
            step_.doubts.push_back({cause, names});
            doubt(cause, line.body);
        }
    }

    Expression target(const CodeNode& node) {
        Expression changed = formula(node);
        if (pathOf(node).isEmpty() ||
            (changed.kind == Expression::Kind::Component ? changed.operands[0] : changed).kind !=
                Expression::Kind::Name) {
            throw CodeProblem(node.place, Tr::tr("this cannot be assigned"));
        }
        return changed;
    }

    void assignment(const CodeLine& line) {
        const CodeNode& left = line.nodes[0];
        if (paths_.isObject(pathOf(left)) && left.kind != CodeNode::Kind::List) {
            return;
        }
        Statement written{.assignment = line.text};
        if (left.kind == CodeNode::Kind::List) {
            written.values = valuesIn(line.nodes[1]);
            for (const CodeNode& part : left.parts) {
                written.targets.push_back(target(part));
            }
            if (written.targets.empty() || written.values.size() != written.targets.size()) {
                throw CodeProblem(line.place, Tr::tr("each name here needs a value of its own"));
            }
        } else if (line.text == u"%=" || line.text == u"**=") {
            written = assignmentOf(target(left), valueOrProblem({CodeNode::Kind::Binary, line.text.chopped(1),
                                                                 line.nodes, line.place}));
        } else {
            written.values = {valueOrProblem(line.nodes[1])};
            written.targets = {target(left)};
        }
        add(written, line.place);
    }

    void standalone(const CodeLine& line) {
        const CodeNode& node = line.nodes[0];
        const CodeNode& callee = node.parts[0];
        if (const CodeLine* function = functionCalledBy(node)) {
            writeOut(*function, node);
        } else if (soundsLikeForce(callee.text)) {
            workOutForces(line);
        } else if (callee.kind != CodeNode::Kind::Member || isLibrary(pathOf(callee.parts[0]))) {
            return;
        } else if (isOneOf(callee.text, u"append push push_back") && node.parts.size() == 2) {
            const Expression value = valueOrProblem(node.parts[1]);
            if (const QString name = paths_.appendTo(pathOf(callee.parts[0])); !name.isEmpty()) {
                add(assignmentOf(nameFormula(name), value), line.place);
            }
        } else if (callee.text == u"Translate" && node.parts.size() > 1) {
            const Expression position = nameFormula(pathOf(callee.parts[0]) + ".position");
            const Expression shift = node.parts.size() == 4
                                         ? callFormula("vec", formulas(std::span(node.parts).subspan(1)))
                                         : valueOrProblem(node.parts[1]);
            add({.targets = {position}, .assignment = "+=", .values = {shift}}, line.place);
        } else {
            changeVector(node);
        }
    }

    /// Such as `vel.add(acc).mult(0.9)`.
    void changeVector(const CodeNode& node) {
        CodeNode call = node;
        CodeNode& object = call.parts[0].parts[0];
        if (object.kind == CodeNode::Kind::Call && object.parts[0].kind == CodeNode::Kind::Member) {
            changeVector(object);
            while (object.kind == CodeNode::Kind::Call && object.parts[0].kind == CodeNode::Kind::Member) {
                object = CodeNode(object.parts[0].parts[0]);
            }
        }
        const QString& method = call.parts[0].text;
        if (isOneOf(method, u"set copy") && call.parts.size() > 1) {
            add(assignmentOf(target(object), *libraryCall("vec", formulas(std::span(call.parts).subspan(1)))),
                node.place);
        } else if (changesItsVector(method) || method.toLower() == u"normalize") {
            const QScopedValueRollback alone(standalone_, &std::as_const(call));
            add(assignmentOf(target(object), valueOrProblem(call)), node.place);
        } else {
            throw CodeProblem(
                call.parts[0].place,
                Tr::tr("the function %1 is not known; give its definition too").arg(quoted(method)));
        }
    }

    /// A call such as `computeForces()` sets whatever is named as an acceleration or a force.
    void workOutForces(const CodeLine& line) {
        std::map<QString, UsualRole> names;
        visitCode(found_.body, [&](const CodeNode& node) {
            const UsualRole usual = usualRoleOf(pathOf(node));
            if (usual.role.kind == NameRole::Kind::Acceleration || usual.role.kind == NameRole::Kind::Force) {
                names[pathOf(node)] = usual;
            }
        });
        for (const auto& [name, usual] : names) {
            const Expression value = callFormula(forceCall + NameRole{usual.role.kind}.id(), {});
            add(assignmentOf(nameFormula(name),
                             usual.role.axis < 0 ? value : componentFormula(value, usual.role.axis)),
                line.place);
        }
    }

    void branches(const CodeLine& line) {
        const auto isExit = [](const CodeLine& each) {
            return each.kind == CodeLine::Kind::Return && each.nodes.empty();
        };
        if (line.otherwise.empty() && std::ranges::any_of(line.body, isExit) && line.body.size() == 1) {
            return; // A guard, such as for a pause or the end of the run.
        }
        if (readsControls(line.nodes[0])) {
            step_.doubts.push_back({{line.place, {}}, {}});
            statements(line.otherwise);
            return;
        }
        add({.kind = Statement::Kind::If, .values = {valueOrProblem(line.nodes[0])}}, line.place);
        for (const std::vector<CodeLine>* branch : {&line.body, &line.otherwise}) {
            if (branch == &line.otherwise && !branch->empty()) {
                add({.kind = Statement::Kind::Else}, line.place);
            }
            const QScopedValueRollback inside(depth_, depth_ + 1);
            statements(*branch);
        }
    }

    void loop(const CodeLine& line) {
        const auto isPlain = [](const CodeLine& each) { return each.kind != CodeLine::Kind::Loop; };
        if (isLoopOverBodies(line) && !inLoop_ && std::ranges::all_of(line.body, isPlain)) {
            const QScopedValueRollback inside(inLoop_, true);
            statements(line.body);
        } else {
            doubt({line.place, Tr::tr("a rule has no loops of its own, and steps one body")}, line.body);
        }
    }

    /// What the step's function returns is the new value of what it was given.
    void result(const CodeLine& line) {
        if (line.nodes.empty() || found_.head == nullptr ||
            (calls_ == 0 && depth_ == 0 && line.nodes[0].kind == CodeNode::Kind::Number)) {
            return;
        }
        if (calls_ > 0 || depth_ > 0) {
            step_.doubts.push_back(
                {{line.place, Tr::tr("a `return` is understood only at the end of a function")}, {"*"}});
            return;
        }
        QStringList given = found_.head->names;
        given.removeIf([](const QString& name) {
            const NameRole::Kind kind = usualRoleOf(name).role.kind;
            return kind == NameRole::Kind::Step || kind == NameRole::Kind::Time ||
                   kind == NameRole::Kind::Force;
        });
        const std::vector<Expression> values = valuesIn(line.nodes[0]);
        Statement written{.assignment = "="};
        for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(values), given.size()); ++i) {
            const QStringList read = values[i].names();
            const auto named = std::ranges::find_if(given, [&](const QString& name) {
                return read.size() == 1 && read[0].split(u'_').contains(name);
            });
            const Expression changed = nameFormula(named != given.end() ? *named : given[i]);
            if (changed != values[i] && !paths_.isObject(changed.text) &&
                !(read.size() == 1 && usualRoleOf(read[0]).role.kind == NameRole::Kind::Time)) {
                written.targets.push_back(changed);
                written.values.push_back(values[i]);
            }
        }
        if (!written.targets.empty()) {
            add(written, line.place);
        }
    }

    const CodeTree& tree_;
    const FoundStep& found_;
    VariablePaths paths_;
    CodeStep step_;
    std::map<QString, Expression> bound_; ///< The parameters and locals of the function being written out.
    const CodeNode* standalone_ = nullptr;
    std::size_t nodes_ = 0;
    int depth_ = 0;
    int calls_ = 0;
    int written_ = 0;
    bool inLoop_ = false;
    bool isSetup_ = false;
};

} // namespace

CodeStep stepIn(const CodeTree& tree) {
    const FoundStep found = findStep(tree);
    CodeStep step = StepWriter(tree, found).write();
    if (found.head != nullptr) {
        step.origin = found.head->kind == CodeLine::Kind::Loop
                          ? Tr::tr("The step is the body of the loop in line %1.").arg(found.head->place.line)
                          : Tr::tr("The step is the function %1.").arg(quoted(found.head->text));
    }
    return step;
}

} // namespace driftlab
