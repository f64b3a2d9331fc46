#pragma once

#include "app/charts/chart_canvas.h"
#include "app/charts/chart_card.h"
#include "app/charts/plot_editor.h"

namespace driftlab {

/// A live chart of any quantity against time.
class ChartPanel : public ChartCard {
    Q_OBJECT

public:
    /// What it offers as `chosen` beside the ids of charts.
    static constexpr const char* formulaChoice = "a formula";

    ChartPanel(Document& document, Timeline& timeline, ChartData& chartData, const QString& kindId);

    [[nodiscard]] ChartCanvas& canvas() const { return *canvas_; }
    void showKind(const QString& id);
    void editPlot(qsizetype plot);

private:
    void listKinds();

    const Timeline& timeline_;
    PlotEditor* editor_;
    ChartCanvas* canvas_;
};

} // namespace driftlab
