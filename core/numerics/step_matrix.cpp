#include "core/numerics/step_matrix.h"

#include <algorithm>
#include <map>

namespace driftlab {
namespace {

/// A field that is a whole state has two.
std::vector<int> slotsOfFirstAxis(const Layout& layout) {
    std::vector<int> found;
    for (const Layout::Field& field : layout.fields()) {
        for (int slot = field.first; slot < field.first + field.size; slot += layout.dimension()) {
            found.push_back(slot);
        }
    }
    return found;
}

/// Whether the second and third dimension are stepped as the first is, and no dimension acts on another.
bool isIsotropic(MethodRunner& method) {
    const Layout& layout = method.layout();
    const auto imageOf = [&](int slot) {
        StateVector unit = method.start({}, 0);
        unit[slot] = 1;
        return method.step(unit, 0);
    };
    const int dimension = layout.dimension();
    if (std::ranges::any_of(layout.fields(),
                            [&](const auto& field) { return field.size % dimension != 0; })) {
        return false;
    }
    for (int from = 0; from < layout.size(); ++from) {
        const int axis = from % dimension;
        const StateVector first = imageOf(from - axis);
        const StateVector image = imageOf(from);
        for (int slot = 0; slot < layout.size(); ++slot) {
            if (image[slot] != (slot % dimension == axis ? first[slot - axis] : 0)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

StepMatrix::StepMatrix(MethodRunner& method, const StateVector& state, double t, double difference) {
    std::map<int, StateVector> columns;
    for (const int slot : slotsOfFirstAxis(method.layout())) {
        StateVector moved = state;
        moved[slot] += difference;
        StateVector& column = columns[slot] = method.step(moved, t);
        moved[slot] -= 2 * difference;
        std::ranges::transform(
            column, method.step(moved, t), column.begin(),
            [&](double above, double below) { return (above - below) / (2 * difference); });
    }
    slots_ = {0, method.layout().dimension()};
    for (std::size_t known = 0; known < slots_.size(); ++known) {
        for (const auto& [slot, column] : columns) {
            if (column[slots_[known]] != 0 && std::ranges::count(slots_, slot) == 0) {
                slots_.push_back(slot);
            }
        }
    }
    for (const int row : slots_) {
        for (const int column : slots_) {
            entries_.push_back(columns[column][row]);
        }
    }
    // A velocity that is only reported, as a difference over h, would make the roots ill-conditioned.
    for (std::size_t column = 0; column < slots_.size(); ++column) {
        if (std::ranges::any_of(slots_, [&](int row) { return columns[slots_[column]][row] != 0; })) {
            feedback_.push_back(column);
        }
    }
    roots_ = solve(false);
}

std::vector<Eigenpair> StepMatrix::solve(bool isTransposed) const {
    std::vector<double> entries;
    for (const std::size_t row : feedback_) {
        for (const std::size_t column : feedback_) {
            entries.push_back(isTransposed ? at(column, row) : at(row, column));
        }
    }
    std::vector<Eigenpair> pairs = eigenpairs(entries, static_cast<int>(feedback_.size()));
    std::ranges::sort(pairs, {}, [](const Eigenpair& pair) {
        // A swing at a long step is far from 1, and still is the motion; a root of 0 never is.
        return std::tuple(std::abs(pair.value) < 1e-9, std::abs(pair.value - 1.0), pair.value.imag());
    });
    return pairs;
}

double StepMatrix::spectralRadius() const {
    double radius = roots_.size() == feedback_.size() ? 0 : std::numeric_limits<double>::quiet_NaN();
    for (const Eigenpair& root : roots_) {
        radius = std::max(radius, std::abs(root.value));
    }
    return radius;
}

double StepMatrix::areaFactor() const {
    return roots_.size() < 2 ? 0 * spectralRadius() : (roots_[0].value * roots_[1].value).real();
}

// Round-off parts a double root by its own square root. A true swing parts the roots by 2ωh.
bool StepMatrix::shears(double omegaH) const {
    const bool isCoupled = at(0, 1) != 0 || at(1, 0) != 0 || slots_.size() > 2;
    const auto meetAt = [&](double place, double gap) {
        return std::ranges::count_if(
                   roots_, [&](const Eigenpair& root) { return std::abs(root.value - place) <= gap; }) >= 2;
    };
    return isCoupled && (meetAt(-1, 2e-7) || meetAt(1, 2e-7 * std::min(omegaH, 1.0)));
}

// The principal part of the state is 2 Re(c r), where r is the principal root's eigenvector, scaled to (1, w,
// …). Each step multiplies c by that root, and the form |w x − v|² is a multiple of |c|². With the left
// eigenvector l, c = l·state / l·r.
std::optional<StepMatrix::Swing> StepMatrix::swingFrom(const StateVector& start, int dimension) const {
    using Complex = std::complex<double>;
    if (roots_.size() < 2 || roots_[0].value.imag() == 0 || std::abs(roots_[0].value) < spectralRadius()) {
        return std::nullopt;
    }
    const auto& [root, right] = roots_[0];
    const std::vector<Complex> left = solve(true)[0].vector;
    Complex x;
    Complex v;
    Complex overlap;
    for (std::size_t i = 0; i < feedback_.size(); ++i) {
        x += at(0, feedback_[i]) * right[i] / root;
        v += at(1, feedback_[i]) * right[i] / root;
        overlap += left[i] * right[i];
    }
    const Complex w = v / x;
    Swing swing{{std::norm(w), -2 * w.real(), 1}, std::norm(root)};
    for (int axis = 0; axis < dimension; ++axis) {
        Complex c;
        for (std::size_t i = 0; i < feedback_.size(); ++i) {
            c += left[i] * start[slots_[feedback_[i]] + axis] * x / overlap;
        }
        swing.start += 4 * w.imag() * w.imag() * std::norm(c);
    }
    return std::isnormal(w.imag()) ? std::optional(swing) : std::nullopt;
}

std::optional<StepMatrix> matrixAtRest(MethodRunner& method, double size) {
    // A rule that drives the body is at rest only at t = 0.
    for (const double h : {method.h(), 0.0}) {
        const StateVector rest = method.step(method.step(method.start({}, 0), 0), h);
        if (method.layout().motionOf(rest) == State() &&
            method.layout().motionOf(method.step(rest, 2 * h)) == State()) {
            // A power of two scales a linear rule's arithmetic exactly.
            const StepMatrix matrix(method, rest, 2 * h, size);
            return std::isnan(matrix.spectralRadius()) ? std::nullopt : std::optional(matrix);
        }
    }
    return std::nullopt;
}

std::optional<StepMatrix> linearMatrix(const CompiledMethod& method, std::span<const double> parameters,
                                       double h) {
    MethodRunner runner(method, parameters, h);
    return method.isLinear && isIsotropic(runner) ? matrixAtRest(runner) : std::nullopt;
}

} // namespace driftlab
