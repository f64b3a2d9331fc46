#pragma once

#include "core/analysis/rule_report.h"

namespace driftlab {

/// A card's rows: what was measured, and how it came out.
std::vector<std::pair<QString, QString>> reportRows(const RuleReport& report);

} // namespace driftlab
