#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/rule_report.h"

namespace driftlab {

class ReportAnalysis : public Analysis {
public:
    using Analysis::Analysis;

    /// One for each pane of the last experiment that was measured.
    [[nodiscard]] const std::vector<RuleReport>& reports() const { return reports_; }

protected:
    Task makeTask() override;

private:
    std::vector<RuleReport> reports_;
};

} // namespace driftlab
