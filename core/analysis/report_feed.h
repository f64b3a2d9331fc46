#pragma once

#include "core/analysis/feed.h"
#include "core/analysis/rule_report.h"

namespace driftlab {

class ReportFeed : public Feed {
public:
    explicit ReportFeed(Timeline& timeline) : Feed(timeline, Worker::Queue::Reports) {}

    /// One for each pane of the last experiment that was measured.
    [[nodiscard]] const std::vector<RuleReport>& reports() const { return reports_; }

protected:
    Task makeTask() override;

private:
    std::vector<RuleReport> reports_;
};

} // namespace driftlab
