#include "core/code/code_step.h"

#include "core/base/words.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"
#include "core/code/step_writer.h"
#include "core/code/usual_names.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace driftlab {
namespace {

/// A simulation runs in the air, with no key held down.
bool readsControls(const CodeNode& condition) {
    static const QRegularExpression words(
        "^(?:input|keys?|mouse)$|pressed|key(?:is)?down|getkey|on_?(?:floor|ground|wall|ceiling)|grounded",
        QRegularExpression::CaseInsensitiveOption);
    return condition.kind != CodeNode::Kind::Unary &&
           (condition.text.contains(words) || std::ranges::any_of(condition.parts, readsControls));
}

/// A shader reads `inPos` and writes `outPos`, and its host swaps the two.
Rule handedBack(const Rule& lines) {
    static const QRegularExpression before(R"(^(?:in|src|old)(?:_|(?=[A-Z]))|(?:_in|_old|In|Old)\b)");
    static const QRegularExpression after(
        R"(^(?:out|dst|new|next)(?:_|(?=[A-Z]))|(?:_out|_new|_next|Out|New|Next)\b)");
    const QStringList changed = namesSetBy(lines);
    Rule swaps;
    for (const QString& input : inputsOf(lines)) {
        const auto output = std::ranges::find_if(changed, [&](const QString& name) {
            return name.contains(after) && QString(name).remove(after).compare(QString(input).remove(before),
                                                                               Qt::CaseInsensitive) == 0;
        });
        if (output != changed.end() && !changed.contains(input)) {
            swaps.push_back(assignmentOf(nameFormula(input), nameFormula(*output), {0}));
        }
    }
    return swaps;
}

} // namespace

CodeStep StepWriter::write() {
    isSetup_ = true;
    for (const CodeLine* line : found_.setup) {
        statement(*line);
    }
    step_ = {.setup = std::move(step_.lines), .problems = std::move(step_.problems)};
    isSetup_ = false;
    nodes_ = 0;
    statements(found_.body);
    std::ranges::copy(paths_.shifts(), std::back_inserter(step_.lines));
    std::ranges::copy(handedBack(step_.lines), std::back_inserter(step_.lines));
    for (const std::size_t index : followers_) {
        const Statement& line = step_.lines[index];
        Rule later = step_.lines;
        std::ranges::rotate(later, later.begin() + static_cast<std::ptrdiff_t>(index) + 1);
        if (inputsOf(later).contains(line.targets[0].text)) {
            step_.faults << Tr::tr("Setting %1 to %2 makes no copy, so line %3 changes both. Set it to a "
                                   "copy, with `.copy()` or `.clone()`.")
                                .arg(quoted(line.targets[0].text), quoted(line.values[0].text),
                                     QString::number(line.span.line));
        }
    }
    return std::move(step_);
}

void StepWriter::add(Statement line, CodePlace place) {
    line.depth = depth_;
    line.span = {place.line, place.column, place.length};
    step_.lines.push_back(std::move(line));
}

void StepWriter::statements(std::span<const CodeLine> lines) {
    for (const CodeLine& line : lines) {
        statement(line);
    }
}

void StepWriter::statement(const CodeLine& line) {
    try {
        switch (line.kind) {
        case CodeLine::Kind::Assignment: assignment(line); break;
        case CodeLine::Kind::Call: standalone(line); break;
        case CodeLine::Kind::If: branches(line); break;
        case CodeLine::Kind::Loop: loop(line); break;
        case CodeLine::Kind::Return: result(line); break;
        case CodeLine::Kind::Function: break;
        case CodeLine::Kind::Unreadable: step_.doubts.push_back({{line.place, line.text}, line.names}); break;
        }
    } catch (const CodeProblem& cause) {
        doubt(cause, {&line, 1});
    }
}

