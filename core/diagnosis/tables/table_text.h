#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace driftlab {

/// One value in a line of a table.
struct Cell {
    QStringView text;
    QString name;  ///< Only in a line that names its values.
    int field = 0; ///< The components of a vector, such as `(1, 0)`, share one.
};

/// Splits a line into `cells`, trimmed and without their quotes, and vectors into their components. A space
/// as the delimiter stands for any run of white space.
void splitCells(QStringView line, QChar delimiter, std::vector<Cell>& cells);

/// Splits a line such as `t=0.1 pos=(1, 0)`, of which only the numbers become cells.
void splitNamedCells(QStringView line, std::vector<Cell>& cells);

/// "pos" and 1 give "pos.y".
QString componentColumnName(const QString& name, int component);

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
