#include "core/base/eigenpairs.h"

#include <Eigen/Eigenvalues>
#include <utility>

namespace driftlab {

std::vector<Eigenpair> eigenpairs(std::span<const double> entries, int size) {
    Eigen::MatrixXd matrix = Eigen::Map<const Eigen::MatrixXd>(entries.data(), size, size).transpose();
    if (size == 0 || !matrix.allFinite()) {
        return {};
    }
    // Eigen does not balance, and x and v may be in units that are far apart. Powers of two add no round-off.
    Eigen::VectorXd scales = Eigen::VectorXd::Ones(size);
    for (int turn = 0; turn < 3 * size; ++turn) {
        const int i = turn % size;
        const double diagonal = std::exchange(matrix(i, i), 0);
        if (const double ratio = matrix.row(i).lpNorm<1>() / matrix.col(i).lpNorm<1>();
            std::isnormal(ratio)) {
            const double scale = std::ldexp(1.0, std::ilogb(ratio) / 2);
            matrix.col(i) *= scale;
            matrix.row(i) /= scale;
            scales[i] *= scale;
        }
        matrix(i, i) = diagonal;
    }
    const Eigen::EigenSolver<Eigen::MatrixXd> solver(matrix);
    const Eigen::MatrixXcd vectors = solver.eigenvectors();
    std::vector<Eigenpair> pairs(size);
    for (int i = 0; i < size; ++i) {
        pairs[i].value = solver.eigenvalues()[i];
        for (int row = 0; row < size; ++row) {
            pairs[i].vector.push_back(scales[row] * vectors(row, i));
        }
    }
    return pairs;
}

} // namespace driftlab
