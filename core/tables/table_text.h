#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace driftlab {

/// Splits a line of a table into `cells`, trimmed and without their quotes. A space as the delimiter stands
/// for any run of white space.
void splitCells(QStringView line, QChar delimiter, std::vector<QStringView>& cells);

/// A number as a program or a spreadsheet wrote it.
struct WrittenNumber {
    double value = 0;
    int lastPlace = 0; ///< The power of ten of its last digit.
    int digits = 0;    ///< Significant ones.
    bool hasExponent = false;
};

/// Takes a decimal point or comma, an exponent after e or Fortran's d, nan and inf; no thousands separators.
std::optional<WrittenNumber> readNumber(QStringView cell);

} // namespace driftlab
