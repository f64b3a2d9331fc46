#include "core/code/variable_paths.h"

#include "core/base/words.h"
#include "core/code/formulas.h"
#include "core/code/library_calls.h"

namespace driftlab {
namespace {

int axisNamed(const QString& word) {
    return word.size() == 1 ? static_cast<int>(QStringView(u"xyz").indexOf(word[0].toLower())) : -1;
}

/// Of an index such as `i`, `i + 1` or `n - 2`.
std::optional<int> offsetIn(const CodeNode& index) {
    if (index.kind == CodeNode::Kind::Binary && (index.text == u'+' || index.text == u'-') &&
        index.parts[0].kind == CodeNode::Kind::Name && index.parts[1].isInteger &&
        index.parts[1].number < 10) {
        return static_cast<int>(index.parts[1].number) * (index.text == u'+' ? 1 : -1);
    }
    return pathOf(index).isEmpty() ? std::nullopt : std::optional(0);
}

/// Of Python's `-1` and `-2`; or 0.
int placeFromEnd(const CodeNode& index) {
    return index.kind == CodeNode::Kind::Unary && index.parts[0].isInteger
               ? static_cast<int>(std::min(index.parts[0].number, 10.0))
               : 0;
}

} // namespace

VariablePaths::VariablePaths(const CodeTree& tree, const FoundStep& step) {
    std::set<const CodeNode*> methods;
    visitCode(tree.lines, [&](const CodeNode& node) {
        if (node.kind == CodeNode::Kind::Call) {
            methods.insert(node.parts.data());
        } else if (node.kind == CodeNode::Kind::Member && !methods.contains(&node)) {
            const QString owner = pathOf(node.parts[0]);
            fields_[owner] << (fields_[owner].contains(node.text) ? QStringList() : QStringList(node.text));
            if (axisNamed(node.text) < 0 &&
                (node.text == u"length" || node.text == u"len" || !libraryCall(node.text, {Expression()}))) {
                objects_.insert(owner);
            }
        }
    });
    noteSeries(step.body);
    std::optional<int> firstRead;
    bool hasOffsets = false;
    visitCode(step.body, [&](const CodeNode& node) {
        if (node.kind == CodeNode::Kind::Index && node.parts.size() > 1 &&
            (offsetIn(node.parts[1]) || placeFromEnd(node.parts[1]) > 0)) {
            series_.insert(pathOf(node));
            firstRead = firstRead ? firstRead : offsetIn(node.parts[1]);
            hasOffsets = hasOffsets || offsetIn(node.parts[1]) != 0;
        } else if (node.kind == CodeNode::Kind::Call && node.parts[0].text == u"append" &&
                   node.parts.size() > 1) {
            hasOffsets = true;
        }
    });
    // In a loop over time, `xs[i] = x` only records a result.
    next_ = hasOffsets ? next_.value_or(firstRead.value_or(0) + 1) : std::optional<int>();
}

void VariablePaths::noteSeries(std::span<const CodeLine> lines) {
    for (const CodeLine& line : lines) {
        if (line.kind == CodeLine::Kind::Assignment) {
            const CodeNode& first = line.nodes[0].kind == CodeNode::Kind::List && !line.nodes[0].parts.empty()
                                        ? line.nodes[0].parts[0]
                                        : line.nodes[0];
            if (first.kind == CodeNode::Kind::Index && first.parts.size() > 1 && offsetIn(first.parts[1])) {
                next_ = std::max(next_, offsetIn(first.parts[1]));
            }
        }
        noteSeries(line.body);
    }
}

Expression VariablePaths::momentAt(const CodeNode& node, const QString& path) {
    const int fromEnd = placeFromEnd(node.parts[1]);
    const int moment =
        fromEnd > 0 ? int{appended_.contains(path)} + 1 - fromEnd : *offsetIn(node.parts[1]) - *next_ + 1;
    if (std::abs(moment) > 1) {
        throw CodeProblem(node.parts[1].place,
                          Tr::tr("this is more than two steps back; keep the value in a variable"));
    }
    const QString name = path + QStringList{"_prev", "", "_next"}.at(moment + 1);
    moments_ << name;
    return nameFormula(name);
}

Expression VariablePaths::variableAt(const CodeNode& node, bool isSetup) {
    const QString path = pathOf(node);
    if (node.kind == CodeNode::Kind::Member && axisNamed(node.text) >= 0 && path.contains(u'.') &&
        !isObject(pathOf(node.parts[0]))) {
        return componentFormula(variableAt(node.parts[0], isSetup), axisNamed(node.text));
    }
    if (node.kind != CodeNode::Kind::Index) {
        return nameFormula(path);
    }
    Expression variable = variableAt(node.parts[0], isSetup);
    for (const CodeNode& index : std::span(node.parts).subspan(1)) {
        const bool isFirst = &index == &node.parts[1] && node.parts[0].kind != CodeNode::Kind::Index;
        const bool isSeries = isFirst && series_.contains(path);
        if (isSetup && isSeries && index.isInteger) {
            variable = nameFormula(index.number == 0 ? path : path + "_next");
        } else if (index.isInteger && index.number < 3) {
            variable = componentFormula(variable, static_cast<int>(index.number));
        } else if (isSeries && next_ && (offsetIn(index) || placeFromEnd(index) > 0)) {
            variable = momentAt(node, path);
        } else if (offsetIn(index) != 0) {
            throw CodeProblem(index.place, Tr::tr("this index is not understood; a rule steps one body"));
        }
    }
    return variable;
}

QString VariablePaths::appendTo(const QString& list) {
    if (!series_.contains(list)) {
        return {};
    }
    appended_.insert(list);
    moments_ << list + "_next";
    return moments_.back();
}

Rule VariablePaths::shifts() const {
    Rule lines;
    for (const QString& path : series_) {
        if (moments_.contains(path + "_prev")) {
            lines.push_back(assignmentOf(nameFormula(path + "_prev"), nameFormula(path), {0}));
        }
        if (moments_.contains(path + "_next")) {
            lines.push_back(assignmentOf(nameFormula(path), nameFormula(path + "_next"), {0}));
        }
    }
    return lines;
}

} // namespace driftlab
