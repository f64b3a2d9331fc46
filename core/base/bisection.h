#pragma once

namespace driftlab {

/// Halves the stretch between a number at which a condition holds and one at which it does not, so many
/// times. Returns the end at which it holds.
template <typename Holds>
double bisect(double holding, double failing, int halvings, const Holds& holds) {
    for (int i = 0; i < halvings; ++i) {
        const double middle = (holding + failing) / 2;
        if (holds(middle)) {
            holding = middle;
        } else {
            failing = middle;
        }
    }
    return holding;
}

} // namespace driftlab
