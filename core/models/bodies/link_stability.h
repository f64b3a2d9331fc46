#pragma once

#include "core/coupling/graph.h"
#include "core/experiment/pane.h"
#include "core/language/syntax.h"
#include "core/numerics/eigenvalues.h"
#include "core/numerics/stability.h"
#include <optional>
#include <span>

namespace driftlab {

class Bodies;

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
QString linkWarning(const Bodies& bodies, const StiffestLink& stiffest, const Pane& pane);

} // namespace driftlab
