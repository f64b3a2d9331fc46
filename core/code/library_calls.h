#pragma once

#include "core/rule/syntax.h"

namespace driftlab {

/// Stands for a vector of zeros, whose length is settled last.
constexpr QLatin1String zeroVector("?zero");

/// Whether a path, such as `np.linalg` or `Vector3`, only says which library a function is from.
bool isLibrary(const QString& path);

/// A function of the usual maths and vector libraries, as a formula. A method's object is its first argument.
std::optional<Expression> libraryCall(const QString& name, std::vector<Expression> arguments);

/// Such as `Math.PI` and `Vector3.down`.
std::optional<Expression> libraryConstant(const QString& path);

} // namespace driftlab
