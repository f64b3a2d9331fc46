#pragma once

#include "core/base/eigenpairs.h"
#include "core/compiler/method_runner.h"

#include <optional>

namespace driftlab {

/// A spectral radius up to this counts as no growth.
constexpr double neutralGrowth = 1 + 1e-12;

/// A rule that holds a spring only below this ωh has no limit to speak of: it grows at any step, too slowly
/// for round-off to tell.
constexpr double leastStabilityLimit = 0.01;

/// xx·x² + xv·x v + vv·v², summed over the dimensions.
struct QuadraticForm {
    double xx = 0;
    double xv = 0;
    double vv = 0;

    [[nodiscard]] double operator()(const State& s) const {
        return xx * glm::dot(s.x, s.x) + xv * glm::dot(s.x, s.v) + vv * glm::dot(s.v, s.v);
    }
};

/// What one step does to small changes of the state, in the first dimension. With memory it is larger than
/// 2×2. Its two eigenvalues nearest to 1 are the principal roots, which stand for the motion, and the others
/// are parasitic.
class StepMatrix {
public:
    /// By central differences, which are exact for a linear rule at rest.
    StepMatrix(MethodRunner& method, const StateVector& state, double t, double difference);

    /// The slots that it spans: x, v, and the memory that has a bearing on them.
    [[nodiscard]] const std::vector<int>& spanned() const { return slots_; }
    [[nodiscard]] double at(std::size_t row, std::size_t column) const {
        return entries_[row * slots_.size() + column];
    }

    /// The factor by which, in the long run, a step multiplies the amplitude.
    [[nodiscard]] double spectralRadius() const;
    /// The factor by which a step multiplies areas of the phase plane: the product of the principal roots.
    [[nodiscard]] double areaFactor() const;
    /// Whether two roots meet at 1 or −1, so that swings grow in proportion to the steps taken although the
    /// spectral radius is 1.
    [[nodiscard]] bool shears(double omegaH) const;

    struct Swing {
        QuadraticForm form; ///< Its contours are ellipses, and its v² term is v².
        double factor = 1;  ///< By which each step multiplies the form.
        double start = 0;   ///< The form's first value, less what the parasitic roots hold, which dies away.
    };
    /// Nothing unless the state circles the origin, and the parasitic roots are the smaller.
    [[nodiscard]] std::optional<Swing> swingFrom(const StateVector& start, int dimension) const;

private:
    [[nodiscard]] std::vector<Eigenpair> solve(bool isTransposed) const;

    std::vector<int> slots_;
    std::vector<double> entries_;
    std::vector<std::size_t> feedback_; ///< The columns that are not zero. The others only add roots of 0.
    std::vector<Eigenpair> roots_;      ///< The principal ones first.
};

/// For an ordinary step, not a first one, of swings of that size about x = 0. Nothing if a body at rest there
/// does not stay.
std::optional<StepMatrix> matrixAtRest(MethodRunner& method, double size = 0x1p-40);

/// The same, only for a rule that is linear in the state, ignores the time and treats all dimensions alike.
std::optional<StepMatrix> linearMatrix(const CompiledMethod& method, std::span<const double> parameters,
                                       double h);

} // namespace driftlab
