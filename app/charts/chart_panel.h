#pragma once

#include "app/charts/chart_canvas.h"
#include "app/charts/chart_card.h"

namespace driftlab {

/// A live chart of any quantity against time.
class ChartPanel : public ChartCard {
    Q_OBJECT

public:
    ChartPanel(Timeline& timeline, ChartData& chartData, const QString& kindId);

    [[nodiscard]] ChartCanvas& canvas() const { return *canvas_; }
    void showKind(const QString& id);

private:
    void listKinds();

    const Timeline& timeline_;
    ChartCanvas* canvas_;
};

} // namespace driftlab