void StepWriter::doubt(const CodeProblem& cause, std::span<const CodeLine> lines) {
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

Expression StepWriter::target(const CodeNode& node) {
    Expression changed = formula(node);
    if (pathOf(node).isEmpty() ||
        (changed.kind == Expression::Kind::Component ? changed.operands[0] : changed).kind !=
            Expression::Kind::Name) {
        throw CodeProblem(node.place, Tr::tr("this cannot be assigned"));
    }
    return changed;
}

void StepWriter::assignment(const CodeLine& line) {
    const CodeNode& left = line.nodes[0];
    if (paths_.isObject(pathOf(left)) && left.kind != CodeNode::Kind::List &&
        line.nodes[1].kind != CodeNode::Kind::Number) {
        assignObject(line);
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
    const QString path = pathOf(left);
    const CodeNode& right = line.nodes[1];
    if (line.text == u'=' && left.kind != CodeNode::Kind::Index) {
        std::erase_if(aliases_,
                      [&](const auto& entry) { return entry.first == path || entry.second == path; });
        if (right.kind != CodeNode::Kind::Index && !pathOf(right).isEmpty() && !isSetup_ && calls_ == 0) {
            aliases_[path] = pathOf(right);
        }
        arrays_ << (right.kind == CodeNode::Kind::Call && right.parts[0].text == u"array" ? QStringList(path)
                                                                                          : QStringList());
    } else if (arrays_.contains(path) && left.kind != CodeNode::Kind::Index) {
        followAliases(left);
    }
}

void StepWriter::assignObject(const CodeLine& line) {
    const CodeNode& left = line.nodes[0];
    const CodeNode& right = line.nodes[1];
    const auto fieldNamed = [&](const QString& name) {
        return CodeNode{CodeNode::Kind::Member, name, {left}, left.place};
    };
    const CodeLine* function = functionCalledBy(right);
    if (function == nullptr || isSetup_) {
        for (qsizetype i = 0; i < right.keys.size(); ++i) {
            if (!right.keys[i].isEmpty()) {
                statement({CodeLine::Kind::Assignment,
                           line.place,
                           "=",
                           {fieldNamed(right.keys[i]), right.parts[i]}});
            }
        }
        return;
    }
    const std::vector<Expression> values = writeOut(*function, right);
    const QStringList keys = values.empty() ? QStringList() : function->body.back().nodes[0].keys;
    Statement written{.assignment = "="};
    for (const QString& field : paths_.fieldsOf(pathOf(left))) {
        written.targets.push_back(target(fieldNamed(field)));
        if (const qsizetype place = keys.indexOf(field); place >= 0 && place < std::ssize(values)) {
            written.values.push_back(values[place]);
        } else if (values.size() == 1 && values[0].kind == Expression::Kind::Name) {
            written.values.push_back(nameFormula(values[0].text + u'.' + field));
        } else {
            written.values.push_back(problem(
                {right.place,
                 Tr::tr("it is not clear which value becomes the field %1; set each field by its name")
                     .arg(quoted(field))}));
        }
    }
    add(written, line.place);
}

void StepWriter::standalone(const CodeLine& line) {
    const CodeNode& node = line.nodes[0];
    const CodeNode& callee = node.parts[0];
    if (const CodeLine* function = functionCalledBy(node)) {
        writeOut(*function, node);
    } else if (soundsLikeForce(callee.text)) {
        workOutForces(line);
    } else if (isOneOf(callee.text, u"move_and_slide moveandslide move_and_collide")) {
        const bool isShift = callee.text.endsWith("collide") && node.parts.size() > 1;
        const Expression given =
            node.parts.size() > 1 ? valueOrProblem(node.parts[1]) : nameFormula("velocity");
        add({.targets = {nameFormula("position")},
             .assignment = "+=",
             .values = {isShift ? given
                                : binaryFormula(given, "*",
                                                nameFormula(found_.head != nullptr
                                                                ? found_.head->names.value(0, "delta")
                                                                : "delta"))}},
            line.place);
    } else if (callee.kind != CodeNode::Kind::Member || isLibrary(pathOf(callee.parts[0]))) {
        return;
    } else if (isOneOf(callee.text, u"append push push_back") && node.parts.size() == 2) {
        const Expression value = valueOrProblem(node.parts[1]);
        if (const QString name = paths_.appendTo(pathOf(callee.parts[0])); !name.isEmpty()) {
            add(assignmentOf(nameFormula(name), value), line.place);
        }
    } else if ((callee.text == u"Translate" || callee.text == u"Move") && node.parts.size() > 1) {
        const Expression position = nameFormula("transform.position");
        const Expression shift = node.parts.size() == 4
                                     ? callFormula("vec", formulas(std::span(node.parts).subspan(1)))
                                     : valueOrProblem(node.parts[1]);
        add({.targets = {position}, .assignment = "+=", .values = {shift}}, line.place);
    } else {
        changeVector(node);
    }
}

void StepWriter::changeVector(const CodeNode& node) {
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
    } else if (method == u"add" && call.parts.size() > 2) {
        for (int axis = 0; axis < std::min(3, static_cast<int>(call.parts.size()) - 1); ++axis) {
            if (const Expression change = valueOrProblem(call.parts[axis + 1]); change != numberFormula(0)) {
                add({.targets = {componentFormula(target(object), axis)},
                     .assignment = "+=",
                     .values = {change}},
                    node.place);
            }
        }
    } else if (changesItsVector(method) || method.toLower() == u"normalize") {
        const QScopedValueRollback alone(standalone_, &std::as_const(call));
        add(assignmentOf(target(object), valueOrProblem(call)), node.place);
        followAliases(object);
    } else {
        throw CodeProblem(
            call.parts[0].place,
            Tr::tr("the function %1 is not known; give its definition too").arg(quoted(method)));
    }
}

void StepWriter::followAliases(const CodeNode& changed) {
    for (const auto& [alias, original] : aliases_) {
        if (original == pathOf(changed)) {
            followers_.push_back(step_.lines.size());
            add(assignmentOf(nameFormula(alias), nameFormula(original)), changed.place);
        }
    }
}

void StepWriter::workOutForces(const CodeLine& line) {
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

void StepWriter::branches(const CodeLine& line) {
    const auto isExit = [](const CodeLine& each) {
        return each.kind == CodeLine::Kind::Return && each.nodes.empty();
    };
    if (line.otherwise.empty() && std::ranges::any_of(line.body, isExit) && line.body.size() == 1) {
        return; // A guard, such as for a pause or the end of the run.
    }
    const CodeNode& condition = line.nodes[0];
    if (const bool isDenied = condition.kind == CodeNode::Kind::Unary;
        readsControls(isDenied ? condition.parts[0] : condition)) {
        step_.doubts.push_back({{line.place, {}}, {}});
        statements(isDenied ? line.body : line.otherwise);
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

void StepWriter::loop(const CodeLine& line) {
    const auto isPlain = [](const CodeLine& each) { return each.kind != CodeLine::Kind::Loop; };
    if (isLoopOverBodies(line) && !inLoop_ && std::ranges::all_of(line.body, isPlain)) {
        const QScopedValueRollback inside(inLoop_, true);
        statements(line.body);
    } else {
        doubt({line.place, Tr::tr("a rule has no loops of its own, and steps one body")}, line.body);
    }
}

void StepWriter::result(const CodeLine& line) {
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
        return kind == NameRole::Kind::Step || kind == NameRole::Kind::Time || kind == NameRole::Kind::Force;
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
