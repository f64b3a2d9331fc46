#include "core/code/formulas.h"

#include "core/base/numbers.h"

namespace driftlab {

Expression numberFormula(double value) {
    const Expression size{Expression::Kind::Number, exactText(std::abs(value)), std::abs(value)};
    return value < 0 ? Expression{Expression::Kind::Negation, {}, 0, {size}} : size;
}

Expression nameFormula(const QString& name) {
    return {Expression::Kind::Name, name};
}

Expression binaryFormula(Expression left, const QString& sign, Expression right) {
    Expression binary{Expression::Kind::Binary, sign};
    binary.operands.push_back(std::move(left));
    binary.operands.push_back(std::move(right));
    return binary;
}

Expression callFormula(const QString& function, std::vector<Expression> arguments) {
    return {Expression::Kind::Call, function, 0, std::move(arguments)};
}

Expression componentFormula(Expression vector, int axis) {
    Q_ASSERT(axis >= 0 && axis < 3);
    return {Expression::Kind::Component, QChar(u'x' + axis), 0, {std::move(vector)}};
}

Statement assignmentOf(Expression target, Expression value, SourceSpan span) {
    return {.targets = {std::move(target)}, .assignment = "=", .values = {std::move(value)}, .span = span};
}

Expression rewritten(Expression formula,
                     const std::function<std::optional<Expression>(const Expression&)>& change) {
    for (Expression& operand : formula.operands) {
        operand = rewritten(std::move(operand), change);
    }
    std::optional<Expression> changed = change(formula);
    return changed ? std::move(*changed) : std::move(formula);
}

Expression substituted(const Expression& formula, const std::map<QString, Expression>& values) {
    return rewritten(formula, [&](const Expression& node) {
        const auto found = node.kind == Expression::Kind::Name ? values.find(node.text) : values.end();
        return found == values.end() ? std::nullopt : std::optional(found->second);
    });
}

Rule withNames(Rule lines, const std::map<QString, Expression>& values) {
    for (Statement& line : lines) {
        for (Expression& value : line.values) {
            value = substituted(value, values);
        }
    }
    return lines;
}

Rule joined(Rule first, const Rule& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void visitNodes(const Expression& formula, const std::function<void(const Expression&)>& visit) {
    visit(formula);
    for (const Expression& operand : formula.operands) {
        visitNodes(operand, visit);
    }
}

std::size_t sizeOf(const Expression& formula) {
    std::size_t count = 0;
    visitNodes(formula, [&](const Expression& /*node*/) { ++count; });
    return count;
}

Expression valueFor(const Statement& line, std::size_t target) {
    return line.assignment == u'='
               ? line.values.at(target)
               : binaryFormula(line.targets.at(target), line.assignment.left(1), line.values.at(target));
}

QStringList namesReadBy(const Statement& line) {
    QStringList names;
    for (const Expression& value : line.values) {
        names << value.names();
    }
    for (const Expression& target : line.targets) {
        // Setting one component keeps the others.
        names << (line.assignment != u'=' || target.kind != Expression::Kind::Name ? target.names()
                                                                                   : QStringList());
    }
    return names;
}

QStringList inputsOf(const Rule& lines) {
    QStringList inputs;
    std::vector<QStringList> set(1); // At each depth.
    std::vector<std::optional<QStringList>> firstBranch(1);
    for (const Statement& line : lines) {
        for (; std::ssize(set) > line.depth + 1; set.pop_back()) {
            std::optional<QStringList>& first = firstBranch[set.size() - 2];
            const bool goesOn = line.kind == Statement::Kind::Else && std::ssize(set) == line.depth + 2;
            for (const QString& name : first.value_or(QStringList())) {
                set[set.size() - 2] << (set.back().contains(name) ? QStringList(name) : QStringList());
            }
            first = goesOn ? std::optional(set.back()) : std::nullopt;
        }
        for (const QString& name : namesReadBy(line)) {
            inputs << (set.back().contains(name) ? QStringList() : QStringList(name));
        }
        set.back() << line.targetNames();
        if (line.targets.empty()) {
            set.push_back(set.back());
            firstBranch.resize(std::max(firstBranch.size(), set.size()));
        }
    }
    inputs.removeDuplicates();
    return inputs;
}

QStringList namesSetBy(const Rule& lines) {
    QStringList names;
    for (const Statement& line : lines) {
        names << line.targetNames();
    }
    names.removeDuplicates();
    return names;
}

std::size_t endOfStatement(const Rule& lines, std::size_t index) {
    std::size_t end = index + 1;
    while (end < lines.size() &&
           (lines[end].depth > lines[index].depth ||
            (lines[index].kind == Statement::Kind::If && lines[end].kind == Statement::Kind::Else &&
             lines[end].depth == lines[index].depth))) {
        ++end;
    }
    return end;
}

Rule liveLines(const Rule& lines, QStringList wanted) {
    std::vector<bool> isLive(lines.size());
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::size_t i = lines.size(); i-- > 0;) {
            const auto first = isLive.begin() + static_cast<std::ptrdiff_t>(i);
            const auto last = isLive.begin() + static_cast<std::ptrdiff_t>(endOfStatement(lines, i));
            if (!isLive[i] && (std::find(first, last, true) != last ||
                               std::ranges::any_of(lines[i].targetNames(), [&](const QString& name) {
                                   return wanted.contains(name);
                               }))) {
                isLive[i] = grew = true;
                wanted << namesReadBy(lines[i]);
            }
        }
    }
    Rule live;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!isLive[i]) {
            continue;
        }
        if (lines[i].kind == Statement::Kind::Else && live.back().kind == Statement::Kind::If) {
            // A first branch with nothing left in it gives way to the second.
            live.back().values[0] = {Expression::Kind::Not, {}, 0, {live.back().values[0]}};
        } else {
            live.push_back(lines[i]);
        }
    }
    return live;
}

} // namespace driftlab
