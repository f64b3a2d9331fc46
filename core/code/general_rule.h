#pragma once

#include "core/scene/scene.h"

namespace driftlab {

/// The rule of a probe's pane with `accel` wherever it works out the force of that system, and with numbers
/// for its constants, so that it runs on any system. Empty if that would change its steps.
QString generalRule(const Scene& probe);

/// Where a rule takes the start of a scene in a few steps of an odd length. Two rules that match take the
/// same steps.
class Footprint {
public:
    Footprint(const Scene& scene, const QString& rule);

    /// One that does not compile matches none.
    [[nodiscard]] bool matches(const Footprint& other) const;

private:
    std::optional<State> end_;
};

} // namespace driftlab
