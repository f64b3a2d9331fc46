#pragma once

#include <complex>
#include <span>
#include <vector>

namespace driftlab {

struct Eigenpair {
    std::complex<double> value;
    std::vector<std::complex<double>> vector;
};

/// Of a square matrix, given row by row. Empty if an entry is not finite.
std::vector<Eigenpair> eigenpairs(std::span<const double> entries, int size);

} // namespace driftlab
