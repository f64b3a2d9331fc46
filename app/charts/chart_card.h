#pragma once

#include "app/look/legend.h"
#include "core/experiment/experiment.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace driftlab {

Legend paneLegend(const Experiment& experiment);

/// The frame of a chart: a heading that chooses what it plots, a button, a legend, and the chart below.
class ChartCard : public QWidget {
    Q_OBJECT

public:
    explicit ChartCard(const QString& buttonText);

    /// For a chart that is shown without its panes: their names, on a line of their own.
    void setPaneLegend(Legend legend);

Q_SIGNALS:
    /// The id of what the user wants plotted.
    void chosen(const QString& id);
    void enlargeRequested();

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void setCanvas(QWidget* canvas);
    /// Between the heading and the canvas, which must come later.
    void addRow(QWidget* row);
    void setLegend(Legend legend);

    [[nodiscard]] QComboBox& choice() const { return *choice_; }
    [[nodiscard]] QToolButton& button() const { return *button_; }

private:
    class LegendStrip;

    QComboBox* choice_;
    QToolButton* button_;
    LegendStrip* legend_;
    LegendStrip* paneStrip_;
};

} // namespace driftlab
