#pragma once

#include "core/analysis/report_feed.h"

#include <QWidget>

namespace driftlab {

/// A card's rows: what was measured, and how it came out.
std::vector<std::pair<QString, QString>> reportRows(const RuleReport& report);

/// A card for each pane's rule, side by side.
class ReportCards : public QWidget {
    Q_OBJECT

public:
    explicit ReportCards(const ReportFeed& feed);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const ReportFeed& feed_;
};

} // namespace driftlab
