#pragma once

#include "core/compiler/state.h"
#include <QString>
#include <map>

namespace driftlab {

// The text of a scene file's entries.

/// "key = value" and a newline.
QString tomlEntry(const QString& key, const QString& value);
/// The same for a text. Nothing if it is empty.
QString optionalEntry(const QString& key, const QString& text);

/// With a point or an exponent, and every digit.
QString tomlReal(double value);
QString tomlVector(const Vector& value, int dimension);
/// A table with its heading. Nothing if it is empty.
QString numbersTable(const QString& table, const std::map<QString, double>& numbers);

} // namespace driftlab
