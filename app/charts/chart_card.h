#pragma once

#include "app/look/legend.h"
#include "core/experiment/experiment.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace driftlab {

Legend paneLegend(const Experiment& experiment);

class FlatComboBox;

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
    bool event(QEvent* event) override;
    void setCanvas(QWidget* canvas);
    /// Between the heading and the canvas, which must come later.
    void addRow(QWidget* row);
    void setLegend(Legend legend);

    [[nodiscard]] QComboBox& choice() const;
    [[nodiscard]] QToolButton& button() const { return *button_; }

private:
    class LegendStrip;

    /// The legend stands beside the heading if it fits there, and otherwise below.
    void fit();

    FlatComboBox* choice_;
    QToolButton* button_;
    LegendStrip* legend_;
    LegendStrip* paneStrip_;
    Legend ownEntries_;
    Legend paneEntries_;
};

} // namespace driftlab
