#pragma once

#include <QString>

#include <limits>

namespace driftlab {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// The fewest digits that read back as the same double, with a decimal point in every locale.
QString exactText(double value);

/// For reading: `digits` significant digits, a true minus sign, and "×10⁶" for an exponent.
QString readableText(double value, int digits = 4);

/// For a reading that changes without jumping about: always this many decimals.
QString fixedText(double value, int decimals);

/// "10⁻³"; but "1" and "10".
QString powerOfTenText(int exponent);

/// A signed percentage: "+170 %", "−0.07 %".
QString percentText(double fraction);

/// A count with its thousands set apart: "1 000 000".
QString countText(qint64 count);

/// The least of 1, 2 and 5 times a power of ten that is at least `value`, which must be positive.
double roundUpToNice(double value);

/// Throws InputError, which starts with `name`, unless `value` is a whole number from `least` to `most`.
qint64 wholeNumber(const QString& name, double value, qint64 least, qint64 most);

} // namespace driftlab
