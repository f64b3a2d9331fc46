#pragma once

#include "core/rule/syntax.h"

namespace driftlab {

// Short ways to build and walk the trees of the rule language.

Expression numberFormula(double value);
Expression nameFormula(const QString& name);
Expression binaryFormula(Expression left, const QString& sign, Expression right);
Expression callFormula(const QString& function, std::vector<Expression> arguments);
Expression componentFormula(Expression vector, int axis);
Statement assignmentOf(Expression target, Expression value, SourceSpan span = {});

/// Replaces each node for which `change` gives something, from the leaves up.
Expression rewritten(Expression formula,
                     const std::function<std::optional<Expression>(const Expression&)>& change);
/// Replaces names.
Expression substituted(const Expression& formula, const std::map<QString, Expression>& values);
Rule withNames(Rule lines, const std::map<QString, Expression>& values);
Rule joined(Rule first, const Rule& second);
/// Calls `visit` on every node, from the root down.
void visitNodes(const Expression& formula, const std::function<void(const Expression&)>& visit);
std::size_t sizeOf(const Expression& formula);

/// What a line sets a target to, with `+=` and the like written out.
Expression valueFor(const Statement& line, std::size_t target);
QStringList namesReadBy(const Statement& line);
/// The names that are read before every path has set them, in order.
QStringList inputsOf(const Rule& lines);
QStringList namesSetBy(const Rule& lines);
/// Without the lines that never reach one of `wanted`, in this step or a later one.
Rule liveLines(const Rule& lines, QStringList wanted);
/// The end of the branches that start at an `if`, or else the next line.
std::size_t endOfStatement(const Rule& lines, std::size_t index);

} // namespace driftlab
