#pragma once

#include "app/look/access.h"
#include "app/look/look.h"
#include "core/analysis/rule_report.h"

namespace driftlab {

/// A column for each pane's rule, beside the names of the rows.
void paintReportCards(QPainter& painter, const QRectF& area, const Look& look,
                      const PerPane<RuleReport>& reports);

class ReportCards : public PaintedWidget {
    Q_OBJECT

public:
    explicit ReportCards(const ReportAnalysis& analysis);

    [[nodiscard]] QString accessibleValue() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const ReportAnalysis& analysis_;
};

} // namespace driftlab
