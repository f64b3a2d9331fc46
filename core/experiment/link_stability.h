#pragma once

#include "core/bodies/bodies.h"
#include "core/numerics/eigenvalues.h"
#include "core/numerics/stability.h"

namespace driftlab {

/// A bound on how fast linked bodies can swing and decay, and the link at which it is reached.
struct StiffestLink {
    Link link;
    double omega = 0;
    double dampingRate = 0;
};

/// Nothing without links.
std::optional<StiffestLink> findStiffestLink(const Bodies& bodies, std::span<const double> parameters);

/// Says that a rule's step is too long for that link, and how many substeps would hold it. Empty if it is
/// not.
QString linkWarning(const Bodies& bodies, const StiffestLink& stiffest, const Rule& rule, double frame,
                    int substeps);

} // namespace driftlab
