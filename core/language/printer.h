#pragma once

#include "core/language/syntax.h"

#include <QStringList>

#include <functional>

namespace driftlab {

/// Text to print in place of a node, or nothing to print the node itself.
using Substitution = std::function<std::optional<QString>(const Expression&)>;

/// With only the brackets that the tree needs. Parsing the result gives the same tree.
QString print(const Expression& expression, const Substitution& substitute = {});

/// One line for each statement, with the assignments aligned.
QStringList printLines(const Rule& rule);

} // namespace driftlab
